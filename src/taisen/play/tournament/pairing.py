"""Pairs a round, as a maximum-weight matching of the players.

Each edge weighs several criteria, and any gain in one outweighs all that the later ones can add up to.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

import rustworkx

from taisen.play.tournament.standings import Played, histories
from taisen.play.tournament.state import Tournament

Board = tuple[int, ...]
"""The numbers of two entrants in the order of their seats, or of one entrant who gets a bye."""

MAX_SEAT_IMBALANCE = 2
_CRITERION_BITS = 21
"""Room for the sum of one criterion over all the boards of a round. The library's weights have 128 bits."""


class Contender(NamedTuple):
    """What the pairing needs to know of an active player."""

    number: int
    half_points: int
    rivals: Counter[int]
    had_bye: bool
    imbalance: int
    """The games in the first seat, less those in the second."""
    last_seat: int | None


class Draw(NamedTuple):
    """All that pairing one round takes. It is small enough to send to another process."""

    contenders: list[Contender]
    timetable: list[Board] | None
    """In a round robin, the games that its table has for this round."""
    seed: str


def next_draw(tournament: Tournament) -> Draw:
    games = histories(tournament)
    contenders = [_contender(number, games[number]) for number in tournament.numbers("active")]
    timetable = _timetable(tournament) if tournament.config.format == "round-robin" else None
    return Draw(contenders, timetable, f"{tournament.id}/{tournament.round}")


def can_pair(tournament: Tournament, numbers: Sequence[int]) -> bool:
    """Whether these entrants could play a round: of new games in a round robin, and with no second bye."""
    games = histories(tournament)
    contenders = [_contender(number, games[number]) for number in numbers]
    if tournament.config.format == "round-robin":
        return any(other.number not in one.rivals for one, other in combinations(contenders, 2))
    return len(numbers) > 1 and (len(numbers) % 2 == 0 or not all(each.had_bye for each in contenders))


def pair(draw: Draw) -> list[Board]:
    """Returns the boards of the round, with the leaders' first and any byes last."""
    rng, contenders = Random(draw.seed), draw.contenders.copy()
    rng.shuffle(contenders)
    timetable = {frozenset(board): board for board in draw.timetable or ()}
    if draw.timetable is None:
        pairs = _pair_swiss(contenders, rng)
    else:
        pairs = _pair_round_robin(contenders, timetable)
    pairs.sort(key=lambda two: sorted((each.half_points for each in two), reverse=True), reverse=True)
    boards = [
        timetable.get(frozenset((one.number, other.number))) or _seat(one, other) for one, other in pairs
    ]
    seated = {number for board in boards for number in board}
    return boards + [(each.number,) for each in contenders if each.number not in seated and not each.had_bye]


def _pair_swiss(contenders: list[Contender], rng: Random) -> list[tuple[Contender, Contender]]:
    lowest = min(each.half_points for each in contenders)

    def game_weight(one: Contender, other: Contender) -> int:
        shared_imbalance = max(0, min(one.imbalance, other.imbalance), -max(one.imbalance, other.imbalance))
        return -_rank(
            one.rivals[other.number],
            shared_imbalance >= MAX_SEAT_IMBALANCE,
            (one.half_points - other.half_points) ** 2,
            shared_imbalance,
            rng.getrandbits(8),
        )

    def bye_weight(one: Contender) -> int | None:
        # The bye counts as a game against somebody a point below the last player.
        return None if one.had_bye else -_rank(0, 0, (one.half_points - lowest + 2) ** 2, 0, 0)

    return _match(contenders, game_weight, bye_weight if len(contenders) % 2 else None)


def _pair_round_robin(
    contenders: list[Contender], timetable: dict[frozenset[int], Board]
) -> list[tuple[Contender, Contender]]:
    """Keeps to the timetable, and finds new games for those whom it leaves without a rival."""

    def game_weight(one: Contender, other: Contender) -> int | None:
        if other.number in one.rivals:
            return None
        return _rank(
            frozenset((one.number, other.number)) in timetable,
            1,
            one.had_bye + other.had_bye,
            2 * len(contenders) - len(one.rivals) - len(other.rivals),
        )

    return _match(contenders, game_weight, None, everyone=False)


def _match(
    contenders: list[Contender],
    game_weight: Callable[[Contender, Contender], int | None],
    bye_weight: Callable[[Contender], int | None] | None,
    *,
    everyone: bool = True,
) -> list[tuple[Contender, Contender]]:
    """Returns the heaviest set of games. With `everyone`, it is the heaviest of the largest sets."""
    bye = len(contenders)
    edges = [(i, j, game_weight(contenders[i], contenders[j])) for i, j in combinations(range(bye), 2)]
    if bye_weight:
        edges += [(i, bye, bye_weight(contender)) for i, contender in enumerate(contenders)]
    graph = rustworkx.PyGraph[None, int]()
    graph.add_nodes_from([None] * (bye + 1))
    graph.add_edges_from([(i, j, weight) for i, j, weight in edges if weight is not None])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=everyone, weight_fn=int)
    return [(contenders[i], contenders[j]) for i, j in sorted(map(sorted, matching)) if j != bye]


def _rank(*criteria: int) -> int:
    """Packs criteria into one number, the most important first."""
    weight = 0
    for criterion in criteria:
        weight = (weight << _CRITERION_BITS) + criterion
    return weight


def _seat(one: Contender, other: Contender) -> Board:
    """Gives the first seat to the player who has had it less, or else to the one who did not just have it."""
    first, second = sorted((one, other), key=lambda each: (each.imbalance, each.last_seat == 0))
    return first.number, second.number


def _contender(number: int, games: list[Played]) -> Contender:
    seats = [game.seat for game in games if game.rival is not None]
    return Contender(
        number=number,
        half_points=round(2 * sum(game.points for game in games)),
        rivals=Counter(game.rival for game in games if game.rival is not None),
        had_bye=len(seats) < len(games),
        imbalance=seats.count(0) - seats.count(1),
        last_seat=seats[-1] if seats else None,
    )


def _timetable(tournament: Tournament) -> list[Board]:
    """Returns the next round of the circle method for the players who began, unless others came later."""
    active = tournament.numbers("active")
    began = sorted(number for each in tournament.pairings if each.round == 1 for number in each.entrants)
    table = began or active
    if not set(active) <= set(table):
        return []
    # An odd number of players sit in the circle. Any other meets the one whom it leaves over.
    size, turn = len(table) - 1 + len(table) % 2, tournament.round
    pairs = [(table[(turn + step) % size], table[(turn - step) % size]) for step in range(size // 2 + 1)]
    boards: list[Board] = [two if step % 2 else two[::-1] for step, two in enumerate(pairs) if step]
    if size < len(table):
        left_over = table[turn % size], table[-1]
        boards.append(left_over[::-1] if turn % 2 else left_over)
    return boards
