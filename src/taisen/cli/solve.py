"""The `taisen solve` command, which finds the result of perfect play."""

from pathlib import Path
from typing import Annotated, Any

import typer

from taisen import catalog
from taisen.cli.support.options import GAMES, command_line, game_options, given
from taisen.cli.support.records import open_record
from taisen.core import InvalidInput, Phrase, State
from taisen.core.errors import error_at
from taisen.core.files import read_text

SOLVABLE = [name for name in GAMES if catalog.find(name).solve]


@game_options(SOLVABLE)
def solve(
    moves: Annotated[list[str] | None, typer.Argument(help="Moves to play first, like R@c3 R@b2.")] = None,
    record: Annotated[Path | None, typer.Option(help="Start from this record, with its options.")] = None,
    after: Annotated[int | None, typer.Option(help="Take only so many of the record's moves.", min=0)] = None,
    game: Annotated[str, typer.Option(help=" or ".join(SOLVABLE), hidden=len(SOLVABLE) == 1)] = SOLVABLE[0],
    **options: Any,
) -> None:
    """Find the result of perfect play from a Territory position, and a best move."""
    from taisen.cli.support.progress import EXIT_INTERRUPTED, progress_bar

    spec = catalog.find(game)
    solver = spec.require(spec.solve)
    state = _position(game, record, after, given(options))
    for move in moves or ():
        state.play(move)

    best = "No move has been searched to the end."

    def show_progress(share: float, solution: tuple[int, str | None]) -> None:
        nonlocal best
        margin, move = solution
        best = f"The best of {share:.0%} of the moves is {move}, for {margin:+} cells to Red."
        bar.show(share, f"{move} {margin:+}")

    with progress_bar("Searching") as bar:
        print(f"{state}\n", flush=True)
        value, best_move = solver(state, show_progress)
    if bar.interrupted:
        print(f"Stopped. {best}")
        raise typer.Exit(EXIT_INTERRUPTED)
    print(f"Red minus Blue with perfect play: {value:+}")
    if komi := state.game.options.get("komi"):
        print(f"With a komi of {komi}: {value - komi:+}")
    if best_move:
        print(f"A best move: {best_move}")


def _position(game: str, record: Path | None, after: int | None, options: dict[str, Any]) -> State[Any]:
    if record is None and after is None:
        start: State[Any] = command_line(game).game(options).start()
        return start
    if record is None or options:
        raise InvalidInput("--after needs --record, and a record brings its own options.")
    recorded = open_record(record, read_text(record))
    if recorded.game.name != game:
        raise error_at(record, Phrase("This is no record of {game}.", game=catalog.find(game).title))
    return catalog.replay(recorded.record() | {"moves": recorded.moves[:after], "outcome": None})
