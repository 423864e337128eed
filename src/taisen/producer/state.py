"""A game of Producer in progress."""

from collections.abc import Sequence
from typing import Self

from taisen.core import Deal, Event, Game, IllegalMove, Phrase, State
from taisen.producer import drawing
from taisen.producer.engine import moves, turns
from taisen.producer.engine.table import Table
from taisen.producer.engine.view import View, view_of


class ProducerState(State[View]):
    __slots__ = ("_history", "_listed", "table")

    def __init__(self, game: Game[View], deal: Deal | None, table: Table) -> None:
        super().__init__(game, deal)
        self.table = table
        # The events of the deal, then those of each move. A finished entry never changes, so copies share it.
        self._history: list[list[Event]] = []
        self._listed: Sequence[str] = ()
        """The legal moves, if they have been asked for in this position. Those need no second check."""
        self._catch_up()

    @property
    def answering(self) -> bool:
        return self.table.phase == "answer"

    @property
    def scores(self) -> tuple[int, int]:
        return self.table.scores

    def legal_moves(self) -> list[str]:
        self._listed = moves.legal_moves(self.table)
        return self._listed.copy()

    def hindrances(self) -> dict[str, Phrase]:
        return moves.hindrances(self.table)

    def copy(self) -> Self:
        twin = self._base_copy()
        twin.table, twin._history, twin._listed = self.table.copy(), self._history.copy(), ()
        return twin

    def _play(self, move: str) -> None:
        words = move.split(" ", 3)
        if move not in self._listed and (reason := moves.refusal(self.table, *words)):
            raise IllegalMove(reason.template, **reason.values)
        turns.play(self.table, *words)
        self._catch_up()

    def _catch_up(self) -> None:
        table = self.table
        self._history.append(table.news)
        table.news, self._listed = [], ()
        self.outcome = table.outcome
        self.to_move = None if table.outcome else table.to_move

    def _view(self, seat: int | None) -> View:
        return view_of(self.table, seat)

    def _text(self, view: View) -> str:
        return drawing.text(view)

    def _svg(self, view: View) -> str:
        return drawing.svg(self.table.pack, view)

    def _events(self, seat: int | None, since: int) -> list[Event]:
        seen = [dict(event) for news in self._history[since + 1 if since else 0 :] for event in news]
        for event in seen:
            if "secret" in event and event["seat"] != seat:
                del event["secret"]
        return list(seen)
