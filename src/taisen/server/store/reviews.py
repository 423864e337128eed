"""Stores the reviews of finished matches, one for each seat."""

from typing import Any

from sqlalchemy import Connection, delete, select

from taisen.server.store.database import insert_missing
from taisen.server.store.schema import matches, reviews


def load(connection: Connection, match_id: str, n: int, seat: int) -> list[Any] | None:
    """Returns the seat's reviewed moves, unless they were stored for a log of another length than `n`."""
    query = select(reviews.c.moves).filter_by(match=match_id, seat=seat, n=n)
    moves: list[Any] | None = connection.scalar(query)
    return moves


def save(connection: Connection, match_id: str, n: int, seat: int, moves: list[Any]) -> None:
    """Stores a review in place of any earlier one, unless the match was deleted while it was reviewed."""
    connection.execute(delete(reviews).filter_by(match=match_id, seat=seat))
    if connection.scalar(select(matches.c.id).filter_by(id=match_id)):
        insert_missing(connection, reviews, {"match": match_id, "seat": seat, "n": n, "moves": moves})
