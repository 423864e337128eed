"""The `taisen` command. Each command loads what it needs only when it runs."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from taisen.cli import backup, balance, check, connect, moderate, move, rate, serve, simulate, solve, train
from taisen.core import TaisenError
from taisen.core.garbage import collect_less_often

HELP = ["-h", "--help"]
VERSION = "--version"

app = typer.Typer(
    context_settings={"help_option_names": HELP},
    help="Territory and Producer, two games for two players. With no command, `serve` runs.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)
for command in serve.serve, backup.backup, move.move, moderate.moderate:
    app.command(rich_help_panel="For hosts")(command)
for tool in (
    simulate.simulate,
    rate.rate,
    train.train,
    balance.balance,
    check.check,
    solve.solve,
    connect.connect,
):
    app.command(rich_help_panel="For designers and bot authors")(tool)


def _tell_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"Taisen {version('taisen')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option(VERSION, help="Print the release.", callback=_tell_version)] = False,
) -> None:
    pass


def main() -> None:
    collect_less_often()
    atexit.register(gc.freeze)  # a last collection of Numba's objects would be a third of a short command
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # a cp932 console lacks some of our characters
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in (*HELP, VERSION)):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="taisen")
    except TaisenError as error:
        sys.exit(str(error))
