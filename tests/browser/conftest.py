from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.devices import PHONE
from tools.programs import BROWSERS, find

expect.set_options(timeout=20_000)
FILES = "script", "stylesheet", "image"
# Names for sites that must not be localhost. None of them is ever looked up.
NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP *.trycloudflare.com 127.0.0.1"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = find(*BROWSERS) or playwright.chromium.executable_path
        if not Path(program).exists():
            pytest.skip("Chromium is not installed")
        yield playwright.chromium.launch(executable_path=program, args=[NAMES])


@pytest.fixture
def visitor(browser, request):
    """Opens a page in a browser of its own. A script error, or a blocked or missing file, fails the test."""
    contexts, errors = [], []

    def note_missing(response):
        ours = "/static/packs/" not in response.url  # a host's pack may name a picture that is not there
        if ours and response.status == 404 and response.request.resource_type in FILES:
            errors.append(f"{response.url} is missing")

    def visit(path="", device=PHONE, *, at=None, **options):
        context = browser.new_context(
            **device | options, base_url=(at or request.getfixturevalue("server")).url
        )
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and errors.append(line.text)
        )
        context.on("response", note_missing)
        contexts.append(context)
        page = context.new_page()
        page.goto(path or "./")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
