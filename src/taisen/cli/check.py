"""The `taisen check` command, which validates a file and prints what it holds."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from taisen.cli.support.options import GAMES, Language, command_line, game_options, given
from taisen.cli.support.records import open_record
from taisen.core import InvalidInput, Phrase
from taisen.core.files import read_text


@game_options(GAMES)
def check(
    file: Annotated[Path | None, typer.Argument(help="A pack, a field, a deck list or a record.")] = None,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema of a pack instead.")
    ] = False,
    language: Language = "en",
    **options: Any,
) -> None:
    """Check a pack, a field, a deck list or a record, and print what it holds."""
    if schema:
        schemas = (command_line(name).schema() for name in GAMES)
        print(json.dumps(next(filter(None, schemas)), indent=2))
    elif file is None:
        raise typer.BadParameter("Name a file to check, or ask for --schema.")
    else:
        try:
            print(describe_file(file, given(options), language))
        except InvalidInput as error:
            sys.exit(error.reason.say(language))


def describe_file(file: Path, options: Mapping[str, Any], language: str) -> str:
    """Returns what a record, field, pack or deck list holds, or raises `InvalidInput` for a faulty one."""
    text = read_text(file)
    if file.suffix.lower() == ".json" or text.lstrip().startswith("{"):
        state = open_record(file, text)
        summary = Phrase("A record of {game} with {n} moves.", game=state.game.title, n=len(state.moves))
        return f"{summary.say(language)}\n\n{state}"
    for adapter in map(command_line, GAMES):
        own_options = {name: value for name, value in options.items() if name in adapter.options}
        if contents := adapter.check(file, text, own_options, language):
            return contents
    raise InvalidInput("{name} is no pack, field, deck list or record.", name=file)
