"""The names of players, decks and fields."""

import pytest
from pydantic import TypeAdapter, ValidationError

from taisen.server.names import Name

tidy = TypeAdapter(Name).validate_python
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["علی\u200cرضا", "👩\u200d🎤 tour", "❤\ufe0f\u200d🔥", SCOTLAND, "葛\U000e0100城", "⠁⠃", "한"],
    ids=ascii,
)
def test_joiners_and_variation_selectors_are_kept(name):
    assert tidy(f" {name}\u3000") == name


@pytest.mark.parametrize("blank", "\u3164\u2800\u115f\u1160\uffa0\u034f\u200b\u202e\U0001d159\0", ids=ascii)
def test_a_blank_looking_character_is_refused(blank):
    for name in blank, f"{blank}\u200d{blank}", f"Ao{blank}":
        with pytest.raises(ValidationError, match="all of them visible"):
            tidy(name)


@pytest.mark.parametrize("name", ["", " ", "\u200d", "\u200c\u200d", "\ufe0f", "\u0301", "a" * 25], ids=ascii)
def test_a_name_with_nothing_to_see_or_too_long_is_refused(name):
    with pytest.raises(ValidationError, match="1 to 24 characters"):
        tidy(name)
