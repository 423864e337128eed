"""The search's last round, a lead and its reply, in batches.

Alpha-beta refutes most leads with one reply each, which would leave all lanes but one idle. So the leads are
sifted together: one lead meets every reply, and its best reply is then tried on all the other leads at once.
Of those that withstand it, the most promising meets every reply next.
"""

from taisen.territory.engine.meter import spend
from taisen.territory.engine.native import compiled
from taisen.territory.engine.scoring import field_size, list_placements, score
from taisen.territory.engine.tree import BEYOND, Tree, hunch, pop_best, survey_turn

# The sieve's rows. The first four have a column for each lead left, the last one for each placement.
LEADS, REPLIES, MARGINS, CEILINGS, TAKEN = SIEVE_ROWS = range(5)


@compiled
def last_round(tree: Tree, turn: int, low: int, high: int) -> int:
    """The leader's best margin, bounded as in `alphabeta.best`."""
    lead, count = hunch(tree, turn), -1
    while count:
        tree.line[turn] = lead
        reply, loss = pop_best(tree, turn + 1, survey_turn(tree, turn + 1))
        tree.answers[lead] = reply
        if -loss > low:
            low, tree.hunches[turn] = -loss, lead
        if low >= high:
            break
        if count < 0:
            count = _fill_sieve(tree, turn)
        _answer_all(tree, count, lead, reply)
        score(tree.batch, tree.line[:turn], tree.sieve[LEADS : REPLIES + 1], count, tree.sieve[MARGINS])
        spend(tree.meter, count)
        count, lead = _sift(tree, turn, count, low)
    return low


@compiled
def _fill_sieve(tree: Tree, turn: int) -> int:
    """List every lead, with the reply that last refuted it if that cell is free. Returns their number."""
    sieve, size = tree.sieve, field_size(tree.batch)
    sieve[TAKEN] = False
    for placement in tree.line[:turn]:
        sieve[TAKEN, placement % size :: size] = True
    count = list_placements(size, tree.line[:turn], 0, 3, sieve[LEADS])
    for index, lead in enumerate(sieve[LEADS, :count]):
        answer = tree.answers[lead]
        sieve[REPLIES, index], sieve[CEILINGS, index] = lead if sieve[TAKEN, answer] else answer, BEYOND
    return count


@compiled
def _answer_all(tree: Tree, count: int, tried: int, reply: int) -> None:
    """Give each lead that has no reply the one that was best against `tried`, or the nearest legal thing."""
    size = field_size(tree.batch)
    for index, lead in enumerate(tree.sieve[LEADS, :count]):
        if tree.sieve[REPLIES, index] == lead:
            hand = (lead if tree.same_hands else reply) // size
            cell = (tried if lead % size == reply % size else reply) % size
            tree.sieve[REPLIES, index] = hand * size + cell


@compiled
def _sift(tree: Tree, turn: int, count: int, low: int) -> tuple[int, int]:
    """Keep the leads that may still beat `low`. Returns their number, and the one that may gain most."""
    sieve, sign, tried = tree.sieve, tree.signs[turn], tree.line[turn]
    kept, hope, highest = 0, tried, low
    for index, lead in enumerate(sieve[LEADS, :count]):
        if lead == tried:
            continue
        ceiling = min(sieve[CEILINGS, index], sign * sieve[MARGINS, index])
        if ceiling <= low:
            tree.answers[lead] = sieve[REPLIES, index]
            continue
        sieve[LEADS, kept], sieve[REPLIES, kept], sieve[CEILINGS, kept] = lead, lead, ceiling
        kept += 1
        if ceiling > highest:
            hope, highest = lead, ceiling
    return kept, hope
