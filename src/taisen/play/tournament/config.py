"""What the organiser chooses for a tournament, and how long it can take."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.play.clock import ANSWER_SECONDS, BREAK_SECONDS, Clock
from taisen.play.config import refuse_sandbox

Format = Literal["swiss", "round-robin"]
DeckRule = Literal["own", "starter", "stock"]
"""Any legal deck, one of the starter decks, or a deck built from a random stock."""

MAX_PLAYERS: dict[Format, int] = {"swiss": 512, "round-robin": 64}
ARRIVAL_SECONDS = 5.0
"""The seconds from the pairing to the start of the clocks, in which the players' pages open their matches."""
DEFAULT_PAUSE_SECONDS = 30.0
DEFAULT_BUILD_SECONDS = 300.0
DEFAULT_BANK_SECONDS = 240.0
"""Each player's time in a round, over all of its legs."""
DEFAULT_ROUNDS = 5, 4, 3
LESSON_SECONDS = 45 * 60
"""A Swiss tournament gets the first of `DEFAULT_ROUNDS` that fits in this time, or else the last."""
ANSWERS_PER_GAME = 24
"""The answer windows that a round's time allows for, since they run on neither player's clock."""


class TournamentConfig(Struct, frozen=True, kw_only=True):
    format: Format
    rounds: int | None
    """The most rounds that are played. A round robin without it has as many as its players need."""
    clock: Clock
    legs: int
    pause: float
    """The seconds between rounds."""
    decks: DeckRule
    build: float
    """The seconds from the start to the first round, in which decks are built."""
    round_seconds: float
    """The time limit of a round."""
    surprise: bool = False
    """Whether each round is played on a new field, which is drawn only when the round begins."""

    @classmethod
    def create(
        cls,
        game: Game[Any],
        format: Format,  # noqa: A002
        *,
        rounds: int | None = None,
        clock: Clock | None = None,
        legs: int = 1,
        pause: float = DEFAULT_PAUSE_SECONDS,
        decks: DeckRule = "own",
        build: float = DEFAULT_BUILD_SECONDS,
        surprise: bool = False,
    ) -> Self:
        """Checks the organiser's choices against the game, and fills in those left open."""
        spec = catalog.find(game.name)
        spec.require_legs(legs)
        refuse_sandbox(game)
        if decks == "stock":
            spec.require(spec.random_stock)
        if surprise:
            spec.require(spec.study)
        if decks == "starter" and not game.starter_decks:
            raise InvalidInput("There are no starter decks to play this tournament with.")
        clock = clock or Clock(DEFAULT_BANK_SECONDS / legs)
        config = cls(
            format=format,
            rounds=rounds,
            clock=clock,
            legs=legs,
            pause=pause,
            decks=decks,
            build=build if decks == "stock" else 0,
            round_seconds=_round_seconds(game, clock, legs),
            surprise=surprise,
        )
        if format == "swiss" and rounds is None:
            fitting = (count for count in DEFAULT_ROUNDS if config.max_seconds(count) <= LESSON_SECONDS)
            return replace(config, rounds=next(fitting, DEFAULT_ROUNDS[-1]))
        return config

    def rounds_for(self, players: int) -> int:
        """Returns the number of rounds for that many players."""
        if self.format == "swiss" and self.rounds:
            return self.rounds
        everyone_meets = players if players % 2 else players - 1
        return max(1, min(everyone_meets, self.rounds or everyone_meets))

    def max_seconds(self, rounds: int) -> float:
        """Returns the longest that so many rounds can take, unless the organiser pauses them."""
        return self.build + rounds * self.round_seconds + (rounds - 1) * self.pause


def _round_seconds(game: Game[Any], clock: Clock, legs: int) -> float:
    """Returns enough time for both players to use up their clocks in every leg."""
    spec = catalog.find(game.name)
    leg = 2 * (clock.bank + clock.increment * spec.moves_per_seat(game))
    if spec.has_windows:
        leg += ANSWERS_PER_GAME * ANSWER_SECONDS
    return ARRIVAL_SECONDS + legs * leg + (legs - 1) * BREAK_SECONDS
