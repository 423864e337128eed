"""Limits how much one player or address may ask for. A class of 40 at one address stays within them all."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from taisen.core import Phrase
from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES
from taisen.server.errors import TooMany

MAX_REQUEST_BYTES = 64 * 1024
MAX_PACK_BYTES = 1_500_000
"""For a request that holds a pack as JSON or as a table."""
MAX_PICTURE_BYTES = 20_000_000
MAX_MESSAGE_BYTES = 4 * 1024
MAX_BACKLOG_BYTES = 1024 * 1024
"""How much may be queued for a client that does not read, before it is disconnected."""
SEND_TIMEOUT_SECONDS = 15
MAX_SOCKETS_PER_PLAYER = 30
MAX_SOCKETS_PER_ADDRESS = 400

Rate = tuple[RateLimitItem, Phrase]
GUESTS: Rate = parse("400 per hour"), Phrase("new players from this address")
MATCHES: Rate = parse("100 per 10 minutes"), Phrase("new matches")
TOURNAMENTS: Rate = parse("30 per hour"), Phrase("new tournaments")
ANALYSES: Rate = parse("60 per minute"), Phrase("requests for the computer's advice")
STUDY_STEPS: Rate = parse("1500 per 10 minutes"), Phrase("steps of analysis")
KOMI: Rate = parse("30 per 10 minutes"), Phrase("measurements of a komi")
GREETINGS: Rate = parse("10 per minute"), Phrase("greetings")
EXPORTS: Rate = parse("20 per hour"), Phrase("downloads")
RECOVERIES: Rate = parse("120 per 10 minutes"), Phrase("tries of a recovery code")
EDITS: Rate = parse("600 per minute"), Phrase("changes")
PACK_EDITS: Rate = parse("240 per minute"), Phrase("changes to packs")
PACK_FILES: Rate = parse("60 per minute"), Phrase("files of packs")
PACK_TRIALS: Rate = parse("60 per hour"), Phrase("trials of packs")
UPLOADS: Rate = parse("60 per minute"), Phrase("pictures")
BUNDLES: Rate = parse("20 per hour"), Phrase("bundles with pictures")


def max_request_bytes(path: str) -> int:
    """Returns the limit that the route of this path declares as its `max_body_size`."""
    if path.startswith("/api/packs/"):
        return MAX_PACK_BYTES
    return {"/api/packs": MAX_PACK_FILE_BYTES, "/api/pictures": MAX_PICTURE_BYTES}.get(
        path, MAX_REQUEST_BYTES
    )


class Limits:
    def __init__(self, *, enforced: bool) -> None:
        self._enforced = enforced
        self._rates = FixedWindowRateLimiter(MemoryStorage())
        self._sockets = Counter[str]()

    def count(self, rate: Rate, who: str) -> None:
        """Counts one request by a player or an address, and raises `TooMany` if it is over the rate."""
        limit, things = rate
        if self._enforced and not self._rates.hit(limit, things.template, who):
            raise TooMany("Too many {things}. Wait a little and try again.", things=things)

    @contextmanager
    def socket(self, player: str | None, address: str) -> Iterator[None]:
        """Counts a socket while it is open: against its player or, if it has none, against its address."""
        who, limit = (player, MAX_SOCKETS_PER_PLAYER) if player else (address, MAX_SOCKETS_PER_ADDRESS)
        if self._enforced and self._sockets[who] >= limit:
            raise TooMany("Too many matches are open at once. Close some tabs.")
        self._sockets[who] += 1
        try:
            yield
        finally:
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]
