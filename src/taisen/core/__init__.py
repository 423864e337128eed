"""What a game is. Nothing here knows a particular game, a clock, a socket or a database."""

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
