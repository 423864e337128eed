"""The requests with which a program offers to play, and with which people challenge it."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from taisen import catalog
from taisen.core import InvalidInput
from taisen.play.config import MatchConfig, Seat
from taisen.play.errors import Forbidden
from taisen.play.matchmaking import shuffle_seats
from taisen.play.rulesets import encode_ruleset
from taisen.server import limits
from taisen.server.api.bodies import Body, Created, Deck, Joining, LiveClock
from taisen.server.api.fair_play import require_no_strict_series
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.store import bot_listings
from taisen.server.store.matches import lists

router = APIRouter(prefix="/api", tags=["bots"])


class NewListing(Body):
    games: Annotated[dict[str, Deck], Field(min_length=1)]
    """The bot's deck, or null, for each game that it plays."""
    max_matches: Annotated[int, Field(ge=1, le=10)] = 4


class Challenge(Joining):
    game: str
    clock: LiveClock = LiveClock(bank=600, increment=5)
    """There is always a clock, so that a rival who walks away does not hold the bot for ever."""
    legs: Literal[1, 2] = 1


class OnlineBot(BaseModel):
    id: str
    name: str
    games: list[str]
    busy: bool


class OpenMatches(BaseModel):
    running: list[str]
    rematch_offered: list[str]


@router.get("/bots")
async def list_bots(visitor: CurrentVisitor) -> list[OnlineBot]:
    """The bots that are online and take challenges."""
    listings = await visitor.node.database.read(bot_listings.online, visitor.node.clock.now())
    return [OnlineBot(id=bot.player, name=bot.name, games=list(bot.games), busy=bot.busy) for bot in listings]


@router.post("/bots/{bot_id}/matches")
async def challenge_bot(bot_id: Id, challenge: Challenge, visitor: CurrentVisitor) -> Created:
    """Starts an unrated match on the standard rules. The seats are drawn by lot."""
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.MATCHES, player.id)
    game, now = catalog.game(challenge.game), node.clock.now()
    catalog.find(game.name).require_legs(challenge.legs)
    await require_no_strict_series(node, player.id)
    bot = await node.database.read(bot_listings.find, bot_id, now)
    if game.name not in bot.games:
        raise InvalidInput("This bot does not play {game}.", game=game.title)
    if bot.player == player.id:
        raise InvalidInput("A bot cannot challenge itself.")
    config = MatchConfig.create(
        ruleset=encode_ruleset(game),
        seats=shuffle_seats(
            Seat(player=player.id, deck=game.deck(challenge.deck, 0)),
            Seat(player=bot.player, deck=bot.games[game.name]),
        ),
        clock=challenge.clock.clock(),
        legs=challenge.legs,
        starts_at=now,
    )
    await node.database.write(bot_listings.challenge, bot.player, config)
    return Created(id=config.id)


@router.put("/me/listing", status_code=204)
async def renew_listing(listing: NewListing, visitor: CurrentVisitor) -> None:
    """Lists the caller as a bot that is online. Repeat it every five seconds."""
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.EDITS, player.id)
    if not player.program:
        raise Forbidden("Only a guest that was created as a program can be listed as a bot.")
    decks = {name: catalog.game(name).deck(deck, 1) for name, deck in listing.games.items()}
    await node.database.write(bot_listings.renew, player.id, decks, listing.max_matches, node.clock.now())


@router.delete("/me/listing", status_code=204)
async def remove_listing(visitor: CurrentVisitor) -> None:
    """Takes the caller off the list of bots. Its matches go on."""
    await visitor.node.database.write(bot_listings.remove, (await visitor.require_player()).id)


@router.get("/me/matches")
async def list_open_matches(visitor: CurrentVisitor) -> OpenMatches:
    """The matches that the caller should have open. It is cheap enough to ask for twice a second."""
    database, player = visitor.node.database, await visitor.require_player()
    return OpenMatches(
        running=list(await database.read(lists.match_ids, player.id, False)),
        rematch_offered=list(await database.read(lists.rematch_offers_received, player.id)),
    )
