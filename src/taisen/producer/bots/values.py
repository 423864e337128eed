"""What things are worth, in points of popularity. The figures come from self-play with the first pack."""

from functools import lru_cache
from math import log1p
from operator import attrgetter

from taisen.producer.cards.types import STAR_CLASS, Ability, SingerCard
from taisen.producer.effects import Earn, Pay, Popularity
from taisen.producer.engine.player import Player, Stage
from taisen.producer.engine.table import GOAL, Table

WIN = 1_000.0
CARD = 6.0  # an unknown card in hand
PATIENCE = 8.0  # a set happening, for lying in wait
HORIZON = 55  # the popularity still to gain, below which the future starts to count for less

PERFORMER = 6.0  # a singer on stage, whoever it is
HABIT = 2.0  # the uses of an ability that are counted on
VOICE = 0.04  # a point of voice
HEADROOM = 2.2  # a class not yet reached: once it is, the deck's cards of that class are dead

SURE = 0.9  # the chance of a promotion that is ready to be made
FINDING = 0.8  # the chance of finding a class that is missing on the way to it
TRAINING = 0.5  # the chance of finding the voice that it lacks

FUNDS = 50.0
COMFORT = 12_000  # the funds beyond which each further coin matters less and less
COINS = 600  # the income that is as good as a point
RESERVE = 4_500  # the funds that are out of an ordinary happening's reach
DANGER = 4.0  # having no reserve at all
SPITE = 0.25  # how much the rival's funds count against us


def future(table: Table) -> float:
    """How much of the game is still to come, from 1 down to nearly 0."""
    return min(1.0, (GOAL + 5 - max(table.scores)) / HORIZON)


def purse(funds: int, to_come: float, threatened: bool) -> float:
    worth = FUNDS * to_come * log1p(funds / COMFORT)
    return worth - DANGER * (1 - funds / RESERVE) if threatened and funds < RESERVE else worth


@lru_cache(maxsize=1_024)
def routine(ability: Ability | None) -> float:
    """Roughly what one use of an ability brings."""
    if ability is None:
        return 0.0
    worth = -ability.cost / COINS
    for effect in ability.effects:
        if isinstance(effect, Earn | Pay | Popularity):
            worth += abs(effect.amount) / (1 if isinstance(effect, Popularity) else COINS) * effect.harmless
        else:
            worth += 0.4 if effect.harmless else CARD
    return max(worth, 0.0)


def ladder(stage: Stage | None, hand: list[SingerCard]) -> float:
    """What one singer's cards in hand, lowest class first, may yet bring by promotion."""
    class_, voice = (stage.card.class_, stage.voice) if stage else (0, 0)
    worth, chance = 0.0, SURE
    for card in hand:
        if card.class_ <= class_:
            continue
        if stage and card.promote and card.class_ >= STAR_CLASS and card.promote.admits(stage):
            chance = SURE
        else:
            chance *= FINDING ** (card.class_ - class_ - 1)
            chance *= TRAINING if card.promote and voice < (card.promote.voice or 0) else 1
        worth += chance * (card.class_ + 1)
        class_, voice = card.class_, card.voice
    return worth


def prospects(stage: Stage | None, hand: list[SingerCard], to_come: float) -> float:
    """What a stage will still bring, given that singer's cards in hand."""
    promotions = ladder(stage, hand) * min(1.0, 2 * to_come)
    if stage is None:
        return promotions
    lasting = PERFORMER + HABIT * routine(stage.card.ability) + VOICE * stage.voice
    return promotions + (lasting - HEADROOM * stage.card.class_) * to_come


def singers_in_hand(table: Table, player: Player) -> dict[str, list[SingerCard]]:
    """The singer cards known to be in a hand, by singer, lowest class first."""
    cards = table.pack.singer_cards
    held: dict[str, list[SingerCard]] = {singer: [] for singer in table.pack.singers}
    for card in sorted((cards[id_] for id_ in player.hand if id_ in cards), key=attrgetter("class_")):
        held[card.singer].append(card)
    return held
