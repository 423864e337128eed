"""Numbers a pack's moves as actions."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from taisen.core.adapters.encoding import NO_ACTION
from taisen.producer.cards.constants import ZONES
from taisen.producer.codec.moves import format_move
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.moves import Kind, PickKind, make_move


def number_moves(pack: CompiledPack) -> tuple[dict[str, int], NDArray[np.int16]]:
    """Returns the action for each move's text, and the action for each of the engine's move numbers.

    Picks that are spelt alike, as for a singer and a card with the same id, share an action.
    """
    moves = [make_move(*parts) for parts in _every_move(pack)]
    actions: dict[str, int] = {}
    action_of_move = np.full(max(moves) + 1, NO_ACTION, np.int16)
    for move in moves:
        action_of_move[move] = actions.setdefault(format_move(pack, move), len(actions))
    return actions, action_of_move


def _every_move(pack: CompiledPack) -> Iterator[tuple[Kind, int, int]]:
    """Yields each move's kind, subject and detail. Trained policies rely on the order, so add at the end."""
    cards = {pack.card_numbers[id_]: card for id_, card in pack.source.cards.items()}
    singer_cards, events, happenings = (
        [number for number, card in cards.items() if card.type == type_]
        for type_ in ("singer", "event", "happening")
    )
    singers = range(len(pack.singer_ids))
    abilities = max((len(card.abilities) for card in pack.source.singer_cards.values()), default=0)
    yield from ((kind, 0, 0) for kind in (Kind.END, Kind.PASS))
    yield from ((kind, card, 0) for kind in (Kind.HIRE, Kind.PROMOTE) for card in singer_cards)
    yield from ((Kind.EVENT, card, singer) for card in events for singer in singers)
    yield from ((kind, card, 0) for kind in (Kind.SET, Kind.HAPPEN) for card in happenings)
    yield from ((Kind.USE, singer, 0) for singer in singers)
    yield Kind.PICK, 0, PickKind.NONE
    yield from ((Kind.PICK, zone, PickKind.ZONE) for zone in range(ZONES))
    yield from ((Kind.PICK, singer, PickKind.SINGER) for singer in singers)
    yield from ((Kind.PICK, card, PickKind.CARD) for card in cards)
    yield from ((Kind.DISCARD, card, 0) for card in cards)
    # The lowest copy of a happening never names its zone.
    yield from ((Kind.HAPPEN, card, zone) for card in happenings for zone in range(2, ZONES + 1))
    yield from ((Kind.USE, singer, ability) for ability in range(1, abilities) for singer in singers)
