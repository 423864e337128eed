"""Writes what a seat sees as a vector of numbers from 0 to 1. Nothing shows unless it is listed here.

Each `_write` function fills the entries from `at` on, and returns where the next ones begin. The `_names`
function above it names the same entries.
"""

from collections.abc import Iterator
from typing import Annotated, get_args

import numpy as np
from numba import float32
from numpy.typing import NDArray

from taisen.producer import view
from taisen.producer.cards.constants import FIRST_FUNDS, GOAL, HAND_LIMIT, ZONES
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.cards.schema import MAX_ABILITIES, MAX_CARDS, MAX_EFFECTS
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.pack import NONE
from taisen.producer.engine.piles import Pile
from taisen.producer.engine.queries import active_seat
from taisen.producer.engine.table import Declared, Face, Phase, Player, Position, Zone
from taisen.producer.structs import Int16, each, entry_points, new, record, rule, without_dispatch

Vector = Annotated[NDArray[np.float32], float32[::1]]

# The engine numbers these words in the order in which the view's types list them.
PHASES, KINDS, FACES = map(get_args, (view.Phase, view.MoveKind, view.Face))
MAX_CLASS = 10
ONE_COPY = np.float32(1 / COPIES)
# For each figure that has no limit, the value that is written as one half.
USUAL_VOICE, USUAL_TURN, USUAL_STAY, USUAL_PENDING = 100, 20, 3, 1


@record
class Layout:
    singers: Int16
    cards: Int16
    stage_cards: Int16
    zone_cards: Int16
    ranks: Annotated[list[Int16], MAX_CARDS]
    """Each card's place among the singer cards, which stand on stages, or else among the other cards."""


def layout_of(pack: CompiledPack) -> Layout:
    layout, stage_cards, zone_cards = new(Layout), _stage_cards(pack), _zone_cards(pack)
    layout.singers, layout.cards = len(pack.singer_ids), len(pack.card_ids)
    layout.stage_cards, layout.zone_cards = len(stage_cards), len(zone_cards)
    for rank, card in (*enumerate(stage_cards), *enumerate(zone_cards)):
        layout.ranks[pack.card_numbers[card]] = rank
    return layout


def _stage_cards(pack: CompiledPack) -> list[str]:
    return [card for card in pack.card_ids if card in pack.source.singer_cards]


def _zone_cards(pack: CompiledPack) -> list[str]:
    return [card for card in pack.card_ids if card not in pack.source.singer_cards]


@rule
def _squash(value: int, half: int) -> float:
    """Rises from 0 towards 1 without reaching it, so that no two amounts look alike."""
    return value / (value + half)


def feature_names(pack: CompiledPack) -> list[str]:
    return [
        *(f"own {name}" for name in _player_names(pack)),
        *(f"own {pile} {card}" for pile in ("hand", "deck") for card in pack.card_ids),
        *(f"rival {name}" for name in _player_names(pack)),
        *_progress_names(pack),
    ]


@rule
def write_observation(layout: Layout, position: Position, seat: int, out: Vector) -> None:
    out.fill(0)
    you = position.players[seat]
    at = _write_player(layout, you, True, out, 0)
    at = _write_counts(layout, you.hand, out, at)
    at = _write_counts(layout, you.deck, out, at)
    at = _write_player(layout, position.players[1 - seat], False, out, at)
    _write_progress(layout, position, seat, out, at)


@rule
def _write_counts(layout: Layout, pile: Pile, out: Vector, at: int) -> int:
    for card in each(pile):
        out[np.uint64(at + card)] += ONE_COPY  # an unsigned index spares the test for a negative one
    return at + layout.cards


def _player_names(pack: CompiledPack) -> Iterator[str]:
    yield from ("funds", "popularity", "hand_size", "deck_size")
    yield from (f"{key} {singer}" for key in ("class", "voice", "performed") for singer in pack.singer_ids)
    yield from (f"stage {card}" for card in _stage_cards(pack))
    yield from (f"zone {zone} {name}" for zone in range(1, ZONES + 1) for name in _zone_names(pack))
    yield from (f"{pile} {card}" for pile in ("shown", "retired") for card in pack.card_ids)


