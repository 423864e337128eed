"""Offers Territory's analysis, komi and random fields to the server."""

from typing import Any

from msgspec.structs import asdict

from taisen.core import State
from taisen.core.adapters.study import Study
from taisen.territory.analysis import analyse
from taisen.territory.game import Territory
from taisen.territory.komi import SAMPLES, fairest_komi, sample_margin
from taisen.territory.notation import read_moves
from taisen.territory.rules.field import BUILT_IN, find_field
from taisen.territory.rules.options import Options
from taisen.territory.rules.random_fields import random_field
from taisen.territory.state import TerritoryState

MAX_SOLVED_LINES = 135**3
"""The solver's work grows as the cells to the power of the rounds. This allows three rounds on 11 × 11."""


class TerritoryStudy(Study[Territory]):
    komi_samples = SAMPLES
    analyse = staticmethod(analyse)
    read_moves = staticmethod(read_moves)
    sample_margin = staticmethod(sample_margin)
    fairest_komi = staticmethod(fairest_komi)
    random_field = staticmethod(random_field)

    def is_within_reach(self, state: State[Any]) -> bool:
        assert isinstance(state, TerritoryState)
        rounds_left = state.rules.options.pieces - len(state.placed) // 2
        return bool(state.rules.size**rounds_left <= MAX_SOLVED_LINES)

    def share(self, state: State[Any], value: int) -> float:
        assert isinstance(state, TerritoryState)
        return state.rules.share(len(state.placed), value)

    def growth(self, state: State[Any]) -> list[list[str]]:
        assert isinstance(state, TerritoryState)
        return state.engine.growth.boards(state.placed) if state.placed else [list(state.rules.field.rows)]

    def link_options(self, game: Territory) -> dict[str, Any]:
        field, defaults = game.engine.rules.field, asdict(Options())
        names = (name for name in BUILT_IN if find_field(name).rows == field.rows)
        options = game.options | {"field": next(names, field.text)}
        return {name: value for name, value in options.items() if value != defaults[name]}
