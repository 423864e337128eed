"""What each move needs. Every check gives the reason why it cannot be made, or `None` if it can.

Refusals and the reasons that a page shows come from here. No check looks at a secret of the rival's.
"""

from taisen.core import Phrase
from taisen.producer.cards import text
from taisen.producer.cards.types import STAR_CLASS, Answerable, EventCard, HappeningCard, SingerCard
from taisen.producer.engine.player import ZONES, Player
from taisen.producer.engine.table import MoveKind, Table

ANSWERED_AS: dict[MoveKind, Answerable] = {
    "hire": "singer",
    "promote": "singer",
    "event": "event",
    "use": "ability",
    "happen": "happening",
    "end": "end",
}

NO_FREE_ZONE = Phrase("All five of your event zones are full.")
NOT_HIGHER = Phrase("That singer's stage already holds this class or a higher one.")
FIRST_CLASS = Phrase("A class 1 card can only be hired.")
NOT_ON_STAGE = Phrase("That singer is not on your stage.")
HAS_PERFORMED = Phrase("That singer has already performed this turn.")
NO_ABILITY = Phrase("That singer's card has no ability.")


def to_hire(you: Player, card: SingerCard) -> Phrase | None:
    return _to_take_stage(you, card) or _to_pay(you, card.fee)


def to_promote(table: Table, you: Player, card: SingerCard) -> Phrase | None:
    if card.promote is None:
        return FIRST_CLASS
    if obstacle := _to_take_stage(you, card):
        return obstacle
    stage = you.stages.get(card.singer)
    if card.may_follow(stage, you.stages):
        return None
    if card.class_ >= STAR_CLASS:
        return Phrase("You need {singer} on stage.", singer=card.promote.text(table.pack.singers))
    if stage is None or stage.card.class_ != card.class_ - 1:
        return Phrase("That singer's stage must hold class {n}.", n=card.class_ - 1)
    return Phrase("It takes voice {n}, and the singer has {voice}.", n=card.promote.voice, voice=stage.voice)


def to_hold(you: Player, card: EventCard) -> Phrase | None:
    """What an event needs, whoever performs it."""
    return to_fill_zone(you) or _to_pay(you, card.cost)


def to_perform(table: Table, you: Player, card: EventCard, singer: str) -> Phrase | None:
    if obstacle := _to_be_ready(you, singer):
        return obstacle
    return None if card.performer.admits(you.stages[singer]) else no_performer(table, card)


def no_performer(table: Table, card: EventCard) -> Phrase:
    return Phrase("This event needs {singer} to perform it.", singer=card.performer.text(table.pack.singers))


def to_fill_zone(you: Player) -> Phrase | None:
    return NO_FREE_ZONE if len(you.zones) == ZONES else None


def to_happen(table: Table, you: Player, card: HappeningCard) -> Phrase | None:
    when, rival = card.when, table.players[1 - you.seat]
    if when.answering and not (table.pending and ANSWERED_AS[table.pending[-1].kind] == when.answering):
        return text.ANSWERS[when.answering]
    if rival.popularity < when.rival_popularity:
        return text.rival_popularity(when.rival_popularity)
    if rival.funds < when.rival_funds:
        return text.rival_funds(when.rival_funds)
    if when.behind and you.popularity >= rival.popularity:
        return text.BEHIND
    return _to_pay(you, card.cost)


def to_use(you: Player, singer: str) -> Phrase | None:
    if obstacle := _to_be_ready(you, singer):
        return obstacle
    ability = you.stages[singer].card.ability
    return _to_pay(you, ability.cost) if ability else NO_ABILITY


def _to_take_stage(you: Player, card: SingerCard) -> Phrase | None:
    return None if card.outranks(you.stages.get(card.singer)) else NOT_HIGHER


def _to_be_ready(you: Player, singer: str) -> Phrase | None:
    if singer not in you.stages:
        return NOT_ON_STAGE
    return HAS_PERFORMED if singer in you.performed else None


def _to_pay(you: Player, price: int) -> Phrase | None:
    if price <= you.funds:
        return None
    return Phrase("It costs {price:,}, and you have {funds:,}.", price=price, funds=you.funds)
