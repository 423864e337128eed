"""The course of a game: dealing, declaring, answering, taking effect, turns, and the end.

A move sets the next step as the position's phase. The game then takes one step after another, until it has to
wait for a player or for a shuffle.
"""

from taisen.producer.cards.constants import FIRST_FUNDS, FIRST_HAND, GOAL, HAND_LIMIT, ZONES
from taisen.producer.engine.changes import (
    change_funds,
    change_popularity,
    clear_stage,
    clear_zone,
    discard,
    draw,
    log_event,
    log_move,
    set_turns_left,
    take_from_hand,
)
from taisen.producer.engine.effects import applies, run_effect
from taisen.producer.engine.log import EventType
from taisen.producer.engine.moves import Kind, PickKind, detail_of, kind_of, subject_of
from taisen.producer.engine.pack import NONE, Among, CardType, Effect, PackTables, Verb
from taisen.producer.engine.picks import chooser_of, current_effect, list_options, take_option
from taisen.producer.engine.piles import Pile, add_distinct, push, remove
from taisen.producer.engine.queries import (
    active_seat,
    count_face_down,
    effects_of,
    free_zone,
    lowest_copy,
    player_to_move,
)
from taisen.producer.engine.table import Declared, Ending, Face, Phase, Player, Position, Table
from taisen.producer.structs import assign, each, new, rule


@rule
def deal(table: Table, were_shuffled: bool) -> None:
    """Starts a game from a position that is blank but for its two decks."""
    for seat in range(2):
        you = table.position.players[seat]
        you.seat, you.funds = seat, FIRST_FUNDS
        if were_shuffled:
            log_event(table, EventType.SHUFFLE, seat)
        draw(table, you, FIRST_HAND)
    table.position.phase = Phase.OPENING_TURN
    resume(table)


@rule
def play(table: Table, move: int) -> None:
    """Makes a move that is known to be legal."""
    you = player_to_move(table)
    match kind_of(move):
        case Kind.PASS:
            log_event(table, EventType.PASS, you.seat)
            table.position.phase = Phase.TAKING_EFFECT
        case Kind.SET:
            _set(table, you, subject_of(move))
        case Kind.PICK:
            _pick(table, subject_of(move), detail_of(move))
        case Kind.DISCARD:
            discard(table, you, subject_of(move))
            table.position.phase = Phase.CLOSING_TURN
        case _:
            _declare(table, you, move)
    if table.position.phase != Phase.SHUFFLE:
        resume(table)


@rule
def resume(table: Table) -> None:
    """Takes the steps that need no decision. In the phase `SHUFFLE`, the caller has shuffled the deck."""
    position = table.position
    while True:
        match position.phase:
            case Phase.SHUFFLE:
                log_event(table, EventType.SHUFFLE, position.to_move)
                position.phase = Phase.RUNNING_EFFECTS
            case Phase.OFFERING_ANSWER:
                _offer_answer(position)
            case Phase.TAKING_EFFECT:
                _take_effect(table)
            case Phase.RUNNING_EFFECTS:
                _run_next_effect(table)
            case Phase.CLOSING_TURN:
                _close_turn(position)
            case Phase.OPENING_TURN:
                _open_turn(table)
            case _:
                return


@rule
def _set(table: Table, you: Player, card: int) -> None:
    remove(you.hand, card)
    # Any shown happening may be the one that was set. To forget only the true one would give it away.
    suspects = new(Pile)
    add_distinct(suspects, you.shown)
    for suspect in each(suspects):
        if table.pack.cards[suspect].type == CardType.HAPPENING:
            remove(you.shown, suspect)
    zone = free_zone(you)
    you.zones[zone].card, you.zones[zone].face = card, Face.DOWN
    event = log_event(table, EventType.SET, you.seat)
    event.zone, event.card = zone, card


