"""What must stay secret, tested on the bytes that the server sends."""

import itertools
import random
import time

import pytest
from msgspec.structs import replace

import taisen
from taisen.play.config import MatchConfig, Seat
from taisen.play.rulesets import encode_ruleset
from taisen.play.series import Series
from taisen.server.runtime.worker_pools import BOT_ANSWER_SECONDS
from taisen.server.store import matches, players
from taisen.server.store.connecting import open_engine
from tests.hosting import Client, Server, play
from tests.server.scenario import DECK, PACK, PACK_FILE

GAME = taisen.game("producer", pack=PACK_FILE)
SEED = 0x0123456789ABCDEF0123456789ABCDEF
HIDDEN = "downpour", "denial"  # against an event the first is usable, and the second is not


def deck_that_deals(seat, *cards):
    """Some deck that `SEED` shuffles these cards to the top of."""
    rng = random.Random(cards[0])
    while True:
        deck = rng.sample([*DECK, DECK[-1 + len(set(DECK))]], 50)
        if set(cards) <= set(GAME.start(SEED, decks=[deck, deck]).view(seat)["players"][seat]["hand"]):
            return deck


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Matches that differ only in seat 0's deck, and so in its hand and the card that it will set."""
    database = tmp_path_factory.mktemp("secrets") / "taisen.db"
    with open_engine(str(database)) as engine, engine.begin() as connection:
        owner, rival = (players.register(connection, token, token, False).id for token in ("owner", "rival"))
        rivals_seat = Seat(player=rival, deck=deck_that_deals(1, "ao-1", "live"))
        for hidden in HIDDEN:
            seats = Seat(player=owner, deck=deck_that_deals(0, hidden)), rivals_seat
            config = MatchConfig.create(ruleset=encode_ruleset(GAME), seed=SEED, seats=seats, starts_at=0)
            twin = f"twin{len(hidden)}"
            matches.create(connection, replace(config, id=twin, series=Series(id=twin, matches=(twin,))))
    with Server(database) as server:
        yield server


def test_the_rival_and_spectators_get_the_same_bytes_whatever_is_hidden(twins):
    owner, others = Client(twins, "owner"), [Client(twins, "rival"), twins.stranger()]
    received, usable = [], []
    for hidden in HIDDEN:
        match = f"twin{len(hidden)}"
        sockets = [client.socket(match, "legal=1&preview=1") for client in (owner, *others)]
        play(sockets, f"set {hidden}", "end", "hire ao-1", "pass", "event live ao")
        usable.append(f"happen {hidden}" in sockets[0].state["legal"])
        assert sockets[1].state["preview"]["pending"]["now"]
        play(sockets, "pass")
        for guess in "happen downpour", "happen denial", "pick 1", "use beni":
            assert sockets[1].move(guess)["type"] == sockets[2].move(guess)["type"] == "refused"

        api = f"api/matches/{match}"
        paths = [f"m/{match}", api, f"{api}/record", f"{api}/replay", f"{api}/replay?seat=0"]
        paths += [f"{api}/hint", f"{api}/review", f"{api}/review?seat=0"]
        texts = [other.request("GET", path).text for other, path in itertools.product(others, paths)]
        sockets[0].ask("resign")
        texts += [other.request("GET", path).text for other, path in itertools.product(others, paths[:-2])]
        for socket in sockets[1:]:
            socket.until(lambda state: state["outcome"])
            texts += socket.texts
        # A match's page differs by its QR code too, which is only its id again.
        received.append([text.replace(match, "ID").split('class="qr"')[0] for text in texts])
        assert not any(f"{SEED:x}" in text or str(SEED) in text for text in texts + sockets[0].texts)
    assert usable == [True, False]
    assert received[0] == received[1]


def test_a_record_and_the_rivals_view_open_only_once_both_players_agree(server):
    red, blue, match = server.pair("producer")
    secrets = [f"matches/{match}/record", f"matches/{match}/replay?seat=1"]
    sockets = [red.socket(match), blue.socket(match)]
    assert [red.refusal("GET", path)[0] for path in secrets] == [409, 409]
    assert sockets[0].ask("reveal")["code"] == "not_now"
    sockets[0].ask("resign")
    assert red.get(f"matches/{match}/replay")[0]["view"]["players"][0]["hand"]

    sockets[0].ask("reveal")
    assert [red.refusal("GET", path)[0] for path in secrets] == [403, 403]
    assert red.get("me/export")["matches"][0]["record"] is None
    sockets[1].send("reveal")
    sockets[0].until(lambda state: state["open"])
    assert all(red.get(path) for path in secrets)
    assert [server.stranger().refusal("GET", path)[0] for path in secrets] == [403, 403]


def test_only_a_socket_that_asks_gets_previews_and_a_spectator_none_of_a_hand(server):
    red, _, match = server.pair("producer")
    program, page = red.socket(match), red.socket(match, "legal=1&preview=1")
    spectator = server.stranger().socket(match, "legal=1&preview=1")
    program.move("end")
    for socket in page, spectator:
        socket.until(lambda state: state["n"] == 1)
    assert "preview" not in program.state
    assert page.state["preview"]["moves"]
    assert spectator.state["preview"]["moves"] == spectator.state["preview"]["needs"] == {}


def test_a_waiting_invitation_shows_no_deal(server):
    red = server.guest()
    match = red.create(["me", "open"], "producer")
    assert (red.state(match)["view"], red.state(match)["events"]) == (None, [])
    red.socket(match).ask("abort")
    assert red.refusal("GET", f"matches/{match}/record")[0] == 409


def test_the_computers_answer_never_comes_before_its_fixed_delay(server):
    me = server.guest()
    waits = {}
    while len(waits) < 2:
        socket = me.socket(me.create(["me", "bot:random"], "producer", options=PACK, decks=[DECK, DECK]))
        while len(waits) < 2 and (legal := socket.until(lambda s: s["legal"] or s["outcome"])["legal"]):
            sent = time.monotonic()
            state = socket.move("end" if "end" in legal else legal[-1])
            if "end" in legal and state["to_move"] == 1 and state["view"]["pending"]:
                answer = socket.receive()["events"][0]["type"]
                waits[answer == "pass"] = time.monotonic() - sent
    assert min(waits.values()) >= BOT_ANSWER_SECONDS - 0.01
