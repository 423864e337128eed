"""Verbs that act on pending moves and face-down cards."""

from taisen.core import Phrase
from taisen.producer.cards.schema import Singers
from taisen.producer.effects.base import Choice, Instant, Place
from taisen.producer.engine.player import Zone
from taisen.producer.engine.table import Move, Table


class Cancel(Instant, frozen=True):
    motif = "shield"

    def misfit(self, place: Place) -> str | None:
        return None if place == "happening" else "cancel"

    def run(self, table: Table, move: Move) -> None:
        answered = table.answered(move.seat)
        if answered and answered.kind != "end":
            table.cancel(answered)

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("cancel the move that this answers")


class Expose(Choice, frozen=True):
    motif = "eye"
    picks = "zone"
    hidden = True

    def options(self, table: Table, move: Move) -> list[str]:
        zones = table.players[1 - move.seat].zones
        return [str(number) for number in sorted(zones) if zones[number].face == "down"]

    def take(self, table: Table, move: Move, choice: str) -> None:
        rival, number = table.players[1 - move.seat], int(choice)
        card = rival.zones[number].card
        rival.zones[number] = Zone(card, "exposed")
        table.news.append({"type": "expose", "seat": rival.seat, "zone": number, "card": card})

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("expose one of the rival's face-down cards")


class Remove(Choice, frozen=True):
    motif = "lightning"
    picks = "zone"
    hidden = True

    def options(self, table: Table, move: Move) -> list[str]:
        return [str(number) for number in table.players[1 - move.seat].face_down()]

    def take(self, table: Table, move: Move, choice: str) -> None:
        table.clear_zone(table.players[1 - move.seat], int(choice))

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("retire one of the rival's face-down cards")
