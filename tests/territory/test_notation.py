import pytest

import taisen
from taisen.territory import read_moves

GAME = taisen.game("territory", early_go=True)


@pytest.mark.parametrize(
    "text",
    [
        "R@f6 R@g5 P@a10 P@k11 go",
        "\ufeffr@F6,R@g5;\r\np@a10\tP @ k11, Go!",
        "1. R@f6 R@g5\n2. P@a10 P@k11\n3. go",
        "1.R@f6 2.R@g5 3)P@a10 4:P@k11 GO",
        "Ｒ＠ｆ６、Ｒ＠ｇ５　Ｐ＠ａ１０→Ｐ＠ｋ１１　ｇｏ",
        '["R@f6", "R@g5", "P@a10", "P@k11", "go"]',
        "My game of 4 May\nRed,Blue\n\nR@f6,R@g5\nP@a\u200b10,P@k11\ngo",
    ],
)
def test_moves_read_the_same_however_they_are_typed(text):
    assert read_moves(GAME, text).moves == ["R@f6", "R@g5", "P@a10", "P@k11", "go"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("R@f6 R@f6", "Move 2: f6 is taken"),
        ("R@f6 P@g5", "Move 2: This round is played with rock"),
        ("Rf6\nR@g5", "Move 1: “Rf6” is not a move"),
        ("R@f6\nrock\nR@g5", "Move 2: “rock” is not a move"),
        ("R@f6 R@z9", "Move 2: The field has no cell z9"),
        ("hello", "Move 1: “hello” is not a move"),
        ("R@f6 " * 3_000, "at most 10,000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_faulty_move_is_named(text, cause):
    with pytest.raises(taisen.InvalidInput, match=cause):
        read_moves(GAME, text)
