"""Retakes the pictures of Producer in the README and the rules: `python -m tests.browser.pictures`.

They show the first pack's cards, so they go stale when those change. It needs a Japanese font.
"""

from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import taisen
from taisen.server.http.visitor import TOKEN_COOKIE
from tests.browser.support.devices import DESKTOP, PHONE
from tests.browser.support.producer import go_to_match
from tests.hosting import Server, play
from tools.programs import BROWSERS, find

RULES = Path("src/taisen/web/static/producer")
README = Path("docs/pictures/producer.webp")
PLAYERS = {"en": ("Yellow", "Blue"), "ja": ("きいろ", "あお")}


def is_a_full_table(state):
    you, rival = state["view"]["players"]
    kinds = {move.split()[0] for move in state["legal"]}
    crowded = min(len(you["stages"]), len(rival["stages"])) >= 2 and any(rival["zones"])
    return crowded and you["hand_size"] in (4, 5) and kinds >= {"promote", "event"}


def is_a_window(state):
    pending = state["view"]["pending"]
    return len(state["legal"]) > 1 and "pass" in state["legal"] and pending[-1]["move"] == "event"


def play_until(players, decks, wanted):
    """Lets `normal` play both seats until the first is to move in a wanted state, and returns the match."""
    bot = taisen.game("producer").bot("normal")
    while True:
        match = players[0].create(["me", "open"], "producer", decks=[decks[0], None])
        players[1].post(f"matches/{match}/join", {"deck": decks[1]})
        sockets = [player.socket(match) for player in players]
        while (seat := sockets[0].state["to_move"]) is not None:
            if seat == 0 and wanted(sockets[0].state):
                return match  # still connected, so that the rival does not show as offline
            play(sockets, bot.choose(sockets[seat].state["view"]))
        for socket in sockets:
            socket.close()


def save_screenshot(page, path, scale, top="body"):
    """Saves the screen from an element down. Playwright itself writes no WebP."""
    page.wait_for_load_state("networkidle")
    y, size = page.locator(top).bounding_box()["y"], page.viewport_size
    clip = {"x": 0, "y": y, "width": size["width"], "height": size["height"] - y, "scale": scale}
    options = {"format": "webp", "quality": 80, "clip": clip}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
    path.write_bytes(b64decode(shot["data"]))


def retake(server, browser, language):
    players = [server.guest(name) for name in PLAYERS[language]]

    def visit(match, device):
        page = browser.new_page(**device | {"locale": language}, base_url=server.url, reduced_motion="reduce")
        page.context.add_cookies([{"name": TOKEN_COOKIE, "value": players[0].token, "url": server.url}])
        return go_to_match(page, players[0].state(match))

    match = play_until(players, ["full-volume", "hit-factory"], is_a_full_table)
    if language == "en":
        save_screenshot(visit(match, DESKTOP), README, 1)
    page = visit(match, PHONE)
    save_screenshot(page, RULES / f"table.{language}.webp", 1.5)
    page.locator("#hand .lit:has(.tag:not(:empty))").first.tap()
    save_screenshot(page, RULES / f"card.{language}.webp", 1.5, ".card-sheet")
    page = visit(play_until(players, ["midnight-trap", "full-volume"], is_a_window), PHONE)
    save_screenshot(page, RULES / f"window.{language}.webp", 1.5, ".prompt-bar")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder, "site")) as server, sync_playwright() as driver:
        for language in PLAYERS:
            retake(server, driver.chromium.launch(executable_path=find(*BROWSERS)), language)
