"""Builds a seat's events from the engine's log, field by field. Only `_with_secret` ever adds a secret."""

from collections.abc import Iterator
from typing import TypeVar

from taisen.producer.codec.moves import spell_option
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.codec.views import CHOICES, ENDINGS, move_view
from taisen.producer.engine.log import Entry, EventType, Source
from taisen.producer.engine.moves import PickKind
from taisen.producer.engine.pack import NONE
from taisen.producer.events import DrawEvent, Event, FetchEvent, PickEvent, RetireEvent, SetEvent
from taisen.producer.structs import records_in, words_of

_TYPES, _SOURCES = words_of(EventType), words_of(Source)

Secretive = TypeVar("Secretive", DrawEvent, SetEvent, FetchEvent, PickEvent)


def events_of(pack: CompiledPack, log: bytearray, viewer: int | None) -> Iterator[Event]:
    return (_event(pack, entry, viewer) for entry in records_in(Entry, log))


def _event(pack: CompiledPack, entry: Entry, viewer: int | None) -> Event:
    cards, singers, type_, seat = pack.card_ids, pack.singer_ids, _TYPES[entry.type], entry.seat
    match type_:
        case "declare" | "resolve" | "cancel":
            return {"type": type_, **move_view(pack, entry.detail, entry)}
        case "funds" | "popularity":
            return {"type": type_, "seat": seat, "amount": entry.amount, "total": entry.total}
        case "shuffle" | "pass":
            return {"type": type_, "seat": seat}
        case "draw":
            return _with_secret(DrawEvent(type="draw", seat=seat), cards[entry.card], viewer)
        case "turn":
            return {"type": "turn", "seat": seat, "turn": entry.total}
        case "retire":
            return _retire(pack, entry)
        case "arrive":
            card, singer = cards[entry.card], singers[entry.singer]
            return {"type": "arrive", "seat": seat, "card": card, "singer": singer, "voice": entry.total}
        case "voice":
            singer = singers[entry.singer]
            return {
                "type": "voice",
                "seat": seat,
                "singer": singer,
                "amount": entry.amount,
                "total": entry.total,
            }
        case "set":
            return _with_secret(
                SetEvent(type="set", seat=seat, zone=entry.zone + 1), cards[entry.card], viewer
            )
        case "pick":
            return _pick(pack, entry, viewer)
        case "fetch":
            return _with_secret(FetchEvent(type="fetch", seat=seat), cards[entry.card], viewer)
        case "fetch_shown":
            return {"type": "fetch", "seat": seat, "card": cards[entry.card]}
        case "discard" | "recover" | "reveal":
            return {"type": type_, "seat": seat, "card": cards[entry.card]}
        case "expose":
            return {"type": "expose", "seat": seat, "zone": entry.zone + 1, "card": cards[entry.card]}
        case "encore":
            return {"type": "encore", "seat": seat, "singer": singers[entry.singer]}
        case "stay" | "countdown":
            card = cards[entry.card]
            return {"type": type_, "seat": seat, "zone": entry.zone + 1, "card": card, "turns": entry.total}
        case "each_turn":
            card, singer = cards[entry.card], singers[entry.singer]
            zone = None if entry.zone == NONE else entry.zone + 1
            return {"type": "each_turn", "seat": seat, "card": card, "singer": singer, "zone": zone}
    return {"type": "end", "winner": None if seat == NONE else seat, "reason": ENDINGS[entry.detail]}


def _with_secret(event: Secretive, card: str, viewer: int | None) -> Secretive:
    if event["seat"] == viewer:
        event["secret"] = card
    return event


def _retire(pack: CompiledPack, entry: Entry) -> RetireEvent:
    card, source = pack.card_ids[entry.card], _SOURCES[entry.detail]
    event: RetireEvent = {"type": "retire", "seat": entry.seat, "card": card, "source": source}
    if source == "stage":
        event["singer"] = pack.singer_ids[entry.singer]
    elif source == "zone":
        event["zone"] = entry.zone + 1
    return event


def _pick(pack: CompiledPack, entry: Entry, viewer: int | None) -> PickEvent:
    event: PickEvent = {"type": "pick", "seat": entry.seat, "what": CHOICES[entry.detail]}
    option = spell_option(pack, entry.amount, entry.detail)
    if entry.detail == PickKind.CARD:
        return _with_secret(event, option, viewer)
    if entry.detail != PickKind.NONE:
        event["choice"] = option
    return event
