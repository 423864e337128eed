"""Verbs that move cards between deck, hand and retired pile."""

from typing import Literal

from taisen.core import Phrase
from taisen.producer.cards.effects.base import Effect, Keyword, PickEffect, Place, Who
from taisen.producer.cards.schema import CardType, Count, Points, Singers

TYPES = {"singer": Phrase("a singer card"), "event": Phrase("an event"), "happening": Phrase("a happening")}


def cards(count: int) -> Phrase:
    return Phrase("1 card") if count == 1 else Phrase("{n} cards", n=count)


class Draw(Effect, frozen=True):
    label = Phrase("Draw cards")
    motif = "letter"
    amount: Count
    who: Who = "you"

    def clause(self, singers: Singers) -> Phrase:
        clauses = {
            "you": Phrase("draw {cards}", cards=cards(self.amount)),
            "rival": Phrase("the rival draws {cards}", cards=cards(self.amount)),
            "both": Phrase("each player draws {cards}", cards=cards(self.amount)),
        }
        return clauses[self.who]


class Fetch(PickEffect, frozen=True):
    """Search the deck. A card that had to be of some kind is shown, as proof."""

    label = Phrase("Search the deck")
    motif = "search"
    among = "deck"
    hidden = True
    type: CardType | None = None
    singer: str | None = None

    def misfit(self, place: Place) -> str | None:
        return "singer" if self.singer and self.type not in (None, "singer") else super().misfit(place)

    def clause(self, singers: Singers) -> Phrase:
        if self.singer:
            card = Phrase("a card of {singer}", singer=singers[self.singer].name)
        elif self.type:
            card = TYPES[self.type]
        else:
            return Phrase("take any card from your deck")
        return Phrase("take {card} from your deck and show it", card=card)


class Aspire(Effect, frozen=True):
    """Takes the performer's next class from the deck, which is not shuffled, or from the retired pile."""

    label = Phrase("Aspire")
    motif = "crown"
    keyword = Keyword(
        Phrase("Aspire"),
        Phrase(
            "Take her next class from your deck or retired pile, shown. If it is in neither, draw a card."
        ),
    )

    def misfit(self, place: Place) -> str | None:
        return "aspire" if place == "happening" else None

    def clause(self, singers: Singers) -> Phrase:
        return self.keyword.name


class Duet(PickEffect, frozen=True):
    """Discards a singer card as the performer's partner. Without one, the effects after it do not run."""

    label = Phrase("Duet")
    motif = "guitars"
    among = "hand"
    hidden = True
    keyword = Keyword(
        Phrase("Duet"), Phrase("Discard a singer card as her partner. Without one, nothing more happens.")
    )
    amount: Points = 0
    """The popularity that is gained for each class of the partner."""

    def misfit(self, place: Place) -> str | None:
        return "duet" if place == "happening" else super().misfit(place)

    def clause(self, singers: Singers) -> Phrase:
        if self.amount:
            return Phrase("Duet: gain {n} popularity per class of the partner", n=self.amount)
        return self.keyword.name


class Recover(PickEffect, frozen=True):
    label = Phrase("Recover a singer card")
    motif = "heart"
    among = "retired"

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("return one of your retired singer cards to your hand")


class Discard(PickEffect, frozen=True):
    label = Phrase("Discard from the hand")
    motif = "scissors"
    among = "hand"
    hidden = True
    who: Literal["you", "rival"] = "you"

    def clause(self, singers: Singers) -> Phrase:
        if self.who == "you":
            return Phrase("discard a card")
        return Phrase("the rival discards a card of their choice")


class Reveal(Effect, frozen=True):
    label = Phrase("Reveal the rival's hand")
    motif = "camera"
    target = "rival"

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("the rival shows their hand")


class Shelve(Effect, frozen=True):
    label = Phrase("Shorten the rival's deck")
    motif = "clock"
    target = "rival"
    amount: Count

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("retire {cards} from the top of the rival's deck", cards=cards(self.amount))
