"""Territory as people play it: by touch, mouse and keyboard."""

import re

from playwright.sync_api import expect

from tests.browser.support.devices import DESKTOP, PHONE
from tests.browser.support.matches import at_move, fits, grow_at_once, place, start, state
from tests.hosting import eventually

# Presses Pause the moment that it is offered, however slow the test's own next step is.
PAUSE_AT_ONCE = """pause => new MutationObserver((_, observer) => {
    observer.disconnect();
    pause.click();
}).observe(pause, {attributeFilter: ["hidden"]})"""

# For each cell of the 11 by 11 field, whether its land is drawn more red than blue, beside the hand.
LAND_IS_RED = """land => Array.from({length: 121}, (_, cell) => {
    const [x, y] = [cell % 11 + 0.12, Math.floor(cell / 11) + 0.5].map(at => at * land.width / 11);
    const [red, , blue] = land.getContext("2d").getImageData(x, y, 1, 1).data;
    return red > blue;
})"""


def board(page):
    return page.eval_on_selector_all(
        "#board [role=row]",
        "rows => rows.map(row => [...row.children].map(c => c.firstChild?.dataset.mark ?? '#').join(''))",
    )


def scores(page):
    return [int(text) for text in page.locator(".tally b").all_text_contents()]


def small_game(page, *choices):
    page.goto("new/territory")
    page.get_by_text("Rule options").click()
    for choice in ("Small square", *choices):
        page.get_by_role("radio", name=choice).check()
    page.get_by_label("Pieces each").fill("2")
    page.get_by_role("button", name="Start").click()
    at_move(page, 0)


def test_a_newcomer_plays_the_computer_by_touch(visitor):
    page = start(visitor(), "territory", "Play the computer")
    assert [holder["bot"] for holder in state(page)["match"]["players"]] == [None, "easy"]

    page.tap("[data-cell=a1]")
    page.tap("[data-cell=f6]")
    expect(page.locator("#prompt")).to_have_text("Tap it again to place it.")
    assert state(page)["n"] == 0
    page.tap("[data-cell=f6]")
    at_move(page, 2)
    assert board(page)[5][5] == "R"

    page.get_by_role("button", name="Undo").tap()
    at_move(page, 3)
    assert scores(page) == [0, 0]
    for n in range(3, 13, 2):
        at_move(page, n)
        assert fits(page)
        place(page)
    at_move(page, 13)
    expect(page.locator("#result")).to_be_hidden()
    assert scores(page) == [5, 5]

    page.tap("#go")
    expect(page.locator("#result")).to_be_visible()
    end = state(page)
    assert (board(page), scores(page)) == (end["view"]["board"], end["outcome"]["scores"])
    reds = [mark.isupper() for mark in "".join(end["view"]["board"])]
    eventually(lambda: page.eval_on_selector("#land", LAND_IS_RED) == reds)
    expect(page.locator("#result-headline")).to_have_text(
        ["You win!", "Computer wins"][end["outcome"]["winner"]]
    )
    assert fits(page)


def test_two_at_one_screen_go_early_step_through_the_growth_and_swap_colours(visitor):
    page = visitor(device=DESKTOP)
    page.clock.install()
    start(page, "territory", "Two at one screen")
    expect(page.locator("#go")).to_be_disabled()
    page.get_by_role("radio", name="Paper").check()
    page.click("[data-cell=e6]")
    at_move(page, 1)
    page.get_by_role("radio", name="Rock").check()
    page.click("[data-cell=g6]")
    at_move(page, 2)
    page.eval_on_selector("#pause", PAUSE_AT_ONCE)
    page.click("#go")

    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    paused = board(page)
    page.clock.run_for(2000)
    assert board(page) == paused
    generations = state(page)["view"]["generations"]
    while page.locator("#prompt").text_content() != "Generation 2: capturing":
        page.get_by_role("button", name="Step").click()
        expect(page.get_by_role("button", name="Resume")).to_be_visible()
    assert board(page) == generations[2]
    page.get_by_role("button", name="Resume").click()
    expect(page.get_by_role("heading", name="Player 1 wins")).to_be_visible()
    first = scores(page)

    page.eval_on_selector("#pause", PAUSE_AT_ONCE)
    page.get_by_role("button", name="Watch again").click()
    expect(page.locator("#result")).to_be_hidden()
    page.get_by_role("button", name="Skip").click()
    page.click("#rematch")
    expect(page.locator("#round")).to_have_text(f"Round 1/5 first leg {first[1]}–{first[0]}")
    expect(page.locator(".red .player-name")).to_have_text("Player 2")
    for n, cell in enumerate(["a6", "k6"]):
        at_move(page, n)
        page.click(f"[data-cell={cell}]")
    at_move(page, 2)
    page.click("#go")
    grow_at_once(page)
    expect(page.locator("#result-headline")).to_have_text("Player 1 wins")
    expect(page.locator("#result-lines")).to_have_text(f"Two-leg total {first[0] + 55}–{first[1] + 66}")


