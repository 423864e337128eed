"""Draws random fields: a symmetric piece of land, with lakes, bays, walls or rocks cut out of it.

Only whole numbers and `Random.random` are used, so a seed gives the same field on any machine and any Python.
"""

from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from typing import NamedTuple, SupportsIndex, TypeVar

from taisen.core.rng import resolve_seed
from taisen.territory.rules.field import Cell, reachable

T = TypeVar("T")

SIDES = (9, 10, 11, 11, 12, 12, 13, 13, 13)
"""Cells stay large enough for a finger on a phone."""
CELL_COUNTS = range(70, 141)
MIN_SIDE = 8
MIN_GAPS = 12
"""Missing cells that lie between others, counted along every row and every column."""


class Symmetry(NamedTuple):
    """The images of a cell, each as whether to swap its coordinates, and to flip it across and down."""

    images: Sequence[tuple[int, int, int]]

    @property
    def needs_square(self) -> bool:
        return any(swap for swap, _, _ in self.images)


MIRROR = Symmetry([(0, 0, 0), (0, 1, 0)])
TWO_MIRRORS = Symmetry([(0, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1, 1)])
DIAGONAL = Symmetry([(0, 0, 0), (1, 0, 0)])
HALF_TURN = Symmetry([(0, 0, 0), (0, 1, 1)])
QUARTER_TURN = Symmetry([(0, 0, 0), (1, 1, 0), (0, 1, 1), (1, 0, 1)])
KALEIDOSCOPE = Symmetry([*TWO_MIRRORS.images, (1, 0, 0), (1, 1, 0), (1, 0, 1), (1, 1, 1)])
SYMMETRIES = (MIRROR, MIRROR, MIRROR, TWO_MIRRORS, DIAGONAL, HALF_TURN, HALF_TURN, QUARTER_TURN, KALEIDOSCOPE)


def random_field(seed: SupportsIndex | None = None) -> str:
    """Returns the text of a connected field of 70 to 140 cells, at most 13 × 13."""
    rng = Random(resolve_seed(seed))
    # The style is chosen once, or the styles that pass most easily would crowd out the others.
    symmetry = _pick(rng, SYMMETRIES)
    land = _pick(rng, [_Canvas.plate, _Canvas.plate, _Canvas.island, _Canvas.halls])
    holes = _pick(rng, [_Canvas.lakes, _Canvas.bays, _Canvas.walls, _Canvas.rocks])
    while True:
        canvas = _Canvas(rng, symmetry)
        cells = _without_slivers(land(canvas) - holes(canvas))
        if _is_handsome(cells):
            return _text(cells)


def _pick(rng: Random, items: Sequence[T]) -> T:
    return items[int(rng.random() * len(items))]


class _Canvas:
    """A grid on which every shape is drawn together with its symmetric images."""

    def __init__(self, rng: Random, symmetry: Symmetry) -> None:
        self._rng, self._symmetry = rng, symmetry
        self._width = _pick(rng, SIDES)
        self._height = self._width if symmetry.needs_square else _pick(rng, SIDES)
        self._cells = list(product(range(self._width), range(self._height)))

    def plate(self) -> set[Cell]:
        """Returns the whole grid, with its corners cut off by some amount."""
        cut = self._between(0, 4)
        right, bottom = self._width - 1, self._height - 1
        return {(x, y) for x, y in self._cells if min(x, right - x) + min(y, bottom - y) >= cut}

    def island(self) -> set[Cell]:
        return self._several(2, 4, lambda: self._disc(self._between(4, 8), inset=0))

    def halls(self) -> set[Cell]:
        return self._several(2, 4, lambda: self._box(self._between(3, 9), self._between(3, 9)))

    def lakes(self) -> set[Cell]:
        return self._several(1, 2, lambda: self._disc(self._between(2, 5), inset=2))

    def bays(self) -> set[Cell]:
        return self._several(1, 3, lambda: self._disc(self._between(3, 6), inset=-2))

    def walls(self) -> set[Cell]:
        def wall() -> set[Cell]:
            length = self._between(3, 6)
            return self._box(*_pick(self._rng, [(length, 1), (1, length)]))

        return self._several(1, 3, wall)

    def rocks(self) -> set[Cell]:
        side = self._between(1, 2)
        return self._several(1, 3, lambda: self._box(side, side))

    def _between(self, low: int, high: int) -> int:
        return _pick(self._rng, range(low, high + 1))

    def _box(self, width: int, height: int) -> set[Cell]:
        left, top = self._between(0, self._width - width), self._between(0, self._height - height)
        return set(product(range(left, left + width), range(top, top + height)))

    def _disc(self, diameter: int, *, inset: int) -> set[Cell]:
        """Returns a disc that keeps `inset` cells from the edge, which it may cross if that is negative."""
        left = self._between(inset, self._width - diameter - inset)
        top = self._between(inset, self._height - diameter - inset)
        offsets = [(step, 2 * step + 1 - diameter) for step in range(diameter)]  # in half cells
        return {
            (left + x, top + y)
            for (x, across), (y, down) in product(offsets, offsets)
            if across**2 + down**2 < diameter**2 - 1
        }

    def _several(self, least: int, most: int, shape: Callable[[], set[Cell]]) -> set[Cell]:
        """Returns some shapes of one kind, with their images."""
        drawn = [cell for _ in range(self._between(least, most)) for cell in shape()]
        images = set()
        for (x, y), (swap, flip_across, flip_down) in product(drawn, self._symmetry.images):
            across, down = (y, x) if swap else (x, y)
            images.add(
                (
                    self._width - 1 - across if flip_across else across,
                    self._height - 1 - down if flip_down else down,
                )
            )
        return images


def _block(x: int, y: int) -> list[Cell]:
    return [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]


def _without_slivers(cells: set[Cell]) -> set[Cell]:
    """Keeps the cells that lie in a full block of 2 × 2."""
    blocks = (_block(x, y) for x, y in cells)
    return {cell for block in blocks if cells.issuperset(block) for cell in block}


def _is_handsome(cells: set[Cell]) -> bool:
    """Whether the cells form one part that is no plain lump, and that nowhere hangs together by a corner."""
    if len(cells) not in CELL_COUNTS or reachable(min(cells), cells) != cells:
        return False
    columns, rows = _bounds(cells)
    blocks = ([cell in cells for cell in _block(x, y)] for x, y in product(columns, rows))
    if any(block in ([True, False, False, True], [False, True, True, False]) for block in blocks):
        return False
    lines = [[(x, y) for x in columns] for y in rows] + [[(x, y) for y in rows] for x in columns]
    gaps = sum(_draw(line, cells).strip("#").count("#") for line in lines)
    return min(len(columns), len(rows)) >= MIN_SIDE and gaps >= MIN_GAPS


def _bounds(cells: set[Cell]) -> tuple[range, range]:
    xs, ys = zip(*cells, strict=True)
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)


def _text(cells: set[Cell]) -> str:
    columns, rows = _bounds(cells)
    return "\n".join(_draw([(x, y) for x in columns], cells) for y in rows)


def _draw(line: Sequence[Cell], cells: set[Cell]) -> str:
    return "".join("." if cell in cells else "#" for cell in line)
