"""Times the pages in Chromium, on a phone's screen: `python -m benchmarks.pages`.

Play is measured in CPU time of the page's main thread, from Chromium's trace, and loading by the clock:
the better of two tries, with 100 ms added to every request.
"""

import json
import os
import tempfile
import time
from bisect import bisect
from collections import Counter
from contextlib import contextmanager
from itertools import islice, pairwise
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.browser.support.devices import PHONE
from tests.browser.support.matches import at_move, place
from tests.browser.support.producer import controls_to_the_end, create, go_to_match
from tests.hosting import Server, eventually
from tools.programs import BROWSERS, find

FIELDS = {11: "c3 i3 f6 c9 i9", 26: "d4 w5 m13 e22 v22"}  # the side, and the pieces that grow on it
TAPPED = "b2 d4 f6 h8 j10 b8 h2"
LATENCY = {"offline": False, "latency": 100, "downloadThroughput": -1, "uploadThroughput": -1}
USABLE = """window.usable = new Promise(resolve => addEventListener("DOMContentLoaded", function look() {
    if (document.querySelector(%r)) resolve(performance.now());
    else requestAnimationFrame(look);
}))"""


@contextmanager
def traced(page):
    """Traces the page, and yields a list that afterwards holds the main thread's events in order."""
    browser, spans = page.context.browser, []
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    yield spans
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
    main = next(event["tid"] for event in events if event["name"] == "EventDispatch")
    spans += [event for event in events if event["tid"] == main and event["ph"] == "X"]


def starts(spans, name, event=None):
    return [
        span["ts"]
        for span in spans
        if span["name"] == name and (not event or span["args"]["data"]["type"] == event)
    ]


def cpu_between(spans, bounds):
    """Returns the CPU milliseconds of the tasks that end between each bound and the next."""
    spent = Counter()
    for span in spans:
        if span["name"] == "RunTask":
            spent[bisect(bounds, span["ts"] + span["dur"])] += span.get("tdur", 0) / 1000
    return [spent[stretch] for stretch in range(1, len(bounds))]


def frames(spans):
    """Returns when each task that drew a frame ended."""
    commits = starts(spans, "Commit")
    tasks = ((span["ts"], span["ts"] + span["dur"]) for span in spans if span["name"] == "RunTask")
    return [end + 1 for start, end in tasks if bisect(commits, start) < bisect(commits, end)]


def tap(page, selector):
    """Touches the screen without Playwright's own checks, which would run in the page."""
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(250)


def open_territory(page, side, pieces, **config):
    options = {"field": "\n".join(["." * side] * side), "pieces": pieces, "hands": "free"}
    go_to_match(page, create(page, ["me", "me"], game="territory", options=options, **config))


def time_taps(page, side):
    """Times each touch, which previews or places a piece, up to the first frame after its click."""
    open_territory(page, side, 12)
    with traced(page) as spans:
        for n, cell in enumerate(TAPPED.split(), 1):
            for _ in range(2):
                tap(page, f"[data-cell={cell}]")
            at_move(page, n)
    drawn = frames(spans)
    touches = zip(*(starts(spans, "EventDispatch", event) for event in ("pointerdown", "click")), strict=True)
    return [cpu_between(spans, [down, drawn[bisect(drawn, click)]])[0] for down, click in touches]


def time_growth(page, side):
    open_territory(page, side, 3, moves=list(map("{}@{}".format, "RPSRP", FIELDS[side].split())))
    place(page)
    page.wait_for_selector("#go.ready")
    with traced(page) as spans:
        page.evaluate(
            """async () => {
                document.querySelector("#go").click();
                while (document.querySelector("#result").hidden) await new Promise(requestAnimationFrame);
            }"""
        )
    return cpu_between(spans, frames(spans))


def time_moves(page):
    """Times each press that makes a move up to the next press, while the move is sent and animated."""
    go_to_match(page, create(page, ["me", "me"]))
    press = "control => (document.querySelector(control).click(), document.querySelector('#table').dataset.n)"
    numbers = []
    with traced(page) as spans:
        for control in islice(controls_to_the_end(page), 30):
            numbers.append(page.evaluate(press, control))
            page.wait_for_timeout(250)
    spent = cpu_between(spans, starts(spans, "EventDispatch", "click"))
    return [cpu for cpu, (before, after) in zip(spent, pairwise(numbers), strict=True) if before != after]


def report(what, times):
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what:30} {median(times):5.1f} ms of CPU   p95 {p95:5.1f} ms   of {len(times)}", flush=True)


def time_loads(context, address, selector):
    """Returns the milliseconds until the page shows `selector`, with an empty cache and on a second visit."""
    page = context.new_page()
    page.add_init_script(USABLE % selector)
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", LATENCY)
    devtools.send("Network.clearBrowserCache")
    times = []
    for _ in range(2):
        page.goto("about:blank")
        page.goto(address)
        times.append(page.evaluate("usable"))
    page.close()
    return times


def play(page):
    for side in FIELDS:
        report(f"a tap, {side} × {side}", time_taps(page, side))
        report(f"a frame of growth, {side} × {side}", time_growth(page, side))
    report("a move of Producer", time_moves(page))


def loading(page):
    def made(path, **body):
        script = "async request => (await import('./assets/any/site/api.js')).call('POST', ...request)"
        return page.evaluate(script, [path, body] if body else [path])["id"]

    against_easy = {"seats": ["me", "bot:easy"]}
    pages = {
        "home": ("./", "[data-start]"),
        "Territory's table": (f"m/{made('matches', game='territory', **against_easy)}", "#table[data-n]"),
        "Producer's table": (f"m/{made('matches', game='producer', **against_easy)}", "#table[data-n]"),
        "a new match": ("new/producer", "form"),
        "Producer's rules": ("rules/producer", "main"),
        "the career": ("career", "#figure > *"),
        "the challenge": ("challenge", "#challenge:not([hidden])"),
        "the study board": ("study/territory", ".cell"),
        "a deck's builder": ("challenge/deck", "#stock li"),
        "the card editor": (f"p/{made('packs/debut/copies')}", "#entry-list li"),
    }
    for what, where in pages.items():
        first, second = map(min, *(time_loads(page.context, *where) for _ in range(2)))
        print(f"loading {what:22} {first:5.0f} ms with an empty cache   {second:5.0f} ms on a second visit")


def first_start():
    """Times a server that has yet to compile the games."""

    class Starting(Server):
        start = Server.launch

    with tempfile.TemporaryDirectory() as folder:
        began = time.monotonic()
        with Starting(f"{folder}/taisen.db", env=os.environ | {"NUMBA_CACHE_DIR": folder}) as server:
            assert "data-start" in server.stranger().page()
            print(f"first start: the home page after {time.monotonic() - began:.1f} s", end=", ")
            eventually(lambda: server.stranger().health() == 200, seconds=600)
            print(f"and matches after {time.monotonic() - began:.1f} s")


def main():
    first_start()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/taisen.db", "--no-rate-limits") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find(*BROWSERS))
        context = browser.new_context(**PHONE | {"locale": "ja"}, device_scale_factor=2, base_url=server.url)
        page = context.new_page()
        page.goto("./")
        loading(page)
        play(page)


if __name__ == "__main__":
    main()
