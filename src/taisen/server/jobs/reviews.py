"""Reviews one seat's moves. Every budget is in work, so a match always gets the same review."""

import asyncio
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from taisen.core import State
from taisen.play.match import Match
from taisen.server.jobs import analyses
from taisen.server.jobs.hints import WORK_DIVISORS, Position, Values, full_work
from taisen.server.jobs.scheduler import Job

MISTAKE = 0.03
"""The least loss that counts as a mistake. A smaller one is within the error of the values."""
FIRST_PASS_HINTS = 3
"""The first pass shares the work of this many hints among all the moves, however many there are."""
MAX_DEEPENED = 6


class ReviewedMove(TypedDict):
    """One move of a review. Values run from 0 to 1, and are the mover's."""

    n: int
    """The number of moves before it."""
    seat: int
    move: str
    value: float
    best: str
    """A clearly better move if this one was a mistake, and otherwise the move itself."""
    best_value: float


class Decision(NamedTuple):
    """A move that was chosen from several."""

    position: Position
    move: str
    reorderings: set[str]
    """The moves that came later in the same turn, and could as well have come first."""

    def best(self, values: Values) -> str:
        """Returns the best move that is no mere change of order. A tie goes to the move that was made."""
        alternatives = (move for move in values if move not in self.reorderings)
        return max([self.move, *alternatives], key=values.__getitem__)

    def loss(self, values: Values) -> float:
        return values[self.best(values)] - values[self.move]


async def review(job: Job, match: Match, seat: int) -> list[ReviewedMove]:
    """Values each of the seat's choices briefly, then searches the worst deeper before it blames them."""
    choices, work = await asyncio.to_thread(list_choices, match, seat), full_work(match)
    first_work = min(work, FIRST_PASS_HINTS * work // max(1, len(choices)))
    appraised = [(choice, await job.run(choice.position.appraise, first_work)) for choice in choices]
    appraised.sort(key=lambda pair: pair[0].loss(pair[1]), reverse=True)

    reviewed = []
    for rank, (choice, values) in enumerate(appraised):
        best = choice.move
        if rank < MAX_DEEPENED and choice.loss(values) >= MISTAKE:
            if first_work < work:
                values = await job.run(choice.position.appraise, work)
            if choice.loss(values) >= MISTAKE and not await _is_a_brief_hint(job, choice, work):
                values = await _solved_values(job, match, choice, work) or values
                best = choice.best(values) if choice.loss(values) >= MISTAKE else choice.move
        reviewed.append(
            ReviewedMove(
                n=choice.position.n,
                seat=seat,
                move=choice.move,
                value=values[choice.move],
                best=best,
                best_value=values[best],
            )
        )
    return sorted(reviewed, key=lambda move: move["n"])


async def _solved_values(job: Job, match: Match, choice: Decision, work: int) -> Values | None:
    """Returns the exact values of a move and of the best one, if the game's solver can reach them."""
    study, moves = match.spec.study, tuple(match.state.moves[: choice.position.n])
    before = analyses.Position(match.config.ruleset, moves)
    if study is None or not study.is_within_reach(state := before.state()):
        return None
    best = await analyses.solve(job, before, work)
    played = best and await analyses.solve(job, before._replace(moves=(*moves, choice.move)), work)
    if not best or not played:
        return None
    margins = {best["line"][0]: best["value"], choice.move: played["value"]}
    return {move: study.share(state, margin) for move, margin in margins.items()}


async def _is_a_brief_hint(job: Job, choice: Decision, work: int) -> bool:
    """Whether a hint from busy workers would have recommended the move."""
    for divisor in WORK_DIVISORS[1:]:
        values = await job.run(choice.position.appraise, work // divisor)
        if values[choice.move] == max(values.values()):
            return True
    return False


def list_choices(match: Match, seat: int) -> list[Decision]:
    """Lists the seat's moves, leaving out those that were forced and those that only a sandbox allows."""
    moves = match.state.moves
    # A turn lasts until the rival does more than answer.
    in_turn = [state.to_move == seat or state.answering for state in match.positions()]
    choices = []
    for n, (move, state) in enumerate(zip(moves, match.positions(), strict=False)):
        legal = state.legal_moves()
        if state.to_move == seat and len(legal) > 1 and move in legal:
            later = [moves[i] for i in takewhile(in_turn.__getitem__, range(n + 1, len(moves)))]
            reorderings = {other for i, other in enumerate(later) if _could_precede(state, later[i:], move)}
            choices.append(Decision(Position.of(match, state), move, reorderings))
    return choices


def _could_precede(state: State[Any], later: Sequence[str], move: str) -> bool:
    """Whether the mover could have begun on the later moves, and then still made `move` or ended the game."""
    seat, state = state.to_move, state.copy()
    for other in later:
        if other not in state.legal_moves():
            return False
        state.play(other)
        if state.outcome or (state.to_move == seat and move in state.legal_moves()):
            return True
    return False
