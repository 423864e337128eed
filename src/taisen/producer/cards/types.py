"""The three types of card, key for key as a pack spells them."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from taisen.core import Phrase
from taisen.producer.cards.schema import MAX_EFFECTS, Class, Funds, Image, Motif, Name, Part, Points, Singers
from taisen.producer.effects import Verb
from taisen.producer.engine.player import Stage

STAR_CLASS = 9
"""From this class up, a card is promoted by any singer who meets its filter, not from the class below."""

Effects = Annotated[tuple[Verb, ...], Meta(max_length=MAX_EFFECTS)]
Answerable = Literal["singer", "event", "ability", "happening", "end"]


class Filter(Part, frozen=True):
    """What a singer on stage must be."""

    singer: str | None = None
    class_: Class | None = field(default=None, name="class")
    voice: Points | None = None

    def admits(self, stage: Stage) -> bool:
        return (
            (self.singer is None or stage.card.singer == self.singer)
            and (self.class_ is None or stage.card.class_ >= self.class_)
            and (self.voice is None or stage.voice >= self.voice)
        )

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


class Ability(Part, frozen=True, cache_hash=True):
    cost: Funds
    effects: Effects

    @property
    def harmless(self) -> bool:
        """Whether it is free, asks nothing and can only help, so that a page may use it unasked."""
        return self.cost == 0 and all(effect.harmless for effect in self.effects)


class SingerCard(Part, frozen=True, tag_field="type", tag="singer"):
    type: ClassVar[Literal["singer"]] = "singer"
    name: Name
    singer: str
    class_: Class = field(name="class")
    fee: Funds
    voice: Points
    promote: Filter | None = None
    arrival: Effects = ()
    ability: Ability | None = None
    image: Image | None = None

    def outranks(self, stage: Stage | None) -> bool:
        return stage is None or stage.card.class_ < self.class_

    def may_follow(self, stage: Stage | None, stages: dict[str, Stage]) -> bool:
        """Whether it can be promoted onto its `stage`, one of the player's `stages`, which it outranks."""
        if self.promote is None:
            return False
        if self.class_ >= STAR_CLASS:
            return any(map(self.promote.admits, stages.values()))
        return stage is not None and stage.card.class_ == self.class_ - 1 and self.promote.admits(stage)


class EventCard(Part, frozen=True, tag_field="type", tag="event"):
    type: ClassVar[Literal["event"]] = "event"
    name: Name
    cost: Funds
    effects: Effects
    performer: Filter = Filter()
    motif: Motif | None = None
    image: Image | None = None


class HappeningCard(Part, frozen=True, tag_field="type", tag="happening"):
    type: ClassVar[Literal["happening"]] = "happening"
    name: Name
    cost: Funds
    effects: Effects
    when: When = When()
    motif: Motif | None = None
    image: Image | None = None


Card = SingerCard | EventCard | HappeningCard
