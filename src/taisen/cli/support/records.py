"""Opens and saves game records as files."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from taisen import catalog
from taisen.core import InvalidInput, State
from taisen.core.files import errors_in_file
from taisen.lab import BotFailure


def open_record(file: Path, text: str) -> State[Any]:
    """Replays the record in a file's text, and returns the final state."""
    with errors_in_file(file):
        try:
            record = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InvalidInput("This is not JSON: {cause}", cause=str(error)) from None
        return catalog.replay(record)


def save_failure(content: object) -> Path:
    """Saves the record or view on which a bot failed, under a new name in the current folder."""
    with (
        errors_in_file(Path.cwd()),
        tempfile.NamedTemporaryFile(
            "w", prefix="taisen-failure-", suffix=".json", dir=Path.cwd(), delete=False
        ) as file,
    ):
        json.dump(content, file)
    return Path(file.name)


@contextmanager
def exit_on_bot_failure() -> Iterator[None]:
    """Ends the command if a bot fails inside the block, and saves the game's record."""
    try:
        yield
    except BotFailure as failure:
        sys.exit(f"{failure}\n\nThe record up to this position is in {save_failure(failure.record)}")
