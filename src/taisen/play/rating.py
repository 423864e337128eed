"""How a result changes two players' ratings."""

from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
PAYING_WINS = 3
"""A win pays less the further one already leads that rival, and nothing from this lead on."""
PROVISIONAL = 5
"""A rating that rests on fewer games is shown with a question mark."""


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """On the scale that chess players know, starting at 1500."""
        return round(1500 + 40 * (self.mu - _MODEL.mu))


def rate(skills: list[Skill], winner: int | None, lead: int) -> list[Skill]:
    """The seats' new skills. `lead` is seat 0's earlier wins over this rival, less the rival's."""
    ranks = [float(winner is not None and seat != winner) for seat in (0, 1)]
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    winners_lead = 0 if winner is None else max(0, -lead if winner else lead)
    weight = max(0.0, 1 - winners_lead / PAYING_WINS)
    return [
        Skill(old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma))
        for old, (new,) in zip(skills, teams, strict=True)
    ]
