"""Making, joining and playing matches over HTTP and WebSocket."""

import pytest

import taisen
from tests.hosting import SMALL, eventually, play, play_out


def test_two_guests_play_a_match_and_get_a_record_that_replays(server):
    red, blue, match = server.pair()
    sockets = [red.socket(match), blue.socket(match), server.stranger().socket(match)]
    assert [(socket.state["n"], socket.state["seat"]) for socket in sockets] == [(0, 0), (0, 1), (0, None)]
    assert [bool(socket.state["legal"]) for socket in sockets] == [True, False, False]
    assert red.refusal("GET", f"matches/{match}/record")[0] == 409

    end = play(sockets, "R@a1", "R@e3", "P@c2", "P@e1")
    assert end["events"] == [{"type": "place", "seat": 1, "move": "P@e1"}]
    assert (end["n"], end["to_move"], end["outcome"]["reason"]) == (4, None, "full")
    state = taisen.replay(server.stranger().get(f"matches/{match}/record"))
    assert state.view(0) == end["view"]
    assert list(state.outcome.scores) == end["outcome"]["scores"]


def test_play_starts_once_both_seats_are_held(server):
    red, blue, third = server.guest(), server.guest(), server.guest()
    match = red.create(["open", "me"])
    socket = red.socket(match)
    assert (socket.state["to_move"], socket.state["legal"]) == (None, [])
    assert socket.move("R@a1")["code"] == "not_now"

    assert red.post(f"matches/{match}/join") == {"seat": 1}
    assert blue.post(f"matches/{match}/join") == blue.post(f"matches/{match}/join", {}) == {"seat": 0}
    assert (socket.receive()["n"], socket.state["to_move"]) == (0, 0)
    assert third.refusal("POST", f"matches/{match}/join") == (409, "Both seats are taken. You can watch.")


def test_who_holds_both_seats_is_the_seat_to_move(server):
    me = server.guest()
    socket = me.socket(me.create(["me", "me"]))
    assert [socket.move(move)["seat"] for move in ("R@a1", "R@b1")] == [1, 0]


def test_messages_sent_in_a_burst_are_obeyed_in_order_even_if_the_sender_leaves(server):
    me = server.guest()
    socket = me.socket(match := me.create(["me", "me"], options={"pieces": 12}))
    moves = [f"R@{column}{row}" for column in "abcdefghij" for row in (1, 2)]
    for n, move in enumerate(moves[:10]):
        socket.send("move", n=n, move=move)
    socket.send("ping")
    assert [socket.receive().get("n") for _ in range(11)] == [*range(1, 11), None]
    for n, move in enumerate(moves[10:], 10):
        socket.send("move", n=n, move=move)
    socket.close()
    eventually(lambda: me.state(match)["view"]["pieces"] == moves)


def test_a_lot_gives_either_seat(server):
    me = server.guest()
    assert {me.state(me.create(["me", "open"], lot=True))["seat"] for _ in range(30)} == {0, 1}


