"""What Territory offers the rest of the package."""

from taisen.core.adapters import Encoding
from taisen.core.spec import GameSpec
from taisen.territory.adapters.command_line import TerritoryCommandLine
from taisen.territory.adapters.lessons import TerritoryTeacher
from taisen.territory.adapters.statistics import TerritoryStatistics
from taisen.territory.adapters.workshop import FieldWorkshop
from taisen.territory.analysis import solve
from taisen.territory.game import Territory
from taisen.territory.rules.field import MAX_SIDE
from taisen.territory.state import View


def _encoding(game: Territory) -> Encoding:
    from taisen.territory.adapters.encoding import TerritoryEncoding  # it loads NumPy

    return TerritoryEncoding(game)


TERRITORY = GameSpec(
    game=Territory,
    view=View,
    two_legs=True,
    warm_up_options=({"field": "." * 10}, {"field": "." * MAX_SIDE}),  # narrow rows have their own kernel
    has_pages=True,
    workshop=FieldWorkshop(),
    forecast=Territory.forecast,
    solve=solve,
    command_line=TerritoryCommandLine(),
    teacher=TerritoryTeacher(),
    statistics=TerritoryStatistics,
    encoding=_encoding,
)
