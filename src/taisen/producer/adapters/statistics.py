"""What a designer wants to know about a pack."""

from collections.abc import Iterator
from math import hypot
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from msgspec import Struct

from taisen.core import State
from taisen.core.adapters.statistics import Statistics
from taisen.core.tally import Fact, Rate, Tally, median, result_of
from taisen.producer.cards.constants import FIRST_HAND, STAR_CLASS
from taisen.producer.engine.log import Entry, EventType
from taisen.producer.engine.moves import Kind
from taisen.producer.engine.pack import NONE
from taisen.producer.game import Producer
from taisen.producer.structs import dtype_of, each
from taisen.producer.view import View

if TYPE_CHECKING:
    from taisen.producer.state import ProducerState

_ENTRY = dtype_of(Entry)
_TO_HAND = {EventType.DRAW, EventType.FETCH, EventType.FETCH_SHOWN, EventType.RECOVER}
_IS_TO_HAND = np.array([type_ in _TO_HAND for type_ in EventType])
"""By type of event: whether a card comes to the hand."""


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
        """Reads the engine's log, since building the events would take longer than playing the game."""
        played_out = cast("ProducerState", state)
        log, position = np.frombuffer(played_out.log, _ENTRY), played_out.position
        types = log["type"]
        to_hand, declared = log[_IS_TO_HAND[types]], log[types == EventType.DECLARE.value]
        for seat in (0, 1):
            own = declared[declared["seat"] == seat]
            draws = to_hand["card"][to_hand["seat"] == seat].tolist()
            yield from _card_facts(played_out, seat, draws, set(own["card"].tolist()) - {NONE})
            yield "promotions", own["detail"].tolist().count(Kind.PROMOTE.value)
        yield "turns", (position.turn + 1) // 2
        arrivals, cards = log["card"][types == EventType.ARRIVE.value].tolist(), played_out.pack.tables.cards
        yield "class", max((cards[card].class_ for card in arrivals), default=0)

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


def _card_facts(state: "ProducerState", seat: int, draws: list[int], played: set[int]) -> list[Fact]:
    assert state.outcome
    player, ids, result = (
        state.position.players[seat],
        state.pack.card_ids,
        result_of(seat, state.outcome.winner),
    )
    drawn, dealt = set(draws), set(draws[:FIRST_HAND])
    undealt = drawn.union(each(player.deck), each(player.retired)) - dealt
    topics = {"drawn": drawn, "dealt": dealt, "undealt": undealt, "played": played}
    return [(topic, ids[card], result) for topic, cards in topics.items() for card in cards]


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
