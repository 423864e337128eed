"""Finds every fault of a pack, each at its card and key."""
