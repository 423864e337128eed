"""What a player's singers still lack for a card to be promoted or performed."""

from typing import TypedDict

from taisen.producer.cards.constants import STAR_CLASS
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.legality import Reason, why_not_promote
from taisen.producer.engine.pack import NONE, Card, CardType, Filter
from taisen.producer.engine.queries import matches_filter
from taisen.producer.engine.table import Player
from taisen.producer.structs import each

Need = TypedDict("Need", {"singer": str | None, "class": int | None, "voice": int | None})
"""The first thing missing: a singer on stage (any, if all are null), a class, or that much more voice."""


def need_of(pack: CompiledPack, you: Player, card: Card) -> Need | None:
    if card.type == CardType.EVENT:
        return _lack(pack, you, card.needs)
    if card.type != CardType.SINGER:
        return None
    match why_not_promote(you, card):
        case Reason.NOT_CLASS_BELOW:
            return {"singer": None, "class": card.class_ - 1, "voice": None}
        case Reason.TOO_LITTLE_VOICE:
            return {"singer": None, "class": None, "voice": card.needs.voice - you.stages[card.singer].voice}
        case Reason.NO_SINGER_TO_FOLLOW:
            return _lack(pack, you, card.needs)
    return None


def voice_goals(pack: CompiledPack, you: Player) -> dict[str, int]:
    """For each singer on stage, the voice at which her next class, in the hand or the deck, is promoted."""
    goals: dict[str, int] = {}
    for number in {*each(you.hand), *each(you.deck)}:
        card = pack.tables.cards[number]
        stage, needs = you.stages[card.singer], card.needs
        if card.type != CardType.SINGER or not stage.class_ or card.class_ != stage.class_ + 1:
            continue
        follows_her = needs.singer in (NONE, card.singer) and needs.class_ <= stage.class_
        if card.class_ < STAR_CLASS or follows_her:
            singer = pack.singer_ids[card.singer]
            goals[singer] = min(needs.voice, goals.get(singer, needs.voice))
    return dict(sorted(goals.items()))


def closest_singer(you: Player, needs: Filter) -> int:
    """The singer who comes nearest to a filter, whether on stage or not."""
    if needs.singer != NONE:
        return needs.singer
    stages = you.stages
    return max(
        each(you.singers), key=lambda n: (min(stages[n].class_, needs.class_), stages[n].voice), default=0
    )


def _lack(pack: CompiledPack, you: Player, needs: Filter) -> Need | None:
    singer = closest_singer(you, needs)
    stage = you.stages[singer]
    need: Need = {"singer": None, "class": None, "voice": None}
    if not stage.class_ and needs.singer != NONE:
        need["singer"] = pack.singer_ids[singer]
    elif stage.class_ < needs.class_:
        need["class"] = needs.class_
    elif stage.class_:
        if matches_filter(needs, you, singer):
            return None
        need["voice"] = needs.voice - stage.voice
    return need
