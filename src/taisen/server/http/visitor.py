"""Who is making a request, and in what language."""

import re
import secrets
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import Depends, Path, Response
from starlette.requests import HTTPConnection

from taisen import catalog
from taisen.core import Game, Phrase
from taisen.core.translation import LANGUAGES
from taisen.play.errors import Forbidden, Stale
from taisen.server import limits
from taisen.server.errors import Unauthorized
from taisen.server.runtime.node import Node
from taisen.server.store import players
from taisen.server.store.players import Player

TOKEN_COOKIE = "taisen"
LANGUAGE_COOKIE = "taisen-language"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; every page renews it

ID = r"^[A-Za-z0-9_-]{1,64}$"
Id = Annotated[str, Path(pattern=ID)]


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def language_of(connection: HTTPConnection) -> str:
    """The language asked for, else the one chosen earlier, else the browser's first that we speak."""
    offers = re.findall(
        r"([a-z]{2,3})[\w-]*(?:\s*;\s*q=(\d\.?\d*))?", connection.headers.get("accept-language", "").lower()
    )
    offers.sort(key=lambda offer: -float(offer[1] or 1))
    wishes = (
        connection.query_params.get("lang"),
        connection.cookies.get(LANGUAGE_COOKIE),
        *(o[0] for o in offers),
    )
    return next((wish for wish in wishes if wish in LANGUAGES), "en")


class Visitor:
    """A page hands a browser a token, but a player is stored only once it acts: crawlers leave no trace."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.node: Node = connection.scope["node"]
        self.connection = connection
        self.language = language_of(connection)
        self.address = connection.client.host if connection.client else ""
        self.bearer = bearer_token(connection)
        cookie = connection.cookies.get(TOKEN_COOKIE, "")
        self.cookie = cookie if re.fullmatch(r"[\w-]{43}", cookie, re.ASCII) else None

    async def player(self) -> Player | None:
        token = self.cookie if self.bearer is None else self.bearer
        player = await self.node.database.read(players.by_key, "token", token) if token else None
        if player is None and self.bearer is not None:
            raise _unknown()
        return player

    async def player_id(self) -> str | None:
        return player.id if (player := await self.player()) else None

    async def known(self) -> Player:
        if player := await self.player():
            return player
        raise _unknown()

    async def actor(self) -> Player:
        """The player, for a request that changes something."""
        player = await self.player() or (
            await self.register(self.cookie) if self.cookie else await self.known()
        )
        if player.banned:
            raise Forbidden("The host has barred this player.")
        return player

    async def register(self, token: str, name: str | None = None, *, program: bool = False) -> Player:
        self.node.limits.count(limits.GUESTS, self.address)
        name = name or Phrase("Guest {number}", number=1000 + secrets.randbelow(9000)).say(self.language)
        try:
            return await self.node.database.write(players.register, token, name, program)
        except Stale:  # another tab registered the same token at another node
            return await self.node.database.write(players.register, token, name, program)

    def game(self, name: str, pack: str | None) -> Game[Any]:
        """The game that an address names, with one of the host's packs or else the usual one."""
        spec = catalog.find(name)
        options = spec.require(spec.packs).options(pack) if pack else {}
        return catalog.from_json(name, options, self.node.settings.packs)

    @property
    def home(self) -> str:
        """The site's address as this visitor reaches it, ending in a slash."""
        settings, url = self.node.settings, self.connection.url
        return f"{settings.public_url.rstrip('/') or f'{url.scheme}://{url.netloc}'}/"

    @property
    def shareable_home(self) -> str:
        """The same, for links that another device will open."""
        lan_urls = self.node.settings.lan_urls
        at_the_host = self.connection.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
        return lan_urls[0] if lan_urls and at_the_host else self.home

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


def _unknown() -> Unauthorized:
    return Unauthorized(
        "Say who you are: allow cookies, or send a token from POST /api/guests as “Authorization: Bearer”."
    )


async def _visitor(connection: HTTPConnection) -> Visitor:  # async, or FastAPI would call it in a thread
    return Visitor(connection)


CurrentVisitor = Annotated[Visitor, Depends(_visitor)]
