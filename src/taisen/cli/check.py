"""The `taisen check` command, which validates a file and prints what it holds."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from taisen.cli.support.options import GAMES, Language, command_line, game_options, given
from taisen.cli.support.records import open_record
from taisen.core import InvalidInput, Phrase
from taisen.core.adapters.command_line import CommandLine
from taisen.core.files import errors_in_file, is_file_name, read_text


@game_options(GAMES)
def check(
    file: Annotated[
        list[str] | None,
        typer.Argument(help="A pack, a field, a deck list, a record or a list of moves; or moves like R@f6."),
    ] = None,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema of a pack instead.")
    ] = False,
    language: Language = "en",
    **options: Any,
) -> None:
    """Check a pack, a field, a deck list, a record or moves, and print what it holds."""
    if schema:
        schemas = (command_line(name).schema() for name in GAMES)
        print(json.dumps(next(filter(None, schemas)), indent=2))
    elif not file:
        raise typer.BadParameter("Name a file to check, or ask for --schema.")
    else:
        try:
            print(describe_arguments(file, given(options), language))
        except InvalidInput as error:
            sys.exit(error.reason.say(language))


def describe_arguments(words: Sequence[str], options: Mapping[str, Any], language: str) -> str:
    """Describes the moves that were typed as arguments, or else the one file that they name."""
    if not is_file_name(words[0]) and (position := describe_moves(" ".join(words), options, language)):
        return position
    if len(words) > 1:
        raise typer.BadParameter("Name one file at a time.")
    return describe_file(Path(words[0]), options, language)


def describe_moves(
    text: str, options: Mapping[str, Any], language: str, file: Path | None = None
) -> str | None:
    """Draws the position after a list of moves, or returns `None` if the text is no such list."""
    for adapter in map(command_line, GAMES):
        if read_moves := adapter.moves_reader(text):
            game = adapter.game(_own_options(adapter, options))
            with errors_in_file(file) if file else nullcontext():
                state = read_moves(game, text)
            summary = Phrase("The position after {moves}.", moves=" ".join(state.moves))
            return f"{summary.say(language)}\n\n{state}"
    return None


def describe_file(file: Path, options: Mapping[str, Any], language: str) -> str:
    """Returns what a file holds, or raises `InvalidInput` for a faulty one."""
    for adapter in map(command_line, GAMES):
        if pack := adapter.check_pack(file, language):
            return pack
    text = read_text(file)
    if file.suffix.lower() == ".json" or text.lstrip().startswith("{"):
        state = open_record(file, text)
        summary = Phrase("A record of {game} with {n} moves.", game=state.game.title, n=len(state.moves))
        return f"{summary.say(language)}\n\n{state}"
    if position := describe_moves(text, options, language, file):
        return position
    for adapter in map(command_line, GAMES):
        if contents := adapter.check(file, text, _own_options(adapter, options), language):
            return contents
    raise InvalidInput("{name} is no pack, field, deck list or record.", name=file)


def _own_options(adapter: CommandLine[Any], options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name in adapter.options}
