"""Describes Territory to the rest of the package."""

from taisen.core import Phrase
from taisen.core.adapters.encoding import Encoding
from taisen.core.spec import GameSpec
from taisen.territory.adapters.command_line import TerritoryCommandLine
from taisen.territory.adapters.lessons import TerritoryTeacher
from taisen.territory.adapters.statistics import TerritoryStatistics
from taisen.territory.adapters.study import TerritoryStudy
from taisen.territory.adapters.workshop import FieldWorkshop
from taisen.territory.analysis import solve
from taisen.territory.game import Territory
from taisen.territory.rules.field import BUILT_IN, MAX_SIDE, find_field
from taisen.territory.rules.options import GO
from taisen.territory.rules.view import View


def _encoding(game: Territory) -> Encoding:
    from taisen.territory.adapters.encoding import TerritoryEncoding  # it loads NumPy

    return TerritoryEncoding(game)


def _progress(game: Territory, view: View) -> Phrase:
    field, rounds = game.engine.rules.field, game.engine.rules.options.pieces
    titles = (title for name, title in BUILT_IN.items() if find_field(name).rows == field.rows)
    size = Phrase("{width} × {height} field", width=len(field.rows[0]), height=len(field.rows))
    current = min(len(view["pieces"]) // 2 + 1, rounds)
    return Phrase("{field}, round {n}/{rounds}", field=next(titles, size), n=current, rounds=rounds)


TERRITORY = GameSpec(
    game=Territory,
    view=View,
    two_legs=True,
    stop_move=GO,
    progress=_progress,
    warm_up_options=({"field": "." * 10}, {"field": "." * MAX_SIDE}),  # narrow rows have their own kernel
    hint_work=lambda game: game.engine.work_in(seconds=0.4),
    has_pages=True,
    moves_per_seat=lambda game: game.engine.rules.options.pieces,
    workshop=FieldWorkshop(),
    forecast=Territory.forecast,
    solve=solve,
    study=TerritoryStudy(),
    command_line=TerritoryCommandLine(),
    teacher=TerritoryTeacher(),
    statistics=TerritoryStatistics,
    encoding=_encoding,
)
