"""Questions about a position that several rules ask."""

from taisen.producer.cards.constants import ZONES
from taisen.producer.engine.moves import Kind
from taisen.producer.engine.pack import NONE, Card, CardType, Effects, Filter, PackTables
from taisen.producer.engine.table import Declared, Face, Player, Position, Table, Zone
from taisen.producer.structs import each, rule


@rule
def active_seat(position: Position) -> int:
    """The seat whose turn it is."""
    return (position.turn - 1) & 1


@rule
def player_to_move(table: Table) -> Player:
    return table.position.players[table.position.to_move]


@rule
def rival_of(table: Table, you: Player) -> Player:
    return table.position.players[1 - you.seat]


@rule
def matches_filter(needs: Filter, you: Player, singer: int) -> bool:
    """Whether that singer, who is on stage, meets the filter."""
    stage = you.stages[singer]
    is_named = needs.singer == NONE or needs.singer == singer
    return is_named and stage.class_ >= needs.class_ and stage.voice >= needs.voice


@rule
def is_next_class(card: Card, singer: int, class_: int) -> bool:
    return card.singer == singer and card.class_ == class_ + 1


@rule
def is_face_down(zone: Zone) -> bool:
    return zone.face == Face.DOWN or zone.face == Face.EXPOSED


@rule
def count_face_down(you: Player) -> int:
    count = 0
    for zone in range(ZONES):
        count += is_face_down(you.zones[zone])
    return count


@rule
def count_staying(you: Player) -> int:
    count = 0
    for zone in range(ZONES):
        count += you.zones[zone].turns_left > 0
    return count


@rule
def count_retired_singers(pack: PackTables, you: Player) -> int:
    count = 0
    for card in each(you.retired):
        count += pack.cards[card].type == CardType.SINGER
    return count


@rule
def free_zone(you: Player) -> int:
    """The lowest free zone, or `NONE`."""
    for zone in range(ZONES):
        if you.zones[zone].face == Face.EMPTY:
            return zone
    return NONE


@rule
def lowest_copy(you: Player, card: int) -> int:
    """The lowest zone in which that card lies face down, or `NONE`."""
    for zone in range(ZONES):
        if you.zones[zone].card == card and is_face_down(you.zones[zone]):
            return zone
    return NONE


@rule
def effects_of(pack: PackTables, move: Declared) -> Effects:
    card = pack.cards[move.card]
    return card.abilities.items[move.ability].effects if move.kind == Kind.USE else card.effects
