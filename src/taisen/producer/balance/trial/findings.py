"""Says in plain words what a trial shows, and what a pack lacks."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from taisen.core import Phrase
from taisen.core.tally import Tally, median
from taisen.producer.balance.trial.games import STRONG_RATE
from taisen.producer.cards.constants import GOAL
from taisen.producer.cards.deck_rules import MIN_CARDS
from taisen.producer.cards.effects import Popularity
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.types import Card, all_effects
from taisen.producer.decks.promotion_gaps import gaps

FAIR_FIRST_PLAYER = 0.42, 0.58
USUAL_TURNS = 6, 16
LARGE_GAIN = GOAL // 3


class Finding(NamedTuple):
    kind: Literal["strong", "unplayed", "missing", "note"]
    key: str
    """Tells the findings of one kind apart, and is the same in the next trial."""
    sentence: Phrase
    card: str | None = None


def strong_cards(pack: Pack, tally: Tally) -> Iterator[Finding]:
    """Cards that are all too strong hide each other's win rates, so in short games their text is read too."""
    is_rushed = _usual_turns(tally) < USUAL_TURNS[0]
    rates = {id_: tally.rate("card", id_).rate for id_ in pack.cards}
    for id_ in sorted(rates, key=rates.__getitem__, reverse=True):
        if rates[id_] > STRONG_RATE:
            sentence = Phrase(
                "“{card}” is too strong: with three copies of it, a deck won {rate:.0%} of games against the"
                " same deck without it. Make it cost more, or do less.",
                card=pack.cards[id_].name,
                rate=rates[id_],
            )
            yield Finding("strong", id_, sentence, id_)
        elif is_rushed and (gain := _largest_gain(pack.cards[id_])) >= LARGE_GAIN:
            sentence = Phrase(
                "“{card}” brings {n} of the {goal} popularity at once, and games are over too soon."
                " Make it do less.",
                card=pack.cards[id_].name,
                n=gain,
                goal=GOAL,
            )
            yield Finding("strong", id_, sentence, id_)


def _largest_gain(card: Card) -> int:
    gains = (each for each in all_effects(card) if isinstance(each, Popularity) and each.who != "rival")
    return max((gain.amount for gain in gains), default=0)


def unplayed_cards(pack: Pack, tally: Tally) -> Iterator[Finding]:
    for id_, card in pack.cards.items():
        if not tally.counts["played", id_]:
            sentence = Phrase(
                "“{card}” was in the deck in {n:,} games, and was never played. It may cost too much, do too"
                " little, or be too hard to use.",
                card=card.name,
                n=tally.counts["held", id_],
            )
            yield Finding("unplayed", id_, sentence, id_)


def missing_parts(pack: Pack) -> Iterator[Finding]:
    """Yields what can be seen without playing."""
    if len(pack.cards) < MIN_CARDS:
        sentence = Phrase("This pack has too few cards to fill a deck. It needs {n}.", n=MIN_CARDS)
        yield Finding("missing", "cards", sentence)
    elif not pack.decks:
        sentence = Phrase("There is no starter deck, so the computer made its own. Players will want one.")
        yield Finding("missing", "decks", sentence)
    absent = {
        "singer": Phrase("There is no singer card, so nobody can perform."),
        "event": Phrase("There is no event, so singers have little to do."),
        "happening": Phrase("There is no happening, so nobody can answer the rival's moves."),
    }
    types = {card.type for card in pack.cards.values()}
    yield from (
        Finding("missing", type_, sentence) for type_, sentence in absent.items() if type_ not in types
    )
    for id_, singer in pack.singers.items():
        if all(card.singer != id_ for card in pack.singer_cards.values()):
            yield Finding("missing", f"singers.{id_}", Phrase("{singer} has no card.", singer=singer.name))
    for id_, gap in gaps(list(pack.cards), pack):
        yield Finding("missing", f"cards.{id_}", gap, id_)


def unusual_results(tally: Tally) -> Iterator[Finding]:
    if (share := tally.counts["ending", "popularity"] / tally.games) < 0.5:
        sentence = Phrase(
            "Only {share:.0%} of games were won by reaching {goal} popularity. The pack needs more ways to"
            " gain popularity, or to earn the funds for them.",
            share=share,
            goal=GOAL,
        )
        yield Finding("missing", "popularity", sentence)
    first = tally.rate("seat", 0).rate
    if not FAIR_FIRST_PLAYER[0] <= first <= FAIR_FIRST_PLAYER[1]:
        sentence = Phrase("The first player won {rate:.0%} of games. About half would be fair.", rate=first)
        yield Finding("note", "first", sentence)
    turns = _usual_turns(tally)
    if not USUAL_TURNS[0] <= turns <= USUAL_TURNS[1]:
        sentence = Phrase(
            "A usual game ended in each player's turn {n}. About 10 turns make a good game.", n=turns
        )
        yield Finding("note", "length", sentence)


def _usual_turns(tally: Tally) -> float:
    return median(tally.histogram("turns"))
