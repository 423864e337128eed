"""Turns the tally of a trial's games into win rates."""

from typing import Any, Self

import msgspec
from msgspec import Struct

from taisen import catalog
from taisen.core.tally import Rate, Tally
from taisen.lab.trial import Trial


class Results(Struct, frozen=True):
    game: str
    bots: tuple[str, str]
    seed: int
    games: int
    by_bot: list[Rate]
    """Win rates over single games, in the order of `bots`."""
    by_match: list[Rate]
    """Win rates over two legs, won on total scores. It is empty for a game that is played in one leg."""
    by_seat: list[Rate]
    by_deck: dict[str, Rate]
    by_pairing: dict[str, dict[str, Rate]]
    endings: dict[str, int]
    figures: dict[str, Any]
    """The game's own statistics."""

    @classmethod
    def of(cls, trial: Trial, tally: Tally) -> Self:
        spec, decks = catalog.find(trial.name), trial.decks
        return cls(
            game=trial.name,
            bots=trial.bots,
            seed=trial.seed,
            games=tally.games,
            by_bot=[tally.rate("bot", bot) for bot in (0, 1)],
            by_match=[tally.rate("match", bot) for bot in (0, 1) if spec.two_legs],
            by_seat=[tally.rate("seat", seat) for seat in (0, 1)],
            by_deck={deck: tally.rate("deck", deck) for deck in decks},
            by_pairing={
                deck: {rival: rate for rival in decks if (rate := tally.rate("pairing", deck, rival)).games}
                for deck in decks
            },
            endings=tally.histogram("ending"),
            figures=spec.statistics(trial.game).figures(tally) if spec.statistics else {},
        )

    def to_json(self) -> dict[str, Any]:
        return msgspec.json.decode(msgspec.json.encode(self), type=dict[str, Any])
