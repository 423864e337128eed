"""Plays a move on a copy of a position, under the engine's own rules, and reports what it changed."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import TypedDict

from taisen.producer.codec.calls import BUFFERS, RESUME, advance
from taisen.producer.engine.log import ENTRY_SIZE, SILENT, Entry, EventType, Source
from taisen.producer.engine.moves import Kind, PickKind, make_move, subject_of
from taisen.producer.engine.pack import NONE, UNSEEN, Among, PackTables, Verb
from taisen.producer.engine.picks import current_effect, target_of
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.structs import copy_of, each, records_in, words_of

PASS, _PICK_NONE = make_move(Kind.PASS, 0, 0), make_move(Kind.PICK, 0, PickKind.NONE)

_VERBS = words_of(Verb)
_SUMMED = {EventType.POPULARITY: "popularity", EventType.FUNDS: "funds", EventType.VOICE: "voice"}
_COUNTED = {
    EventType.DRAW: "cards",
    EventType.FETCH_SHOWN: "cards",
    EventType.RECOVER: "cards",
    EventType.ENCORE: "encore",
}
_NOTED = {EventType.CANCEL: "cancel", EventType.REVEAL: "reveal", EventType.COUNTDOWN: "extend"}


class Change(TypedDict):
    """`what` is `popularity`, `funds`, `voice`, `cards`, `win`, or a verb. `seat` is whom it happens to."""

    what: str
    seat: int
    amount: int


class Result(TypedDict):
    """What a move does, leaving out its price, if nobody answers it."""

    now: list[Change]
    each_turn: list[Change]
    """What the card would then do at the start of its owner's next turn."""
    turns: int | None
    """For an event that stays."""


def try_move(pack: PackTables, position: Position, move: int, viewer: int) -> Result:
    """Plays a move, legal or not, until it has taken effect. `PASS` tries the top pending move.

    Nobody answers, and only a duet's partner is picked: a pick is reported by its verb. The position is
    used up.
    """
    below = position.pending.size - (move == PASS)
    entries: list[Entry] = []
    picks: list[Change] = []
    while True:
        entries += _advance(pack, position, move)
        if position.phase == Phase.ANSWER and position.pending.size > below:
            move = PASS
        elif position.phase == Phase.SHUFFLE:
            move = RESUME
        elif position.phase == Phase.PICK and sum(e.type == EventType.RESOLVE for e in entries) == 1:
            picks += _describe_pick(pack, position, viewer)
            move = _trial_pick(pack, position)
        else:
            break
    start = next(index for index, entry in enumerate(entries) if entry.type == EventType.RESOLVE)
    resolved, effects = entries[start], _until(EventType.RESOLVE, entries[start + 1 :])
    card = pack.cards[resolved.card]
    lasts = resolved.detail != Kind.USE and card.each_turn.size
    return {
        "now": _add_up([*_changes_in(effects), *picks]),
        "each_turn": _each_turn_of(pack, position, resolved) if lasts else [],
        "turns": card.stays or None,
    }


def try_next_turn(pack: PackTables, position: Position, seat: int) -> list[Change]:
    """What all of a seat's cards would do if its turn began now."""
    entries = _open_turn(pack, copy_of(position), seat)
    return _add_up(_changes_in(entries[len(_until(EventType.EACH_TURN, entries)) :]))


def _each_turn_of(pack: PackTables, position: Position, played: Entry) -> list[Change]:
    entries = _open_turn(pack, position, played.seat)
    for index, entry in enumerate(entries):
        if entry.type == EventType.EACH_TURN and (entry.card, entry.zone) == (played.card, played.zone):
            changes = _changes_in(_until(EventType.EACH_TURN, entries[index + 1 :]))
            return _add_up(change for change in changes if change["what"] != "win")
    return []


def _open_turn(pack: PackTables, position: Position, seat: int) -> list[Entry]:
    position.turn, position.phase, position.pending.size = seat, Phase.OPENING_TURN, 0
    # A staying event counts down with the same entry that `extend` logs.
    return [entry for entry in _advance(pack, position, RESUME) if entry.type != EventType.COUNTDOWN]


def _advance(pack: PackTables, position: Position, move: int) -> list[Entry]:
    log = BUFFERS.log
    log.size = 0
    advance(position, pack, log, BUFFERS.moves, move)
    return records_in(Entry, bytes(BUFFERS.log_bytes[: log.size * ENTRY_SIZE]))


def _until(type_: EventType, entries: list[Entry]) -> list[Entry]:
    return list(takewhile(lambda entry: entry.type != type_, entries))


def _describe_pick(pack: PackTables, position: Position, viewer: int) -> list[Change]:
    """The pick that the position waits for, unless the viewer knows that there is nothing to take."""
    table = Table(position, pack, SILENT)
    effect = current_effect(table)
    target = target_of(table, effect)
    is_hidden = effect.among == Among.DECK and target.seat != viewer
    if each(BUFFERS.moves) == [_PICK_NONE] and not is_hidden:
        return []
    return [{"what": _VERBS[effect.verb], "seat": target.seat, "amount": effect.amount or 1}]


def _trial_pick(pack: PackTables, position: Position) -> int:
    """A duet takes its highest partner, unless that may be a card that cannot be seen."""
    picks = each(BUFFERS.moves)
    if current_effect(Table(position, pack, SILENT)).verb != Verb.DUET:
        return _PICK_NONE
    return max(picks, key=lambda pick: (subject_of(pick) == UNSEEN, pack.cards[subject_of(pick)].class_))


def _changes_in(entries: list[Entry]) -> list[Change]:
    changes: list[Change] = []
    for entry in entries:
        type_, seat = entry.type, entry.seat
        if type_ in _SUMMED:
            changes.append({"what": _SUMMED[type_], "seat": seat, "amount": entry.amount})
        elif type_ in _COUNTED:
            changes.append({"what": _COUNTED[type_], "seat": seat, "amount": 1})
        elif type_ in _NOTED:
            changes.append({"what": _NOTED[type_], "seat": seat, "amount": 0})
        elif type_ == EventType.RETIRE and entry.detail == Source.DECK:
            changes.append({"what": "shelve", "seat": seat, "amount": 1})
        elif type_ == EventType.END and seat != NONE:
            changes.append({"what": "win", "seat": seat, "amount": 0})
    return changes


def _add_up(changes: Iterable[Change]) -> list[Change]:
    """One change for each thing and seat. Amounts that cancel out are left out."""
    totals: Counter[tuple[str, int]] = Counter()
    for change in changes:
        totals[change["what"], change["seat"]] += change["amount"]
    return [
        {"what": what, "seat": seat, "amount": amount}
        for (what, seat), amount in totals.items()
        if amount or what not in _SUMMED.values()
    ]
