"""The numbers of the rule book."""

GOAL = 100
"""The popularity that wins."""
FIRST_FUNDS = 20_000
FIRST_HAND = 5
HAND_LIMIT = 10
ZONES = 5
STAR_CLASS = 9
"""From this class up, a card is promoted by any singer who meets its filter, not from the class below."""
