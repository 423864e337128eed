"""Stored matches and their series."""

from taisen.server.store.matches.reading import StoredMatch, load, overdue, read
from taisen.server.store.matches.removing import abort_outdated, abort_unplayable, remove
from taisen.server.store.matches.series import make_casual, running_rated, strict_kind
from taisen.server.store.matches.writing import append, create, create_alike, update

__all__ = [
    "StoredMatch",
    "abort_outdated",
    "abort_unplayable",
    "append",
    "create",
    "create_alike",
    "load",
    "make_casual",
    "overdue",
    "read",
    "remove",
    "running_rated",
    "strict_kind",
    "update",
]
