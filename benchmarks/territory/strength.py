"""Measures the strength of Territory's levels in two-leg matches from random first rounds."""

from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean

import taisen
from benchmarks.territory.rivals import Baseline, Beginner
from benchmarks.territory.speed import after_random_moves
from taisen.lab import Rate

GAME = taisen.game("territory")


def level(name, seconds=1.0):
    return partial(GAME.bot, name, seconds=seconds)


def two_legs(player, rival, seed):
    """Returns the player's cells minus the rival's over one game with each colour, from one opening."""
    opening, lead = after_random_moves(GAME, 2, Random(f"opening {seed}")), 0
    for seat in 0, 1:
        state = opening.copy()
        bots = {seat: player(seed=4 * seed + seat), 1 - seat: rival(seed=4 * seed + seat + 2)}
        while state.to_move is not None:
            state.play(bots[state.to_move].choose(state.view(state.to_move)))
        lead += state.scores[seat] - state.scores[1 - seat]
    return lead


def report(name, player, rival, matches):
    leads = [two_legs(player, rival, seed) for seed in range(matches)]
    wins = sum(lead > 0 for lead in leads)
    rate = Rate.of(wins, 0, matches - wins)
    print(
        f"{name}: won {wins} and drew {leads.count(0)} of {matches} matches, "
        f"{rate}, by {mean(leads):+.1f} cells",
        flush=True,
    )


def levels(matches, seconds):
    for weaker, stronger in pairwise(GAME.levels):
        report(f"{stronger} against {weaker}", level(stronger, seconds), level(weaker, seconds), matches)


def easy(matches):
    report("easy against random", level("easy"), level("random"), matches)
    for name in "easy", "normal":
        report(f"a beginner against {name}", partial(Beginner, GAME), level(name), matches)


def baseline(depth, matches, seconds):
    name = f"master at {seconds} s against the baseline at depth {depth}"
    report(name, level("master", seconds), partial(Baseline, GAME, depth), matches)


def mcts(matches, seconds):
    from benchmarks.territory.mcts import Mcts  # only this part needs OpenSpiel

    name = f"master against MCTSBot, {seconds} s each"
    report(name, level("master", seconds), partial(Mcts, GAME, seconds), matches)


def swing(games, seconds):
    print("appraise in games of hard against itself: Red's share before each piece, mean over the games")
    for options in {}, {"hands": "free"}, {"lead": "swap", "pieces": 6}:
        game, graphs = taisen.game("territory", **options), []
        for seed in range(games):
            state, bot, graph = game.start(seed=0), game.bot("hard", seed=seed), []
            while state.to_move is not None:
                view = state.view(state.to_move)
                best = max(game.appraise(view, seconds=seconds).values())
                graph.append(1 - best if state.to_move else best)
                state.play(bot.choose(view))
            graphs.append(graph)
        step = mean(abs(a - b) for graph in graphs for a, b in pairwise(graph))
        shares = " ".join(f"{mean(turn):.2f}" for turn in zip(*graphs, strict=True))
        print(f"  {options!s:32}{shares}   mean step {step:.3f}")
