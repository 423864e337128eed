"""Reads Producer's pack files and deck lists for the command line."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from taisen.core import Phrase
from taisen.core.adapters.command_line import CommandLine
from taisen.core.files import errors_in_file, is_file_name, read_text
from taisen.producer.cards.pack import ID, Outline, Pack
from taisen.producer.cards.pack_view import describe
from taisen.producer.cards.schema import MAX_CARDS, MAX_DECKS, MAX_SINGERS, Singer, StarterDeck
from taisen.producer.cards.types import Card
from taisen.producer.decks.decklist import read_deck_list
from taisen.producer.game import Producer

Id = Annotated[str, Meta(pattern=f"^{ID.pattern}$")]


class PackFile(Outline, frozen=True):
    """A pack of cards for Producer."""

    singers: Annotated[dict[Id, Singer], Meta(max_length=MAX_SINGERS)]
    cards: Annotated[dict[Id, Card], Meta(max_length=MAX_CARDS)]
    decks: Annotated[dict[Id, StarterDeck], Meta(max_length=MAX_DECKS)] = msgspec.field(default_factory=dict)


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
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(PackFile)}

    def check(self, file: Path, text: str, options: Mapping[str, Any], language: str) -> str | None:
        if file.suffix.lower() == ".toml" or re.search(r"^\[cards\.", text, re.MULTILINE):
            return "\n".join(_card_texts(Producer(pack=file).pack, language))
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
