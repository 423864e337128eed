import pytest

from tests.producer.table import Table


@pytest.fixture
def table():
    return Table()
