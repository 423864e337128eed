"""Verbs that act on singers."""

from taisen.core import Phrase
from taisen.producer.cards.schema import Change, Class, Points, Singers
from taisen.producer.effects.base import Choice, Instant, Place
from taisen.producer.engine.table import Move, Table


class Voice(Instant, frozen=True):
    motif = "mic"
    amount: Change

    def misfit(self, place: Place) -> str | None:
        return "voice" if place == "happening" else None

    @property
    def harmless(self) -> bool:
        return self.amount >= 0

    def run(self, table: Table, move: Move) -> None:
        table.change_voice(table.players[move.seat], move.singer, self.amount)

    def clause(self, singers: Singers) -> Phrase:
        if self.amount < 0:
            return Phrase("the performer loses {n} voice", n=-self.amount)
        return Phrase("the performer gains {n} voice", n=self.amount)


class Chorus(Instant, frozen=True):
    motif = "note"
    amount: Points

    @property
    def harmless(self) -> bool:
        return True

    def run(self, table: Table, move: Move) -> None:
        you = table.players[move.seat]
        for singer in you.stages:
            table.change_voice(you, singer, self.amount)

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("each of your singers gains {n} voice", n=self.amount)


class Encore(Choice, frozen=True):
    motif = "star"
    picks = "singer"

    def misfit(self, place: Place) -> str | None:
        return "encore" if place == "ability" else None  # it could be used for ever

    def options(self, table: Table, move: Move) -> list[str]:
        you = table.players[move.seat]
        return [singer for singer in you.performed if singer in you.stages]

    def take(self, table: Table, move: Move, choice: str) -> None:
        table.players[move.seat].performed.remove(choice)
        table.news.append({"type": "encore", "seat": move.seat, "singer": choice})

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("one of your singers who has performed may perform again this turn")


class Weaken(Choice, frozen=True):
    motif = "plug"
    picks = "singer"
    amount: Points

    def options(self, table: Table, move: Move) -> list[str]:
        return list(table.players[1 - move.seat].stages)

    def take(self, table: Table, move: Move, choice: str) -> None:
        table.change_voice(table.players[1 - move.seat], choice, -self.amount)

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("a rival singer of your choice loses {n} voice", n=self.amount)


class Retire(Choice, frozen=True):
    motif = "newspaper"
    picks = "singer"
    up_to: Class

    def options(self, table: Table, move: Move) -> list[str]:
        stages = table.players[1 - move.seat].stages
        return [singer for singer, stage in stages.items() if stage.card.class_ <= self.up_to]

    def take(self, table: Table, move: Move, choice: str) -> None:
        rival = table.players[1 - move.seat]
        table.clear_stage(rival, choice)
        for pending in table.pending.copy():
            if pending.kind in ("event", "use") and (pending.seat, pending.singer) == (rival.seat, choice):
                table.cancel(pending)

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("retire a rival singer of class {n} or lower", n=self.up_to)
