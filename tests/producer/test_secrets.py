"""Nothing that a seat is given depends on what it may not see."""

import json
from random import Random

import pytest

import taisen
from tests.producer.table import Table, do, event

GAME = taisen.game("producer")


def told(state, seat):
    return json.dumps([state.view(seat), state.events(seat), state.to_move, state.answering])


def refusal(state, move):
    try:
        state.copy().play(move)
    except taisen.IllegalMove as error:
        return str(error)
    return None


def test_hands_decks_and_face_down_cards_usable_or_not_look_alike():
    usable, unusable = Table(), Table()
    usable.deal(["ao-1", "live"], ["downpour", "ao-9", "dome"], seed=1)
    unusable.deal(["ao-1", "live"], ["denial", "lesson", "lesson", "lesson"], seed=2)
    for move in ("hire ao-1", "end", None, "end", "event live ao", "pass", "end", "pass"):
        usable.play(move or "set downpour")
        unusable.play(move or "set denial")
        for seat in (0, None):
            assert told(usable.state, seat) == told(unusable.state, seat)


def test_a_search_for_any_card_does_not_tell_which():
    tables = Table(), Table()
    for table, card in zip(tables, ("dome", "lesson"), strict=True):
        table.add(dig=event(do("fetch")))
        table.deal(["ao-1", "dig"])
        table.play("hire ao-1", "event dig ao", f"pick {card}")
    assert told(tables[0].state, 1) == told(tables[1].state, 1)


def test_a_shown_card_is_not_followed_into_a_zone():
    tables = Table(), Table()
    for table, card in zip(tables, ("denial", "rumour"), strict=True):
        table.add(dig=event(do("fetch", type="happening")))
        table.deal(["ao-1", "dig", "rumour"])
        table.play("hire ao-1", "event dig ao", "pick denial", f"set {card}")
    assert told(tables[0].state, 1) == told(tables[1].state, 1)


def test_a_shown_hand_does_not_tell_its_order():
    tables = Table(), Table()
    for table, hand in zip(tables, (["live", "dome"], ["dome", "live"]), strict=True):
        table.add(peek=event(do("reveal")))
        table.deal(["ao-1", "peek"], hand)
        table.play("hire ao-1", "event peek ao")
    assert told(tables[0].state, 0) == told(tables[1].state, 0)


def test_the_owner_does_not_learn_the_decks_order():
    deck = GAME.starter_decks["hit-factory"]
    states = [GAME.start(0, decks=[cards, None], shuffle=False) for cards in (deck, deck[:6] + deck[:5:-1])]
    assert told(states[0], 0) == told(states[1], 0)


def positions(games):
    for seed in range(games):
        rng, state = Random(seed), GAME.start(seed, decks=["midnight-trap", "hit-factory"])
        while state.to_move is not None:
            yield state
            state.play(rng.choice(state.legal_moves()))


def test_a_seats_events_without_their_secrets_are_the_spectators():
    *_, state = positions(1)
    for seat in (0, 1):
        events = state.events(seat)
        assert {event["seat"] for event in events if "secret" in event} == {seat}
        assert [{k: v for k, v in event.items() if k != "secret"} for event in events] == state.events(None)


def test_refusals_and_hindrances_do_not_depend_on_the_rivals_secrets():
    tries = [f"{kind} {id_}" for kind in ("hire", "set", "happen", "pick") for id_ in GAME.pack.cards]
    for number, state in enumerate(positions(2)):
        other = GAME.sample(state.view(state.to_move), seed=number)
        for move in Random(number).sample(tries, 40):
            assert refusal(state, move) == refusal(other, move)
        reasons = [{move: str(why) for move, why in s.hindrances().items()} for s in (state, other)]
        assert reasons[0] == reasons[1]


@pytest.mark.parametrize("level", GAME.levels)
def test_hidden_cards_never_change_a_seeded_bots_choice(level):
    for number, state in enumerate(positions(2)):
        other = GAME.sample(state.view(state.to_move), seed=number)
        choices = {GAME.bot(level, seed=1, work=100).choose(s.view(s.to_move)) for s in (state, other)}
        assert len(choices) == 1


def test_samples_draw_the_secrets_anew():
    view = GAME.start(0).view(0)
    hands = {tuple(GAME.sample(view, seed=seed).view(1)["players"][1]["hand"]) for seed in range(10)}
    assert len(hands) == 10
