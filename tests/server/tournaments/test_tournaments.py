"""Tournaments through the API of a real server."""

import csv
import io

import jsonschema
import pytest
from sqlalchemy import update

from taisen.server.store.schema import tournaments
from tests.hosting import play, play_out
from tests.server.accounts.support import connect
from tests.server.tournaments.support import Event, resign


def test_a_swiss_tournament_from_entry_to_history(server):
    event = Event(server, 5, rounds=2, name="<b>Cup</b>")
    someone, *_ = event.players.values()
    assert event.state()["status"] == "open"
    assert event.organiser.get("me")["id"] not in event.points()
    assert someone.get("me/alerts")["more_to_come"]
    assert f"t/{event.id}" in someone.page()
    assert event.id not in server.guest().page()

    started = event.command("start")
    assert event.command("start")["pairings"] == started["pairings"]
    assert (started["status"], started["match"]) == ("running", None)
    assert [(each["round"], len(each["players"])) for each in started["pairings"]] == [(1, 2), (1, 2), (1, 1)]
    first, second, match = event.games(1)[0]
    assert first.get(event.path)["match"] == second.get(f"{event.path}/progress")["match"] == match
    assert (details := first.state(match)["match"])["tournament"] == event.id
    assert not details["rated"]
    late = event.enter(server.guest("Late"))
    event.first_seats_win(1)
    assert late in {player for game in event.games(2) for player in game}
    event.first_seats_win(2)

    final = event.until(status="finished")
    points = [standing["points"] for standing in final["standings"]]
    assert points == sorted(points, reverse=True)
    assert sum(points) == 6
    assert first.get(event.path)["match"] is None
    jsonschema.validate(final, first.get("openapi.json") | {"$ref": "#/components/schemas/TournamentState"})
    assert first.page(f"players/{first.id}").count("&lt;b&gt;Cup&lt;/b&gt;") == 3
    assert "Cup" not in second.page(f"players/{first.id}")
    assert first.get("me/export")["ratings"] == []
    assert [each["id"] for each in first.get("me/export")["tournaments"]] == [event.id]
    assert not someone.get("me/alerts")["more_to_come"]


def test_two_legs_count_as_one_game_and_the_computer_keeps_out(server):
    event = Event(server, 2, format="round-robin", legs=2)
    practice = {player: player.create(["me", "me"]) for player in event.players.values()}
    event.command("start")
    ((first, second, match),) = event.games(1)
    for leg in 1, 2:
        assert "tournament match" in first.refusal("GET", f"matches/{practice[first]}/hint")[1]
        assert event.organiser.get(f"{event.path}/boards")[0]["leg"] == leg
        play_out([first.socket(match), second.socket(match)])
        match = first.get(event.path)["match"]
    event.until(status="finished")
    assert event.points() == {first.id: 0.5, second.id: 0.5}
    assert first.get(f"matches/{practice[first]}/hint")["values"]


def test_a_no_show_forfeits_is_paused_and_may_come_back(server):
    event = Event(server, 2, rounds=2, clock={"bank": 1})
    event.command("start")
    ((absent, present, _),) = event.games(1)
    event.until(phase="waiting")
    assert event.points() == {present.id: 1, absent.id: 0}
    assert absent.get(event.path)["entry"]["status"] == "paused"
    assert "By no-show" in absent.page(f"players/{absent.id}")
    absent.post(f"{event.path}/join")
    assert event.games(2)[0][:2] == (present, absent)


def test_the_round_ends_on_time_although_both_clocks_have_time_left(server):
    event = Event(server, 2, "producer", rounds=1, clock={"bank": 600, "increment": 60})
    event.command("start")
    ((first, second, match),) = event.games(1)
    sockets = [first.socket(match), second.socket(match)]
    play(sockets, "end")
    with connect(server.database) as connection:
        early = {name: tournaments.c[name] - event.state()["seconds_left"] for name in ("ends_at", "due")}
        connection.execute(update(tournaments).filter_by(id=event.id).values(**early, version=1000))
    assert sockets[0].until(lambda state: state["outcome"])["outcome"]["reason"] == "time_limit"
    assert event.until(status="finished")["pairings"][0]["result"] == "draw"


