"""Raw touches, which unlike a locator's `tap` do not wait for anything."""

from contextlib import contextmanager

from playwright.sync_api import expect


def wait_until_tappable(page):
    """Waits until no control is still too new to take a tap."""
    expect(page.locator(".tap-shield")).to_have_count(0)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def stopped_clock(page):
    """Stops the page's time, so that only `page.clock.run_for` moves it. The clock must be installed."""
    wait_until_tappable(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    yield
    page.clock.resume()


def double_tap(page, point, changed):
    """Touches a point twice, 0.2 s apart by the page's clock, and lets `changed` appear in between."""
    with stopped_clock(page):
        page.touchscreen.tap(*point)
        expect(changed).to_be_visible()
        page.clock.run_for(200)
        page.touchscreen.tap(point[0] + 5, point[1] - 5)
