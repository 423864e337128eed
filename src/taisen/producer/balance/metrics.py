"""The figures of a good pack, and the games that measure them."""

from collections.abc import Iterator, Mapping
from itertools import chain, combinations, permutations, product
from statistics import fmean
from typing import NamedTuple, Self

from msgspec import Struct

from taisen.core.tally import Fact, Rate, Tally, result_of
from taisen.producer.balance.arena import Arena, Workers
from taisen.producer.cards.constants import STAR_CLASS
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.types import Card
from taisen.producer.codec.views import ENDINGS

Decks = Mapping[str, list[str]]

IDLE_TURNS = (1, 2, 3)
CHECKPOINTS = {"half": 0.5, "three_quarters": 0.75}
STRONG_MARGIN = 0.10


class PlayFigures(Struct, frozen=True):
    """From games between the starter decks. Lengths are means, and the shares go from 0 to 1."""

    games: int
    first_player: Rate
    leader: dict[str, Rate]
    """Whoever is more popular at each of `CHECKPOINTS`, as a share of the game's turns."""
    decks: dict[str, Rate]
    pairings: dict[str, dict[str, Rate]]
    turns_each: float
    moves: float
    passes: float
    endings: dict[str, float]
    actions: dict[str, float]
    """What singers do with their turns: `events`, `training` (an ability that raises a voice) or `other`."""
    share_with_a_star: float
    turn_counts: dict[int, int]
    top_class_counts: dict[int, int]


class DeckFigures(Struct, frozen=True):
    rate: Rate
    """Against the starter decks."""
    cards: dict[str, int]


class SearchFigures(Struct, frozen=True):
    decks: list[DeckFigures]
    """The best first."""
    strong_decks: int
    """How many of them come within `STRONG_MARGIN` of the best."""
    mean_copies: dict[str, float]
    """Of each card, in a strong deck."""
    in_every_strong_deck: list[str]
    in_no_strong_deck: list[str]

    @classmethod
    def of(cls, pack: Pack, decks: list[DeckFigures]) -> Self:
        strong = [deck.cards for deck in decks if deck.rate.rate >= decks[0].rate.rate - STRONG_MARGIN]
        copies = {id_: [cards.get(id_, 0) for cards in strong] for id_ in pack.cards}
        return cls(
            decks=decks,
            strong_decks=len(strong),
            mean_copies={id_: fmean(counts) for id_, counts in copies.items()},
            in_every_strong_deck=[id_ for id_, counts in copies.items() if all(counts)],
            in_no_strong_deck=[id_ for id_, counts in copies.items() if not any(counts)],
        )


class Figures(Struct, frozen=True):
    seed: int
    training_games: int
    stand_in_decks: int
    """How many of the starter decks are random ones."""
    play: PlayFigures
    idling: list[list[Rate]]
    better_from_behind: list[str]
    given_decks: dict[str, DeckFigures]
    search: SearchFigures | None


class Matchup(NamedTuple):
    """Pairs of a deck and its rival, played in turn from each of the seats."""

    pairs: list[tuple[list[str], list[str]]]
    seats: tuple[int, ...] = (0, 1)
    idle_turns: int = 0


def measure_play(workers: Workers, starters: Decks, games: int) -> PlayFigures:
    tally = sum(workers.run(_play_starters, [starters], games)[0], Tally.of())
    actions = {action: _mean(tally, action) for action in ("events", "training", "other")}
    top_classes = tally.histogram("top_class")
    return PlayFigures(
        games=games,
        first_player=tally.rate("seat", 0),
        leader={checkpoint: tally.rate("leader", checkpoint) for checkpoint in CHECKPOINTS},
        decks={deck: tally.rate("deck", deck) for deck in starters},
        pairings={
            deck: {rival: tally.rate("pairing", deck, rival) for rival in starters if rival != deck}
            for deck in starters
        },
        turns_each=_mean(tally, "turns"),
        moves=_mean(tally, "moves"),
        passes=_mean(tally, "passes"),
        endings={ending: count / games for ending, count in tally.histogram("ending").items()},
        actions={action: mean / (sum(actions.values()) or 1) for action, mean in actions.items()},
        share_with_a_star=sum(count for class_, count in top_classes.items() if class_ >= STAR_CLASS) / games,
        turn_counts=tally.histogram("turns"),
        top_class_counts=top_classes,
    )


