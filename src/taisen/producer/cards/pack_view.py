"""A pack as a page needs it: in one language, with its card text written and every picture chosen."""

from typing import TypedDict

from msgspec.structs import asdict

from taisen.core import Phrase
from taisen.producer.cards.pack import Draft
from taisen.producer.cards.rival_text import for_rival
from taisen.producer.cards.schema import About, CardType, Focus, Hair, Look, Motif, Prop
from taisen.producer.cards.text import Section, keywords, passages
from taisen.producer.cards.types import Card


class LookDescription(TypedDict):
    colour: str
    hair: Hair
    prop: Prop


class FocusDescription(TypedDict):
    x: int
    y: int


class SingerDescription(TypedDict):
    name: str
    about: str
    look: LookDescription
    image: str | None
    focus: FocusDescription


class AbilityDescription(TypedDict):
    cost: int
    harmless: bool


class NamedAbilitySheet(AbilityDescription):
    name: str | None


class PassageDescription(TypedDict):
    section: Section
    heading: str
    lines: list[str]
    rival_lines: list[str]
    """The same, worded for the owner's rival."""


class KeywordDescription(TypedDict):
    name: str
    meaning: str
    rival_meaning: str


CardDescription = TypedDict(
    "CardDescription",
    {
        "type": CardType,
        "name": str,
        "text": list[PassageDescription],
        "keywords": list[KeywordDescription],
        "flavour": str,
        "singer": str | None,
        "class": int | None,
        "fee": int | None,
        "voice": int | None,
        "ability": AbilityDescription | None,
        "abilities": list[NamedAbilitySheet],
        "stays": int | None,
        "cost": int | None,
        "motif": Motif | None,
        "art": dict[str, str] | None,
        "image": str | None,
        "focus": FocusDescription,
    },
)


class DeckDescription(TypedDict):
    name: str
    about: str
    cards: dict[str, int]


class PackDescription(TypedDict):
    name: str
    singers: dict[str, SingerDescription]
    cards: dict[str, CardDescription]
    decks: dict[str, DeckDescription]


STAND_INS: tuple[LookDescription, ...] = (
    {"colour": "#5aa9ff", "hair": "ponytail", "prop": "mic"},
    {"colour": "#ff6b8b", "hair": "twintails", "prop": "star"},
    {"colour": "#ffc94d", "hair": "wavy", "prop": "guitar"},
    {"colour": "#52d9a0", "hair": "bob", "prop": "keytar"},
    {"colour": "#b98cff", "hair": "long", "prop": "fan"},
)
"""Looks for singers who have none, by their position in the pack."""


def describe(pack: Draft, language: str) -> PackDescription:
    return {
        "name": pack.name.say(language),
        "singers": {
            id_: {
                "name": singer.name.say(language),
                "about": _about(singer.about, language),
                "look": _look(singer.look, n),
                "image": singer.image,
                "focus": _focus(singer.focus),
            }
            for n, (id_, singer) in enumerate(pack.singers.items())
        },
        "cards": {id_: _card(pack, card, language) for id_, card in pack.cards.items()},
        "decks": {
            id_: {
                "name": deck.name.say(language),
                "about": _about(deck.about, language),
                "cards": deck.cards.copy(),
            }
            for id_, deck in pack.decks.items()
        },
    }


def _about(words: About | None, language: str) -> str:
    return words.say(language) if words else ""


def _focus(focus: Focus) -> FocusDescription:
    return {"x": focus.x, "y": focus.y}


def _look(look: Look, position: int) -> LookDescription:
    stand_in = STAND_INS[position % len(STAND_INS)]  # a draft may have too many singers
    return {
        "colour": look.colour or stand_in["colour"],
        "hair": look.hair or stand_in["hair"],
        "prop": look.prop or stand_in["prop"],
    }


def _card(pack: Draft, card: Card, language: str) -> CardDescription:
    pictured = pack.singers[card.singer] if card.type == "singer" and not card.image else card
    sheet: CardDescription = {
        "type": card.type,
        "name": card.name.say(language),
        "text": [
            {
                "section": section,
                "heading": heading.say(language),
                "lines": [_said(s, language) for s in lines],
                "rival_lines": [_said(for_rival(s), language) for s in lines],
            }
            for section, heading, lines in passages(card, pack.singers)
        ],
        "keywords": [
            {
                "name": name.say(language),
                "meaning": meaning.say(language),
                "rival_meaning": for_rival(meaning).say(language),
            }
            for name, meaning in keywords(card)
        ],
        "flavour": _about(card.flavour, language),
        "singer": None,
        "class": None,
        "fee": None,
        "voice": None,
        "ability": None,
        "abilities": [],
        "stays": card.stays if card.type == "event" else None,
        "cost": None,
        "motif": None,
        "art": None,
        "image": pictured.image,
        "focus": _focus(pictured.focus),
    }
    if card.type == "singer":
        sheet |= {"singer": card.singer, "class": card.class_, "fee": card.fee, "voice": card.voice}
        sheet["art"] = {part: name for part, name in asdict(card.art).items() if name}
        sheet["abilities"] = [
            {
                "name": each.name.say(language) if each.name else None,
                "cost": each.cost,
                "harmless": each.harmless,
            }
            for each in card.abilities
        ]
        if card.abilities:
            # To use one of several abilities is to go without the others.
            first, *others = card.abilities
            sheet["ability"] = {"cost": first.cost, "harmless": first.harmless and not others}
    else:
        sheet["cost"] = card.cost
        sheet["motif"] = card.motif or (card.effects[0].motif if card.effects else "star")
    return sheet


def _said(sentence: Phrase, language: str) -> str:
    words = sentence.say(language)
    return words[:1].upper() + words[1:]
