"""Territory as a `Game`: it starts states, and makes bots and appraisals, for one set of options."""

from random import Random
from typing import Any

from msgspec.structs import asdict

from taisen.core import Bot, Budget, Deal, Game, Phrase
from taisen.core.errors import validate
from taisen.territory.engine.lazy import Engine
from taisen.territory.rules.field import BUILT_IN, find_field
from taisen.territory.rules.options import GO, Options, Rules
from taisen.territory.rules.view import View
from taisen.territory.state import TerritoryState


class Territory(Game[View]):
    name = "territory"
    title = Phrase("Territory")
    rules = 1
    levels = ("random", "easy", "normal", "hard", "master")

    def __init__(self, /, **options: Any) -> None:
        self.engine = Engine(Rules(validate(options, Options, Phrase("Options"))))

    @property
    def options(self) -> dict[str, Any]:
        return asdict(self.engine.rules.options) | {"field": self.engine.rules.field.text}

    def describe(self, language: str) -> dict[str, Any]:
        fields = {
            name: {"title": title.say(language), "rows": find_field(name).rows}
            for name, title in BUILT_IN.items()
        }
        return {"options": self.options, "seats": self.engine.rules.seats, "fields": fields}

    def legal_moves(self, view: View) -> list[str]:
        return self.sample(view).legal_moves() if view["seat"] == view["to_move"] else []

    def sample(self, view: View, seed: int | None = None) -> TerritoryState:
        state = TerritoryState(self, self.engine, None)
        for move in view["pieces"]:
            state.play(move)
        if view["to_move"] is None and state.to_move is not None:
            state.play(GO)
        return state

    def appraise(
        self, view: View, *, seed: int | None = None, seconds: float = 1.0, work: int | None = None
    ) -> dict[str, float]:
        """Returns, for each of the viewing seat's moves, the share of the field that it can expect.

        Nothing is left to chance, so `seed` makes no difference.
        """
        from taisen.territory.engine.appraisal import appraise  # it loads Numba

        budget = Budget.of(seconds, work)
        if not self.legal_moves(view):
            return {}
        return appraise(self.engine, self.sample(view).placed, budget)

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
        return TerritoryState(self, self.engine, deal)

    def _bot(self, level: str, rng: Random, budget: Budget) -> Bot[View]:
        from taisen.territory.bots.levels import bot_for_level  # it loads Numba

        return bot_for_level(level, self.engine, rng, budget)
