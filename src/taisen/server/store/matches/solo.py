"""Starts the matches of a career and of the day's challenge."""

import secrets
from collections import Counter
from datetime import date

from msgspec.structs import replace
from sqlalchemy import Connection

from taisen.play.career.challenge import RUN_LENGTH, challenge_of
from taisen.play.career.content import campaign, match_config
from taisen.play.career.decks import require_deck
from taisen.play.career.state import Career
from taisen.play.errors import NotNow
from taisen.play.series import CAREER, CHALLENGE, PRACTICE
from taisen.server.store.matches.writing import create
from taisen.server.store.solo import careers, challenges
from taisen.server.store.solo.locking import lock


def start_career_match(
    connection: Connection, player: str, rival_id: str, deck: list[str] | None, now: float
) -> str:
    """Returns the id of a new match or, for a repeated request, of the one that it has started already."""

    def with_deck(career: Career) -> Career:
        return replace(career if deck is None else career.with_deck(campaign(), deck), new=())

    career = careers.change(connection, player, with_deck)
    rival = career.require_open(campaign(), rival_id)
    for running in careers.running_matches(connection, player):
        if running.rival == rival.id and Counter(running.deck) == Counter(career.deck):
            return running.id
    config = match_config(
        kind=CAREER,
        player=player,
        deck=career.deck,
        rival=rival,
        goes_first=bool(secrets.randbits(1)),
        now=now,
    )
    create(connection, config)
    return config.id


def start_challenge_match(
    connection: Connection, player: str, day: date, ranked: bool, deck: list[str], now: float
) -> str:
    """Returns the id of the run's next match, or of the one that is still being played."""
    challenge = challenge_of(day)
    require_deck(campaign(), challenge.stock, deck)
    lock(connection, player)
    played = challenges.played(connection, player, day, ranked)
    if played and played[-1].points is None:
        return played[-1].match
    if ranked and len(played) == RUN_LENGTH:
        raise NotNow("You have played today’s ranked run. You can still practise.")
    stage = len(played) % RUN_LENGTH
    config = match_config(
        kind=CHALLENGE if ranked else PRACTICE,
        player=player,
        deck=deck,
        rival=challenge.rivals[stage],
        goes_first=challenge.goes_first[stage],
        now=now,
    )
    create(connection, config)
    challenges.add(connection, config.id, player=player, day=day, ranked=ranked, number=len(played))
    return config.id
