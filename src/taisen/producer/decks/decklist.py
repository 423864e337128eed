"""Reads a deck list as people type it, paste it from a spreadsheet, or export it from elsewhere.

A line is a card if it holds a card's name and, at most, a count and a remark. Any other line is skipped,
unless it looks like a misspelt card. If the deck then comes out short, the skipped lines are named.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from taisen.core import InvalidInput, Phrase
from taisen.producer.cards.checking.faults import Joined
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE, copies_fault, size_fault, unknown_card
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.spelling import folded
from taisen.producer.decks import headings
from taisen.producer.decks.lines import Line, Style, bare_name, read_lines

MAX_CHARACTERS = 20_000
MAX_LINES = 300
MAX_UNFINISHED_SIZE = 100
TYPO_SIMILARITY = 0.8


class DeckList(NamedTuple):
    cards: list[str]
    notes: list[Phrase]
    """What was left out of the deck, for whoever wrote the list."""


def read_deck(text: str, pack: Pack) -> list[str]:
    """Returns the 50 card ids of a list, or raises `InvalidInput` with every line that is at fault."""
    return read_deck_list(text, pack).cards


def read_deck_list(text: str, pack: Pack, *, unfinished: bool = False) -> DeckList:
    """Returns a list's cards and what was left out. An `unfinished` deck need not have exactly 50 cards."""
    lines, sideboard = _split_off_sideboard(read_lines(_checked_lines(text), pack))
    notes = list(_sideboard_notes(sideboard))
    if _starts_with_title(lines):
        notes.append(_at(lines[0], Phrase("“{text}” was taken for the title.", text=_quoted(lines[0]))))
        lines = lines[1:]

    deck: Counter[str] = Counter()
    faults: dict[int, Phrase] = {}
    for line in lines:
        if line.card:
            deck[line.card] += line.copies
            if fault := copies_fault(pack.cards[line.card], deck[line.card]):
                faults[line.number] = _at(line, fault)
    unknown = [line for line in lines if not line.card and not headings.is_heading(line.name, pack)]
    misspelt = [line for line in unknown if _is_misspelt(line, lines, pack)]
    faults |= {line.number: _unknown_card(line, pack) for line in misspelt}

    total = deck.total() + sum(line.copies for line in misspelt)
    if total < DECK_SIZE:
        notes += _uncounted_notes(lines, pack)
        skipped = [line for line in unknown if line not in misspelt]
        if unfinished:
            notes += [_at(line, Phrase("“{text}” was skipped.", text=_quoted(line))) for line in skipped]
        else:
            faults |= {line.number: _unknown_card(line, pack) for line in skipped}

    report = [faults[number] for number in sorted(faults)]
    if fault := _total_fault(total, unfinished=unfinished):
        report.append(fault)
    elif misspelt:
        report.append(Phrase("Cards in the list, counting the misspelt ones: {n}.", n=total))
    if report:
        raise InvalidInput("This deck list cannot be used.\n{faults}", faults=Joined(report + notes, "\n"))
    return DeckList(list(deck.elements()), notes)


def _checked_lines(text: str) -> list[str]:
    if not isinstance(text, str):
        raise InvalidInput("A deck list is text, not {kind}.", kind=type(text).__name__)
    if len(text) > MAX_CHARACTERS or len(lines := text.splitlines()) > MAX_LINES:
        raise InvalidInput(
            "A deck list may have at most {lines} lines and {n:,} characters.",
            lines=MAX_LINES,
            n=MAX_CHARACTERS,
        )
    return lines


def _size(lines: list[Line]) -> int:
    return sum(line.copies for line in lines if line.card)


def _split_off_sideboard(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Returns the lines of the deck, and those from a sideboard's heading to the main deck's."""
    main: list[Line] = []
    sideboard: list[Line] = []
    main_headings = [line.number for line in lines if not line.card and headings.starts_main_deck(line.text)]
    in_sideboard = False
    for line in lines:
        if line.number in main_headings:
            in_sideboard = False
        elif not line.card and not in_sideboard:
            size = _size(main)
            is_title = size == 0 and line.number > max(main_headings, default=0)
            after_whole_deck = size >= DECK_SIZE and not _has_clear_count(line)
            if not is_title:
                in_sideboard = headings.starts_sideboard(line.text, after_whole_deck=after_whole_deck)
        (sideboard if in_sideboard or line.labelled_sideboard else main).append(line)
    return main, sideboard


def _starts_with_title(lines: list[Line]) -> bool:
    """Whether the first line is a card's name, written unlike the others, above a whole deck."""
    if not lines or not lines[0].card or _has_clear_count(lines[0]):
        return False
    first, *rest = lines
    return _size(rest) == DECK_SIZE and not _is_written_like_cards(first, rest)


def _has_clear_count(line: Line) -> bool:
    return line.style in (Style.COUNT, Style.COLUMN)


def _is_written_like_cards(line: Line, lines: list[Line]) -> bool:
    styles = {other.style for other in lines if other.card}
    return line.style in styles or not styles


def _is_misspelt(line: Line, lines: list[Line], pack: Pack) -> bool:
    """Tells a misspelt card from a title, a heading or a total."""
    if line.copies == 0 or line.style is Style.SEVERAL_NUMBERS:
        return line.copies > 0
    before, after = lines[: lines.index(line)], lines[lines.index(line) + 1 :]
    name = bare_name(line.name)
    could_fill_deck = _size(lines) < DECK_SIZE and _is_written_like_cards(line, lines)
    if not (_size(before) or _has_clear_count(line) or could_fill_deck):
        return False  # the title
    if pack.speller.nearest(name, TYPO_SIMILARITY):
        return True
    if line.copies > COPIES:
        return False
    if line.count is None:
        return could_fill_deck and pack.speller.nearest(name) is not None
    if could_fill_deck or not _has_clear_count(line):
        return could_fill_deck
    is_subtotal = line.count == _size(list(takewhile(lambda other: other.card, after)))
    return not (is_subtotal or headings.has_heading_word(name))


def _total_fault(total: int, *, unfinished: bool) -> Phrase | None:
    if not unfinished or total > MAX_UNFINISHED_SIZE:
        return size_fault(total)
    return None if total else Phrase("No line names a card of this pack.")


def _unknown_card(line: Line, pack: Pack) -> Phrase:
    if line.style is Style.SEVERAL_NUMBERS:
        return _at(line, Phrase("This row has several numbers. Write “Count” above the column that counts."))
    fault = unknown_card(_quoted(line))
    if near := pack.speller.nearest(bare_name(line.name)):
        names = pack.cards[pack.ids_by_name[near]].name
        suggestion = names.ja if near == folded(names.ja) else names.en
        fault = Phrase("{cause} Did you mean “{name}”?", cause=fault, name=suggestion)
    return _at(line, fault)


def _sideboard_notes(sideboard: list[Line]) -> Iterator[Phrase]:
    if size := _size(sideboard):
        yield _at(sideboard[0], Phrase("The sideboard was left out of the deck. Cards in it: {n}.", n=size))


def _uncounted_notes(lines: list[Line], pack: Pack) -> Iterator[Phrase]:
    for line in lines:
        if line.card and line.style is Style.EMPTY_COLUMN:
            yield _at(
                line, Phrase("{card} has no count, so it was left out.", card=pack.cards[line.card].name)
            )


def _quoted(line: Line) -> str:
    return line.typed.strip("\ufeff").strip()[:60]


def _at(line: Line, cause: Phrase) -> Phrase:
    return Phrase("Line {number}: {cause}", number=line.number, cause=cause)
