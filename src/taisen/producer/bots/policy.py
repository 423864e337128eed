"""The greedy policy: it plays each legal move under the real rules, and lets the network score the result.

Moves are tried on a copy of the position that holds no secrets. Cards drawn there are `UNSEEN`, and nobody
answers. What a move leads to in this way is its afterstate.
"""

from typing import Annotated

from taisen.producer.bots.inputs import encode
from taisen.producer.bots.jit import compiled
from taisen.producer.bots.network import Inputs, Layer, Network, activate, read_out
from taisen.producer.engine.determinize import conceal
from taisen.producer.engine.legality import why_not_promote
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.moves import (
    MAX_MOVES,
    Kind,
    MoveList,
    PickKind,
    detail_of,
    kind_of,
    make_move,
    subject_of,
)
from taisen.producer.engine.pack import NONE, UNSEEN, Among, Card, CardType, Verb
from taisen.producer.engine.picks import current_effect
from taisen.producer.engine.piles import Pile, contains
from taisen.producer.engine.queries import is_next_class, player_to_move
from taisen.producer.engine.rng import Rng, random_fraction
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.engine.turns import play, resume
from taisen.producer.structs import Float32, assign, each, new, record, rule

WON = 1e6
"""The score of a game that is won. The network's own scores stay far below it."""
EARLY_END_PENALTY = 0.02
"""About half a point in the chance of winning."""


@record
class Knowledge:
    """What the seat to move knows."""

    position: Position
    """Here its own deck is `UNSEEN` too, so that a draw tells nothing."""
    deck: Pile
    """What is in its deck, for an effect that searches it."""


@record
class Options:
    """The moves that the policy chooses among, and their scores."""

    moves: MoveList
    scores: Annotated[list[Float32], MAX_MOVES]


@rule
def evaluate(table: Table, seat: int, network: Network, inputs: Inputs) -> float:
    """Returns the position's score for that seat: above 0 if it is likely to win. `inputs` is overwritten."""
    if table.position.phase == Phase.OVER:
        winner, inputs.size = table.position.winner, 0
        return 0.0 if winner == NONE else WON if winner == seat else -WON
    hidden = new(Layer)
    encode(table, seat, inputs)
    activate(network, inputs, hidden)
    return read_out(network, hidden)


@rule
def observe(position: Position, knowledge: Knowledge) -> None:
    assign(knowledge.position, position)
    deck = knowledge.position.players[position.to_move].deck
    assign(knowledge.deck, deck)
    for index in range(deck.size):
        deck.items[index] = UNSEEN
    conceal(knowledge.position, position.to_move)


@rule
def _play_unanswered(table: Table, move: int) -> None:
    """Makes a move, passes for whoever may answer, and leaves a searched deck as it is."""
    is_card = kind_of(move) == Kind.PICK and detail_of(move) == PickKind.CARD
    if is_card and current_effect(table).among == Among.DECK:
        # The card takes the place of an unseen one, so that the deck shrinks.
        player_to_move(table).deck.items[0] = subject_of(move)
    play(table, move)
    while True:
        if table.position.phase == Phase.ANSWER:
            play(table, make_move(Kind.PASS, 0, 0))
        elif table.position.phase == Phase.SHUFFLE:
            resume(table)
        else:
            return


@rule
def score_move(table: Table, knowledge: Knowledge, move: int, network: Network, inputs: Inputs) -> float:
    """Returns the score of the move's afterstate, and leaves that state's inputs in `inputs`.

    Promotions that the move makes possible count as part of it, if they pay. This is a quiescence search.
    A network that must judge a training by itself undervalues it, seldom tries it, and never learns better.
    """
    after, seat = Table(new(Position), table.pack, table.log), knowledge.position.to_move
    assign(after.position, knowledge.position)
    play_afterstate(after, knowledge, move, network)
    score = evaluate(after, seat, network, inputs)
    while True:
        card = _new_promotion(after, knowledge)
        if card == NONE:
            return score
        later = new(Inputs)
        play_afterstate(after, knowledge, make_move(Kind.PROMOTE, card, 0), network)
        later_score = evaluate(after, seat, network, later)
        if later_score <= score:
            return score
        score = later_score
        assign(inputs, later)


@rule
def _new_promotion(after: Table, knowledge: Knowledge) -> int:
    """Returns a card that the seat can promote in the afterstate and could not before, or `NONE`."""
    seat = knowledge.position.to_move
    if after.position.phase == Phase.MAIN and after.position.to_move == seat:
        you, before = after.position.players[seat], knowledge.position.players[seat]
        for number in each(you.hand):
            card = after.pack.cards[number]
            is_promotable = card.type == CardType.SINGER and not why_not_promote(you, card)
            if is_promotable and (why_not_promote(before, card) or not contains(before.hand, number)):
                return number
    return NONE


@rule
def play_afterstate(after: Table, knowledge: Knowledge, move: int, network: Network) -> None:
    """Makes a move, with any picks that it asks for, on a copy of the known position or on a later one."""
    if kind_of(move) == Kind.HIRE or kind_of(move) == Kind.PROMOTE:
        _uncover_next_class(after, knowledge, after.pack.cards[subject_of(move)])
    _play_unanswered(after, move)
    while after.position.phase == Phase.PICK:
        _play_unanswered(after, _likely_pick(after, knowledge, network))


