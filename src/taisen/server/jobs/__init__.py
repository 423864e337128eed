"""The computations that run in worker processes, and the order in which they run."""
