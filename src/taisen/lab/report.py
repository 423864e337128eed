"""Results as one self-contained page."""

from math import ceil, gcd
from pathlib import Path

import jinja2

from taisen.core import Phrase
from taisen.lab.results import Results
from taisen.lab.trial import Trial

MAX_BARS = 30


def page(trial: Trial, results: Results, language: str = "en") -> str:
    """HTML that loads nothing and runs no script. A game adds its own plots in its `report.html`."""

    def translate(template: str, /, **values: object) -> str:
        return Phrase(template, **values).say(language)

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parents[1]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(_=translate, language=language, bins=bins)
    templates.filters["percent"] = "{:.1%}".format
    game = trial.game
    return templates.get_template("lab/report.html").render(
        trial=trial, results=results, figures=results.figures, game=game, description=game.describe(language)
    )


def bins(spread: dict[int, int]) -> list[tuple[int, int, int]]:
    """The lowest value, highest value and count of each bar of a histogram, empty bars included."""
    low, high = min(spread), max(spread)
    step = gcd(*(value - low for value in spread)) or 1  # margins on a full field come in steps of two
    width = step * ceil(((high - low) // step + 1) / MAX_BARS)
    return [
        (start, start + width - step, sum(spread.get(value, 0) for value in range(start, start + width)))
        for start in range(low, high + 1, width)
    ]