@rule
def _uncover_next_class(table: Table, knowledge: Knowledge, card: Card) -> None:
    """Lets an arriving singer's `aspire` find what the seat knows to be in its deck.

    Among unseen cards it would only draw, and each promotion would look like the last one.
    """
    aspires, found = False, UNSEEN
    for effect in each(card.effects):
        aspires = aspires or effect.verb == Verb.ASPIRE
    if not aspires:
        return
    for number in each(knowledge.deck):
        if is_next_class(table.pack.cards[number], card.singer, card.class_):
            found = min(found, number)  # the first found would tell of the deck's order
    table.position.players[table.position.to_move].deck.items[0] = found


@rule
def _likely_pick(table: Table, knowledge: Knowledge, network: Network) -> int:
    """Returns the seat's best pick, or the rival's first."""
    seat, picks = knowledge.position.to_move, new(MoveList)
    _list_picks(table, knowledge, picks)
    best, best_score = picks.items[0], -WON
    if table.position.to_move == seat and picks.size > 1:
        after, inputs = Table(new(Position), table.pack, table.log), new(Inputs)
        for pick in each(picks):
            assign(after.position, table.position)
            _play_unanswered(after, pick)
            score = evaluate(after, seat, network, inputs)
            if score > best_score:
                best, best_score = pick, score
    return best


@rule
def _list_picks(table: Table, knowledge: Knowledge, picks: MoveList) -> None:
    """Lists the picks with the seat's deck face up. They are sorted, so they tell nothing of its order."""
    deck, hidden = table.position.players[knowledge.position.to_move].deck, new(Pile)
    assign(hidden, deck)
    if deck.size:
        assign(deck, knowledge.deck)
    list_moves(table, picks)
    assign(deck, hidden)


@rule
def score_afterstates(table: Table, knowledge: Knowledge, network: Network, options: Options) -> None:
    """Scores `options.moves`, which the seat to move can make, and drops any that the policy never makes."""
    inputs = new(Inputs)
    for index in range(options.moves.size):
        options.scores[index] = score_move(table, knowledge, options.moves.items[index], network, inputs)
    if _must_hire(knowledge.position, options):
        options.moves.size -= 1  # `end` comes last


@rule
def score_options(table: Table, network: Network, options: Options) -> None:
    """Scores `options.moves` for the greedy policy."""
    knowledge = new(Knowledge)
    observe(table.position, knowledge)
    score_afterstates(table, knowledge, network, options)
    if kind_of(options.moves.items[best_option(options)]) == Kind.END:
        _score_as_last_moves(table, knowledge, network, options)


@rule
def _score_as_last_moves(table: Table, knowledge: Knowledge, network: Network, options: Options) -> None:
    """Raises each move's score to that of making it and then ending the turn.

    The network's errors in mid-turn and after a turn differ by more than a small gain is worth. Comparing one
    finished turn with another cancels them, so that such a gain is not left lying.
    """
    after, inputs = Table(new(Position), table.pack, table.log), new(Inputs)
    for index in range(options.moves.size - 1):
        assign(after.position, knowledge.position)
        play_afterstate(after, knowledge, options.moves.items[index], network)
        if after.position.phase == Phase.MAIN:
            _play_unanswered(after, make_move(Kind.END, 0, 0))
            score = evaluate(after, knowledge.position.to_move, network, inputs)
            options.scores[index] = max(options.scores[index], score)


@rule
def _must_hire(position: Position, options: Options) -> bool:
    """Whether a player who has let a turn go by still has an empty stage, and could safely fill it.

    Some packs reward waiting, but a rival who does nothing is no fun to play against.
    """
    if position.turn <= 2 or position.players[position.to_move].singers.size:
        return False
    for index in range(options.moves.size):
        if kind_of(options.moves.items[index]) == Kind.HIRE and options.scores[index] > -WON:
            return True
    return False


@rule
def discourage_early_end(table: Table, options: Options) -> None:
    """Lowers the score of `end` while a singer could still use a free ability.

    A small gain can be worth less than the network's error, but to leave it lying looks careless.
    """
    you, last = player_to_move(table), options.moves.size - 1
    if kind_of(options.moves.items[last]) != Kind.END or abs(options.scores[last]) == WON:
        return
    for move in each(options.moves):
        if kind_of(move) == Kind.USE:
            abilities = table.pack.cards[you.stages[subject_of(move)].card].abilities
            if not abilities.items[detail_of(move)].cost:
                options.scores[last] -= EARLY_END_PENALTY
                return


@rule
def best_option(options: Options) -> int:
    """Returns the index of the first move with the highest score."""
    best = 0
    for index in range(1, options.moves.size):
        if options.scores[index] > options.scores[best]:
            best = index
    return best


@compiled
def choose_move(table: Table, network: Network, oversight: float, rng: Rng, options: Options) -> int:
    """Returns the best move among those that are noticed. `oversight` is the chance of overlooking one.

    `options` is left with the moves and, if there are several, with their scores.
    """
    list_moves(table, options.moves)
    if options.moves.size == 1:
        return options.moves.items[0]
    score_options(table, network, options)
    discourage_early_end(table, options)
    best = _best_noticed_option(options, oversight, rng) if oversight else best_option(options)
    return options.moves.items[best]


@rule
def _best_noticed_option(options: Options, oversight: float, rng: Rng) -> int:
    """Nobody overlooks a win, the only way not to lose, or that they could do nothing."""
    best, best_score = best_option(options), -WON
    for index in range(options.moves.size):
        kind, score = kind_of(options.moves.items[index]), options.scores[index]
        is_obvious = score == WON or kind == Kind.END or kind == Kind.PASS
        if (is_obvious or random_fraction(rng) >= oversight) and score > best_score:
            best, best_score = index, score
    return best
