"""Every card of the built-in pack can be planned with from its tile, and none of its words is cut."""

import json
import re

import pytest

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


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
@pytest.mark.parametrize(
    ("device", "hand_sizes"), [(PHONE, (4, 10)), (DESKTOP, (8,))], ids=["phone", "desktop"]
)
def test_no_word_on_a_card_is_cut_and_each_in_hand_shows_what_it_would_do(
    visitor, device, hand_sizes, locale
):
    page, sockets = visitor("", device, locale=locale, reduced_motion="reduce"), []

    def keep(socket):
        sockets.append(socket)
        socket.connect_to_server()

    page.route_web_socket(re.compile("/socket"), keep)
    match = create(page, ["me", "bot:easy"])
    go_to_match(page, match)
    cards, faults = list(CARDS), set()
    hands = [cards[start : start + size] for size in hand_sizes for start in range(0, len(cards), size)]
    for n, hand in enumerate(hands, 1):
        view = view_with(hand, n)
        shown = {"n": n, "view": view, "legal": GAME.legal_moves(view), "preview": preview(GAME.pack, view)}
        sockets[-1].send(json.dumps(match | shown))
        at_move(page, n)
        assert page.locator("#hand .tile").count() == len(hand)
        faults.update(page.evaluate(FAULTS))
    assert not faults, "\n".join(sorted(faults))
    for box in page.locator(".pile-button:visible").evaluate_all(
        "all => all.map(b => b.getBoundingClientRect())"
    ):
        assert min(box["width"], box["height"]) >= 44
