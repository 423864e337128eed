"""Hiding from a position what a seat cannot see, and guessing it anew."""

from typing import Annotated

from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.deck_rules import COPIES
from taisen.producer.cards.schema import MAX_CARDS
from taisen.producer.engine.moves import Kind
from taisen.producer.engine.pack import UNSEEN, CardType
from taisen.producer.engine.piles import Pile, push, sort
from taisen.producer.engine.rng import Rng, random_below, shuffle
from taisen.producer.engine.table import Face, Player, Position, Table
from taisen.producer.structs import Int8, Int16, assign, each, new, record, rule


@record
class _Counts:
    of_card: Annotated[list[Int8], MAX_CARDS + 1]


@record
class _Pool:
    """Every copy of a card that a player may still hold unseen."""

    size: Int16
    items: Annotated[list[Int16], COPIES * MAX_CARDS]


@rule
def conceal(position: Position, seat: int) -> None:
    """Leaves only what the seat can see: the rival's secrets become `UNSEEN`, and its own deck is sorted."""
    sort(position.players[seat].deck)
    rival = position.players[1 - seat]
    hand_size = rival.hand.size
    assign(rival.hand, rival.shown)
    while rival.hand.size < hand_size:
        push(rival.hand, UNSEEN)
    for index in range(rival.deck.size):
        rival.deck.items[index] = UNSEEN
    for zone in range(ZONES):
        if rival.zones[zone].face == Face.DOWN:
            rival.zones[zone].card = UNSEEN


@rule
def determinize(table: Table, rng: Rng) -> None:
    """Shuffles both decks, and replaces each `UNSEEN` card with any that a legal deck could hold there."""
    for seat in range(2):
        player = table.position.players[seat]
        shuffle(player.deck, rng)
        seen = new(_Counts)
        _count_cards(table.position, player, seen)
        if seen.of_card[UNSEEN]:
            _guess_secrets(table, player, seen, rng)


@rule
def _count_cards(position: Position, player: Player, seen: _Counts) -> None:
    for pile in (player.hand, player.deck, player.retired):
        for card in each(pile):
            seen.of_card[card] += 1
    for singer in each(player.singers):
        seen.of_card[player.stages[singer].card] += 1
    for zone in range(ZONES):
        seen.of_card[player.zones[zone].card] += player.zones[zone].face != Face.EMPTY
    for move in each(position.pending):
        if move.seat == player.seat and (move.kind == Kind.HIRE or move.kind == Kind.PROMOTE):
            seen.of_card[move.card] += 1


@rule
def _guess_secrets(table: Table, player: Player, seen: _Counts, rng: Rng) -> None:
    # Zones come first: only happenings can lie there, and a small pack may have none to spare.
    pool = new(_Pool)
    _add_spare_cards(table, seen, True, pool)
    for zone in range(ZONES):
        if player.zones[zone].card == UNSEEN:
            player.zones[zone].card = _take_any(pool, rng)
    _add_spare_cards(table, seen, False, pool)
    _fill_unseen(player.hand, pool, rng)
    _fill_unseen(player.deck, pool, rng)


@rule
def _add_spare_cards(table: Table, seen: _Counts, happenings: bool, pool: _Pool) -> None:
    """Adds the unseen copies of all happenings, or of all other cards."""
    for card in range(table.pack.card_count):
        if (table.pack.cards[card].type == CardType.HAPPENING) == happenings:
            for _ in range(COPIES - seen.of_card[card]):
                pool.items[pool.size] = card
                pool.size += 1


@rule
def _fill_unseen(pile: Pile, pool: _Pool, rng: Rng) -> None:
    for index in range(pile.size):
        if pile.items[index] == UNSEEN:
            pile.items[index] = _take_any(pool, rng)


@rule
def _take_any(pool: _Pool, rng: Rng) -> int:
    """Takes a random card out of the pool. Only a view that no game gave can leave it empty."""
    if not pool.size:
        return UNSEEN
    index = random_below(rng, pool.size)
    card = pool.items[index]
    pool.size -= 1
    pool.items[index] = pool.items[pool.size]
    return card
