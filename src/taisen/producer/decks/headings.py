"""Knows the words of a deck list's headings, in English and Japanese."""

import re

from taisen.producer.cards.pack import Pack
from taisen.producer.cards.spelling import folded


def _any_word(english: str, japanese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{japanese}")


_COUNT = _any_word(
    r"counts?|qty|quantity|copies|amount|pcs|^num$|(?:number|no\.|#) of cards",
    "枚数?|数量|個数|採用数|投入数|^数$",
)
_OWNED = _any_word("owned|stock|collection|max", "所持|所有|在庫|上限")
_HEADING = _any_word(
    "deck|decklist|singers?|events?|happenings?|cards?|class|(?:sub)?total|sum|count|name|qty|quantity|sep"
    "|cost|others?|misc",
    "デッキ|シンガー|イベント|ハプニング|カード|クラス|[合小総]?計|枚数?|種類?|コスト|その他",
)
_MAIN = _any_word("main ?(?:board|deck)?", "メイン(?:ボード|デッキ)?")
_SIDEBOARD = _any_word("(?:side|maybe)[ -]?(?:board|deck)s?", "サイド・?(?:ボード|デッキ)")
# These words also turn up in titles and comments, so they must stand alone or follow a whole deck.
_SIDEBOARD_HINT = _any_word(
    "side|sb|maybes?|reserves?|spares?|bench|considering|candidates?|wish ?list|unused",
    "サイド|予備|候補|控え|補欠|検討中?|保留|不採用",
)
# These may head a part of the deck itself, so they must follow a whole deck.
_SURPLUS = _any_word(
    "extras?|backups?|alternat(?:es?|ives?)|swaps?|substitutes?|cuts|options?|optional|ideas",
    "入れ?替え?|交換|調整|エクストラ|サブ",
)
_FILLER = _any_word("list|pile|x", "用|枠|リスト|一覧|の|全")


def count_column(cells: list[str]) -> int | None:
    """Returns the index of the header cell that stands above the counts, if there is one."""
    for matches in (_COUNT.fullmatch, _COUNT.search, _MAIN.fullmatch):
        for column, cell in enumerate(cells):
            if matches(cell) and not _OWNED.search(cell):
                return column
    return None


def is_count_heading(cell: str) -> bool:
    return bool(_COUNT.fullmatch(cell))


def has_heading_word(text: str) -> bool:
    return bool(_HEADING.search(text)) or text.endswith(":")


def is_heading(text: str, pack: Pack) -> bool:
    """Whether a line holds nothing but numbers, heading words, and names of singers or starter decks."""
    named = [singer.name for singer in pack.singers.values()] + [deck.name for deck in pack.decks.values()]
    names = {folded(name) for both in named for name in (both.en, both.ja)}
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, " ")
    return _only(text, _MAIN, _SIDEBOARD, _SIDEBOARD_HINT, _SURPLUS, _HEADING, _FILLER)


def starts_main_deck(text: str) -> bool:
    words = "".join(filter(str.isalpha, text))
    return bool(_MAIN.match(re.sub(r"^[\W\d_]+", "", text))) or words.rstrip("枚") in ("deck", "デッキ")


def starts_sideboard(text: str, *, after_whole_deck: bool) -> bool:
    if _SIDEBOARD.search(text):
        return True
    if after_whole_deck and (_SIDEBOARD_HINT.search(text) or _SURPLUS.search(text)):
        return True
    return bool(_SIDEBOARD_HINT.search(text)) and _only(text, _SIDEBOARD_HINT, _SURPLUS, _HEADING, _FILLER)


def is_sideboard_label(text: str) -> bool:
    return any(words.fullmatch(text.strip(' "')) for words in (_SIDEBOARD, _SIDEBOARD_HINT))


def _only(text: str, *vocabularies: re.Pattern[str]) -> bool:
    for words in vocabularies:
        text = words.sub(" ", text)
    return not any(map(str.isalpha, text))
