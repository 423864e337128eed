"""Deck lists as people type them, paste them from a spreadsheet, or save them in Notepad."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from taisen.core import InvalidInput, Phrase
from taisen.producer.decks import DECK_SIZE, copies_fault, size_fault, unknown_card
from taisen.producer.pack import Pack, folded

MOST_CHARACTERS = 20_000
MOST_LINES = 300
LONGEST_LINE = 200

COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
BULLET = re.compile(r"^(?:[-*+•・●○■□◆◇–—]|\d+[.)](?=\s))\s*")
EDGES = " \t,;:|\"'()[]「」『』【】、=-"
COUNT = r"(?:[x×✕*]\s?)?(?P<count>\d{1,4})(?:\.0+)?"
UNIT = r"\s?(?:[x×✕*]|枚|cop(?:y|ies)(?: of)?)"
BEFORE, AFTER = rf"^[\W_]*?{COUNT}", rf"{COUNT}(?:{UNIT})?\W*$"
SPELLINGS = [
    re.compile(spelling)
    for spelling in (
        rf"{BEFORE}{UNIT}(?P<name>.+)",
        rf"{BEFORE}(?P<name>\D.*)",
        rf"^(?P<name>.*?\D){AFTER}",
        rf"^(?P<name>.*\D){AFTER}",  # for a name that ends in x
    )
]
HEADING = re.compile(
    r"\b(?:deck|decklist|singers?|events?|happenings?|cards?|total|count|name|qty|quantity)\b|^sep=|:$"
    r"|デッキ|シンガー|イベント|ハプニング|カード|合計|枚数"
)


class Lines(list[Phrase]):
    def say(self, language: str) -> str:
        return "\n".join(line.say(language) for line in self)


def read_deck(text: str, pack: Pack) -> list[str]:
    """The 50 card ids of a list, or `InvalidInput` with every line that is at fault."""
    if not isinstance(text, str):
        raise InvalidInput("A deck list is text, not {kind}.", kind=type(text).__name__)
    if len(text) > MOST_CHARACTERS or len(lines := text.lstrip("\ufeff").splitlines()) > MOST_LINES:
        raise InvalidInput(
            "A deck list may have at most {lines} lines and {n:,} characters.",
            lines=MOST_LINES,
            n=MOST_CHARACTERS,
        )
    ids = {id_: id_ for id_ in pack.cards} | pack.ids_by_name
    deck: Counter[str] = Counter()
    faults: dict[int, Phrase] = {}
    remarks: dict[int, Phrase] = {}
    for number, typed in enumerate(lines, 1):
        readings = list(_readings(folded(typed)[:LONGEST_LINE]))
        if found := next(((ids[name], count) for name, count in readings if name in ids), None):
            id_, count = found
            deck[id_] += 1 if count is None else count
            if fault := copies_fault(pack.cards[id_], deck[id_]):
                faults[number] = fault
        elif any(map(str.isalpha, line := COMMENT.sub("", folded(typed)))):
            counted = [name for name, count in readings if count and count <= DECK_SIZE]
            nearest = _nearest(counted[0] if counted else line, ids, pack)
            if HEADING.search(line) and not (counted and nearest):
                continue
            cause = unknown_card(typed.strip())
            if nearest:
                cause = Phrase("{cause} Did you mean “{name}”?", cause=cause, name=nearest)
            (faults if counted or nearest else remarks)[number] = cause

    # A line with no count, and like no card's name, is a title or a note, unless cards are missing.
    if deck.total() < DECK_SIZE and not faults:
        faults = remarks
    report = Lines(Phrase("Line {number}: {cause}", number=n, cause=cause) for n, cause in faults.items())
    if fault := size_fault(deck.total()):
        report.append(fault)
    if report:
        raise InvalidInput("This deck list cannot be used.\n{faults}", faults=report)
    return list(deck.elements())


def _readings(line: str) -> Iterator[tuple[str, int | None]]:
    """The names and counts that a line could mean. A whole name comes first: “Live 2” may be a card."""
    for text in dict.fromkeys((line, BULLET.sub("", COMMENT.sub("", line)))):
        if text.startswith(("#", "//")):
            continue
        pairs = [(text, None), *((m["name"], int(m["count"])) for s in SPELLINGS if (m := s.match(text)))]
        # A spreadsheet's row may have more columns, but only one of them can be the count.
        cells = [cell.strip(EDGES) for cell in re.split(r'[\t;|]|,(?! )(?=[^"]*(?:"[^"]*"[^"]*)*$)', text)]
        if len(counts := [cell for cell in cells if cell.isdecimal()]) == 1:
            pairs += [(cell, int(counts[0])) for cell in cells if not cell.isdecimal()]
        for name, count in pairs:
            yield name.strip(), count
            yield name.strip(EDGES), count


def _nearest(typed: str, ids: dict[str, str], pack: Pack) -> str | None:
    """The most similar card name, in the language in which it was typed."""
    for match in get_close_matches(typed.strip(EDGES)[:60], ids, n=1):
        name = pack.cards[ids[match]].name
        return name.ja if match == folded(name.ja) else name.en
    return None