@rule
def _declare(table: Table, you: Player, move: int) -> None:
    """The move's card is shown, its performer has performed, its price is paid, and it goes on top."""
    pending = table.position.pending
    declared = pending.items[pending.size]
    pending.size += 1
    describe_move(table, move, declared)
    kind = declared.kind
    if kind == Kind.HIRE or kind == Kind.PROMOTE or kind == Kind.EVENT:
        take_from_hand(you, declared.card)
    if kind == Kind.EVENT or kind == Kind.USE:
        push(you.performed, declared.singer)
    if declared.zone != NONE:
        you.zones[declared.zone].card, you.zones[declared.zone].face = declared.card, Face.UP
    log_move(table, EventType.DECLARE, declared)
    change_funds(table, you, -price_of(table.pack, declared))
    table.position.phase = Phase.OFFERING_ANSWER


@rule
def describe_move(table: Table, move: int, declared: Declared) -> None:
    """Writes into `declared` what the seat to move would declare with this move."""
    you, subject, detail = player_to_move(table), subject_of(move), detail_of(move)
    declared.kind, declared.seat, declared.ability = kind_of(move), you.seat, 0
    declared.card = declared.singer = declared.zone = NONE
    match declared.kind:
        case Kind.HIRE | Kind.PROMOTE:
            declared.card, declared.singer = subject, table.pack.cards[subject].singer
        case Kind.EVENT:
            declared.card, declared.singer, declared.zone = subject, detail, free_zone(you)
        case Kind.HAPPEN:
            declared.card, declared.zone = subject, detail - 1 if detail else lowest_copy(you, subject)
        case Kind.USE:
            declared.card, declared.singer, declared.ability = you.stages[subject].card, subject, detail


@rule
def price_of(pack: PackTables, move: Declared) -> int:
    if move.kind == Kind.PROMOTE or move.kind == Kind.END:
        return 0
    card = pack.cards[move.card]
    return card.abilities.items[move.ability].cost if move.kind == Kind.USE else card.price


@rule
def _offer_answer(position: Position) -> None:
    """A rival with any face-down card is asked, usable or not, so that being asked betrays nothing."""
    pending = position.pending
    if not pending.size:
        position.phase, position.to_move = Phase.MAIN, active_seat(position)
        return
    rival = position.players[1 - pending.items[pending.size - 1].seat]
    if count_face_down(rival):
        position.phase, position.to_move = Phase.ANSWER, rival.seat
    else:
        position.phase = Phase.TAKING_EFFECT


@rule
def _take_effect(table: Table) -> None:
    position, move = table.position, table.position.running
    position.pending.size -= 1
    assign(move, position.pending.items[position.pending.size])
    log_move(table, EventType.RESOLVE, move)
    if move.kind == Kind.HIRE or move.kind == Kind.PROMOTE:
        _arrive(table, position.players[move.seat], move.card)
    position.step = 0
    position.phase = Phase.CLOSING_TURN if move.kind == Kind.END else Phase.RUNNING_EFFECTS


@rule
def _arrive(table: Table, you: Player, number: int) -> None:
    card = table.pack.cards[number]
    stage = you.stages[card.singer]
    if stage.class_:
        clear_stage(table, you, card.singer)
    stage.card, stage.class_, stage.voice = number, card.class_, card.voice
    push(you.singers, card.singer)
    event = log_event(table, EventType.ARRIVE, you.seat)
    event.card, event.singer, event.total = number, card.singer, card.voice
    change_popularity(table, you, card.class_)


@rule
def _run_next_effect(table: Table) -> None:
    position, move = table.position, table.position.running
    you = position.players[move.seat]
    if _end_if_decided(table):
        return
    if position.step == effects_of(table.pack, move).size:
        if move.zone != NONE:
            _stay_or_retire(table, you, move)
        position.phase = Phase.OFFERING_ANSWER
        return
    effect = current_effect(table)
    if applies(table, you, effect):
        if effect.among == Among.NONE:
            run_effect(table, you, move.singer, effect)
        elif _asks(table, effect):
            position.phase, position.to_move = Phase.PICK, chooser_of(table, effect)
            return
    position.step += 1


@rule
def _asks(table: Table, effect: Effect) -> bool:
    if effect.always_asks:
        return True
    options = new(Pile)
    list_options(table, effect, options)
    return options.size > 0


