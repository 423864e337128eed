"""The PDF that Chromium makes of a pack or a deck."""

import re
import unicodedata

import pypdfium2
import pytest
from playwright.sync_api import expect

import taisen
from tests.browser.support.devices import DESKTOP, PHONE
from tests.browser.support.matches import scrolls_sideways
from tests.browser.workshop.steps import create_design, fetch, saved

MM = 72 / 25.4
WIDTH, HEIGHT = 63 * MM, 88 * MM
A4, LETTER = (210 * MM, 297 * MM), (612, 792)
DEBUT = taisen.game("producer")


def plain(text):
    """A PDF breaks lines anywhere, and may spell a kanji as the radical that looks the same."""
    return re.sub(r"[\s\ufffe-]", "", unicodedata.normalize("NFKC", text))


def print_pages(page):
    return list(pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True)))


def boxes(sheet):
    """Yields the left, bottom, right and top of the nine places for cards, in reading order."""
    width, height = sheet.get_size()
    for row in range(3):
        for column in range(3):
            left, top = (width - 3 * WIDTH) / 2 + column * WIDTH, (height + 3 * HEIGHT) / 2 - row * HEIGHT
            yield left, top - HEIGHT, left + WIDTH, top


def texts(sheet):
    """Returns the text inside each card's frame. The PDF holds none of a line that was cut off."""
    words, edge = sheet.get_textpage(), 3 * MM
    inner = [
        (left + edge, bottom + edge, right - edge, top - edge) for left, bottom, right, top in boxes(sheet)
    ]
    return [plain(words.get_text_bounded(*box)) for box in inner]


def missing_text(card, printed):
    lines = [line for passage in card["text"] for line in (passage["heading"], *passage["lines"])]
    lines += [card["name"], card["flavour"], *(keyword["meaning"] for keyword in card["keywords"])]
    return [line for line in lines if printed.count(plain(line)) < (lines.count(line) if line else 0)]


def cut_marks(sheet):
    """Returns where the marks lie in the top margin and in the left one, in mm from the first."""
    picture = sheet.render(scale=10 / MM, grayscale=True).to_numpy()
    left, top = ((side - 30 * card) // 2 for side, card in zip(picture.shape[::-1], (63, 88), strict=True))
    found = []
    for line in picture[top - 30], picture[:, left - 30]:
        starts = [at for at in range(1, len(line)) if line[at] < 128 <= line[at - 1]]
        found.append([(at - starts[0]) / 10 for at in starts])
    return found


def ink(sheet):
    return 1 - sheet.render(scale=0.5, grayscale=True).to_numpy().mean() / 255


def assert_cards_can_be_cut(sheet, paper):
    assert sheet.get_size() == pytest.approx(paper, abs=1)
    across, down = cut_marks(sheet)
    assert across == pytest.approx([0, 63, 126, 189], abs=0.3)
    assert down == pytest.approx([0, 88, 176, 264], abs=0.3)


def test_a_pack_is_printed_whole_on_a4(visitor):
    page = visitor("packs/producer", PHONE, locale="ja")
    page.get_by_role("link", name="印刷").tap()
    cards = list(DEBUT.describe("ja")["cards"].values())
    expect(page.locator("#summary")).to_contain_text(f"カード{len(cards)}枚")
    assert not scrolls_sideways(page)
    sheets = print_pages(page)
    assert len(sheets) == -(-len(cards) // 9)
    for sheet in sheets[0], sheets[-1]:
        assert_cards_can_be_cut(sheet, A4)
    printed = [text for sheet in sheets for text in texts(sheet) if text]
    assert [line for pair in zip(cards, printed, strict=True) for line in missing_text(*pair)] == []


def test_a_deck_of_a_players_pack_is_printed_on_letter_with_backs_and_little_ink(visitor):
    page = visitor("p/rehearsal", DESKTOP, reduced_motion="reduce")
    page.get_by_role("button", name="Make it mine").click()
    expect(page.locator("h1")).to_contain_text("(copy)")
    page.get_by_role("link", name="Pack", exact=True).click()
    page.get_by_role("link", name="Build a deck").click()
    design = saved(create_design(page, "Show"))
    assert (design["faults"], len(design["deck"])) == ([], 50)
    deck, described = design["deck"], fetch(page, f"packs/{design['options']['pack']}")["description"]
    page.get_by_role("button", name="Share and more").click()
    page.get_by_role("link", name="Print").click()
    page.get_by_label("US Letter").check()
    coloured = ink(print_pages(page)[0])
    page.get_by_label("Card backs").check()
    page.get_by_label("Low ink").check()

    sheets = print_pages(page)
    assert len(sheets) == 12
    assert_cards_can_be_cut(sheets[0], LETTER)
    assert ink(sheets[0]) < coloured / 5
    printed = [text for sheet in sheets[::2] for text in texts(sheet) if text]
    cards = [card for id_, card in described["cards"].items() for _ in range(deck.count(id_))]
    assert [line for pair in zip(cards, printed, strict=True) for line in missing_text(*pair)] == []
    name = "Rehearsal(copy)"
    assert texts(sheets[-1]) == [name, name, name, "", name, name, "", "", ""]


def test_the_longest_text_that_a_pack_may_hold_is_not_cut(visitor):
    effects = [{"do": "pay", "who": "both", "amount": 999_999, "per": "retired_singer", "only": "behind"}] * 8
    ability = {"name": {"en": "W" * 60}, "cost": 999_999, "effects": effects}
    card = {"type": "singer", "name": {"en": "W" * 60}, "singer": "ao", "class": 1, "fee": 1, "voice": 1}
    card |= {"arrival": effects, "each_turn": effects, "ability": [ability] * 3, "flavour": {"en": "M" * 300}}
    content = {"name": {"en": "Long"}, "singers": {"ao": {"name": {"en": "Ao"}}}, "cards": {"long": card}}
    page = visitor(device=DESKTOP)
    pack = page.evaluate(
        "async body => (await import('./assets/any/site/api.js')).call('POST', 'packs', body)", content
    )
    page.goto(f"print/producer?pack={pack['id']}")
    (sheet,) = print_pages(page)
    assert missing_text(pack["description"]["cards"]["long"], texts(sheet)[0]) == []
