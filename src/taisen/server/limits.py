"""How much one player or one address may ask for. A classroom of 40 behind one address meets none of it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from taisen.core import Phrase
from taisen.server.errors import TooMany

REQUEST_BYTES = 64 * 1024
MESSAGE_BYTES = 4 * 1024
BACKLOG_BYTES = 1024 * 1024
"""What may wait for a client that does not read, before it is dropped."""
DEAF_SECONDS = 15
SOCKETS = 30
STRANGERS_SOCKETS = 400

Rate = tuple[RateLimitItem, Phrase]
GUESTS: Rate = parse("400 per hour"), Phrase("new players from this address")
MATCHES: Rate = parse("100 per 10 minutes"), Phrase("new matches")
ANALYSES: Rate = parse("60 per minute"), Phrase("requests for the computer's advice")
GREETINGS: Rate = parse("10 per minute"), Phrase("greetings")
EXPORTS: Rate = parse("20 per hour"), Phrase("downloads")
EDITS: Rate = parse("600 per minute"), Phrase("changes")


class Limits:
    def __init__(self, *, enforced: bool) -> None:
        self._enforced = enforced
        self._rates = FixedWindowRateLimiter(MemoryStorage())
        self._sockets = Counter[str]()

    def count(self, rate: Rate, who: str) -> None:
        limit, things = rate
        if self._enforced and not self._rates.hit(limit, things.template, who):
            raise TooMany("Too many {things}. Wait a little and try again.", things=things)

    @contextmanager
    def socket(self, player: str | None, address: str) -> Iterator[None]:
        who, most = (player, SOCKETS) if player else (address, STRANGERS_SOCKETS)
        if self._enforced and self._sockets[who] >= most:
            raise TooMany("Too many matches are open at once. Close some tabs.")
        self._sockets[who] += 1
        try:
            yield
        finally:
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]
