"""Verbs that act on singers."""

from taisen.core import Phrase
from taisen.producer.cards.effects.base import Effect, Keyword, PickEffect, Place
from taisen.producer.cards.schema import Change, Class, Points, Singers


class Voice(Effect, frozen=True):
    label = Phrase("Voice")
    motif = "mic"
    amount: Change

    def misfit(self, place: Place) -> str | None:
        return "voice" if place == "happening" else None

    @property
    def harmless(self) -> bool:
        return self.amount >= 0

    def clause(self, singers: Singers) -> Phrase:
        if self.amount < 0:
            return Phrase("the performer loses {n} voice", n=-self.amount)
        return Phrase("the performer gains {n} voice", n=self.amount)


class Chorus(Effect, frozen=True):
    label = Phrase("Voice for all singers")
    motif = "note"
    amount: Points

    @property
    def harmless(self) -> bool:
        return True

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("each of your singers gains {n} voice", n=self.amount)


class Encore(PickEffect, frozen=True):
    label = Phrase("Encore")
    motif = "star"
    among = "stages"

    def misfit(self, place: Place) -> str | None:
        return "encore" if place == "ability" else super().misfit(place)  # it could be used for ever

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("one of your singers who has performed may perform again this turn")


class Quick(Effect, frozen=True):
    label = Phrase("Quick")
    motif = "star"
    keyword = Keyword(Phrase("Quick"), Phrase("She may perform again this turn."))

    def misfit(self, place: Place) -> str | None:
        return None if place in ("arrival", "event") else "quick"  # an ability could be used for ever

    def clause(self, singers: Singers) -> Phrase:
        return self.keyword.name


class Weaken(PickEffect, frozen=True):
    label = Phrase("Weaken a rival singer")
    motif = "plug"
    among = "stages"
    target = "rival"
    amount: Points

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("a rival singer of your choice loses {n} voice", n=self.amount)


class Retire(PickEffect, frozen=True):
    label = Phrase("Retire a rival singer")
    motif = "newspaper"
    among = "stages"
    target = "rival"
    up_to: Class

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("retire a rival singer of class {n} or lower", n=self.up_to)
