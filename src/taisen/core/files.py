"""Reads people's files as text."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from taisen.core.errors import InvalidInput, error_at

MAX_FILE_BYTES = 4_000_000
"""This leaves room for the largest file that anything reads: a record that holds a whole pack."""
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp932", "cp1252"]


def decode(content: bytes) -> str:
    """Returns the text of a file in Unicode, or in Windows' encodings for Japanese and English."""
    from charset_normalizer import from_bytes  # few commands read a file, so the others do not wait for it

    # The default threshold is meant for prose, and rejects drawings and lists that are full of symbols.
    match = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise InvalidInput("This is not a text file. Save it as plain text or CSV.")
    return str(match)


def is_file_name(choice: str) -> bool:
    """Tells a file's name from a built-in name. Anything with an extension is a file, even a missing one."""
    # Unlike Path.is_file, os.path.isfile does not raise for a name that is too long.
    return bool(re.fullmatch(r".*\w\.\w+", choice)) or os.path.isfile(choice)  # noqa: PTH113


def read_text(path: Path) -> str:
    with errors_in_file(path), path.open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise InvalidInput("A file is at most {most:,} bytes long.", most=MAX_FILE_BYTES)
        return decode(content)


@contextmanager
def errors_in_file(path: Path) -> Iterator[None]:
    """Turns any error about a file or its content into `InvalidInput` that starts with the file's name."""
    try:
        yield
    except (OSError, InvalidInput) as error:
        cause = error.strerror if isinstance(error, OSError) else error.reason
        raise error_at(path, cause) from None
