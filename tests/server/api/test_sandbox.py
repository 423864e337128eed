"""The sandbox, in which a player may take any card, and the matches in which nobody may."""

import tomllib
from pathlib import Path

import pytest

import taisen
from tests.hosting import play, play_out, quick_match

REHEARSAL = Path(__file__).parents[2] / "data" / "rehearsal.toml"
SANDBOX = {"pack": "rehearsal", "sandbox": True}


def cards_of(player):
    return len(player["hand"]) + player["deck_size"]


def test_a_card_comes_from_the_deck_or_replaces_its_top_card():
    game = taisen.game("producer", pack=REHEARSAL, sandbox=True)
    state = game.start(1, shuffle=False)
    deck = state.view(0)["players"][0]["deck"]
    inside, outside = list(deck)[-1], next(card for card in game.pack.cards if card not in game.deck(None, 0))
    state.play(f"take {inside}")
    assert state.view(0)["players"][0]["deck"].get(inside, 0) == deck[inside] - 1
    state.play(f"take {outside}")
    me = state.view(0)["players"][0]
    assert (me["hand"][-2:], cards_of(me)) == ([inside, outside], 50)
    assert state.events(0, 1) == [{"type": "fetch", "seat": 0, "secret": outside}]
    assert state.events(1, 1) == [{"type": "fetch", "seat": 0}]
    assert taisen.replay(state.record()).view(0) == state.view(0)


def test_a_card_is_refused_if_it_is_unknown_or_untimely_or_the_deck_is_empty():
    state = taisen.game("producer", pack=REHEARSAL, sandbox=True).start(1)
    with pytest.raises(taisen.IllegalMove, match="no card “nobody”"):
        state.play("take nobody")
    answering = state.copy()
    for move in "take trap-a", "set trap-a", "end", "end":
        answering.play(move)
    assert answering.answering
    with pytest.raises(taisen.IllegalMove, match="your own turn"):
        answering.play("take ao-a")
    for _ in range(state.view(0)["players"][0]["deck_size"]):
        state.play("take live-a")
    with pytest.raises(taisen.IllegalMove, match="deck is empty"):
        state.play("take live-a")
    assert cards_of(state.view(0)["players"][0]) == 50


@pytest.mark.parametrize("cards", [["ao-a"], ["trap-a"], ["ao-a", "star-a", "live-a", "trap-a"]])
def test_the_computer_plays_a_pack_that_is_too_small_for_a_legal_deck(cards):
    whole = tomllib.loads(REHEARSAL.read_text())
    pack = whole | {"cards": {card: whole["cards"][card] for card in cards}, "decks": {}}
    game = taisen.game("producer", pack=pack, sandbox=True)
    state, bots = game.start(1), [game.bot(level, seed=1, work=300) for level in ("easy", "hard")]
    while state.to_move is not None:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    assert taisen.replay(state.record()).outcome == state.outcome
    with pytest.raises(taisen.InvalidInput, match="3 copies"):
        taisen.game("producer", pack=pack).start(1, decks=state.record()["decks"])


def test_a_sandbox_match_is_stored_replayed_and_reviewed(server):
    me = server.guest()
    match = me.create(["me", "me"], game="producer", options=SANDBOX)
    sockets = [me.socket(match)]
    assert "trap-a" in play(sockets, "take trap-a")["view"]["players"][0]["hand"]
    play_out(sockets)
    record = me.get(f"matches/{match}/record")
    assert record["moves"][0] == "take trap-a"
    assert taisen.replay(record).outcome.winner == record["outcome"]["winner"]
    reviewed = [move["n"] for move in me.get(f"matches/{match}/review")]
    assert min(reviewed) == 1


@pytest.mark.parametrize("kind", ["one screen", "career", "quick"])
def test_no_other_match_lets_a_player_take_a_card(server, kind):
    me, rival = server.guest(), server.guest()
    if kind == "career":
        career = me.get("career")
        match = me.post("career/matches", {"rival": career["rivals"][0]["id"], "deck": career["deck"]})["id"]
    else:
        match = quick_match(me, rival, "producer") if kind == "quick" else me.create(["me", "me"], "producer")
    socket = (rival if kind == "quick" and rival.state(match)["legal"] else me).socket(match)
    state = socket.until(lambda state: state["legal"])
    socket.send("move", n=state["n"], move=f"take {state['view']['players'][state['seat']]['hand'][0]}")
    assert "not a move" in socket.next_of("refused")["message"]
    socket.ask("resign")


@pytest.mark.parametrize(
    ("path", "body"), [("matches", {"seats": ["me", "open"]}), ("tournaments", {"format": "swiss"})]
)
def test_nobody_can_be_invited_to_a_sandbox(server, path, body):
    status, message = server.guest().refusal("POST", path, {"game": "producer", "options": SANDBOX, **body})
    assert status == 422
    assert "sandbox is only for" in message
