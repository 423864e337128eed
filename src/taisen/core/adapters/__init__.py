"""The interfaces of a game's optional capabilities. A game implements them in its own `adapters`."""
