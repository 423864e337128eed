"""The verbs of which cards are made: their keys, where they may stand, and their words.

What they do is in the engine, in `effects` and `picks`.
"""

from taisen.producer.cards.effects.answers import Cancel, Close, Expose, Remove
from taisen.producer.cards.effects.base import Choice, Effect, Place
from taisen.producer.cards.effects.piles import Discard, Draw, Fetch, Recover, Reveal, Shelve
from taisen.producer.cards.effects.scores import Earn, Pay, Popularity, Score
from taisen.producer.cards.effects.stages import Chorus, Encore, Retire, Voice, Weaken

Verb = (
    Popularity | Earn | Pay
    | Draw | Fetch | Recover | Discard | Reveal | Shelve
    | Voice | Chorus | Encore | Weaken | Retire
    | Cancel | Expose | Remove | Close
)  # fmt: skip

__all__ = [
    "Cancel", "Choice", "Chorus", "Close", "Discard", "Draw", "Earn", "Effect", "Encore", "Expose", "Fetch",
    "Pay", "Place", "Popularity", "Recover", "Remove", "Retire", "Reveal", "Score", "Shelve", "Verb", "Voice",
    "Weaken",
]  # fmt: skip
