"""`taisen.lab.policy_bot`."""

import json

import numpy as np
import pytest

import taisen
from taisen.lab import policy_bot
from tests.lab.environments.variants import every_variant


@every_variant
def test_a_policy_gets_the_arrays_that_it_was_trained_on(name, options):
    env, rng, chosen = taisen.lab.env(name, **options), np.random.default_rng(0), []

    def policy(observation, action_mask):
        seen = env.observe(env.agent_selection)
        for given, expected in (observation, seen["observation"]), (action_mask, seen["action_mask"]):
            np.testing.assert_array_equal(given, expected, strict=True)
        chosen.append(rng.choice(np.flatnonzero(action_mask)))
        return chosen[-1]

    bot = policy_bot(env.game, policy)
    env.reset(seed=0)
    while (seat := env.position.to_move) is not None:
        move = bot.choose(json.loads(json.dumps(env.position.view(seat))))  # as a server sends it
        env.step(chosen[-1])
        assert move == env.position.moves[-1]


@pytest.mark.parametrize(("action", "words"), [(0, "“R@a1”, is masked. a1 is taken"), (0.5, "from 0 to 363")])
def test_a_policy_that_ignores_the_mask_is_told_so(action, words):
    state = taisen.game("territory").start()
    state.play("R@a1")
    with pytest.raises(taisen.IllegalMove, match=words):
        policy_bot("territory", lambda observation, action_mask: action).choose(state.view(1))


@pytest.mark.parametrize("moves", [[], ["R@k11"]])
def test_a_policy_is_not_shown_another_field(moves):
    state = taisen.game("territory").start()
    for move in moves:
        state.play(move)
    bot = policy_bot(taisen.game("territory", field="square7"), lambda observation, action_mask: 0)
    with pytest.raises(taisen.InvalidInput, match="other options"):
        bot.choose(state.view(state.to_move))
