"""The errors that only a server raises, and the code and HTTP status of every error."""

from taisen.core import IllegalMove, TaisenError
from taisen.play.errors import RequestError


class Unauthorized(RequestError):
    code, status = "unknown_player", 401


class NotFound(RequestError):
    code, status = "not_found", 404


class Outdated(RequestError):
    """The match exists, but this release cannot replay it."""

    code, status = "outdated", 409


class TooLarge(RequestError):
    code, status = "too_large", 413


class TooMany(RequestError):
    code, status = "too_many", 429


class Unavailable(RequestError):
    """Nothing is wrong with the request, and it can be sent again."""

    code, status = "unavailable", 503


def no_database() -> Unavailable:
    return Unavailable("The server cannot reach its database just now. Try again in a moment.")


def no_such_address() -> NotFound:
    return NotFound("There is nothing at this address. Check the link.")


def no_such_match() -> NotFound:
    return NotFound("There is no such match. Check the link.")


def classify(error: TaisenError) -> tuple[str, int]:
    """The code and HTTP status of any error, the games' own included."""
    if isinstance(error, RequestError):
        return error.code, error.status
    return "illegal" if isinstance(error, IllegalMove) else "invalid", 422
