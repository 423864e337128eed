"""`taisen solve`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from taisen import catalog
from taisen.cli.options import game_options, given
from taisen.cli.records import open_record
from taisen.core import InvalidInput, Phrase, State
from taisen.core.errors import fault_at
from taisen.core.text import read_text

[(GAME, solver)] = catalog.SOLVERS.items()


@game_options([GAME])
def solve(
    moves: Annotated[list[str] | None, typer.Argument(help="Moves to play first, like R@c3 R@b2.")] = None,
    record: Annotated[Path | None, typer.Option(help="Start from this record, with its options.")] = None,
    after: Annotated[int | None, typer.Option(help="Take only so many of the record's moves.", min=0)] = None,
    **options: Any,
) -> None:
    """Find the result of perfect play from a Territory position, and a best move."""
    from taisen.cli.progress import INTERRUPTED, progress_bar

    state = _position(record, after, given(options))
    for move in moves or ():
        state.play(move)

    best = "No move has been searched to the end."

    def tell(share: float, solution: tuple[int, str | None]) -> None:
        nonlocal best
        best = f"The best of {share:.0%} of the moves is {solution[1]}, for {solution[0]:+} cells to Red."
        bar.show(share, f"{solution[1]} {solution[0]:+}")
        if not sys.stderr.isatty():  # where there is no bar
            print(best, file=sys.stderr)

    with progress_bar("Searching") as bar:
        print(f"{state}\n", flush=True)
        value, reply = solver(state, tell)
    if bar.interrupted:
        print(f"Stopped. {best}")
        raise typer.Exit(INTERRUPTED)
    print(f"Red minus Blue with perfect play: {value:+}")
    if reply:
        print(f"A best move: {reply}")


def _position(record: Path | None, after: int | None, options: dict[str, Any]) -> State[Any]:
    if record is None and after is None:
        start: State[Any] = catalog.inputs(GAME).game(options).start()
        return start
    if record is None or options:
        raise InvalidInput("--after needs --record, and a record brings its own options.")
    whole = open_record(record, read_text(record))
    if whole.game.name != GAME:
        raise fault_at(record, Phrase("This is no record of {game}.", game=catalog.find(GAME).title))
    return catalog.replay(whole.record() | {"moves": whole.moves[:after], "outcome": None})
