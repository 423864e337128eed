"""The content of Producer's career, and the building of decks from a stock."""
