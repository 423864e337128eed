"""A game in which the player to move may take any card of the pack, to try it out."""

from taisen.core import IllegalMove
from taisen.producer.cards.deck_rules import unknown_card
from taisen.producer.codec.calls import BUFFERS, RESUME
from taisen.producer.engine.changes import add_fetched
from taisen.producer.engine.piles import contains, pop, remove
from taisen.producer.engine.table import Phase, Table
from taisen.producer.state import ProducerState


class SandboxState(ProducerState):
    """Adds the move `take CARD`. It is not among the legal moves, so the computer never makes it."""

    __slots__ = ()

    def _play(self, move: str) -> None:
        verb, _, card_id = move.partition(" ")
        if verb == "take":
            self._take(card_id)
        else:
            super()._play(move)

    def _take(self, card_id: str) -> None:
        """Takes the card from the deck, or else in place of its top card, since a pile holds only 50."""
        position = self.position
        player = position.players[position.to_move]
        if card_id not in self.pack.source.cards:
            reason = unknown_card(card_id)
            raise IllegalMove(reason.template, **reason.values)
        if position.phase != Phase.MAIN:
            raise IllegalMove("A card can be taken only in your own turn, with nothing pending.")
        if not player.deck.size:
            raise IllegalMove("The deck is empty, so no more cards can be taken.")
        card = self.pack.card_numbers[card_id]
        if contains(player.deck, card):
            remove(player.deck, card)
        else:
            pop(player.deck)
        self._starts.append(len(self.log))
        BUFFERS.log.size = 0
        add_fetched(Table(position, self.pack.tables, BUFFERS.log), player, card, False)
        self._advance(RESUME)
