"""`taisen.lab.vector_env`."""

import warnings
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils import env_checker
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import taisen
from taisen.lab import vector_env
from tests.lab.environments.variants import every_variant

every_game = pytest.mark.parametrize("name", ["territory", "producer"])
every_mode = pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])


def random_play(envs, steps, seed=0):
    envs.reset(seed=seed)
    envs.action_space.seed(seed)
    return [envs.step(envs.action_space.sample()) for _ in range(steps)]


@every_variant
@every_mode
def test_each_game_equals_the_single_environment_step_for_step(name, options, mode):
    options = options | ({"reward": "margin", "komi": 2} if name == "territory" else {})
    envs = vector_env(name, 4, autoreset_mode=mode, **options)
    singles = {row: taisen.lab.env(name, **options) for row in range(4)}
    for row, env in singles.items():
        env.reset(seed=7 + row)
    envs.action_space.seed(0)
    observations, info = envs.reset(seed=7)
    while singles:
        for row, env in singles.items():
            assert info["seat"][row] == env.position.to_move
            seen = env.observe(env.agent_selection)
            assert np.array_equal(observations[row], seen["observation"])
            assert np.array_equal(info["action_mask"][row], seen["action_mask"])
        observations, rewards, ended, truncated, info = envs.step(actions := envs.action_space.sample())
        assert not truncated.any()
        for row, env in singles.copy().items():
            mover = env.agent_selection
            env.step(actions[row])
            assert (rewards[row], ended[row]) == (env.rewards[mover], env.terminations[mover])
            if ended[row]:
                same_step = mode == AutoresetMode.SAME_STEP
                final, final_info = (
                    (info["final_obs"], info["final_info"]) if same_step else (observations, info)
                )
                assert np.array_equal(final[row], env.observe(mover)["observation"])
                assert final_info["seat"][row] == env.possible_agents.index(mover)
                del singles[row]


def test_the_fast_shuffle_deals_every_card_alike_and_can_be_turned_off():
    game = taisen.game("producer")
    envs, deck = vector_env("producer", 2_000), Counter(game.deck(None, 0))
    columns = [envs.features.index(f"own hand {card}") for card in deck]
    envs.np_random = np.random.default_rng(0)
    mean_copies = 3 * envs.reset()[0][:, columns].mean(axis=0)
    assert mean_copies == pytest.approx([6 * copies / 50 for copies in deck.values()], abs=0.05)
    as_listed = taisen.lab.env("producer", shuffle=False).last()[0]["observation"]
    assert (vector_env("producer", 2, shuffle=False).reset()[0] == as_listed).all()


class OneGame(gymnasium.Env):
    """Gymnasium's checker takes only single environments, so this shows it a vector of one game."""

    def __init__(self, envs):
        self.envs = DictInfoToList(envs)
        self.observation_space = envs.single_observation_space
        self.action_space = gymnasium.spaces.Discrete(1)  # the checker draws actions without a mask

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        (observation,), (self.info,) = self.envs.reset(seed=seed, options=options)
        return observation, self.info

    def step(self, action):
        results = self.envs.step([self.info["action_mask"].argmax()])
        observation, reward, ended, truncated, self.info = (each[0] for each in results)
        return observation, reward, bool(ended), bool(truncated), self.info


@every_game
@pytest.mark.parametrize("rival", [None, "easy"])
def test_gymnasiums_own_checks_pass(name, rival):
    envs = vector_env(name, 3, rival)
    assert isinstance(envs, VectorEnv)
    assert envs.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    assert envs.action_space == batch_space(envs.single_action_space, 3)
    with warnings.catch_warnings(action="error"):
        env_checker.check_reset_return_type(envs)
        env_checker.check_reset_seed_determinism(envs)
        env_checker.check_reset_options(envs)
        env_checker.check_env(OneGame(vector_env(name, 1, rival)), skip_render_check=True)


@every_mode
def test_games_reset_as_gymnasiums_wrappers_expect(mode):
    envs = RecordEpisodeStatistics(vector_env("territory", 3, "random", pieces=2, autoreset_mode=mode))
    steps = random_play(envs, 12)
    ends = [number for number, step in enumerate(steps) if step[2].all()]
    assert ends == ([1, 4, 7, 10] if mode == AutoresetMode.NEXT_STEP else [1, 3, 5, 7, 9, 11])
    assert (list(envs.length_queue), envs.episode_count) == ([2] * 3 * len(ends), 3 * len(ends))
    assert all(step[4]["action_mask"].any(axis=1).all() for step in steps)
    assert [number for number, step in enumerate(steps) if step[1].any()] == ends


def test_a_finished_game_ignores_its_next_action():
    envs = vector_env("territory", 1, field="...", pieces=1)
    first, _ = envs.reset()
    assert [envs.step([action])[2].item() for action in (0, 1)] == [False, True]
    assert np.array_equal(envs.step([-5])[0], first)


@pytest.mark.parametrize(("name", "steps"), [("territory", 24), ("producer", 250)])
def test_a_stronger_rival_wins_more_from_either_seat(name, steps):
    means = {}
    for rival in "random", "normal":
        played = random_play(vector_env(name, 48, rival), steps)
        rewards, ended = (np.array([step[index] for step in played]) for index in (1, 2))
        seats = np.array([step[4]["seat"] for step in played])
        means[rival] = np.array([rewards[ended & (seats == seat)].mean() for seat in (0, 1)])
        assert not (seats[1:] != seats[:-1])[~ended[:-1]].any(), "a seat changes only with the game"
    assert abs(means["random"].mean()) < 0.3
    assert (means["normal"] < -0.8).all()


