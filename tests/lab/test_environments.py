import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import taisen
from tests.producer.variants import VARIANTS as PRODUCER
from tests.territory.variants import VARIANTS as TERRITORY

every_variant = pytest.mark.parametrize(
    ("name", "options"),
    [
        pytest.param(name, options | start, id=label)
        for name, variants in (("territory", TERRITORY), ("producer", PRODUCER))
        for label, (options, start) in variants.items()
    ],
)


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
                assert np.array_equal(seen["observation"], encoding.observation(view))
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
