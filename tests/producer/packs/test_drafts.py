"""The forms of a pack, and the faults of a draft."""

import tomllib
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect

import taisen
from taisen.cli.check import describe_file
from taisen.core.translation import LANGUAGES
from taisen.producer.adapters.packs import CardPacks
from taisen.producer.cards.effects import Verb
from taisen.producer.cards.forms.labels import VALUES
from taisen.producer.cards.types import PackFile
from tests.producer.table import do, event, scenario_pack, singer
from tests.producer.variants import SCENARIOS

PACKS = CardPacks()


def child(field, *keys):
    for key in keys:
        field = field.get("item", field)
        field = next(each for each in field.get("fields") or field["variants"] if each["key"] == key)
    return field


def test_the_form_offers_every_verb_where_it_makes_sense():
    cards = child(PACKS.form("ja")["form"], "cards")

    def verbs(*keys):
        return {verb["key"] for verb in child(cards, *keys)["item"]["variants"]}

    every_verb = {verb.__struct_config__.tag for verb in get_args(Verb)}
    assert verbs("event", "effects") == every_verb - {"cancel"}
    assert "cancel" in verbs("happening", "effects")
    assert {"fetch", "encore", "earn"} & verbs("event", "each_turn") == {"earn"}
    assert {"fetch", "encore"} & verbs("singer", "ability", "effects") == {"fetch"}
    amount = child(cards, "event", "effects", "popularity", "amount")
    assert (amount["label"], amount["min"], amount["max"], amount["required"]) == ("量", -1000, 1000, True)


def test_every_value_of_the_format_has_a_label():
    def literals(type_, key):
        if isinstance(type_, inspect.LiteralType):
            yield from ((key, value) for value in type_.values)
        for field in getattr(type_, "fields", ()):
            yield from literals(field.type, field.encode_name)
        inner = [getattr(type_, name, None) for name in ("type", "item_type", "value_type")]
        for each in filter(None, [*inner, *getattr(type_, "types", ())]):
            yield from literals(each, key)

    values = set(literals(inspect.type_info(PackFile), ""))
    assert ("per", "voice") in values
    assert values == {(key, value) for key, labels in VALUES.items() for value in labels}


@pytest.mark.parametrize("name", ["青い歌", {"ja": "青い歌"}, {"ja": "青い歌", "en": " "}])
def test_one_language_is_enough(name):
    pack = scenario_pack() | {"name": name}
    pack["cards"]["live"] |= {"name": name, "flavour": name}
    game = taisen.game("producer", pack=pack)
    for language in LANGUAGES:
        card = game.describe(language)["cards"]["live"]
        assert (card["name"], card["flavour"]) == ("青い歌", "青い歌")
        assert "青い歌" not in str(card["text"])


def test_a_singers_picture_stands_in_on_her_cards_that_have_none():
    pack = scenario_pack()
    pack["singers"]["ao"] |= {"image": "ao.png", "focus": {"x": 10, "y": 20}}
    pack["cards"]["ao-2"]["image"] = "two.png"
    cards = taisen.game("producer", pack=pack).describe("en")["cards"]
    assert [(cards[id_]["image"], cards[id_]["focus"]) for id_ in ("ao-1", "ao-2", "live")] == [
        ("ao.png", {"x": 10, "y": 20}),
        ("two.png", {"x": 50, "y": 30}),
        (None, {"x": 50, "y": 30}),
    ]


def test_every_fault_is_found_once_and_the_rest_of_the_card_is_still_worded():
    pack = scenario_pack()
    effects = [do("populrity", 1), do("earn", 500, who="me"), do("cancel")]
    pack["cards"] |= {
        "one": singer("aoo", 1, name="一", voice="x", ability=[{"cost": 0, "effects": effects}]),
        "two": singer("ao", 99, name="二", promote={"voice": 1}),
        "three": 3,
    }
    pack["decks"] = {"mine": {"name": "私", "cards": {"live": 4, "gone": 1}}}
    inspected = PACKS.inspect(pack, "en")
    assert [".".join(map(str, problem["path"])) for problem in inspected["problems"]] == [
        "cards.one.voice",
        "cards.one.ability.0.effects.0.do",
        "cards.one.ability.0.effects.1.who",
        "cards.one.singer",
        "cards.one.ability.0.effects.2",
        "cards.two.class",
        "cards.three",
        *["decks.mine.cards"] * 3,
    ]
    assert inspected["problems"][2]["place"] == "Card “一”, Ability 1, Effect 2, Who"
    assert "Did you mean “popularity”?" in inspected["faults"][1]
    assert "Earn 500." in inspected["description"]["cards"]["one"]["text"][0]["lines"]


def test_check_prints_all_faults_in_the_designers_language(tmp_path):
    source = SCENARIOS.read_text(encoding="utf-8").replace("fee = 1000", "fee = -1", 1)
    (file := tmp_path / "pack.toml").write_text(source.replace("cost = 500", "kost = 500", 1), "utf-8")
    with pytest.raises(taisen.InvalidInput) as refusal:
        describe_file(file, {}, "ja")
    lines = refusal.value.reason.say("ja").splitlines()
    assert len(lines) == 3
    assert "のギャラ（cards.ao-1.fee）：0〜1,000,000の整数にしてください。" in lines[0]
    assert "「kost」という項目はありません。「cost」のことですか？" in lines[1]


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


WORDS = st.sampled_from(["", "ao", "event", "earn", "do", "name", "en", "amount", "a.png", "=1", "\0"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 11) | st.just(1.5) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=150)
@given(st.data())
def test_any_draft_can_be_shown_and_exported_and_plays_exactly_if_it_has_no_faults(data):
    pack = tomllib.loads(SCENARIOS.read_text(encoding="utf-8"))
    pack["cards"] = {id_: pack["cards"][id_] for id_ in ("ao-2", "ao-9", "downpour")}
    pack["cards"]["live"] = event(do("fetch", singer="ao"), image="a.png", focus={"x": 1}, motif="star")
    holder, key = data.draw(st.sampled_from(list(places(pack))))
    holder[key] = data.draw(JUNK)
    checked = PACKS.check(pack, "ja")
    assert checked.playable == (not PACKS.inspect(checked.content, "ja")["faults"])
    assert PACKS.write_table(checked.content, "ja")
    assert PACKS.read(PACKS.write_bundle(checked.content, {}), "ja").content == checked.content
    if checked.playable:
        msgspec.convert(checked.content, PackFile)
        assert taisen.game("producer", pack=checked.content).describe("en")
    else:
        with pytest.raises(taisen.InvalidInput):
            taisen.game("producer", pack=checked.content)
