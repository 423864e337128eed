"""Producer's table as people play it: alone, at one screen and from two browsers."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP, PHONE, SIDEWAYS, TABLET
from tests.browser.support.matches import at_move, fits, match_id, state
from tests.browser.support.producer import (
    cards_in_the_page,
    controls_to_the_end,
    create,
    deal_match,
    go_to_match,
    play,
    play_to_the_end,
    press,
)

LIVE = {"bank": 600, "increment": 5}


@pytest.fixture
def player(visitor):
    return lambda path="", device=PHONE, **options: visitor(path, device, reduced_motion="reduce", **options)


def invite(host, guest, host_deck, guest_deck, **config):
    deal_match(host, "open", host_deck, None, **config)
    guest.goto(host.url)
    guest.get_by_role("radio", name=guest_deck).check()
    guest.get_by_role("button", name="Take the seat").click()
    for page in (host, guest):
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator("#hand .tile").first).to_be_visible()


def numbers(page, counter):
    """What the table shows for the near player and the far one."""
    return [page.locator(f".{edge} .{counter} b").text_content() for edge in ("near", "far")]


def test_a_newcomer_plays_the_computer_by_touch_in_japanese(player):
    page = player("new/producer?pack=rehearsal", locale="ja-JP")
    page.get_by_role("radio", name="罠").first.check()
    page.get_by_role("button", name="「罠」のカード").first.tap()
    expect(page.locator(".pile .tile")).to_have_count(17)
    page.get_by_role("button", name="閉じる").tap()
    page.get_by_role("group", name="相手のデッキ").get_by_role("radio", name="不発").check()
    page.get_by_role("button", name="スタート").tap()
    at_move(page, 0)
    expect(page.locator("#prompt")).to_have_text(re.compile("ターンを終えよう"))
    expect(page.locator("#latest")).to_contain_text("人気100")

    for control in controls_to_the_end(page):
        assert fits(page)
        page.locator(control).first.tap()
    assert numbers(page, "popularity") == ["105", "0"]
    expect(page.locator("#result-headline")).to_have_text("あなたの勝ち！")
    expect(page.locator("#result-lines")).to_contain_text("人気 105対0")
    assert fits(page)


def test_cards_show_their_prices_and_say_why_they_cannot_be_played(player):
    page = deal_match(player(), "bot:easy", "show", "duds", holding=("ao", "star", "live"))
    page.locator("#hand .dim:has-text('Live')").first.tap()
    expect(page.locator(".reason")).to_have_text("This event needs a singer to perform it.")
    page.get_by_role("button", name="Close").tap()

    page.locator("#hand .lit:has-text('Star')").first.tap()
    expect(page.get_by_role("button", name="Hire Popularity +2 Searches 2,000 18,000 left")).to_be_enabled()
    expect(page.get_by_role("button", name="Promote Free")).to_be_disabled()
    expect(page.locator(".reason")).to_have_text("That singer's stage must hold class 1.")
    assert state(page)["n"] == 0
    page.get_by_role("button", name="Close").tap()

    play(page, "Ao", "hire")
    play(page, "Star", "promote")
    expect(page.get_by_role("dialog", name="Choose a card from your deck.")).to_be_visible()
    wanted = page.locator(".pile .lit .title").first.text_content()
    page.locator(".pile .lit").first.tap()
    page.get_by_role("button", name="Choose this card").tap()
    at_move(page, 3)
    expect(page.locator("#hand .tile").last).to_have_accessible_name(re.compile(f"^{wanted},"))
    play(page, "Live", "event")
    assert (numbers(page, "funds")[0], numbers(page, "popularity")[0]) == ("18,500", "33")

    page.locator(".near [data-pile=retired]").tap()
    expect(page.locator(".pile .title")).to_have_text([re.compile("^Live"), re.compile("^Ao")])
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Log").tap()
    expect(page.locator("#log")).to_contain_text(f"You took {wanted} from the deck.")
    expect(page.locator("#log")).not_to_contain_text("takes effect")


def test_an_effect_is_aimed_at_a_lit_singer_across_the_table(player):
    page = player()
    while not page.locator("#hand .lit:has-text('Beni')").count():
        deal_match(page, "me", "show", "show", holding=("beni", "duel"))
        press(page, "#raise")
        play(page, "Beni", "hire")
        press(page, "#just-end")
        press(page, "#raise")
    play(page, "Beni", "hire")
    press(page, "#just-end")
    press(page, "#raise")

    play(page, "Duel", "event")
    expect(page.locator("#prompt")).to_have_text("Choose a rival singer to lose voice.")
    expect(page.locator(".lit")).to_have_count(1)
    play(page, "Beni", "pick", row=".far.stages")
    expect(page.locator(".stages .voice")).to_have_text(["5", "10"])

    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Resign").tap()
    page.get_by_role("button", name="Player 1", exact=True).tap()
    expect(page.locator("#finale img")).to_have_count(1)
    page.tap("#finale")
    expect(page.locator("#finale")).to_be_hidden()


def test_a_hint_names_and_marks_a_card_but_not_behind_the_curtain(player):
    page = deal_match(player(), "me", "show", "duds", holding=("ao",))
    expect(page.locator("#hint")).to_be_hidden()
    page.tap("#raise")
    card = next(card for card in state(page)["view"]["players"][0]["hand"] if card.startswith("ao"))
    name, values = card.replace("-", " ").title(), {"end": 0.4, f"hire {card}": 0.6}
    page.route("**/hint", lambda route: route.fulfill(json={"n": 0, "values": values}))
    page.tap("#hint")
    expect(page.locator("#prompt")).to_have_text(f"Hint: Hire {name}")
    expect(page.locator(".advised .title").first).to_have_text(name)


def test_a_hint_gives_its_reason_until_the_next_touch(player):
    page = deal_match(player(), "bot:easy", "show", "duds", holding=("ao",))
    with page.expect_response("**/hint") as answer:
        page.tap("#hint")
    expect(page.locator("#hint-reason")).to_have_text(answer.value.json()["reason"])
    expect(page.locator("#hint-reason")).to_be_in_viewport(ratio=1)
    page.tap("#prompt")
    expect(page.locator("#hint-reason")).to_be_empty()


def test_one_tap_uses_the_free_abilities_and_ends_the_turn_across_windows(player):
    page = deal_match(player(), "me", "show", "duds", holding=("ao", "beni"))
    press(page, "#raise")
    play(page, "Ao", "hire")
    play(page, "Beni", "hire")
    press(page, "#just-end")
    press(page, "#raise")
    play(page, "Dud", "set")
    press(page, "#end")
    press(page, "#raise")
    assert numbers(page, "popularity") == ["2", "0"]

    page.get_by_role("button", name="Abilities ×2, then End turn").tap()
    press(page, "#raise")
    expect(page.locator("#prompt")).to_have_text("No card can answer this. Pass.")
    press(page, "#pass")
    press(page, "#raise")
    press(page, "#pass-turn")
    expect(page.locator(".aside li", has_text="Turn 4")).to_have_count(1)
    assert [side["popularity"] for side in state(page)["view"]["players"]] == [42, 0]


def test_a_window_against_the_computer_passes_by_itself_and_the_fifth_zone_asks_first(player):
    page = deal_match(player(), "bot:easy", "duds", "duds")
    for _ in range(4):
        play(page, "Dud", "set")
    press(page, "#hand .lit")
    for answer in ("Cancel", "Set face down"):
        press(page, ".offer button")
        assert state(page)["n"] == 4
        page.locator(".question").get_by_role("button", name=answer).tap()
        expect(page.locator(".question")).to_have_count(0)
    at_move(page, 5)

    press(page, "#end")
    expect(page.locator(".aside")).to_contain_text("Turn 3")
    assert [event["seat"] for event in state(page)["events"] if event["type"] == "pass"].count(0) == 1


def test_two_at_one_screen_see_only_their_own_cards_to_the_end(player):
    page = deal_match(player(device=DESKTOP), "me", "traps", "duds")

    def change_seats(name, kind):
        expect(page.locator("#prompt")).to_have_text(f"Hand the screen to {name}.")
        assert cards_in_the_page(page) == set()
        page.click(".near [data-pile=deck]")
        assert cards_in_the_page(page) == set()
        page.keyboard.press("Escape")
        page.click("#raise")
        assert cards_in_the_page(page) == {kind}
        expect(page.locator(".near .player-name")).to_have_text(name)
        page.locator(".near.zones [data-card], #hand .tile").first.hover()
        expect(page.locator("#card-preview")).to_contain_text(kind.title())

    change_seats("Player 1", "trap")
    play(page, "Trap", "set")
    page.click("#end")
    change_seats("Player 2", "dud")
    play(page, "Dud", "set")
    page.click("#end")
    change_seats("Player 1", "trap")
    page.reload()
    change_seats("Player 1", "trap")
    expect(page.locator("#pass")).to_be_visible()

    play_to_the_end(page)
    expect(page.locator("#result-headline")).to_have_text("Player 1 wins")
    assert "dud" not in cards_in_the_page(page)


def test_a_happening_answers_a_happening_while_a_third_watches_and_the_replay_shows_it(player):
    host, guest = player(), player(device=DESKTOP)
    invite(host, guest, "traps", "Traps")
    spectator = player(host.url)
    play(host, "Trap", "set")
    press(host, "#end")
    at_move(guest, 2)
    play(guest, "Trap", "set")
    press(guest, "#end")
    at_move(spectator, 4)
    assert cards_in_the_page(spectator) == set()

    play(host, "Trap", "happen", row=".near.zones")
    expect(guest.locator("#pending .tile")).to_have_count(1)
    expect(guest.locator("#pending-move")).to_contain_text("The rival gains 35 popularity.")
    play(guest, "Trap", "happen", row=".near.zones")
    for page in (host, guest, spectator):
        expect(page.locator(".aside")).to_contain_text("was cancelled!")
    assert [numbers(page, "popularity") for page in (host, guest)] == [["0", "35"], ["35", "0"]]

    play_to_the_end(host, guest)
    expect(spectator.locator("#result")).to_be_visible()

    guest.goto(f"{guest.url}?replay=1")
    at_move(guest, 0)
    expect(guest.locator("#hand .face.happening")).to_have_count(5)
    guest.locator("#replay-position").fill("5")
    guest.click("#replay-next")
    at_move(guest, 6)
    assert numbers(guest, "popularity") == ["35", "0"]
    guest.locator("#replay-position").fill("4")
    guest.select_option("#replay-viewpoint", "public")
    expect(guest.locator("#hand .face.back")).to_have_count(5)
    assert cards_in_the_page(guest) == set()


def test_the_log_tells_when_an_answered_move_takes_effect(player):
    page = deal_match(player(), "me", "traps", "traps")
    for traps in (2, 1):
        press(page, "#raise")
        for _ in range(traps):
            play(page, "Trap", "set")
        press(page, "#end")
    press(page, "#raise")
    press(page, "#pass")
    for _ in range(2):
        play(page, "Trap", "happen", row=".near.zones")
        press(page, "#hand-over")
        press(page, "#raise")
    expect(page.locator("#pending .tile")).to_have_count(2)
    play(page, "Trap", "happen", row=".near.zones")
    expect(page.locator(".aside .resume-line")).to_have_text([re.compile(r"^Trap \w takes effect\.$")])
    assert numbers(page, "popularity") == ["70", "0"]


def test_of_two_equal_happenings_the_tapped_one_is_sprung(player, server):
    page, rival = player(), server.guest()
    spies = 3 * ["spy"] + [f"dud-{letter}" for letter in 3 * "abcdefghijklmnop"][:47]
    twins = []
    while not twins:
        match = create(page, ["me", "open"], options={"pack": "rehearsal"}, decks=["traps", None])
        rival.post(f"matches/{match['match']['id']}/join", {"deck": spies})
        if "spy" in rival.state(match["match"]["id"])["view"]["players"][1]["hand"]:
            hand = state(go_to_match(page, match))["view"]["players"][0]["hand"]
            twins = [card for card in hand if hand.count(card) > 1]
    for _ in range(2):
        play(page, twins[0].replace("-", " "), "set")
    press(page, "#end")
    at_move(page, 3)
    with closing(rival.socket(match_id(page))) as socket:
        for move in "set spy", "pass", "happen spy", "pass", "pick 2", "end", "pass":
            if move != "pass":
                socket.until(lambda now, move=move: move in now["legal"])
                socket.move(move)
            elif "pass" in state(page)["legal"]:
                press(page, "#pass")

    press(page, ".near.zones .lit:has-text('Exposed')")
    press(page, ".offer button")
    expect(page.locator(".near.zones .tag")).to_have_text(["Hidden"])
    assert state(page)["view"]["players"][0]["zones"][:2] == [{"card": twins[0], "face": "down"}, None]


def test_offline_at_one_screen_the_hand_is_covered_once_the_turn_is_ended(player):
    page = player()
    page.clock.install()
    deal_match(page, "me", "traps", "duds")
    for kind, control in ("trap", "#end"), ("dud", "#end"), ("trap", "#pass"):
        press(page, "#raise")
        if control == "#end":
            play(page, kind, "set")
        assert cards_in_the_page(page) == {kind}
        page.context.set_offline(True)
        expect(page.locator("#offline")).to_be_visible()
        press(page, control)
        page.clock.run_for(3000)
        assert cards_in_the_page(page) == set()
        expect(page.locator("#raise")).to_be_hidden()
        page.context.set_offline(False)
        expect(page.locator("#raise")).to_be_visible()
        assert cards_in_the_page(page) == set()
    # After that pass it is the passer's own turn, but the screen may have changed hands meanwhile.
    expect(page.locator("#prompt")).to_have_text("Hand the screen to Player 1.")


def test_a_live_window_counts_down_unless_it_is_held(player):
    """Only the page is told of a clock, and a slow one, so that no touch can come too late."""
    host, guest, held = player(), player(), []

    def with_a_clock(socket):
        def to_page(text):
            message = json.loads(text)
            if "pass" in message.get("legal", []):
                message["clock"] = {"banks": [600, 600], "delay": 500, "due": 500, "passes": True}
                message["can"].append("hold")
            socket.send(json.dumps(message))

        def to_server(text):
            message = json.loads(text)
            held.append(message["n"]) if message["type"] == "hold" else server.send(text)

        server = socket.connect_to_server()
        server.on_message(to_page)
        socket.on_message(to_server)

    host.route_web_socket(re.compile("/socket"), with_a_clock)
    invite(host, guest, "duds", "Duds")
    play(host, "Dud", "set")
    for touched in ("#hold", ".near.zones button"):
        press(host, "#end")
        press(guest, "#end")
        expect(host.locator("#seconds")).to_have_text(re.compile(r"^4\d\d$"))
        assert fits(host)
        press(host, touched)
        expect(host.locator("#seconds")).to_be_empty()
        host.keyboard.press("Escape")
        press(host, "#pass")
    at_move(host, 7)
    assert held == [3, 6]


def test_a_full_hand_fits_every_screen_and_is_cut_to_ten(player):
    page = deal_match(player(locale="ja-JP"), "me", "duds", "duds", clock=LIVE)
    for _ in range(11):
        page.tap("#raise")
        page.tap("#end")
    expect(page.locator("#prompt")).to_have_text("手札が多すぎます。1枚捨てよう")
    expect(page.locator("#hand .lit")).to_have_count(11)
    for device in (SIDEWAYS, TABLET, DESKTOP, PHONE):
        page.set_viewport_size(device["viewport"])
        assert fits(page)
        assert page.locator("#hand").evaluate(
            "hand => hand.scrollHeight <= hand.clientHeight && hand.scrollWidth <= hand.clientWidth"
        )
    play(page, "不発", "discard")
    assert state(page)["view"]["players"][0]["hand_size"] == 10

    page.get_by_role("button", name="メニュー").tap()
    page.get_by_role("button", name="投了する").tap()
    page.get_by_role("button", name="プレイヤー1", exact=True).tap()
    expect(page.locator("#result")).to_be_visible()
    page.goto(f"m/{match_id(page)}?replay=1")
    at_move(page, 0)
    page.locator("#replay-position").fill("11")
    expect(page.locator("#hand .tile")).to_have_count(11)
    assert fits(page)


def test_a_game_is_finished_by_keyboard_with_moves_announced(player):
    page = deal_match(player(device=DESKTOP), "me", "traps", "duds")
    announced = set()
    for control in controls_to_the_end(page):
        announced.update(page.locator("#announcer").text_content().splitlines())
        for _ in range(60):
            if page.evaluate("control => document.activeElement.matches(control)", control):
                break
            page.keyboard.press("Tab")
        else:
            pytest.fail(f"Tab does not reach {control}")
        page.keyboard.press("Enter")
    expect(page.locator("#table :focus")).to_be_visible()
    assert {"Player 1 set a card.", "Player 1: popularity +35 → 70"} <= announced
    assert state(page)["outcome"]["winner"] == 0


def test_the_rivals_cards_are_held_up_one_by_one_before_they_count(visitor):
    host, guest = visitor(), visitor(reduced_motion="reduce")
    invite(host, guest, "duds", "Traps")
    host.evaluate(
        """() => new MutationObserver(() => (window.held ??= []).push([
            document.querySelector("#spotlight strong")?.textContent,
            document.querySelector(".far.lane").style.getPropertyValue("--popularity"),
        ])).observe(document.querySelector("#spotlight"), {childList: true})"""
    )
    press(host, "#end")
    for _ in range(2):
        play(guest, "Trap", "set")
        play(guest, "Trap", "happen", row=".near.zones")
    expect(host.locator(".far .popularity b")).to_have_text("70")
    held = [(words.split()[-3:-1], score) for words, score in host.evaluate("held") if words]
    assert held == [(["sprang", "Trap"], "0"), (["sprang", "Trap"], "35")]


def test_axe_finds_nothing_serious(player):
    page = player("new/producer")
    assert serious_faults(page) == []
    deal_match(page, "me", "show", "duds", holding=("star", "live"))
    assert serious_faults(page) == []
    page.tap("#raise")
    assert serious_faults(page) == []
    page.locator("#hand .lit:has-text('Star')").first.tap()
    assert serious_faults(page) == []

    page.set_viewport_size(DESKTOP["viewport"])
    deal_match(page, "me", "duds", "traps")
    for part in ("#window", "#result"):
        play_to_the_end(page, until=page.locator(part).is_visible)
        expect(page.locator(part)).to_be_visible()
        assert serious_faults(page) == []
