"""Opponents against which Territory's levels are measured."""

from random import Random

from benchmarks.territory_baseline import best_move

PREY = {"R": "S", "S": "P", "P": "R"}


class Beginner:
    """Places beside a rival piece that the hand beats, and anywhere when there is none."""

    def __init__(self, game, seed):
        self._game = game
        self._rng = Random(seed)

    def choose(self, view):
        def attacks(move):
            x, y = ord(move[2]) - ord("a"), int(move[3:]) - 1
            around = "".join(row[max(x - 1, 0) : x + 2] for row in view["board"][max(y - 1, 0) : y + 2])
            return (PREY[move[0]] if view["seat"] else PREY[move[0]].lower()) in around

        moves = self._game.legal_moves(view)
        return self._rng.choice([*filter(attacks, moves)] or moves)


class Baseline:
    def __init__(self, game, depth, seed):
        self._rows = game.options["field"].split()
        self._options = {key: game.options[key] for key in ("pieces", "hands", "lead", "clash")}
        self._depth = depth
        self._rng = Random(seed)

    def choose(self, view):
        return best_move(self._rows, view["pieces"], depth=self._depth, rng=self._rng, **self._options)[0]
