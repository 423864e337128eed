from random import Random

import taisen
from tests.producer.random_packs import full_deck, random_pack
from tests.producer.table import SCENARIOS

EVERY_CARD = (list(taisen.game("producer", pack=SCENARIOS).options["pack"]["cards"]) * 3)[:50]
LASTING = random_pack(Random(6))
"""It has staying events, and singers with several abilities."""

VARIANTS = {
    "debut": ({}, {}),
    "traps": ({}, {"decks": ["midnight-trap", "hit-factory"]}),
    "scenarios": ({"pack": SCENARIOS}, {"decks": [EVERY_CARD, EVERY_CARD[::-1]]}),
    "lasting": ({"pack": LASTING}, {"decks": [full_deck(LASTING)] * 2}),
}
