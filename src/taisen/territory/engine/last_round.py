"""Searches the last round before the horizon, a lead and its reply, in batches.

Alpha-beta refutes most leads with one reply each, which would leave all lanes but one idle. So the leads are
pruned together: one lead meets every reply, and its best reply is then tried on all the other leads at once.
Of those that withstand it, the most promising meets every reply next.
"""

from taisen.territory.engine.budget import count_work
from taisen.territory.engine.context import INFINITY, Context, killer_move, pop_best, score_turn
from taisen.territory.engine.intrinsics import compiled
from taisen.territory.engine.scoring import field_size, list_placements, score_lines

# The rows of `Context.candidates`. TAKEN has a column for each placement, the others for each lead left.
LEADS, REPLIES, MARGINS, UPPER_BOUNDS, TAKEN = CANDIDATE_ROWS = range(5)


@compiled
def search_last_round(context: Context, turn: int, alpha: int, beta: int) -> int:
    """Returns the leader's best margin, bounded as in `alpha_beta`."""
    lead, count = killer_move(context, turn), -1
    while count:
        context.line[turn] = lead
        reply, loss = pop_best(context, turn + 1, score_turn(context, turn + 1))
        context.refutations[lead] = reply
        if -loss > alpha:
            alpha, context.killer_moves[turn] = -loss, lead
        if alpha >= beta:
            break
        if count < 0:
            count = _list_leads(context, turn)
        _assign_replies(context, count, lead, reply)
        leads_and_replies = context.candidates[LEADS : REPLIES + 1]
        score_lines(context.batch, context.line[:turn], leads_and_replies, count, context.candidates[MARGINS])
        count_work(context.counter, count)
        count, lead = _prune_leads(context, turn, count, alpha)
    return alpha


@compiled
def _list_leads(context: Context, turn: int) -> int:
    """Lists every lead, with the reply that last refuted it if that cell is free. Returns their number."""
    candidates, size = context.candidates, field_size(context.batch)
    candidates[TAKEN] = False
    for placement in context.line[:turn]:
        candidates[TAKEN, placement % size :: size] = True
    count = list_placements(size, context.line[:turn], 0, 3, candidates[LEADS])
    for index, lead in enumerate(candidates[LEADS, :count]):
        refutation = context.refutations[lead]
        candidates[REPLIES, index] = lead if candidates[TAKEN, refutation] else refutation
        candidates[UPPER_BOUNDS, index] = INFINITY
    return count


@compiled
def _assign_replies(context: Context, count: int, tried: int, reply: int) -> None:
    """Gives each lead that has no reply the one that was best against `tried`, adjusted to be legal."""
    size = field_size(context.batch)
    for index, lead in enumerate(context.candidates[LEADS, :count]):
        if context.candidates[REPLIES, index] == lead:
            hand = (lead if context.same_hands else reply) // size
            cell = (tried if lead % size == reply % size else reply) % size
            context.candidates[REPLIES, index] = hand * size + cell


@compiled
def _prune_leads(context: Context, turn: int, count: int, alpha: int) -> tuple[int, int]:
    """Keeps the leads that may still beat `alpha`. Returns their number, and the most promising one."""
    candidates, sign, tried = context.candidates, context.signs[turn], context.line[turn]
    kept, next_lead, highest_bound = 0, tried, alpha
    for index, lead in enumerate(candidates[LEADS, :count]):
        if lead == tried:
            continue
        upper_bound = min(candidates[UPPER_BOUNDS, index], sign * candidates[MARGINS, index])
        if upper_bound <= alpha:
            context.refutations[lead] = candidates[REPLIES, index]
            continue
        candidates[LEADS, kept] = lead
        candidates[REPLIES, kept] = lead  # no reply yet
        candidates[UPPER_BOUNDS, kept] = upper_bound
        kept += 1
        if upper_bound > highest_bound:
            next_lead, highest_bound = lead, upper_bound
    return kept, next_lead
