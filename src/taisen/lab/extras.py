"""Says which optional dependency to install when one is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from taisen.core import InvalidInput


@contextmanager
def requires_extra(name: str) -> Iterator[None]:
    """Turns a failed import inside the block into advice to install that extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InvalidInput(
            'This needs {module}. Install it with: pip install "taisen[{extra}]"',
            module=error.name,
            extra=name,
        ) from None
