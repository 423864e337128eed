"""Searches the last round before the horizon, a lead and its reply, in batches.

Alpha-beta refutes most leads with one reply each, which would leave all lanes but one idle. So the leads are
pruned together. Each meets the reply that last refuted it, which gives an upper bound. The lead with the
highest bound then meets every reply, and the best of those is tried on all the leads that still stand.
"""

from taisen.territory.engine.intrinsics import inlined, internal, keep_rolled, plain
from taisen.territory.engine.kernel import CELL
from taisen.territory.engine.scoring import NO_SCORE, margin_of, score_of
from taisen.territory.engine.search.context import (
    BEST_LEAD,
    BEST_REPLY,
    CUTOFFS_EXPECTED,
    Context,
    best_scored,
    made_legal,
    score_turn,
)
from taisen.territory.engine.simd import vectors

CUTOFF_STREAK = 2
"""After a cutoff, so many searches begin with the lead that caused it, before any bounds are worked out."""


@internal
def search_last_round(context: Context, turn: int, alpha: int, beta: int) -> int:
    """Returns the leader's best margin, bounded as in `alpha_beta`.

    Unless that reaches `beta`, the turn's scores are left as upper bounds for the leads.
    """
    batch, memory, bounds = context.batch, context.memory[turn], context.scores[turn]
    anew = plain(NO_SCORE)
    bounded = memory[CUTOFFS_EXPECTED] == 0
    if bounded:
        score_turn(context, turn, context.refutations[turn], anew)
    while True:
        lead = best_scored(context, turn) if bounded else made_legal(context, turn, memory[BEST_LEAD])
        if bounded and margin_of(batch, bounds[lead]) <= alpha:
            memory[CUTOFFS_EXPECTED] = max(memory[CUTOFFS_EXPECTED] - 1, 0)
            return alpha
        context.line[turn] = lead
        score_turn(context, turn + 1, bounds[:0], anew)
        reply = best_scored(context, turn + 1)
        margin = -margin_of(batch, context.scores[turn + 1, reply])
        context.refutations[turn, lead] = batch.pieces[turn + 1, reply]
        if margin > alpha:
            alpha, memory[BEST_LEAD], memory[BEST_REPLY] = margin, lead, reply
            if alpha >= beta:
                memory[CUTOFFS_EXPECTED] = CUTOFF_STREAK
                return alpha
        if not bounded:
            score_turn(context, turn, context.refutations[turn], anew)
            bounded = True
        bounds[lead] = score_of(batch, margin)
        _adapt_reply(context, turn, reply)
        score_turn(context, turn, context.refutations[-1], score_of(batch, alpha))


@inlined
def _adapt_reply(context: Context, turn: int, reply: int) -> None:
    """Fills the row for trials with the reply to the line's lead, adjusted to be legal after each lead."""
    batch = context.batch
    piece, tried = batch.pieces[turn + 1, reply], batch.pieces[turn, context.line[turn]]
    kept = CELL if context.same_hands else 0xFFFF
    for first in range(0, 3 * batch.size, batch.lane_pieces.shape[1]):
        keep_rolled()
        like_leads = vectors(batch.pieces[turn + 1, first:])[0]
        moved = ((like_leads ^ piece) & CELL == 0) & CELL  # where the lead has taken the reply's cell
        replies = like_leads & ~kept | piece & kept
        vectors(context.refutations[-1, first:])[0] = replies & ~moved | tried & moved
