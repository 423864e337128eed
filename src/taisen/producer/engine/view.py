"""What one seat can see, built field by field, so that nothing shows unless it is listed here."""

from typing import TypedDict

from taisen.producer.effects.base import Picked
from taisen.producer.engine.player import ZONES, Face, Player
from taisen.producer.engine.table import Move, MoveView, Phase, Pick, Table


class StageView(TypedDict):
    card: str
    voice: int


class ZoneView(TypedDict):
    card: str | None
    face: Face


class PlayerView(TypedDict):
    funds: int
    popularity: int
    stages: dict[str, StageView]
    performed: list[str]
    zones: list[ZoneView | None]
    hand: list[str] | None
    hand_size: int
    shown: list[str]
    deck: dict[str, int] | None
    deck_size: int
    retired: list[str]


class PickView(TypedDict):
    what: Picked
    verb: str
    source: MoveView
    step: int


class OutcomeView(TypedDict):
    winner: int | None
    scores: list[int]
    reason: str


class View(TypedDict):
    seat: int | None
    to_move: int | None
    active: int
    turn: int
    phase: Phase
    players: list[PlayerView]
    pending: list[MoveView]
    pick: PickView | None
    outcome: OutcomeView | None


def view_of(table: Table, seat: int | None) -> View:
    outcome = table.outcome
    return {
        "seat": seat,
        "to_move": None if outcome else table.to_move,
        "active": table.active,
        "turn": table.turn,
        "phase": table.phase,
        "players": [_player(table.players[0], seat == 0), _player(table.players[1], seat == 1)],
        "pending": list(map(Move.seen, table.pending)),
        "pick": _pick(table.pick) if table.pick else None,
        "outcome": {"winner": outcome.winner, "scores": list(outcome.scores), "reason": outcome.reason}
        if outcome
        else None,
    }


def _player(player: Player, own: bool) -> PlayerView:
    zones: list[ZoneView | None] = [None] * ZONES
    for number, zone in player.zones.items():
        zones[number - 1] = {"card": zone.card if own or zone.face != "down" else None, "face": zone.face}
    stages: dict[str, StageView] = {}  # a comprehension is slower, and learners take a view at every step
    for singer, stage in player.stages.items():
        stages[singer] = {"card": stage.id, "voice": stage.voice}
    return {
        "funds": player.funds,
        "popularity": player.popularity,
        "stages": stages,
        "performed": player.performed.copy(),
        "zones": zones,
        "hand": player.hand.copy() if own else None,
        "hand_size": len(player.hand),
        "shown": player.shown.copy(),
        "deck": player.deck.copy() if own else None,
        "deck_size": len(player.order),
        "retired": player.retired.copy(),
    }


def _pick(pick: Pick) -> PickView:
    verb = type(pick.effect).__name__.lower()
    return {"what": pick.effect.picks, "verb": verb, "source": pick.move.seen(), "step": pick.step}
