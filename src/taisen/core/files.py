"""Reads people's files as text, and writes tables for their spreadsheets."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from taisen.core.errors import InvalidInput, error_at

MAX_FILE_BYTES = 4_000_000
"""This leaves room for the largest file that anything reads: a record that holds a whole pack."""
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp932", "cp1252"]
_NOT_TEXT = re.compile(
    r"""
      [-+=@#'(.$¥\\€£%\d\s]                                          # a formula, an error or a number
    | (true|false)$
    | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/.,\s]*\d
    | (明治|大正|昭和|平成|令和|[mtshr])(\d+|元)[-/.年]\d                   # a date in a Japanese era
    """,
    re.IGNORECASE | re.VERBOSE,
)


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


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Returns CSV with a byte order mark, without which Excel reads UTF-8 as the system's own encoding."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text_cell(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would evaluate, or read as a number or a date."""
    return f"'{text}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text


def from_text_cell(cell: str) -> str:
    """Takes away the apostrophe that `as_text_cell` adds, and no other."""
    return cell[1:] if as_text_cell(cell[1:]) == cell else cell


@contextmanager
def errors_in_file(path: Path) -> Iterator[None]:
    """Turns any error about a file or its content into `InvalidInput` that starts with the file's name."""
    try:
        yield
    except (OSError, InvalidInput) as error:
        cause = error.strerror if isinstance(error, OSError) else error.reason
        raise error_at(path, cause) from None
