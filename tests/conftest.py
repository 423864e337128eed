import os
from pathlib import Path

import pytest
from hypothesis import settings

from taisen.core.garbage import collect_less_often
from tests.hosting import Server
from tests.postgres import Postgres

if hasattr(os, "nice"):
    os.nice(19)  # or the tests would starve the servers' workers, which lower their own priority
collect_less_often()
Server.may_fork = True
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
def empty_data_folder(tmp_path_factory):
    """Keeps the tests and their servers away from the developer's trained weights and bots' identities."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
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
