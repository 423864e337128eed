"""Producer for learners: a view as one vector, the viewer's side first."""

import struct
from collections.abc import Iterable, Mapping
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import NDArray

from taisen.core import State
from taisen.core.parts import Encoding
from taisen.producer.game import Producer
from taisen.producer.pack import Pack
from taisen.producer.player import ZONES, Face
from taisen.producer.table import MoveKind, MoveView, Phase
from taisen.producer.view import View

FIGURES = "funds", "popularity", "hand_size", "deck_size"
LISTS = "stages", "performed", "zones", "hand", "shown", "deck", "retired"
COURSE = struct.Struct("12f")
"""The end of the vector: how far the game is, the top pending move, and the waiting pick."""
BOUND = 1e12
"""Funds have no limit in the rules, and PettingZoo wants a finite one."""


def _numbered(names: Iterable[str], first: int = 1) -> dict[str | None, int]:
    return {name: number for number, name in enumerate(names, first)}


FACES, PHASES, KINDS = (_numbered(get_args(words)) for words in (Face, Phase, MoveKind))


class Side:
    """One player's part of the vector, in a row for each key of their view. A move changes few of them."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._cards, self._singers = pack, _numbered(pack.cards, 0), _numbered(pack.singers, 0)
        widths = dict.fromkeys(FIGURES, 1)
        widths |= {"stages": 3 * len(pack.singers), "performed": len(pack.singers), "zones": 2 * ZONES}
        widths |= dict.fromkeys(("hand", "shown", "deck", "retired"), len(pack.cards))
        vector = np.zeros(sum(widths.values()), np.float32)
        self.bytes = vector.data
        rows = np.split(vector, np.cumsum(list(widths.values()))[:-1])
        self._rows = dict(zip(widths, rows, strict=True))
        self._entries = {key: row.data for key, row in self._rows.items()}  # faster than NumPy, one by one
        self._written: Mapping[str, Any] = dict.fromkeys(widths)

    def update(self, player: Mapping[str, Any]) -> None:
        written = self._written
        if player == written:
            return
        entries = self._entries
        for key in FIGURES:
            entries[key][0] = player[key]
        for key in LISTS:
            if player[key] != written[key]:
                self._write(key, player[key], written[key])
        self._written = player

    def _write(self, key: str, value: Any, before: Any) -> None:
        entries = self._entries[key]
        if key == "retired" and before and value[: len(before)] == before:
            value = value[len(before) :]  # the longest list, and it nearly always just grows
        else:
            self._rows[key].fill(0)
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
        # Each viewer has sides of their own, so that nothing of one seat's view can reach the other.
        self._sides = [(Side(pack), Side(pack)) for _ in range(2)]
        self.high = np.full((2 * self._sides[0][0].bytes.nbytes + COURSE.size) // 4, BOUND, np.float32)
        self.low = -self.high

    def __reduce__(self) -> tuple[type[Self], tuple[Producer]]:
        return type(self), (self._game,)  # the sides are only a cache, and their memory views do not pickle

    def observation(self, view: View) -> NDArray[np.float32]:
        viewer, pick, pending = view["seat"] or 0, view["pick"], view["pending"]
        own, rival = self._sides[viewer]
        own.update(view["players"][viewer])
        rival.update(view["players"][1 - viewer])
        course = COURSE.pack(
            viewer,
            view["turn"],
            view["active"] == viewer,
            PHASES[view["phase"]],
            len(pending),
            *(self._move(pending[-1]) if pending else (0, 0, 0)),
            *((*self._move(pick["source"]), pick["step"]) if pick else (0, 0, 0, 0)),
        )
        return np.frombuffer(bytearray().join((own.bytes, rival.bytes, course)), np.float32)

    def mask(self, state: State[Any]) -> bytearray:
        mask = bytearray(len(self.moves))
        for move in state.legal_moves():
            mask[self._actions[move]] = 1
        return mask

    def _move(self, move: MoveView) -> tuple[int, int, int]:
        return KINDS[move["move"]], self._cards.get(move["card"], 0), self._singers.get(move["singer"], 0)


def _every_move(pack: Pack) -> list[str]:
    events = [id_ for id_, card in pack.cards.items() if card.type == "event"]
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
    ]