@rule
def _write_player(layout: Layout, player: Player, is_own: bool, out: Vector, at: int) -> int:
    out[at] = _squash(max(player.funds, 0), FIRST_FUNDS)
    out[at + 1] = min(player.popularity, GOAL) / GOAL
    out[at + 2] = _squash(player.hand.size, HAND_LIMIT)
    out[at + 3] = player.deck.size / DECK_SIZE
    classes = at + 4
    voices, performed, cards = (
        classes + layout.singers,
        classes + 2 * layout.singers,
        classes + 3 * layout.singers,
    )
    for singer in each(player.singers):
        stage = player.stages[singer]
        out[classes + singer] = stage.class_ / MAX_CLASS
        out[voices + singer] = _squash(stage.voice, USUAL_VOICE)
        out[cards + layout.ranks[stage.card]] = 1
    for singer in each(player.performed):
        out[performed + singer] = 1
    at = cards + layout.stage_cards
    for number in range(ZONES):
        at = _write_zone(layout, player.zones[number], is_own, out, at)
    at = _write_counts(layout, player.shown, out, at)
    return _write_counts(layout, player.retired, out, at)


def _zone_names(pack: CompiledPack) -> Iterator[str]:
    yield "turns"
    yield from (f"face {face}" for face in FACES)
    yield from (f"singer {singer}" for singer in pack.singer_ids)
    yield from (f"card {card}" for card in _zone_cards(pack))


@rule
def _write_zone(layout: Layout, zone: Zone, is_own: bool, out: Vector, at: int) -> int:
    faces = at + 1
    singers = faces + len(FACES)
    cards = singers + layout.singers
    if zone.face != Face.EMPTY:
        out[faces + zone.face - Face.DOWN] = 1
        if is_own or zone.face != Face.DOWN:
            out[cards + layout.ranks[zone.card]] = 1
    if zone.turns_left:
        out[at] = _squash(zone.turns_left, USUAL_STAY)
        out[singers + zone.performer] = 1
    return cards + layout.zone_cards


def _progress_names(pack: CompiledPack) -> Iterator[str]:
    yield from ("seat", "turn", "active", "to_move", "pending")
    yield from (f"phase {phase}" for phase in PHASES)
    yield from (f"pick step {step}" for step in range(MAX_EFFECTS))
    yield from (f"{move} {name}" for move in ("pending", "pick") for name in _move_names(pack))


@rule
def _write_progress(layout: Layout, position: Position, seat: int, out: Vector, at: int) -> None:
    pending = position.pending
    out[at] = seat
    out[at + 1] = _squash(position.turn, USUAL_TURN)
    out[at + 2] = active_seat(position) == seat
    out[at + 3] = position.phase != Phase.OVER and position.to_move == seat
    out[at + 4] = _squash(pending.size, USUAL_PENDING)
    phases = at + 5
    out[phases + position.phase] = 1
    steps = phases + len(PHASES)
    top_move = steps + MAX_EFFECTS
    if pending.size:
        _write_move(layout, pending.items[pending.size - 1], seat, out, top_move)
    if position.phase == Phase.PICK:
        out[steps + position.step] = 1
        _write_move(
            layout, position.running, seat, out, (top_move + len(out)) // 2
        )  # two moves end the vector


def _move_names(pack: CompiledPack) -> Iterator[str]:
    yield "own"
    yield from (f"move {kind}" for kind in KINDS)
    yield from (f"ability {number}" for number in range(1, MAX_ABILITIES + 1))
    yield from (f"singer {singer}" for singer in pack.singer_ids)
    yield from (f"card {card}" for card in pack.card_ids)


@rule
def _write_move(layout: Layout, move: Declared, seat: int, out: Vector, at: int) -> None:
    kinds = at + 1
    abilities = kinds + len(KINDS)
    singers = abilities + MAX_ABILITIES
    out[at] = move.seat == seat
    out[kinds + move.kind] = out[abilities + move.ability] = 1
    if move.singer != NONE:
        out[singers + move.singer] = 1
    if move.card != NONE:
        out[singers + layout.singers + move.card] = 1


@without_dispatch
@entry_points(__name__, "taisen.producer.view")
def observe(layout: Layout, position: Position, seat: int, out: Vector) -> None:
    write_observation(layout, position, seat, out)
