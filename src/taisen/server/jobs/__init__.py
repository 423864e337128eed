"""The computations that run in worker processes."""
