"""Puts a study's figures into sentences, and holds them against the aims of a good pack."""

from collections.abc import Iterable, Iterator

from taisen.core import Phrase
from taisen.core.adapters.balance import Finding
from taisen.producer.balance.metrics import Figures, PlayFigures, SearchFigures
from taisen.producer.cards.pack import Pack

MAX_IDLE_RATES = (0.40, 0.28, 0.20)
LEADER_RATES = {"half": (0.62, 0.75), "three_quarters": (0.70, 0.82)}
FIRST_PLAYER_RATE = (0.48, 0.54)
STARTER_RATE = (0.45, 0.55)
MAX_PAIRING_RATE = 0.65
MAX_SEARCHED_RATE = 0.65
TURNS_EACH = (8, 12)
MAX_MOVES, MAX_PASSES = 120, 20
BANKRUPTCIES = (0.03, 0.15)
MIN_ACTION_SHARE = 0.20
MIN_SHARE_WITH_A_STAR = 0.20
MAX_BETTER_FROM_BEHIND = 6


def findings(pack: Pack, figures: Figures) -> Iterator[Finding]:
    if figures.stand_in_decks:
        yield Finding(
            "stand_in_decks", Phrase("The pack has fewer than two starter decks, so random decks stand in.")
        )
    yield from _tempo(figures)
    yield from _fairness(figures.play)
    if figures.search:
        yield from _searched_decks(figures.search)
    for name, deck in figures.given_decks.items():
        yield Finding(
            "given_deck",
            Phrase("{deck} wins {rate:.1%} against the starter decks.", deck=name, rate=deck.rate.rate),
        )
    yield from _length(figures.play)
    yield from _variety(figures.play)
    behind = len(figures.better_from_behind)
    yield Finding(
        "better_from_behind",
        Phrase("{n} of {total} cards are better from behind.", n=behind, total=len(pack.cards)),
        *_at_most(behind, MAX_BETTER_FROM_BEHIND),
    )


def _tempo(figures: Figures) -> Iterator[Finding]:
    seats = {"first": Phrase("A first player"), "second": Phrase("A second player")}
    for (seat, player), rates in zip(seats.items(), figures.idling, strict=True):
        shares = [rate.rate for rate in rates]
        yield Finding(
            f"idling_{seat}",
            Phrase(
                "{player} who only ends their first 1, 2, 3 turns wins {rates}.",
                player=player,
                rates=_percents(shares),
            ),
            Phrase("at most {limit}", limit=_percents(MAX_IDLE_RATES)),
            all(share <= limit for share, limit in zip(shares, MAX_IDLE_RATES, strict=True)),
        )
    leaders = {checkpoint: rate.rate for checkpoint, rate in figures.play.leader.items()}
    sentences = {
        "half": Phrase("Whoever is more popular half way through wins {rate:.1%}.", rate=leaders["half"]),
        "three_quarters": Phrase(
            "Whoever is more popular three quarters of the way through wins {rate:.1%}.",
            rate=leaders["three_quarters"],
        ),
    }
    for checkpoint, sentence in sentences.items():
        yield Finding(
            f"leader_{checkpoint}", sentence, *_between([leaders[checkpoint]], LEADER_RATES[checkpoint])
        )


def _fairness(play: PlayFigures) -> Iterator[Finding]:
    first = play.first_player.rate
    yield Finding(
        "first_player",
        Phrase("The first player wins {rate:.1%}.", rate=first),
        *_between([first], FIRST_PLAYER_RATE),
    )
    rates = sorted((rate.rate, deck) for deck, rate in play.decks.items())
    (low, weakest), (high, strongest) = rates[0], rates[-1]
    yield Finding(
        "starter_decks",
        Phrase(
            "The starter decks win from {low:.1%} ({weakest}) to {high:.1%} ({strongest}).",
            low=low,
            weakest=weakest,
            high=high,
            strongest=strongest,
        ),
        *_between([low, high], STARTER_RATE),
    )
    rate, deck, rival = max(
        (rate.rate, deck, rival) for deck, row in play.pairings.items() for rival, rate in row.items()
    )
    yield Finding(
        "pairings",
        Phrase(
            "In the most one-sided pairing, {deck} wins {rate:.1%} against {rival}.",
            deck=deck,
            rate=rate,
            rival=rival,
        ),
        *_at_most(rate, MAX_PAIRING_RATE),
    )


def _searched_decks(search: SearchFigures) -> Iterator[Finding]:
    best = search.decks[0].rate.rate
    yield Finding(
        "best_deck",
        Phrase("The best deck that the search found wins {rate:.1%} against the starter decks.", rate=best),
        *_at_most(best, MAX_SEARCHED_RATE),
    )
    count, every, none = (
        search.strong_decks,
        _listed(search.in_every_strong_deck),
        _listed(search.in_no_strong_deck),
    )
    yield Finding(
        "in_every_strong_deck",
        Phrase("In every one of the {n} strongest decks: {cards}.", n=count, cards=every),
    )
    yield Finding(
        "in_no_strong_deck", Phrase("In none of the {n} strongest decks: {cards}.", n=count, cards=none)
    )


def _length(play: PlayFigures) -> Iterator[Finding]:
    fewest, most = TURNS_EACH
    yield Finding(
        "turns_each",
        Phrase("A game takes {n:.1f} turns each.", n=play.turns_each),
        Phrase("{low} to {high}", low=fewest, high=most),
        fewest <= play.turns_each <= most,
    )
    yield Finding(
        "moves", Phrase("A game takes {n:.0f} moves.", n=play.moves), *_at_most(play.moves, MAX_MOVES)
    )
    yield Finding(
        "passes",
        Phrase("{n:.0f} of those moves are passes.", n=play.passes),
        *_at_most(play.passes, MAX_PASSES),
    )


def _variety(play: PlayFigures) -> Iterator[Finding]:
    bankrupt = play.endings.get("bankruptcy", 0)
    yield Finding(
        "bankruptcy",
        Phrase("{share:.1%} of games end in bankruptcy.", share=bankrupt),
        *_between([bankrupt], BANKRUPTCIES),
    )
    yield Finding(
        "actions",
        Phrase(
            "Singers' actions are {events:.0%} events, {training:.0%} training and {other:.0%} all else.",
            **play.actions,
        ),
        Phrase("each at least {limit:.0%}", limit=MIN_ACTION_SHARE),
        min(play.actions.values()) >= MIN_ACTION_SHARE,
    )
    yield Finding(
        "star_classes",
        Phrase("Class 9 or 10 appears in {share:.1%} of games.", share=play.share_with_a_star),
        Phrase("at least {limit:.0%}", limit=MIN_SHARE_WITH_A_STAR),
        play.share_with_a_star >= MIN_SHARE_WITH_A_STAR,
    )


def _between(shares: list[float], limits: tuple[float, float]) -> tuple[Phrase, bool]:
    low, high = limits
    aim = Phrase("{low} to {high}", low=_percents([low]), high=_percents([high]))
    return aim, all(low <= share <= high for share in shares)


def _at_most(value: float, limit: float) -> tuple[Phrase, bool]:
    """A limit below 1 is a share."""
    return Phrase("at most {limit}", limit=_percents([limit]) if limit < 1 else limit), value <= limit


def _percents(shares: Iterable[float]) -> str:
    return ", ".join(f"{share:.0%}" for share in shares)


def _listed(cards: list[str]) -> str:
    return ", ".join(cards) or "—"
