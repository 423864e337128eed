"""Moves that differ only in name, so that a search needs just one of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from taisen.territory.rules.field import Cell
from taisen.territory.rules.options import GO, Rules


def twins(rules: Rules, placed: Sequence[int], moves: Iterable[str]) -> dict[str, list[str]]:
    """The first move of each group of equivalent moves, with its whole group."""
    taken = [placement % rules.size for placement in placed]
    mirrors = [mirror for mirror in _mirrors(rules.field.cells) if all(mirror[at] == at for at in taken)]
    originals = [min(images) for images in zip(*mirrors, strict=True)]
    groups: dict[object, list[str]] = defaultdict(list)
    for move in moves:
        if move == GO:
            groups[GO].append(move)
        else:
            hand, cell = divmod(rules.placements[move], rules.size)
            # The hands beat each other in a ring, so on an empty field one is as good as another.
            groups[hand if placed else 0, originals[cell]].append(move)
    return {group[0]: group for group in groups.values()}


def _mirrors(cells: Sequence[Cell]) -> Iterator[list[int]]:
    """Each turn or reflection that maps the field onto itself, as the new number of every cell."""
    numbers = {cell: number for number, cell in enumerate(cells)}
    xs, ys = zip(*cells, strict=True)
    for across, down in (xs, ys), (ys, xs):
        for new_xs, new_ys in product(_both_ways(across, min(xs)), _both_ways(down, min(ys))):
            images = list(zip(new_xs, new_ys, strict=True))
            if all(image in numbers for image in images):
                yield [numbers[image] for image in images]


def _both_ways(values: Sequence[int], start: int) -> tuple[list[int], list[int]]:
    """The coordinates counted from `start`, forwards and backwards."""
    least, most = min(values), max(values)
    return [start + value - least for value in values], [start + most - value for value in values]
