"""The name that somebody probably meant to type."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest
from itertools import chain, pairwise

SHORTLIST = 8
_KATAKANA = {hiragana: hiragana + ord("ァ") - ord("ぁ") for hiragana in range(ord("ぁ"), ord("ゖ") + 1)}


class Speller:
    """`difflib` takes seconds over a large pack, so it gets only the names that share most letter pairs."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names_by_pair = defaultdict[tuple[str, str], list[str]](list)
        self._spelt = {name.translate(_KATAKANA): name for name in names}
        for name in self._spelt:
            for pair in _pairs(name):
                self._names_by_pair[pair].append(name)

    def nearest(self, typed: str) -> str | None:
        """The most similar name, if any is similar at all. Either kind of kana is as good as the other."""
        typed = typed.translate(_KATAKANA)
        shared = Counter(chain(*(self._names_by_pair.get(pair, ()) for pair in _pairs(typed))))
        shortlist = nlargest(SHORTLIST, shared, key=lambda name: shared[name] / (len(name) + len(typed)))
        return next((self._spelt[name] for name in get_close_matches(typed, shortlist, n=1)), None)


def _pairs(name: str) -> Iterable[tuple[str, str]]:
    return dict.fromkeys(pairwise(f" {name} "))  # unlike a set's, its order is the same in every process
