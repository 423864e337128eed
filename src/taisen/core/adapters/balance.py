"""The options and results of `taisen balance`."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta, Struct

from taisen.core.translation import Phrase

ArgumentT = TypeVar("ArgumentT")
ResultT = TypeVar("ResultT")


class RunJobs(Protocol):
    """Calls `job` with each argument, anywhere, and yields the results in any order."""

    def __call__(
        self, job: Callable[[ArgumentT], ResultT], arguments: Iterable[ArgumentT], /
    ) -> Iterator[ResultT]: ...


class BalanceOptions(Struct, frozen=True, kw_only=True):
    seed: int = 0
    effort: Annotated[float, Meta(gt=0, le=1_000)] = 1.0
    """Multiplies every number of games."""
    train: bool = True
    """Whether the bots first learn the pack. If not, they play as the level `normal` does."""
    search: bool = True
    """Whether to search for the strongest decks."""
    decks: dict[str, list[str]] = {}
    """Further decks to measure against the starter decks."""
    threads: int = 1
    """For training, which runs in this process."""


class Finding(Struct, frozen=True):
    key: str
    sentence: Phrase
    aim: Phrase | None = None
    met: bool | None = None
    """`None` if there is no aim."""

    @property
    def mark(self) -> Phrase:
        if self.met is None:
            return Phrase("note")
        return Phrase("met") if self.met else Phrase("MISSED")


class BalanceReport(Struct, frozen=True):
    findings: list[Finding]
    figures: Any
    """A struct of all that was measured, for scripts and for the template."""
    template: str
    """The page with plots, by its path inside the package."""


ShowProgress = Callable[[float, str], None]
"""Takes the share of the work that is done, and a caption."""
