"""Short ordered lists of cards or of singers."""

from typing import Annotated

from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.engine.pack import NONE
from taisen.producer.structs import Int16, each, record, rule


@record
class Pile:
    size: Int16
    items: Annotated[list[Int16], DECK_SIZE]


@rule
def index_of(pile: Pile, item: int) -> int:
    """Where the item first lies, or `NONE`."""
    for index in range(pile.size):
        if pile.items[index] == item:
            return index
    return NONE


@rule
def contains(pile: Pile, item: int) -> bool:
    return index_of(pile, item) != NONE


@rule
def push(pile: Pile, item: int) -> None:
    pile.items[pile.size] = item
    pile.size += 1


@rule
def pop(pile: Pile) -> int:
    pile.size -= 1
    return pile.items[pile.size]


@rule
def remove_at(pile: Pile, index: int) -> None:
    pile.size -= 1
    for later in range(index, pile.size):
        pile.items[later] = pile.items[later + 1]


@rule
def remove(pile: Pile, item: int) -> None:
    """Takes out the first copy of the item, if there is one."""
    index = index_of(pile, item)
    if index != NONE:
        remove_at(pile, index)


@rule
def sort(pile: Pile) -> None:
    for end in range(1, pile.size):
        item, index = pile.items[end], end
        while index and pile.items[index - 1] > item:
            pile.items[index] = pile.items[index - 1]
            index -= 1
        pile.items[index] = item


@rule
def add_distinct(pile: Pile, source: Pile) -> None:
    """Adds each item of `source` that the pile does not hold yet."""
    for item in each(source):
        if not contains(pile, item):
            push(pile, item)
