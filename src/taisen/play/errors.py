"""The errors with which a match refuses a request. A refused request changes nothing."""

from typing import ClassVar

from taisen.core import TaisenError


class RequestError(TaisenError):
    code: ClassVar[str]
    status: ClassVar[int]


class Malformed(RequestError):
    code, status = "malformed", 400


class Forbidden(RequestError):
    code, status = "forbidden", 403


class NotNow(RequestError):
    code, status = "not_now", 409


class Stale(RequestError):
    """The request answers a position that has passed, or it lost a race."""

    code, status = "stale", 409


def stale_error() -> Stale:
    return Stale("Something else happened first. Look again.")
