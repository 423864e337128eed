"""Keeps a bot's token in a file, so that it is the same player after a restart."""

import hashlib
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout
from platformdirs import user_data_path

from taisen.cli.support.http import RequestFailed, call
from taisen.core import InvalidInput
from taisen.core.files import errors_in_file


class Identity(msgspec.Struct, frozen=True):
    site: str
    player: str
    token: str

    def call(self, method: str, path: str, body: object = None) -> Any:
        return call(method, f"{self.site}/api/{path}", self.token, body)

    def call_patiently(self, method: str, path: str, body: object = None) -> Any:
        """Like `call`, but tries again every second while the server is away."""
        warned = False
        while True:
            try:
                return self.call(method, path, body)
            except RequestFailed as error:
                if not error.temporary:
                    raise
                if not warned:
                    print(f"{error} Trying again.", file=sys.stderr)
                    warned = True
            time.sleep(1)


@contextmanager
def hold_identity(site: str, name: str, file: Path | None, seated: Collection[str]) -> Iterator[Identity]:
    """Yields the identity in `file` or else in the data folder, which no other process gets meanwhile.

    Several copies of one bot get one identity each. That of a player who is `seated` is tried first.
    """
    for candidate in [file] if file else _default_files(site, name, seated):
        lock = FileLock(f"{candidate}.lock")
        with errors_in_file(candidate):
            try:
                lock.acquire(blocking=False)
            except Timeout:
                continue
        try:
            yield _sign_in(site, name, candidate)
            return
        finally:
            lock.release()
    with errors_in_file(candidate):
        raise InvalidInput("Another running bot is using this identity.")


def _default_files(site: str, name: str, seated: Collection[str]) -> Iterator[Path]:
    folder = user_data_path("taisen", appauthor=False) / "bots"
    stem = hashlib.sha256(f"{site} {name}".encode()).hexdigest()[:16]
    resumable = [
        file for file in folder.glob(f"{stem}-*.json") if (kept := _read(file)) and kept.player in seated
    ]
    return chain(resumable, (folder / f"{stem}-{number}.json" for number in count(1)))


def _sign_in(site: str, name: str, file: Path) -> Identity:
    """Returns the file's identity, or a new one if the file has none that the server still knows."""
    if kept := _read(file):
        if kept.site != site:  # a token is never sent to another site
            with errors_in_file(file):
                raise InvalidInput("This identity is for {site}. Choose another file.", site=kept.site)
        try:
            if kept.call("GET", "me")["name"] != name:
                kept.call("PATCH", "me", {"name": name})
            return kept
        except RequestFailed as error:
            if error.status != 401:
                raise
    token = call("POST", f"{site}/api/guests", body={"name": name, "program": True})["token"]
    identity = Identity(site, call("GET", f"{site}/api/me", token)["id"], token)
    with errors_in_file(file):
        file.touch(mode=0o600)
        file.write_bytes(msgspec.json.encode(identity))
    return identity


def _read(file: Path) -> Identity | None:
    with errors_in_file(file):
        content = file.read_bytes() if file.exists() else b""
        try:
            return msgspec.json.decode(content, type=Identity) if content else None
        except msgspec.DecodeError as error:
            raise InvalidInput("This is not a bot's identity: {cause}", cause=str(error)) from None
