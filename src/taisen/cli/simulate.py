"""The `taisen simulate` command, which plays bots against each other."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from taisen.cli.support.options import (
    GAMES,
    AsJson,
    Cluster,
    Decks,
    Language,
    RandomMoves,
    Seconds,
    Seed,
    Work,
    Workers,
    command_line,
    game_options,
    given,
)
from taisen.cli.support.records import exit_on_bot_failure
from taisen.cli.support.summary import summary_lines
from taisen.core.files import errors_in_file
from taisen.lab import Results, Tally, Trial
from taisen.lab.simulation import tallies


@game_options(GAMES)
def simulate(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))],
    bots: Annotated[tuple[str, str], typer.Option(help="Two levels, or your own bots as `module:name`.")] = (
        "normal",
        "normal",
    ),
    games: Annotated[int, typer.Option(help="How many games to play.", min=1)] = 1000,
    seed: Seed = 0,
    deck: Decks = None,
    against: Annotated[
        list[str] | None,
        typer.Option(help="A deck for those to meet, in place of each other. Repeat it too."),
    ] = None,
    random_moves: RandomMoves = 0,
    seconds: Seconds = 0.1,
    work: Work = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    report: Annotated[Path | None, typer.Option(help="Also write a page with plots.", dir_okay=False)] = None,
    language: Language = "en",
    **options: Any,
) -> None:
    """Let two bots play many games, swapping seats and decks, and print win rates."""
    from taisen.cli.support.progress import EXIT_INTERRUPTED, progress_bar

    adapter = command_line(game)
    chosen_game = adapter.game(given(options))
    trial = Trial.of(
        chosen_game,
        bots,
        decks={choice: adapter.deck(chosen_game, choice) for choice in deck or ()},
        against={choice: adapter.deck(chosen_game, choice) for choice in against or ()},
        seed=seed,
        seconds=seconds,
        work=work,
        random_moves=random_moves,
    )
    if report and not report.parent.is_dir():  # better now than after hours of play
        raise typer.BadParameter(f"There is no folder {report.parent}.", param_hint="--report")

    total = Tally.of()
    with exit_on_bot_failure(), progress_bar("Starting") as bar:
        for _, tally in tallies([trial], games, workers=workers, cluster=cluster):
            total += tally
            bar.show(total.games / games, f"{total.games:,} games")

    results = Results.of(trial, total)
    print(json.dumps(results.to_json()) if as_json else "\n".join(summary_lines(results)))
    if report:
        from taisen.lab.report import page

        with errors_in_file(report):
            report.write_text(page(trial, results, language), encoding="utf-8", errors="replace")
    if bar.interrupted:
        print(f"Stopped after {results.games:,} of {games:,} games.", file=sys.stderr)
        raise typer.Exit(EXIT_INTERRUPTED)
