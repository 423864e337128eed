"""Lists the legal moves, and the moves that are held back, by asking the predicates of `legality`."""

from typing import Annotated

from taisen.producer.cards.constants import ZONES
from taisen.producer.engine.legality import (
    Reason,
    why_not,
    why_not_fill_zone,
    why_not_happen,
    why_not_hire,
    why_not_hold_event,
    why_not_promote,
    why_not_use,
)
from taisen.producer.engine.moves import ANY_SINGER, MAX_MOVES, Kind, MoveList, PickKind, add_move, make_move
from taisen.producer.engine.pack import CardType
from taisen.producer.engine.picks import choice_of, current_effect, list_options
from taisen.producer.engine.piles import Pile, add_distinct
from taisen.producer.engine.queries import is_face_down, lowest_copy, matches_filter, player_to_move
from taisen.producer.engine.table import Phase, Player, Table
from taisen.producer.structs import Int32, each, new, record, rule


@record
class BlockedMove:
    move: Int32
    reason: Reason


@record
class Hindrances:
    size: Int32
    items: Annotated[list[BlockedMove], MAX_MOVES]


@rule
def list_moves(table: Table, moves: MoveList) -> None:
    """Replaces `moves` with the legal ones. `end` and `pass` come last."""
    you = player_to_move(table)
    moves.size = 0
    match table.position.phase:
        case Phase.MAIN:
            _list_cards_in_hand(table, you, moves)
            _list_happenings(table, you, moves)
            _list_abilities(table, you, moves)
            add_move(moves, make_move(Kind.END, 0, 0))
        case Phase.ANSWER:
            _list_happenings(table, you, moves)
            add_move(moves, make_move(Kind.PASS, 0, 0))
        case Phase.PICK:
            _list_picks(table, moves)
        case Phase.DISCARD:
            cards = new(Pile)
            add_distinct(cards, you.hand)
            for card in each(cards):
                add_move(moves, make_move(Kind.DISCARD, card, 0))


@rule
def _list_cards_in_hand(table: Table, you: Player, moves: MoveList) -> None:
    cards = new(Pile)
    add_distinct(cards, you.hand)
    for number in each(cards):
        card = table.pack.cards[number]
        if card.type == CardType.SINGER:
            if not why_not_hire(you, card):
                add_move(moves, make_move(Kind.HIRE, number, 0))
            if not why_not_promote(you, card):
                add_move(moves, make_move(Kind.PROMOTE, number, 0))
        elif card.type == CardType.EVENT:
            for singer in each(you.singers):
                if not why_not_hold_event(you, card, singer):
                    add_move(moves, make_move(Kind.EVENT, number, singer))
        elif card.type == CardType.HAPPENING and not why_not_fill_zone(you):
            add_move(moves, make_move(Kind.SET, number, 0))


@rule
def _list_happenings(table: Table, you: Player, moves: MoveList) -> None:
    for zone in range(ZONES):
        if is_face_down(you.zones[zone]):
            card = you.zones[zone].card
            named_zone = 0 if zone == lowest_copy(you, card) else zone + 1
            if not why_not_happen(table, you, card, named_zone):
                add_move(moves, make_move(Kind.HAPPEN, card, named_zone))


@rule
def _list_abilities(table: Table, you: Player, moves: MoveList) -> None:
    for singer in each(you.singers):
        for ability in range(table.pack.cards[you.stages[singer].card].abilities.size):
            if not why_not_use(table, you, singer, ability):
                add_move(moves, make_move(Kind.USE, singer, ability))


@rule
def _list_picks(table: Table, moves: MoveList) -> None:
    effect, options = current_effect(table), new(Pile)
    list_options(table, effect, options)
    for option in each(options):
        add_move(moves, make_move(Kind.PICK, option, choice_of(effect)))
    if not options.size:
        add_move(moves, make_move(Kind.PICK, 0, PickKind.NONE))


@rule
def list_hindrances(table: Table, found: Hindrances) -> None:
    """Replaces `found` with each thing that the seat to move holds but cannot play, and the reason."""
    you = player_to_move(table)
    found.size = 0
    for zone in range(ZONES):
        if is_face_down(you.zones[zone]):
            _try_move(table, make_move(Kind.HAPPEN, you.zones[zone].card, 0), found)
    for singer in each(you.singers):
        for ability in range(max(1, table.pack.cards[you.stages[singer].card].abilities.size)):
            _try_move(table, make_move(Kind.USE, singer, ability), found)
    cards = new(Pile)
    add_distinct(cards, you.hand)
    for card in each(cards):
        match table.pack.cards[card].type:
            case CardType.SINGER:
                _try_move(table, make_move(Kind.HIRE, card, 0), found)
                _try_move(table, make_move(Kind.PROMOTE, card, 0), found)
            case CardType.EVENT:
                reason = _why_nobody_holds(table, you, card)
                _add_hindrance(found, make_move(Kind.EVENT, card, ANY_SINGER), reason)
            case CardType.HAPPENING:
                _try_move(table, make_move(Kind.SET, card, 0), found)


@rule
def _why_nobody_holds(table: Table, you: Player, card: int) -> Reason:
    """What stops the first singer who suits the event, unless another can perform it."""
    first = Reason.UNFIT_PERFORMER
    for singer in each(you.singers):
        if matches_filter(table.pack.cards[card].needs, you, singer):
            reason = why_not(table, make_move(Kind.EVENT, card, singer))
            if not reason:
                return Reason.NONE
            if first == Reason.UNFIT_PERFORMER:
                first = reason
    return first


@rule
def _try_move(table: Table, move: int, found: Hindrances) -> None:
    _add_hindrance(found, move, why_not(table, move))


@rule
def _add_hindrance(found: Hindrances, move: int, reason: Reason) -> None:
    if reason:
        found.items[found.size].move, found.items[found.size].reason = move, reason
        found.size += 1
