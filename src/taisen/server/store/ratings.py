"""Ratings, changed in the same transaction as the entry that ends a contest, and so exactly once."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from taisen.play.config import MatchConfig
from taisen.play.rating import PROVISIONAL, Skill, rate
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import players, ratings, rivalries, seats


class Standing(NamedTuple):
    player: str
    name: str
    game: str
    rating: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL


def skill(connection: Connection, player: str | None, game: str) -> Skill:
    query = select(ratings.c.mu, ratings.c.sigma).where(ratings.c.player == player, ratings.c.game == game)
    return Skill(*connection.execute(query).first() or ())


def note_in_seats(connection: Connection, config: MatchConfig) -> None:
    for number, seat in enumerate(config.seats):
        rating = skill(connection, seat.player, config.game.name).rating
        connection.execute(update(seats).filter_by(match=config.id, seat=number).values(rating=rating))


def lock(connection: Connection, pair: list[str | None]) -> bool:
    """Keep other nodes off two players until the commit. False if one has left the site."""
    locked = select(players.c.id).where(players.c.id.in_(pair)).order_by(players.c.id).with_for_update()
    return len(connection.execute(locked).all()) == 2


def settle(connection: Connection, config: MatchConfig, winner: int | None) -> None:
    game, pair = config.game.name, [seat.player for seat in config.seats]
    if not lock(connection, pair):
        return
    before = [skill(connection, player, game) for player in pair]
    lead = connection.scalar(select(rivalries.c.lead).filter_by(player=pair[0], rival=pair[1], game=game))
    for number, after in enumerate(rate(before, winner, lead or 0)):
        rated = {"player": pair[number], "game": game}
        insert_missing(connection, ratings, rated | after._asdict() | {"games": 0})
        connection.execute(
            update(ratings).filter_by(**rated).values(games=ratings.c.games + 1, **after._asdict())
        )
        rivalry = rated | {"rival": pair[1 - number]}
        gained = 0 if winner is None else 1 if winner == number else -1
        insert_missing(connection, rivalries, rivalry | {"lead": 0})
        connection.execute(update(rivalries).filter_by(**rivalry).values(lead=rivalries.c.lead + gained))
        old = before[number].rating
        seat = update(seats).filter_by(match=config.id, seat=number)
        connection.execute(seat.values(rating=old, rating_change=after.rating - old))


def leaders(connection: Connection, game: str, most: int) -> Sequence[Standing]:
    query = (
        _STANDINGS.where(ratings.c.game == game, ~players.c.banned).order_by(ratings.c.mu.desc()).limit(most)
    )
    return [_standing(*row) for row in connection.execute(query)]


def of_player(connection: Connection, player: str) -> Sequence[Standing]:
    return [_standing(*row) for row in connection.execute(_STANDINGS.where(ratings.c.player == player))]


_STANDINGS = select(players.c.id, players.c.name, ratings.c.game, ratings.c.mu, ratings.c.games).join(
    players, players.c.id == ratings.c.player
)


def _standing(player: str, name: str, game: str, mu: float, games: int) -> Standing:
    return Standing(player, name, game, Skill(mu).rating, games)