@rule
def _pick(table: Table, option: int, choice: int) -> None:
    position, effect = table.position, current_effect(table)
    event = log_event(table, EventType.PICK, position.to_move)
    event.detail, event.amount = choice, option
    if choice != PickKind.NONE:
        take_option(table, effect, option)
    position.step += 1
    if choice == PickKind.NONE and effect.verb == Verb.DUET:
        position.step = effects_of(table.pack, position.running).size
    position.phase = Phase.SHUFFLE if effect.among == Among.DECK else Phase.RUNNING_EFFECTS


@rule
def _stay_or_retire(table: Table, you: Player, move: Declared) -> None:
    turns = table.pack.cards[move.card].stays
    if turns:
        you.zones[move.zone].turns_left, you.zones[move.zone].performer = turns, move.singer
        event = log_event(table, EventType.STAY, you.seat)
        event.zone, event.card, event.total = move.zone, move.card, turns
    else:
        clear_zone(table, you, move.zone)


@rule
def _close_turn(position: Position) -> None:
    you = position.players[active_seat(position)]
    if you.hand.size > HAND_LIMIT:
        position.phase, position.to_move = Phase.DISCARD, you.seat
    else:
        you.performed.size = 0
        position.phase = Phase.OPENING_TURN


@rule
def _open_turn(table: Table) -> None:
    position = table.position
    position.turn += 1
    you = position.players[active_seat(position)]
    log_event(table, EventType.TURN, you.seat).total = position.turn
    if not you.deck.size:
        _end(table, Ending.DECK, _more_popular(position))
        return
    draw(table, you, 1)
    position.phase, position.to_move = Phase.MAIN, you.seat
    _run_lasting_cards(table, you)


@rule
def _run_lasting_cards(table: Table, you: Player) -> None:
    """The stages in the pack's order, then the staying events from the lowest zone."""
    for singer in range(table.pack.singer_count):
        stage = you.stages[singer]
        if stage.class_ and _run_each_turn(table, you, stage.card, singer, NONE):
            return
    for number in range(ZONES):
        zone = you.zones[number]
        if zone.turns_left:
            if _run_each_turn(table, you, zone.card, zone.performer, number):
                return
            _count_down(table, you, number)


@rule
def _run_each_turn(table: Table, you: Player, card: int, performer: int, zone: int) -> bool:
    """Runs a card's `each_turn` effects, and says whether they ended the game."""
    effects = table.pack.cards[card].each_turn
    if effects.size:
        event = log_event(table, EventType.EACH_TURN, you.seat)
        event.card, event.singer, event.zone = card, performer, zone
    for effect in each(effects):
        if applies(table, you, effect):
            run_effect(table, you, performer, effect)
            if _end_if_decided(table):
                return True
    return False


@rule
def _count_down(table: Table, you: Player, number: int) -> None:
    turns = you.zones[number].turns_left - 1
    if turns:
        set_turns_left(table, you, number, turns)
    else:
        clear_zone(table, you, number)


@rule
def _end_if_decided(table: Table) -> bool:
    """Ends the game if popularity or funds have decided it, and says whether they have."""
    first, second = table.position.players[0], table.position.players[1]
    if first.popularity >= GOAL or second.popularity >= GOAL:
        _end(table, Ending.POPULARITY, _more_popular(table.position))
    elif first.funds < 0 and second.funds < 0:
        _end(table, Ending.BANKRUPTCY, NONE)
    elif first.funds < 0 or second.funds < 0:
        _end(table, Ending.BANKRUPTCY, 1 if first.funds < 0 else 0)
    return table.position.phase == Phase.OVER


@rule
def _more_popular(position: Position) -> int:
    lead = position.players[0].popularity - position.players[1].popularity
    if lead == 0:
        return NONE
    return 0 if lead > 0 else 1


@rule
def _end(table: Table, ending: Ending, winner: int) -> None:
    position = table.position
    position.phase, position.ending, position.winner = Phase.OVER, ending, winner
    log_event(table, EventType.END, winner).detail = ending
