"""Producer with one pack of cards."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Self

import msgspec

from taisen.core import Bot, Budget, Deal, Game, InvalidInput, Phrase
from taisen.core.errors import validate
from taisen.core.game import DeckChoice
from taisen.core.rng import resolve_seed
from taisen.producer.cards.deck_rules import DECK_SIZE, check_deck
from taisen.producer.cards.loader import DEFAULT, find_pack, load_pack
from taisen.producer.cards.pack_view import describe
from taisen.producer.decks.decklist import read_deck
from taisen.producer.view import View

if TYPE_CHECKING:
    from taisen.producer.state import ProducerState


class Producer(Game[View]):
    """The engine and the bots are imported on first use, since reading packs and decks needs no Numba."""

    name = "producer"
    title = Phrase("Producer")
    rules = 1
    levels = ("random", "easy", "normal", "hard", "master")

    def __init__(
        self, /, pack: str | Path | Mapping[str, Any] = DEFAULT, sandbox: bool = False, **unknown: Any
    ) -> None:
        """`pack` is a built-in pack's name, a pack file, or a pack's content."""
        for option in unknown:
            raise InvalidInput(
                "Producer has no option “{name}”. Its options are “pack” and “sandbox”.", name=option[:60]
            )
        self.pack = load_pack(pack)
        self.sandbox = validate(sandbox, bool, "sandbox")

    @classmethod
    def from_json(cls, options: Mapping[str, Any], packs: Path | None = None) -> Self:
        pack = options.get("pack", DEFAULT)
        if not isinstance(pack, Mapping):
            pack = find_pack(validate(pack, str, "pack"), packs)
        return cls(**{**options, "pack": pack})

    @property
    def options(self) -> dict[str, Any]:
        options = {"pack": msgspec.json.decode(self.pack.source)}
        return options | {"sandbox": True} if self.sandbox else options

    @property
    def starter_decks(self) -> dict[str, list[str]]:
        return {name: self.deck(name, 0) for name in self.pack.decks}

    def describe(self, language: str) -> dict[str, Any]:
        """The pack as a `PackDescription`."""
        return dict(describe(self.pack, language))

    def read_deck(self, text: str) -> list[str]:
        """The 50 card ids of a typed deck list."""
        return read_deck(text, self.pack)

    def deck(self, choice: DeckChoice, seat: int) -> list[str]:
        place = Phrase("The deck of seat {seat}", seat=seat)
        names = list(self.pack.decks)
        if self.sandbox and self.pack.cards and not names:
            # A pack can be tried from its first card on, long before it has enough for a legal deck.
            repeated = list(islice(cycle(self.pack.cards), DECK_SIZE))
            if choice in (None, repeated):
                return repeated
        if choice is None:
            if not names:
                raise InvalidInput("This pack has no starter deck for seat {seat}. Bring a deck.", seat=seat)
            choice = names[seat % len(names)]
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
        from taisen.producer.state import legal_moves_in

        return legal_moves_in(self.pack, view)

    def sample(self, view: View, seed: int | None = None) -> "ProducerState":
        from taisen.producer.state import ProducerState

        return ProducerState.sampled(self, self.pack, view, resolve_seed(seed))

    def appraise(
        self, view: View, *, seed: int | None = None, seconds: float = 1.0, work: int | None = None
    ) -> dict[str, float]:
        """For each legal move of the viewing seat, its chance of winning after that move, from 0 to 1."""
        from taisen.producer.bots import appraise

        budget, rng = Budget.of(seconds, work), Random(resolve_seed(seed))
        return appraise(self.pack, view, rng, budget) if self.legal_moves(view) else {}

    def _start(self, deal: Deal) -> "ProducerState":
        from taisen.producer.sandbox import SandboxState
        from taisen.producer.state import ProducerState

        return (SandboxState if self.sandbox else ProducerState).dealt(self, self.pack, deal)

    def _bot(self, level: str, rng: Random, budget: Budget) -> Bot[View]:
        from taisen.producer.bots import make_bot

        return make_bot(level, self.pack, rng, budget)
