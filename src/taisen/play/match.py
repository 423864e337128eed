"""Rebuilds a match from its log. A match is an immutable value: time and players' requests are passed in."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from msgspec import Struct

from taisen import catalog
from taisen.core import Outcome, State
from taisen.core.spec import GameSpec
from taisen.play.clock import ANSWER_SECONDS
from taisen.play.config import MatchConfig
from taisen.play.log import ABORT_CAUSES, Entry
from taisen.play.series import ABORTED, Series, swap_in_leg


class Match(Struct, frozen=True, kw_only=True):
    config: MatchConfig
    n: int = 0
    """The number of entries in the log."""
    state: State[Any]
    movers: tuple[int, ...] = ()
    """The seat that made each of the state's moves."""
    takebacks: int = 0
    outcome: Outcome | None = None
    early_finish: Entry | None = None
    """The entry that ended the match, unless the game's rules did."""
    started: bool
    to_move: int | None
    banks: tuple[float, float]
    """The seconds that each seat had left at the time `since`."""
    since: float

    @classmethod
    def of(cls, config: MatchConfig, log: Iterable[Entry] = ()) -> Self:
        bank = config.clock.bank if config.clock else 0
        state = _initial_state(config)
        match = cls(
            config=config,
            state=state,
            started=config.seated,
            to_move=state.to_move if config.seated else None,
            banks=(bank, bank),
            since=config.starts_at,
        )
        for entry in log:
            match = match.after(entry)
        return match

    def after(self, entry: Entry) -> Self:
        """Returns the match with one more entry. An illegal move raises `IllegalMove`."""
        state, movers, takebacks = self.state, self.movers, self.takebacks
        if entry.kind == "move":
            state, movers = state.copy(), (*movers, entry.seat)
            state.play(entry.detail)
            outcome = state.outcome
        elif entry.kind == "undo":
            movers = movers[: int(entry.detail)]
            state, takebacks, outcome = self.position(len(movers)), takebacks + 1, None
        elif entry.detail in ABORT_CAUSES:
            outcome = Outcome(None, state.scores, ABORTED)
        elif entry.detail == "time_limit":
            outcome = Outcome.by_scores(state.scores, entry.detail)
        else:
            outcome = Outcome(1 - entry.seat, state.scores, entry.detail)
        return type(self)(
            config=self.config,
            n=self.n + 1,
            state=state,
            movers=movers,
            takebacks=takebacks,
            outcome=outcome,
            early_finish=entry if entry.kind == "finish" else None,
            started=self.started,
            to_move=state.to_move if self.started and outcome is None else None,
            banks=self._banks_after(entry),
            since=max(entry.at, self.since),
        )

    def positions(self) -> Iterator[State[Any]]:
        """Yields the same state object before the first move and after each move."""
        state = _initial_state(self.config)
        yield state
        for move in self.state.moves:
            state.play(move)
            yield state

    def position(self, moves: int) -> State[Any]:
        """Returns the state after that many moves."""
        return next(state for state in self.positions() if len(state.moves) == moves)

    @property
    def spec(self) -> GameSpec[Any]:
        return catalog.GAMES[self.state.game.name]

    @property
    def bot_to_move(self) -> str | None:
        """The computer's level, if it is the computer's move."""
        return None if self.to_move is None else self.config.seats[self.to_move].bot

    def seat_of(self, player: str | None) -> int | None:
        """Returns the player's seat. A player who holds both gets the seat to move."""
        if player is None:
            return None
        first, second = self.config.seats
        if first.player == second.player == player:
            return self.to_move or 0
        if first.player == player:
            return 0
        return 1 if second.player == player else None

    def is_open_to(self, seat: int | None) -> bool:
        """Whether that seat, or a spectator, may see everything, the record included."""
        return self.outcome is not None and self.config.is_open_to(seat)

    @property
    def series(self) -> Series:
        """The series as it stands with this leg, leaving out any later one."""
        return self.config.series.as_of(self.config.leg, self.outcome)

    @property
    def series_result(self) -> Outcome | None:
        """The result of the whole contest by this match's seats, if this match has settled it."""
        if self.outcome is None or self.outcome.reason == ABORTED:
            return self.outcome
        result = self.series.result
        return result and swap_in_leg(self.config.leg, result)

    @property
    def may_abort(self) -> bool:
        """Whether the match can still be called off with no result."""
        series = self.config.series
        if self.outcome or series.kind.binding or (series.legs == 2 and self.config.leg == 1):
            return False
        if series.kind.strict and self.spec.has_secrets:  # or one could look at the rival's cards and leave
            return not self.movers
        return len(set(self.movers)) < 2

    @property
    def in_timed_window(self) -> bool:
        """Whether the seat to move is being asked for an answer, in a timed match between people."""
        return self.config.clock is not None and self.config.mode == "online" and self.state.answering

    @property
    def clock_runs_from(self) -> float:
        return self.since + ANSWER_SECONDS if self.in_timed_window else self.since

    def _banks_after(self, entry: Entry) -> tuple[float, float]:
        clock, seat = self.config.clock, self.to_move
        if clock is None or seat is None or (clock.per_move and entry.kind != "finish"):
            return self.banks
        spent = max(0.0, entry.at - self.clock_runs_from)
        left = max(0.0, self.banks[seat] - spent)
        if entry.kind == "move" and not self.state.answering:
            left += clock.increment
        return (self.banks[0], left) if seat else (left, self.banks[1])


def _initial_state(config: MatchConfig) -> State[Any]:
    # An open seat has no deck yet, so the other seat's stands in. Nobody is shown that deal.
    first, second = (seat.deck for seat in config.seats)
    return config.game.start(config.seed, decks=(first or second, second or first))