def test_the_organiser_pauses_removes_corrects_and_ends(server):
    event = Event(server, 6, rounds=3)
    event.command("start")
    (a, b, won), (c, d, forfeited), (e, f, decided) = event.games(1)
    removal, board = f"{event.path}/players/{c.id}", f"{event.path}/rounds/1/boards"
    commands = [
        ("POST", f"{event.path}/{name}") for name in ("start", "pause", "resume", "skip-break", "end")
    ]
    for request in [*commands, ("DELETE", removal), ("PUT", f"{board}/1", {"result": "first"})]:
        assert a.refusal(*request)[0] == 403

    event.command("pause")
    resign(b, won)
    event.organiser.call("DELETE", removal)
    assert (outcome := d.state(forfeited)["outcome"])["reason"] == "forfeited"
    assert outcome["winner"] == 1
    assert c.refusal("POST", f"{event.path}/join")[0] == 403
    event.organiser.call("PUT", f"{board}/3", {"result": "draw"})
    assert e.state(decided)["match"]["abort"]["cause"] == "cancelled"
    event.organiser.call("PUT", f"{board}/1", {"result": "second"})
    assert event.organiser.refusal("PUT", f"{board}/4", {"result": "first"})[0] == 409
    assert event.until(phase="break", paused=True)["round"] == 1
    assert event.points() == {a.id: 0, b.id: 1, d.id: 1, e.id: 0.5, f.id: 0.5}

    a.post(f"{event.path}/leave")
    assert event.command("resume")["round"] == 2
    before = event.points()
    assert event.command("end")["status"] == "finished"
    assert event.points() == before
    assert [a.state(match)["outcome"]["reason"] for *_, match in event.games(2)] == ["aborted"] * 2
    assert a.refusal("POST", f"{event.path}/join") == (409, "This tournament is over.")


def test_nobody_else_sees_a_stock_a_deck_or_a_hand(server):
    event = Event(server, 2, "producer", decks="stock", build=3000)
    assert event.command("start")["phase"] == "break"
    event.command("skip-break")
    ((first, second, match),) = event.games(1)
    entry, view = first.get(event.path)["entry"], first.state(match)["view"]["players"][0]
    assert set(view["hand"]) <= set(entry["deck"]) <= set(entry["stock"])
    (board,) = first.get(f"{event.path}/boards")
    assert board["view"] == server.stranger().state(match)["view"]
    public = second.get(event.path) | {"entry": board}
    assert not any(f"'{card}'" in str(public) for card in entry["stock"])


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"format": "knockout"}, "format"),
        ({"rounds": 0}, "rounds"),
        ({"pause": -1}, "pause"),
        ({"clock": {"days": 1}}, "clock"),
        ({"decks": "stock"}, "does not offer"),
        ({"decks": "starter"}, "no starter decks"),
        ({"game": "producer", "legs": 2}, "one leg"),
        ({"options": {"field": "nowhere"}}, "nowhere"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(server, choices, message):
    status, text = server.guest().refusal(
        "POST", "tournaments", {"game": "territory", "format": "swiss"} | choices
    )
    assert status in (400, 422)
    assert message in text


def test_one_player_is_too_few_and_a_wrong_id_is_not_found(server):
    event = Event(server, 1)
    assert event.organiser.refusal("POST", f"{event.path}/start")[0] == 409
    assert event.organiser.refusal("POST", "tournaments/wrong/join")[0] == 404
    assert event.organiser.request("GET", "t/wrong/projector").status_code == 404


def test_the_results_open_in_a_spreadsheet_with_names_as_text(server):
    risky = ["=1+1", "+81", "-1", "@SUM(A1)", "＝A1", "007", "1-2", "true", "May 5", "令和5年1月1日"]
    plain = ["髙橋,さくら", 'Ann "A"', "Guest 1234", "Maya", "😀"]
    event = Event(server, risky + plain, rounds=1)
    event.command("start")
    event.first_seats_win(1)
    final = event.until(status="finished")
    response = server.stranger().request(
        "GET", f"api/{event.path}/results.csv", headers={"Accept-Language": "ja"}
    )
    assert response.content.startswith("\ufeff順位,名前,勝ち点".encode())
    _, *rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig")))
    written = {name: f"'{name}" if name in risky else name for name in risky + plain}
    assert [row[1:3] for row in rows] == [
        [written[each["name"]], f"{each['points']:g}"] for each in final["standings"]
    ]
    assert {row[5] for row in rows} <= {*written.values(), "不戦勝"}
    assert [row[6] for row in rows] == [row[2] for row in rows]