@every_game
def test_a_searching_rival_moves_first_if_the_learner_sits_second(name):
    envs = vector_env(name, 2, "hard", seat=1, work=200)
    observations, info = envs.reset(seed=0)
    assert info["seat"].tolist() == [1, 1]
    assert not np.array_equal(observations, vector_env(name, 2).reset(seed=0)[0])


def test_a_game_that_the_rival_wins_before_the_learner_moves_is_dealt_again():
    pack = taisen.game("producer").options["pack"]
    for card in pack["cards"].values():
        if card["type"] == "singer":
            card["arrival"] = [{"do": "popularity", "amount": 100}]
    observations, info = (envs := vector_env("producer", 20, "normal", pack=pack)).reset(seed=0)
    assert observations[:, envs.features.index("to_move")].all()
    assert info["action_mask"].sum(axis=1).max() < 50
    singers_first = sorted(envs.game.deck(None, 0), key=lambda card: pack["cards"][card].get("class") != 1)
    envs = vector_env("producer", 1, "normal", seat=1, pack=pack, decks=[singers_first, None], shuffle=False)
    with pytest.raises(taisen.InvalidInput, match="before the learner can move"):
        envs.reset()


@pytest.mark.parametrize("seeds", [[5, 3], np.array([5, 3])])
def test_each_game_may_have_its_own_seed(seeds):
    envs = vector_env("producer", 2)
    assert np.array_equal(envs.reset(seed=seeds)[0], [envs.reset(seed=seed)[0][0] for seed in seeds])
    with pytest.raises(taisen.InvalidInput, match="one for each of the 2 games"):
        envs.reset(seed=seeds[:1])


def test_a_pool_deals_each_of_its_decks_to_the_learner():
    game = taisen.game("producer")
    envs = vector_env("producer", 60, deck_pool=list(game.starter_decks))
    hands, decks = (
        [envs.features.index(f"own {pile} {card}") for card in game.pack.cards] for pile in ("hand", "deck")
    )
    expected = {tuple(map(deck.count, game.pack.cards)) for deck in game.starter_decks.values()}
    for seed in 0, None:
        observations, _ = envs.reset(seed=seed)
        assert {tuple(np.rint(3 * (row[hands] + row[decks]))) for row in observations} == expected


@pytest.mark.parametrize(("name", "rival"), [("territory", None), ("producer", None), ("producer", "easy")])
def test_threads_change_nothing(name, rival):
    one, three = (
        vector_env(name, 7, rival, threads=threads, autoreset_mode="SameStep") for threads in (1, 3)
    )
    assert three.threads == 3
    steps = random_play(one, 200)
    assert any(step[2].any() for step in steps)
    assert env_checker.data_equivalence(steps, random_play(three, 200), exact=True)
    three.close()


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([1, 0, 1], "Game 1: The action 0, “R@a1”, is masked. a1 is taken."),
        ([1, 1, 364], "Game 2: An action is a number from 0 to 363."),
        ([-1, 1, 1], "Game 0: An action is a number from 0 to 363."),
        ([1, 1], "A step takes a whole number for each of the 3 games."),
        ([1.0, 1.0, 1.0], "A step takes a whole number for each of the 3 games."),
    ],
)
def test_an_illegal_action_is_named_and_changes_no_game(actions, words):
    envs = vector_env("territory", 3, threads=2)
    envs.reset()
    envs.step([0, 0, 0])[4]["action_mask"][:] = 1  # what was returned is the caller's own
    with pytest.raises(taisen.IllegalMove) as refusal:
        envs.step(actions)
    assert str(refusal.value) == words
    assert envs.step([1, 1, 1])[0][:, 0, :3, 6].tolist() == [[1, 2, 0]] * 3


def test_an_illegal_action_in_producer_gets_the_rules_reason():
    envs = vector_env("producer", 1)
    envs.reset(seed=0)
    with pytest.raises(taisen.IllegalMove) as in_a_game:
        envs.game.start(0).play("pass")
    with pytest.raises(
        taisen.IllegalMove, match=f"Game 0: The action 1, “pass”, is masked. {in_a_game.value}"
    ):
        envs.step([envs.moves.index("pass")])


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("territory", {"num_envs": 0}, "num_envs"),
        ("territory", {"threads": 1.5}, "threads"),
        ("territory", {"rival": "best"}, "no level “best”"),
        ("territory", {"rival": "easy", "seat": 2}, "seat is 0, 1"),
        ("territory", {"seat": 0}, "need a rival"),
        ("territory", {"reward": "cells"}, "reward"),
        ("territory", {"autoreset_mode": AutoresetMode.DISABLED}, "autoreset_mode"),
        ("territory", {"deck_pool": ["mine"]}, "no decks"),
        ("producer", {"reward": "margin"}, "not won by a margin"),
        ("producer", {"deck_pool": []}, "deck_pool"),
        ("producer", {"decks": ["prima-donna"]}, "two entries"),
    ],
)
def test_a_bad_argument_is_named(name, arguments, words):
    with pytest.raises(taisen.InvalidInput, match=words):
        vector_env(name, **{"num_envs": 2} | arguments)
