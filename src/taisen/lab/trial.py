"""Defines a simulation as numbered games, each of which gives the same result in any process."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import Any, Self

from msgspec import Struct

from taisen import catalog
from taisen.core import Budget, Game, InvalidInput, Outcome, State
from taisen.core.errors import validate
from taisen.core.game import DeckChoice
from taisen.core.rng import SEED_BITS, resolve_seed
from taisen.core.tally import Fact, Tally, result_of
from taisen.lab.named_bot import BotFailure, NamedBot

Decks = Sequence[str] | Mapping[str, DeckChoice]
"""Names of starter decks, or names to decks."""


class Trial(Struct, frozen=True, kw_only=True):
    """The game, bots, decks and seed of a simulation.

    Games come in pairs, between which the seats are swapped. The next pair swaps the bots' decks.
    """

    name: str
    options: dict[str, Any]
    bots: tuple[str, str]
    decks: dict[str, list[str] | None]
    pairings: list[tuple[str, str]]
    seed: int
    budget: Budget
    random_moves: int

    @classmethod
    def of(
        cls,
        game: Game[Any],
        bots: Sequence[str] = ("normal", "normal"),
        *,
        decks: Decks = (),
        against: Decks = (),
        seed: int = 0,
        seconds: float = 0.1,
        work: int | None = None,
        random_moves: int = 0,
    ) -> Self:
        """Sets up a trial in which `decks` (the starters by default) meet `against`, or else each other."""
        ours, theirs = _resolve_decks(game, decks or game.starter_decks), _resolve_decks(game, against)
        if theirs or len(ours) == 1:
            meetings = list(product(ours, theirs or ours))
        else:
            meetings = list(combinations(ours, 2))
        # A deck wins exactly half of its games against itself, which would only blur its rate.
        meetings = [(one, other) for one, other in meetings if one != other] or meetings
        trial = cls(
            name=game.name,
            options=game.options,
            bots=validate(bots, tuple[str, str], "bots"),
            decks=ours | theirs,
            pairings=[pairing for one, other in meetings for pairing in ((one, other), (other, one))],
            seed=resolve_seed(seed),
            budget=Budget.of(seconds, work),
            random_moves=random_moves,
        )
        if clashes := [name for name in ours if ours[name] != trial.decks[name]]:
            raise InvalidInput("Two different decks are called “{name}”.", name=clashes[0])
        trial._named_bots(game, 0)  # a wrong name is refused here, before any worker starts
        return trial

    @property
    def game(self) -> Game[Any]:
        return catalog.from_json(self.name, self.options)

    def play(self, numbers: range) -> Tally:
        """Plays those games. The tallies of any ranges add up to the tally of them all."""
        return Tally.of(self._facts(self.game, numbers))

    def _facts(self, game: Game[Any], numbers: range) -> Iterator[Fact]:
        spec, first_legs = catalog.find(self.name), {}
        statistics = spec.statistics(game) if spec.statistics else None
        for number in numbers:
            state, swapped = self._play_game(game, number), number % 2
            assert state.outcome
            decks = self._deck_names(number)
            for seat in (0, 1):
                result = result_of(seat, state.outcome.winner)
                yield "seat", seat, result
                yield "bot", seat ^ swapped, result
                if decks:
                    yield "deck", decks[seat], result
                    yield "pairing", decks[seat], decks[1 - seat], result
            yield "ending", state.outcome.reason
            if statistics:
                yield from statistics.facts(state)
            if spec.two_legs and not swapped:
                first_legs[number] = state.scores
            elif spec.two_legs:
                # A range may start with a second leg, whose first leg is then played again.
                first = first_legs.pop(number - 1, None) or self._play_game(game, number - 1).scores
                totals = first[0] + state.scores[1], first[1] + state.scores[0]
                match = Outcome.by_scores(totals, "total")
                yield from (("match", bot, result_of(bot, match.winner)) for bot in (0, 1))

    def _play_game(self, game: Game[Any], number: int) -> State[Any]:
        decks = [self.decks[name] for name in self._deck_names(number)]
        state = game.start(self._seed(number, "deal"), decks=decks or None)
        rng = Random(self._seed(number // 2, "opening"))  # both legs open alike
        while state.to_move is not None and len(state.moves) < self.random_moves:
            state.play(rng.choice(state.legal_moves()))
        autoplay = catalog.find(self.name).autoplay
        if autoplay and autoplay(state, *self._bots(number)):
            return state
        bots = self._named_bots(game, number)
        try:
            while state.to_move is not None:
                bots[state.to_move].play(state)
        except BotFailure as failure:
            failure.record = state.record()
            raise
        return state

    def _bots(self, number: int) -> tuple[list[str], list[int]]:
        """Returns the names and the seeds of that game's bots, by seat."""
        names = list(self.bots[::-1] if number % 2 else self.bots)
        return names, [self._seed(number, f"bot {seat}") for seat in (0, 1)]

    def _named_bots(self, game: Game[Any], number: int) -> list[NamedBot]:
        return [
            NamedBot(name, game, seed=seed, budget=self.budget)
            for name, seed in zip(*self._bots(number), strict=True)
        ]

    def _deck_names(self, number: int) -> tuple[str, ...]:
        """Returns the names of that game's decks, by seat."""
        pairing = self.pairings[number // 2 % len(self.pairings)] if self.pairings else ()
        return pairing[::-1] if number % 2 else pairing

    def _seed(self, number: int, purpose: str) -> int:
        digest = hashlib.shake_128(f"{self.seed} {number} {purpose}".encode()).digest(SEED_BITS // 8)
        return int.from_bytes(digest)


def _resolve_decks(game: Game[Any], decks: Decks) -> dict[str, list[str] | None]:
    decks = [decks] if isinstance(decks, str) else decks
    named = decks if isinstance(decks, Mapping) else {name: name for name in decks}
    return {name: game.deck(choice, 0) for name, choice in named.items()}
