"""The ways in which the server says no. Each changes nothing."""

from typing import ClassVar

from taisen.core import IllegalMove, TaisenError


class Refusal(TaisenError):
    code: ClassVar[str]
    status: ClassVar[int]


class Malformed(Refusal):
    code, status = "malformed", 400


class Unknown(Refusal):
    code, status = "unknown_player", 401


class Forbidden(Refusal):
    code, status = "forbidden", 403


class NotFound(Refusal):
    code, status = "not_found", 404


class NotNow(Refusal):
    code, status = "not_now", 409


class Stale(Refusal):
    """The request answers a position that has passed, or it lost a race."""

    code, status = "stale", 409


class TooLarge(Refusal):
    code, status = "too_large", 413


class TooMany(Refusal):
    code, status = "too_many", 429


class Unavailable(Refusal):
    """Nothing is wrong with the request, and it can be sent again."""

    code, status = "unavailable", 503


def moved_on() -> Stale:
    return Stale("Something else happened first. Look again.")


def no_database() -> Unavailable:
    return Unavailable("The server cannot reach its database just now. Try again in a moment.")


def no_such_match() -> NotFound:
    return NotFound("There is no such match. Check the link.")


def classify(error: TaisenError) -> tuple[str, int]:
    """The code and HTTP status of any error, the games' own included."""
    if isinstance(error, Refusal):
        return error.code, error.status
    return "illegal" if isinstance(error, IllegalMove) else "invalid", 422
