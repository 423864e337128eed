"""`taisen balance`."""

import json
import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from taisen import catalog
from taisen.cli.support.options import Language, command_line, game_options, given
from taisen.core import Phrase
from taisen.core.adapters.balance import BalanceOptions, BalanceReport
from taisen.core.errors import validate
from taisen.core.files import errors_in_file
from taisen.core.rng import resolve_seed

GAMES = [name for name, spec in catalog.GAMES.items() if spec.balance]


@game_options(GAMES)
def balance(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))] = GAMES[0],
    effort: Annotated[float, typer.Option(help="Multiplies every number of games.")] = 1.0,
    train: Annotated[
        bool, typer.Option(help="Let the bots learn the pack first, or else use `normal`.")
    ] = True,
    search: Annotated[bool, typer.Option(help="Search for the strongest decks.")] = True,
    deck: Annotated[
        list[str] | None,
        typer.Option(help="A deck list file to try against the starters. Repeat it for more."),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 0,
    workers: Annotated[
        int | None, typer.Option(help="Cores to use.", min=1, show_default="all cores")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(help="Play through the Dask scheduler at this address. Training stays here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings and figures as JSON.")] = False,
    report: Annotated[Path | None, typer.Option(help="Also write a page with plots.", dir_okay=False)] = None,
    language: Language = "en",
    **options: Any,
) -> None:
    """Train bots on a pack, measure how good a game it makes, and search for decks that break it."""
    from taisen.cli.support.progress import EXIT_INTERRUPTED, progress_bar
    from taisen.lab.parallel import run_jobs
    from taisen.lab.report import render

    spec, adapter = catalog.find(game), command_line(game)
    measure, chosen_game = spec.require(spec.balance), adapter.game(given(options))
    asked = {
        "seed": resolve_seed(seed),
        "effort": effort,
        "train": train,
        "search": search,
        "decks": {choice: adapter.deck(chosen_game, choice) for choice in deck or ()},
        "threads": workers or os.cpu_count() or 1,
    }
    plan = validate(asked, BalanceOptions, "balance")
    if report and not report.parent.is_dir():  # better now than after minutes of play
        raise typer.BadParameter(f"There is no folder {report.parent}.", param_hint="--report")

    with progress_bar("Starting") as bar:
        result = measure(chosen_game, plan, partial(run_jobs, workers=workers, cluster=cluster), bar.show)
    if bar.interrupted:
        print("Stopped before the report was ready.", file=sys.stderr)
        raise typer.Exit(EXIT_INTERRUPTED)

    print(_json(result, language) if as_json else "\n".join(_lines(result, language)))
    if report:
        description = chosen_game.describe(language)
        page = render(
            result.template,
            language,
            findings=result.findings,
            figures=result.figures,
            description=description,
        )
        with errors_in_file(report):
            report.write_text(page, encoding="utf-8", errors="replace")


def _json(result: BalanceReport, language: str) -> str:
    whole = {"findings": result.findings, "figures": result.figures}
    return json.dumps(msgspec.to_builtins(whole, enc_hook=lambda phrase: phrase.say(language)))


def _lines(result: BalanceReport, language: str) -> Iterator[str]:
    for finding in result.findings:
        yield f"[{finding.mark.say(language)}] {finding.sentence.say(language)}"
        if finding.aim:
            yield f"    {Phrase('Aim: {aim}', aim=finding.aim).say(language)}"
