"""Territory as a `Game`: it starts states, and makes bots and appraisals, for one set of options."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any, Literal, Self

from msgspec.structs import asdict

from taisen.core import Bot, Budget, Deal, Game, Phrase
from taisen.core.errors import validate
from taisen.core.files import errors_in_file, is_file_name, read_text
from taisen.territory.engine.lazy import Engine
from taisen.territory.rules.field import BUILT_IN, find_field, read_field
from taisen.territory.rules.options import GO, Options, Rules
from taisen.territory.rules.presets import even_options
from taisen.territory.rules.view import View
from taisen.territory.state import TerritoryState


class Territory(Game[View]):
    name = "territory"
    title = Phrase("Territory")
    rules = 1
    levels = ("random", "easy", "normal", "hard", "master")

    def __init__(self, /, preset: Any = "original", **options: Any) -> None:
        """`field` is a built-in field's name, a field's text or a file. Given options win over the preset."""
        if file := _field_file(options.get("field")):
            text = read_text(file)
            with errors_in_file(file):
                options["field"] = read_field(text).text
        checked = validate(options, Options, Phrase("Options"))
        if validate(preset, Literal["original", "even"], "preset") == "even":  # type: ignore[arg-type]
            given = {name: getattr(checked, name) for name in options}
            checked = Options(**even_options(find_field(checked.field)) | given)
        self.engine = Engine(Rules(checked))

    @classmethod
    def from_json(cls, options: Mapping[str, Any], packs: Path | None = None) -> Self:
        field = find_field(validate(options.get("field", Options().field), str, "field"))  # never a file
        return cls(**{**options, "field": field.text})

    @property
    def options(self) -> dict[str, Any]:
        return asdict(self.engine.rules.options) | {"field": self.engine.rules.field.text}

    @property
    def stored_options(self) -> dict[str, Any]:
        """The options without a komi of 0, so that readers that know no komi can open such a game."""
        return {name: value for name, value in self.options.items() if (name, value) != ("komi", 0)}

    def describe(self, language: str) -> dict[str, Any]:
        rules, fields = self.engine.rules, {}
        for name, title in BUILT_IN.items():
            field = find_field(name)
            fields[name] = {"title": title.say(language), "rows": field.rows, "even": even_options(field)}
        return {
            "options": self.options,
            "seats": rules.seats,
            "even": even_options(rules.field),
            "fields": fields,
        }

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
        """Returns, for each of the viewing seat's moves, its expected share of the field, with komi.

        Nothing is left to chance, so `seed` makes no difference.
        """
        from taisen.territory.engine.search.appraisal import analyse  # it loads Numba

        budget = Budget.of(seconds, work)
        if not self.legal_moves(view):
            return {}
        placed = self.sample(view).placed
        margins = analyse(self.engine, placed, budget, None)["values"]
        return {move: self.engine.rules.share(len(placed), margin) for move, margin in margins.items()}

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


def _field_file(field: object) -> Path | None:
    """Returns the file that a `field` option names, if it names one."""
    if isinstance(field, str) and field not in BUILT_IN and is_file_name(field):
        return Path(field)
    return field if isinstance(field, Path) else None
