"""Results for people: a few lines for a terminal, and one self-contained page."""

from collections.abc import Iterator
from math import ceil, gcd
from pathlib import Path

import jinja2

from taisen.core import Phrase
from taisen.core.tally import Rate
from taisen.lab.results import Results
from taisen.lab.trial import Trial

MOST_BARS = 30


def summary(results: Results) -> str:
    return "\n".join(_summary(results))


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
    width = step * ceil(((high - low) // step + 1) / MOST_BARS)
    return [
        (start, start + width - step, sum(spread.get(value, 0) for value in range(start, start + width)))
        for start in range(low, high + 1, width)
    ]


def _summary(results: Results) -> Iterator[str]:
    yield f"{results.games:,} games of {results.game}, seed {results.seed}."
    if not results.games:
        return
    yield "Win rates count a draw as half, with 95% intervals in brackets."
    yield from _rates("Two-leg matches", list(zip(results.bots, results.by_match, strict=False)))
    yield from _rates("Games", list(zip(results.bots, results.by_bot, strict=True)))
    yield from _rates("Seats", list(zip(("first", "second"), results.by_seat, strict=True)))
    yield from _rates("Decks", list(results.by_deck.items()))
    yield "\nendings: " + ", ".join(f"{end} {n / results.games:.1%}" for end, n in results.endings.items())
    for name, figure in results.figures.items():
        if isinstance(figure, int | float):
            yield f"{name.replace('_', ' ')}: {figure:.3g}"


def _rates(heading: str, rates: list[tuple[str, Rate]]) -> Iterator[str]:
    if played := [(name, rate) for name, rate in rates if rate.games]:
        yield f"\n{heading}"
        yield from (f"{rate!s:>26} of {rate.games:<7,} {name}" for name, rate in played)
