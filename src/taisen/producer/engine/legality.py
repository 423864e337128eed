"""What each kind of move needs. Each predicate gives the reason why a move cannot be made, or `Reason.NONE`.

The same predicates list the legal moves, refuse the others, and explain what is held back. None of them looks
at a secret of the rival's.
"""

from enum import IntEnum, auto

from taisen.producer.cards.constants import STAR_CLASS, ZONES
from taisen.producer.engine.moves import (
    Kind,
    PickKind,
    detail_of,
    kind_of,
    subject_of,
)
from taisen.producer.engine.pack import NONE, Answering, Card, CardType
from taisen.producer.engine.picks import choice_of, current_effect, list_options
from taisen.producer.engine.piles import Pile, contains
from taisen.producer.engine.queries import (
    free_zone,
    is_face_down,
    lowest_copy,
    matches_filter,
    player_to_move,
    rival_of,
)
from taisen.producer.engine.table import Pending, Phase, Player, Table
from taisen.producer.structs import each, new, rule


class Reason(IntEnum):
    NONE = 0
    WRONG_PHASE = auto()
    NOT_IN_HAND = auto()
    WRONG_TYPE = auto()
    TOO_DEAR = auto()
    NOT_HIGHER = auto()
    FIRST_CLASS = auto()
    NO_SINGER_TO_FOLLOW = auto()
    NOT_CLASS_BELOW = auto()
    TOO_LITTLE_VOICE = auto()
    NO_FREE_ZONE = auto()
    NOT_ON_STAGE = auto()
    HAS_PERFORMED = auto()
    UNFIT_PERFORMER = auto()
    NO_ABILITY = auto()
    NO_SUCH_ABILITY = auto()
    NOT_SET = auto()
    NOT_THE_OTHER_COPY = auto()
    WRONG_ANSWER = auto()
    RIVAL_NOT_POPULAR = auto()
    RIVAL_NOT_RICH = auto()
    NOT_BEHIND = auto()
    NOT_AN_OPTION = auto()


@rule
def why_not_hire(you: Player, card: Card) -> Reason:
    if you.stages[card.singer].class_ >= card.class_:
        return Reason.NOT_HIGHER
    return _why_not_pay(you, card.price)


@rule
def why_not_promote(you: Player, card: Card) -> Reason:
    stage = you.stages[card.singer]
    if card.class_ == 1:
        return Reason.FIRST_CLASS
    if stage.class_ >= card.class_:
        return Reason.NOT_HIGHER
    if card.class_ >= STAR_CLASS:
        for singer in each(you.singers):
            if matches_filter(card.needs, you, singer):
                return Reason.NONE
        return Reason.NO_SINGER_TO_FOLLOW
    if stage.class_ != card.class_ - 1:
        return Reason.NOT_CLASS_BELOW
    return Reason.NONE if matches_filter(card.needs, you, card.singer) else Reason.TOO_LITTLE_VOICE


@rule
def why_not_hold_event(you: Player, card: Card, singer: int) -> Reason:
    reason = why_not_fill_zone(you) or _why_not_pay(you, card.price) or _why_not_perform(you, singer)
    if reason:
        return reason
    return Reason.NONE if matches_filter(card.needs, you, singer) else Reason.UNFIT_PERFORMER


@rule
def why_not_fill_zone(you: Player) -> Reason:
    return Reason.NO_FREE_ZONE if free_zone(you) == NONE else Reason.NONE


@rule
def why_not_happen(table: Table, you: Player, card: int, named_zone: int) -> Reason:
    """`named_zone` counts from 1, and is 0 if the move names none."""
    if lowest_copy(you, card) == NONE:
        return Reason.NOT_SET
    if named_zone and named_zone - 1 != _other_copy(you, card):
        return Reason.NOT_THE_OTHER_COPY
    when, rival = table.pack.cards[card].when, rival_of(table, you)
    if when.answering != Answering.NONE and when.answering != _being_answered(table.position.pending):
        return Reason.WRONG_ANSWER
    if rival.popularity < when.rival_popularity:
        return Reason.RIVAL_NOT_POPULAR
    if rival.funds < when.rival_funds:
        return Reason.RIVAL_NOT_RICH
    if when.behind and you.popularity >= rival.popularity:
        return Reason.NOT_BEHIND
    return _why_not_pay(you, table.pack.cards[card].price)


