"""Compiled growth and search. All modules but `lazy` load Numba, so they are imported only when needed."""
