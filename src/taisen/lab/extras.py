"""Libraries that only some users need."""

from collections.abc import Iterator
from contextlib import contextmanager

from taisen.core import InvalidInput


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around imports from that extra: says what to install if they fail."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InvalidInput(
            'This needs {module}. Install it with: pip install "taisen[{extra}]"',
            module=error.name,
            extra=name,
        ) from None
