"""Translates messages. A `Phrase` is made before the reader's language is known, and translated later."""

from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ja")


class Phrase:
    """An English template, which is also its key in the `.po` files, and the values for its `{fields}`.

    A value that can `say` itself, as a phrase or a card's name can, is put into the same language.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def say(self, language: str) -> str:
        template = translations(language).get(self.template, self.template)
        if not self.values:
            return template.format()
        values = {
            key: value.say(language) if hasattr(value, "say") else value for key, value in self.values.items()
        }
        return template.format_map(values)

    def __str__(self) -> str:
        return self.say("en")


@cache
def translations(language: str) -> dict[str, str]:
    """Maps English templates to their translations. The `.po` files are read directly, with no build."""
    if language not in LANGUAGES[1:]:
        return {}
    from babel.messages.pofile import read_po

    found: dict[str, str] = {}
    for part in (Path(__file__).parents[1] / "locale" / language).iterdir():
        with part.open("rb") as source:
            found |= {str(entry.id): str(entry.string) for entry in read_po(source) if entry.id}
    return found
