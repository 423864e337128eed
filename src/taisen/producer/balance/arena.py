"""Where a job plays its games, and how jobs are spread over workers."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from taisen.core.adapters.balance import RunJobs
from taisen.producer.balance.game_summaries import Subject, Summary, play_game
from taisen.producer.bots.network import Network
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.log import SILENT, Log
from taisen.producer.engine.pack import NONE
from taisen.producer.engine.piles import Pile
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Position, Table
from taisen.producer.structs import new

Task = TypeVar("Task")
Result = TypeVar("Result")

BATCH_GAMES = 500
"""Enough to dwarf the cost of sending a job its pack and network."""


class Arena:
    """Plays one game after another. `position` and `summary` are those of the last."""

    def __init__(self, pack: CompiledPack, network: Network, seed: int) -> None:
        self.pack, self.seed = pack, seed
        self.position, self.summary = new(Position), new(Summary)
        self._network, self._rng = network, Rng(seed)
        self._table = Table(self.position, pack.tables, new(Log))
        self._table.log.recording = True

    def play(self, deck: Pile, rival_deck: Pile, seat: int, idle_turns: int = 0) -> int | None:
        """Plays `deck` from that seat, and returns the winner."""
        first, second = (rival_deck, deck) if seat else (deck, rival_deck)
        subject = Subject(seat, idle_turns)
        play_game(self._table, SILENT, first, second, self._network, subject, self._rng, self.summary)
        return None if self.position.winner == NONE else self.position.winner


class Batch(NamedTuple):
    """Some of a task's games."""

    task_number: int
    games: range
    seed: int


class Workers:
    """Runs tasks in batches. The results depend on the seed, and not on where the batches run."""

    def __init__(
        self,
        pack: CompiledPack,
        network: Network,
        rng: Random,
        run_jobs: RunJobs,
        on_games: Callable[[int], None],
    ) -> None:
        self.pack = pack
        self._network, self._rng, self._run_jobs, self._on_games = network, rng, run_jobs, on_games

    def run(
        self, play: Callable[[Arena, Task, range], Result], tasks: Sequence[Task], games: int
    ) -> list[list[Result]]:
        """Plays that many games of each task, and returns the results of each task's batches."""
        batches = [
            Batch(number, range(start, min(start + BATCH_GAMES, games)), self._rng.getrandbits(64))
            for number in range(len(tasks))
            for start in range(0, games, BATCH_GAMES)
        ]
        job, finished = partial(_run_batch, self.pack, self._network, play, tasks), {}
        for batch, result in self._run_jobs(job, batches):
            finished[batch] = result
            self._on_games(len(batch.games))
        results: list[list[Result]] = [[] for _ in tasks]
        for batch in batches:
            results[batch.task_number].append(finished[batch])
        return results


def _run_batch(
    pack: CompiledPack,
    network: Network,
    play: Callable[[Arena, Task, range], Result],
    tasks: Sequence[Task],
    batch: Batch,
) -> tuple[Batch, Result]:
    return batch, play(Arena(pack, network, batch.seed), tasks[batch.task_number], batch.games)
