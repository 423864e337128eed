"""The routes of a player's career."""

from collections.abc import Callable

import msgspec
from fastapi import APIRouter
from sqlalchemy import Connection

from taisen.play.career import decks, rewards
from taisen.play.career.content import campaign
from taisen.play.career.state import Career
from taisen.server import limits
from taisen.server.api.bodies import Created
from taisen.server.api.solo.bodies import (
    CareerReport,
    DeckBody,
    NewCareerMatch,
    RewardChoice,
    RivalStatus,
    SingerChoice,
)
from taisen.server.api.solo.starting import start_match
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.store.matches.solo import start_career_match
from taisen.server.store.solo import careers

router = APIRouter(prefix="/api/career", tags=["career"])


@router.get("")
async def read_career(visitor: CurrentVisitor) -> CareerReport:
    """The caller's cards, deck and rivals. Until a singer is chosen, it is the first singer's career."""
    return await visitor.node.database.read(_report, await visitor.player_id())


@router.put("/singer")
async def choose_singer(choice: SingerChoice, visitor: CurrentVisitor) -> CareerReport:
    """Begin with this singer's deck. She can be changed until a match has been played out."""
    return await _change(visitor, lambda career: career.with_singer(campaign(), choice.singer))


@router.put("/deck")
async def save_career_deck(body: DeckBody, visitor: CurrentVisitor) -> CareerReport:
    return await _change(visitor, lambda career: career.with_deck(campaign(), body.deck))


@router.post("/suggestions")
async def suggest_career_deck(body: DeckBody, visitor: CurrentVisitor) -> DeckBody:
    """These cards brought to a deck's size or, if they are a deck, the stock's best. Nothing is saved."""
    career = await visitor.node.database.read(careers.load, await visitor.player_id())
    return DeckBody(deck=decks.suggest(campaign(), career.owned, body.deck, career.new))


@router.post("/matches")
async def create_career_match(request: NewCareerMatch, visitor: CurrentVisitor) -> Created:
    """A match against an open rival. While one with the same rival and deck runs, it is that one."""
    return await start_match(
        visitor,
        lambda connection, player, now: start_career_match(
            connection, player, request.rival, request.deck, now
        ),
    )


@router.post("/rewards/{match_id}")
async def collect_reward(match_id: Id, choice: RewardChoice, visitor: CurrentVisitor) -> CareerReport:
    """Close a match's reward, taking one of its `choices` if it has any."""
    return await _change(visitor, lambda career: rewards.collect(campaign(), career, match_id, choice.card))


async def _change(visitor: Visitor, changed: Callable[[Career], Career]) -> CareerReport:
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.EDITS, player.id)
    await node.database.write(careers.change, player.id, changed)
    return await node.database.read(_report, player.id)


def _report(connection: Connection, player: str | None) -> CareerReport:
    career = careers.load(connection, player)
    reached = career.open_rivals(campaign())
    return CareerReport(
        **msgspec.to_builtins(career),
        rivals=[
            RivalStatus(id=rival.id, open=rival in reached, beaten=rival.id in career.beaten)
            for rival in campaign().rivals
        ],
        running={match.rival: match.id for match in careers.running_matches(connection, player)},
    )
