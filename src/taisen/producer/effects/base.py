"""What all verbs share."""

from typing import ClassVar, Literal

from taisen.core import Phrase
from taisen.producer.cards.schema import Motif, Part, Singers
from taisen.producer.engine.player import Player
from taisen.producer.engine.table import Move, Table

Place = Literal["arrival", "ability", "event", "happening"]
Who = Literal["you", "rival", "both"]
Picked = Literal["singer", "zone", "card"]

PLAYERS = {"rival": Phrase("the rival"), "both": Phrase("each player")}


def affected(who: Who, table: Table, move: Move) -> tuple[Player, ...]:
    if who == "both":
        return table.sides(move.seat)
    return (table.players[move.seat if who == "you" else 1 - move.seat],)


class Effect(Part, frozen=True, kw_only=True, tag_field="do", tag=str.lower):
    motif: ClassVar[Motif]
    """The picture for a card that starts with this verb and names none."""

    only: Literal["behind", "ahead", "poorer", "solo"] | None = None

    def misfit(self, place: Place) -> str | None:
        """The word of this effect that makes no sense in that place, if there is one."""
        return None

    @property
    def harmless(self) -> bool:
        """Whether it asks nothing and can only help its owner."""
        return False

    def applies(self, you: Player, rival: Player) -> bool:
        match self.only:
            case None:
                return True
            case "behind":
                return you.popularity < rival.popularity
            case "ahead":
                return you.popularity > rival.popularity
            case "poorer":
                return you.funds < rival.funds
            case "solo":
                return len(you.stages) == 1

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

    def clause(self, singers: Singers) -> Phrase:
        raise NotImplementedError


class Instant(Effect, frozen=True):
    """An effect that asks nothing."""

    def run(self, table: Table, move: Move) -> None:
        raise NotImplementedError


class Choice(Effect, frozen=True):
    """An effect that waits for a `pick`."""

    picks: ClassVar[Picked]
    hidden: ClassVar[bool] = False
    """A choice among hidden cards is asked even with nothing to take, so that asking betrays nothing."""

    def chooser(self, move: Move) -> int:
        return move.seat

    def options(self, table: Table, move: Move) -> list[str]:
        """What may be picked. It depends only on what the chooser can see."""
        raise NotImplementedError

    def take(self, table: Table, move: Move, choice: str) -> None:
        raise NotImplementedError

    def take_nothing(self, table: Table, move: Move) -> None:
        """What still happens when there was nothing to pick."""
