"""A tiny third game, which shows that a `GameSpec` is all that the rest of the package needs.

The players take one to three stones in turn, and whoever takes the last wins. Once in a game, each may
answer the rival's move with `veto`, which puts the stones back and takes the turn, instead of `allow`.
Importing this module adds the game to the catalog.
"""

from typing import TypedDict

from taisen import catalog
from taisen.core import Game, IllegalMove, Outcome, Phrase, State
from taisen.core.bot import RandomBot
from taisen.core.spec import GameSpec


class NimView(TypedDict):
    seat: int | None
    to_move: int | None
    moves: list[str]
    stones: int


class NimState(State[NimView]):
    def __init__(self, game, deal):
        super().__init__(game, deal)
        self.stones, self.lifted, self.taken, self.vetoes = game.stones, 0, (0, 0), frozenset([0, 1])

    @property
    def answering(self):
        return self.lifted > 0

    @property
    def scores(self):
        return self.taken

    def legal_moves(self):
        if self.answering:
            return ["allow", "veto"]
        return [f"take {count}" for count in range(1, min(3, self.stones) + 1)]

    def copy(self):
        copy = self._base_copy()
        vars(copy).update(vars(self))
        return copy

    def _play(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("{place}: {cause}", place=self.game.title, cause=move)
        if move == "veto":
            self.vetoes, self.lifted = self.vetoes - {self.to_move}, 0
            return
        if move != "allow":
            self.lifted, self.to_move = int(move[-1]), 1 - self.to_move
        if move == "allow" or self.to_move not in self.vetoes:
            self._remove_lifted(taker=1 - self.to_move)

    def _remove_lifted(self, taker):
        self.taken = tuple(count + self.lifted * (seat == taker) for seat, count in enumerate(self.taken))
        self.stones, self.lifted = self.stones - self.lifted, 0
        if self.stones == 0:
            self.to_move, self.outcome = None, Outcome(taker, self.taken, "last stone")

    def _view(self, seat):
        return NimView(seat=seat, to_move=self.to_move, moves=self.moves.copy(), stones=self.stones)

    def _events(self, seat, since):
        return [{"type": "move", "move": move} for move in self.moves[since:]]

    def _text(self, view):
        return "o" * view["stones"]

    def _svg(self, view):
        return f'<svg xmlns="http://www.w3.org/2000/svg"><text y="20">{self._text(view)}</text></svg>'


class Nim(Game[NimView]):
    name = "nim"
    title = Phrase("Nim")
    rules = 1
    levels = ("random",)

    def __init__(self, /, stones=12):
        self.stones = stones

    @property
    def options(self):
        return {"stones": self.stones}

    def legal_moves(self, view):
        return self.sample(view).legal_moves() if view["seat"] == view["to_move"] else []

    def sample(self, view, seed=None):
        state = NimState(self, None)
        for move in view["moves"]:
            state.play(move)
        return state

    def appraise(self, view, *, seed=None, seconds=1.0, work=None):
        return dict.fromkeys(self.legal_moves(view), 0.5)

    def _start(self, deal):
        return NimState(self, deal)

    def _bot(self, level, rng, budget):
        return RandomBot(self.legal_moves, rng)


catalog.GAMES["nim"] = GameSpec(game=Nim, view=NimView, pass_move="allow")
