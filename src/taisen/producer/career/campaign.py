"""Producer's campaign: its starting decks, its ladder of rivals, and what counts as idling."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import msgspec

from taisen.core.adapters.campaign import Campaign, Rival, Start
from taisen.producer.cards.constants import GOAL
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.cards.pack import Pack
from taisen.producer.career.building import DeckBuilder
from taisen.producer.career.content import Decks, Ladder, RivalEntry, Worth, read
from taisen.producer.game import Producer

_FORCED_MOVES = ("pass", "discard", "pick")
_TEXTS = "name", "agency", "greeting", "on_win", "on_loss", "tip"


@dataclass(frozen=True, kw_only=True, eq=False)
class ProducerCampaign(Campaign):
    ladder: Ladder
    builder: DeckBuilder

    def describe(self, language: str) -> dict[str, Any]:
        return {
            "venues": {id_: name.say(language) for id_, name in self.ladder.venues.items()},
            "rivals": {
                rival.id: _describe(rival, self.ladder.rivals[rival.id], language) for rival in self.rivals
            },
        }

    def is_usable(self, card: str, others: Collection[str]) -> bool:
        return self.builder.is_usable(card, others)

    def best_deck(self, stock: Counter[str], required: Sequence[str] = ()) -> list[str]:
        return self.builder.best_deck(stock, required)

    def is_idle(self, moves: Sequence[str]) -> bool:
        """Whether more than half of the seat's turns were ended with nothing done."""
        chosen = [move for move in moves if not move.startswith(_FORCED_MOVES)]
        empty_turns = sum(pair == ("end", "end") for pair in pairwise(["end", *chosen]))
        return 2 * empty_turns > chosen.count("end")


def load_campaign(game: Producer) -> ProducerCampaign:
    pack, ladder, decks = game.pack, read("rivals", Ladder), read("decks", Decks)
    return ProducerCampaign(
        starts={singer: Start(_listed(deck), _line(pack, singer)) for singer, deck in decks.starts.items()},
        rivals=[
            Rival(id_, deck.level, _listed(deck.cards), deck.signature) for id_, deck in decks.rivals.items()
        ],
        cards=pack.cards.keys(),
        deck_size=DECK_SIZE,
        max_copies=COPIES,
        goal=GOAL,
        ladder=ladder,
        builder=DeckBuilder(pack, read("worth", dict[str, Worth])),
    )


def _listed(counts: dict[str, int]) -> list[str]:
    return list(Counter(counts).elements())


def _line(pack: Pack, singer: str) -> list[str]:
    hers = {id_: card.class_ for id_, card in pack.singer_cards.items() if card.singer == singer}
    return sorted(hers, key=hers.__getitem__)


def _describe(rival: Rival, entry: RivalEntry, language: str) -> dict[str, Any]:
    art = {part: name for part, name in msgspec.to_builtins(entry.art).items() if name}
    return {
        **{key: getattr(entry, key).say(language) for key in _TEXTS},
        "venue": entry.venue,
        "look": msgspec.to_builtins(entry.look),
        "art": art,
        "signature": rival.signature,
    }
