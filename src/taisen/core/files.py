"""People's files as text."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from taisen.core.errors import InvalidInput, error_at

ENCODINGS = ["utf-8", "cp932", "cp1252", "latin-1"]
"""Without a byte-order mark, the first that fits: a list of names is too short to be judged as prose."""


def decode(content: bytes) -> str:
    from bs4.dammit import UnicodeDammit  # few commands read a file, so the others do not wait for it

    text = UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup if content else ""
    if text is None or "\0" in text:
        raise InvalidInput("This is not a text file. Save it as plain text or CSV.")
    return text


def names_file(choice: str) -> bool:
    """Whether it is a file and not something built in. One with an ending is, even if it is missing."""
    return bool(re.fullmatch(r".*\w\.\w+", choice)) or os.path.isfile(choice)  # noqa: PTH113  it never raises


def read_text(path: Path) -> str:
    with naming(path):
        return decode(path.read_bytes())


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Whatever is wrong with the file or its content, the message starts with its name."""
    try:
        yield
    except (OSError, InvalidInput) as error:
        cause = error.strerror if isinstance(error, OSError) else error.reason
        raise error_at(path, cause) from None
