"""Moves as text: which ones are legal, and why the others are not."""

from taisen.core import Phrase
from taisen.producer.cards.types import EventCard, SingerCard
from taisen.producer.engine import legality
from taisen.producer.engine.player import Player
from taisen.producer.engine.table import Phase, Table

WORDS = {"end": 0, "pass": 0, "event": 2} | dict.fromkeys(
    ("hire", "promote", "set", "happen", "use", "discard", "pick"), 1
)
MALFORMED = Phrase(
    "That is not a move. Moves are: hire CARD, promote CARD, event CARD SINGER, set CARD, happen CARD, "
    "use SINGER, end, pass, pick CHOICE and discard CARD."
)
PHASES: dict[Phase, tuple[set[str], Phrase]] = {
    "main": (
        {"hire", "promote", "event", "set", "happen", "use", "end"},
        Phrase("There is nothing to answer, pick or discard now."),
    ),
    "answer": ({"happen", "pass"}, Phrase("Now you can only answer with a happening, or pass.")),
    "pick": ({"pick"}, Phrase("An effect is waiting for you to pick.")),
    "discard": ({"discard"}, Phrase("Discard until your hand holds ten cards.")),
}


def legal_moves(table: Table) -> list[str]:
    you = table.players[table.to_move]
    match table.phase:
        case "main":
            return _own_turn(table, you)
        case "answer":
            return [*_happenings(table, you), "pass"]
        case "pick":
            return [f"pick {choice}" for choice in _choices(table)]
        case "discard":
            return [f"discard {id_}" for id_ in dict.fromkeys(you.hand)]
        case "over":
            return []


def _own_turn(table: Table, you: Player) -> list[str]:
    """The engine's hottest loop. It goes round `obstacles`, so as to word no reasons that nobody reads."""
    cards, funds, moves = table.pack.cards, you.funds, []
    zone_is_free = not legality.to_fill_zone(you)
    ready = you.stages.copy()
    for singer in you.performed:
        ready.pop(singer, None)
    for id_ in dict.fromkeys(you.hand):
        card = cards[id_]
        if type(card) is SingerCard:
            stage = you.stages.get(card.singer)
            if card.outranks(stage):
                if card.fee <= funds:
                    moves.append(f"hire {id_}")
                if card.may_follow(stage, you.stages):
                    moves.append(f"promote {id_}")
        elif type(card) is EventCard:
            if ready and zone_is_free and card.cost <= funds:
                for singer, stage in ready.items():
                    if card.performer.admits(stage):
                        moves.append(f"event {id_} {singer}")
        elif zone_is_free:
            moves.append(f"set {id_}")
    if you.zones:
        moves += _happenings(table, you)
    for singer, stage in ready.items():
        if stage.card.ability and stage.card.ability.cost <= funds:
            moves.append(f"use {singer}")
    moves.append("end")
    return moves


def _happenings(table: Table, you: Player) -> list[str]:
    cards, moves = table.pack.happenings, []
    for zone, card in you.face_down().items():
        if not legality.to_happen(table, you, cards[card]):
            if zone == you.zone_of(card):
                moves.append(f"happen {card}")
            elif zone == you.other_copy(card):
                moves.append(f"happen {card} {zone}")
    return moves


def _choices(table: Table) -> list[str]:
    assert table.pick
    return table.pick.effect.options(table, table.pick.move) or ["none"]


def refusal(table: Table, kind: str, *words: str) -> Phrase | None:
    """Why the seat to move cannot make the move with these words, or `None` if it can."""
    names_zone = kind == "happen" and len(words) == 2
    if (WORDS.get(kind) != len(words) and not names_zone) or "" in words:
        return MALFORMED
    allowed, out_of_place = PHASES[table.phase]
    if kind not in allowed:
        return out_of_place
    if not words:
        return None
    you, what = table.players[table.to_move], words[0]
    match kind:
        case "use":
            return legality.to_use(you, what)
        case "pick":
            choices = _choices(table)
            return None if what in choices else Phrase("Pick one of: {names}.", names=", ".join(choices))
        case "happen":
            if not you.zone_of(what):
                return Phrase("You have not set that card.")
            if names_zone and words[1] != str(you.other_copy(what) or ""):
                return Phrase("Name a zone only to choose between an exposed copy and a hidden one.")
            return legality.to_happen(table, you, table.pack.happenings[what])
    if what not in you.hand:
        return Phrase("That card is not in your hand.")
    card = table.pack.cards[what]
    if kind == "event" and card.type == "event":
        return legality.to_hold(you, card) or legality.to_perform(table, you, card, words[1])
    if kind in ("hire", "promote") and card.type == "singer":
        return legality.to_hire(you, card) if kind == "hire" else legality.to_promote(table, you, card)
    if kind == "set" and card.type == "happening":
        return legality.to_fill_zone(you)
    if kind == "discard":
        return None
    return Phrase("{card} cannot be played with “{move}”.", card=card.name, move=kind)


def hindrances(table: Table) -> dict[str, Phrase]:
    """Why each thing that the seat to move holds cannot be played, by the move that it might try."""
    if table.phase == "over":
        return {}
    you = table.players[table.to_move]
    reasons = {f"happen {id_}": refusal(table, "happen", id_) for id_ in you.face_down().values()}
    reasons |= {f"use {singer}": refusal(table, "use", singer) for singer in you.stages}
    for id_ in you.hand:
        card = table.pack.cards[id_]
        if card.type == "event":
            reasons[f"event {id_}"] = _event_hindrance(table, you, id_, card)
        else:
            for kind in ("hire", "promote") if card.type == "singer" else ("set",):
                reasons[f"{kind} {id_}"] = refusal(table, kind, id_)
    return {move: reason for move, reason in reasons.items() if reason}


def _event_hindrance(table: Table, you: Player, id_: str, card: EventCard) -> Phrase | None:
    fit = [singer for singer, stage in you.stages.items() if card.performer.admits(stage)]
    reasons = [refusal(table, "event", id_, singer) for singer in fit]
    if not reasons:
        return legality.no_performer(table, card)
    return reasons[0] if all(reasons) else None
