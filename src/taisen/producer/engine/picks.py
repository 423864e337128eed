"""The verbs that wait for a `pick`: what may be picked, and what then happens to it."""

from taisen.producer.cards.constants import ZONES
from taisen.producer.engine.changes import (
    add_fetched,
    cancel,
    change_popularity,
    change_voice,
    clear_stage,
    clear_zone,
    discard,
    free_to_perform,
    log_event,
    recover,
)
from taisen.producer.engine.log import EventType
from taisen.producer.engine.moves import Kind, PickKind
from taisen.producer.engine.pack import NONE, UNSEEN, Among, CardType, Effect, PackTables, Verb, Who
from taisen.producer.engine.piles import Pile, add_distinct, contains, push, remove, sort
from taisen.producer.engine.queries import effects_of, is_face_down
from taisen.producer.engine.table import Face, Player, Table, Zone
from taisen.producer.structs import each, rule


@rule
def current_effect(table: Table) -> Effect:
    """The running move's effect that is next, or that is waiting for a pick."""
    return effects_of(table.pack, table.position.running).items[table.position.step]


@rule
def target_of(table: Table, effect: Effect) -> Player:
    """The player whose things the running move's effect picks among."""
    seat = table.position.running.seat
    return table.position.players[1 - seat if effect.who == Who.RIVAL else seat]


@rule
def chooser_of(table: Table, effect: Effect) -> int:
    """The seat that picks. Only its owner can choose from a hand."""
    return target_of(table, effect).seat if effect.among == Among.HAND else table.position.running.seat


@rule
def choice_of(effect: Effect) -> PickKind:
    if effect.among == Among.STAGES:
        return PickKind.SINGER
    return PickKind.ZONE if effect.among == Among.ZONES else PickKind.CARD


@rule
def list_options(table: Table, effect: Effect, options: Pile) -> None:
    """Fills an empty pile with what may be picked. That depends only on what the chooser can see."""
    target = target_of(table, effect)
    match effect.verb:
        case Verb.FETCH:
            _list_cards(table.pack, target.deck, effect.card_type, effect.singer, options)
        case Verb.RECOVER:
            _list_cards(table.pack, target.retired, CardType.SINGER, NONE, options)
        case Verb.DUET:
            _list_cards(table.pack, target.hand, CardType.SINGER, NONE, options)
            if contains(target.hand, UNSEEN):  # to whoever cannot see the hand, any card may be a partner
                push(options, UNSEEN)
        case Verb.DISCARD:
            add_distinct(options, target.hand)
        case Verb.ENCORE:
            for singer in each(target.performed):
                if target.stages[singer].class_:
                    push(options, singer)
        case Verb.WEAKEN:
            add_distinct(options, target.singers)
        case Verb.RETIRE:
            for singer in each(target.singers):
                if target.stages[singer].class_ <= effect.up_to:
                    push(options, singer)
        case _:
            for zone in range(ZONES):
                if _may_pick_zone(effect.verb, target.zones[zone]):
                    push(options, zone)


@rule
def take_option(table: Table, effect: Effect, option: int) -> None:
    target = target_of(table, effect)
    match effect.verb:
        case Verb.FETCH:
            _fetch(table, target, option, effect.card_type != CardType.NONE)
        case Verb.RECOVER:
            recover(table, target, option)
        case Verb.DUET:
            discard(table, target, option)
            change_popularity(table, target, effect.amount * table.pack.cards[option].class_)
        case Verb.DISCARD:
            discard(table, target, option)
        case Verb.ENCORE:
            free_to_perform(table, target, option)
        case Verb.WEAKEN:
            change_voice(table, target, option, -effect.amount)
        case Verb.RETIRE:
            _retire_singer(table, target, option)
        case Verb.EXPOSE:
            target.zones[option].face = Face.EXPOSED
            event = log_event(table, EventType.EXPOSE, target.seat)
            event.zone, event.card = option, target.zones[option].card
        case Verb.REMOVE | Verb.CLOSE:
            clear_zone(table, target, option)


@rule
def _list_cards(pack: PackTables, pile: Pile, card_type: CardType, singer: int, options: Pile) -> None:
    """The pile's distinct cards of that type and singer, sorted so that they tell nothing of its order."""
    for number in each(pile):
        card = pack.cards[number]
        has_type = card_type == CardType.NONE or card_type == card.type
        if has_type and (singer == NONE or singer == card.singer) and not contains(options, number):
            push(options, number)
    sort(options)


@rule
def _may_pick_zone(verb: Verb, zone: Zone) -> bool:
    if verb == Verb.CLOSE:
        return zone.turns_left > 0
    return zone.face == Face.DOWN if verb == Verb.EXPOSE else is_face_down(zone)


@rule
def _fetch(table: Table, you: Player, card: int, is_shown: bool) -> None:
    """A card that had to be of some kind is shown, as proof."""
    remove(you.deck, card)
    add_fetched(table, you, card, is_shown)


@rule
def _retire_singer(table: Table, owner: Player, singer: int) -> None:
    """Her event or ability is cancelled. It can only be the bottom pending move, since it answers nothing."""
    clear_stage(table, owner, singer)
    pending = table.position.pending
    bottom = pending.items[0]
    is_performance = bottom.kind == Kind.EVENT or bottom.kind == Kind.USE
    if pending.size and is_performance and bottom.seat == owner.seat and bottom.singer == singer:
        cancel(table, 0)
