"""What Producer offers the rest of the package."""

from taisen.core import Phrase
from taisen.core.adapters import Encoding
from taisen.core.spec import GameSpec
from taisen.producer.adapters.command_line import ProducerCommandLine
from taisen.producer.adapters.lessons import ProducerTeacher
from taisen.producer.adapters.statistics import ProducerStatistics
from taisen.producer.adapters.workshop import CardPacks, DeckWorkshop
from taisen.producer.engine.view import View
from taisen.producer.game import Producer


def _encoding(game: Producer) -> Encoding:
    from taisen.producer.adapters.encoding import ProducerEncoding  # it loads NumPy

    return ProducerEncoding(game)


PRODUCER = GameSpec(
    game=Producer,
    view=View,
    has_secrets=True,
    pass_move="pass",
    progress=lambda game, view: Phrase("Turn {n}", n=view["turn"]),
    endings={
        "popularity": Phrase("By popularity"),
        "bankruptcy": Phrase("By bankruptcy"),
        "deck": Phrase("By an empty deck"),
    },
    hint_work=lambda game: 48_000,
    has_pages=True,
    packs=CardPacks(),
    workshop=DeckWorkshop(),
    command_line=ProducerCommandLine(),
    teacher=ProducerTeacher(),
    statistics=ProducerStatistics,
    encoding=_encoding,
)
