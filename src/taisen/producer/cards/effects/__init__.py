"""The verbs of which cards are made: their keys, where they may stand, and their words.

What they do is in the engine, in `effects` and `picks`.
"""

from taisen.producer.cards.effects.answers import Cancel, Close, Expose, Extend, Remove
from taisen.producer.cards.effects.base import Effect, Keyword, PickEffect, Place
from taisen.producer.cards.effects.piles import Aspire, Discard, Draw, Duet, Fetch, Recover, Reveal, Shelve
from taisen.producer.cards.effects.scores import Earn, Pay, Popularity, Score, Steal
from taisen.producer.cards.effects.stages import Chorus, Encore, Quick, Retire, Voice, Weaken

Verb = (
    Popularity | Steal | Earn | Pay
    | Draw | Fetch | Aspire | Duet | Recover | Discard | Reveal | Shelve
    | Voice | Chorus | Encore | Quick | Weaken | Retire
    | Cancel | Expose | Remove | Close | Extend
)  # fmt: skip

__all__ = [
    "Aspire",
    "Cancel",
    "Chorus",
    "Close",
    "Discard",
    "Draw",
    "Duet",
    "Earn",
    "Effect",
    "Encore",
    "Expose",
    "Extend",
    "Fetch",
    "Keyword",
    "Pay",
    "PickEffect",
    "Place",
    "Popularity",
    "Quick",
    "Recover",
    "Remove",
    "Retire",
    "Reveal",
    "Score",
    "Shelve",
    "Steal",
    "Verb",
    "Voice",
    "Weaken",
]  # fmt: skip
