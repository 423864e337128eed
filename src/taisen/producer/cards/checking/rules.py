"""Finds the faults that no single value shows: names that clash, unknown singers, misplaced verbs."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from taisen.core import Phrase
from taisen.producer.cards.checking.faults import Fault, KeyPath, with_suggestion
from taisen.producer.cards.checking.shapes import USE_SLASHES
from taisen.producer.cards.constants import STAR_CLASS
from taisen.producer.cards.deck_rules import deck_faults
from taisen.producer.cards.effects import Effect, Fetch, Place
from taisen.producer.cards.forms.labels import KEYS, VALUES
from taisen.producer.cards.schema import Singers, StarterDeck
from taisen.producer.cards.spelling import folded
from taisen.producer.cards.types import Card, Effects, Filter, SingerCard

_DEPENDS_ON: dict[KeyPath, tuple[str, ...]] = {
    ("promote",): ("class", "promote"),
    ("promote", "voice"): ("class", "promote"),
    ("each_turn",): ("stays",),
    ("cards",): ("cards",),
}
"""The keys whose values a rule reads, by the place in a card or a deck at which it reports."""


def rule_faults(singers: Singers, cards: Mapping[str, Card], decks: Mapping[str, StarterDeck]) -> list[Fault]:
    faults = list(_name_clashes(cards))
    for id_, card in cards.items():
        faults += [Fault(("cards", id_, *path), cause) for path, cause in _card_faults(card, singers)]
    for id_, deck in decks.items():
        faults += [Fault(("decks", id_, "cards"), cause) for cause in deck_faults(Counter(deck.cards), cards)]
    return faults


def new_pack_faults(cards: Mapping[str, Card]) -> Iterator[Fault]:
    """Yields what a new pack may not hold, though a pack in a record or a stored match still may."""
    if "none" in cards:
        yield Fault(("cards", "none"), Phrase("The id “none” is kept for the move “pick none”."))
    for id_, card in cards.items():
        # TOML reads the backslash of a Windows path as part of a control character.
        if card.image and re.search(r"[\x00-\x1f]", card.image):
            yield Fault(("cards", id_, "image"), USE_SLASHES)


def without_consequences(faults: list[Fault], replaced: set[KeyPath]) -> Iterator[Fault]:
    """Leaves out the faults that may only come from the stand-ins at the `replaced` paths."""
    affected_keys = {path[:3] for path in replaced}
    for path, cause in faults:
        is_in_stand_in = any(path[: length + 1] in replaced for length in range(len(path)))
        sources = {(*path[:2], key) for key in _DEPENDS_ON.get(path[2:], ())}
        if not is_in_stand_in and not sources & affected_keys:
            yield Fault(path, cause)


def named_singers(card: Card) -> Iterator[tuple[KeyPath, str]]:
    """Yields each singer id on a card, with its place."""
    named: list[tuple[KeyPath, str | None]] = []
    if card.type == "singer":
        named += [(("singer",), card.singer), (("promote", "singer"), (card.promote or Filter()).singer)]
    if card.type == "event":
        named.append((("performer", "singer"), card.performer.singer))
    for path, effect, _ in _effects(card):
        if isinstance(effect, Fetch):
            named.append(((*path, "singer"), effect.singer))
    yield from ((path, singer) for path, singer in named if singer is not None)


def _name_clashes(cards: Mapping[str, Card]) -> Iterator[Fault]:
    owners: dict[str, str] = {}
    for id_, card in cards.items():
        for name in filter(str.strip, (card.name.en, card.name.ja)):
            if (owner := owners.setdefault(folded(name), id_)) != id_:
                cause = Phrase(
                    "“{name}” is also the name of another card ({card}).", name=name, card=owner[:60]
                )
                yield Fault(("cards", id_, "name"), cause)
                break


def _card_faults(card: Card, singers: Singers) -> Iterator[Fault]:
    for path, singer in named_singers(card):
        if singer not in singers:
            cause = Phrase("There is no singer “{name}”.", name=singer[:60])
            yield Fault(path, with_suggestion(cause, singer, list(singers)))
    if card.type == "singer":
        yield from _promote_faults(card)
    if card.type == "event" and card.each_turn and not card.stays:
        yield Fault(
            ("each_turn",), Phrase("Only an event that stays can act each turn. Say how long it stays.")
        )
    for path, effect, place in _effects(card):
        if word := effect.misfit(place):
            yield Fault(path, Phrase("“{word}” makes no sense here.", word=_label(effect, word)))


def _effects(card: Card) -> Iterator[tuple[KeyPath, Effect, Place]]:
    lists: list[tuple[KeyPath, Effects, Place]] = []
    if card.type == "singer":
        lists.append((("arrival",), card.arrival, "arrival"))
        for index, ability in enumerate(card.abilities):
            path = ("ability", index) if isinstance(card.ability, tuple) else ("ability",)
            lists.append(((*path, "effects"), ability.effects, "ability"))
    else:
        lists.append((("effects",), card.effects, card.type))
    if card.type != "happening":
        lists.append((("each_turn",), card.each_turn, "each_turn"))
    for where, effects, place in lists:
        yield from (((*where, index), effect, place) for index, effect in enumerate(effects))


def _label(effect: Effect, word: str) -> Phrase:
    """Translates what `Effect.misfit` returns: the verb, a key, or `key = value`."""
    if word == effect.__struct_config__.tag:
        return effect.label
    key, _, value = word.partition(" = ")
    return VALUES[key][value] if value else KEYS[key]


def _promote_faults(card: SingerCard) -> Iterator[Fault]:
    promote = card.promote or Filter()
    if card.class_ == 1:
        if card.promote:
            yield Fault(("promote",), Phrase("A class 1 card can only be hired."))
    elif card.class_ >= STAR_CLASS:
        if not card.promote:
            yield Fault(("promote",), Phrase("A card of class 9 or 10 must say who can be promoted to it."))
    else:
        if promote.voice is None:
            cause = Phrase("Fill in the voice that a singer needs to be promoted to this card.")
            yield Fault(("promote", "voice"), cause)
        if promote != Filter(voice=promote.voice):
            cause = Phrase("A card of class 2 to 8 asks only for a minimum voice. Leave the rest empty.")
            yield Fault(("promote",), cause)
