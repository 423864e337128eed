"""OpenSpiel's C++ MCTSBot as an opponent. It needs `pip install open_spiel`."""

import pyspiel

GAME_TYPE = pyspiel.GameType(
    short_name="territory",
    long_name="Territory",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


class SpielGame(pyspiel.Game):
    def __init__(self, engine):
        rules = engine.rules
        info = pyspiel.GameInfo(
            num_distinct_actions=len(rules.moves),
            max_chance_outcomes=0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=len(rules.seats),
        )
        super().__init__(GAME_TYPE, info, {})
        self.engine = engine

    def new_initial_state(self):
        return SpielState(self)


class SpielState(pyspiel.State):
    """A state whose return is the margin, since that decides a two-leg match."""

    __slots__ = ("__dict__", "_growth", "_rules")  # OpenSpiel deep-copies all that is in `__dict__`

    def __init__(self, game):
        super().__init__(game)
        self._rules, self._growth = game.engine.rules, game.engine.growth
        self.placed = ()

    def current_player(self):
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self._rules.seats[len(self.placed)]

    def is_terminal(self):
        return len(self.placed) == len(self._rules.seats)

    def returns(self):
        red = self._growth.margin(self.placed) / self._rules.size if self.is_terminal() else 0.0
        return [red, -red]

    def _legal_actions(self, player):
        size = self._rules.size
        free = sorted(set(range(size)).difference(placement % size for placement in self.placed))
        return [hand * size + cell for hand in self._rules.hands_after(self.placed) for cell in free]

    def _apply_action(self, action):
        self.placed += (action,)


class Mcts:
    def __init__(self, game, seconds, seed):
        self._rules = game.engine.rules
        self._game = SpielGame(game.engine)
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
            state.apply_action(self._rules.placements[move])
        # This is all that `step` does, and `step` itself crashes on a game that is written in Python.
        return self._rules.moves[self._bot.mcts_search(state).best_child().action]
