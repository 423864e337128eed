"""Finds the matches that need a player, so that any page can say so."""

from pydantic import BaseModel
from sqlalchemy import Connection

from taisen.play.match import Match
from taisen.server.store.matches import lists
from taisen.server.store.tournaments import reading as tournaments


class Alert(BaseModel):
    id: str
    n: int
    rival: str | None
    your_move: bool
    urgent: bool
    """Whether the match is on a live clock."""


class Alerts(BaseModel):
    matches: list[Alert]
    """The urgent ones come first."""
    more_to_come: bool
    """Whether another player could add to the list, so that it is worth asking again soon."""


def alerts_of(connection: Connection, player: str) -> Alerts:
    online = lists.unfinished(connection, player, online_only=True)
    alerts = [_alert(item.match, item.seat) for item in online if item.match and item.match.started]
    needing = [alert for alert in alerts if alert.your_move or alert.urgent]
    return Alerts(
        matches=sorted(needing, key=lambda alert: not alert.urgent),
        more_to_come=bool(online)
        or lists.has_rematch_offer(connection, player)
        or bool(tournaments.of_player(connection, player, unfinished_only=True)),
    )


def _alert(match: Match, seat: int) -> Alert:
    config = match.config
    return Alert(
        id=config.id,
        n=match.n,
        rival=config.seats[1 - seat].name,
        your_move=match.to_move == seat,
        urgent=config.clock is not None and not config.clock.per_move,
    )
