import hashlib
import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import taisen
from tests.lab.environments.variants import every_variant
from tests.producer.variants import VARIANTS as PRODUCER


@every_variant
def test_pettingzoos_own_tests_pass(name, options):
    env = taisen.lab.env(name, **options)
    for seed, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed)
    api_test(env)
    seed_test(lambda: taisen.lab.env(name, **options))


@every_variant
def test_masks_are_the_legal_moves_and_observations_come_from_the_view_alone(name, options):
    env, rng = taisen.lab.env(name, **options), Random(0)
    encoding = taisen.catalog.find(name).encoding(env.game)
    for seed in range(2):
        env.reset(seed=seed)
        while env.position.outcome is None:
            for seat, agent in enumerate(env.agents):
                seen, view = env.observe(agent), env.position.view(seat)
                allowed = {env.moves[action] for action in np.flatnonzero(seen["action_mask"])}
                assert allowed == set(env.game.legal_moves(view))
                with_other_secrets = env.game.sample(view, seed)
                assert np.array_equal(seen["observation"], encoding.observation(with_other_secrets, seat))
            env.step(env.moves.index(rng.choice(env.position.legal_moves())))
        winner = env.position.outcome.winner
        assert list(env.rewards.values()) == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[winner]


def test_each_side_sees_its_own_pieces_first():
    env = taisen.lab.env("territory", field="...\n..#", pieces=2)
    env.step(env.moves.index("S@b1"))
    assert env.observe("player_0")["observation"][0, 1].tolist() == [0, 1, 0, 0, 0, 0, 1, 1, 0]
    assert env.observe("player_1")["observation"][0, 1].tolist() == [0, 0, 0, 0, 1, 0, 1, 1, 1]
    assert env.render() == "   a b c\n 1 . S .\n 2 . . #\nRound 1: Blue to move"


@pytest.mark.parametrize("action", [-1, 10**6, None, 363])
def test_a_forbidden_action_changes_nothing(action):
    env = taisen.lab.env("territory")
    with pytest.raises(taisen.IllegalMove):
        env.step(action)
    assert env.position.moves == []


@every_variant
def test_an_environment_can_be_copied_and_refuses_what_is_no_action(name, options):
    env = taisen.lab.env(name=name, **options)
    copy = pickle.loads(pickle.dumps(env))
    assert (copy.last()[0]["observation"] == env.last()[0]["observation"]).all()
    for action in "end", 0.0, None, -1:
        with pytest.raises(taisen.IllegalMove):
            env.step(action)


@pytest.mark.parametrize(("komi", "win", "margin"), [(0, 1, 3 / 5), (3, 0, 0), (5, -1, -2 / 10)])
def test_rewards_count_komi(komi, win, margin):
    for reward, expected in ("win", win), ("margin", margin):
        env = taisen.lab.env("territory", field=".....", pieces=1, komi=komi, reward=reward)
        for move in "R@d1", "R@e1":
            env.step(env.moves.index(move))
        assert env.position.scores == (4, 1)
        assert list(env.rewards.values()) == [expected, -expected]


def named_features(view, pack):
    """Says from a view alone what the manual promises for each entry of Producer's observation."""
    seat, pick = view["seat"], view["pick"]
    yield from {"seat": seat, "active": view["active"] == seat, "to_move": view["to_move"] == seat}.items()
    yield "turn", view["turn"] / (view["turn"] + 20)
    yield "pending", len(view["pending"]) / (len(view["pending"]) + 1)
    yield f"phase {view['phase']}", 1
    if pick:
        yield f"pick step {pick['step']}", 1
    for name, move in ("pending", (view["pending"] or [None])[-1]), ("pick", pick and pick["source"]):
        if move:
            yield f"{name} own", move["seat"] == seat
            yield f"{name} ability {move.get('ability', 1)}", 1
            yield from ((f"{name} {key} {move[key]}", 1) for key in ("move", "singer", "card") if move[key])
    for side, player in ("own", view["players"][seat]), ("rival", view["players"][1 - seat]):
        yield from ((f"{side} {name}", value) for name, value in named_features_of_player(player, pack))


def named_features_of_player(player, pack):
    yield "funds", max(player["funds"], 0) / (max(player["funds"], 0) + 20_000)
    yield "popularity", min(player["popularity"] / 100, 1)
    yield "hand_size", player["hand_size"] / (player["hand_size"] + 10)
    yield "deck_size", player["deck_size"] / 50
    yield from ((f"performed {singer}", 1) for singer in player["performed"])
    for singer, stage in player["stages"].items():
        yield f"stage {stage['card']}", 1
        yield f"class {singer}", pack.cards[stage["card"]].class_ / 10
        yield f"voice {singer}", stage["voice"] / (stage["voice"] + 100)
    for number, zone in enumerate(player["zones"], 1):
        for key, value in (zone or {}).items():
            if key == "turns":
                yield f"zone {number} turns", value / (value + 3)
            elif value:
                yield f"zone {number} {key} {value}", 1
    for pile in "hand", "deck", "shown", "retired":
        yield from ((f"{pile} {card}", count / 3) for card, count in Counter(player[pile]).items())


@pytest.mark.parametrize("variant", ["traps", "scenarios", "lasting"])
def test_producers_observation_says_what_the_view_says_and_no_more(variant):
    options, start = PRODUCER[variant]
    env, rng = taisen.lab.env("producer", **options, **start), Random(1)
    assert len(set(env.features)) == len(env.features)
    env.reset(seed=1)
    for agent in env.agent_iter():
        for seat, viewer in enumerate(env.possible_agents):
            observation = env.observe(viewer)["observation"]
            named = named_features(env.position.view(seat), env.game.pack)
            found = {env.features[index]: observation.item(index) for index in np.flatnonzero(observation)}
            assert found == pytest.approx({name: float(value) for name, value in named if value})
            assert 0 <= observation.min() < observation.max() <= 1
        moves = env.position.legal_moves()
        env.step(None if env.terminations[agent] else env.moves.index(rng.choice(moves)))


def test_producers_actions_keep_their_numbers():
    env = taisen.lab.env("producer", **PRODUCER["scenarios"][0], **PRODUCER["scenarios"][1])
    assert hashlib.sha256("\n".join(env.moves).encode()).hexdigest()[:16] == "a97b1917df1907e6"
