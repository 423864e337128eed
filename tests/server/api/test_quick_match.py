"""Quick match, ratings, and races in the lobby."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from taisen.play.matchmaking import QueueEntry, pairs
from taisen.play.rating import Skill, rate
from taisen.server.store import players, queue, schema
from taisen.server.store.connecting import open_engine
from tests.hosting import eventually, play, play_out, quick_match


def paired(now, *entries):
    waiting = [QueueEntry(f"{game}{rating}", game, None, rating, 0) for game, rating in entries]
    return [(one.player, other.player) for one, other in pairs(waiting, now)]


def test_pairing_goes_by_game_and_rating_and_widens():
    entries = ("a", 1500), ("b", 1500), ("a", 1900), ("a", 1550), ("b", 1000)
    assert paired(1, *entries) == [("a1500", "a1550")]
    assert paired(20, *entries) == [("a1500", "a1550"), ("b1000", "b1500")]


@pytest.fixture
def connection(empty_database):
    with open_engine(empty_database) as engine, engine.begin() as connection:
        yield connection


def test_an_absent_player_is_not_paired_but_keeps_the_time_waited(connection):
    hana, taro = (players.register(connection, name, name, False).id for name in ("hana", "taro"))

    def pair_at(now, *asking):
        for player in asking:
            queue.join(connection, player, "territory", None, now)
        queue.pair(connection, now + 0.1)
        return queue.running_match(connection, hana)

    pair_at(0, hana)
    assert pair_at(10, taro) is None
    queue.join(connection, hana, "territory", None, 60)
    queue.mark_absent(connection, hana, 60)
    assert pair_at(60, taro) is None
    assert connection.scalar(select(schema.queue.c.since).filter_by(player=hana)) == 0

    queue.join(connection, hana, "territory", None, 61)
    queue.mark_absent(connection, hana, 60)  # An older request has ended, in another tab.
    assert pair_at(61, taro)


def test_a_long_poll_is_paired_only_while_it_is_open(own_server):
    hana, taro = own_server.guest(), own_server.guest()

    def poll(player):
        return player.call("PUT", "queue?wait=true", {"game": "territory"})["match"]

    assert poll(hana) is None
    assert poll(taro) is None
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda player: eventually(lambda: poll(player)), (hana, taro))
    assert first == second


def test_beating_one_rival_over_and_over_stops_paying():
    skills, gains = [Skill(), Skill()], []
    for lead in range(5):
        before, skills = skills, rate(skills, 0, lead)
        gains.append(skills[0].rating - before[0].rating)
    assert gains[0] > gains[1] > gains[2] > gains[3] == gains[4] == 0
    assert rate(skills, 1, 5)[1].rating > skills[1].rating


def test_quick_territory_is_two_legs_rated_once_on_total_cells(own_server):
    hana, taro = own_server.guest("Hana"), own_server.guest("Taro")
    match = quick_match(hana, taro)
    assert match in own_server.stranger().page()
    first = play_out([hana.socket(match), taro.socket(match)])
    assert (first["match"]["rated"], hana.get("me/export")["ratings"]) == (True, [])

    second = first["match"]["next"]
    end = play_out([hana.socket(second), taro.socket(second)], lambda state: state["legal"][40])
    verdict, seat = end["match"]["verdict"], end["seat"]
    assert verdict["scores"][seat] == first["outcome"]["scores"][1 - seat] + end["outcome"]["scores"][seat]
    change = end["match"]["players"][seat]["rating_change"]
    assert change == (105 if verdict["winner"] == seat else -105)
    assert [(r["rating"], r["games"]) for r in hana.get("me/export")["ratings"]] == [(1500 + change, 1)]
    leaders = own_server.stranger().page("leaders")
    assert (leaders.index("Hana") < leaders.index("Taro")) == (change > 0)
    home = own_server.stranger().page()
    assert "Play the computer" in home
    assert second not in home
    assert second in taro.page(f"players/{hana.get('me')['id']}")


def test_resigning_forfeits_both_legs_and_repeated_wins_stop_paying(own_server):
    hana, taro = own_server.guest(), own_server.guest()
    gains = []
    for _ in range(4):
        match = quick_match(hana, taro)
        end = taro.socket(match).ask("resign")
        assert end["match"]["next"] is None
        gains.append(hana.state(match)["match"]["players"][1 - end["seat"]]["rating_change"])
    assert gains[0] > gains[1] > gains[2] > gains[3] == 0


def test_aborted_casual_and_computer_matches_are_unrated(own_server):
    hana, taro, casual = own_server.pair()
    ends = [
        taro.socket(casual).ask("resign"),
        taro.socket(taro.create(["me", "bot:easy"])).ask("resign"),
        taro.socket(quick_match(hana, taro, "producer")).ask("abort"),
    ]
    assert all(end["outcome"] for end in ends)
    assert hana.get("me/export")["ratings"] == taro.get("me/export")["ratings"] == []


def test_racing_tabs_and_cancels_never_pair_a_player_twice_or_with_themselves(own_server):
    guests = [own_server.guest() for _ in range(8)]

    def tab(guest):
        guest.call("PUT", "queue", {"game": "territory"})
        guest.call("DELETE", "queue")
        return eventually(lambda: guest.call("PUT", "queue", {"game": "territory"})["match"])

    with ThreadPoolExecutor(24) as tabs:
        found = list(tabs.map(tab, 3 * guests))
    assert found == 3 * found[:8]
    assert sorted(map(found[:8].count, found[:8])) == [2] * 8
    assert [len(guest.get("me/export")["matches"]) for guest in guests] == [1] * 8


def test_of_racing_joins_one_takes_the_seat(server):
    match, guests = server.guest().create(["me", "open"]), [server.guest() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda guest: guest.request("POST", f"api/matches/{match}/join"), guests)
    assert sorted(answer.status_code for answer in answers) == [200] + 7 * [409]


def test_racing_rematches_make_one_match(server):
    red, blue, match = server.pair()
    sockets = [player.socket(match) for player in (red, blue, red, blue)]
    play(sockets, "R@a1", "R@b1", "R@c1", "R@d1")
    for socket in sockets:
        socket.send("rematch")
    assert len({socket.until(lambda s: s["match"]["next"])["match"]["next"] for socket in sockets}) == 1
    assert len(red.get("me/export")["matches"]) == 2


def test_a_rematch_is_refused_once_the_asker_has_found_another_rival(own_server):
    hana, taro, jiro = (own_server.guest() for _ in range(3))
    match = quick_match(hana, taro)
    asker = hana.socket(match)
    asker.ask("resign")
    asker.ask("rematch")
    quick_match(hana, jiro)
    assert "another quick match" in taro.socket(match).ask("rematch")["message"]


def test_rated_producer_cannot_be_aborted_after_its_first_move(server):
    guests = server.guest(), server.guest()
    match = quick_match(*guests, "producer")
    sockets = [guest.socket(match) for guest in guests]
    play(sockets, "end")
    assert [socket.ask("abort")["code"] for socket in sockets] == ["not_now", "not_now"]
    sockets[0].ask("resign")
