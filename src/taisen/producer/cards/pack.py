"""A pack of cards: as a draft that may have faults, and checked for play."""

from functools import cached_property
from typing import Any

import msgspec

from taisen.core import InvalidInput, Phrase
from taisen.producer.cards.checking import rules
from taisen.producer.cards.checking.faults import Fault, Joined, place_of, sentence
from taisen.producer.cards.checking.shapes import MAX_FAULTS, ShapeChecker
from taisen.producer.cards.forms.fields import PACK
from taisen.producer.cards.schema import Name, Singer, StarterDeck
from taisen.producer.cards.spelling import Speller, folded
from taisen.producer.cards.types import Card


class Draft:
    """A pack with all its faults. Stand-ins replace the faulty values, so that every card can be shown."""

    def __init__(self, source: bytes, *, new: bool = True) -> None:
        """`source` is the content as JSON. A pack that is not `new` may come from a record or a match."""
        self.source = source
        checker = ShapeChecker()
        checked = checker.check(PACK, msgspec.json.decode(source), ())
        self.name = msgspec.convert(checked["name"], Name)
        self.singers = msgspec.convert(checked["singers"], dict[str, Singer])
        self.cards = msgspec.convert(checked["cards"], dict[str, Card])
        self.decks = msgspec.convert(checked.get("decks", {}), dict[str, StarterDeck])
        self.singer_cards = {id_: card for id_, card in self.cards.items() if card.type == "singer"}

        broken_rules = rules.rule_faults(self.singers, self.cards, self.decks)
        if new:
            broken_rules += rules.new_pack_faults(self.cards)
        faults = [*checker.faults, *rules.without_consequences(broken_rules, checker.replaced)]
        self.faults = self._in_order(faults)[:MAX_FAULTS]
        for card in self.cards.values():
            for _, id_ in rules.named_singers(card):
                self.singers.setdefault(id_, Singer(name=Name(en=id_[:60])))

    def refuse_faults(self) -> None:
        """Raises `InvalidInput` with a line for each fault, if there is any."""
        if self.faults:
            raise InvalidInput("{faults}", faults=Joined(map(self.sentence, self.faults), "\n"))

    def place(self, fault: Fault) -> Phrase:
        return place_of(fault.path, self._sections)

    def sentence(self, fault: Fault) -> Phrase:
        return sentence(fault, self._sections)

    @property
    def _sections(self) -> dict[str, dict[str, Any]]:
        return {"singers": self.singers, "cards": self.cards, "decks": self.decks}

    def _in_order(self, faults: list[Fault]) -> list[Fault]:
        """Puts each entry's faults together, in the order of the entries."""
        entries = [(section, id_) for section, ids in self._sections.items() for id_ in ids]
        positions: dict[object, int] = {entry: position for position, entry in enumerate(entries)}
        return sorted(faults, key=lambda fault: positions.get(fault.path[:2], -1))


class Pack(Draft):
    """A pack without faults."""

    def __init__(self, source: bytes) -> None:
        super().__init__(source, new=False)
        self.refuse_faults()
        self.happenings = {id_: card for id_, card in self.cards.items() if card.type == "happening"}
        self.ids_by_name = {id_: id_ for id_ in self.cards}
        """Every folded name of a card, and its id as one more."""
        for id_, card in self.cards.items():
            self.ids_by_name |= {folded(name): id_ for name in (card.name.en, card.name.ja) if name.strip()}

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.ids_by_name)
