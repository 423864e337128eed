"""Lets a player download all their data as one file."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from taisen.play import commands
from taisen.server import limits
from taisen.server.api.tournaments.reports import entry
from taisen.server.http.visitor import CurrentVisitor
from taisen.server.messages import details, encode
from taisen.server.store import bot_listings, designs, matches, ratings, streaks
from taisen.server.store.database import Database
from taisen.server.store.library import packs, pictures
from taisen.server.store.matches import StoredMatch, lists
from taisen.server.store.players import keys
from taisen.server.store.solo import careers, challenges
from taisen.server.store.tournaments import reading as tournaments

router = APIRouter(prefix="/api", tags=["players"])
_PAGE_SIZE = 10


@router.get("/me/export", response_model=dict[str, Any])
async def export_me(visitor: CurrentVisitor) -> Response:
    """Returns all that the site stores about the caller, except cards that rivals have not agreed to show."""
    database, player = visitor.node.database, await visitor.require_player()
    visitor.node.limits.count(limits.EXPORTS, player.id)
    profile = {
        "id": player.id,
        "name": player.name,
        "sign_ins": await database.read(keys.sign_ins, player.id),
        "ratings": [standing._asdict() for standing in await database.read(ratings.of_player, player.id)],
        "designs": [design._asdict() for design in await database.read(designs.of_player, player.id)],
        "packs": [
            {"id": pack.id, "game": pack.game, "content": pack.content}
            for pack in await database.read(packs.of_player, player.id)
        ],
        "pictures": [
            f"{visitor.home}static/packs/{path}"
            for path in await database.read(pictures.of_player, player.id)
        ],
        "tournaments": await database.read(_export_tournaments, player.id),
        "career": await database.read(careers.find, player.id),
        "challenges": await database.read(challenges.of_player, player.id),
        "streak_days": await database.read(streaks.of_player, player.id),
        "bot_listing": await database.read(bot_listings.of_player, player.id),
    }
    return StreamingResponse(_stream_export(profile, database, player.id), media_type="application/json")


def _export_tournaments(connection: Connection, player: str) -> list[dict[str, Any]]:
    return [
        summary._asdict() | {"entry": entry(tournaments.load(connection, summary.id), player)}
        for summary in tournaments.of_player(connection, player)
    ]


async def _stream_export(profile: object, database: Database, player: str) -> AsyncIterator[bytes]:
    """Streams the matches a few at a time, because each record holds its whole pack."""
    yield encode(profile).removesuffix(b"}") + b',"matches":['
    comma = b""
    for over in False, True:
        ids = await database.read(lists.match_ids, player, over)
        for start in range(0, len(ids), _PAGE_SIZE):
            if page := await database.read(_encode_page, player, ids[start : start + _PAGE_SIZE]):
                yield comma + page
                comma = b","
    yield b"]}"


def _encode_page(connection: Connection, player: str, match_ids: Sequence[str]) -> bytes:
    return b",".join(encode(_export_match(stored, player)) for stored in matches.read(connection, match_ids))


def _export_match(stored: StoredMatch, player: str) -> dict[str, Any]:
    """A match that cannot be replayed has no details or events, but it still has its record."""
    config, match = stored.config, stored.replay()
    seat = commands.require_seat(match, player) if match else config.seats_of(player)[0]
    return {
        **(details(match) if match else {"id": config.id, "game": config.spec.name}),
        "seat": seat,
        "deck": config.seats[seat].deck,
        "events": match.state.events(seat) if match and match.started else [],
        "record": stored.record() if stored.is_open_to(player) else None,
    }
