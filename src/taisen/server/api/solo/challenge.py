"""The routes of the day's challenge."""

import time
from datetime import date

import msgspec
from fastapi import APIRouter
from sqlalchemy import Connection

from taisen.play.career import decks
from taisen.play.career.challenge import challenge_of, latest_run
from taisen.play.career.content import campaign, solo_game
from taisen.play.days import day_of
from taisen.play.errors import NotNow
from taisen.server.api.bodies import Created
from taisen.server.api.solo.bodies import ChallengeReport, DeckBody, NewChallengeMatch
from taisen.server.api.solo.starting import start_match
from taisen.server.http.visitor import CurrentVisitor
from taisen.server.store import streaks
from taisen.server.store.matches.solo import start_challenge_match
from taisen.server.store.solo import challenges

router = APIRouter(prefix="/api/challenge", tags=["career"])
MAX_STANDINGS = 50


@router.get("")
async def read_challenge(visitor: CurrentVisitor) -> ChallengeReport:
    """Today's stock, rivals and table of results, with the caller's runs and streak."""
    return await visitor.node.database.read(_report, await visitor.player_id(), day_of(time.time()))


@router.post("/suggestions")
async def suggest_challenge_deck(body: DeckBody) -> DeckBody:
    """These cards brought to a deck's size or, if they are a deck, the best of today's stock."""
    return DeckBody(deck=decks.suggest(campaign(), challenge_of(day_of(time.time())).stock, body.deck))


@router.post("/matches")
async def create_challenge_match(request: NewChallengeMatch, visitor: CurrentVisitor) -> Created:
    """The next match of the caller's ranked run, or of a practice run. An unfinished one comes first."""
    today = day_of(time.time())
    if request.day not in (None, today.isoformat()):
        raise NotNow("A new day has begun, with a new challenge. Reload the page.")
    return await start_match(
        visitor,
        lambda connection, player, now: start_challenge_match(
            connection, player, today, request.ranked, request.deck, now
        ),
    )


def _report(connection: Connection, player: str | None, today: date) -> ChallengeReport:
    challenge = challenge_of(today)
    ranked, practice = (
        msgspec.to_builtins(latest_run(challenges.played(connection, player, today, is_ranked)))
        for is_ranked in (True, False)
    )
    return ChallengeReport(
        day=today,
        stock=challenge.stock,
        deck=challenge.deck,
        rivals=[rival.id for rival in challenge.rivals],
        ranked=ranked,
        practice=practice,
        streak=streaks.current(connection, player, solo_game().name, today) if player else 0,
        standings=challenges.standings(connection, today, MAX_STANDINGS, player),
    )
