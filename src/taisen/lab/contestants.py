"""Bots by name: one of the game's levels, or somebody's own as `module:name`."""

import inspect
import pkgutil
import random
import sys
import traceback
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from taisen.core import Bot, Budget, Game, InvalidInput, Phrase


class BotFailure(Exception):
    """A bot raised or chose an illegal move. `position` is what it saw, and `record` leads there."""

    def __init__(self, reason: Phrase, position: str, record: dict[str, Any]) -> None:
        super().__init__(reason, position, record)
        self.reason, self.position, self.record = reason, position, record

    def __str__(self) -> str:
        return f"{self.reason}\n\n{self.position}"


class Contestant:
    """A bot that answers for its own faults."""

    def __init__(self, name: str, game: Game[Any], seed: int, budget: Budget) -> None:
        self.name = name
        self._bot: Bot[Any] = (
            _summon(name, game, seed)
            if ":" in name
            else game.bot(name, seed=seed, seconds=budget.seconds, work=budget.work)
        )

    def choose(self, view: Any) -> str:
        try:
            return self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise InvalidInput("it raised {error}", error=_last_words(error)) from error

    def blame(self, moves: int, cause: Phrase) -> Phrase:
        return Phrase(
            "The bot {name} failed at move {number}: {cause}", name=self.name, number=moves + 1, cause=cause
        )


def illegal(move: object, reason: object) -> Phrase:
    return Phrase("it chose {move}, which is illegal. {reason}", move=repr(move)[:80], reason=reason)


def _summon(name: str, game: Game[Any], seed: int) -> Bot[Any]:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        found = pkgutil.resolve_name(name)
        random.seed(seed)  # a first bot is likely to call `random.choice`, and its games should repeat too
        bot = found if hasattr(found, "choose") and not inspect.isclass(found) else _make(found, game, seed)
        return SimpleNamespace(choose=bot.choose)  # a missing `choose` is found now, not in mid-game
    except (Exception, SystemExit) as error:
        raise InvalidInput(
            "The bot {name} cannot be loaded: {error}", name=name, error=_last_words(error)
        ) from error


def _make(maker: Any, game: Game[Any], seed: int) -> Any:
    """Call a class or a function with what it asks for. One that asks for a view is the bot itself."""
    wanted = inspect.signature(maker).parameters
    given = {key: value for key, value in {"game": game, "seed": seed}.items() if key in wanted}
    if "view" in wanted:
        return SimpleNamespace(choose=lambda view: maker(view=view, **given))
    return maker(**given)


def _last_words(error: BaseException) -> str:
    """The error, and the line of the bot's own code that led to it."""
    said = f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(Path.cwd())]
    own = [frame for frame in own if frame.filename != __file__ and "site-packages" not in frame.filename]
    return f"{said} ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else said
