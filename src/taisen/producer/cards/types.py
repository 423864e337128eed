"""A pack and its three types of card, key for key as a file spells them."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from taisen.core import Phrase
from taisen.producer.cards.art import Art
from taisen.producer.cards.effects import Verb
from taisen.producer.cards.schema import (
    MAX_ABILITIES,
    MAX_CARDS,
    MAX_DECKS,
    MAX_EFFECTS,
    MAX_SINGERS,
    About,
    Class,
    Focus,
    Funds,
    Id,
    Image,
    Motif,
    Name,
    Part,
    Points,
    Singer,
    Singers,
    StarterDeck,
    Turns,
)

Effects = Annotated[tuple[Verb, ...], Meta(max_length=MAX_EFFECTS)]
Answerable = Literal["singer", "event", "ability", "happening", "end"]


class Filter(Part, frozen=True):
    """What a singer on stage must be."""

    singer: str | None = None
    class_: Class | None = field(default=None, name="class")
    voice: Points | None = None

    def text(self, singers: Singers) -> Phrase | Name:
        who = Phrase("a singer") if self.singer is None else singers[self.singer].name
        if self.class_ and self.voice:
            return Phrase("{who} of class {n}+ with voice {voice}+", who=who, n=self.class_, voice=self.voice)
        if self.class_:
            return Phrase("{who} of class {n}+", who=who, n=self.class_)
        return Phrase("{who} with voice {voice}+", who=who, voice=self.voice) if self.voice else who


class When(Part, frozen=True):
    """What must hold for a happening to be played."""

    answering: Answerable | None = None
    rival_popularity: Points = 0
    rival_funds: Funds = 0
    behind: bool = False


class Ability(Part, frozen=True):
    cost: Funds
    effects: Effects
    name: Name | None = None

    @property
    def harmless(self) -> bool:
        """Whether it is free, asks nothing and can only help, so that a page may use it unasked."""
        return self.cost == 0 and all(effect.harmless for effect in self.effects)


Abilities = Annotated[tuple[Ability, ...], Meta(max_length=MAX_ABILITIES)]


class SingerCard(Part, frozen=True, tag_field="type", tag="singer"):
    type: ClassVar[Literal["singer"]] = "singer"
    name: Name
    singer: str
    class_: Class = field(name="class")
    fee: Funds
    voice: Points
    promote: Filter | None = None
    arrival: Effects = ()
    each_turn: Effects = ()
    ability: Ability | Abilities | None = None
    art: Art = Art()
    image: Image | None = None
    focus: Focus = Focus()
    flavour: About | None = None

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """A pack may give one ability, a list of them, or none."""
        return (self.ability,) if isinstance(self.ability, Ability) else self.ability or ()


class EventCard(Part, frozen=True, tag_field="type", tag="event"):
    type: ClassVar[Literal["event"]] = "event"
    name: Name
    cost: Funds
    effects: Effects
    performer: Filter = Filter()
    stays: Turns | None = None
    each_turn: Effects = ()
    motif: Motif | None = None
    image: Image | None = None
    focus: Focus = Focus()
    flavour: About | None = None


class HappeningCard(Part, frozen=True, tag_field="type", tag="happening"):
    type: ClassVar[Literal["happening"]] = "happening"
    name: Name
    cost: Funds
    effects: Effects
    when: When = When()
    motif: Motif | None = None
    image: Image | None = None
    focus: Focus = Focus()
    flavour: About | None = None


Card = SingerCard | EventCard | HappeningCard


class PackFile(Part, frozen=True):
    """A pack of cards for Producer."""

    name: Name
    singers: Annotated[dict[Id, Singer], Meta(max_length=MAX_SINGERS)]
    cards: Annotated[dict[Id, Card], Meta(max_length=MAX_CARDS)]
    decks: Annotated[dict[Id, StarterDeck], Meta(max_length=MAX_DECKS)] = field(default_factory=dict)


def all_effects(card: Card) -> Effects:
    """Every effect on a card, in the order of its text."""
    if card.type == "singer":
        return sum((ability.effects for ability in card.abilities), card.arrival + card.each_turn)
    return card.effects + card.each_turn if card.type == "event" else card.effects
