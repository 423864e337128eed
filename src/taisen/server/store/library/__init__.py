"""Stores players' packs and the pictures of packs."""
