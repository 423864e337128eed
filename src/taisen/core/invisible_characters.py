"""Finds the characters that show nothing, which come along when text is copied from a page or a chat."""

import re
import unicodedata

# Unicode files these under letters, marks and symbols, or has reserved them to be ignored.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\ufffc"
    "\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)


def is_invisible(character: str) -> bool:
    """Whether a character shows nothing, although it is not white space."""
    if character.isspace():
        return False
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") or bool(_BLANKS.match(character))


def without_invisible(text: str) -> str:
    return "".join(character for character in text if not is_invisible(character))
