"""Stored matches and their series."""

from taisen.server.store.matches.reading import StoredMatch, load, overdue, read
from taisen.server.store.matches.removing import abort_outdated, abort_unplayable, remove
from taisen.server.store.matches.series import make_casual, running_rated
from taisen.server.store.matches.writing import append, create, update

__all__ = [
    "StoredMatch",
    "abort_outdated",
    "abort_unplayable",
    "append",
    "create",
    "load",
    "make_casual",
    "overdue",
    "read",
    "remove",
    "running_rated",
    "update",
]
