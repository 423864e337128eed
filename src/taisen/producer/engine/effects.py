"""Applies the effects that need no choice from a player. Those that do ask are in `picks`.

No turn can go on for ever, because nothing returns to a deck, only singer cards come back from the retired
pile, a player's own stages only ever rise in class, and no ability lets a singer perform again.
A new verb must keep that true.
"""

from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.schema import MAX_STAY
from taisen.producer.engine.changes import (
    add_fetched,
    cancel,
    change_funds,
    change_popularity,
    change_voice,
    draw,
    free_to_perform,
    log_event,
    recover,
    retire,
    set_turns_left,
)
from taisen.producer.engine.log import EventType, Source
from taisen.producer.engine.moves import Kind
from taisen.producer.engine.pack import Effect, Only, Per, Verb, Who
from taisen.producer.engine.piles import contains, pop, remove_at, sort
from taisen.producer.engine.queries import (
    count_face_down,
    count_retired_singers,
    count_staying,
    is_next_class,
    rival_of,
)
from taisen.producer.engine.table import Player, Table
from taisen.producer.structs import assign, each, rule

VOICE_STEP = 10
"""`per = "voice"` counts each full step."""


@rule
def applies(table: Table, you: Player, effect: Effect) -> bool:
    """Whether its owner can pay the effect's cost, and its `only` holds."""
    if effect.cost > you.funds:
        return False
    rival = rival_of(table, you)
    match effect.only:
        case Only.BEHIND:
            return you.popularity < rival.popularity
        case Only.AHEAD:
            return you.popularity > rival.popularity
        case Only.POORER:
            return you.funds < rival.funds
        case Only.SOLO:
            return you.singers.size == 1
        case Only.SECOND:
            return you.seat == 1
    return True


@rule
def multiplier(table: Table, you: Player, performer: int, per: Per) -> int:
    match per:
        case Per.CLASS:
            return you.stages[performer].class_
        case Per.VOICE:
            return you.stages[performer].voice // VOICE_STEP
        case Per.SINGER:
            return you.singers.size
        case Per.RIVAL_SINGER:
            return rival_of(table, you).singers.size
        case Per.FACE_DOWN:
            return count_face_down(you)
        case Per.STAYING:
            return count_staying(you)
        case Per.RETIRED_SINGER:
            return count_retired_singers(table.pack, you)
    return 1


@rule
def run_effect(table: Table, you: Player, performer: int, effect: Effect) -> None:
    """Runs an effect of yours on each player that it names, on you first."""
    change_funds(table, you, -effect.cost)
    amount = effect.amount * multiplier(table, you, performer, effect.per)
    if effect.who != Who.RIVAL:
        _act_on(table, you, performer, effect, amount)
    if effect.who != Who.YOU:
        _act_on(table, rival_of(table, you), performer, effect, amount)


@rule
def _act_on(table: Table, player: Player, performer: int, effect: Effect, amount: int) -> None:
    match effect.verb:
        case Verb.POPULARITY:
            change_popularity(table, player, amount)
        case Verb.EARN:
            change_funds(table, player, amount)
        case Verb.PAY:
            change_funds(table, player, -amount)
            if effect.to_other:
                change_funds(table, rival_of(table, player), amount)
        case Verb.DRAW:
            draw(table, player, amount)
        case Verb.REVEAL:
            _reveal_hand(table, player)
        case Verb.SHELVE:
            for _ in range(min(amount, player.deck.size)):
                retire(table, player, pop(player.deck), Source.DECK)
        case Verb.VOICE:
            change_voice(table, player, performer, amount)
        case Verb.CHORUS:
            for singer in each(player.singers):
                change_voice(table, player, singer, amount)
        case Verb.CANCEL:
            _cancel_top_move(table, player)
        case Verb.STEAL:
            taken = min(amount, player.popularity)
            change_popularity(table, player, -taken)
            change_popularity(table, rival_of(table, player), taken)
        case Verb.ASPIRE:
            _aspire(table, player, performer)
        case Verb.QUICK if contains(player.performed, performer):
            free_to_perform(table, player, performer)
        case Verb.EXTEND:
            _extend(table, player, amount)


@rule
def _aspire(table: Table, you: Player, singer: int) -> None:
    """Takes her next class from the deck, or the retired pile, or else draws. It needs her on stage."""
    class_ = you.stages[singer].class_
    if not class_:
        return
    for index in range(you.deck.size - 1, -1, -1):
        number = you.deck.items[index]
        if is_next_class(table.pack.cards[number], singer, class_):
            remove_at(you.deck, index)
            add_fetched(table, you, number, True)
            return
    for number in each(you.retired):
        if is_next_class(table.pack.cards[number], singer, class_):
            recover(table, you, number)
            return
    draw(table, you, 1)


@rule
def _extend(table: Table, you: Player, turns: int) -> None:
    for number in range(ZONES):
        turns_left = you.zones[number].turns_left
        if turns_left:
            set_turns_left(table, you, number, min(turns_left + turns, MAX_STAY))


@rule
def _reveal_hand(table: Table, player: Player) -> None:
    assign(player.shown, player.hand)
    sort(player.shown)  # the order of a hand would tell when each card was drawn
    for card in each(player.shown):
        log_event(table, EventType.REVEAL, player.seat).card = card


@rule
def _cancel_top_move(table: Table, player: Player) -> None:
    """Cancels the top pending move, if it is that player's and is not `end`."""
    pending = table.position.pending
    if pending.size:
        top = pending.items[pending.size - 1]
        if top.seat == player.seat and top.kind != Kind.END:
            cancel(table, pending.size - 1)
