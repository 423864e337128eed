"""Turns a position into the network's inputs. Nothing here reads a card that the seat cannot see."""

from typing import Annotated

from taisen.producer.bots.network import NUMBERS, ROLES, Inputs, Role
from taisen.producer.cards.constants import HAND_LIMIT, STAR_CLASS, ZONES
from taisen.producer.cards.schema import MAX_SINGERS
from taisen.producer.engine.legality import Reason, why_not_hold_event, why_not_promote
from taisen.producer.engine.pack import UNSEEN, CardType, PackTables
from taisen.producer.engine.piles import contains
from taisen.producer.engine.queries import active_seat, count_face_down, is_face_down, matches_filter
from taisen.producer.engine.table import Phase, Player, Table
from taisen.producer.structs import Int16, each, new, record, rule


@record
class _Classes:
    """For each singer, a set of classes as a bit mask."""

    of_singer: Annotated[list[Int16], MAX_SINGERS]


@rule
def encode(table: Table, seat: int, inputs: Inputs) -> None:
    """Replaces `inputs` with those of the position as that seat sees it."""
    position, pack = table.position, table.pack
    you, rival = position.players[seat], position.players[1 - seat]
    may_act = active_seat(position) == seat and position.phase != Phase.DISCARD
    inputs.size = 0
    _add_course(table, you, rival, may_act, inputs)
    _add_standing(you, inputs)
    _add_standing(rival, inputs)
    _add_voices(pack, you, inputs)
    _add_voices(pack, rival, inputs)
    _add_pack(pack, you, rival, inputs)
    _add_own_table(pack, you, may_act, inputs)
    _add_rival_table(pack, rival, inputs)
    _add_hand(pack, you, may_act, inputs)


@rule
def _add_number(inputs: Inputs, number: float) -> None:
    """Plain numbers come first and always in the same order, so each one's place is its row."""
    item = inputs.items[inputs.size]
    item.row, item.factor = inputs.size, number
    inputs.size += 1


@rule
def _add_card(inputs: Inputs, pack: PackTables, card: int, role: Role, factor: float) -> None:
    item = inputs.items[inputs.size]
    item.row, item.factor = NUMBERS + min(card, pack.card_count) * ROLES + role, factor
    inputs.size += 1


@rule
def _ramp(value: int, low: int, high: int) -> float:
    """Rises from 0 at `low` to 1 at `high`, and is level outside."""
    return (min(max(value, low), high) - low) * (1 / (high - low))


@rule
def _add_course(table: Table, you: Player, rival: Player, may_act: bool, inputs: Inputs) -> None:
    """Adds how far the game has come, and who is ahead."""
    position, lead = table.position, you.popularity - rival.popularity
    is_rivals_turn = active_seat(position) == rival.seat
    _add_number(inputs, 1)  # the bias
    _add_number(inputs, may_act)
    _add_number(inputs, position.phase == Phase.DISCARD)
    _add_number(inputs, you.seat)
    _add_number(inputs, _ramp(position.turn, 1, 8))
    _add_number(inputs, _ramp(position.turn, 8, 40))
    _add_number(inputs, _ramp(lead, -1, 1) - 0.5)
    _add_number(inputs, _ramp(lead, -8, 8) - 0.5)
    _add_number(inputs, 4 * _ramp(lead, -60, 60) - 2)
    _add_number(inputs, you.funds < rival.funds)
    _add_number(inputs, may_act * (you.singers.size - you.performed.size) / 3)
    _add_number(inputs, is_rivals_turn * (rival.singers.size - rival.performed.size) / 3)
    _add_number(inputs, is_rivals_turn * (rival.performed.size > 0))


@rule
def _add_standing(player: Player, inputs: Inputs) -> None:
    _add_number(inputs, 2 * _ramp(player.popularity, 0, 100) - 1)
    _add_number(inputs, _ramp(player.popularity, 60, 100))
    _add_number(inputs, _ramp(player.popularity, 85, 100))
    _add_number(inputs, _ramp(player.funds, 0, 2_500) - 1)
    _add_number(inputs, _ramp(player.funds, 0, 7_000) - 1)
    _add_number(inputs, 2 * _ramp(player.funds, 0, 20_000) - 1)
    _add_number(inputs, _ramp(player.funds, 20_000, 60_000))
    _add_number(inputs, 2 * _ramp(player.hand.size, 0, HAND_LIMIT) - 1)
    _add_number(inputs, _ramp(player.hand.size, HAND_LIMIT, 2 * HAND_LIMIT))
    _add_number(inputs, _ramp(player.deck.size, 0, 10) - 1)
    _add_number(inputs, _ramp(count_face_down(player), 0, 3))
    _add_number(inputs, player.singers.size / 3 - 1)
    _add_number(inputs, player.singers.size == 0)
    _add_number(inputs, player.singers.size == 1)


@rule
def _add_voices(pack: PackTables, player: Player, inputs: Inputs) -> None:
    top_class = top_voice = trained = 0
    for singer in each(player.singers):
        stage = player.stages[singer]
        top_class, top_voice = max(top_class, stage.class_), max(top_voice, stage.voice)
        trained += min(stage.voice - pack.cards[stage.card].voice, 30)
    _add_number(inputs, top_class / 5)
    _add_number(inputs, 3 * _ramp(top_voice, 0, 180))
    _add_number(inputs, 4 * _ramp(trained, -80, 80) - 2)


