"""The verbs of which cards are made. Each one runs, and describes itself.

No turn can go on for ever, because nothing returns to a deck, only singer cards come back from the retired
pile, a player's own stages only ever rise in class, and no ability lets a singer perform again.
A new verb must keep that true.
"""

from taisen.producer.effects.answers import Cancel, Expose, Remove
from taisen.producer.effects.base import Choice, Effect, Instant, Place
from taisen.producer.effects.piles import Discard, Draw, Fetch, Recover, Reveal, Shelve
from taisen.producer.effects.scores import Earn, Pay, Popularity, Score
from taisen.producer.effects.stages import Chorus, Encore, Retire, Voice, Weaken

Verb = (
    Popularity | Earn | Pay
    | Draw | Fetch | Recover | Discard | Reveal | Shelve
    | Voice | Chorus | Encore | Weaken | Retire
    | Cancel | Expose | Remove
)  # fmt: skip

__all__ = [
    "Cancel", "Choice", "Chorus", "Discard", "Draw", "Earn", "Effect", "Encore", "Expose", "Fetch", "Instant",
    "Pay", "Place", "Popularity", "Recover", "Remove", "Retire", "Reveal", "Score", "Shelve", "Verb", "Voice",
    "Weaken",
]  # fmt: skip
