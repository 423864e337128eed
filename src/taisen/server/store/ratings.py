"""Stored ratings. They change in the transaction of the entry that ends a series, and so exactly once."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from taisen.play.config import MatchConfig
from taisen.play.rating import PROVISIONAL_GAMES, Skill, rate, result_weight
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import players, ratings, rivalries, seats

_STANDINGS = select(players.c.id, players.c.name, ratings.c.game, ratings.c.mu, ratings.c.games).join(
    players, players.c.id == ratings.c.player
)


class Standing(NamedTuple):
    player: str
    name: str
    game: str
    rating: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def skill(connection: Connection, player: str | None, game: str) -> Skill:
    query = select(ratings.c.mu, ratings.c.sigma).where(ratings.c.player == player, ratings.c.game == game)
    return Skill(*connection.execute(query).first() or ())


def copy_to_seats(connection: Connection, config: MatchConfig) -> None:
    """Notes in a new match's seats the ratings with which its players begin it."""
    for number, seat in enumerate(config.seats):
        rating = skill(connection, seat.player, config.spec.name).rating
        connection.execute(update(seats).filter_by(match=config.id, seat=number).values(rating=rating))


def lock(connection: Connection, pair: Sequence[str | None]) -> bool:
    """Keeps other nodes off two players until the commit. Returns false unless both still exist."""
    locked = select(players.c.id).where(players.c.id.in_(pair)).order_by(players.c.id).with_for_update()
    return len(connection.execute(locked).all()) == 2


def settle(connection: Connection, config: MatchConfig, winner: int | None) -> None:
    """Rates a series by the seats of its last match, and notes the changes in those seats."""
    game, pair = config.spec.name, [seat.player for seat in config.seats]
    if not lock(connection, pair):
        return
    before = [skill(connection, player, game) for player in pair]
    lead = (
        connection.scalar(select(rivalries.c.lead).filter_by(player=pair[0], rival=pair[1], game=game)) or 0
    )
    capped = result_weight(winner, lead) == 0
    for number, after in enumerate(rate(before, winner, lead)):
        key = {"player": pair[number], "game": game}
        insert_missing(connection, ratings, key | after._asdict() | {"games": 0})
        connection.execute(
            update(ratings).filter_by(**key).values(games=ratings.c.games + 1, **after._asdict())
        )
        if winner is not None:
            _add_to_lead(connection, key | {"rival": pair[1 - number]}, 1 if winner == number else -1)
        old = before[number].rating
        seat = update(seats).filter_by(match=config.id, seat=number)
        connection.execute(seat.values(rating=old, rating_change=after.rating - old, rating_capped=capped))


def leaders(connection: Connection, game: str, limit: int) -> Sequence[Standing]:
    people = _STANDINGS.where(ratings.c.game == game, ~players.c.banned, ~players.c.program)
    query = people.order_by(ratings.c.mu.desc())
    return [_standing(*row) for row in connection.execute(query.limit(limit))]


def of_player(connection: Connection, player: str) -> Sequence[Standing]:
    return [_standing(*row) for row in connection.execute(_STANDINGS.where(ratings.c.player == player))]


def _add_to_lead(connection: Connection, rivalry: dict[str, str | None], wins: int) -> None:
    insert_missing(connection, rivalries, rivalry | {"lead": 0})
    connection.execute(update(rivalries).filter_by(**rivalry).values(lead=rivalries.c.lead + wins))


def _standing(player: str, name: str, game: str, mu: float, games: int) -> Standing:
    return Standing(player, name, game, Skill(mu).rating, games)
