"""Producer for learners: a view as one vector, the viewer's side first."""

import struct
from collections.abc import Iterable, Mapping
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import NDArray

from taisen.core import State
from taisen.core.adapters.encoding import Encoding
from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.pack import Pack
from taisen.producer.game import Producer
from taisen.producer.view import Face, MoveKind, MoveView, Phase, View

FIGURES = struct.Struct("4f")
"""The start of a side: funds, popularity, and the sizes of hand and deck."""
LISTS = "stages", "performed", "zones", "hand", "shown", "deck", "retired"
COURSE = struct.Struct("12f")
"""The end of the vector: how far the game is, the top pending move, and the waiting pick."""
BOUND = 1e12
"""Funds have no limit in the rules, and PettingZoo wants a finite one."""


def _numbered(names: Iterable[str], first: int = 1) -> dict[str | None, int]:
    return {name: number for number, name in enumerate(names, first)}


FACES, PHASES, KINDS = (_numbered(get_args(words)) for words in (Face, Phase, MoveKind))


def _widths(pack: Pack) -> dict[str, int]:
    singers, cards = len(pack.singers), len(pack.cards)
    has_staying = any(card.type == "event" and card.stays for card in pack.cards.values())
    zones = (4 if has_staying else 2) * ZONES  # cards and faces, then the turns left and the performers
    widths = {"figures": 4, "stages": 3 * singers, "performed": singers, "zones": zones}
    return widths | dict.fromkeys(("hand", "shown", "deck", "retired"), cards)


class Side:
    """One player's part of the vector, in a row for each list of their view. A move changes few of them."""

    def __init__(self, pack: Pack, part: NDArray[np.float32]) -> None:
        self._pack, self._cards, self._singers = pack, _numbered(pack.cards, 0), _numbered(pack.singers, 0)
        widths = _widths(pack)
        rows = dict(zip(widths, np.split(part, np.cumsum(list(widths.values()))[:-1]), strict=True))
        # A memory view sets single entries and short rows faster than NumPy does.
        self._rows = {key: (row.data, np.zeros_like(row).data) for key, row in rows.items()}
        self._figures = rows["figures"].data
        self._written: Mapping[str, Any] = dict.fromkeys(LISTS)

    def update(self, player: Mapping[str, Any]) -> None:
        written, self._written = self._written, player
        if player == written:
            return
        FIGURES.pack_into(
            self._figures, 0, player["funds"], player["popularity"], player["hand_size"], player["deck_size"]
        )
        for key in LISTS:
            if player[key] != written[key]:
                self._write(key, player[key], written[key])

    def _write(self, key: str, value: Any, before: Any) -> None:
        entries, blank = self._rows[key]
        if key == "retired" and before and value[: len(before)] == before:
            value = value[len(before) :]  # the longest list, and it nearly always just grows
        else:
            entries[:] = blank
        cards = self._cards
        if key == "stages":
            for singer, stage in value.items():
                at, card = 3 * self._singers[singer], stage["card"]
                entries[at], entries[at + 1] = cards[card] + 1, self._pack.singer_cards[card].class_
                entries[at + 2] = stage["voice"]
        elif key == "zones":
            for number, zone in enumerate(value):
                if zone:
                    entries[2 * number] = cards.get(zone["card"], -1) + 1
                    entries[2 * number + 1] = FACES[zone["face"]]
                    if "turns" in zone:
                        entries[2 * (ZONES + number)] = zone["turns"]
                        entries[2 * (ZONES + number) + 1] = self._singers[zone["singer"]] + 1
        elif key == "deck":
            for card, count in value.items():
                entries[cards[card]] = count
        else:
            columns = self._singers if key == "performed" else cards
            for name in value:
                entries[columns[name]] += 1


class ProducerEncoding(Encoding):
    def __init__(self, game: Producer) -> None:
        self._game, pack = game, game.pack
        self.moves = _every_move(pack)
        self._actions = _numbered(self.moves, 0)
        self._cards, self._singers = _numbered(pack.cards), _numbered(pack.singers)
        self.high = np.full(2 * sum(_widths(pack).values()) + COURSE.size // 4, BOUND, np.float32)
        # Each viewer has a vector of their own, so that nothing of one seat's view can reach the other.
        self._vectors = np.zeros_like(self.high), np.zeros_like(self.high)
        self._sides = [
            [Side(pack, half) for half in np.split(vector[: -COURSE.size // 4], 2)]
            for vector in self._vectors
        ]
        self.low = -self.high

    def __reduce__(self) -> tuple[type[Self], tuple[Producer]]:
        return type(self), (self._game,)  # the sides are only a cache, and their memory views do not pickle

    def observation(self, view: View) -> NDArray[np.float32]:
        viewer, pick, pending = view["seat"] or 0, view["pick"], view["pending"]
        vector, (own, rival) = self._vectors[viewer], self._sides[viewer]
        own.update(view["players"][viewer])
        rival.update(view["players"][1 - viewer])
        COURSE.pack_into(
            vector.data,
            -COURSE.size,
            viewer,
            view["turn"],
            view["active"] == viewer,
            PHASES[view["phase"]],
            len(pending),
            *(self._move(pending[-1]) if pending else (0, 0, 0)),
            *((*self._move(pick["source"]), pick["step"]) if pick else (0, 0, 0, 0)),
        )
        return vector.copy()

    def mask(self, state: State[Any]) -> bytearray:
        mask = bytearray(len(self.moves))
        for move in state.legal_moves():
            mask[self._actions[move]] = 1
        return mask

    def _move(self, move: MoveView) -> tuple[int, int, int]:
        # A second and a third ability count as further kinds of move.
        kind = len(KINDS) + move["ability"] - 1 if "ability" in move else KINDS[move["move"]]
        return kind, self._cards.get(move["card"], 0), self._singers.get(move["singer"], 0)


def _every_move(pack: Pack) -> list[str]:
    events = [id_ for id_, card in pack.cards.items() if card.type == "event"]
    abilities = max((len(card.abilities) for card in pack.singer_cards.values()), default=0)
    choices = dict.fromkeys(["none", *map(str, range(1, ZONES + 1)), *pack.singers, *pack.cards])
    return [
        "end",
        "pass",
        *(f"{kind} {id_}" for kind in ("hire", "promote") for id_ in pack.singer_cards),
        *(f"event {id_} {singer}" for id_ in events for singer in pack.singers),
        *(f"{kind} {id_}" for kind in ("set", "happen") for id_ in pack.happenings),
        *(f"use {singer}" for singer in pack.singers),
        *(f"pick {choice}" for choice in choices),
        *(f"discard {id_}" for id_ in pack.cards),
        # Later additions come last, so that an action keeps its number. The lowest copy never names its zone.
        *(f"happen {id_} {zone}" for id_ in pack.happenings for zone in range(2, ZONES + 1)),
        *(f"use {singer} {number}" for number in range(2, abilities + 1) for singer in pack.singers),
    ]
