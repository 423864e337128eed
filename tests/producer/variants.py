from pathlib import Path

import taisen

SCENARIOS = Path(__file__).parents[1] / "data" / "scenario-pack.toml"
EVERY_CARD = (list(taisen.game("producer", pack=SCENARIOS).options["pack"]["cards"]) * 3)[:50]

VARIANTS = {
    "debut": ({}, {}),
    "traps": ({}, {"decks": ["midnight-trap", "hit-factory"]}),
    "scenarios": ({"pack": SCENARIOS}, {"decks": [EVERY_CARD, EVERY_CARD[::-1]]}),
}
