"""What a designer wants to know about a pack."""

from collections.abc import Iterator
from math import hypot
from typing import Any

from msgspec import Struct

from taisen.core import State
from taisen.core.adapters import Statistics
from taisen.core.tally import Fact, Rate, Tally, median, result_of
from taisen.producer.cards.types import STAR_CLASS
from taisen.producer.engine.turns import FIRST_HAND
from taisen.producer.engine.view import View
from taisen.producer.game import Producer

DRAWS = ("draw", "fetch", "recover")
"""The events in which a card comes to the hand."""


class CardFigures(Struct, frozen=True):
    """A card's games, among those in which it was in a player's deck."""

    drawn: Rate
    dealt: Rate
    """In the opening hand."""
    undealt: Rate
    played: Rate
    play_rate: float
    """The share of the games in which it was drawn that also saw it played."""
    effect: float
    """The win rate when it was dealt, less that when it was not. Later draws depend on how the game goes."""
    error: float
    """Half the width of the effect's 95% interval."""


class ProducerStatistics(Statistics[Producer]):
    def facts(self, state: State[View]) -> Iterator[Fact]:
        assert state.outcome
        yield "turns", (state.view(None)["turn"] + 1) // 2
        singers, highest = self.game.pack.singer_cards, 0
        for seat in (0, 1):
            own = [event for event in state.events(seat) if event.get("seat") == seat]
            draws = [e.get("secret") or e["card"] for e in own if e["type"] in DRAWS]
            drawn, dealt = set(draws), set(draws[:FIRST_HAND])
            declared = [event for event in own if event["type"] == "declare" and event["card"]]
            played = {event["card"] for event in declared}
            player = state.view(seat)["players"][seat]
            undealt = drawn.union(player["deck"] or (), player["retired"]) - dealt
            result = result_of(seat, state.outcome.winner)
            for topic, cards in ("drawn", drawn), ("dealt", dealt), ("undealt", undealt), ("played", played):
                yield from ((topic, card, result) for card in cards)
            yield "promotions", sum(event["move"] == "promote" for event in declared)
            highest = max([highest, *(singers[e["card"]].class_ for e in own if e["type"] == "arrive")])
        yield "class", highest

    def figures(self, tally: Tally) -> dict[str, Any]:
        games, classes = tally.games or 1, tally.histogram("class")
        cards = {card: _card_figures(tally, card) for card in self.game.pack.cards}
        return {
            "median_turns": median(tally.histogram("turns")),
            "promotions_per_player": sum(n * k for n, k in tally.histogram("promotions").items()) / games / 2,
            "share_with_a_star": sum(k for class_, k in classes.items() if class_ >= STAR_CLASS) / games,
            "turns": tally.histogram("turns"),
            "highest_class": classes,
            "cards": {card: figures for card, figures in cards.items() if figures.drawn.games},
        }


def _card_figures(tally: Tally, card: str) -> CardFigures:
    topics = "drawn", "dealt", "undealt", "played"
    drawn, dealt, undealt, played = (tally.rate(topic, card) for topic in topics)
    return CardFigures(
        drawn,
        dealt,
        undealt,
        played,
        play_rate=played.games / (drawn.games or 1),
        effect=dealt.rate - undealt.rate,
        error=hypot(dealt.high - dealt.low, undealt.high - undealt.low) / 2,
    )
