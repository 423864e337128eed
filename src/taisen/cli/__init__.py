"""The `taisen` command. Each command loads what it needs only when it runs."""

import io
import sys

import typer

from taisen.cli import checking, connecting, hosting, simulating, solving
from taisen.core import TaisenError

HELP = ["-h", "--help"]

app = typer.Typer(
    context_settings={"help_option_names": HELP},
    help="Territory and Producer, two games for two players. With no command, `serve` runs.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)
for command in hosting.serve, hosting.backup, hosting.move, hosting.moderate:
    app.command(rich_help_panel="For hosts")(command)
for tool in simulating.simulate, checking.check, solving.solve, connecting.connect:
    app.command(rich_help_panel="For designers and bot authors")(tool)


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # a cp932 console lacks some of our characters
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="taisen")
    except TaisenError as error:
        sys.exit(str(error))
