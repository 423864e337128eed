"""Verbs that act on pending moves and on the event zones."""

from taisen.core import Phrase
from taisen.producer.cards.effects.base import Effect, PickEffect, Place
from taisen.producer.cards.schema import Singers, Turns


class Cancel(Effect, frozen=True):
    label = Phrase("Cancel the move")
    motif = "shield"
    target = "rival"

    def misfit(self, place: Place) -> str | None:
        return None if place == "happening" else "cancel"

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("cancel the move that this answers")


class Expose(PickEffect, frozen=True):
    label = Phrase("Expose a face-down card")
    motif = "eye"
    among = "zones"
    target = "rival"
    hidden = True

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("expose one of the rival's face-down cards")


class Remove(PickEffect, frozen=True):
    label = Phrase("Retire a face-down card")
    motif = "lightning"
    among = "zones"
    target = "rival"
    hidden = True

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("retire one of the rival's face-down cards")


class Close(PickEffect, frozen=True):
    label = Phrase("Retire a staying event")
    motif = "lock"
    among = "zones"
    target = "rival"

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("retire one of the rival's staying events")


class Extend(Effect, frozen=True):
    label = Phrase("Extend staying events")
    motif = "disc"
    amount: Turns

    def clause(self, singers: Singers) -> Phrase:
        if self.amount == 1:
            return Phrase("your staying events stay 1 turn longer")
        return Phrase("your staying events stay {n} turns longer", n=self.amount)
