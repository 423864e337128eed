"""Hints, forecasts, reviews and playing on."""

import pytest

import taisen
from taisen.territory import solve
from tests.hosting import SMALL, play, play_out, quick_match


def position(*moves):
    state = taisen.game("territory", **SMALL).start()
    for move in moves:
        state.play(move)
    return state


def test_a_hint_values_every_legal_move_and_its_best_is_the_solvers(server):
    me = server.guest()
    match = me.create(["me", "me"], moves=["R@c2", "R@a1"])
    hint = me.get(f"matches/{match}/hint")
    assert (hint["n"], sorted(hint["values"])) == (2, sorted(me.state(match)["legal"]))
    best = max(hint["values"], key=hint["values"].get)
    assert solve(position("R@c2", "R@a1", best)).value == solve(position("R@c2", "R@a1")).value
    assert server.guest().refusal("GET", f"matches/{match}/hint")[0] == 403


def test_a_producer_hint_explains_its_best_move_in_the_readers_language(server):
    me, game = server.guest(), taisen.game("producer")
    match = me.create(["me", "me"], game="producer")
    for language in "en", "ja":
        hint = me.get(f"matches/{match}/hint?lang={language}")
        best = max(hint["values"], key=hint["values"].get)
        reason = taisen.catalog.find("producer").explain(game, me.state(match)["view"], best)
        assert hint["reason"] == reason.say(language)
    assert reason.say("ja") != reason.say("en")


def test_a_forecast_needs_a_complete_round(server):
    me = server.guest()
    match = me.create(["me", "me"], moves=["R@a2"])
    assert me.refusal("GET", f"matches/{match}/forecast")[1] == "Go needs a complete round."
    me.socket(match).move("R@e2")
    assert me.get(f"matches/{match}/forecast")["board"] == 3 * ["RRRrr"]
    assert me.state(match)["outcome"] is None


def test_no_advice_is_given_until_both_legs_between_people_are_over(server):
    def statuses():
        requests = [
            ("GET", "hint", None),
            ("GET", "forecast", None),
            ("GET", "review", None),
            ("POST", "branches", {"n": 0}),
        ]
        return [
            red.request(method, f"api/matches/{match}/{path}", body).status_code
            for method, path, body in requests
        ]

    red, blue, match = server.pair(legs=2)
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    assert statuses() == [403, 403, 409, 409]
    second = play_out(sockets)["match"]["next"]
    assert statuses() == [403, 403, 403, 403]
    red.socket(second).ask("resign")
    assert statuses() == [403, 403, 200, 200]


def test_a_player_gets_no_advice_in_any_match_until_their_rated_series_ends(server):
    def statuses():
        requests = [
            ("GET", f"api/matches/{copy}/hint"),
            ("GET", f"api/matches/{copy}/forecast"),
            ("GET", f"api/matches/{finished}/review"),
            ("POST", f"api/matches/{finished}/branches", {"n": 1}),
            ("POST", "api/matches", {"game": "territory", "seats": ["me", "bot:easy"], "moves": ["R@a1"]}),
        ]
        return {me.request(*request).status_code for request in requests}

    me, rival = server.guest(), server.guest()
    copy, finished = (me.create(["me", "me"], moves=["R@c2", "R@a1"]) for _ in range(2))
    play_out([me.socket(finished)])
    assert statuses() == {200}

    first_leg = quick_match(me, rival)
    assert statuses() == {403}
    assert "rated match" in me.refusal("GET", f"matches/{copy}/hint")[1]
    second_leg = play_out([me.socket(first_leg), rival.socket(first_leg)])["match"]["next"]
    assert statuses() == {403}
    rival.socket(second_leg).ask("resign")
    assert statuses() == {200}


def test_a_rated_rivals_moves_cannot_be_relayed_to_the_computer(server):
    me, rival = server.guest(), server.guest()
    computer = me.socket(me.create(["me", "bot:easy"]))
    rated = quick_match(me, rival)
    assert computer.move("R@a1")["code"] == "forbidden"
    rival.socket(rated).ask("abort")
    assert computer.move("R@a1")["view"]["pieces"] == ["R@a1"]


def test_a_review_finds_the_blunder_and_play_goes_on_from_before_it(server):
    red, blue, match = server.pair()
    moves = ["R@c2", "R@b2", "S@a1", "S@d2"]
    play([red.socket(match), blue.socket(match)], *moves)
    reviewed = server.stranger().get(f"matches/{match}/review")
    assert [(move["seat"], move["move"]) for move in reviewed] == list(zip([0, 1, 0, 1], moves, strict=True))
    lost = solve(position(*moves[:2])).value - solve(position(*moves[:3])).value
    assert lost > 0
    assert reviewed[2]["best_value"] - reviewed[2]["value"] == pytest.approx(lost / 2 / 15)

    branch = red.state(red.post(f"matches/{match}/branches", {"n": 2})["id"])
    assert (branch["seat"], branch["view"]["pieces"], branch["match"]["mode"]) == (0, moves[:2], "computer")
    assert "nothing left" in red.refusal("POST", f"matches/{match}/branches", {"n": 4})[1]


def test_a_producer_review_is_of_the_callers_own_moves_and_playing_on_needs_both_decks_shown(server):
    red, blue, match = server.pair("producer")
    sockets = [red.socket(match), blue.socket(match)]
    choosers = set()
    while len(choosers) < 2:  # a forced move is not reviewed
        mover = next(socket.state for socket in sockets if socket.state["legal"])
        if len(mover["legal"]) > 1:
            choosers.add(mover["seat"])
        play(sockets, "end" if "end" in mover["legal"] else mover["legal"][0])
    sockets[0].ask("resign")
    for seat, player in enumerate([red, blue]):
        assert {move["seat"] for move in player.get(f"matches/{match}/review")} == {seat}
    assert server.guest().refusal("GET", f"matches/{match}/review")[0] == 403
    assert red.refusal("POST", f"matches/{match}/branches", {"n": 2})[0] == 403

    for socket in sockets:
        socket.send("reveal")
    sockets[0].until(lambda state: state["open"])
    branch = red.post(f"matches/{match}/branches", {"n": 2})["id"]
    assert red.state(branch)["view"] == red.get(f"matches/{match}/replay")[2]["view"]


@pytest.mark.parametrize(
    ("seats", "moves", "cause"),
    [
        (["me", "open"], ["R@a1"], "played alone"),
        (["me", "me"], ["R@a1", "R@a1"], "a1 is taken"),
        (["me", "me"], ["R@a1", "R@b1", "R@c1", "R@d1"], "nothing left"),
    ],
)
def test_bad_starting_moves_are_refused(server, seats, moves, cause):
    request = {"game": "territory", "options": SMALL, "seats": seats, "moves": moves}
    assert cause in server.guest().refusal("POST", "matches", request)[1]
