"""Everything that lies on the table, and the small changes that moves and effects are made of.

Each change tells its own event, so nothing can happen without a page being able to show it.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, Literal, TypedDict

from msgspec import Struct
from msgspec.structs import replace

from taisen.core import Event, Outcome
from taisen.core.rng import shuffled
from taisen.producer.engine.player import Player, Stage

if TYPE_CHECKING:
    from taisen.producer.cards.pack import Pack
    from taisen.producer.effects import Choice

GOAL = 100

Phase = Literal["main", "answer", "pick", "discard", "over"]
MoveKind = Literal["hire", "promote", "event", "happen", "use", "end"]


class MoveView(TypedDict):
    move: MoveKind
    seat: int
    card: str | None
    singer: str | None
    zone: int | None


class Move(Struct, frozen=True):
    """A move that is declared, and so can be answered."""

    kind: MoveKind
    seat: int
    card: str = ""
    singer: str = ""
    """The performer, or the singer who is to arrive."""
    zone: int = 0

    def seen(self) -> MoveView:
        return {
            "move": self.kind,
            "seat": self.seat,
            "card": self.card or None,
            "singer": self.singer or None,
            "zone": self.zone or None,
        }


@lru_cache(maxsize=8_192)
def told(kind: str, move: Move) -> Event:
    """The event of a move's joining or leaving the pending ones. It is shared, so nobody may change it."""
    return {"type": kind, **move.seen()}


class Pick(Struct, frozen=True):
    """A move that has stopped at its effect number `step`, to wait for a choice."""

    move: Move
    step: int
    effect: "Choice"


class Table(Struct):
    pack: "Pack"
    players: tuple[Player, Player]
    pending: list[Move]
    """Declared moves, the top one last."""
    news: list[Event]
    """The events of the move being played. Only an event's `seat` will be given its key `secret`."""
    seed: int = 0
    shuffles: int = 0
    turn: int = 0
    phase: Phase = "main"
    to_move: int = 0
    pick: Pick | None = None
    outcome: Outcome | None = None

    def copy(self) -> "Table":
        first, second = self.players
        return replace(self, players=(first.copy(), second.copy()), pending=self.pending.copy(), news=[])

    @property
    def active(self) -> int:
        """The seat whose turn it is."""
        return (self.turn - 1) % 2

    @property
    def scores(self) -> tuple[int, int]:
        return self.players[0].popularity, self.players[1].popularity

    def sides(self, seat: int) -> tuple[Player, Player]:
        """That seat's player, then the rival."""
        return self.players[seat], self.players[1 - seat]

    def verdict(self) -> Outcome | None:
        """The outcome, if popularity or funds have ended the game."""
        first, second = self.players
        if first.popularity >= GOAL or second.popularity >= GOAL:
            return Outcome.by_scores(self.scores, "popularity")
        if first.funds < 0 or second.funds < 0:
            winner = next((player.seat for player in self.players if player.funds >= 0), None)
            return Outcome(winner, self.scores, "bankruptcy")
        return None

    def change_funds(self, player: Player, amount: int) -> None:
        if amount:
            player.funds += amount
            self.news.append({"type": "funds", "seat": player.seat, "amount": amount, "total": player.funds})

    def change_popularity(self, player: Player, amount: int) -> None:
        if amount := max(amount, -player.popularity):
            player.popularity += amount
            self.news.append(
                {"type": "popularity", "seat": player.seat, "amount": amount, "total": player.popularity}
            )

    def change_voice(self, player: Player, singer: str, amount: int) -> None:
        stage = player.stages[singer]
        if amount := max(amount, -stage.voice):
            player.stages[singer] = Stage(stage.id, stage.card, stage.voice + amount)
            self.news.append(
                {
                    "type": "voice",
                    "seat": player.seat,
                    "singer": singer,
                    "amount": amount,
                    "total": stage.voice + amount,
                }
            )

    def draw(self, player: Player, count: int) -> None:
        while count and player.order:
            card = player.take_from_deck()
            player.hand.append(card)
            self.news.append({"type": "draw", "seat": player.seat, "secret": card})
            count -= 1

    def shuffle(self, player: Player) -> None:
        self.shuffles += 1
        player.order = shuffled(player.order, self.seed, f"shuffle {self.shuffles}")
        self.news.append({"type": "shuffle", "seat": player.seat})

    def discard(self, player: Player, card: str) -> None:
        player.take_from_hand(card)
        player.retired.append(card)
        self.news.append({"type": "discard", "seat": player.seat, "card": card})

    def retire(self, player: Player, card: str, source: str, **place: object) -> None:
        player.retired.append(card)
        self.news.append({"type": "retire", "seat": player.seat, "card": card, "source": source, **place})

    def clear_stage(self, player: Player, singer: str) -> None:
        self.retire(player, player.stages.pop(singer).id, "stage", singer=singer)

    def clear_zone(self, player: Player, zone: int) -> None:
        self.retire(player, player.zones.pop(zone).card, "zone", zone=zone)

    def answered(self, seat: int) -> Move | None:
        """The move that this seat's happening answers, while that move is still pending."""
        return self.pending[-1] if self.pending and self.pending[-1].seat != seat else None

    def cancel(self, move: Move) -> None:
        self.pending.remove(move)
        self.news.append(told("cancel", move))
        if move.zone:
            self.clear_zone(self.players[move.seat], move.zone)
        elif move.kind != "use":
            self.retire(self.players[move.seat], move.card, "pending")
