"""One producer's side of the table. Cards are known by their ids, and copies of a card are alike."""

from collections import Counter
from typing import TYPE_CHECKING, Literal, Self

from msgspec import Struct

if TYPE_CHECKING:
    from taisen.producer.cards.types import SingerCard

FIRST_FUNDS = 20_000
ZONES = 5

Face = Literal["down", "exposed", "up"]
"""An exposed card still lies face down, but everybody has seen it. A card is up while it is being played."""


class Stage(Struct, frozen=True):
    """A singer card on its stage, with its voice as it is now."""

    id: str
    card: "SingerCard"
    voice: int


class Zone(Struct, frozen=True):
    card: str
    face: Face


class Player(Struct):
    seat: int
    funds: int
    popularity: int
    hand: list[str]
    shown: list[str]
    """The cards that everybody knows to be in the hand."""
    deck: dict[str, int]
    """The deck as its owner knows it: counts, sorted by id so that they tell nothing of the order."""
    order: list[str]
    """The deck as nobody knows it, top card last."""
    stages: dict[str, Stage]
    """The stages that hold a card, by singer."""
    performed: list[str]
    """The singers whose stages have performed this turn. It outlasts the card that did."""
    zones: dict[int, Zone]
    """The zones that hold a card, by their numbers, 1 to 5. The face-down ones are in order."""
    retired: list[str]

    @classmethod
    def seated(cls, seat: int, cards: list[str]) -> Self:
        """A player with nothing but funds and a deck, whose first card is on top."""
        return cls(seat, FIRST_FUNDS, 0, [], [], dict(Counter(sorted(cards))), cards[::-1], {}, [], {}, [])

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.funds,
            self.popularity,
            self.hand.copy(),
            self.shown.copy(),
            self.deck.copy(),
            self.order.copy(),
            self.stages.copy(),
            self.performed.copy(),
            self.zones.copy(),
            self.retired.copy(),
        )

    def face_down(self) -> dict[int, str]:
        """The set happenings by zone, lowest zone first."""
        return {number: zone.card for number, zone in self.zones.items() if zone.face != "up"}

    def may_answer(self) -> bool:
        """Whether any card lies face down, usable or not."""
        for zone in self.zones.values():  # noqa: SIM110  `any` is slower, and this follows every move
            if zone.face != "up":
                return True
        return False

    def zone_of(self, card: str) -> int:
        """The lowest zone in which that card lies face down, or 0."""
        for number, zone in self.zones.items():
            if zone.card == card and zone.face != "up":
                return number
        return 0

    def other_copy(self, card: str) -> int:
        """The lowest zone whose copy is exposed if the lowest copy is not, or the other way round; or 0."""
        faces = {number: self.zones[number].face for number, id_ in self.face_down().items() if id_ == card}
        return next((number for number, face in faces.items() if face != faces[min(faces)]), 0)

    def free_zone(self) -> int:
        """The number of the lowest free zone."""
        number = 1
        while number in self.zones:
            number += 1
        return number

    def take_from_deck(self, position: int = -1) -> str:
        card = self.order.pop(position)
        self.deck[card] -= 1
        if not self.deck[card]:
            del self.deck[card]
        return card

    def take_from_hand(self, card: str) -> None:
        """Take a card out of the hand, in everybody's sight."""
        self.hand.remove(card)
        if card in self.shown:
            self.shown.remove(card)
