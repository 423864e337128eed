"""Measures the career's ladder, and how many games a simulated player needs to climb it.

python -m benchmarks.career rivals [--games 200]
python -m benchmarks.career careers [--careers 25] [--level normal]

`master` gets a fixed amount of work, so the figures are the same on any machine.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from statistics import fmean, median

from taisen import catalog
from taisen.core.adapters.campaign import Rival
from taisen.play.career import rewards
from taisen.play.career.content import campaign, solo_game
from taisen.play.career.results import Result
from taisen.play.career.state import Career

WORK = 14_000
"""For a move of `master`. The server gives it far more, so it is stronger there."""
HOPELESS = 0.15
"""A player who wins less than this is not measured against the rivals that follow, to save time."""
GIVE_UP_AFTER = 300


def play(level: str, deck: list[str], rival: Rival, rng: Random) -> Result:
    """Plays one career match, with the seats drawn by lot."""
    game, seat = solo_game(), rng.randrange(2)
    order = -1 if seat else 1
    state = game.start(rng.getrandbits(64), decks=[deck, rival.deck][::order])
    levels, seeds = [level, rival.level][::order], [rng.getrandbits(64) for _ in range(2)]
    spec = catalog.find(game.name)
    if not spec.require(spec.autoplay)(state, levels, seeds):
        bots = [game.bot(name, seed=seed, work=WORK) for name, seed in zip(levels, seeds, strict=True)]
        while state.to_move is not None:
            state.play(bots[state.to_move].choose(state.view(state.to_move)))
    assert state.outcome
    return Result.of(campaign(), state.outcome, match="", rival=rival.id, seat=seat, moves=[])


def win_rate(level: str, decks: Sequence[list[str]], rival: Rival, games: int) -> float:
    rng = Random(0)
    return fmean(play(level, deck, rival, rng).won for deck in islice(cycle(decks), games))


def choose_card(career: Career, choices: Sequence[str]) -> str | None:
    """Takes the card that the one-tap builder would use most."""

    def copies_used(card: str) -> int:
        return campaign().best_deck(rewards.collect(campaign(), career, "", card).owned).count(card)

    return max(choices, key=copies_used, default=None)


def play_career(singer: str, level: str, rng: Random) -> Counter[str]:
    """Returns the games that it took to beat each rival, for a player who improves their deck after each."""
    career, games = Career.begin(campaign(), singer), Counter[str]()
    while len(career.beaten) < len(campaign().rivals) and games.total() < GIVE_UP_AFTER:
        rival = career.open_rivals(campaign())[-1]
        games[rival.id] += 1
        result = play(level, campaign().best_deck(career.owned), rival, rng)
        career = rewards.settle(campaign(), career, result, rng)
        career = rewards.collect(campaign(), career, "", choose_card(career, career.rewards[-1].choices))
    return games


def report_rivals(games: int) -> None:
    plain = [start.deck for start in campaign().starts.values()]
    good = list(solo_game().starter_decks.values())
    players = [("easy", plain), ("normal", plain), ("normal", good)]
    print("| Rival | Level | `easy`, starting deck | `normal`, starting deck | `normal`, starter deck |")
    rates = [1.0] * len(players)
    for rival in campaign().rivals:
        cells = []
        for number, (level, decks) in enumerate(players):
            if rates[number] < HOPELESS:
                cells.append("")
                continue
            rates[number] = win_rate(level, decks, rival, games)
            cells.append(f"{rates[number]:.0%}")
        print(f"| {rival.id} | `{rival.level}` | {' | '.join(cells)} |", flush=True)


def report_careers(count: int, level: str) -> None:
    singers = list(islice(cycle(campaign().starts), count))
    careers = [play_career(singer, level, Random(seed)) for seed, singer in enumerate(singers)]
    totals = [games.total() for games in careers]
    print(f"Games: mean {fmean(totals):.1f}, median {median(totals)}, from {min(totals)} to {max(totals)}")
    print(f"Careers of 30 to 50 games: {sum(30 <= total <= 50 for total in totals)} of {count}")
    print(f"Most games against one rival: {max(max(games.values()) for games in careers)}")
    for singer in campaign().starts:
        hers = [total for total, each in zip(totals, singers, strict=True) if each == singer]
        print(f"With {singer}: {fmean(hers):.1f}")
    for rival in campaign().rivals:
        print(f"Against {rival.id}: {fmean(games[rival.id] for games in careers):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["rivals", "careers"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--careers", type=int, default=25)
    parser.add_argument("--level", default="normal")
    arguments = parser.parse_args()
    if arguments.part == "rivals":
        report_rivals(arguments.games)
    else:
        report_careers(arguments.careers, arguments.level)


if __name__ == "__main__":
    main()
