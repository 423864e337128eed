"""Reads Producer's pack files and deck lists for the command line."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

import msgspec

from taisen.core import Phrase
from taisen.core.adapters.command_line import CommandLine
from taisen.core.files import errors_in_file, is_file_name, read_text
from taisen.producer.cards.files.table.rows import find_headings
from taisen.producer.cards.loader import SUFFIXES, load_file
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.pack_view import describe
from taisen.producer.cards.spelling import folded
from taisen.producer.cards.types import Card, PackFile
from taisen.producer.decks.decklist import read_deck_list
from taisen.producer.decks.headings import is_count_heading
from taisen.producer.game import Producer


class ProducerCommandLine(CommandLine[Producer]):
    options = MappingProxyType({"pack": (str, "A built-in pack's name (debut by default), or a pack file.")})

    def game(self, options: Mapping[str, Any]) -> Producer:
        return Producer(**options)

    def deck(self, game: Producer, choice: str) -> list[str]:
        if choice in game.pack.decks or not is_file_name(choice):
            return game.deck(choice, 0)
        text = read_text(file := Path(choice))
        with errors_in_file(file):
            return game.read_deck(text)

    def schema(self) -> dict[str, Any]:
        schema = msgspec.json.schema(PackFile)
        for words in "Name", "About":  # words in one language may be plain text
            schema["$defs"][words] = {
                "anyOf": [schema["$defs"][words], schema["$defs"][words]["properties"]["en"]]
            }
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}

    def check_pack(self, file: Path, language: str) -> str | None:
        if file.suffix.lower() not in SUFFIXES and not _is_pack(read_text(file)):
            return None
        pack, _, notes = load_file(file)
        return "\n".join([*(note.say(language) for note in notes), *_card_texts(pack, language)])

    def check(self, file: Path, text: str, options: Mapping[str, Any], language: str) -> str | None:
        if not any(map(str.isalpha, text)):
            return None
        game = self.game(options)
        with errors_in_file(file):
            cards, notes = read_deck_list(text, game.pack)
        deck = Counter(cards)
        lines = [
            f"{deck[id_]} {card.name.say(language)}" for id_, card in game.pack.cards.items() if deck[id_]
        ]
        summary = [Phrase("A deck of {n} cards.", n=len(cards)), *notes]
        return "\n".join([*(sentence.say(language) for sentence in summary), "", *lines])


def _is_pack(text: str) -> bool:
    """Tells a pack's TOML or table from a deck list, which as a table has a column of counts."""
    if headings := find_headings(text):
        return not any(is_count_heading(folded(cell)) for cell in headings.cells)
    return bool(re.search(r"^\[cards\.", text, re.MULTILINE))


def _card_texts(pack: Pack, language: str) -> Iterator[str]:
    yield Phrase(
        "The pack {name}. Singers: {singers}. Cards: {cards}. Starter decks: {decks}.",
        name=pack.name,
        singers=len(pack.singers),
        cards=len(pack.cards),
        decks=len(pack.decks),
    ).say(language)
    for id_, card in describe(pack, language)["cards"].items():
        yield f"\n{card['name']} ({id_})"
        yield f"  {_card_summary(pack, pack.cards[id_]).say(language)}"
        for passage in card["text"]:
            text = Phrase("{place}: {cause}", place=passage["heading"], cause=" ".join(passage["lines"]))
            yield f"  {text.say(language)}"


def _card_summary(pack: Pack, card: Card) -> Phrase:
    if card.type == "singer":
        return Phrase(
            "{singer}, class {n}, fee {fee:,}, voice {voice}",
            singer=pack.singers[card.singer].name,
            n=card.class_,
            fee=card.fee,
            voice=card.voice,
        )
    if card.type == "event":
        return Phrase("Event that costs {n:,}", n=card.cost)
    return Phrase("Happening that costs {n:,}", n=card.cost)
