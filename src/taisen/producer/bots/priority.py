"""Which move to make first. Ending the turn and passing have priority 0, so a lower one is never made."""

from taisen.producer.bots.judge import Judge
from taisen.producer.bots.values import PATIENCE, WIN, routine
from taisen.producer.engine import legality
from taisen.producer.engine.player import ZONES
from taisen.producer.engine.table import Move, Table
from taisen.producer.engine.turns import intended

# A good turn builds its stages first, and leaves for last the abilities, which any idle singer can use.
FIRST, EARLY, LAST = 40.0, 20.0, 0.01


def priorities(table: Table, moves: list[str]) -> dict[str, float]:
    """The priority of each of these legal moves. A lone move is not weighed."""
    if len(moves) == 1:
        return {moves[0]: 0.0}
    judge = Judge(table)
    return {move: _priority(judge, move) for move in moves}


def _priority(judge: Judge, move: str) -> float:
    kind, *words = move.split(" ")
    match kind:
        case "end" | "pass":
            return 0.0
        case "set":
            return _setting(judge, words[0])
        case "discard":
            return -judge.in_hand(words[0], held=True)
        case "pick":
            assert judge.table.pick
            return judge.picking(judge.table.pick.effect, words[0])
    return _declaring(judge, intended(judge.table, kind, *words))


def _declaring(judge: Judge, move: Move) -> float:
    table, you = judge.table, judge.you
    if move.kind == "hire" and not legality.to_promote(table, you, table.pack.singer_cards[move.card]):
        return -WIN
    worth = judge.rehearse(move, table.pack.price(move))
    if abs(worth) == WIN:
        return worth
    match move.kind:
        case "promote":
            return worth + FIRST
        case "hire":
            return worth + EARLY if worth > 0 else worth
        case "event":
            forgone = routine(you.stages[move.singer].card.ability)
            return worth - forgone * judge.to_come / 2
        case "happen":
            return worth - PATIENCE * judge.to_come
    return worth * LAST


def _setting(judge: Judge, id_: str) -> float:
    """The last zone is kept for events, unless the happening would leave it again at once."""
    table, you = judge.table, judge.you
    ready = not legality.to_happen(table, you, table.pack.happenings[id_])
    if ready and (worth := _declaring(judge, Move("happen", you.seat, id_))) > 0:
        return worth * 0.99  # a copy that is already set goes first
    return EARLY if len(you.zones) < ZONES - 1 else -1.0
