"""How a result changes two players' ratings."""

from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
MAX_PAYING_LEAD = 3
"""A win pays less the further the winner already leads that rival, and nothing from this lead on."""
PROVISIONAL_GAMES = 5
"""A rating that rests on fewer games is shown with a question mark."""


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The skill on the scale that chess players know, which starts at 1500."""
        return round(1500 + 40 * (self.mu - _MODEL.mu))


def result_weight(winner: int | None, lead: int) -> float:
    """Returns how much a result counts, from 0 to 1. `lead` is seat 0's earlier wins less seat 1's."""
    if winner is None:
        return 1.0
    winners_lead = lead if winner == 0 else -lead
    return max(0.0, 1 - max(0, winners_lead) / MAX_PAYING_LEAD)


def rate(skills: list[Skill], winner: int | None, lead: int) -> list[Skill]:
    """Returns the seats' new skills."""
    ranks = [float(winner is not None and seat != winner) for seat in (0, 1)]
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    weight = result_weight(winner, lead)
    return [
        Skill(old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma))
        for old, (new,) in zip(skills, teams, strict=True)
    ]
