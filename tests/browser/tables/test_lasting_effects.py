"""Staying events, and singers with several abilities, at Producer's table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.devices import DESKTOP, PHONE
from tests.browser.support.matches import at_move, fits, state
from tests.browser.support.producer import create, go_to_match, play, press
from tests.hosting import Server

KINDS = {
    "worker": """
        type = "singer"
        singer = "ao"
        class = 1
        fee = 0
        voice = 10
        ability = [
            { cost = 0, effects = [{ do = "voice", amount = 10 }], name = { en = "Train", ja = "レッスン" } },
            { cost = 500, effects = [{ do = "popularity", amount = 2 }] },
            { cost = 0, effects = [{ do = "earn", amount = 700 }], name = { en = "Busk", ja = "営業" } },
        ]
    """,
    "tour": """
        type = "event"
        cost = 0
        effects = []
        stays = 2
        each_turn = [{ do = "popularity", amount = 3 }]
    """,
    "flop": """
        type = "happening"
        cost = 0
        effects = [{ do = "close" }]
    """,
    "debt": """
        type = "event"
        cost = 0
        effects = []
        stays = 1
        each_turn = [{ do = "pay", amount = 20_500 }]
    """,
}


def deck_of(*kinds):
    return [f"{kind}-{n}" for n in range(17) for kind in kinds][:50]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    lines = ['name = { en = "Season", ja = "シーズン" }', 'singers.ao.name = { en = "Ao", ja = "アオ" }']
    for kind, keys in KINDS.items():
        for n in range(17):
            lines += [f"[cards.{kind}-{n}]", f'name = {{ en = "{kind} {n}", ja = "{kind} {n}" }}', keys]
    (folder / "season.toml").write_text("\n".join(lines), encoding="utf-8")
    with Server(folder / "taisen.db", "--no-rate-limits", "--packs", folder) as running:
        yield running


def open_match(page, event="tour"):
    """Deals at one screen until the first player holds a worker and that event. The second has flops."""
    decks = [deck_of("worker", event, event), deck_of("flop", "flop", "flop")]
    while True:
        match = create(page, ["me", "me"], options={"pack": "season"}, decks=decks)
        if {card.partition("-")[0] for card in match["view"]["players"][0]["hand"]} == {"worker", event}:
            go_to_match(page, match)
            press(page, "#raise")
            return play(page, "worker", "hire")


def hand_over(page):
    moves = state(page)["n"]
    press(page, "#end")
    at_move(page, moves + 1)
    press(page, "#raise")


@pytest.mark.parametrize(
    ("device", "locale", "labels", "told"),
    [
        (PHONE, "ja-JP", ["レッスン", "能力2を使う", "営業"], "アオが「営業」"),
        (DESKTOP, "en-GB", ["Train", "Use ability 2", "Busk"], "had Ao use Busk"),
    ],
)
def test_a_player_chooses_among_a_singers_abilities(visitor, device, locale, labels, told):
    page = visitor("", device, locale=locale, reduced_motion="reduce")
    open_match(page)
    expect(page.locator("#end small")).to_have_text("")  # ending the turn chooses none of them
    expect(page.locator(".near.stages .sign")).to_contain_text(["+10", "×", "+2", "+700"])
    press(page, ".near.stages .lit")
    expect(page.locator(".offer button")).to_contain_text([*labels, "tour"])
    press(page, ".offer button[value='use ao 3']")
    expect(page.locator(".near .funds b")).to_have_text("20,700")
    expect(page.locator("#latest")).to_contain_text(told)


def test_a_staying_event_counts_down_and_can_be_closed(visitor):
    page = visitor("", PHONE, reduced_motion="reduce")
    open_match(page)
    expect(page.locator("#hand .event .signs").first).to_have_text("+3×2")
    play(page, "tour", "event")
    expect(page.locator(".near.lane .next-turn i")).to_have_text("+3")
    expect(page.locator(".near.zones")).to_contain_text("Turns: 2")
    hand_over(page)
    hand_over(page)
    expect(page.locator(".near.zones")).to_contain_text("Turns: 1")
    expect(page.locator(".near .popularity b")).to_have_text("4")
    assert fits(page)
    hand_over(page)
    play(page, "flop", "set")
    play(page, "flop", "happen", row=".near.zones")
    expect(page.locator("#prompt")).to_have_text("Choose a staying event to retire.")
    play(page, "tour", "pick", row=".far.zones")
    expect(page.locator(".far.zones .vacant")).to_have_count(5)


def test_ending_a_turn_that_leads_to_bankruptcy_asks_first(visitor):
    page = visitor("", PHONE, reduced_motion="reduce")
    open_match(page, "debt")
    play(page, "debt", "event")
    expect(page.locator(".near.bar .ruinous i")).to_have_text("−20,500")
    expect(page.locator("#prompt")).to_have_text("Earn now, or go bankrupt next turn!")
    for answer in "Cancel", "End turn":
        assert state(page)["n"] == 2
        press(page, "#end")
        page.locator(".question").get_by_role("button", name=answer).tap()
        expect(page.locator(".question")).to_have_count(0)
    at_move(page, 3)
    press(page, "#raise")
    press(page, "#end")
    expect(page.locator("#result-lines")).to_contain_text(
        re.compile(r"debt \d+ takes effect.\s+Player 1 went")
    )
