"""Stores what a match against a rival has earned, in the transaction of the entry that ended it."""

from random import Random

from sqlalchemy import Connection, select

from taisen.core import Outcome
from taisen.play.career import rewards
from taisen.play.career.content import campaign
from taisen.play.career.results import Result
from taisen.play.config import MatchConfig
from taisen.play.series import ABORTED, CAREER
from taisen.server.store.schema import entries, seats
from taisen.server.store.solo import careers, challenges
from taisen.server.store.solo.locking import try_lock


def settle(connection: Connection, config: MatchConfig, outcome: Outcome) -> None:
    if outcome.reason == ABORTED:
        challenges.void(connection, config.id)
        return
    # The config may still name a guest who has just been merged into somebody else.
    seat, player = connection.execute(
        select(*seats.c["seat", "player"]).filter_by(match=config.id, rival=None)
    ).one()
    if not try_lock(connection, player):
        return
    (rival,) = (each.rival for each in config.seats if each.rival)
    own_moves = select(entries.c.detail).filter_by(match=config.id, seat=seat, kind="move")
    moves = connection.scalars(own_moves.order_by(entries.c.n)).all()
    result = Result.of(campaign(), outcome, match=config.id, rival=rival, seat=seat, moves=moves)
    if config.series.kind == CAREER:
        rng = Random(config.seed)
        careers.change(connection, player, lambda career: rewards.settle(campaign(), career, result, rng))
    else:
        challenges.settle(connection, result)
