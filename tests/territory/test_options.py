"""Komi, presets, and the forms in which options may be given."""

import json

import numpy as np
import pytest

import taisen
from taisen import catalog
from taisen.territory import measure_komi, solve
from taisen.territory.komi import fairest_komi, self_play_margin
from taisen.territory.rules.field import BUILT_IN
from taisen.territory.rules.presets import EVEN_FILE
from tools.even import wins


def played(**options):
    """Returns a game that ends with 4 cells for Red and 2 for Blue."""
    state = taisen.game("territory", field="......", pieces=1, **options).start()
    state.play("R@b1")
    state.play("R@f1")
    return state


@pytest.mark.parametrize(
    ("komi", "winner", "caption"),
    [
        (0, 0, "Red wins, 4 to 2"),
        (-3, 0, "Red wins, 4 to 2 (komi -3)"),
        (2, None, "A draw, 4 to 2 (komi 2)"),
        (3, 1, "Blue wins, 2 to 4 (komi 3)"),
    ],
)
def test_komi_decides_the_winner_and_leaves_the_cells(komi, winner, caption):
    state = played(komi=komi)
    assert (state.outcome.winner, state.outcome.scores, solve(state).value) == (winner, (4, 2), 2)
    assert state.text().endswith(caption)
    assert taisen.replay(state.record()).outcome == state.outcome


def test_a_record_names_komi_only_if_there_is_one():
    assert "komi" not in played().record()["options"]
    assert played(komi=1).record()["options"]["komi"] == 1


def test_an_appraisal_is_level_when_komi_equals_the_margin():
    value = solve(taisen.game("territory", field="...\n...\n...", pieces=2).start()).value
    game = taisen.game("territory", field="...\n...\n...", pieces=2, komi=value)
    state = game.start()
    assert value != 0
    assert max(game.appraise(state.view(0), work=10**8).values()) == 0.5
    state.play(solve(state).move)
    assert max(game.appraise(state.view(1), work=10**8).values()) == 0.5


def test_original_is_the_default():
    assert taisen.game("territory", preset="original").options == taisen.game("territory").options


def test_even_sets_the_options_that_are_not_given():
    even = taisen.game("territory", field="ring", preset="even")
    described = even.describe("en")
    assert even.options == taisen.game("territory", field="ring").options | described["even"]
    assert described["even"] == described["fields"]["ring"]["even"]
    assert taisen.game("territory", field=even.options["field"], preset="even").options == even.options
    given = {"komi": 40, "lead": "red", "pieces": 2}
    assert taisen.game("territory", field="ring", preset="even", **given).options == even.options | given


def test_even_fits_a_field_that_was_never_measured():
    assert taisen.game("territory", field="\n".join(["." * 10] * 10), preset="even").options["komi"] == 4
    assert taisen.game("territory", field=".....", preset="even").options["pieces"] == 2


@pytest.mark.parametrize(
    "options", [{"preset": "fair"}, {"komi": 0.5}, {"komi": "3"}, {"komi": 10**9}], ids=str
)
def test_a_bad_option_is_named(options):
    with pytest.raises(taisen.InvalidInput, match=next(iter(options))):
        taisen.game("territory", **options)


def test_numpys_values_count_as_pythons():
    plain = {"field": "ring", "pieces": 3, "komi": -2, "early_go": True, "preset": "even"}
    game = taisen.game("territory", **{name: np.array([value])[0] for name, value in plain.items()})
    assert game.start(1).record() == taisen.game("territory", **plain).start(1).record()
    view = game.start(np.int64(1), shuffle=np.True_).view(np.int8(0))
    assert game.bot("hard", seconds=np.float32(1), work=np.int64(9_000)).choose(view) in game.legal_moves(
        view
    )
    producer = taisen.game("producer")
    deck = producer.deck(None, 0)
    assert producer.deck(np.array(deck), 0) == producer.deck(list(np.array(deck)), 0) == deck


def test_a_field_may_be_a_file_but_not_in_a_request_or_a_record(tmp_path):
    (file := tmp_path / "mine.txt").write_text("....\n.#..")
    for field in file, str(file):
        assert taisen.game("territory", field=field, pieces=2).options["field"] == "....\n.#.."
    with pytest.raises(taisen.InvalidInput, match=r"There is no field “.*mine\.txt”"):
        catalog.from_json("territory", {"field": str(file), "pieces": 2})
    with pytest.raises(taisen.InvalidInput, match=r"missing\.txt: No such file"):
        taisen.game("territory", field="missing.txt")


@pytest.mark.parametrize("field", BUILT_IN)
def test_even_is_stored_for_every_built_in_field_and_fair_between_normals(field):
    game = taisen.game("territory", field=field, preset="even")
    assert json.loads(EVEN_FILE.read_bytes())[field].items() <= game.options.items()
    assert game.options["hands"] == "same"
    margins = [self_play_margin(game, "normal", seed, work=1) for seed in range(200)]
    assert all(0.35 <= share <= 0.65 for share in wins(margins, game.options["komi"]))


@pytest.mark.parametrize(("margins", "komi"), [([1, 3, 9, 41], 4), ([-7, -5, -5, 1], -5), ([-9, 9], 0)])
def test_the_fairest_komi_is_the_smallest_that_splits_the_games(margins, komi):
    assert fairest_komi(margins) == komi


def test_the_measured_komi_of_a_small_game_is_its_value():
    game = taisen.game("territory", field=".....\n.....\n.....", pieces=2, komi=1)
    assert measure_komi(game) == solve(game.start()).value != 0
