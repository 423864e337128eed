"""The rules of Producer."""
