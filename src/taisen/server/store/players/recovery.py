"""Makes and checks recovery codes, with which a player gets back in from any device and any address."""

import secrets
import textwrap
import unicodedata

from sqlalchemy import Connection, or_, select

from taisen.core import InvalidInput
from taisen.play.errors import NotNow
from taisen.server.errors import NotFound
from taisen.server.store.players import keys, transfers
from taisen.server.store.schema import careers, designs, packs, ratings, seats, streak_days

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no two characters that look alike."""
CODE_LENGTH = 20

# A Japanese keyboard types a hyphen as the long-vowel mark, which Unicode counts as a letter.
_LOOKALIKES = str.maketrans("OILー", "011-")


def normalize(typed: str) -> str:
    """Returns a code without its separators, whatever the case and width in which it was typed."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)))
    if stray := next((character for character in code if character not in ALPHABET), None):
        raise InvalidInput("No recovery code has “{character}” in it. Check the code.", character=stray)
    if len(code) != CODE_LENGTH:
        raise InvalidInput(
            "A recovery code has {expected} letters and digits, but this has {found}.",
            expected=CODE_LENGTH,
            found=len(code),
        )
    return code


def has_code(connection: Connection, player: str) -> bool:
    return keys.count(connection, player, "recovery") > 0


def is_recoverable(connection: Connection, player: str) -> bool:
    """Returns whether the player could get back in after losing every device."""
    return keys.count(connection, player, "recovery", "sign-in") > 0


def create_code(connection: Connection, player: str) -> str:
    """Gives a player their first code. A second tab must not cancel one that was just written down."""
    if has_code(connection, player):
        raise NotNow("You have a recovery code already. Reload this page to replace it.")
    return replace_code(connection, player)


def replace_code(connection: Connection, player: str) -> str:
    """Gives a player a new code in place of any others, and returns it in groups of four."""
    code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
    keys.replace(connection, player, "recovery", code)
    return "-".join(textwrap.wrap(code, 4))


def redeem(connection: Connection, code: str) -> str:
    """Returns the secret of a one-time link to the player who has this code. The code stays valid."""
    if owner := keys.find_owner(connection, "recovery", code):
        return transfers.create(connection, owner.id)
    raise NotFound("No player on this site has that recovery code. Check it: a replaced code does not work.")


def has_progress(connection: Connection, player: str) -> bool:
    """Returns whether the player has a finished match, or anything else that they would not want to lose."""
    tables = ratings, designs, packs, careers, streak_days
    owned = (
        *(select(table).filter_by(player=player) for table in tables),
        select(seats).filter_by(player=player, over=True),
    )
    return bool(connection.scalar(select(or_(*(rows.exists() for rows in owned)))))
