"""Options that several commands share."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal

import typer

from taisen import catalog
from taisen.core.adapters.command_line import CommandLine

Command = Callable[..., None]

GAMES = [name for name, spec in catalog.GAMES.items() if spec.command_line]
"""The games that the commands offer."""

Language = Annotated[Literal["en", "ja"], typer.Option(help="The language to write in.")]
Seconds = Annotated[float, typer.Option(help="What a level may spend on a move.")]
Work = Annotated[
    int | None, typer.Option(help="In place of --seconds: a budget that plays alike on any machine.", min=1)
]
Seed = Annotated[int, typer.Option(help="The same seed plays the same games.")]
Decks = Annotated[
    list[str] | None,
    typer.Option(help="A starter deck or a deck list file. Repeat it for more.", show_default="all starters"),
]
RandomMoves = Annotated[int, typer.Option(help="Open each game with so many random moves.", min=0)]
Workers = Annotated[int | None, typer.Option(help="Processes to use.", min=1, show_default="all cores")]
Cluster = Annotated[str | None, typer.Option(help="Play through the Dask scheduler at this address.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]


def host_option(name: str, explanation: str, **more: Any) -> Any:
    """Returns an option that can also be set as a `TAISEN_…` variable."""
    return typer.Option(
        f"--{name}", envvar=f"TAISEN_{name.upper().replace('-', '_')}", help=explanation, **more
    )


Database = Annotated[
    str,
    host_option(
        "database", "A SQLite file or a postgresql:// URL.", show_default="taisen.db in your data folder"
    ),
]
HostToken = Annotated[str, host_option("host-token", "The secret that `taisen moderate` needs.")]


def game_options(names: Iterable[str]) -> Callable[[Command], Command]:
    """Gives a command those games' own options, which it receives as `**options`."""

    def extend(command: Command) -> Command:
        own = [each for each in inspect.signature(command).parameters.values() if each.name != "options"]
        added = [
            inspect.Parameter(
                option,
                inspect.Parameter.KEYWORD_ONLY,
                default=None,
                annotation=Annotated[kind | None, typer.Option(help=help_, rich_help_panel=name.title())],
            )
            for name in names
            for option, (kind, help_) in command_line(name).options.items()
        ]
        command.__signature__ = inspect.Signature(own + added)  # type: ignore[attr-defined]
        return command

    return extend


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the options that the user has set."""
    return {name: value for name, value in options.items() if value is not None}


def command_line(game: str) -> CommandLine[Any]:
    """Returns the game's adapter for the command line."""
    spec = catalog.find(game)
    return spec.require(spec.command_line)
