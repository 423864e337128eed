"""Alpha-beta search over placements. It has no transposition table, as the order of pieces matters."""

from taisen.territory.engine.intrinsics import compiled, compiled_nogil, plain
from taisen.territory.engine.scoring import NO_SCORE, margin, margin_of, sign_of
from taisen.territory.engine.search.context import (
    BEST_LEAD,
    BEST_REPLY,
    END,
    INFINITY,
    Context,
    best_scored,
    score_turn,
)
from taisen.territory.engine.search.last_round import search_last_round
from taisen.territory.engine.search.ordering import drop_mirror_images, pop_next, remember, remembered_moves


@compiled
def alpha_beta(context: Context, turn: int, sign: int, alpha: int, beta: int) -> int:
    """Returns the margin of `sign`'s seat after the line's first `turn` pieces and best play to the horizon.

    A result between `alpha` and `beta` is exact, and the turn's best line leads to it. Any other only tells
    on which side the margin lies.
    """
    if sign != sign_of(context.batch, turn):
        return -alpha_beta(context, turn, -sign, -beta, -alpha)
    scores, best_line, anew = context.scores[turn], context.best_lines[turn], plain(NO_SCORE)
    if turn + 1 == context.horizon:
        score_turn(context, turn, scores[:0], anew)
        best_line[turn], best_line[turn + 1] = best_scored(context, turn), END
        return margin_of(context.batch, scores[best_line[turn]])
    if context.early_go and turn % 2 == 0:
        alpha, best_line[turn] = max(alpha, sign * margin(context.batch, context.line[:turn])), END
        if alpha >= beta:
            return alpha
    if turn + 2 == context.horizon:
        value = search_last_round(context, turn, alpha, beta)
        if value > alpha:
            best_line[turn] = context.memory[turn, BEST_LEAD]
            best_line[turn + 1], best_line[turn + 2] = context.memory[turn, BEST_REPLY], END
        return value

    # A remembered move often causes a cutoff, so the other placements are grown and ranked only after those.
    killer, counter_move, older_killer = remembered = remembered_moves(context, turn)
    for rank in range(-len(remembered), context.width):
        if rank == 0:
            if turn % 2:
                score_turn(context, turn, scores[:0], anew)
            else:  # a lead is ranked by what it leaves after a reply
                search_last_round(context, turn, plain(-INFINITY), plain(INFINITY))
            scores[killer] = scores[counter_move] = scores[older_killer] = NO_SCORE
            drop_mirror_images(context, turn)
        placement = remembered[rank + len(remembered)] if rank < 0 else pop_next(context, turn, rank)
        if placement < 0:
            break
        if (rank > -3 and placement == killer) or (rank > -2 and placement == counter_move):
            continue
        context.line[turn] = placement
        # Most later moves are no better, and a null window shows that fastest.
        scout = placement != killer and alpha + 2 < beta and turn + 3 < context.horizon
        if scout and alpha_beta(context, turn + 1, sign, alpha, alpha + 1) <= alpha:
            continue
        value = alpha_beta(context, turn + 1, sign, alpha, beta)
        if value > alpha:
            alpha = value
            remember(context, turn)
            if alpha >= beta:
                break
    return alpha


@compiled_nogil
def alpha_beta_nogil(context: Context, turn: int, sign: int, alpha: int, beta: int) -> int:
    """Runs `alpha_beta` while other threads run too.

    Only long searches use it, since each call may have to wait to get the interpreter's lock back.
    """
    return alpha_beta(context, turn, sign, alpha, beta)
