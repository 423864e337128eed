"""Every sentence of the pages, scripts and Python has its Japanese, and the catalogue holds no others."""

import re
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import taisen.server.errors
from taisen.core import TaisenError
from taisen.core.translation import translations
from taisen.play.errors import RequestError

PACKAGE = Path(taisen.__file__).parent


@cache
def sentences():
    errors = [*TaisenError.__subclasses__(), *RequestError.__subclasses__()]
    keywords = dict.fromkeys(["_", "Phrase", *(error.__name__ for error in errors)])
    keywords["ngettext"] = (1,)  # Japanese has one form, which is looked up by the singular
    methods = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]
    options = {"**.js": {"parse_template_string": True}, "**.html": {"silent": "false"}}
    return {message for _, _, message, _, _ in extract_from_dir(PACKAGE, methods, options, keywords)}


def test_every_sentence_is_translated():
    assert (
        sorted(sentences() - {english for english, japanese in translations("ja").items() if japanese}) == []
    )


def test_every_translation_is_used_and_stands_once():
    parts = (PACKAGE / "locale" / "ja").iterdir()
    entries = [entry.id for part in parts for entry in read_po(part.read_bytes().splitlines()) if entry.id]
    assert sorted(set(entries) - sentences()) == []
    assert sorted({entry for entry in entries if entries.count(entry) > 1}) == []


def test_translations_keep_their_fields():
    def fields(text):
        return set(re.findall(r"\{(\w+)", text))

    assert {english: ja for english, ja in translations("ja").items() if fields(english) != fields(ja)} == {}
