"""A game of Territory in progress."""

import re
from typing import Self

from taisen.core import Deal, Event, Game, IllegalMove, Outcome, Phrase, State
from taisen.territory import rendering
from taisen.territory.engine.lazy import Engine
from taisen.territory.rules.options import GO, cells_held
from taisen.territory.rules.view import View

HAND_NAMES = (Phrase("rock"), Phrase("scissors"), Phrase("paper"))


class TerritoryState(State[View]):
    __slots__ = ("_board", "_generations", "engine", "placed", "rules")

    def __init__(self, game: Game[View], engine: Engine, deal: Deal | None) -> None:
        super().__init__(game, deal)
        self.engine = engine
        self.rules = engine.rules
        self.placed: tuple[int, ...] = ()
        # Each move replaces the board and never changes it, so copies can share it.
        self._board = list(self.rules.field.rows)
        self._generations: list[list[str]] = []

    @property
    def scores(self) -> tuple[int, int]:
        if self.outcome:
            return self.outcome.scores
        seats = self.rules.seats[: len(self.placed)]
        return seats.count(0), seats.count(1)

    def legal_moves(self) -> list[str]:
        if self.to_move is None:
            return []
        size, moves = self.rules.size, []
        taken = sorted((placement % size for placement in self.placed), reverse=True)
        for hand in self.rules.hands_after(self.placed):
            of_hand = self.rules.moves[hand * size : (hand + 1) * size]
            for cell in taken:
                del of_hand[cell]
            moves += of_hand
        return [*moves, GO] if self.rules.may_go(len(self.placed)) else moves

    def copy(self) -> Self:
        copy = self._base_copy()
        copy.engine, copy.rules, copy.placed = self.engine, self.rules, self.placed
        copy._board, copy._generations = self._board, self._generations
        return copy

    def _play(self, move: str) -> None:
        rules = self.rules
        if move != GO:
            self._place(move)
        elif not rules.options.early_go:
            raise IllegalMove("In this game the pieces grow only after the last round.")
        elif not rules.may_go(len(self.placed)):
            raise IllegalMove("Go needs a complete round.")
        if move == GO or len(self.placed) == len(rules.seats):
            self._grow()
        else:
            self.to_move = rules.seats[len(self.placed)]

    def _place(self, move: str) -> None:
        rules, board = self.rules, self._board.copy()
        placement = rules.placements.get(move)
        if placement is None:
            if re.fullmatch(r"[RSP]@[a-z][1-9][0-9]?", move):
                raise IllegalMove("The field has no cell {cell}.", cell=move[2:])
            raise IllegalMove("“{move}” is not a move. Write a hand and a cell, like R@e5.", move=move[:40])
        x, y = rules.field.cells[placement % rules.size]
        row = board[y]
        if row[x] != ".":
            raise IllegalMove("{cell} is taken.", cell=move[2:])
        if placement // rules.size not in (hands := rules.hands_after(self.placed)):
            raise IllegalMove("This round is played with {hand}.", hand=HAND_NAMES[hands[0]])
        mark = move[0] if self.to_move == 0 else move[0].lower()
        board[y] = f"{row[:x]}{mark}{row[x + 1 :]}"
        self._board = board
        self.placed += (placement,)

    def _grow(self) -> None:
        self._generations = self.engine.growth.boards(self.placed)
        self._board = self._generations[-1]
        cells = cells_held(self._board)
        self.outcome = Outcome(self.rules.winner(*cells), cells, "full")
        self.to_move = None

    def _view(self, seat: int | None) -> View:
        pieces = self.moves[: len(self.placed)]
        view: View = {"seat": seat, "to_move": self.to_move, "pieces": pieces, "board": self._board.copy()}
        if self._generations:
            view["generations"] = list(map(list.copy, self._generations))
        return view

    def _text(self, view: View) -> str:
        return rendering.text(view, self.rules)

    def _svg(self, view: View) -> str:
        return rendering.svg(view, self.rules)

    def _events(self, seat: int | None, since: int) -> list[Event]:
        events: list[Event] = []
        for turn, move in enumerate(self.moves[since:], since):
            mover = self.rules.seats[turn]
            events.append(
                {"type": "go", "seat": mover}
                if move == GO
                else {"type": "place", "seat": mover, "move": move}
            )
        return events
