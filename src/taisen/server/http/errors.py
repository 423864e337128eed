"""Turns errors into HTTP responses: `{code, message}` for a program, and a page for a person."""

import json

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from taisen.core import TaisenError
from taisen.play.errors import Malformed
from taisen.server.errors import classify, no_such_address
from taisen.server.http.rendering import render
from taisen.server.http.visitor import language_of


class Problem(BaseModel):
    code: str
    message: str


def refuse(connection: HTTPConnection, error: TaisenError) -> Response:
    """Returns the response for an error, in the language of the request."""
    code, status = classify(error)
    message = error.reason.say(language_of(connection))
    if "text/html" in connection.headers.get("accept", "") and "/api/" not in connection.scope["path"]:
        return render(connection, "error.html", status, message=message)
    # In ASCII, since a message may quote input that is not valid Unicode.
    return Response(json.dumps({"code": code, "message": message}), status, media_type="application/json")


async def handle(connection: HTTPConnection, error: Exception) -> Response:
    """The exception handler for every type in `HANDLED`."""
    if isinstance(error, TaisenError):
        return refuse(connection, error)
    if isinstance(error, RequestValidationError):
        detail = error.errors()[0]
        if isinstance(cause := detail.get("ctx", {}).get("error"), TaisenError):
            return refuse(connection, cause)
        if detail["type"] == "json_invalid":
            return refuse(connection, Malformed("This is not JSON: {cause}", cause=detail["ctx"]["error"]))
        place = ".".join(map(str, detail["loc"][1:])) or detail["loc"][0]
        if detail["loc"][0] != "path":
            return refuse(connection, Malformed("{place}: {cause}", place=place, cause=detail["msg"]))
    if isinstance(error, HTTPException) and error.status_code != 404:
        response = refuse(connection, Malformed("{place}: {cause}", place="HTTP", cause=error.detail))
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response
    return refuse(connection, no_such_address())


HANDLED = TaisenError, RequestValidationError, HTTPException
