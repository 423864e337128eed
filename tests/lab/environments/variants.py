import pytest

from tests.producer.variants import VARIANTS as PRODUCER
from tests.territory.variants import VARIANTS as TERRITORY

every_variant = pytest.mark.parametrize(
    ("name", "options"),
    [
        pytest.param(name, options | start, id=label)
        for name, variants in (("territory", TERRITORY), ("producer", PRODUCER))
        for label, (options, start) in variants.items()
    ],
)