@rule
def why_not_use(table: Table, you: Player, singer: int, ability: int) -> Reason:
    reason = _why_not_perform(you, singer)
    if reason:
        return reason
    abilities = table.pack.cards[you.stages[singer].card].abilities
    if ability >= abilities.size:
        return Reason.NO_SUCH_ABILITY if abilities.size else Reason.NO_ABILITY
    return _why_not_pay(you, abilities.items[ability].cost)


@rule
def why_not(table: Table, move: int) -> Reason:
    """Why the seat to move cannot make any given move."""
    you, kind, subject, detail = player_to_move(table), kind_of(move), subject_of(move), detail_of(move)
    if not _fits_phase(kind, table.position.phase):
        return Reason.WRONG_PHASE
    match kind:
        case Kind.END | Kind.PASS:
            return Reason.NONE
        case Kind.USE:
            return why_not_use(table, you, subject, detail)
        case Kind.HAPPEN:
            return why_not_happen(table, you, subject, detail)
        case Kind.PICK:
            return _why_not_pick(table, subject, detail)
    if not contains(you.hand, subject):
        return Reason.NOT_IN_HAND
    card = table.pack.cards[subject]
    if kind == Kind.HIRE and card.type == CardType.SINGER:
        return why_not_hire(you, card)
    if kind == Kind.PROMOTE and card.type == CardType.SINGER:
        return why_not_promote(you, card)
    if kind == Kind.EVENT and card.type == CardType.EVENT:
        return why_not_hold_event(you, card, detail)
    if kind == Kind.SET and card.type == CardType.HAPPENING:
        return why_not_fill_zone(you)
    return Reason.NONE if kind == Kind.DISCARD else Reason.WRONG_TYPE


@rule
def _why_not_pick(table: Table, option: int, choice: int) -> Reason:
    effect, options = current_effect(table), new(Pile)
    list_options(table, effect, options)
    if options.size:
        is_option = choice == choice_of(effect) and contains(options, option)
    else:
        is_option = choice == PickKind.NONE
    return Reason.NONE if is_option else Reason.NOT_AN_OPTION


@rule
def _why_not_pay(you: Player, price: int) -> Reason:
    return Reason.TOO_DEAR if price > you.funds else Reason.NONE


@rule
def _why_not_perform(you: Player, singer: int) -> Reason:
    if not contains(you.singers, singer):
        return Reason.NOT_ON_STAGE
    return Reason.HAS_PERFORMED if contains(you.performed, singer) else Reason.NONE


@rule
def _fits_phase(kind: int, phase: Phase) -> bool:
    match kind:
        case Kind.HAPPEN:
            return phase == Phase.MAIN or phase == Phase.ANSWER
        case Kind.PASS:
            return phase == Phase.ANSWER
        case Kind.PICK:
            return phase == Phase.PICK
        case Kind.DISCARD:
            return phase == Phase.DISCARD
    return phase == Phase.MAIN


@rule
def _being_answered(pending: Pending) -> Answering:
    if not pending.size:
        return Answering.NONE
    match pending.items[pending.size - 1].kind:
        case Kind.EVENT:
            return Answering.EVENT
        case Kind.USE:
            return Answering.ABILITY
        case Kind.HAPPEN:
            return Answering.HAPPENING
        case Kind.END:
            return Answering.END
    return Answering.SINGER


@rule
def _other_copy(you: Player, card: int) -> int:
    """The lowest zone whose copy is exposed if the lowest copy is not, or the other way round."""
    lowest = you.zones[lowest_copy(you, card)]
    for number in range(ZONES):
        zone = you.zones[number]
        if zone.card == card and is_face_down(zone) and zone.face != lowest.face:
            return number
    return NONE
