"""What Producer offers the rest of the package."""

from collections.abc import Mapping, Sequence
from typing import Any

from taisen.core import Phrase
from taisen.core.adapters.balance import BalanceOptions, BalanceReport, RunJobs, ShowProgress
from taisen.core.adapters.encoding import Encoding
from taisen.core.adapters.statistics import Statistics
from taisen.core.adapters.training import Trainer
from taisen.core.spec import GameSpec
from taisen.producer.adapters.command_line import ProducerCommandLine
from taisen.producer.adapters.lessons import ProducerTeacher
from taisen.producer.adapters.packs import CardPacks
from taisen.producer.adapters.stock import random_stock
from taisen.producer.adapters.workshop import DeckWorkshop
from taisen.producer.career.campaign import load_campaign
from taisen.producer.events import Event
from taisen.producer.game import Producer
from taisen.producer.view import View


def _statistics(game: Producer) -> Statistics[Producer]:
    from taisen.producer.adapters.statistics import ProducerStatistics  # it loads Numba

    return ProducerStatistics(game)


def _encoding(game: Producer) -> Encoding:
    from taisen.producer.adapters.encoding import ProducerEncoding  # it loads NumPy

    return ProducerEncoding(game)


def _explain(game: Producer, view: View, move: str) -> Phrase:
    from taisen.producer.adapters.hints import explain  # this and the three below load Numba

    return explain(game, view, move)


def _preview(game: Producer, view: View) -> Mapping[str, Any]:
    from taisen.producer.previews import preview

    return preview(game.pack, view)


def _trainer(game: Producer) -> Trainer:
    from taisen.producer.adapters.trainer import ProducerTrainer

    return ProducerTrainer(game)


def _autoplay(state: Any, levels: Sequence[str], seeds: Sequence[int]) -> bool:
    from taisen.producer.bots import autoplay

    return autoplay(state, levels, seeds)


def _balance(game: Producer, options: BalanceOptions, run_jobs: RunJobs, show: ShowProgress) -> BalanceReport:
    from taisen.producer.balance.study import Study  # it loads Numba

    return Study(game, options, run_jobs, show).run()


PRODUCER = GameSpec(
    game=Producer,
    view=View,
    event=Event,
    has_secrets=True,
    pass_move="pass",
    progress=lambda game, view: Phrase("Turn {n}", n=view["turn"]),
    endings={
        "popularity": Phrase("By popularity"),
        "bankruptcy": Phrase("By bankruptcy"),
        "deck": Phrase("By an empty deck"),
    },
    hint_work=lambda game: 500_000,
    has_pages=True,
    packs=CardPacks(),
    workshop=DeckWorkshop(),
    command_line=ProducerCommandLine(),
    teacher=ProducerTeacher(),
    statistics=_statistics,
    encoding=_encoding,
    explain=_explain,
    preview=_preview,
    trainer=_trainer,
    autoplay=_autoplay,
    balance=_balance,
    random_stock=random_stock,
    campaign=load_campaign,
)
