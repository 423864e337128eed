"""A restart or a second node never loses or doubles a round."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select, update

from taisen.server.store.backup import move_site
from taisen.server.store.connecting import open_engine
from taisen.server.store.schema import series, tournaments
from taisen.server.store.tournaments import reading, writing
from tests.hosting import Server
from tests.play.tournament.simulation import advanced, opened, started
from tests.server.accounts.support import connect, link_to
from tests.server.tournaments.support import Event, resign


def test_two_nodes_race_for_every_round_and_one_is_killed(postgres):
    database = postgres.new_database()
    with Server(database) as steady, Server(database) as doomed, ThreadPoolExecutor(8) as pool:
        nodes, event = [steady, doomed], Event(steady, 0, rounds=4)
        list(pool.map(event.enter, [node.guest() for node in nodes * 4]))
        list(pool.map(lambda node: event.organiser.at(node).post(f"{event.path}/start"), nodes))
        for number in range(1, 5):
            endings = [
                (second.at(node), match)
                for (_, second, match), node in zip(event.games(number), nodes * 2, strict=True)
            ]
            list(pool.map(lambda ending: resign(*ending), endings))
            if number == 2:
                doomed.restart()
            # An organiser's command also makes its node look for what is due, so both pair at once.
            elif number < 4:
                list(pool.map(lambda node: event.organiser.at(node).post(f"{event.path}/resume"), nodes))
        final = event.until(status="finished")
        assert event.organiser.at(doomed).get(event.path) == final
        assert Counter(each["round"] for each in final["pairings"]) == dict.fromkeys(range(1, 5), 4)
        assert sum(event.points().values()) == 16
        with connect(database) as connection:
            assert set(connection.scalars(select(series.c.id))) == {
                each["match"] for each in final["pairings"]
            }

        owner, guest, leaver, *_ = (player.at(doomed) for player in event.players.values())
        guest.post(f"transfers/{link_to(owner)}")
        leaver.call("DELETE", "me")
        assert [each["name"] for each in event.state()["standings"]].count(None) == 2


def test_a_tournament_whose_rules_are_outdated_ends_and_keeps_its_results(server):
    event = Event(server, 2, rounds=2, pause=3000)
    event.command("start")
    event.first_seats_win(1)
    event.until(phase="break")
    with connect(server.database) as connection:
        outdated = '{"game": "territory", "rules": 0, "options": {}}'
        connection.execute(update(tournaments).filter_by(id=event.id).values(ruleset=outdated, version=1000))
    final = event.command("skip-break")
    assert (final["status"], final["round"], final["standings"][0]["points"]) == ("finished", 1, 1)
    for path in f"t/{event.id}", f"t/{event.id}/projector", f"api/{event.path}/results.csv":
        assert event.organiser.request("GET", path).status_code == 200


def test_a_running_tournament_moves_to_postgresql(tmp_path, postgres):
    source, target = str(tmp_path / "taisen.db"), postgres.new_database()
    with open_engine(source) as engine, engine.begin() as connection:
        writing.create(connection, opened(0))
        writing.change(connection, "t", lambda _: advanced(started(3)))
        before = reading.load(connection, "t")
    move_site(source, target)
    with connect(target) as connection:
        assert reading.load(connection, "t") == before
        assert reading.due(connection, before.ends_at) == ["t"]
        assert (
            reading.progress(connection, "t", f"p{before.pairings[0].first}").match
            == before.pairings[0].series
        )
