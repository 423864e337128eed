"""Checks a page for accessibility with axe-core."""

from pathlib import Path

import pytest

from tests.browser.support.taps import wait_until_tappable

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"


def serious_faults(page):
    if not AXE.exists():
        pytest.skip("axe-core is not installed")
    wait_until_tappable(page)  # axe cannot judge the contrast of what is covered
    page.evaluate(AXE.read_text())
    # Preloading would inline the imported style sheets, which the pages' policy forbids.
    results = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
    assert results["passes"], "axe found nothing to check"
    return [
        (fault["id"], node["html"])
        for fault in results["violations"]
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]
