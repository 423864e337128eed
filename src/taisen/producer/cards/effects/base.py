"""What all verbs share."""

from typing import ClassVar, Literal, NamedTuple

from taisen.core import Phrase
from taisen.producer.cards.schema import Motif, Part, Singers

Place = Literal["arrival", "ability", "each_turn", "event", "happening"]
Who = Literal["you", "rival", "both"]
Among = Literal["stages", "zones", "hand", "deck", "retired"]


class Keyword(NamedTuple):
    """A word that stands for a rule on many cards. Each of them explains it below its text."""

    name: Phrase
    meaning: Phrase


class Effect(Part, frozen=True, kw_only=True, tag_field="do", tag=str.lower):
    label: ClassVar[Phrase]
    """The verb's name in the card editor and in spreadsheets. It holds no digits, brackets or semicolons."""
    motif: ClassVar[Motif]
    """The picture for a card that starts with this verb and names none."""
    target: ClassVar[Who] = "you"
    """Whom a verb with no key `who` acts on, or picks among the things of."""
    keyword: ClassVar[Keyword | None] = None

    only: Literal["behind", "ahead", "poorer", "solo", "second"] | None = None

    def misfit(self, place: Place) -> str | None:
        """The word of this effect that makes no sense in that place, if there is one."""
        return None

    @property
    def harmless(self) -> bool:
        """Whether it asks nothing and can only help its owner."""
        return False

    def text(self, singers: Singers) -> Phrase:
        """The whole sentence, but for its capital letter."""
        effect = self.clause(singers)
        match self.only:
            case None:
                return Phrase("{clause}.", clause=effect)
            case "behind":
                return Phrase("if you are less popular than the rival, {effect}.", effect=effect)
            case "ahead":
                return Phrase("if you are more popular than the rival, {effect}.", effect=effect)
            case "poorer":
                return Phrase("if you have less funds than the rival, {effect}.", effect=effect)
            case "solo":
                return Phrase("if you have just one singer, {effect}.", effect=effect)
            case "second":
                return Phrase("if you went second, {effect}.", effect=effect)

    def clause(self, singers: Singers) -> Phrase:
        raise NotImplementedError


class PickEffect(Effect, frozen=True):
    """An effect that waits for a `pick`."""

    among: ClassVar[Among]
    hidden: ClassVar[bool] = False
    """A choice among hidden cards is asked even with nothing to take, so that asking betrays nothing."""

    def misfit(self, place: Place) -> str | None:
        return type(self).__name__.lower() if place == "each_turn" else None
