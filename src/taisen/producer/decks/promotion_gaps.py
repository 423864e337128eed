"""Finds the singer cards that a deck cannot promote to."""

from collections.abc import Iterator

from taisen.core import Phrase
from taisen.producer.cards.constants import STAR_CLASS
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.types import SingerCard


def gaps(deck: list[str], pack: Pack) -> Iterator[tuple[str, Phrase]]:
    """The singer cards that nothing in the deck leads up to, so that they can only be hired, and why."""
    held = {id_: card for id_, card in pack.singer_cards.items() if id_ in deck}
    for id_, card in held.items():
        if card.promote is None or any(
            _leads_to(card, other) for other in held.values() if other is not card
        ):
            continue
        if card.class_ >= STAR_CLASS:
            needed: object = card.promote.text(pack.singers)
        else:
            needed = Phrase("{who} of class {n}", who=pack.singers[card.singer].name, n=card.class_ - 1)
        yield id_, Phrase("{card} can only be hired: promotion needs {who}.", card=card.name, who=needed)


def _leads_to(card: SingerCard, earlier: SingerCard) -> bool:
    """Voice is left out, since it can be trained."""
    if card.class_ < STAR_CLASS:
        return (earlier.singer, earlier.class_) == (card.singer, card.class_ - 1)
    assert card.promote
    return (
        card.promote.singer in (None, earlier.singer)
        and earlier.class_ >= (card.promote.class_ or 1)
        and (earlier.singer != card.singer or earlier.class_ < card.class_)
    )
