"""Tries each card that a seat holds. It is given only that seat's view, so it can tell no secret."""

from collections.abc import Iterator
from typing import TypedDict

from taisen.producer.cards.pack import Pack
from taisen.producer.codec.moves import format_move
from taisen.producer.codec.pack import compile_pack
from taisen.producer.codec.positions import position_of
from taisen.producer.engine.legality import Reason, why_not_hire, why_not_promote
from taisen.producer.engine.moves import ANY_SINGER, Kind, make_move
from taisen.producer.engine.pack import NONE, UNSEEN, Answering, CardType, PackTables
from taisen.producer.engine.piles import push, remove
from taisen.producer.engine.queries import free_zone, is_face_down, lowest_copy, matches_filter
from taisen.producer.engine.table import Declared, Face, Phase, Player, Position, Zone
from taisen.producer.previews.needs import Need, closest_singer, need_of, voice_goals
from taisen.producer.previews.trial import PASS, Change, Result, try_move, try_next_turn
from taisen.producer.structs import copy_of, each, fill, new
from taisen.producer.view import View

Candidate = tuple[Kind, int, int]
"""A move's kind, subject and detail."""


class Preview(TypedDict):
    moves: dict[str, Result]
    """What each card and ability would do, whether or not it can be played yet."""
    needs: dict[str, Need]
    """By the card in the hand."""
    goals: dict[str, int]
    """By the singer on stage: the voice that her next class asks for."""
    pending: Result | None
    """What the card that waits for an answer would do."""
    next_turn: list[list[Change]]
    """By seat: what its cards would do by themselves if its turn began now."""


def preview(source: Pack, view: View) -> Preview:
    found: Preview = {"moves": {}, "needs": {}, "goals": {}, "pending": None, "next_turn": [[], []]}
    if view["outcome"]:
        return found
    pack, seat = compile_pack(source), view["seat"]
    tables, position = pack.tables, position_of(pack, view)
    found["next_turn"] = [try_next_turn(tables, position, each_seat) for each_seat in (0, 1)]
    if seat is None:
        return found
    if view["phase"] == "answer" and view["pending"][-1]["card"]:
        found["pending"] = try_move(tables, copy_of(position), PASS, seat)
    you = position.players[seat]
    for candidate in _candidates(tables, you):
        trial = copy_of(position)
        move = _make_playable(tables, trial, seat, candidate)
        found["moves"][format_move(pack, make_move(*candidate))] = try_move(tables, trial, move, seat)
    for card in each(you.hand):
        if need := need_of(pack, you, tables.cards[card]):
            found["needs"][pack.card_ids[card]] = need
    found["goals"] = voice_goals(pack, you)
    return found


def _candidates(pack: PackTables, you: Player) -> Iterator[Candidate]:
    singers = each(you.singers)
    for singer in singers:
        for ability in range(pack.cards[you.stages[singer].card].abilities.size):
            yield Kind.USE, singer, ability
    for number in dict.fromkeys([*each(you.hand), *(zone.card for zone in you.zones if is_face_down(zone))]):
        card = pack.cards[number]
        if card.type == CardType.HAPPENING:
            yield Kind.HAPPEN, number, 0
        elif card.type == CardType.EVENT:
            for singer in [singer for singer in singers if matches_filter(card.needs, you, singer)] or [
                ANY_SINGER
            ]:
                yield Kind.EVENT, number, singer
        elif why_not_hire(you, card) != Reason.NOT_HIGHER:
            yield Kind.HIRE, number, 0
            if why_not_promote(you, card) == Reason.NONE:
                yield Kind.PROMOTE, number, 0


def _make_playable(pack: PackTables, position: Position, seat: int, candidate: Candidate) -> int:
    """Gives the seat the least that a move lacks: the turn, funds, a zone, a performer, a move to answer."""
    kind, subject, detail = candidate
    you = position.players[seat]
    card = pack.cards[you.stages[subject].card if kind == Kind.USE else subject]
    if not (kind == Kind.HAPPEN and position.phase == Phase.ANSWER and position.to_move == seat):
        answers = card.when.answering not in (Answering.NONE, Answering.END)
        fill(position.pending, [Declared(Kind.USE, 1 - seat, UNSEEN, NONE, NONE, 0)] if answers else [])
    position.phase, position.to_move = Phase.MAIN, seat
    if kind != Kind.PROMOTE:
        you.funds = max(you.funds, card.abilities.items[detail].cost if kind == Kind.USE else card.price)
    is_unset = kind == Kind.HAPPEN and lowest_copy(you, subject) == NONE
    if (kind == Kind.EVENT or is_unset) and free_zone(you) == NONE:
        you.zones[-1] = new(Zone)
    if is_unset:
        remove(you.hand, subject)
        you.zones[free_zone(you)] = Zone(face=Face.DOWN, turns_left=0, performer=0, card=subject)
    if kind == Kind.EVENT and detail == ANY_SINGER:
        detail = closest_singer(you, card.needs)
        stage = you.stages[detail]
        if not stage.class_:
            stage.card = UNSEEN
            push(you.singers, detail)
        stage.class_, stage.voice = (
            max(1, stage.class_, card.needs.class_),
            max(stage.voice, card.needs.voice),
        )
    return make_move(kind, subject, detail)
