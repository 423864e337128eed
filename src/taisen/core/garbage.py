"""Tunes the garbage collector, for the processes that are Taisen's own."""

import gc


def collect_less_often() -> None:
    """At its defaults the collector takes a quarter of the time of a server's start, and of a busy server."""
    gc.set_threshold(20_000, 5, 20)
