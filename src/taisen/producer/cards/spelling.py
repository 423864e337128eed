"""Finds the card name that somebody meant to type."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest
from itertools import chain, pairwise

from taisen.core.invisible_characters import without_invisible

SHORTLIST_SIZE = 8
_TO_KATAKANA = {hiragana: hiragana + ord("ァ") - ord("ぁ") for hiragana in range(ord("ぁ"), ord("ゖ") + 1)}
# What stands beside a digit is kept, since “Live 2” may be a card while “Live (2)” is two copies of “Live”.
_PUNCTUATION = re.compile(r"^[\W_]+|[\W_]+$|(?<=[^\W\d_])[\W_]+(?=[^\W\d_])")


def folded(name: str) -> str:
    """A name without the differences that typing makes: letter case, width, Unicode form and spacing."""
    return re.sub(" +", " ", unicodedata.normalize("NFKC", name).casefold().replace("’", "'")).strip()


class Speller:
    """An index of names that forgives punctuation and suggests corrections."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_letters = defaultdict[str, list[str]](list)
        self._by_katakana: dict[str, str] = {}
        self._by_pair = defaultdict[tuple[str, str], list[str]](list)
        for name in names:
            self._by_letters[_PUNCTUATION.sub("", name)].append(name)
            self._by_katakana[name.translate(_TO_KATAKANA)] = name
        for name in self._by_katakana:
            for pair in _letter_pairs(name):
                self._by_pair[pair].append(name)

    def matches(self, typed: str) -> list[str]:
        """Returns the names that differ from `typed` only in punctuation.

        If some of them stand in it letter for letter, only the longest of those is returned.
        """
        letters = _PUNCTUATION.sub("", typed)
        names = self._by_letters.get(letters, [])
        if verbatim := [name for name in names if without_invisible(name) in typed]:
            return [max(verbatim, key=len)]
        return names if letters else []

    def nearest(self, typed: str, similarity: float = 0.6) -> str | None:
        """Returns the most similar name, if any is similar enough. Hiragana and katakana count as equal."""
        typed = typed.translate(_TO_KATAKANA)
        # difflib takes seconds over a large pack, so it gets only the names that share most letter pairs.
        shared = Counter(chain(*(self._by_pair.get(pair, ()) for pair in _letter_pairs(typed))))
        shortlist = nlargest(SHORTLIST_SIZE, shared, key=lambda name: shared[name] / (len(name) + len(typed)))
        closest = get_close_matches(typed, shortlist, n=1, cutoff=similarity)
        return self._by_katakana[closest[0]] if closest else None


def _letter_pairs(name: str) -> Iterable[tuple[str, str]]:
    return dict.fromkeys(pairwise(f" {name} "))  # unlike a set's, its order is the same in every process
