"""Records in files."""

import json
import tempfile
from pathlib import Path
from typing import Any

from taisen import catalog
from taisen.core import InvalidInput, State
from taisen.core.files import naming


def open_record(file: Path, text: str) -> State[Any]:
    """The state that the record in a file's text leads to."""
    with naming(file):
        try:
            record = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InvalidInput("This is not JSON: {cause}", cause=str(error)) from None
        return catalog.replay(record)


def keep(content: object) -> Path:
    """Save what a bot failed on, under a new name in the current folder."""
    with (
        naming(Path.cwd()),
        tempfile.NamedTemporaryFile(
            "w", prefix="taisen-failure-", suffix=".json", dir=Path.cwd(), delete=False
        ) as file,
    ):
        json.dump(content, file)
    return Path(file.name)
