"""A career through the API: what a match earns, and that nothing earns it twice."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hosting import Server
from tests.server.career.support import FIRST, SECOND, give_up, idly, play_on, start, stock, win


def test_a_new_guest_can_play_the_first_rival_and_no_other_with_their_own_cards_only(server):
    me = server.guest()
    career = me.get("career")
    deck, rivals = career["deck"], career["rivals"]
    assert career == server.stranger().get("career")
    assert (len(deck), Counter(deck)) == (50, career["stock"])
    assert rivals[:2] == [
        {"id": FIRST, "open": True, "beaten": False},
        {"id": SECOND, "open": False, "beaten": False},
    ]

    def refusal(rival, deck):
        return me.refusal("POST", "career/matches", {"rival": rival, "deck": deck})

    assert refusal(SECOND, deck) == (403, "Beat the rivals before this one first.")
    assert refusal("nobody", deck) == (422, "There is no rival “nobody”.")
    assert refusal(FIRST, deck[1:]) == (422, "A deck holds exactly 50 cards, not 49.")
    assert refusal(FIRST, ["ruri-10", *deck[1:]]) == (
        422,
        "The deck has 1 of “ruri-10”, but your stock has 0.",
    )
    assert me.refusal("PUT", "career/deck", {"deck": ["ruri-10", *deck[1:]]})[0] == 422
    assert me.refusal("PUT", "career/singer", {"singer": "nobody"})[0] == 422

    with ThreadPoolExecutor() as tabs:
        (match,) = set(tabs.map(lambda _: start(me, deck=deck), range(4)))
    state = me.state(match)
    own = state["view"]["players"][state["seat"]]
    assert Counter(own["deck"]) + Counter(own["hand"]) == Counter(deck)
    assert me.get("career")["running"] == {FIRST: match}


def test_resigning_and_idling_earn_nothing_and_there_is_no_way_to_play_a_deal_again(server):
    me = server.guest()
    before = me.get("career")
    match = start(me)
    play_on(me, match, until=lambda state: state["view"]["turn"] > 4)
    assert me.get(f"matches/{match}/hint")["values"]
    socket = me.socket(match)
    assert socket.ask("undo")["type"] == "refused"
    assert socket.ask("resign")["outcome"]["reason"] == "resigned"
    assert [socket.ask(action)["type"] for action in ("undo", "rematch")] == ["refused"] * 2
    assert me.refusal("POST", f"matches/{match}/branches", {"n": 2})[0] == 403

    match = start(me)
    assert "abort" not in me.state(match)["can"]
    assert play_on(me, match, idly)["outcome"]["reason"] in ("popularity", "deck")
    assert me.get("career") == before
    assert me.refusal("POST", f"career/rewards/{match}", {})[0] == 409


@pytest.fixture
def own_server(empty_database):
    with Server(empty_database) as running:
        yield running


def test_a_reward_is_granted_once_through_kills_and_racing_tabs(own_server):
    me = own_server.guest()
    play_on(me, start(me), until=lambda state: state["view"]["turn"] > 4)
    own_server.restart()
    match = win(me)
    career = me.get("career")
    reward = career["rewards"][-1]
    assert (reward["match"], len(reward["cards"]), len(reward["choices"])) == (match, 2, 3)
    assert career["rivals"][:2] == [
        {"id": FIRST, "open": True, "beaten": True},
        {"id": SECOND, "open": True, "beaten": False},
    ]

    own_server.restart()
    assert me.state(match)["outcome"]
    assert me.get("career") == career
    with ThreadPoolExecutor() as tabs:
        path, bodies = f"api/career/rewards/{match}", [{"card": card} for card in reward["choices"]] * 2
        statuses = list(tabs.map(lambda body: me.request("POST", path, body).status_code, bodies))
    assert sorted(statuses) == [200] + [409] * 5
    assert stock(me) - Counter(career["stock"]) == {bodies[statuses.index(200)]["card"]: 2}


def test_two_running_matches_each_pay_for_themselves_and_a_copy_of_a_rivals_match_pays_nothing(server):
    me = server.guest()
    play_on(me, start(me))
    career = me.get("career")
    earned = career["rewards"][0]["cards"][0]
    one, other = start(me), start(me, deck=[earned, *career["deck"][1:]])
    assert one != other
    give_up(me, one)
    assert (me.get("career")["games"], me.get("career")["running"]) == (1, {FIRST: other})
    play_on(me, other)
    career = me.get("career")
    assert (career["games"], career["rewards"][-1]["match"]) == (2, other)

    decks = me.get(f"matches/{other}/record")["decks"]
    play_on(me, me.create(["me", "bot:easy"], "producer", decks=decks))
    assert me.get("career") == career
