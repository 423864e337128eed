"""Reads moves as people type them."""

import re
import unicodedata
from itertools import dropwhile

from taisen.core import IllegalMove, InvalidInput, Phrase, State
from taisen.core.errors import error_at
from taisen.core.invisible_characters import without_invisible
from taisen.territory.game import Territory
from taisen.territory.rules.options import GO
from taisen.territory.rules.view import View

MAX_TEXT_LENGTH = 10_000

_PLACEMENT = re.compile(r"(?<![a-z])[rsp] ?@ ?[a-z][0-9]+\b", re.IGNORECASE | re.ASCII)
_MOVE_OR_SLIP = re.compile(r"@|\b[rsp]?[a-z][0-9]+\b", re.IGNORECASE)
_NUMBERING = re.compile(r"(?<![\w@])[0-9]+(?![\w@])|(?<![\w@])[0-9]+(?=[RSP]@)")
_WORD = re.compile(r"[\w@]+")


def holds_moves(text: str) -> bool:
    """Whether a text has at least one move like `R@e5`."""
    return bool(_PLACEMENT.search(_plain(text)))


def read_moves(game: Territory, text: str) -> State[View]:
    """Returns the position after moves like `R@f6 R@g5`.

    Letter case, numbering, punctuation and a heading above the moves make no difference.
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise InvalidInput("A list of moves is at most {most:,} characters long.", most=MAX_TEXT_LENGTH)
    lines = _plain(text).splitlines()
    # Without any move there is no heading either, and the first word is refused.
    lines = list(dropwhile(lambda line: not _MOVE_OR_SLIP.search(line), lines)) or lines
    joined = re.sub(r" ?@ ?", "@", " ".join(lines))
    state = game.start(seed=0)
    for number, word in enumerate(_WORD.findall(_NUMBERING.sub(" ", joined)), 1):
        try:
            state.play(_spelling(word))
        except IllegalMove as error:
            raise error_at(Phrase("Move {number}", number=number), error.reason) from None
    return state


def _plain(text: str) -> str:
    """Returns the text in half-width characters, with single spaces."""
    return re.sub(r"[ \t]+", " ", unicodedata.normalize("NFKC", without_invisible(text)))


def _spelling(word: str) -> str:
    if _PLACEMENT.fullmatch(word):
        return word.capitalize()
    return GO if word.lower() == GO else word
