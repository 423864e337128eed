"""Translates between the engine's numbers and what users see: packs, moves, reasons, views and events."""
