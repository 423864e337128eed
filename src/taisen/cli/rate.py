"""The `taisen rate` command, which rates bots in a round robin."""

import json
import sys
from typing import Annotated, Any

import typer

from taisen.cli.support.options import (
    GAMES,
    AsJson,
    Cluster,
    Decks,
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
from taisen.cli.support.summary import rating_lines
from taisen.lab.round_robin import RoundRobin


@game_options(GAMES)
def rate(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))],
    bots: Annotated[
        list[str], typer.Option(help="Levels, or your own bots as `module:name`.", metavar="A B C ...")
    ],
    # An option takes a fixed number of values, so all bots but the first arrive as arguments.
    more_bots: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="B C")] = None,
    games: Annotated[int, typer.Option(help="How many games each pair of bots plays.", min=1)] = 200,
    seed: Seed = 0,
    deck: Decks = None,
    random_moves: RandomMoves = 0,
    seconds: Seconds = 0.1,
    work: Work = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Let each bot play all the others and `normal`, and print their Elo ratings."""
    from taisen.cli.support.progress import EXIT_INTERRUPTED, progress_bar

    adapter = command_line(game)
    chosen_game = adapter.game(given(options))
    round_robin = RoundRobin(
        chosen_game,
        [*bots, *(more_bots or ())],
        games,
        decks={choice: adapter.deck(chosen_game, choice) for choice in deck or ()},
        seed=seed,
        seconds=seconds,
        work=work,
        random_moves=random_moves,
    )
    with exit_on_bot_failure(), progress_bar("Starting") as bar:
        for played in round_robin.play(workers=workers, cluster=cluster):
            bar.show(played / round_robin.planned, f"{played:,} games")

    ratings = round_robin.ratings()
    print(json.dumps(ratings.to_json()) if as_json else "\n".join(rating_lines(ratings)))
    if bar.interrupted:
        print(f"Stopped after {ratings.games:,} of {round_robin.planned:,} games.", file=sys.stderr)
        raise typer.Exit(EXIT_INTERRUPTED)
