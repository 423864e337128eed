"""Tools for people who design cards and fields, or write bots."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from taisen import catalog
from taisen.core import Bot, Game
from taisen.core.bot import ViewCheckingBot
from taisen.core.game import DeckChoice
from taisen.core.tally import Rate, Tally
from taisen.lab.extras import requires_extra
from taisen.lab.named_bot import BotFailure
from taisen.lab.results import Results
from taisen.lab.round_robin import Ratings, rate
from taisen.lab.simulation import simulate
from taisen.lab.trial import Trial

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from taisen.lab.environments.aec import Environment
    from taisen.lab.environments.learning_task import LearningTask, Reward
    from taisen.lab.environments.openspiel import SpielGame
    from taisen.lab.environments.policy import Policy
    from taisen.lab.environments.vector import VectorEnvironment

__all__ = [
    "BotFailure",
    "Rate",
    "Ratings",
    "Results",
    "Tally",
    "Trial",
    "env",
    "openspiel_game",
    "policy_bot",
    "rate",
    "simulate",
    "vector_env",
]


def env(
    name: str,
    *,
    decks: Sequence[DeckChoice] | None = None,
    shuffle: bool = True,
    reward: "Reward" = "win",
    render_mode: str | None = None,
    **options: Any,
) -> "Environment":
    """Returns a PettingZoo AEC environment of the game with those options."""
    with requires_extra("env"):
        from taisen.lab.environments.aec import Environment
    return Environment(_task(name, options, reward), decks=decks, shuffle=shuffle, render_mode=render_mode)


def vector_env(
    name: str,
    num_envs: int,
    rival: str | None = None,
    *,
    seat: int | None = None,
    work: int | None = None,
    decks: Sequence[DeckChoice] | None = None,
    deck_pool: Sequence[DeckChoice] | None = None,
    shuffle: bool = True,
    reward: "Reward" = "win",
    autoreset_mode: "AutoresetMode | str" = "NextStep",
    threads: int | None = None,
    **options: Any,
) -> "VectorEnvironment":
    """Returns a Gymnasium `VectorEnv` of that many games, for self-play or against the level `rival`."""
    with requires_extra("env"):
        from taisen.lab.environments.vector import VectorEnvironment
    return VectorEnvironment(
        _task(name, options, reward),
        num_envs,
        rival=rival,
        seat=seat,
        work=work,
        decks=decks,
        deck_pool=deck_pool,
        shuffle=shuffle,
        autoreset_mode=autoreset_mode,
        threads=threads,
    )


def policy_bot(game: Game[Any] | str, policy: "Policy") -> Bot[Any]:
    """Returns a bot that plays `policy(observation, action_mask)`, with the arrays of the environments."""
    from taisen.lab.environments.policy import PolicyBot

    return ViewCheckingBot(PolicyBot(game if isinstance(game, Game) else catalog.game(game), policy))


def openspiel_game(
    name: str,
    *,
    decks: Sequence[DeckChoice] | None = None,
    shuffle: bool = True,
    reward: "Reward" = "win",
    **options: Any,
) -> "SpielGame":
    """Returns the game with those options as a `pyspiel.Game`."""
    with requires_extra("openspiel"):
        from taisen.lab.environments.openspiel import load
    return load(catalog.game(name, **options), decks=decks, shuffle=shuffle, reward=reward)


def _task(name: str, options: dict[str, Any], reward: "Reward") -> "LearningTask":
    from taisen.lab.environments.learning_task import LearningTask  # it loads NumPy

    return LearningTask(catalog.game(name, **options), reward)
