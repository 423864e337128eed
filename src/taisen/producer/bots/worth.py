"""What things are worth, in points of popularity. The figures were tuned by self-play."""

from math import log1p
from operator import attrgetter

from taisen.producer.cards import STAR_CLASS, Ability, SingerCard
from taisen.producer.effects import Earn, Pay, Popularity
from taisen.producer.player import Player, Stage
from taisen.producer.table import GOAL, Table

WIN = 1_000.0
CARD = 3.0
"""An unknown card in hand."""
PERFORMER = 6.0
"""Having a singer on a stage, whoever it is, with the whole game to come."""
VOICE = 0.03
HEIGHT = -0.6
HABIT = 2.0
SURE = 0.9
FINDING = 0.75
TRAINING = 0.5
STEP = 1.0
HORIZON = 50
SPITE = 0.3
FUNDS = 45.0
COMFORT = 4_000
"""The funds beyond which each further coin matters less and less."""
RESERVE = 3_500
"""The funds that are out of an ordinary happening's reach."""
DANGER = 6.0


def future(table: Table) -> float:
    """How much of the game is still to come, from 1 down to nearly 0."""
    return min(1.0, (GOAL + 5 - max(table.scores)) / HORIZON)


def purse(funds: int, to_come: float, threatened: bool) -> float:
    worth = FUNDS * to_come * log1p(funds / COMFORT)
    return worth - DANGER * (1 - funds / RESERVE) if threatened and funds < RESERVE else worth


def routine(ability: Ability | None) -> float:
    """Roughly what one use of an ability brings."""
    if ability is None:
        return 0.0
    worth = -ability.cost / 600
    for effect in ability.effects:
        if isinstance(effect, Earn | Pay | Popularity):
            worth += abs(effect.amount) / (1 if isinstance(effect, Popularity) else 600) * effect.harmless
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
        worth += chance * (card.class_ + STEP)
        class_, voice = card.class_, card.voice
    return worth


def prospects(stage: Stage | None, hand: list[SingerCard], to_come: float) -> float:
    """What a stage will still bring, given that singer's cards in hand."""
    promotions = ladder(stage, hand) * min(1.0, 2 * to_come)
    if stage is None:
        return promotions
    lasting = (
        PERFORMER + HABIT * routine(stage.card.ability) + VOICE * stage.voice + HEIGHT * stage.card.class_
    )
    return promotions + lasting * to_come


def singers_in_hand(table: Table, player: Player) -> dict[str, list[SingerCard]]:
    """The singer cards known to be in a hand, by singer, lowest class first."""
    cards = table.pack.singer_cards
    held: dict[str, list[SingerCard]] = {singer: [] for singer in table.pack.singers}
    for card in sorted((cards[id_] for id_ in player.hand if id_ in cards), key=attrgetter("class_")):
        held[card.singer].append(card)
    return held
