"""Packs and their cards: the schema, the loader and the card text."""
