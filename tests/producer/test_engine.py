"""The compiled engine, and the codec between it and the public API."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import get_args

import msgspec
import pytest

import taisen
from taisen.producer.codec.positions import position_of
from taisen.producer.codec.views import view_of
from taisen.producer.engine import turns
from taisen.producer.engine.determinize import conceal
from taisen.producer.engine.legality import Reason, why_not
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.log import SILENT, has_room, transcribe
from taisen.producer.engine.moves import Kind, MoveList, make_move
from taisen.producer.engine.table import Phase, Table
from taisen.producer.events import Event
from taisen.producer.structs import copy_of, each, new
from tests.producer.random_packs import CARDS, full_deck, random_pack
from tests.producer.table import do, event


def start(seed):
    pack = random_pack(Random(seed))
    return taisen.game("producer", pack=pack).start(seed, decks=[full_deck(pack)] * 2)


def states(seeds):
    for seed in seeds:
        rng, state = Random(seed), start(seed)
        while state.to_move is not None:
            yield state
            state.play(rng.choice(state.legal_moves()))
        yield state


def listed(table):
    moves = new(MoveList)
    list_moves(table, moves)
    return each(moves)


def test_the_predicates_allow_exactly_the_listed_moves():
    with_subject = {
        Kind.HIRE: 1,
        Kind.PROMOTE: 1,
        Kind.SET: 1,
        Kind.DISCARD: 1,
        Kind.EVENT: 5,
        Kind.HAPPEN: 6,
    }
    candidates = [make_move(kind, 0, 0) for kind in (Kind.END, Kind.PASS, Kind.PICK)]
    candidates += [make_move(Kind.USE, singer, ability) for singer in range(5) for ability in range(3)]
    for card in range(CARDS):
        candidates += [make_move(kind, card, n) for kind, count in with_subject.items() for n in range(count)]
        candidates += [make_move(Kind.PICK, card, choice) for choice in (1, 2, 3)]
    for number, state in enumerate(states(range(6))):
        if number % 7 == 0:
            table = Table(state.position, state.pack.tables, SILENT)
            assert {move for move in candidates if why_not(table, move) == Reason.NONE} == set(listed(table))


def test_the_rules_run_as_python_agree_and_stay_within_their_records():
    """Python checks the bounds of every array, which compiled code does not."""

    def driver(position, pack, log, transcript):
        table = Table(position, pack, log)
        while position.phase < Phase.OVER and has_room(transcript, log):
            move = rng.choice(listed(table))
            transcribe(transcript, log, move)
            turns.play(table, move)

    for seed in range(25):
        rng, state = Random(seed), start(seed)
        state.play_to_end(driver)
        compiled = taisen.replay(state.record())
        assert (state.outcome, state.legal_moves()) == (compiled.outcome, [])
        for since in range(0, len(state.moves) + 1, 17):
            assert state.events(0, since) == compiled.events(0, since)


def test_concealing_leaves_what_a_view_holds():
    def secrets(position):
        return [(each(p.hand), each(p.deck), [zone.card for zone in p.zones]) for p in position.players]

    for state in states(range(4)):
        for seat in (0, 1):
            concealed, view = copy_of(state.position), state.view(seat)
            conceal(concealed, seat)
            assert view_of(state.pack, concealed, seat) == view
            assert secrets(concealed) == secrets(position_of(state.pack, view))


def test_every_event_has_exactly_the_keys_of_its_type():
    shapes = {word: shape for shape in get_args(Event) for word in get_args(shape.__annotations__["type"])}
    seen = set()
    for state in states(range(40)):
        for told in state.events(0) if state.outcome else ():
            assert msgspec.convert(told, shapes[told["type"]]) == told
            seen.add(told["type"])
    assert seen == shapes.keys()


@pytest.mark.parametrize(
    ("effect", "owner", "among", "to_move"),
    [
        (do("fetch"), 0, "deck", 0),
        (do("discard", who="rival"), 1, "hand", 1),
        (do("encore"), 0, "stages", 0),
        (do("weaken", 1), 1, "stages", 0),
        (do("expose"), 1, "zones", 0),
    ],
)
def test_a_pick_says_whose_cards_it_is_among(table, effect, owner, among, to_move):
    table.add(test=event(effect))
    table.deal(["ao-1", "test"], ["ao-1"])
    table.play("hire ao-1", "end", "hire ao-1", "end", "event test ao")
    pick = table.view()["pick"]
    assert (pick["owner"], pick["among"], table.to_move) == (owner, among, to_move)


@pytest.mark.parametrize(
    "damage",
    [
        lambda view: view["players"][0]["hand"].append("dome"),
        lambda view: view["players"][0]["retired"].append("unknown"),
        lambda view: view["players"][1].update(hand_size=40),
        lambda view: view.update(phase="pick"),
        lambda view: view.update(phase="answer"),
        lambda view: view.update(phase="shuffle"),
        lambda view: view.update(to_move=5, seat=5),
        lambda view: view.pop("players"),
    ],
)
def test_a_view_that_no_game_gives_is_refused(table, damage):
    table.deal()
    view = table.view(0)
    damage(view)
    for use in (table.game.sample, table.game.legal_moves):
        with pytest.raises(taisen.InvalidInput, match="not a view of a game with this pack"):
            use(view)


def test_a_pickled_state_plays_on_alike():
    state = start(3)
    twin = pickle.loads(pickle.dumps(state))
    while state.to_move is not None:
        for either in (state, twin):
            either.play(either.legal_moves()[0])
    assert twin.events(1) == state.events(1)


def test_games_in_threads_do_not_mix():
    def events(seed):
        *_, last = states([seed])
        return last.events(0)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(events, range(12)))
    finally:
        sys.setswitchinterval(interval)
    assert together == list(map(events, range(12)))


def test_reading_a_pack_and_a_deck_list_does_not_load_numba():
    script = (
        "import sys, taisen; game = taisen.game('producer'); game.describe('ja');"
        "game.read_deck('\\n'.join(game.deck(None, 0))); sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
