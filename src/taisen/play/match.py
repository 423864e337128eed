"""A match as its log makes it: a value, with no socket, database or clock of its own."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

import msgspec
from msgspec import Struct

from taisen import catalog
from taisen.core import Outcome, State
from taisen.core.spec import GameSpec
from taisen.play.config import Entry, MatchConfig

WINDOW = 5.0
"""In a live match, the free seconds that a player has to answer before the server passes."""
SHOW_UP = 45.0
"""The seconds in which a paired player must make a first move."""


class Match(Struct, frozen=True):
    config: MatchConfig
    n: int
    state: State[Any]
    movers: tuple[int, ...]
    """Who made each of the moves that stand."""
    undone: int
    """How often moves were taken back."""
    outcome: Outcome | None
    started: bool
    """Whether both seats are held."""
    to_move: int | None
    banks: tuple[float, float]
    """The seconds that each seat had left at the time `since`."""
    since: float

    @classmethod
    def of(cls, config: MatchConfig, log: Iterable[Entry] = ()) -> Self:
        bank = config.clock.bank if config.clock else 0
        state, started = opening(config), not any(seat.open for seat in config.seats)
        to_move = state.to_move if started else None
        match = cls(config, 0, state, (), 0, None, started, to_move, (bank, bank), config.starts_at)
        for entry in log:
            match = match.after(entry)
        return match

    def after(self, entry: Entry) -> Self:
        """The match with one more entry. An illegal move raises, and this match never changes."""
        state, movers, undone = self.state, self.movers, self.undone
        if entry.kind == "move":
            state, movers = state.copy(), (*movers, entry.seat)
            state.play(entry.detail)
            outcome = state.outcome
        elif entry.kind == "undo":
            movers = movers[: int(entry.detail)]
            state, undone, outcome = self.position(len(movers)), undone + 1, None
        else:
            outcome = Outcome(
                None if entry.detail == "aborted" else 1 - entry.seat, state.scores, entry.detail
            )
        banks = self._banks_after(entry) if self.config.clock else self.banks
        to_move = state.to_move if self.started and outcome is None else None
        since = max(entry.at, self.since)
        return type(self)(
            self.config, self.n + 1, state, movers, undone, outcome, self.started, to_move, banks, since
        )

    def positions(self) -> Iterator[State[Any]]:
        """The one state, before the first move and then after each."""
        state = opening(self.config)
        yield state
        for move in self.state.moves:
            state.play(move)
            yield state

    def position(self, moves: int) -> State[Any]:
        return next(state for state in self.positions() if len(state.moves) == moves)

    def record(self) -> dict[str, Any]:
        return self.state.record() | {"outcome": msgspec.to_builtins(self.outcome)}

    @property
    def spec(self) -> GameSpec[Any]:
        return catalog.GAMES[self.state.game.name]

    @property
    def bot_to_move(self) -> str | None:
        return None if (seat := self.to_move) is None else self.config.seats[seat].bot

    def seat_of(self, player: str | None) -> int | None:
        """The player's seat. Who holds both is the seat to move."""
        first, second = self.config.seats
        if player is None:
            return None
        if first.player == player:
            return self.to_move or 0 if second.player == player else 0
        return 1 if second.player == player else None

    # Two legs

    @property
    def bound(self) -> bool:
        """Whether this is the second leg of a bargain, which nobody may walk away from."""
        return self.config.legs == 2 and self.config.carried is not None

    @property
    def abortable(self) -> bool:
        return self.outcome is None and not self.bound and len(set(self.movers)) < 2

    @property
    def carry(self) -> tuple[int, int] | None:
        """The scores that a following match takes over as its first leg."""
        played_out = self.state.outcome and self.config.carried is None
        return self.state.scores if played_out and self.spec.two_legs else None

    @property
    def verdict(self) -> Outcome | None:
        """The result of the whole contest, on total scores if it has two legs, once that is settled."""
        if self.outcome is None or (self.config.legs == 2 and self.carry):
            return None
        if self.config.carried is None or self.state.outcome is None:
            return self.outcome
        first, second = (old + new for old, new in zip(self.config.carried, self.outcome.scores, strict=True))
        return Outcome.by_scores((first, second), "total")

    # Waiting

    @property
    def in_timed_window(self) -> bool:
        return self.config.clock is not None and self.config.mode == "online" and self.state.answering

    @property
    def passes_by_itself(self) -> bool:
        seat = self.to_move
        return seat is not None and self.in_timed_window and self.config.seats[seat].hold_at != self.n

    @property
    def due(self) -> float | None:
        """When the server must act next, in site time."""
        if (seat := self.to_move) is None:
            return None
        if self.config.seats[seat].bot:
            return self.since
        if self.config.clock is None:
            return None
        if self.passes_by_itself:
            return self.since + WINDOW
        if self.config.rated and self.abortable and seat not in self.movers and not self.state.answering:
            return self.since + min(SHOW_UP, self.banks[seat])
        return self.clock_runs_from + self.banks[seat]

    @property
    def clock_runs_from(self) -> float:
        return self.since + WINDOW * self.in_timed_window

    def lapse(self, now: float) -> Entry | None:
        """What the server does for a person who has let the due time pass."""
        seat, due = self.to_move, self.due
        if seat is None or due is None or now < due or self.bot_to_move:
            return None
        if self.passes_by_itself:
            return Entry(self.n, "move", seat, self.spec.require(self.spec.pass_move), due)
        absent = self.abortable and seat not in self.movers
        return Entry(self.n, "finish", seat, "aborted" if absent else "timeout", due)

    def _banks_after(self, entry: Entry) -> tuple[float, float]:
        clock, seat = self.config.clock, self.to_move
        if clock is None or seat is None or (clock.per_move and entry.kind != "finish"):
            return self.banks
        left = max(0.0, self.banks[seat] - max(0.0, entry.at - self.clock_runs_from))
        if entry.kind == "move" and not self.state.answering:
            left += clock.increment
        return (self.banks[0], left) if seat else (left, self.banks[1])


def opening(config: MatchConfig) -> State[Any]:
    # An open seat has no deck yet, so the other stands in. Nobody is shown that deal.
    first, second = (seat.deck for seat in config.seats)
    return config.game.start(config.seed, decks=(first or second, second or first))
