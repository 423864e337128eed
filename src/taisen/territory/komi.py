"""Measures the komi that gives both seats the same chance."""

from collections.abc import Sequence

from taisen.territory.game import Territory

SAMPLES = 40
GAME_SECONDS = 0.2


def measure_komi(game: Territory) -> int:
    """Returns the komi that levels the game's field and rules, from quick games of `master` against itself.

    It takes a few seconds on any field, and is the same on any machine.
    """
    return fairest_komi([sample_margin(game, seed) for seed in range(SAMPLES)])


def sample_margin(game: Territory, seed: int) -> int:
    """Returns Red's cells minus Blue's after one quick game of `master` against itself."""
    work = game.engine.work_in(GAME_SECONDS / (2 * game.options["pieces"]))
    return self_play_margin(game, "master", seed, work)


def self_play_margin(game: Territory, level: str, seed: int, work: int) -> int:
    """Returns Red's cells minus Blue's after a game of that level against itself."""
    state = game.start(seed)
    bots = [game.bot(level, seed=2 * seed + seat, work=work) for seat in (0, 1)]
    while state.to_move is not None:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    red, blue = state.scores
    return red - blue


def fairest_komi(margins: Sequence[int]) -> int:
    """Returns the komi with which Red and Blue would have won most nearly as many of these games."""

    def unfairness(komi: int) -> tuple[int, int]:
        red_wins, blue_wins = (
            sum(margin > komi for margin in margins),
            sum(margin < komi for margin in margins),
        )
        return abs(red_wins - blue_wins), abs(komi)

    return min(range(min(margins), max(margins) + 1), key=unfairness)