@rule
def _add_pack(pack: PackTables, you: Player, rival: Player, inputs: Inputs) -> None:
    _add_card(inputs, pack, UNSEEN, Role.PACK, 1)
    _add_card(inputs, pack, UNSEEN, Role.HAND_SIZE, _ramp(you.hand.size, 0, HAND_LIMIT) - 0.5)
    _add_card(inputs, pack, UNSEEN, Role.RIVAL_HAND_SIZE, _ramp(rival.hand.size, 0, HAND_LIMIT) - 0.5)
    _add_card(inputs, pack, UNSEEN, Role.FUNDS, _ramp(you.funds, 0, 20_000) - 0.5)
    _add_card(inputs, pack, UNSEEN, Role.RIVAL_FUNDS, _ramp(rival.funds, 0, 20_000) - 0.5)
    _add_card(inputs, pack, UNSEEN, Role.LEAD, _ramp(you.popularity - rival.popularity, -30, 30) - 0.5)


@rule
def _add_own_table(pack: PackTables, you: Player, may_act: bool, inputs: Inputs) -> None:
    for singer in each(you.singers):
        _add_card(inputs, pack, you.stages[singer].card, Role.ON_STAGE, 1)
        if may_act and not contains(you.performed, singer):
            _add_card(inputs, pack, you.stages[singer].card, Role.READY, 1)
    for number in range(ZONES):
        if is_face_down(you.zones[number]):
            _add_card(inputs, pack, you.zones[number].card, Role.SET, 1)
    _add_staying(pack, you, Role.STAYING, inputs)


@rule
def _add_rival_table(pack: PackTables, rival: Player, inputs: Inputs) -> None:
    for singer in each(rival.singers):
        _add_card(inputs, pack, rival.stages[singer].card, Role.RIVAL_ON_STAGE, 1)
    _add_staying(pack, rival, Role.RIVAL_STAYING, inputs)


@rule
def _add_staying(pack: PackTables, player: Player, role: Role, inputs: Inputs) -> None:
    for number in range(ZONES):
        zone = player.zones[number]
        if zone.turns_left:
            _add_card(inputs, pack, zone.card, role, 2 * _ramp(zone.turns_left, 0, 8))


@rule
def _add_hand(pack: PackTables, you: Player, may_act: bool, inputs: Inputs) -> None:
    held, counted = new(_Classes), new(_Classes)
    for number in each(you.hand):
        card = pack.cards[number]
        if card.type == CardType.SINGER:
            held.of_singer[card.singer] |= 1 << card.class_
    for number in each(you.hand):
        card = pack.cards[number]
        if card.type == CardType.EVENT:
            _add_event(pack, you, number, may_act, inputs)
        elif card.type != CardType.SINGER:
            _add_card(inputs, pack, number, Role.HELD, 1)
        elif counted.of_singer[card.singer] & 1 << card.class_:
            _add_card(inputs, pack, number, Role.USELESS, 1)
        else:
            counted.of_singer[card.singer] |= 1 << card.class_
            _add_singer(pack, you, number, held.of_singer[card.singer], inputs)


@rule
def _add_event(pack: PackTables, you: Player, number: int, may_act: bool, inputs: Inputs) -> None:
    card, has_performer, is_playable = pack.cards[number], False, False
    for singer in each(you.singers):
        if matches_filter(card.needs, you, singer):
            has_performer = True
            is_playable = is_playable or (may_act and why_not_hold_event(you, card, singer) == Reason.NONE)
    _add_card(inputs, pack, number, Role.PERFORMABLE if has_performer else Role.UNPERFORMABLE, 1)
    if is_playable:
        _add_card(inputs, pack, number, Role.PLAYABLE_NOW, 1)


@rule
def _add_singer(pack: PackTables, you: Player, number: int, held_classes: int, inputs: Inputs) -> None:
    card = pack.cards[number]
    stage = you.stages[card.singer]
    if stage.class_ >= card.class_:
        _add_card(inputs, pack, number, Role.USELESS, 1)
    elif why_not_promote(you, card) == Reason.NONE:
        _add_card(inputs, pack, number, Role.PROMOTABLE, 1)
    elif not stage.class_:
        has_class_below = held_classes & 1 << card.class_ - 1
        _add_card(inputs, pack, number, Role.FOLLOWS_RECRUIT if has_class_below else Role.RECRUIT, 1)
    else:
        between = (1 << card.class_) - (2 << stage.class_)
        gaps = _count_bits(between & ~held_classes)
        role = Role.OUT_OF_REACH if gaps else Role.IN_SEQUENCE
        _add_card(inputs, pack, number, role, 1 / max(gaps, 1))
        if not between or card.class_ >= STAR_CLASS:
            missing_voice = max(card.needs.voice - stage.voice, 0)
            _add_card(inputs, pack, number, Role.IN_TRAINING, 1 - _ramp(missing_voice, 0, 40))


@rule
def _count_bits(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
