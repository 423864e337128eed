"""Loading somebody's own bot from its `module:name`."""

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


def summon(name: str, game: Game[Any], seed: int) -> Choose:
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
            "The bot {name} cannot be loaded: {error}", name=name, error=last_words(error)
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


def last_words(error: BaseException) -> str:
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
