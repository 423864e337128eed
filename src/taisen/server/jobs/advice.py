"""What the computer makes of a position or a whole match. These run in workers, and see only views."""

from typing import Any

from typing_extensions import TypedDict

from taisen.play.match import Match
from taisen.play.rulesets import load_game

HINT_SECONDS = 0.7
REVIEW_SECONDS = 4.0


class Judgement(TypedDict):
    """One move of a review. Values run from 0 to 1, and are the mover's."""

    n: int
    """The number of moves before it."""
    seat: int
    move: str
    value: float
    best: str
    best_value: float


Choice = tuple[int, int, Any, str]
"""The number of moves so far, the seat to move, its view, and the move that it made."""


def hint(ruleset: str, view: Any) -> dict[str, float]:
    return load_game(ruleset).appraise(view, seconds=HINT_SECONDS)


def choices(match: Match, seats: list[int]) -> list[Choice]:
    """The moments at which those seats had more than one move."""
    return [
        (n, seat, state.view(seat), move)
        for n, (move, seat, state) in enumerate(
            zip(match.state.moves, match.movers, match.positions(), strict=False)
        )
        if seat in seats and len(state.legal_moves()) > 1
    ]


def review(ruleset: str, made: list[Choice]) -> list[Judgement]:
    judged: list[Judgement] = []
    for n, seat, view, move in made:
        values = load_game(ruleset).appraise(
            view, seed=n, seconds=min(HINT_SECONDS, REVIEW_SECONDS / len(made))
        )
        best = max([move, *values], key=values.__getitem__)
        judged.append(
            Judgement(n=n, seat=seat, move=move, value=values[move], best=best, best_value=values[best])
        )
    return judged
