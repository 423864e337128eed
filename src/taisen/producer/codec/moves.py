"""Moves as text."""

from collections.abc import Sequence

from taisen.core import IllegalMove
from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.schema import MAX_ABILITIES
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.moves import (
    ANY_SINGER,
    MAX_DETAIL,
    Kind,
    PickKind,
    detail_of,
    kind_of,
    make_move,
    subject_of,
)
from taisen.producer.engine.pack import UNSEEN

_KINDS = {kind.name.lower(): kind for kind in Kind}
_ZONES = {str(zone): zone for zone in range(1, ZONES + 1)}
_LATER_ABILITIES = {str(index + 1): index for index in range(1, MAX_ABILITIES)}


def format_moves(pack: CompiledPack, moves: Sequence[int]) -> list[str]:
    try:
        return list(map(pack.move_texts.__getitem__, moves))
    except KeyError:
        return [format_move(pack, move) for move in moves]


def format_move(pack: CompiledPack, move: int) -> str:
    if move not in pack.move_texts:
        kind = Kind(kind_of(move))
        words = _words(pack, kind, subject_of(move), detail_of(move))
        pack.move_texts[move] = " ".join([kind.name.lower(), *words])
    return pack.move_texts[move]


def spell_option(pack: CompiledPack, option: int, choice: int) -> str:
    """The word after `pick`."""
    match choice:
        case PickKind.SINGER:
            return pack.singer_ids[option]
        case PickKind.ZONE:
            return str(option + 1)
        case PickKind.CARD:
            return pack.card_ids[option]
    return "none"


def parse_illegal_move(pack: CompiledPack, text: str) -> int:
    """The number of a move that is not among the legal ones, so that the engine can say why.

    A word that names nothing gets a number that is nowhere on the table.
    """
    verb, *words = text.split(" ", 3)
    kind = None if "" in words else _KINDS.get(verb)
    match kind, words:
        case ((Kind.END | Kind.PASS), []):
            return make_move(kind, 0, 0)
        case ((Kind.HIRE | Kind.PROMOTE | Kind.SET | Kind.HAPPEN | Kind.DISCARD), [card]):
            return make_move(kind, pack.card_numbers.get(card, UNSEEN), 0)
        case Kind.EVENT, [card, singer]:
            performer = pack.singer_numbers.get(singer, ANY_SINGER)
            return make_move(kind, pack.card_numbers.get(card, UNSEEN), performer)
        case Kind.HAPPEN, [card, zone]:
            return make_move(kind, pack.card_numbers.get(card, UNSEEN), _ZONES.get(zone, MAX_DETAIL))
        case Kind.USE, [singer]:
            return make_move(kind, pack.singer_numbers.get(singer, ANY_SINGER), 0)
        case Kind.USE, [singer, ability] if ability in _LATER_ABILITIES:
            return make_move(kind, pack.singer_numbers.get(singer, ANY_SINGER), _LATER_ABILITIES[ability])
        case Kind.PICK, [_]:
            return make_move(kind, UNSEEN, PickKind.CARD)
    raise IllegalMove(
        "That is not a move. Moves are: hire CARD, promote CARD, event CARD SINGER, set CARD, happen CARD, "
        "use SINGER, end, pass, pick CHOICE and discard CARD."
    )


def _words(pack: CompiledPack, kind: Kind, subject: int, detail: int) -> list[str]:
    match kind:
        case Kind.END | Kind.PASS:
            return []
        case Kind.PICK:
            return [spell_option(pack, subject, detail)]
        case Kind.USE:
            return [pack.singer_ids[subject], *([str(detail + 1)] if detail else [])]
        case Kind.EVENT if detail != ANY_SINGER:
            return [pack.card_ids[subject], pack.singer_ids[detail]]
        case Kind.HAPPEN if detail:
            return [pack.card_ids[subject], str(detail)]
    return [pack.card_ids[subject]]
