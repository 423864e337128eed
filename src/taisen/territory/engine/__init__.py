"""Growth and search. These modules load Numba, so the rest of the package imports them only when needed."""
