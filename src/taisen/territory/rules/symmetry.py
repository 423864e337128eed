"""Groups the moves that a symmetry makes equal, so that a search needs just one of each group."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from taisen.territory.rules.options import GO, Rules


def group_symmetric_moves(rules: Rules, placed: Sequence[int], moves: Iterable[str]) -> dict[str, list[str]]:
    """Returns the first move of each group of equivalent moves, with its whole group."""
    taken = [placement % rules.size for placement in placed]
    symmetries = [symmetry for symmetry in rules.symmetries if all(symmetry[cell] == cell for cell in taken)]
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
