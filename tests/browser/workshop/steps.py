"""Steps that the workshop's browser tests share."""

import re

from playwright.sync_api import expect

from tests.browser.support.matches import match_id


def status(page):
    return page.locator("#design-status")


def create_design(page, template):
    """Presses one of the workshop's templates, and waits for its editor."""
    page.get_by_role("button", name=template).click()
    expect(status(page)).not_to_be_empty()
    return page


def fetch(page, path):
    return page.evaluate("async path => (await fetch(`api/${path}`)).json()", path)


def saved(page):
    """Waits until the editor has saved, and returns its design as the server holds it."""
    expect(status(page)).to_have_text(re.compile(r"^(?!Saving|Not saved)."))
    return fetch(page, f"designs/{match_id(page)}")


def saved_rows(page):
    return saved(page)["options"]["field"].split("\n")


def import_text(page, text):
    page.get_by_role("button", name="Import and export").click()
    page.get_by_label("As text").fill(text)
    page.get_by_role("button", name="Import this text").click()


def new_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    return tab
