"""Works out which player is making a request, and in what language to answer."""

import re
import secrets
import time
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import Depends, Path, Response
from starlette.requests import HTTPConnection

from taisen.core import Game
from taisen.core.translation import LANGUAGES
from taisen.play.errors import Stale
from taisen.server import limits
from taisen.server.errors import Unauthorized
from taisen.server.library import Library, packs_of
from taisen.server.runtime.node import Node
from taisen.server.settings import is_loopback
from taisen.server.store.players import Player, keys, profiles

TOKEN_COOKIE = "taisen"
LANGUAGE_COOKIE = "taisen-language"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; every page renews it
_VISIT_SECONDS = 24 * 3600  # how often a player's last visit is written down

ID = r"^[A-Za-z0-9_-]{1,64}$"
Id = Annotated[str, Path(pattern=ID)]


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def language_of(connection: HTTPConnection) -> str:
    """Returns the language in the query, else the one in the cookie, else the browser's best that we have."""
    accepted = re.findall(
        r"([a-z]{2,3})[\w-]*(?:\s*;\s*q=(\d\.?\d*))?", connection.headers.get("accept-language", "").lower()
    )
    accepted.sort(key=lambda entry: -float(entry[1] or 1))
    candidates = (
        connection.query_params.get("lang"),
        connection.cookies.get(LANGUAGE_COOKIE),
        *(language for language, _ in accepted),
    )
    return next((language for language in candidates if language in LANGUAGES), "en")


class Visitor:
    """The sender of a request.

    Every page gives a browser a token, but a player is stored only at the first request that changes
    something, so crawlers leave nothing in the database.
    """

    def __init__(self, connection: HTTPConnection) -> None:
        self.node: Node = connection.scope["node"]
        self.connection = connection
        self.language = language_of(connection)
        self.address = connection.client.host if connection.client else ""
        self.bearer = bearer_token(connection)
        cookie = connection.cookies.get(TOKEN_COOKIE, "")
        self.cookie = cookie if re.fullmatch(r"[\w-]{43}", cookie, re.ASCII) else None

    @property
    def token(self) -> str | None:
        return self.cookie if self.bearer is None else self.bearer

    async def player(self) -> Player | None:
        """Returns the player, or `None` for a browser that has none yet. A wrong bearer token is an error."""
        database, token = self.node.database, self.token
        player = await database.read(keys.find_owner, "token", token) if token else None
        if player is None and self.bearer is not None:
            raise _unknown_player()
        if player and player.seen_at < time.time() - _VISIT_SECONDS:
            database.write(
                profiles.record_visit, player.id
            ).cancel()  # It is still written, but nobody waits.
        return player

    async def player_id(self) -> str | None:
        return player.id if (player := await self.player()) else None

    async def require_player(self) -> Player:
        """Returns the player, who must exist already."""
        if player := await self.player():
            return player
        raise _unknown_player()

    async def acting_player(self) -> Player:
        """Returns the player for a request that changes something, and creates one for a new browser."""
        player = await self.player()
        if player is None:
            if self.cookie is None:
                raise _unknown_player()
            player = await self.register(self.cookie)
        profiles.refuse_if_banned(player)
        return player

    async def register(self, token: str, name: str | None = None, *, program: bool = False) -> Player:
        self.node.limits.count(limits.GUESTS, self.address)
        name = name or profiles.guest_name(str(1000 + secrets.randbelow(9000)), self.language)
        try:
            return await self.node.database.write(keys.register, token, name, program)
        except Stale:  # another tab registered the same token at another node
            return await self.node.database.write(keys.register, token, name, program)

    async def game(self, name: str, pack: str | None) -> Game[Any]:
        """Returns the game of this name, with the pack of that name or id, or else with its default pack."""
        return await self.library.game(name, {packs_of(name).option: pack} if pack else {})

    async def packs(self, game: str, shown: str | None = None) -> list[dict[str, Any]]:
        """Lists the packs that this visitor can choose from. `shown` may be somebody else's, from a link."""
        return await self.library.listing(game, await self.player_id(), self.language, shown)

    @property
    def library(self) -> Library:
        return Library(self.node.database, self.node.settings, self.address)

    @property
    def has_host_token(self) -> bool:
        expected = self.node.settings.host_token
        return bool(expected) and secrets.compare_digest((self.bearer or "").encode(), expected.encode())

    @property
    def home(self) -> str:
        """The site's address as this visitor reaches it, ending in a slash."""
        settings, url = self.node.settings, self.connection.url
        return f"{settings.public_url.rstrip('/') or f'{url.scheme}://{url.netloc}'}/"

    @property
    def shareable_home(self) -> str:
        """The site's address for links that another device will open, which cannot use `localhost`."""
        lan_urls = self.node.settings.lan_urls
        return lan_urls[0] if lan_urls and is_loopback(str(self.connection.url)) else self.home

    @property
    def is_host(self) -> bool:
        """Whether the request comes from the server's own machine, and not through a tunnel."""
        return (
            self.address == self.node.settings.local_host
            and "cf-connecting-ip" not in self.connection.headers
        )

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        url, public = self.connection.url, urlsplit(self.node.settings.public_url)
        response.set_cookie(
            name,
            value,
            max_age=_COOKIE_SECONDS,
            path=self.node.settings.prefix or "/",
            httponly=True,
            samesite="lax",
            secure=url.scheme == "https" or (public.scheme == "https" and public.hostname == url.hostname),
        )


def _unknown_player() -> Unauthorized:
    return Unauthorized(
        "Say who you are: allow cookies, or send a token from POST /api/guests as “Authorization: Bearer”."
    )


async def _visitor(connection: HTTPConnection) -> Visitor:  # async, or FastAPI would call it in a thread
    return Visitor(connection)


CurrentVisitor = Annotated[Visitor, Depends(_visitor)]
