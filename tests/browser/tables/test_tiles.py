"""Every card of the built-in pack can be planned with from its tile, and none of its words is cut."""

import json
import re

import pytest
from playwright.sync_api import expect

import taisen
from taisen.producer.previews import preview
from tests.browser.support.devices import DESKTOP, PHONE
from tests.browser.support.matches import at_move
from tests.browser.support.producer import create, go_to_match

GAME = taisen.game("producer")
CARDS = GAME.describe("en")["cards"]
SINGERS = list(GAME.pack.singers)

# The words on show that stick out of their card or lie on each other, and the reader's tiles with no sign.
FAULTS = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const kinds = ".title, .sign, .passage, .price, .voice, .tag, .corner";
    const words = (tile) => [...tile.querySelectorAll(kinds)].filter((part) => part.checkVisibility());
    const box = (part) => part.getBoundingClientRect();
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
    return [...document.querySelectorAll("#table .tile[data-card]")].flatMap((tile) => {
        const [outer, parts] = [box(tile), words(tile)];
        const faults = parts.filter((part) => {
            const inner = box(part);
            return inner.left < outer.left || inner.right > outer.right || inner.top < outer.top
                || inner.bottom > outer.bottom || part.scrollWidth > part.clientWidth + 1
                || parts.some((other) => other !== part && overlap(inner, box(other)));
        }).map((part) => `cut: ${part.className}`);
        const shown = [...tile.querySelectorAll(".sign")].map((sign) => sign.checkVisibility());
        if (tile.matches("#hand *, .near.stages *") && shown.includes(false)) faults.push("signs left out");
        if (tile.matches("#hand *, .near.zones :has(.happening)") && !shown[0]) faults.push("no sign");
        return faults.map((fault) => `${tile.parentElement.className} ${tile.dataset.card}: ${fault}`);
    });
}"""

# The singers in the hand and on stage whose opened card does not show all of its words without scrolling.
SCROLLING = """() => [...document.querySelectorAll(":is(#hand, .near.stages) .tile:has(.singer)")]
    .filter((tile) => {
        tile.click();
        const sheet = document.querySelector(".card-sheet[open]");
        const box = (part) => sheet.querySelector(part).getBoundingClientRect();
        const below = sheet.querySelector(".enlarged + .offers:not(:empty)");
        const limit = below ? box(".offers").top : box(".sheet-body").bottom;
        const isCut = box(".footnotes").bottom > limit + 1;
        sheet.close();
        return isCut;
    }).map((tile) => `${tile.dataset.card}: has to be scrolled`)"""


def of_type(type_):
    return [id_ for id_, card in CARDS.items() if card["type"] == type_]


def view_with(hand, step):
    """A busy table with that hand. Its stages and zones go through the pack as `step` grows."""
    view = GAME.start(0).view(0)
    happenings, staying = of_type("happening"), [id_ for id_ in of_type("event") if CARDS[id_]["stays"]]
    for seat, player in enumerate(view["players"]):
        player |= {"popularity": 40 + seat, "deck_size": 5, "deck": None, "performed": SINGERS[:seat]}
        for singer in SINGERS:
            in_hand = [CARDS[id_]["class"] for id_ in hand if CARDS[id_]["singer"] == singer]
            if class_ := min(in_hand, default=2 + step % 10) - 1:
                player["stages"][singer] = {"card": f"{singer}-{class_}", "voice": 10 * class_}
        for zone in range(3):
            card = happenings[(3 * step + zone) % len(happenings)]
            player["zones"][zone] = {"card": card, "face": "exposed" if seat or not zone else "down"}
        for card in staying[step % max(1, len(staying)) :][:1]:
            player["zones"][3] = {"card": card, "face": "up", "turns": 2, "singer": SINGERS[0]}
    view["players"][0] |= {"hand": hand, "hand_size": len(hand), "deck": {hand[0]: 1}, "deck_size": 1}
    return view


def open_table(page):
    """Opens a match. Returns a function that puts any view on its table, as the position after move `n`."""
    sockets = []

    def keep(socket):
        sockets.append(socket)
        socket.connect_to_server()

    def show(view, n):
        shown = {"n": n, "view": view, "legal": GAME.legal_moves(view), "preview": preview(GAME.pack, view)}
        sockets[-1].send(json.dumps(match | shown))
        at_move(page, n)

    page.route_web_socket(re.compile("/socket"), keep)
    match = create(page, ["me", "bot:easy"])
    go_to_match(page, match)
    return show


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
@pytest.mark.parametrize(
    ("device", "hand_sizes"), [(PHONE, (4, 10)), (DESKTOP, (8,))], ids=["phone", "desktop"]
)
def test_no_word_on_a_card_is_cut_and_each_in_hand_shows_what_it_would_do(
    visitor, device, hand_sizes, locale
):
    page = visitor("", device, locale=locale, reduced_motion="reduce")
    show = open_table(page)
    cards, faults = list(CARDS), set()
    hands = [cards[start : start + size] for size in hand_sizes for start in range(0, len(cards), size)]
    for n, hand in enumerate(hands, 1):
        show(view_with(hand, n), n)
        assert page.locator("#hand .tile").count() == len(hand)
        faults.update(page.evaluate(FAULTS))
        if device is PHONE and len(hand) == 10 and CARDS[hand[-1]]["singer"]:
            faults.update(page.evaluate(SCROLLING))
    assert not faults, "\n".join(sorted(faults))
    for box in page.locator(".pile-button:visible").evaluate_all(
        "all => all.map(b => b.getBoundingClientRect())"
    ):
        assert min(box["width"], box["height"]) >= 44


def test_a_singer_warns_of_low_funds_even_if_her_first_choice_is_safe(visitor):
    page = visitor(reduced_motion="reduce")
    view = view_with(["akane-2", "club-gig"], 0)
    view["players"][0] |= {"funds": 1500, "stages": {"kohaku": {"card": "kohaku-3", "voice": 30}}}
    open_table(page)(view, 1)
    page.tap(".near.stages [data-card=kohaku-3]")
    expect(page.locator(".offer button:enabled").first).to_contain_text("Work")
    expect(page.locator(".offer:has(.low)")).to_have_text(re.compile("Club Gig.*500 left"))
    expect(page.locator(".offers .note")).to_contain_text("below 0 you lose")
