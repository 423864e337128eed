"""One player's career: the cards that they own, their deck, and the rivals whom they have beaten."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from taisen.core import InvalidInput
from taisen.core.adapters.campaign import Campaign, Rival
from taisen.play.career.decks import require_deck
from taisen.play.errors import Forbidden, NotNow


class Reward(Struct, frozen=True, kw_only=True):
    """What one match has brought. It is kept until the player has seen it and has made any choice."""

    match: str
    rival: str
    won: bool
    cards: list[str]
    """These are in the stock already."""
    choices: list[str]
    """The cards of which the player may take one."""


class Career(Struct, frozen=True, kw_only=True):
    singer: str
    stock: dict[str, int]
    """Every card that the player owns, those in the deck too."""
    deck: list[str]
    beaten: tuple[str, ...] = ()
    new: tuple[str, ...] = ()
    """The cards that were earned since the last match began."""
    rewards: tuple[Reward, ...] = ()
    games: int = 0
    """The matches that were played out."""

    @classmethod
    def begin(cls, campaign: Campaign, singer: str | None = None) -> Self:
        singer = next(iter(campaign.starts)) if singer is None else singer
        if singer not in campaign.starts:
            raise InvalidInput("There is no singer “{name}”.", name=singer[:60])
        deck = campaign.starts[singer].deck
        return cls(singer=singer, stock=dict(Counter(deck)), deck=deck)

    @property
    def owned(self) -> Counter[str]:
        return Counter(self.stock)

    def with_singer(self, campaign: Campaign, singer: str) -> Self:
        """Starts over with another singer, which is allowed until a match has been played out."""
        if singer == self.singer:
            return self
        if self.games:
            raise NotNow("Your career has begun, so its singer stays. You can earn the others’ cards.")
        return self.begin(campaign, singer)

    def with_deck(self, campaign: Campaign, deck: list[str]) -> Self:
        require_deck(campaign, self.owned, deck)
        return replace(self, deck=deck)

    def with_cards(self, cards: Iterable[str]) -> Self:
        earned = Counter(cards)
        new = tuple(dict.fromkeys([*self.new, *earned]))
        return replace(self, stock=dict(self.owned + earned), new=new)

    def open_rivals(self, campaign: Campaign) -> list[Rival]:
        """Returns the rivals up to the one after the strongest who was beaten."""
        ranks = [rank for rank, rival in enumerate(campaign.rivals, 1) if rival.id in self.beaten]
        return list(campaign.rivals[: max(ranks, default=0) + 1])

    def require_open(self, campaign: Campaign, rival_id: str) -> Rival:
        for rival in self.open_rivals(campaign):
            if rival.id == rival_id:
                return rival
        if any(rival.id == rival_id for rival in campaign.rivals):
            raise Forbidden("Beat the rivals before this one first.")
        raise InvalidInput("There is no rival “{name}”.", name=rival_id[:60])

    def fitted_to(self, campaign: Campaign) -> Self:
        """Returns a career that was stored by any release, as it can be played with this one's content.

        Cards and rivals that are gone are dropped, and so are choices that would bring no card. The starting
        deck is always owned, so a deck can be built.
        """

        def existing(cards: Iterable[str], but: Container[str] = ()) -> list[str]:
            return [card for card in cards if card in campaign.cards and card not in but]

        start = self.begin(campaign, self.singer if self.singer in campaign.starts else None)
        stock = start.owned | (self.owned & Counter(dict.fromkeys(campaign.cards, campaign.max_copies)))
        complete = {card for card, count in stock.items() if count == campaign.max_copies}
        deck, rivals = self.deck, {rival.id for rival in campaign.rivals}
        if Counter(deck) - stock:
            deck = campaign.best_deck(stock, required=list((Counter(deck) & stock).elements()))
        return replace(
            self,
            singer=start.singer,
            stock=dict(stock),
            deck=deck,
            beaten=tuple(rival for rival in self.beaten if rival in rivals),
            new=tuple(existing(self.new)),
            rewards=tuple(
                replace(reward, cards=existing(reward.cards), choices=existing(reward.choices, but=complete))
                for reward in self.rewards
            ),
        )

    def merged_with(self, other: Self) -> Self:
        """Keeps the larger count of each card, and the singer and deck of the career that is further on."""
        further = max(self, other, key=lambda career: (len(career.beaten), career.games))
        return replace(
            further,
            stock=dict(self.owned | other.owned),
            beaten=tuple(dict.fromkeys(self.beaten + other.beaten)),
            rewards=self.rewards + other.rewards,
            games=self.games + other.games,
        )
