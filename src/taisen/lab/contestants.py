"""Bots by name: one of the game's levels, or somebody's own as `module:name`."""

import inspect
import pkgutil
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from taisen.core import Budget, Game, IllegalMove, InvalidInput, Phrase, State

Choose = Callable[[Any], str]


class BotFailure(Exception):
    """A bot raised or chose an illegal move. `position` is what it saw, and `record` leads there."""

    def __init__(self, reason: Phrase, position: str) -> None:
        super().__init__(reason, position)
        self.reason, self.position = reason, position
        self.record: dict[str, Any] | None = None

    def __str__(self) -> str:
        return f"{self.reason}\n\n{self.position}"


class Contestant:
    """A bot that answers for its own faults."""

    def __init__(self, name: str, game: Game[Any], seed: int, budget: Budget) -> None:
        self.name = name
        if ":" in name:
            self._choose = _summon(name, game, seed)
        else:
            self._choose = game.bot(name, seed=seed, seconds=budget.seconds, work=budget.work).choose

    def play(self, state: State[Any]) -> None:
        """Make the move of the seat to move, or raise `BotFailure` and change nothing."""
        self._make(self._ask(state), state)

    def choose(self, state: State[Any]) -> str:
        """The move that `play` would make. It is not made, since ending a game may first have to compile."""
        move = self._ask(state)
        if not (isinstance(move, str) and move in state.legal_moves()):
            self._make(move, state)  # which fails, and tells why
        return move

    def _ask(self, state: State[Any]) -> str:
        try:
            return self._choose(state.view(state.to_move))
        except (Exception, SystemExit) as error:
            reason = Phrase("The bot {name} raised {error}", name=self.name, error=_last_words(error))
            raise BotFailure(reason, state.text(state.to_move)) from error

    def _make(self, move: str, state: State[Any]) -> None:
        try:
            state.play(move)
        except IllegalMove as error:
            reason = Phrase(
                "The bot {name} chose the illegal move {move}. {cause}",
                name=self.name,
                move=repr(move)[:80],
                cause=error.reason,
            )
            raise BotFailure(reason, state.text(state.to_move)) from None


def _summon(name: str, game: Game[Any], seed: int) -> Choose:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    # Whatever a bot prints goes to the errors, so that a script can still read the results.
    try:
        with redirect_stdout(sys.stderr):
            found = pkgutil.resolve_name(name)
            # A first bot is likely to call `random.choice`, and its games should repeat too.
            random.seed(seed)
            choose: Choose = _chooser(found, game, seed)
    except (Exception, SystemExit) as error:
        raise InvalidInput(
            "The bot {name} cannot be loaded: {error}", name=name, error=_last_words(error)
        ) from error

    def aside(view: Any) -> str:
        with redirect_stdout(sys.stderr):
            return choose(view)

    return aside


def _chooser(found: Any, game: Game[Any], seed: int) -> Any:
    """`found` is a bot, makes one, or is a function of the view. It gets the arguments that it names."""
    if hasattr(found, "choose") and not inspect.isclass(found):
        return found.choose
    wanted = inspect.signature(found).parameters
    given = {key: value for key, value in {"game": game, "seed": seed}.items() if key in wanted}
    others = [key for key, its in wanted.items() if key == "view" or its.default is its.empty]
    view_key = next((key for key in others if key not in given), None)
    if view_key is None or inspect.isclass(found):
        return found(**given).choose
    if view_key == next(iter(wanted)):
        return partial(found, **given)
    return lambda view: found(**given, **{view_key: view})


def _last_words(error: BaseException) -> str:
    """The error, and the last line on its way that is neither Taisen's nor an installed library's."""
    libraries = Path(__file__).parents[1], Path(inspect.__file__).parent
    places = [
        f" ({path.name}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if (path := Path(frame.filename)).is_file()
        and "site-packages" not in path.parts
        and not any(map(path.is_relative_to, libraries))
    ]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"
