"""Self-play, and the gradient of temporal-difference learning over its games.

Each seat's afterstates form an episode, and an afterstate's target is its λ-return. What an exploring move
was expected to cost is taken out of both seats' returns. Otherwise the network would count on the rival's
blunders, think too well of every position, and drag games out to wait for them.
"""

from typing import Annotated, NamedTuple

import numpy as np

from taisen.producer.bots.jit import SOURCES
from taisen.producer.bots.network import HIDDEN, Inputs, Layer, Network, activate, chance_of
from taisen.producer.bots.policy import (
    WON,
    Knowledge,
    Options,
    best_option,
    evaluate,
    observe,
    score_move,
    score_options,
)
from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.cards.schema import MAX_CARDS
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.moves import Kind, make_move
from taisen.producer.engine.piles import Pile, pop, push
from taisen.producer.engine.rng import Rng, random_below, random_fraction, simulate_deal, simulate_move
from taisen.producer.engine.table import Phase, Table
from taisen.producer.structs import Float32, Int32, each, entry_points, new, record, rule

compiled = entry_points(__name__, *SOURCES, nogil=True)

MAX_STEPS = 1_000
"""A game is cut off when a seat has made this many choices, which only a strange pack allows."""
IDLE_SHARE = 0.08
"""How often a seat opens by only ending its first turns."""
MAX_IDLE_TURNS = 3


class Settings(NamedTuple):
    trace_decay: float
    """The λ of TD(λ)."""
    exploration: float
    """How often a move is drawn at random."""


@record
class Step:
    inputs: Inputs
    """Of the afterstate that was chosen."""
    chance: Float32
    correction: Float32
    """What exploring cost this seat before its next step, less what it cost the rival."""


@record
class Episode:
    size: Int32
    items: Annotated[list[Step], MAX_STEPS]
    rated_turn: Int32
    """The caller sets this to the turn at whose start `worths` are taken, or to 0 for none."""
    worths: Annotated[list[Float32], MAX_CARDS]
    """What each card of the pack would have added to the seat's chance, had it been drawn as well."""


@record
class Episodes:
    of_seat: Annotated[list[Episode], 2]


@compiled
def learn_from_game(
    table: Table,
    first_deck: Pile,
    second_deck: Pile,
    network: Network,
    settings: Settings,
    rng: Rng,
    episodes: Episodes,
    gradient: Network,
) -> None:
    """Plays one game, and adds to `gradient` the change that would have judged it better."""
    position = table.position
    simulate_deal(table, first_deck, second_deck, rng)
    last_idle_turns = _draw_idle_turns(rng) * 2 - 1, _draw_idle_turns(rng) * 2
    episodes.of_seat[0].size = episodes.of_seat[1].size = 0
    while position.phase != Phase.OVER and episodes.of_seat[position.to_move].size < MAX_STEPS:
        episode = episodes.of_seat[position.to_move]
        if position.turn == episode.rated_turn:
            _rate_cards(table, network, episode)
        is_idle = position.phase == Phase.MAIN and position.turn <= last_idle_turns[position.to_move]
        move = _take_step(table, network, settings, is_idle, rng, episodes)
        simulate_move(table, move, rng)
    for seat in range(2):
        result = chance_of(evaluate(table, seat, network, new(Inputs)))
        _learn_from_episode(episodes.of_seat[seat], result, network, settings, gradient)


@rule
def _rate_cards(table: Table, network: Network, episode: Episode) -> None:
    seat, inputs = table.position.to_move, new(Inputs)
    hand = table.position.players[seat].hand
    if hand.size < DECK_SIZE:
        before = chance_of(evaluate(table, seat, network, inputs))
        for card in range(table.pack.card_count):
            push(hand, card)
            episode.worths[card] = chance_of(evaluate(table, seat, network, inputs)) - before
            pop(hand)
    episode.rated_turn = 0


@rule
def _draw_idle_turns(rng: Rng) -> int:
    return 1 + random_below(rng, MAX_IDLE_TURNS) if random_fraction(rng) < IDLE_SHARE else 0


@rule
def _take_step(
    table: Table, network: Network, settings: Settings, is_idle: bool, rng: Rng, episodes: Episodes
) -> int:
    """Chooses a move, and adds its afterstate to the seat's episode unless it is a forced answer or pick."""
    options, knowledge = new(Options), new(Knowledge)
    list_moves(table, options.moves)
    if options.moves.size == 1 and table.position.phase != Phase.MAIN:
        return options.moves.items[0]
    score_options(table, network, options)
    best, seat = best_option(options), table.position.to_move
    move = make_move(Kind.END, 0, 0) if is_idle else _explore(options, best, settings, rng)
    episode = episodes.of_seat[seat]
    step = episode.items[episode.size]
    observe(table.position, knowledge)
    step.chance, step.correction = chance_of(score_move(table, knowledge, move, network, step.inputs)), 0
    if move != options.moves.items[best]:
        cost = chance_of(options.scores[best]) - step.chance
        _correct_last_step(episode, cost)
        _correct_last_step(episodes.of_seat[1 - seat], -cost)
    episode.size += 1
    return move


@rule
def _explore(options: Options, best: int, settings: Settings, rng: Rng) -> int:
    """Returns the best move, or sometimes any move that does not lose at once."""
    if random_fraction(rng) < settings.exploration:
        index = random_below(rng, options.moves.size)
        if options.scores[index] > -WON:
            return options.moves.items[index]
    return options.moves.items[best]


@rule
def _correct_last_step(episode: Episode, amount: float) -> None:
    if episode.size:
        episode.items[episode.size - 1].correction += amount


@rule
def _learn_from_episode(
    episode: Episode, result: float, network: Network, settings: Settings, gradient: Network
) -> None:
    target = result
    for index in range(episode.size - 1, -1, -1):
        step = episode.items[index]
        error = target + step.correction - step.chance
        _backpropagate(step.inputs, error, network, gradient)
        target = step.chance + settings.trace_decay * error


@rule
def _backpropagate(inputs: Inputs, error: Float32, network: Network, gradient: Network) -> None:
    hidden, errors = new(Layer), new(Layer)
    activate(network, inputs, hidden)
    for unit in range(HIDDEN):
        gradient.output[0, unit] += error * hidden.units[unit]
        errors.units[unit] = error * network.output[0, unit] * np.float32(hidden.units[unit] > 0)
    for item in each(inputs):
        row, factor = np.uint32(item.row), item.factor
        for unit in range(HIDDEN):
            gradient.rows[row, unit] += factor * errors.units[unit]
