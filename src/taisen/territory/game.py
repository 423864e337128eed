"""Territory with its options settled."""

from random import Random
from typing import Any

from msgspec.structs import asdict

from taisen.core import Bot, Budget, Deal, Game, Phrase
from taisen.core.errors import validate
from taisen.territory.rules.field import BUILT_IN, find_field
from taisen.territory.rules.options import GO, Options, Rules
from taisen.territory.state import TerritoryState, View


class Territory(Game[View]):
    name = "territory"
    title = Phrase("Territory")
    rules = 1
    levels = ("random", "easy", "normal", "hard", "master")

    def __init__(self, /, **options: Any) -> None:
        self.setting = Rules(validate(options, Options, Phrase("Options")))

    @property
    def options(self) -> dict[str, Any]:
        return asdict(self.setting.options) | {"field": self.setting.field.text}

    def describe(self, language: str) -> dict[str, Any]:
        fields = {
            name: {"title": title.say(language), "rows": find_field(name).rows}
            for name, title in BUILT_IN.items()
        }
        return {"options": self.options, "seats": self.setting.seats, "fields": fields}

    def legal_moves(self, view: View) -> list[str]:
        return self.sample(view).legal_moves() if view["seat"] == view["to_move"] else []

    def sample(self, view: View, seed: int | None = None) -> TerritoryState:
        state = TerritoryState(self, None)
        for move in view["pieces"]:
            state.play(move)
        if view["to_move"] is None and state.to_move is not None:
            state.play(GO)
        return state

    def appraise(
        self, view: View, *, seed: int | None = None, seconds: float = 1.0, work: int | None = None
    ) -> dict[str, float]:
        """For each of the viewing seat's moves, the share of the field that the seat can expect after it.

        Nothing is left to chance, so `seed` makes no difference.
        """
        from taisen.territory.engine.appraisal import appraise  # it loads Numba

        budget = Budget.of(seconds, work)
        if not self.legal_moves(view):
            return {}
        return appraise(self.setting, self.sample(view).placed, budget)

    def forecast(self, view: View) -> View:
        """Returns the view after a Go at the end of the last complete round.

        Within a round the result swings wildly, so an unanswered piece is left out.
        """
        pieces = view["pieces"]
        if len(pieces) % 2:
            view = view | {"pieces": pieces[:-1]}
        state = Territory(**self.options | {"early_go": True}).sample(view)
        state.play(GO)
        return state.view(view["seat"])

    def _start(self, deal: Deal) -> TerritoryState:
        return TerritoryState(self, deal)

    def _bot(self, level: str, rng: Random, budget: Budget) -> Bot[View]:
        from taisen.territory.bots.levels import (
            Greedy,
            Searcher,
            Settler,  # they load Numba
        )

        match level:
            case "easy":
                return Settler(self.setting, rng)
            case "normal":
                return Greedy(self.setting, rng)
            case "hard":
                return Searcher(self.setting, rng, budget, sight=3)
            case _:
                return Searcher(self.setting, rng, budget)
