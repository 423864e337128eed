"""The lessons and a puzzle, as a newcomer plays them."""

import pytest
from playwright.sync_api import expect

from taisen import catalog
from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP, SIDEWAYS
from tests.browser.support.matches import fits, place, state
from tests.hosting import Server, free_port

COACH_IS_CLEAR = """() => document.querySelector(".coach").getBoundingClientRect().bottom
    <= document.querySelector("[data-cued]").getBoundingClientRect().top"""


def begin(page, game):
    page.locator(f"[aria-labelledby={game}]").get_by_role("link", name="Learn by playing").click()
    return page


def follow_the_arrow(page, press):
    """Press whatever is pointed at until the result shows. Returns what the coach said on the way."""
    said = set()
    while page.wait_for_selector("[data-cued], #result:visible").get_attribute("id") != "result":
        assert fits(page)
        assert page.evaluate(COACH_IS_CLEAR)
        said.add(page.text_content("#coach"))
        press()
        page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.locator("#result-headline")).to_have_text("You win!")
    return said


def test_territory_is_learnt_by_keyboard(visitor):
    page = begin(visitor(device=DESKTOP, reduced_motion="reduce"), "territory")
    for number, lesson in enumerate(catalog.find("territory").teacher.lessons(), 1):
        if number > 1:
            page.keyboard.press("Enter")
        page.wait_for_url(f"**/learn/territory/{number}")
        said = follow_the_arrow(page, lambda: page.keyboard.press("Enter"))
        assert said == {str(step.caption) for step in lesson.steps if step.caption} | {
            str(lesson.final_caption)
        }
        expect(page.locator("#coach")).to_have_text(str(lesson.conclusion))
    page.get_by_role("button", name="Play the computer").click()
    page.wait_for_url("**/m/*")
    match = state(page)["match"]
    assert (match["game"], match["mode"]) == ("territory", "computer")
    page.goto("./")
    expect(page.get_by_role("link", name="Learn by playing")).to_have_attribute("href", "learn/producer/1")


def test_producer_is_learnt_by_touch(visitor):
    page = begin(visitor(reduced_motion="reduce"), "producer")
    page.locator("#hand .tile", has_text="Hall Concert").tap()
    expect(page.locator(".offer")).to_contain_text("Not yet")
    expect(page.locator("#arrow")).to_be_hidden()
    page.get_by_role("button", name="Close").tap()
    assert len(follow_the_arrow(page, lambda: page.tap("[data-cued]"))) == 10
    expect(page.locator(".near .popularity b")).to_have_text("100")
    page.get_by_role("link", name="On to the career").tap()
    expect(page.get_by_role("button", name="Start with Akane")).to_be_visible()
    page.goto("./")
    expect(page.locator("[data-game=producer] .primary")).to_have_text("Career")


def test_a_puzzle_is_failed_then_solved_and_remembered(visitor):
    page = visitor("puzzles/territory", reduced_motion="reduce")
    page.tap("[data-level='2'] summary")
    page.get_by_role("link", name="30", exact=True).tap()
    place(page)
    expect(page.locator("#go")).to_be_visible()
    page.get_by_role("button", name="Undo").tap()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    place(page)
    page.tap("#go")
    expect(page.locator("#coach")).to_contain_text("Not quite")
    expect(page.get_by_role("link", name="Next")).to_be_hidden()

    page.get_by_role("button", name="Try again").tap()
    page.get_by_role("button", name="Hint").tap()
    assert fits(page)
    for _ in range(2):
        page.tap(".best")
    page.tap("#go")
    expect(page.locator("#coach")).to_contain_text("Solved!")
    page.get_by_role("link", name="Next").tap()
    expect(page.locator("#heading")).to_contain_text("Level 2")
    assert page.url.endswith("/31")

    page.goto("puzzles/territory")
    expect(page.locator(".puzzle-grid .solved")).to_have_text(["30"])


def test_on_a_sideways_phone_the_coach_leaves_the_height_to_the_field(visitor):
    page = visitor("puzzles/territory/40", SIDEWAYS)
    page.wait_for_selector(".cell.open")
    field, coach, tools = (page.locator(part).bounding_box() for part in ("#field", ".coach", ".toolbar"))
    assert field["height"] > 0.9 * page.viewport_size["height"]
    assert field["x"] + field["width"] <= coach["x"]
    assert coach["y"] + coach["height"] <= tools["y"]
    assert fits(page)


def test_a_hint_says_when_the_puzzle_is_already_lost(visitor):
    page = visitor("puzzles/territory/73", reduced_motion="reduce")
    place(page)
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#coach")).to_contain_text("No move wins")
    expect(page.locator(".best")).to_have_count(0)
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator("#coach")).to_contain_text("Win with")


@pytest.mark.parametrize(
    ("path", "ready"),
    [
        ("./", ".poster"),
        ("learn/territory/1", "[data-cued]"),
        ("learn/producer/1", "[data-cued]"),
        ("puzzles/territory", "#solved:not(:empty)"),
        ("puzzles/territory/1", ".cell.open"),
        ("guide/territory", ".example"),
    ],
)
def test_axe_finds_nothing_serious(visitor, path, ready):
    page = visitor(path, reduced_motion="reduce")
    page.wait_for_selector(ready)
    assert serious_faults(page) == []


def test_exercises_work_under_a_path_prefix(visitor, tmp_path):
    port = free_port()
    url = f"http://room.test:{port}/games"
    with Server(tmp_path / "taisen.db", "--public-url", url, "--port", port) as server:
        server.url = f"{url}/"
        page = begin(visitor(at=server), "producer")
        page.wait_for_selector("[data-cued]")
        page.goto("puzzles/territory")
        page.get_by_role("link", name="Puzzle 1", exact=True).tap()
        place(page)
        expect(page.locator("#go")).to_be_visible()
        assert page.url == f"{url}/puzzles/territory/1"