def measure_idling(workers: Workers, starters: Decks, games: int) -> list[list[Rate]]:
    """For each seat, its rate when it only ends its first 1, 2 and 3 turns."""
    pairs = list(permutations(starters.values(), 2))
    meetings = [Matchup(pairs, (seat,), turns) for seat in (0, 1) for turns in IDLE_TURNS]
    rates = _rates(workers, meetings, games)
    return [rates[: len(IDLE_TURNS)], rates[len(IDLE_TURNS) :]]


def measure_decks(workers: Workers, decks: list[list[str]], starters: Decks, games: int) -> list[Rate]:
    """Each deck's rate against the starter decks."""
    return _rates(workers, [Matchup(list(product([deck], starters.values()))) for deck in decks], games)


def cards_better_from_behind(pack: Pack) -> list[str]:
    return [id_ for id_, card in pack.cards.items() if _is_better_from_behind(card)]


def _is_better_from_behind(card: Card) -> bool:
    if card.type == "singer":
        effects = chain(card.arrival, card.each_turn, *(ability.effects for ability in card.abilities))
    else:
        effects = chain(card.effects, card.each_turn if card.type == "event" else ())
    return (card.type == "happening" and card.when.behind) or any(
        effect.only == "behind" for effect in effects
    )


def _rates(workers: Workers, meetings: list[Matchup], games: int) -> list[Rate]:
    return [sum(tallies, Tally.of()).rate() for tallies in workers.run(_play_meeting, meetings, games)]


def _mean(tally: Tally, topic: str) -> float:
    return sum(value * count for value, count in tally.histogram(topic).items()) / tally.games


def _play_meeting(arena: Arena, meeting: Matchup, games: range) -> Tally:
    piles = [(arena.pack.pile(deck), arena.pack.pile(rival)) for deck, rival in meeting.pairs]
    schedule, facts = list(product(piles, meeting.seats)), list[Fact]()
    for number in games:
        (deck, rival), seat = schedule[number % len(schedule)]
        facts.append((result_of(seat, arena.play(deck, rival, seat, meeting.idle_turns)),))
    return Tally.of(facts)


def _play_starters(arena: Arena, starters: Decks, games: range) -> Tally:
    piles = {name: arena.pack.pile(deck) for name, deck in starters.items()}
    schedule = [names for pair in combinations(starters, 2) for names in (pair, pair[::-1])]
    facts = list[Fact]()
    for number in games:
        first, second = schedule[number % len(schedule)]
        facts += _facts(arena, (first, second), winner=arena.play(piles[first], piles[second], 0))
    return Tally.of(facts)


def _facts(arena: Arena, decks: tuple[str, str], winner: int | None) -> Iterator[Fact]:
    summary, turns = arena.summary, arena.position.turn
    for seat in (0, 1):
        result = result_of(seat, winner)
        yield "seat", seat, result
        yield "deck", decks[seat], result
        yield "pairing", decks[seat], decks[1 - seat], result
    for checkpoint, share in CHECKPOINTS.items():
        if lead := summary.leads[int(share * turns) + 1]:
            yield "leader", checkpoint, result_of(int(lead < 0), winner)
    yield "ending", ENDINGS[arena.position.ending]
    yield "turns", (turns + 1) // 2
    yield "moves", summary.moves
    yield "passes", summary.passes
    yield "events", summary.events
    yield "training", summary.trainings
    yield "other", summary.other_abilities
    yield "top_class", summary.top_class
