"""Works out what a career match earns, and grants the card that the player chooses."""

from random import Random

from msgspec.structs import replace

from taisen.core import InvalidInput
from taisen.core.adapters.campaign import Campaign
from taisen.play.career.results import Result
from taisen.play.career.state import Career, Reward
from taisen.play.errors import NotNow

CHOICES = 3
PRIZE_COPIES = 2
"""The copies of a rival's signature card, and of a chosen card. One alone would seldom be drawn."""


def settle(campaign: Campaign, career: Career, result: Result, rng: Random) -> Career:
    """Returns the career after a match.

    A first win brings the rival's signature card, and any other match that counts brings one card. Every win
    also offers a choice.
    """
    if not result.counts:
        return career
    rival = next((rival for rival in campaign.rivals if rival.id == result.rival), None)
    cards = []
    if rival and result.won and rival.id not in career.beaten:
        career = replace(career, beaten=(*career.beaten, rival.id))
        cards = _copies(campaign, career, rival.signature)
    cards = cards or _prizes(campaign, career, rng)[:1]
    career = career.with_cards(cards)
    choices = _choices(campaign, career, rng) if result.won else []
    reward = Reward(match=result.match, rival=result.rival, won=result.won, cards=cards, choices=choices)
    undecided = [earlier for earlier in career.rewards if earlier.choices]
    return replace(career, rewards=(*undecided, reward), games=career.games + 1)


def collect(campaign: Campaign, career: Career, match_id: str, choice: str | None) -> Career:
    """Closes the reward of a match, and grants the card that was chosen if it offers any."""
    reward = next((reward for reward in career.rewards if reward.match == match_id), None)
    if reward is None:
        raise NotNow("This match has no reward left to collect.")
    if (choice or reward.choices) and choice not in reward.choices:
        raise InvalidInput("Choose one of the cards that this reward offers.")
    career = career.with_cards(_copies(campaign, career, choice) if choice else [])
    return replace(career, rewards=tuple(other for other in career.rewards if other is not reward))


def _copies(campaign: Campaign, career: Career, card: str) -> list[str]:
    return [card] * min(PRIZE_COPIES, campaign.max_copies - career.owned[card])


def _choices(campaign: Campaign, career: Career, rng: Random) -> list[str]:
    """Offers the singer's next card first, so that she can always grow."""
    return (_rest_of_line(campaign, career)[:1] + _prizes(campaign, career, rng))[:CHOICES]


def _rest_of_line(campaign: Campaign, career: Career) -> list[str]:
    return [card for card in campaign.starts[career.singer].line if card not in career.stock]


def _prizes(campaign: Campaign, career: Career, rng: Random) -> list[str]:
    """Lists the cards that the player has room for and can use, in the order in which they are given.

    Those that the player does not own come first, and among them those that the open rivals play. A rival's
    signature card is kept back until she is beaten, and the singer's further cards until they are chosen.
    """
    met = {card for rival in career.open_rivals(campaign) for card in rival.deck}
    kept_back = {rival.signature for rival in campaign.rivals if rival.id not in career.beaten}
    kept_back.update(_rest_of_line(campaign, career))
    owned = career.owned
    prizes = [
        card
        for card in campaign.cards
        if owned[card] < campaign.max_copies and card not in kept_back and campaign.is_usable(card, owned)
    ]
    rng.shuffle(prizes)
    return sorted(prizes, key=lambda card: (card in owned, card not in met))