@pytest.mark.parametrize("game", taisen.catalog.GAMES)
@pytest.mark.parametrize("seats", [["bot:normal", "me"], ["me", "bot:normal"]], ids=["first", "second"])
def test_the_computer_plays_either_seat_to_the_end(server, game, seats):
    """A server's bots are not seeded, so who wins is left to the tests of the bots themselves."""
    me = server.guest()
    socket = me.socket(match := me.create(seats, game))
    while socket.until(lambda state: state["legal"] or state["outcome"])["legal"]:
        socket.move("end" if "end" in socket.state["legal"] else socket.state["legal"][0])
    played = taisen.replay(me.get(f"matches/{match}/record")).outcome
    assert socket.state["outcome"] == {
        "winner": played.winner,
        "scores": list(played.scores),
        "reason": played.reason,
    }


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ('{"type": "move", "n": 1, "move": "R@a1"}', "illegal", "a1 is taken"),
        ('{"type": "move", "n": 1, "move": "\\u0000"}', "illegal", "not a move"),
        ('{"type": "move", "n": 0, "move": "R@b1"}', "stale", "happened first"),
        ('{"type": "move", "n": 2, "move": "R@b1"}', "stale", "happened first"),
        ('{"type": "move", "move": "R@b1"}', "malformed", "needs “n”"),
        ('{"type": "move", "n": "1", "move": "R@b1"}', "malformed", "$.n"),
        ('{"type": "move", "n": 1, "move": "\\ud800"}', "malformed", "cannot be read"),
        ('{"type": "fly"}', "malformed", "fly"),
        ("{", "malformed", "cannot be read"),
        ("", "malformed", "cannot be read"),
        (b"\xff", "malformed", "cannot be read"),
        ('{"x":' + "[" * 4000, "malformed", "cannot be read"),
        (" " * 5000, "malformed", "at most 4096"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_message_is_refused_and_the_socket_stays_open(server, text, code, cause):
    red, blue, match = server.pair()
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1")
    sockets[1].connection.send(text)
    refusal = sockets[1].receive()
    assert (refusal["type"], refusal["n"], refusal["code"]) == ("refused", 1, code)
    assert cause in refusal["message"]
    assert play(sockets, "R@b1")["n"] == 2


def test_only_the_seat_to_move_moves_and_is_told_in_its_language(server):
    _, blue, match = server.pair()
    assert blue.socket(match, "lang=ja").move("R@a1")["message"] == "あなたの番ではありません。"
    for subscriber in server.guest(), server.stranger():
        for kind in "move", "resign", "abort", "undo", "greet":
            assert subscriber.socket(match).ask(kind, n=0, move="R@a1")["code"] == "forbidden"
    assert blue.state(match)["n"] == 0


def test_of_racing_moves_one_lands_and_the_others_are_told(server):
    me = server.guest()
    match = me.create(["me", "me"])
    tabs = [me.socket(match) for _ in range(5)]
    for column, tab in zip("abcde", tabs, strict=True):
        tab.send("move", n=0, move=f"R@{column}1")
    for tab in tabs:
        tab.send("ping")
        tab.next_of("pong")
    assert sum('"code":"stale"' in text for tab in tabs for text in tab.texts) == 4
    assert me.state(match)["n"] == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game “chess”"),
        ({"seats": ["me"]}, "seats"),
        ({"seats": ["me", "you"]}, "seats.1"),
        ({"seats": ["me", "bot:god"]}, "no level “god”"),
        ({"options": {"pieces": 99}}, "pieces"),
        ({"options": {"field": "/etc/hostname"}}, "Line 1, column 1"),
        ({"options": {"size": 3}}, "size"),
        ({"decks": ["a", "b"]}, "no decks"),
        ({"clock": {"bank": 0}}, "clock"),
        ({"legs": 3}, "legs"),
        ({"colour": "red"}, "colour"),
        ({"game": "producer", "options": {"pack": "tests/data/scenario-pack.toml"}}, "pack"),
        ({"game": "producer", "options": {"pack": "../data/scenario-pack"}}, "pack"),
        ({"game": "producer", "options": {}, "legs": 2}, "one leg"),
        ({"game": "producer", "options": {}, "clock": {"days": 1}}, "days a move"),
        ({"game": "producer", "options": {}, "decks": [["x"], None]}, "x"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_names_the_cause_and_makes_no_match(server, change, cause):
    me = server.guest()
    request = {"game": "territory", "options": SMALL, "seats": ["me", "me"]} | change
    assert cause in me.refusal("POST", "matches", request)[1]
    assert me.get("me/export")["matches"] == []


@pytest.mark.parametrize("body", [b"{", b"\xff", b"[]", b"", b'{"game": "\\ud800", "seats": ["me", "me"]}'])
def test_an_unreadable_body_is_refused(server, body):
    response = server.guest().request("POST", "api/matches", content=body)
    assert response.is_client_error
    assert response.json()["message"]


def test_an_unknown_match_is_not_found(server):
    for match in "nothing", "%00", "x" * 500:
        assert server.stranger().refusal("GET", f"matches/{match}")[0] == 404
    assert "no such match" in server.stranger().page("m/nothing")


def test_resigning_ends_the_match_and_stands_in_the_record(server):
    red, blue, match = server.pair()
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1")
    assert sockets[0].ask("resign")["outcome"] == {"winner": 1, "scores": [1, 0], "reason": "resigned"}
    assert sockets[0].move("R@c1")["message"] == "The match is over."
    record = blue.get(f"matches/{match}/record")
    assert (record["outcome"]["reason"], taisen.replay(record).moves) == ("resigned", ["R@a1"])


def test_a_match_is_aborted_only_before_both_have_moved(server):
    for moves, answer in [(["R@a1"], "state"), (["R@a1", "R@b1"], "refused")]:
        red, blue, match = server.pair()
        sockets = [red.socket(match), blue.socket(match)]
        play(sockets, *moves)
        assert sockets[1].ask("abort")["type"] == answer
    match = red.create(["me", "open"])
    assert red.socket(match).ask("abort")["outcome"] == {
        "winner": None,
        "scores": [0, 0],
        "reason": "aborted",
    }
    assert "withdrawn" in blue.refusal("POST", f"matches/{match}/join")[1]


def test_undo_at_one_screen_takes_back_one_move_even_the_last(server):
    me = server.guest()
    socket = me.socket(me.create(["me", "me"]))
    assert socket.ask("undo")["message"] == "There is no move to take back."
    play([socket], "R@a1", "R@b1", "R@c1", "R@d1")
    state = socket.ask("undo", n=4)
    assert (state["n"], state["outcome"], state["since"], len(state["events"])) == (5, None, 0, 3)
    assert socket.ask("undo", n=4)["code"] == "stale"
    assert play([socket], "R@e1")["view"]["pieces"] == ["R@a1", "R@b1", "R@c1", "R@e1"]


def test_undo_against_the_computer_takes_back_its_answer_too(server):
    me = server.guest()
    socket = me.socket(me.create(["me", "bot:easy"]))
    socket.move("R@a1")
    socket.until(lambda state: state["n"] == 2)
    assert socket.ask("undo")["view"]["pieces"] == []


def test_a_takeback_between_people_needs_consent(server):
    red, blue, match = server.pair()
    asker, rival = sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    assert asker.ask("undo")["undo_asked_by"] == 0
    assert "decline" in rival.receive()["can"]
    assert "undo_asked_by" not in rival.ask("decline")
    assert asker.receive()["n"] == 2

    asker.ask("undo")
    rival.receive()
    assert rival.ask("undo")["view"]["pieces"] == asker.receive()["view"]["pieces"] == []


def test_a_request_for_a_takeback_lapses_with_the_next_move(server):
    red, blue, match = server.pair()
    asker, rival = sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1")
    asker.ask("undo")
    rival.receive()
    play(sockets, "R@b1")
    assert (rival.ask("undo")["n"], rival.state["undo_asked_by"]) == (2, 1)


def test_a_game_with_secrets_has_no_undo(server):
    me = server.guest()
    socket = me.socket(me.create(["me", "me"], "producer"))
    socket.move("end")
    assert "cannot be taken back" in socket.ask("undo")["message"]


def test_a_rematch_swaps_the_colours_and_gives_the_total_of_two_legs(server):
    red, blue, match = server.pair()
    sockets = [red.socket(match), blue.socket(match)]
    first = play_out(sockets)["outcome"]["scores"]
    assert sockets[0].ask("rematch")["match"]["next"] is None
    assert sockets[1].receive()["match"]["players"][0]["rematch"]
    second = sockets[1].ask("rematch")["match"]["next"]

    sockets = [red.socket(second), blue.socket(second)]
    assert (sockets[0].state["seat"], sockets[0].state["match"]["carried"]) == (1, first[::-1])
    end = play_out(sockets, lambda state: state["legal"][-1])
    totals = [first[1] + end["outcome"]["scores"][0], first[0] + end["outcome"]["scores"][1]]
    assert end["match"]["verdict"]["scores"] == totals


def test_the_second_of_two_legs_starts_by_itself_and_cannot_be_aborted(server):
    red, blue, match = server.pair(legs=2)
    details = play_out([red.socket(match), blue.socket(match)])["match"]
    assert details["verdict"] is None
    socket = blue.socket(details["next"])
    assert socket.ask("abort")["code"] == "not_now"
    assert socket.ask("resign")["match"]["verdict"]["winner"] == 1
    assert socket.state["match"]["next"] is None


def test_a_replay_has_every_position_and_each_event_once(server):
    me = server.guest()
    match = me.create(["me", "me"], "producer")
    socket = me.socket(match)
    play([socket], "end", "end")
    socket.ask("resign")
    state = taisen.replay(me.get(f"matches/{match}/record"))
    frames = me.get(f"matches/{match}/replay?seat=1")
    assert (len(frames), frames[-1]["view"]) == (3, state.view(1))
    assert [event for frame in frames for event in frame["events"]] == state.events(1)


def test_presence_and_greetings_reach_those_who_ask_for_them(server):
    red, blue, match = server.pair()
    here, plain = red.socket(match, "social=1"), red.socket(match)
    assert here.receive()["seats"] == [0]
    tabs = [blue.socket(match), blue.socket(match)]
    assert here.receive()["seats"] == [0, 1]
    tabs[0].send("greet", greeting="good_luck")
    assert here.receive() == {"type": "greeting", "seat": 1, "greeting": "good_luck"}
    assert tabs[0].ask("greet", greeting="free text")["code"] == "malformed"
    tabs[0].close()
    tabs[1].send("greet", greeting="oops")
    assert here.receive()["greeting"] == "oops"
    tabs[1].close()
    assert here.receive()["seats"] == [0]
    assert plain.ask("ping") == {"type": "pong"}
    assert red.state(match)["outcome"] is None


def test_at_one_screen_each_seat_is_told_its_own_events_afresh(server):
    me = server.guest()
    match = me.create(["me", "me"], "producer")
    state = me.socket(match).move("end")
    assert (state["seat"], state["since"], state["events"]) == (1, 0, me.state(match)["events"])


def test_a_body_that_is_not_json_is_called_that(server):
    response = server.guest().request("POST", "api/matches", content=b"{game: territory}")
    assert (response.status_code, response.json()["message"][:18]) == (400, "This is not JSON: ")
