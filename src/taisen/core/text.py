"""People's files as text."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from taisen.core.errors import InvalidInput, fault_at

ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]
"""What Japanese and English editors save."""


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes  # few commands read a file, so the others do not wait for it

    # A field or a list of names is no prose, and judged as prose, sound UTF-8 can lose to Shift-JIS. So the
    # library gets a sample too small to judge, and goes by which encodings fit the bytes.
    found = from_bytes(content, cp_isolation=ENCODINGS, steps=1, chunk_size=1).best()
    if found is None:
        raise InvalidInput("This is not a text file. Save it as plain text or CSV.")
    return str(found)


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
        raise fault_at(path, cause) from None
