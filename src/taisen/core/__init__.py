"""The interfaces and types that all games share. Nothing here knows a particular game or a server."""

from taisen.core.bot import Bot, Budget
from taisen.core.errors import IllegalMove, InvalidInput, TaisenError
from taisen.core.game import Game
from taisen.core.record import Deal, Outcome
from taisen.core.state import Event, State
from taisen.core.translation import Phrase

__all__ = [
    "Bot",
    "Budget",
    "Deal",
    "Event",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "Outcome",
    "Phrase",
    "State",
    "TaisenError",
]
