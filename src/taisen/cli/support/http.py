"""Calls a server's HTTP API from the command line."""

from typing import Any

import httpx2

from taisen.core.errors import error_at


def call(method: str, url: str, token: str | None = None, body: object = None) -> Any:
    """Returns the JSON answer, or raises `InvalidInput` with the server's message."""
    try:
        response = httpx2.request(
            method, url, json=body, headers={"Authorization": f"Bearer {token}"} if token else {}
        )
        answer = response.json()
        cause = None if response.is_success else answer["message"]
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        cause = str(error)
    except (ValueError, KeyError, TypeError):
        cause = "this is no Taisen server"
    if cause is not None:
        raise error_at(url, cause)
    return answer
