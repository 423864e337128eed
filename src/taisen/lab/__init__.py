"""Tools for people who design cards and fields, or write bots."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from taisen import catalog
from taisen.core.game import DeckChoice
from taisen.core.tally import Rate, Tally
from taisen.lab.extras import requires_extra
from taisen.lab.named_bot import BotFailure
from taisen.lab.results import Results
from taisen.lab.simulation import simulate
from taisen.lab.trial import Trial

if TYPE_CHECKING:
    from taisen.lab.environment import Environment

__all__ = ["BotFailure", "Rate", "Results", "Tally", "Trial", "env", "simulate"]


def env(
    name: str,
    *,
    decks: Sequence[DeckChoice] | None = None,
    shuffle: bool = True,
    render_mode: str | None = None,
    **options: Any,
) -> "Environment":
    """Returns a PettingZoo AEC environment of the game with those options."""
    with requires_extra("env"):
        from taisen.lab.environment import Environment
    return Environment(catalog.game(name, **options), decks=decks, shuffle=shuffle, render_mode=render_mode)
