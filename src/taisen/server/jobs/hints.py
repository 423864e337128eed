"""Values the moves of a position.

A hint is budgeted by work and seeded by the move's number, so a review can repeat any hint that was given.
"""

from typing import Any, NamedTuple, Self

from taisen import catalog
from taisen.core import State
from taisen.play.match import Match
from taisen.play.rulesets import load_game
from taisen.server.jobs.scheduler import Job

WORK_DIVISORS = 1, 4, 16
"""The busier the workers are, the smaller the share of the game's `hint_work` that a hint gets."""

Values = dict[str, float]
"""What each legal move is worth to its mover, from 0 to 1."""


class Position(NamedTuple):
    """A position as the seat to move sees it, which is all that a worker is given."""

    ruleset: str
    n: int
    """The number of moves before it."""
    view: Any

    @classmethod
    def of(cls, match: Match, state: State[Any]) -> Self:
        return cls(match.config.ruleset, len(state.moves), state.view(state.to_move))

    def appraise(self, work: int) -> Values:
        return load_game(self.ruleset).appraise(self.view, seed=self.n, work=max(1, work))

    def explain(self, move: str, language: str) -> str:
        game = load_game(self.ruleset)
        spec = catalog.find(game.name)
        return spec.require(spec.explain)(game, self.view, move).say(language)


def full_work(match: Match) -> int:
    """Returns the work of a hint in this match when nobody else is waiting for one."""
    return match.spec.hint_work(match.state.game)


async def hint(job: Job, match: Match) -> Values:
    """Values the moves of the seat to move, with less work the more hints are ahead of this one."""
    ahead = job.scheduler.short_steps_per_worker
    divisor = next((divisor for divisor in WORK_DIVISORS if ahead < divisor), WORK_DIVISORS[-1])
    return await job.run(Position.of(match, match.state).appraise, full_work(match) // divisor)


async def reason(job: Job, match: Match, values: Values, language: str) -> str | None:
    """Says why the best of the moves is good, if the game can."""
    if match.spec.explain is None:
        return None
    return await job.run(
        Position.of(match, match.state).explain, max(values, key=values.__getitem__), language
    )