def test_a_game_is_finished_by_keyboard_with_moves_announced(visitor):
    page = visitor(device=DESKTOP)
    small_game(page, "One screen")
    while not page.evaluate("document.activeElement.matches('.cell')"):
        page.keyboard.press("Tab")
    for n, keys in enumerate(["2 Enter", "p ArrowLeft Space", "ArrowUp Enter", "r ArrowUp Enter"]):
        at_move(page, n)
        for key in keys.split():
            page.keyboard.press(key)
    at_move(page, 4)
    assert state(page)["view"]["pieces"] == ["S@d4", "P@c4", "P@c3", "R@c2"]
    expect(page.locator("#announcer")).to_have_text("c2: Blue, Rock")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_be_visible()
    expect(page.locator("#announcer")).to_have_text(re.compile("(Player . wins|A draw)$"))


def test_every_option_reaches_the_match(visitor):
    page = visitor("new/territory")
    page.get_by_text("Rule options").click()
    for choice in ("Normal", "Blue, second", "Even", "Heart", "Any hand", "After any round", "By turns"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_label("Pieces each").fill("6")
    page.get_by_label("Komi for Blue").fill("-7")
    page.get_by_role("radio", name="Older piece wins").check()
    expect(page.get_by_role("radio", name="Even")).not_to_be_checked()
    page.get_by_role("button", name="Start").click()
    at_move(page, 1)
    expect(page.locator(".komi")).to_have_count(1)
    expect(page.locator(".red .komi")).to_have_text("komi +7")
    options = page.evaluate(
        "JSON.parse(document.getElementById('page-data').textContent).description.options"
    )
    assert options.pop("field").startswith("##...###...##\n")
    assert options == {
        "pieces": 6,
        "hands": "free",
        "early_go": True,
        "lead": "swap",
        "clash": "elder",
        "komi": -7,
    }
    assert state(page)["match"]["players"][0]["bot"] == "normal"


def test_the_page_follows_the_browsers_language_and_the_switch(visitor):
    page = visitor(device=PHONE, locale="ja-JP")
    page.locator("[aria-labelledby=territory]").get_by_label("強さ").select_option("ふつう")
    start(page, "territory", "コンピュータと対戦")
    assert state(page)["match"]["players"][1]["bot"] == "normal"
    expect(page.locator("#prompt")).to_have_text(re.compile("^あなたの番"))
    page.get_by_role("button", name="メニュー").tap()
    page.get_by_role("link", name="English").tap()
    expect(page.locator("#prompt")).to_have_text(re.compile("^Your move"))
    page.goto("./")
    expect(page.get_by_role("link", name="Your move")).to_be_visible()


def test_a_reload_and_a_killed_server_resume_the_match(visitor, own_server):
    page = visitor(at=own_server)
    small_game(page)
    place(page)
    at_move(page, 2)
    before = board(page)
    page.reload()
    at_move(page, 2)
    assert board(page) == before

    own_server.kill()
    expect(page.locator("#offline")).to_be_visible()
    place(page)
    expect(page.locator("#prompt")).to_have_text("Sending your move…")
    own_server.start()
    at_move(page, 4)
    expect(page.locator("#offline")).to_be_hidden()
    assert board(page) == state(page)["view"]["generations"][0]
