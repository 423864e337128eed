"""OpenSpiel's C++ MCTSBot as an opponent."""

import pyspiel

import taisen


class Mcts:
    def __init__(self, game, seconds, seed):
        # The margin decides a two-leg match, so it is the return.
        self._game = taisen.lab.openspiel_game("territory", reward="margin", **game.options)
        self._bot = pyspiel.MCTSBot(
            self._game,
            pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
            uct_c=0.5,
            max_simulations=10**9,
            max_memory_mb=1_000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=seconds,
        )

    def choose(self, view):
        state = self._game.new_initial_state()
        for move in view["pieces"]:
            state.apply_action(state.string_to_action(move))
        # This is all that `step` does, and `step` itself crashes on a game that is written in Python.
        return self._game.moves[self._bot.mcts_search(state).best_child().action]
