"""Records as they come back from users: whole, damaged, or from another release."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import taisen
from taisen.core.rng import shuffled

GOLDEN = {
    name: (Path(__file__).parent / "data" / "golden" / f"{name}.json").read_text(encoding="utf-8")
    for name in taisen.catalog.GAMES
}
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"format": 2}, "newer release"),
        ({"rules": 2}, "version 2 of the rules"),
        ({"game": "chess"}, "no game “chess”"),
        ({"seed": 1}, "seed"),
        ({"moves": ["R@g6", "R@g6"]}, "Move 2 of the record: g6 is taken"),
        ({"outcome": {"winner": 1, "scores": [0, 104], "reason": "full"}}, "do not lead to its outcome"),
        ({"game": "producer", "options": {"pack": "tests/data/scenario-pack.toml"}}, "pack"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_record_is_refused_with_the_cause(damage, cause):
    with pytest.raises(taisen.InvalidInput, match=cause):
        taisen.replay(json.loads(GOLDEN["territory"]) | damage)


@pytest.mark.parametrize("game", GOLDEN)
@given(data=st.data())
def test_any_damage_replays_or_is_refused(game, data):
    whole = holder = {"record": json.loads(GOLDEN[game])}
    key = "record"
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 5)):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(ANYTHING)
    try:
        state = taisen.replay(whole["record"])
    except taisen.InvalidInput:
        return
    assert state.moves == list(whole["record"]["moves"])


def test_every_order_of_a_shuffle_is_about_as_likely():
    orders = ["".join(shuffled("abc", seed, "deal")) for seed in range(6000)]
    assert all(900 < orders.count(order) < 1100 for order in set(orders))
    assert len(set(orders)) == 6
