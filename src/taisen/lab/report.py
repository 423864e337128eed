"""Renders a simulation's results as one self-contained HTML page."""

from math import ceil, gcd
from pathlib import Path

import jinja2

from taisen.core import Phrase
from taisen.lab.results import Results
from taisen.lab.trial import Trial

MAX_BARS = 30


def page(trial: Trial, results: Results, language: str = "en") -> str:
    """Returns a page that loads nothing and runs no script. A game adds plots in its own `report.html`."""
    game = trial.game
    return render(
        "lab/report.html",
        language,
        trial=trial,
        results=results,
        figures=results.figures,
        game=game,
        description=game.describe(language),
    )


def render(template: str, language: str, /, **values: object) -> str:
    """Renders a report's template, given by its path inside the package."""

    def translate(message: str, /, **fields: object) -> str:
        return Phrase(message, **fields).say(language)

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parents[1]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(_=translate, language=language, bins=bins)
    templates.filters["percent"] = "{:.1%}".format
    return templates.get_template(template).render(**values)


def bins(counts: dict[int, int]) -> list[tuple[int, int, int]]:
    """Returns the lowest value, highest value and count of each bar of a histogram, empty bars included."""
    low, high = min(counts), max(counts)
    step = gcd(*(value - low for value in counts)) or 1  # margins on a full field come in steps of two
    width = step * ceil(((high - low) // step + 1) / MAX_BARS)
    return [
        (start, start + width - step, sum(counts.get(value, 0) for value in range(start, start + width)))
        for start in range(low, high + 1, width)
    ]
