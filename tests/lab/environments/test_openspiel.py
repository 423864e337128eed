"""`taisen.lab.openspiel_game`, under OpenSpiel's own tests and bots."""

import pickle

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import taisen
from taisen.lab import openspiel_game
from taisen.territory import solve
from tests.lab.environments.variants import every_variant


def random_states(game, seed):
    rng, state = np.random.RandomState(seed), game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        yield state


@every_variant
def test_openspiels_own_test_passes(name, options):
    pyspiel.random_sim_test(openspiel_game(name, **options), num_sims=1, serialize=True, verbose=False)


@every_variant
def test_a_game_is_the_one_that_its_record_replays_and_survives_pickling(name, options):
    game = pickle.loads(pickle.dumps(openspiel_game(name, **options)))
    *_, state = random_states(game, 0)
    replayed = taisen.replay(state.position.record())
    assert replayed.game.options == taisen.lab.env(name, **options).game.options
    assert [game.moves[step.action] for step in state.full_history() if step.player >= 0] == replayed.moves
    assert state.returns() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[replayed.outcome.winner]


def test_the_games_load_by_name():
    assert openspiel_game("territory").observation_tensor_shape() == [11, 11, 9]
    assert pyspiel.load_game("taisen_territory").num_distinct_actions() == 364


def test_a_resampled_state_keeps_what_the_player_knows_and_nothing_else():
    game, sampler = openspiel_game("producer"), pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    state = next(state for state in random_states(game, 0) if state.move_number() == 50)
    for player in 0, 1:
        sample, rival = state.resample_from_infostate(player, sampler), 1 - player
        assert sample.information_state_string(player) == state.information_state_string(player)
        assert sample.observation_tensor(player) == state.observation_tensor(player)
        assert sample.observation_string(rival) != state.observation_string(rival)
        assert "'secret':" in state.information_state_string(rival)
        assert "'secret':" not in sample.information_state_string(rival)


def test_mcts_finds_perfect_play_in_a_small_game_of_territory():
    game = openspiel_game("territory", field="....\n..#.", pieces=1, reward="margin")
    rng = np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2.0, 2_000, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    margin = solve(game.game.start())[0]
    assert evaluate_bots.evaluate_bots(game.new_initial_state(), [bot, bot], rng) == [margin / 7, -margin / 7]


def test_is_mcts_and_mcts_finish_a_game_of_producer():
    game, rng = openspiel_game("producer"), np.random.RandomState(0)
    state = next(
        state for state in random_states(game, 0) if state.position and max(state.position.scores) > 70
    )
    evaluator, before = mcts.RandomRolloutEvaluator(1, rng), state.move_number()
    guesser = ismcts.ISMCTSBot(game, evaluator, 1.0, 8, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    guesser.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    bots = guesser, mcts.MCTSBot(game, 1.0, 8, evaluator, random_state=rng)
    while not state.is_terminal():
        state.apply_action(bots[state.current_player()].step(state))
    assert {step.player for step in state.full_history()[before:]} == {0, 1}
    assert taisen.replay(state.position.record()).outcome
