"""A pack of cards, checked and made ready for play."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from taisen.core import Phrase
from taisen.core.errors import error_at, validate
from taisen.producer.cards.constants import STAR_CLASS
from taisen.producer.cards.deck_rules import check_deck
from taisen.producer.cards.effects import Fetch, Place
from taisen.producer.cards.schema import MAX_CARDS, MAX_DECKS, MAX_SINGERS, Name, Part, Singer, StarterDeck
from taisen.producer.cards.spelling import Speller
from taisen.producer.cards.types import Card, Effects, Filter, SingerCard

ID = re.compile(r"[a-z0-9-]{1,40}")


def folded(name: str) -> str:
    """A name without the differences that typing makes: letter case, width, Unicode form and spacing."""
    return re.sub(" +", " ", unicodedata.normalize("NFKC", name).casefold().replace("’", "'")).strip()


class Outline(Part, frozen=True):
    """A pack's top level. Its entries are checked one by one, so that a message can name the one at fault."""

    name: Name
    singers: Annotated[dict[str, Any], Meta(max_length=MAX_SINGERS)]
    cards: Annotated[dict[str, Any], Meta(max_length=MAX_CARDS)]
    decks: Annotated[dict[str, Any], Meta(max_length=MAX_DECKS)] = {}  # noqa: RUF012  msgspec copies it


class Pack:
    def __init__(self, source: bytes) -> None:
        """`source` is the pack's content as JSON."""
        self.source = source
        outline = validate(msgspec.json.decode(source), Outline, Phrase("Pack"))
        self.name = outline.name
        self.singers: dict[str, Singer] = _entries("singers", outline.singers, Singer)
        self.cards: dict[str, Card] = _entries("cards", outline.cards, Card)
        self.decks: dict[str, StarterDeck] = _entries("decks", outline.decks, StarterDeck)
        self.singer_cards = {id_: card for id_, card in self.cards.items() if card.type == "singer"}
        self.happenings = {id_: card for id_, card in self.cards.items() if card.type == "happening"}
        self.ids_by_name: dict[str, str] = {}
        for id_, card in self.cards.items():
            for key, fault in (*self._claim_names(id_, card), *self._faults(card)):
                raise error_at(f"cards.{id_}.{key}", fault)
        self.ids_by_name = {id_: id_ for id_ in self.cards} | self.ids_by_name
        """Every folded name of a card, and its id as one more."""
        for id_, deck in self.decks.items():
            check_deck(Counter(deck.cards), self.cards, f"decks.{id_}.cards")

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.ids_by_name)

    def check_reserved_ids(self) -> None:
        """Refuses what a new pack may not hold, though a pack in a record or a stored match still may."""
        if "none" in self.cards:
            raise error_at("cards.none", Phrase("The id “none” is kept for the move “pick none”."))

    def _claim_names(self, id_: str, card: Card) -> Iterator[tuple[str, Phrase]]:
        for name in (card.name.en, card.name.ja):
            if (owner := self.ids_by_name.setdefault(folded(name), id_)) != id_:
                yield "name", Phrase("“{name}” is also the name of {card}.", name=name, card=owner)

    def _faults(self, card: Card) -> Iterator[tuple[str, Phrase]]:
        """What the types alone cannot refuse, by key."""
        if card.type == "singer":
            yield from self._singer_faults(card)
            return
        if card.type == "event":
            yield from self._unknown("performer.singer", card.performer.singer)
            if card.each_turn and not card.stays:
                yield "each_turn", Phrase("An event needs “stays” to have “each_turn”.")
            yield from self._misplaced("each_turn", card.each_turn, "each_turn")
        yield from self._misplaced("effects", card.effects, card.type)

    def _singer_faults(self, card: SingerCard) -> Iterator[tuple[str, Phrase]]:
        yield from self._unknown("singer", card.singer)
        yield from self._unknown("promote.singer", card.promote.singer if card.promote else None)
        if fault := _promote_fault(card):
            yield "promote", fault
        yield from self._misplaced("arrival", card.arrival, "arrival")
        yield from self._misplaced("each_turn", card.each_turn, "each_turn")
        for index, ability in enumerate(card.abilities):
            key = f"ability[{index}]" if isinstance(card.ability, tuple) else "ability"
            yield from self._misplaced(f"{key}.effects", ability.effects, "ability")

    def _misplaced(self, key: str, effects: Effects, place: Place) -> Iterator[tuple[str, Phrase]]:
        for index, effect in enumerate(effects):
            if word := effect.misfit(place):
                yield f"{key}[{index}]", Phrase("“{word}” makes no sense here.", word=word)
            if isinstance(effect, Fetch):
                yield from self._unknown(f"{key}[{index}].singer", effect.singer)

    def _unknown(self, key: str, singer: str | None) -> Iterator[tuple[str, Phrase]]:
        if singer is not None and singer not in self.singers:
            yield key, Phrase("There is no singer “{name}”.", name=singer[:60])


def _entries(section: str, entries: dict[str, Any], shape: Any) -> dict[str, Any]:
    for id_ in entries:
        if not ID.fullmatch(id_):
            cause = Phrase("An id is 1 to 40 lower-case letters, digits and hyphens.")
            raise error_at(f"{section}.{id_[:60]}", cause)
    return {id_: validate(entry, shape, f"{section}.{id_}") for id_, entry in entries.items()}


def _promote_fault(card: SingerCard) -> Phrase | None:
    promote = card.promote
    if card.class_ == 1:
        return Phrase("A class 1 card can only be hired.") if promote else None
    if card.class_ >= STAR_CLASS:
        return None if promote else Phrase("A card of class 9 or 10 needs “promote”.")
    if promote is None or promote.voice is None or promote != Filter(voice=promote.voice):
        return Phrase("A card of class 2 to 8 needs “promote” with “voice” alone.")
    return None
