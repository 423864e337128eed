"""Calls a server's HTTP API from the command line."""

from typing import Any

import httpx2

from taisen.core import InvalidInput


class RequestFailed(InvalidInput):
    """`status` is that of the server's answer, or `None` if no answer came from it."""

    def __init__(self, url: str, cause: str, status: int | None = None) -> None:
        super().__init__("{place}: {cause}", place=url, cause=cause)
        self.status = status

    @property
    def temporary(self) -> bool:
        return self.status is None or is_temporary(self.status)


def is_temporary(status: int) -> bool:
    """Whether the same request may succeed later."""
    return status == 429 or status >= 500


# An idle connection is dropped here well before a server would drop it under a request.
_client = httpx2.Client(limits=httpx2.Limits(keepalive_expiry=2))


def call(method: str, url: str, token: str | None = None, body: object = None) -> Any:
    """Returns the JSON answer, or raises `RequestFailed` with the server's message."""
    try:
        response = _client.request(
            method, url, json=body, headers={"Authorization": f"Bearer {token}"} if token else {}
        )
        if response.is_success:
            return None if response.status_code == 204 else response.json()
        message = response.json()["message"]
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise RequestFailed(url, str(error)) from None
    except (ValueError, KeyError, TypeError):
        raise RequestFailed(url, "this is no Taisen server") from None
    raise RequestFailed(url, message, response.status_code)
