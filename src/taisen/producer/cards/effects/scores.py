"""Verbs that change popularity and funds."""

from typing import Literal

from taisen.core import Phrase
from taisen.producer.cards.effects.base import PLAYERS, Effect, Place, Who
from taisen.producer.cards.schema import Change, Funds, Singers


class Score(Effect, frozen=True, kw_only=True):
    """A verb whose amount may be multiplied by something on the table."""

    amount: int
    who: Who = "you"
    per: Literal["class", "voice", "singer", "rival_singer", "face_down", "staying"] | None = None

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
            case "face_down":
                return Phrase("{effect} per face-down card you have", effect=effect)
            case "staying":
                return Phrase("{effect} per staying event you have", effect=effect)


class Popularity(Score, frozen=True, kw_only=True):
    motif = "stage"
    amount: Change

    @property
    def harmless(self) -> bool:
        return self.who == ("you" if self.amount >= 0 else "rival")

    def clause(self, singers: Singers) -> Phrase:
        n, player = abs(self.amount), PLAYERS.get(self.who)
        if self.amount >= 0:
            own = Phrase("gain {n} popularity", n=n)
            other = Phrase("{player} gains {n} popularity", player=player, n=n)
        else:
            own = Phrase("lose {n} popularity", n=n)
            other = Phrase("{player} loses {n} popularity", player=player, n=n)
        return self.scaled(other if player else own)


class Earn(Score, frozen=True, kw_only=True):
    motif = "coins"
    amount: Funds

    @property
    def harmless(self) -> bool:
        return self.who == "you"

    def clause(self, singers: Singers) -> Phrase:
        if player := PLAYERS.get(self.who):
            return self.scaled(Phrase("{player} earns {n:,}", player=player, n=self.amount))
        return self.scaled(Phrase("earn {n:,}", n=self.amount))


class Pay(Score, frozen=True, kw_only=True):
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
            case _, "bank":
                effect = Phrase("{player} pays {n:,}", player=PLAYERS[self.who], n=self.amount)
            case "you", _:
                effect = Phrase("pay the rival {n:,}", n=self.amount)
            case "rival", _:
                effect = Phrase("the rival pays you {n:,}", n=self.amount)
            case _:
                effect = Phrase("each player pays the other {n:,}", n=self.amount)
        return self.scaled(effect)
