import pytest

from tests.hosting import Server
from tests.server.accounts.support import HOST_TOKEN


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def nodes(request, tmp_path_factory):
    """Two nodes on one PostgreSQL database, or one SQLite server that stands for both."""
    options = "--no-rate-limits", "--host-token", HOST_TOKEN
    if request.param == "sqlite":
        with Server(tmp_path_factory.mktemp("site") / "taisen.db", *options) as server:
            yield server, server
    else:
        database = request.getfixturevalue("postgres").new_database()
        with Server(database, *options) as first, Server(database, *options) as second:
            yield first, second
