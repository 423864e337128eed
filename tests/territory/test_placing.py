import pytest

import taisen


def played(*moves, **options):
    state = taisen.game("territory", **{"field": "....\n.#..", "pieces": 3} | options).start()
    for move in moves:
        state.play(move)
    return state


def test_the_defaults():
    assert taisen.game("territory").options == {
        "field": "\n".join(["." * 11] * 11),
        "pieces": 5,
        "hands": "same",
        "early_go": False,
        "lead": "red",
        "clash": "occupant",
        "komi": 0,
    }


def test_the_board_is_drawn_with_red_in_capitals():
    assert played("R@a1", "R@d2", "P@c1").view(1)["board"] == ["R.P.", ".#.r"]


def test_the_second_piece_of_a_round_shows_the_hand_of_the_first():
    assert {move[0] for move in played("S@a1").legal_moves()} == {"S"}
    assert {move[0] for move in played("S@a1", "S@b1").legal_moves()} == {"R", "S", "P"}
    assert {move[0] for move in played("S@a1", hands="free").legal_moves()} == {"R", "S", "P"}


@pytest.mark.parametrize(("lead", "seats"), [("red", [0, 1, 0, 1, 0, 1]), ("swap", [0, 1, 1, 0, 0, 1])])
def test_who_leads_each_round(lead, seats):
    state = played("R@a1", "R@b1", "R@c1", "R@d1", "R@a2", "R@c2", lead=lead)
    assert [event["seat"] for event in state.events(None)] == seats


def test_an_early_go_grows_the_pieces_as_they_stand():
    state = played("R@a1", "R@d1", "go", early_go=True)
    assert state.view(None)["board"] == ["RRrr", "R#rr"]
    assert state.outcome == taisen.Outcome(1, (3, 4), "full")


def test_equal_counts_draw():
    assert played("R@a1", "R@d1", field="....", pieces=1).outcome.winner is None


@pytest.mark.parametrize(
    ("moves", "options", "reason"),
    [
        (["R@a1", "R@a1"], {}, "a1 is taken"),
        (["R@b2"], {}, "no cell b2"),
        (["R@z26"], {}, "no cell z26"),
        (["R@a1", "P@b1"], {}, "played with rock"),
        (["X@a1"], {}, "not a move"),
        (["R@a01"], {}, "not a move"),
        (["R@a1", "R@b1", "go"], {}, "only after the last round"),
        (["go"], {"early_go": True}, "complete round"),
        (["R@a1", "go"], {"early_go": True}, "complete round"),
        (["R@a1", "R@b1", "R@c1"], {"pieces": 1}, "is over"),
    ],
)
def test_an_illegal_move_says_why(moves, options, reason):
    state = played(*moves[:-1], **options)
    with pytest.raises(taisen.IllegalMove, match=reason):
        state.play(moves[-1])


@pytest.mark.parametrize(
    "option",
    [{"pieces": 0}, {"pieces": 13}, {"pieces": True}, {"pieces": "5"}, {"hands": "any"}, {"lead": "blue"},
     {"clash": None}, {"early_go": 1}, {"field": 11}, {"colour": "green"}],
)  # fmt: skip
def test_a_bad_option_is_named(option):
    with pytest.raises(taisen.InvalidInput, match=next(iter(option))):
        taisen.game("territory", **option)


def test_a_forecast_is_that_of_the_last_complete_round():
    state = played("R@a1", "R@d1", "P@c1")
    forecast = state.game.forecast(state.view(1))
    assert (forecast["pieces"], forecast["board"]) == (["R@a1", "R@d1"], ["RRrr", "R#rr"])
    with pytest.raises(taisen.IllegalMove, match="complete round"):
        state.game.forecast(played("R@a1").view(1))
