import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.hosting import Server
from tests.postgres import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip is a failure: every test must really run there."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def shipped_weights_only(tmp_path_factory):
    """Keeps the weights that the developer has trained away from the tests, and from their servers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TAISEN_WEIGHTS", str(tmp_path_factory.mktemp("weights")))
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that leave it running. It offers the packs in `tests/data`."""
    database = tmp_path_factory.mktemp("site") / "taisen.db"
    with Server(database, "--no-rate-limits", "--packs", Path(__file__).parent / "data") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may kill."""
    with Server(tmp_path / "taisen.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request, tmp_path):
    """The address of a new database of either kind."""
    if request.param == "sqlite":
        return str(tmp_path / "taisen.db")
    return request.getfixturevalue("postgres").new_database()
