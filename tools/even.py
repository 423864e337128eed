"""Choose Even's options and komi for the built-in fields, the same on any machine.

python -m tools.even choose [FIELD ...]    measures them, and stores them with the fields
python -m tools.even confirm [FIELD ...]   plays them on seeds that had no part in the choice
"""

import argparse
from collections.abc import Iterator, Sequence
from statistics import mean

import msgspec
from msgspec.structs import asdict, replace

from taisen.territory import Territory
from taisen.territory.komi import fairest_komi, self_play_margin
from taisen.territory.rules.field import BUILT_IN, find_field
from taisen.territory.rules.presets import EVEN_FILE, Even

WORK = 600_000
CANDIDATES = [Even(pieces=pieces) for pieces in (5, 6, 7, 4, 8, 9)]
"""In order of preference. Under `elder`, or with Red always leading, the komi would be far larger."""
MASTER_TOLERANCE, NORMAL_TOLERANCE = 0.10, 0.15
"""How far either seat's share of the wins may be from a half."""
ROOM_TO_SPARE = 0.7
"""The part of a tolerance that a choice may use, since other seeds give slightly other shares."""
FIRST_SEED = 10_000
SCREENING, CHOOSING, NORMAL_CHOOSING = 24, 200, 1_000
CONFIRMING = range(200)
REJECTED = {("diamond", 6)}
"""Fields and numbers of pieces that were chosen once, and failed to be confirmed."""


def margins(field: str, even: Even, level: str, seeds: range) -> list[int]:
    game = Territory(field=field, **asdict(even))
    return [self_play_margin(game, level, seed, WORK) for seed in seeds]


def wins(margins: Sequence[int], komi: int) -> tuple[float, float]:
    """Returns the shares of the games that Red and Blue win."""
    return mean(margin > komi for margin in margins), mean(margin < komi for margin in margins)


def unfairness(masters: Sequence[int], normals: Sequence[int], komi: int) -> float:
    """Returns the largest part of a tolerance that a komi uses up."""
    return max(
        abs(share - 0.5) / tolerance
        for games, tolerance in ((masters, MASTER_TOLERANCE), (normals, NORMAL_TOLERANCE))
        for share in wins(games, komi)
    )


def choose(field: str) -> Even:
    """Returns the first candidate that is fair with room to spare, or else the fairest."""
    tried = []
    for even, masters, normals in _screened(field):
        masters += margins(field, even, "master", range(FIRST_SEED + SCREENING, FIRST_SEED + CHOOSING))
        score, komi = min(
            (unfairness(masters, normals, komi), komi) for komi in range(min(masters), max(masters) + 1)
        )
        tried.append((score, replace(even, komi=komi)))
        print(f"  tried {field}: {tried[-1][1]}, {_shares(masters, normals, komi)}", flush=True)
        if score <= ROOM_TO_SPARE:
            break
    return min(tried, key=lambda pair: pair[0])[1]


def _screened(field: str) -> Iterator[tuple[Even, list[int], list[int]]]:
    """Yields the candidates with their first games. A komi that is large or unfair to normals is last."""
    doubtful = []
    for even in CANDIDATES:
        if (field, even.pieces) in REJECTED:
            continue
        normals = margins(field, even, "normal", range(FIRST_SEED, FIRST_SEED + NORMAL_CHOOSING))
        masters = margins(field, even, "master", range(FIRST_SEED, FIRST_SEED + SCREENING))
        red, blue = wins(normals, komi := fairest_komi(masters))
        if abs(komi) <= len(find_field(field).cells) // 12 and abs(red - blue) <= 1.5 * NORMAL_TOLERANCE:
            yield even, masters, normals
        else:
            doubtful.append((abs(red - blue), even, masters, normals))
    for _, even, masters, normals in sorted(doubtful, key=lambda entry: entry[0])[:2]:
        yield even, masters, normals


def store(field: str, even: Even) -> None:
    stored = msgspec.json.decode(EVEN_FILE.read_bytes(), type=dict[str, Even]) | {field: even}
    lines = [f'  "{name}": {_json(stored[name])}' for name in BUILT_IN if name in stored]
    EVEN_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def confirm(field: str) -> bool:
    even = Even(**Territory(field=field).describe("en")["even"])
    masters, normals = (margins(field, even, level, CONFIRMING) for level in ("master", "normal"))
    fair = unfairness(masters, normals, even.komi) <= 1
    print(f"{field}: {even}, {_shares(masters, normals, even.komi)}{'' if fair else ', UNFAIR'}", flush=True)
    return fair


def _json(even: Even) -> str:
    return msgspec.json.format(msgspec.json.encode(even), indent=0).decode()


def _shares(masters: Sequence[int], normals: Sequence[int], komi: int) -> str:
    return "masters {:.1%} to {:.1%}, normals {:.1%} to {:.1%}".format(
        *wins(masters, komi), *wins(normals, komi)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["choose", "confirm"])
    parser.add_argument("fields", nargs="*", default=list(BUILT_IN))
    options = parser.parse_args()
    if options.task == "choose":
        for field in options.fields:
            store(field, choose(field))
    elif unfair := [field for field in options.fields if not confirm(field)]:
        raise SystemExit(f"Unfair: {', '.join(unfair)}")


if __name__ == "__main__":
    main()
