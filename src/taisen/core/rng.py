"""Seeds, and a shuffle that rivals cannot predict and that is the same in every release.

`random.shuffle` and NumPy's generators may change between versions, and Mersenne Twister can be predicted
from its output, so this is Fisher–Yates over a hash keyed with the seed.
"""

import hashlib
import secrets
import struct
from collections.abc import Iterable
from operator import index
from typing import SupportsIndex, TypeVar

from taisen.core.errors import InvalidInput

T = TypeVar("T")
SEED_BITS = 128


def resolve_seed(seed: SupportsIndex | None) -> int:
    """Checks the given seed, or draws a secret random one."""
    if seed is None:
        return secrets.randbits(SEED_BITS)
    if not hasattr(seed, "__index__") or not 0 <= index(seed) < 1 << SEED_BITS:
        raise InvalidInput("A seed is a whole number from 0 to 2**128 - 1.")
    return index(seed)


def shuffled(items: Iterable[T], seed: int, label: str) -> list[T]:
    """Returns `items` in a new order. Each shuffle under one seed needs its own `label`."""
    order = list(items)
    stream = hashlib.shake_128(seed.to_bytes(SEED_BITS // 8) + label.encode()).digest(8 * len(order))
    for i, roll in enumerate(struct.unpack(f">{len(order)}Q", stream)):
        j = roll % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order
