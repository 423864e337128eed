"""Deck lists as people type them, paste them from a spreadsheet, or save them in Notepad."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from taisen.core import InvalidInput, Phrase
from taisen.producer.cards.deck_rules import DECK_SIZE, copies_fault, size_fault, unknown_card
from taisen.producer.cards.pack import Pack, folded

MAX_CHARACTERS = 20_000
MAX_LINES = 300
LONGEST_LINE = 200

COMMENT = re.compile(r"(?:^#|\s#(?!\d)|(?:^|\s)//).*")  # “Song #1” is a name
BULLET = re.compile(r"^(?:[-*+•・●○■□◆◇–—]|\d+[.)](?=\s))\s*")
CELL_BREAK = re.compile(r'[\t;|]|,(?! )(?=[^"]*(?:"[^"]*"[^"]*)*$)')  # no comma inside a name or quotes
EDGES = " \t,;:|\"'()[]「」『』【】、=-"
COUNT, TIMES = r"(?P<count>\d{1,4})(?:\.0+)?", r"[x×✕*]"
UNIT = rf"\s?(?:{TIMES}|枚|cop(?:y|ies)(?: of)?)"
SPELLINGS = (
    re.compile(rf"\W*{COUNT}{UNIT}(?P<name>.+)"),  # 3x Live
    re.compile(rf"\W*(?:{TIMES}\s?)?{COUNT}(?P<name>\D.*)"),  # 3 Live, x3 Live
    re.compile(rf"(?P<name>.+){TIMES}\s?{COUNT}枚?\W*"),  # Live x3
    re.compile(rf"(?P<name>.*?\D){COUNT}(?:{UNIT})?\W*"),  # Live (3), ライブ3枚
)
HEADING = re.compile(
    r"\b(?:deck|decklist|singers?|events?|happenings?|cards?|total|count|name|qty|quantity)\b|^sep=|:$"
    r"|デッキ|シンガー|イベント|ハプニング|カード|合計|枚数"
)

Reading = tuple[str, int | None]
"""A name, and its count if one is written."""


class Stray(NamedTuple):
    """A line that names no card."""

    fault: Phrase
    copies: int
    """How many cards it seems to stand for: none if it has no count and is like no card's name."""


class Lines(list[Phrase]):
    def say(self, language: str) -> str:
        return "\n".join(line.say(language) for line in self)


def read_deck(text: str, pack: Pack) -> list[str]:
    """The 50 card ids of a list, or `InvalidInput` with every line that is at fault."""
    if not isinstance(text, str):
        raise InvalidInput("A deck list is text, not {kind}.", kind=type(text).__name__)
    if len(text) > MAX_CHARACTERS or len(lines := text.lstrip("\ufeff").splitlines()) > MAX_LINES:
        raise InvalidInput(
            "A deck list may have at most {lines} lines and {n:,} characters.",
            lines=MAX_LINES,
            n=MAX_CHARACTERS,
        )
    ids = pack.ids_by_name
    deck: Counter[str] = Counter()
    faults: dict[int, Phrase] = {}
    strays: dict[int, Stray] = {}
    for number, line in enumerate(lines, 1):
        if found := next((reading for reading in _readings(line) if reading[0] in ids), None):
            id_, count = ids[found[0]], found[1]
            deck[id_] += 1 if count is None else count
            if fault := copies_fault(pack.cards[id_], deck[id_]):
                faults[number] = fault
        elif stray := _stray(line, pack):
            strays[number] = stray

    # A stray line that stands for no card is a title or a note, unless cards are still unaccounted for.
    short = deck.total() + sum(stray.copies for stray in strays.values()) < DECK_SIZE
    faults |= {number: stray.fault for number, stray in strays.items() if stray.copies or short}
    report = Lines(Phrase("Line {number}: {cause}", number=n, cause=faults[n]) for n in sorted(faults))
    if fault := size_fault(deck.total()):
        report.append(fault)
    if report:
        raise InvalidInput("This deck list cannot be used.\n{faults}", faults=report)
    return list(deck.elements())


def _readings(typed: str) -> Iterator[Reading]:
    """What a line could mean. The whole line as a name comes first: “Live 2” may be a card."""
    line = folded(typed)[:LONGEST_LINE]
    yield line, None
    line = BULLET.sub("", COMMENT.sub("", line))
    readings: list[Reading] = [(line, None)]
    readings += [(m["name"], int(m["count"])) for spelling in SPELLINGS if (m := spelling.fullmatch(line))]
    # A spreadsheet's row may have further columns, as long as only one could be the count.
    cells = [cell.strip(EDGES) for cell in CELL_BREAK.split(line)]
    if len(counts := [m for cell in cells if (m := re.fullmatch(COUNT, cell))]) == 1:
        readings += [(cell, int(counts[0]["count"])) for cell in cells if cell != counts[0].string]
    for name, count in readings:
        yield name.strip(), count
        yield name.strip(EDGES), count


def _stray(typed: str, pack: Pack) -> Stray | None:
    """What is wrong with a line that names no card, or `None` if it is blank, a comment or a heading."""
    line = COMMENT.sub("", folded(typed))
    if not any(map(str.isalpha, line)):
        return None
    name, count = next(((name, n) for name, n in _readings(typed) if n and n <= DECK_SIZE), (line, 0))
    near = pack.speller.nearest(name.strip(EDGES)[:60])
    if HEADING.search(line) and not (count and near):
        return None
    fault = unknown_card(typed.strip())
    if not near:
        return Stray(fault, count)
    names = pack.cards[pack.ids_by_name[near]].name
    nearest = names.ja if near == folded(names.ja) else names.en
    return Stray(Phrase("{cause} Did you mean “{name}”?", cause=fault, name=nearest), count or 1)
