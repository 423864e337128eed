"""Verbs that change popularity and funds."""

from typing import Literal

from taisen.core import Phrase
from taisen.producer.cards.effects.base import Effect, Place, Who
from taisen.producer.cards.schema import Change, Funds, Points, Singers

Per = Literal["class", "voice", "singer", "rival_singer", "retired_singer", "face_down", "staying"]


class Score(Effect, frozen=True, kw_only=True):
    """A verb whose amount may be multiplied by something on the table."""

    amount: int
    who: Who = "you"
    per: Per | None = None

    def misfit(self, place: Place) -> str | None:
        return f"per = {self.per}" if place == "happening" and self.per in ("class", "voice") else None

    def scaled(self, effect: Phrase) -> Phrase:
        match self.per:
            case None:
                return effect
            case "class":
                return Phrase("{effect} per class of the performer", effect=effect)
            case "voice":
                return Phrase("{effect} per 10 voice of the performer", effect=effect)
            case "singer":
                return Phrase("{effect} per singer you have", effect=effect)
            case "rival_singer":
                return Phrase("{effect} per singer the rival has", effect=effect)
            case "retired_singer":
                return Phrase("{effect} per retired singer card you have", effect=effect)
            case "face_down":
                return Phrase("{effect} per face-down card you have", effect=effect)
            case "staying":
                return Phrase("{effect} per staying event you have", effect=effect)


class Popularity(Score, frozen=True, kw_only=True):
    label = Phrase("Popularity")
    motif = "stage"
    amount: Change
    cost: Funds = 0
    """The owner pays it by itself. Unlike `pay`, it bankrupts nobody: with too little, nothing happens."""

    @property
    def harmless(self) -> bool:
        return not self.cost and self.who == ("you" if self.amount >= 0 else "rival")

    def clause(self, singers: Singers) -> Phrase:
        n = abs(self.amount)
        gains = {
            "you": Phrase("gain {n} popularity", n=n),
            "rival": Phrase("the rival gains {n} popularity", n=n),
            "both": Phrase("each player gains {n} popularity", n=n),
        }
        losses = {
            "you": Phrase("lose {n} popularity", n=n),
            "rival": Phrase("the rival loses {n} popularity", n=n),
            "both": Phrase("each player loses {n} popularity", n=n),
        }
        effect = self.scaled((gains if self.amount >= 0 else losses)[self.who])
        if self.cost:
            return Phrase("{effect} (cost {n:,}, if affordable)", effect=effect, n=self.cost)
        return effect


class Steal(Effect, frozen=True):
    """Takes popularity from the rival, but no more than they have."""

    label = Phrase("Steal popularity")
    motif = "mask"
    target = "rival"
    amount: Points

    @property
    def harmless(self) -> bool:
        return True

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("steal {n} popularity", n=self.amount)


class Earn(Score, frozen=True, kw_only=True):
    label = Phrase("Earn funds")
    motif = "coins"
    amount: Funds

    @property
    def harmless(self) -> bool:
        return self.who == "you"

    def clause(self, singers: Singers) -> Phrase:
        clauses = {
            "you": Phrase("earn {n:,}", n=self.amount),
            "rival": Phrase("the rival earns {n:,}", n=self.amount),
            "both": Phrase("each player earns {n:,}", n=self.amount),
        }
        return self.scaled(clauses[self.who])


class Pay(Score, frozen=True, kw_only=True):
    label = Phrase("Pay funds")
    motif = "bill"
    amount: Funds
    to: Literal["bank", "other"] = "bank"

    @property
    def harmless(self) -> bool:
        return self.who == "rival"

    def clause(self, singers: Singers) -> Phrase:
        match self.who, self.to:
            case "you", "bank":
                effect = Phrase("pay {n:,}", n=self.amount)
            case "rival", "bank":
                effect = Phrase("the rival pays {n:,}", n=self.amount)
            case _, "bank":
                effect = Phrase("each player pays {n:,}", n=self.amount)
            case "you", _:
                effect = Phrase("pay the rival {n:,}", n=self.amount)
            case "rival", _:
                effect = Phrase("the rival pays you {n:,}", n=self.amount)
            case _:
                effect = Phrase("each player pays the other {n:,}", n=self.amount)
        return self.scaled(effect)
