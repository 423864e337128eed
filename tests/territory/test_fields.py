from hashlib import sha256

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import taisen
from taisen.territory import random_field
from taisen.territory.rules.field import BUILT_IN, FIELDS


def board(field, pieces=1):
    return taisen.game("territory", field=field, pieces=pieces).start().view(None)["board"]


def test_every_built_in_field_is_listed_distinct_and_holds_the_most_pieces():
    assert {path.stem for path in FIELDS.glob("*.txt")} == set(BUILT_IN)
    assert len({tuple(board(name, pieces=12)) for name in BUILT_IN}) == len(BUILT_IN) >= 10


@pytest.mark.parametrize(
    "text",
    [
        "#..\n..#\n###",
        "#..\n..\n#\n",
        "\ufeff#..\r\n..#\r\n###\r\n",
        "#..\r..#\r###",
        "\n  \n#..  \n..#\t\n###\u3000\n\n\n",
        "＃．．\n．．＃\n＃＃＃",
        "#..\n\n..#\n \n###",
        "\t#..\n\t..#\n\t###",
        "  # . .\n  . .\n\n  #",
        "#\t.\t.\n.\t.\t#\n#\t#\t#",
        "\u3000＃\u3000．\u3000．\n\u3000．\u3000．\u3000＃\n\u3000＃",
        "#..\u200b\n.\u200b.#\n###",
    ],
)
def test_a_field_reads_the_same_however_it_was_saved(text):
    assert board(text) == ["#..", "..#", "###"]


def test_corners_connect():
    assert board(".#\n#.") == [".#", "#."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n...\n.x.", "Line 3, column 2 of the field holds 'x'"),
        ("..\n ..", "Line 2 of the field has spaces that could be gaps"),
        ("  .\n ...\n.....", "Line 1 of the field has spaces"),
        ("...\n\n. .\n...", "Line 3 of the field has spaces"),
        (". . .\n.   .", "Line 2 of the field has spaces"),
        (".\t.\t.\n.\t\t.", "Line 2 of the field has spaces"),
        ("..#..", "d1 cannot be reached from a1"),
        ("..\n#\n..", "a3 cannot be reached from a1"),
        ("." * 27, "27 × 1"),
        (".\n" * 27, "1 × 27"),
        (".", "has 1 cells"),
        ("", "has 0 cells"),
        ("sqare11", "choose from: square7"),
        ("." * 10_001, "at most 10000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_field_is_refused_with_the_place_or_cause(text, cause):
    with pytest.raises(taisen.InvalidInput, match=cause):
        board(text)


@example("#.\n..")
@given(st.text(".#\n\r ．x\ufeff") | st.text())
def test_any_text_is_a_field_or_is_refused(text):
    try:
        rows = board(text)
    except taisen.InvalidInput:
        return
    assert board("\n".join(rows)) == rows


def test_random_fields_are_playable_varied_and_the_same_everywhere():
    fields = [random_field(seed) for seed in range(300)]
    for field in fields:
        rows = board(field, pieces=12)
        assert rows == field.split()
        assert max(len(rows), len(rows[0])) <= 13
        assert 70 <= field.count(".") <= 140
    assert len(set(fields)) > 290
    assert len({field.count(".") for field in fields}) > 50
    assert sha256("".join(fields).encode()).hexdigest()[:16] == "f170b5ecea995b2a"
