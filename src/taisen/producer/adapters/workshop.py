"""Reads and checks the decks that players build."""

from collections import Counter
from typing import Any

from taisen.core.adapters.workshop import Workshop
from taisen.producer.cards.constants import FIRST_HAND
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE, deck_faults
from taisen.producer.decks.decklist import read_deck_list
from taisen.producer.decks.promotion_gaps import gaps
from taisen.producer.game import Producer


class DeckWorkshop(Workshop[Producer]):
    def inspect(self, game: Producer, deck: list[str] | None, language: str) -> dict[str, Any]:
        cards = deck or []
        return {
            "faults": [fault.say(language) for fault in deck_faults(Counter(cards), game.pack.cards)],
            "gaps": {id_: gap.say(language) for id_, gap in gaps(cards, game.pack)},
            "limits": {"size": DECK_SIZE, "copies": COPIES, "hand": FIRST_HAND},
        }

    def read(self, game: Producer, text: str) -> dict[str, Any]:
        cards, notes = read_deck_list(text, game.pack, unfinished=True)
        return {"deck": cards, "notes": notes} if notes else {"deck": cards}
