"""A player's own data, as one download."""

from collections.abc import AsyncIterator
from itertools import count
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from taisen.play import commands
from taisen.play.match import Match
from taisen.server import limits
from taisen.server.http.visitor import CurrentVisitor
from taisen.server.messages import details, encode
from taisen.server.store import designs, matches, players, ratings
from taisen.server.store.database import Database

router = APIRouter(prefix="/api", tags=["players"])
_AT_ONCE = 10


@router.get("/me/export", response_model=dict[str, Any])
async def export_me(visitor: CurrentVisitor) -> Response:
    """All that the site holds about the caller, less what rivals have not agreed to show."""
    database, player = visitor.node.database, await visitor.known()
    visitor.node.limits.count(limits.EXPORTS, player.id)
    profile = {
        "id": player.id,
        "name": player.name,
        "sign_ins": await database.read(players.sign_ins, player.id),
        "ratings": [standing._asdict() for standing in await database.read(ratings.of_player, player.id)],
        "designs": [design._asdict() for design in await database.read(designs.of_player, player.id)],
    }
    return StreamingResponse(_with_matches(profile, database, player.id), media_type="application/json")


async def _with_matches(profile: object, database: Database, player: str) -> AsyncIterator[bytes]:
    """A few matches at a time: each record holds its whole pack, and other players must not wait."""
    yield encode(profile).removesuffix(b"}") + b',"matches":['
    comma = b""
    for over in False, True:
        for skip in count(0, _AT_ONCE):
            if not (page := await database.read(_page, player, over, skip)):
                break
            yield comma + page
            comma = b","
    yield b"]}"


def _page(connection: Connection, player: str, over: bool, skip: int) -> bytes:
    played = matches.of_player(connection, player, over, _AT_ONCE, skip)
    return b",".join(encode(_exported(match, player)) for match in played)


def _exported(match: Match, player: str) -> dict[str, Any]:
    seat = commands.require_seat(match, player)
    return {
        **details(match),
        "seat": seat,
        "deck": match.config.seats[seat].deck,
        "events": match.state.events(seat) if match.started else [],
        "record": match.record() if commands.open_to(match, seat) else None,
    }
