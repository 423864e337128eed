"""The decks that self-play deals."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.cards.pack import Draft, Pack
from taisen.producer.cards.types import Card, all_effects

Deck = list[str]

KNOWN_SHARE = 0.8
VARIATIONS = ["none"] * 6 + ["blended", "themed", "themed", "odd"]


def random_deck(pack: Draft, rng: Random) -> Deck:
    """Returns a deck such as a player might build: a leading singer or two, cheap support, and so on."""
    top_classes = {singer: rng.choice([0, 1, 2, 2, 3]) for singer in pack.singers}
    for singer in rng.sample(list(pack.singers), min(len(pack.singers), rng.choice([1, 1, 2]))):
        top_classes[singer] = rng.randint(4, 12)
    appetite = {"singer": 1.0, "event": rng.uniform(0.15, 0.6), "happening": rng.uniform(0.03, 0.4)}
    copies: list[tuple[float, str]] = []
    for id_, card in pack.cards.items():
        weight = appetite[card.type] * _fit(card, top_classes) * rng.uniform(0.3, 1)
        copies += [(weight / rng.uniform(0.05, 1), id_) for _ in range(COPIES)]
    return [id_ for _, id_ in sorted(copies, reverse=True)[:DECK_SIZE]]


def _fit(card: Card, top_classes: dict[str, int]) -> float:
    """How well a card suits a deck that raises each singer up to those classes."""
    if card.type == "singer":
        return 1 if card.class_ <= top_classes[card.singer] else 0.02
    if card.type == "event" and card.performer.singer and top_classes[card.performer.singer] < 3:
        return 0.1
    return 1


def blend(deck: Deck, other: Deck, swaps: int, rng: Random) -> Deck:
    """Returns the deck with up to that many of its cards swapped for cards of the other."""
    spare = list((Counter(other) - Counter(deck)).elements())
    added = rng.sample(spare, min(swaps, len(spare)))
    return rng.sample(deck, DECK_SIZE - len(added)) + added


def _themed_cards(pack: Pack, rng: Random) -> Deck:
    """Returns all copies of the events and happenings with one of two verbs, such as `pay` and `cancel`."""
    verbs = {
        id_: [type(effect) for effect in all_effects(card)]
        for id_, card in pack.cards.items()
        if card.type != "singer"
    }
    used = [verb for own in verbs.values() for verb in own]
    theme = set(rng.sample(used, min(2, len(used))))
    return [id_ for id_, own in verbs.items() if not theme.isdisjoint(own)] * COPIES


def training_decks(pack: Pack, known: Sequence[Deck], count: int, rng: Random) -> list[Deck]:
    """Returns a mix of known and random decks, and of variations on them, since a rival may bring any."""
    decks = []
    for _ in range(count):
        deck = rng.choice(known) if known and rng.random() < KNOWN_SHARE else random_deck(pack, rng)
        match rng.choice(VARIATIONS):
            case "blended":
                deck = blend(deck, random_deck(pack, rng), rng.randint(5, 25), rng)
            case "themed":
                deck = blend(deck, _themed_cards(pack, rng), rng.randint(8, 24), rng)
            case "odd":
                deck = blend(deck, list(pack.cards) * COPIES, rng.randint(10, DECK_SIZE), rng)
        decks.append(deck)
    return decks
