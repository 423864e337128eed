"""Offers Producer's packs to the server: the installed ones, and all that the card editor needs."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from taisen.core import Phrase
from taisen.core.adapters.packs import CheckedPack, Content, ImportedPack, Packs, Picture
from taisen.core.translation import LANGUAGES
from taisen.producer.cards import loader
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE, MIN_CARDS, require_enough_cards
from taisen.producer.cards.files import bundle, reading
from taisen.producer.cards.files.table.writing import write_table
from taisen.producer.cards.forms.content import normalize, table_in
from taisen.producer.cards.forms.fields import PACK
from taisen.producer.cards.forms.form_view import describe_form
from taisen.producer.cards.pack import Draft
from taisen.producer.cards.pack_view import describe
from taisen.producer.learning.decks import random_deck


class CardPacks(Packs):
    option = "pack"
    min_cards = MIN_CARDS

    def listing(self, folder: Path | None, language: str) -> list[dict[str, Any]]:
        return list(loader.listing(folder, language))

    def is_installed(self, name: str, folder: Path | None) -> bool:
        return name in loader.installed(folder)

    def bundled_pictures(self, name: str, folder: Path | None) -> Mapping[str, Picture]:
        return loader.load_file(loader.find_pack(name, folder)).pictures

    def form(self, language: str) -> dict[str, Any]:
        return {"form": describe_form(language), "limits": {"deck_size": DECK_SIZE, "copies": COPIES}}

    def read(self, file: bytes, language: str) -> ImportedPack:
        return reading.read_pack_file(file, language)

    def read_table(self, file: bytes, content: Content, language: str) -> ImportedPack:
        return reading.read_table_file(file, content, language)

    def check(self, content: Content, language: str) -> CheckedPack:
        content = normalize(msgspec.json.decode(reading.encode(content)), language)
        draft = Draft(reading.encode(content))
        name = {each: draft.name.say(each) for each in LANGUAGES}
        return CheckedPack(content, name, cards=len(draft.cards), playable=not draft.faults)

    def inspect(self, content: Content, language: str) -> dict[str, Any]:
        draft = Draft(reading.encode(content))
        return {
            "name": draft.name.say(language),
            "faults": [draft.sentence(fault).say(language) for fault in draft.faults],
            "problems": [
                {
                    "path": fault.path,
                    "place": draft.place(fault).say(language),
                    "message": fault.cause.say(language),
                }
                for fault in draft.faults
            ],
            "description": describe(draft, language),
        }

    def as_copy(self, content: Content) -> Content:
        names = table_in(content, "name").copy()
        for language in LANGUAGES:
            if isinstance(name := names.get(language), str) and name.strip():
                suffix = Phrase("(copy)").say(language)
                names[language] = f"{name[: PACK.fields['name'].max - len(suffix) - 1].rstrip()} {suffix}"
        return content | {"name": names}

    def with_starter_deck(self, content: Content) -> Content:
        if content.get("decks") or len(content["cards"]) < MIN_CARDS:
            return content
        # The seed is fixed, so that a match gets the deck that the page before it showed.
        cards = Counter(random_deck(loader.load_pack(content), Random(0)))
        name = {language: Phrase("Ready-made deck").say(language) for language in LANGUAGES}
        return content | {"decks": {"ready-made": {"name": name, "cards": dict(cards)}}}

    def picture_paths(self, content: Content) -> set[str]:
        return set(bundle.holders_by_image(content))

    def write_bundle(self, content: Content, pictures: Mapping[str, bytes]) -> bytes:
        return bundle.write_bundle(content, pictures)

    def write_table(self, content: Content, language: str) -> bytes:
        return write_table(content, language)

    def random_deck(self, content: Content) -> list[str]:
        draft = Draft(reading.encode(content))
        require_enough_cards(draft.cards)
        return random_deck(draft, Random())

    def try_out(self, content: Content, previous: Mapping[str, Any] | None) -> dict[str, Any]:
        from taisen.producer.balance.trial import try_out  # it loads Numba

        return try_out(loader.load_pack(content), previous)
