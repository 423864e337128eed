"""Verbs that move cards between deck, hand and retired pile."""

from typing import Literal

from taisen.core import Phrase
from taisen.producer.cards.schema import CardType, Count, Singers
from taisen.producer.effects.base import PLAYERS, Choice, Instant, Place, Who, affected
from taisen.producer.engine.table import Move, Table

TYPES = {"singer": Phrase("a singer card"), "event": Phrase("an event"), "happening": Phrase("a happening")}


def cards(count: int) -> Phrase:
    return Phrase("1 card") if count == 1 else Phrase("{n} cards", n=count)


class Draw(Instant, frozen=True):
    motif = "letter"
    amount: Count
    who: Who = "you"

    def run(self, table: Table, move: Move) -> None:
        for player in affected(self.who, table, move):
            table.draw(player, self.amount)

    def clause(self, singers: Singers) -> Phrase:
        if player := PLAYERS.get(self.who):
            return Phrase("{player} draws {cards}", player=player, cards=cards(self.amount))
        return Phrase("draw {cards}", cards=cards(self.amount))


class Fetch(Choice, frozen=True):
    """Search the deck. A card that had to be of some kind is shown, as proof."""

    motif = "search"
    picks = "card"
    hidden = True
    type: CardType | None = None
    singer: str | None = None

    def misfit(self, place: Place) -> str | None:
        return "singer" if self.singer and self.type not in (None, "singer") else None

    def options(self, table: Table, move: Move) -> list[str]:
        deck, cards, singers = table.players[move.seat].deck, table.pack.cards, table.pack.singer_cards
        if self.singer:
            return [id_ for id_ in deck if id_ in singers and singers[id_].singer == self.singer]
        return [id_ for id_ in deck if cards[id_].type == self.type] if self.type else list(deck)

    def take(self, table: Table, move: Move, choice: str) -> None:
        you = table.players[move.seat]
        you.hand.append(you.take_from_deck(you.order.index(choice)))
        if self.type or self.singer:
            you.shown.append(choice)
            table.news.append({"type": "fetch", "seat": you.seat, "card": choice})
        else:
            table.news.append({"type": "fetch", "seat": you.seat, "secret": choice})
        table.shuffle(you)

    def take_nothing(self, table: Table, move: Move) -> None:
        table.shuffle(table.players[move.seat])

    def clause(self, singers: Singers) -> Phrase:
        if self.singer:
            card = Phrase("a card of {singer}", singer=singers[self.singer].name)
        elif self.type:
            card = TYPES[self.type]
        else:
            return Phrase("take any card from your deck")
        return Phrase("take {card} from your deck and show it", card=card)


class Recover(Choice, frozen=True):
    motif = "heart"
    picks = "card"

    def options(self, table: Table, move: Move) -> list[str]:
        return sorted(table.pack.singer_cards.keys() & table.players[move.seat].retired)

    def take(self, table: Table, move: Move, choice: str) -> None:
        you = table.players[move.seat]
        you.retired.remove(choice)
        you.hand.append(choice)
        you.shown.append(choice)
        table.news.append({"type": "recover", "seat": you.seat, "card": choice})

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("return one of your retired singer cards to your hand")


class Discard(Choice, frozen=True):
    motif = "scissors"
    picks = "card"
    hidden = True
    who: Literal["you", "rival"] = "you"

    def chooser(self, move: Move) -> int:
        return move.seat if self.who == "you" else 1 - move.seat

    def options(self, table: Table, move: Move) -> list[str]:
        return list(dict.fromkeys(table.players[self.chooser(move)].hand))

    def take(self, table: Table, move: Move, choice: str) -> None:
        table.discard(table.players[self.chooser(move)], choice)

    def clause(self, singers: Singers) -> Phrase:
        if self.who == "you":
            return Phrase("discard a card")
        return Phrase("the rival discards a card of their choice")


class Reveal(Instant, frozen=True):
    motif = "camera"

    def run(self, table: Table, move: Move) -> None:
        rival = table.players[1 - move.seat]
        rival.shown = sorted(rival.hand)  # the order of a hand would tell when each card was drawn
        for card in rival.shown:
            table.news.append({"type": "reveal", "seat": rival.seat, "card": card})

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("the rival shows their hand")


class Shelve(Instant, frozen=True):
    motif = "clock"
    amount: Count

    def run(self, table: Table, move: Move) -> None:
        rival = table.players[1 - move.seat]
        for _ in range(min(self.amount, len(rival.order))):
            table.retire(rival, rival.take_from_deck(), "deck")

    def clause(self, singers: Singers) -> Phrase:
        return Phrase("retire {cards} from the top of the rival's deck", cards=cards(self.amount))
