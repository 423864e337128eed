"""Reading deck lists, and analysing decks."""
