"""The small changes that moves and effects are made of.

Each one logs its own event, so nothing can happen without a page being able to show it.
"""

from taisen.producer.engine.log import Entry, EventType, Source
from taisen.producer.engine.moves import Kind
from taisen.producer.engine.pack import NONE
from taisen.producer.engine.piles import pop, push, remove
from taisen.producer.engine.table import Declared, Face, Player, Table
from taisen.producer.structs import assign, rule


@rule
def log_event(table: Table, type_: EventType, seat: int) -> Entry:
    """Adds an event to the log, and returns it for its other fields to be set."""
    event = table.log.items[table.log.size]
    table.log.size += table.log.recording
    event.type, event.seat = type_, seat
    return event


@rule
def log_move(table: Table, type_: EventType, move: Declared) -> None:
    event = log_event(table, type_, move.seat)
    event.detail, event.card, event.ability = move.kind, move.card, move.ability
    event.singer, event.zone = move.singer, move.zone


@rule
def change_funds(table: Table, you: Player, amount: int) -> None:
    if amount:
        you.funds += amount
        event = log_event(table, EventType.FUNDS, you.seat)
        event.amount, event.total = amount, you.funds


@rule
def change_popularity(table: Table, you: Player, amount: int) -> None:
    change = max(amount, -you.popularity)
    if change:
        you.popularity += change
        event = log_event(table, EventType.POPULARITY, you.seat)
        event.amount, event.total = change, you.popularity


@rule
def change_voice(table: Table, you: Player, singer: int, amount: int) -> None:
    stage = you.stages[singer]
    change = max(amount, -stage.voice)
    if change and stage.class_:
        stage.voice += change
        event = log_event(table, EventType.VOICE, you.seat)
        event.singer, event.amount, event.total = singer, change, stage.voice


@rule
def draw(table: Table, you: Player, count: int) -> None:
    for _ in range(min(count, you.deck.size)):
        card = pop(you.deck)
        push(you.hand, card)
        log_event(table, EventType.DRAW, you.seat).card = card


@rule
def add_fetched(table: Table, you: Player, card: int, is_shown: bool) -> None:
    """Puts a card that has been taken out of the deck into the hand."""
    push(you.hand, card)
    if is_shown:
        push(you.shown, card)
    log_event(table, EventType.FETCH_SHOWN if is_shown else EventType.FETCH, you.seat).card = card


@rule
def recover(table: Table, you: Player, card: int) -> None:
    remove(you.retired, card)
    push(you.hand, card)
    push(you.shown, card)
    log_event(table, EventType.RECOVER, you.seat).card = card


@rule
def free_to_perform(table: Table, you: Player, singer: int) -> None:
    remove(you.performed, singer)
    log_event(table, EventType.ENCORE, you.seat).singer = singer


@rule
def set_turns_left(table: Table, you: Player, number: int, turns: int) -> None:
    """Gives the staying event in that zone a new count, which is above 0."""
    you.zones[number].turns_left = turns
    event = log_event(table, EventType.COUNTDOWN, you.seat)
    event.zone, event.card, event.total = number, you.zones[number].card, turns


@rule
def take_from_hand(you: Player, card: int) -> None:
    """Takes a card out of the hand, in everybody's sight."""
    remove(you.hand, card)
    remove(you.shown, card)


@rule
def discard(table: Table, you: Player, card: int) -> None:
    take_from_hand(you, card)
    push(you.retired, card)
    log_event(table, EventType.DISCARD, you.seat).card = card


@rule
def retire(table: Table, you: Player, card: int, source: Source) -> Entry:
    push(you.retired, card)
    event = log_event(table, EventType.RETIRE, you.seat)
    event.card, event.detail = card, source
    return event


@rule
def clear_stage(table: Table, you: Player, singer: int) -> None:
    stage = you.stages[singer]
    retire(table, you, stage.card, Source.STAGE).singer = singer
    stage.class_ = stage.card = stage.voice = 0
    remove(you.singers, singer)


@rule
def clear_zone(table: Table, you: Player, number: int) -> None:
    zone = you.zones[number]
    retire(table, you, zone.card, Source.ZONE).zone = number
    zone.face = Face.EMPTY
    zone.card = zone.turns_left = zone.performer = 0


@rule
def cancel(table: Table, index: int) -> None:
    """Takes a move out of the pending ones, with no refund. The card that it showed retires."""
    pending = table.position.pending
    move = pending.items[index]
    owner = table.position.players[move.seat]
    log_move(table, EventType.CANCEL, move)
    if move.zone != NONE:
        clear_zone(table, owner, move.zone)
    elif move.kind != Kind.USE:
        retire(table, owner, move.card, Source.PENDING)
    pending.size -= 1
    for later in range(index, pending.size):
        assign(pending.items[later], pending.items[later + 1])
