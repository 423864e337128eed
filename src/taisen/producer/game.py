"""Producer with one pack of cards."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any, Self

import msgspec

from taisen.core import Bot, Budget, Deal, Game, InvalidInput, Phrase
from taisen.core.errors import validate
from taisen.core.game import DeckChoice
from taisen.core.rng import resolve_seed
from taisen.producer.bots import EasyBot, HardBot, MasterBot, NormalBot, appraise
from taisen.producer.cards.deck_rules import check_deck
from taisen.producer.cards.describe import describe
from taisen.producer.cards.loader import DEFAULT, find_pack, load_pack
from taisen.producer.decks.decklist import read_deck
from taisen.producer.engine import moves
from taisen.producer.engine.determinize import known_table, sampled_table
from taisen.producer.engine.turns import open_table
from taisen.producer.engine.view import View
from taisen.producer.state import ProducerState


class Producer(Game[View]):
    name = "producer"
    title = Phrase("Producer")
    rules = 1
    levels = ("random", "easy", "normal", "hard", "master")

    def __init__(self, /, pack: str | Path | Mapping[str, Any] = DEFAULT, **unknown: Any) -> None:
        """`pack` is a built-in pack's name, a pack file, or a pack's content."""
        for option in unknown:
            raise InvalidInput(
                "Producer has no option “{name}”. Its only option is “pack”.", name=option[:60]
            )
        self.pack = load_pack(pack)

    @classmethod
    def from_json(cls, options: Mapping[str, Any], packs: Path | None = None) -> Self:
        pack = options.get("pack", DEFAULT)
        if not isinstance(pack, Mapping):
            pack = find_pack(validate(pack, str, "pack"), packs)
        return cls(**{**options, "pack": pack})

    @property
    def options(self) -> dict[str, Any]:
        return {"pack": msgspec.json.decode(self.pack.source)}

    @property
    def starter_decks(self) -> dict[str, list[str]]:
        return {name: self.deck(name, 0) for name in self.pack.decks}

    def describe(self, language: str) -> dict[str, Any]:
        """The pack as a `PackSheet`."""
        return dict(describe(self.pack, language))

    def read_deck(self, text: str) -> list[str]:
        """The 50 card ids of a typed deck list."""
        return read_deck(text, self.pack)

    def deck(self, choice: DeckChoice, seat: int) -> list[str]:
        place = Phrase("The deck of seat {seat}", seat=seat)
        names = list(self.pack.decks)
        if choice is None:
            if seat >= len(names):
                raise InvalidInput("This pack has no starter deck for seat {seat}. Bring a deck.", seat=seat)
            choice = names[seat]
        if isinstance(choice, str):
            if choice not in names:
                raise InvalidInput(
                    "There is no starter deck “{name}”. Choose from: {names}.",
                    name=choice[:60],
                    names=", ".join(names) or "—",
                )
            return list(Counter(self.pack.decks[choice].cards).elements())
        cards = validate(choice, list[str], place)
        check_deck(Counter(cards), self.pack.cards, place)
        return cards.copy()

    def legal_moves(self, view: View) -> list[str]:
        return moves.legal_moves(known_table(self.pack, view)) if view["seat"] == view["to_move"] else []

    def sample(self, view: View, seed: int | None = None) -> ProducerState:
        return ProducerState(self, None, sampled_table(self.pack, view, resolve_seed(seed)))

    def appraise(
        self, view: View, *, seed: int | None = None, seconds: float = 1.0, work: int | None = None
    ) -> dict[str, float]:
        """For each legal move of the viewing seat, its chance of winning after that move, from 0 to 1."""
        budget = Budget.of(seconds, work)
        rng, legal = Random(resolve_seed(seed)), self.legal_moves(view)
        return appraise(self.pack, view, legal, rng, budget) if legal else {}

    def _start(self, deal: Deal) -> ProducerState:
        return ProducerState(self, deal, open_table(self.pack, deal))

    def _bot(self, level: str, rng: Random, budget: Budget) -> Bot[View]:
        bots = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot, "master": MasterBot}
        return bots[level](self.pack, rng, budget)
