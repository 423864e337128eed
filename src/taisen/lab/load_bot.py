"""Loads a user's bot from its `module:name`."""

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

from taisen.core import Game, InvalidInput

Choose = Callable[[Any], str]


def load_bot(name: str, game: Game[Any], seed: int) -> Choose:
    """Imports a bot, also from the current folder, and returns its function from a view to a move."""
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    # Whatever a bot prints goes to stderr, so that a script can still read the results.
    try:
        with redirect_stdout(sys.stderr):
            target = pkgutil.resolve_name(name)
            # A first bot is likely to call `random.choice`, and its games should repeat too.
            random.seed(seed)
            choose: Choose = _choose_function(target, game, seed)
    except (Exception, SystemExit) as error:
        raise InvalidInput(
            "The bot {name} cannot be loaded: {error}", name=name, error=format_error(error)
        ) from error

    def choose_printing_to_stderr(view: Any) -> str:
        with redirect_stdout(sys.stderr):
            return choose(view)

    return choose_printing_to_stderr


def _choose_function(target: Any, game: Game[Any], seed: int) -> Any:
    """Adapts a bot, a bot's class or factory, or a function of the view. Each gets the arguments it names."""
    if hasattr(target, "choose") and not inspect.isclass(target):
        return target.choose
    parameters = inspect.signature(target).parameters
    arguments = {name: value for name, value in {"game": game, "seed": seed}.items() if name in parameters}
    unfilled = [
        name
        for name, parameter in parameters.items()
        if name not in arguments and (name == "view" or parameter.default is parameter.empty)
    ]
    if not unfilled or inspect.isclass(target):
        return target(**arguments).choose
    view_parameter = unfilled[0]
    if view_parameter == next(iter(parameters)):
        return partial(target, **arguments)
    return lambda view: target(**arguments, **{view_parameter: view})


def format_error(error: BaseException) -> str:
    """Describes an error, with the last line of its traceback that is in the user's own code."""
    libraries = Path(__file__).parents[1], Path(inspect.__file__).parent
    places = [
        f" ({path.name}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if (path := Path(frame.filename)).is_file()
        and "site-packages" not in path.parts
        and not any(map(path.is_relative_to, libraries))
    ]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"
