"""Alpha-beta search over placements. It has no transposition table, as the order of pieces matters."""

from taisen.territory.engine.context import Context, killer_move, pop_best, score_turn
from taisen.territory.engine.intrinsics import compiled
from taisen.territory.engine.last_round import search_last_round
from taisen.territory.engine.scoring import margin


@compiled
def alpha_beta(context: Context, turn: int, sign: int, alpha: int, beta: int) -> int:
    """Returns the margin of `sign`'s seat after the line's first `turn` pieces and best play to the horizon.

    A result between `alpha` and `beta` is exact. Any other only tells on which side the margin lies.
    """
    if sign != context.signs[turn]:
        return -alpha_beta(context, turn, -sign, -beta, -alpha)
    if turn + 1 == context.horizon:
        return pop_best(context, turn, score_turn(context, turn))[1]
    if context.early_go and turn % 2 == 0:
        alpha = max(alpha, sign * margin(context.batch, context.line[:turn]))
        if alpha >= beta:
            return alpha
    if turn + 2 == context.horizon:
        return search_last_round(context, turn, alpha, beta)

    # The killer move often causes a cutoff, so the other placements are grown and ranked only after it.
    placement = killer = killer_move(context, turn)
    count = rank = 0
    while True:
        if not rank or placement != killer:
            context.line[turn] = placement
            value = alpha_beta(context, turn + 1, sign, alpha, beta)
            if value > alpha:
                alpha, context.killer_moves[turn] = value, placement
        if alpha >= beta:
            return alpha
        count = count or score_turn(context, turn)
        if rank == count:
            return alpha
        placement, _ = pop_best(context, turn, count)
        rank += 1
