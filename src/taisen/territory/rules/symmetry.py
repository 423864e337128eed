"""Groups the moves that a symmetry makes equal, so that a search needs just one of each group."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from taisen.territory.rules.field import Cell
from taisen.territory.rules.options import GO, Rules


def group_symmetric_moves(rules: Rules, placed: Sequence[int], moves: Iterable[str]) -> dict[str, list[str]]:
    """Returns the first move of each group of equivalent moves, with its whole group."""
    taken = [placement % rules.size for placement in placed]
    symmetries = [
        symmetry
        for symmetry in _symmetries(rules.field.cells)
        if all(symmetry[cell] == cell for cell in taken)
    ]
    representatives = [min(images) for images in zip(*symmetries, strict=True)]
    groups: dict[object, list[str]] = defaultdict(list)
    for move in moves:
        if move == GO:
            groups[GO].append(move)
        else:
            hand, cell = divmod(rules.placements[move], rules.size)
            # The hands beat each other in a ring, so on an empty field one is as good as another.
            groups[hand if placed else 0, representatives[cell]].append(move)
    return {group[0]: group for group in groups.values()}


def _symmetries(cells: Sequence[Cell]) -> Iterator[list[int]]:
    """Yields each rotation or reflection that maps the field onto itself, as the new number of every cell."""
    numbers = {cell: number for number, cell in enumerate(cells)}
    xs, ys = zip(*cells, strict=True)
    for across, down in (xs, ys), (ys, xs):
        for new_xs, new_ys in product(_both_ways(across, min(xs)), _both_ways(down, min(ys))):
            images = list(zip(new_xs, new_ys, strict=True))
            if all(image in numbers for image in images):
                yield [numbers[image] for image in images]


def _both_ways(values: Sequence[int], start: int) -> tuple[list[int], list[int]]:
    """Returns the coordinates counted from `start`, forwards and backwards."""
    lowest, highest = min(values), max(values)
    return [start + value - lowest for value in values], [start + highest - value for value in values]
