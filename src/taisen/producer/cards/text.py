"""Card text, generated from the same data that the engine runs."""

from collections.abc import Iterator
from typing import Literal

from taisen.core import Phrase
from taisen.producer.cards.constants import STAR_CLASS
from taisen.producer.cards.effects import Earn, Effect, Keyword, Pay
from taisen.producer.cards.schema import Singers
from taisen.producer.cards.types import (
    Ability,
    Answerable,
    Card,
    Effects,
    Filter,
    SingerCard,
    When,
    all_effects,
)

Section = Literal["promote", "arrival", "ability", "performer", "when", "effects", "each_turn"]
Passage = tuple[Section, Phrase, list[Phrase]]
"""A section of a card, its heading, and its sentences."""

ANSWERS: dict[Answerable, Phrase] = {
    "singer": Phrase("Only when the rival hires or promotes."),
    "event": Phrase("Only in answer to the rival's event."),
    "ability": Phrase("Only in answer to the rival's ability."),
    "happening": Phrase("Only in answer to the rival's happening."),
    "end": Phrase("Only when the rival ends their turn."),
}
BEHIND = Phrase("Only if you are less popular than the rival.")
STAYS = Keyword(
    Phrase("Stays"), Phrase("It stays in its zone and acts at the start of that many of your turns.")
)


def rival_popularity(least: int) -> Phrase:
    return Phrase("Only if the rival has {n} or more popularity.", n=least)


def rival_funds(least: int) -> Phrase:
    return Phrase("Only if the rival has {n:,} or more funds.", n=least)


def passages(card: Card, singers: Singers) -> Iterator[Passage]:
    def told(effects: Effects) -> list[Phrase]:
        return [_sentence(*pair, singers) for pair in zip(effects, [None, *effects], strict=False)]

    if card.type == "singer":
        if card.promote:
            yield "promote", Phrase("Promotion"), [_promotion(card, card.promote, singers)]
        if card.arrival:
            yield "arrival", Phrase("On arrival"), told(card.arrival)
        if card.each_turn:
            yield "each_turn", Phrase("Each turn"), told(card.each_turn)
        for ability in card.abilities:
            yield "ability", _ability_heading(ability), told(ability.effects)
        return
    if card.type == "event" and card.performer != Filter():
        yield "performer", Phrase("Performer"), [Phrase("{clause}.", clause=card.performer.text(singers))]
    if card.type == "happening" and card.when != When():
        yield "when", Phrase("Condition"), list(_conditions(card.when))
    stays = card.stays if card.type == "event" else None
    if card.effects or not stays:
        yield "effects", Phrase("Effect"), told(card.effects)
    if card.type == "event" and stays:
        heading = Phrase("Each turn (stays {n})", n=stays)
        yield "each_turn", heading, told(card.each_turn) or [Phrase("This event stays.")]


def keywords(card: Card) -> list[Keyword]:
    """The keywords in a card's text, each once."""
    found = [effect.keyword for effect in all_effects(card) if effect.keyword]
    if card.type == "event" and card.stays:
        found.append(STAYS)
    return list(dict.fromkeys(found))


def _sentence(effect: Effect, before: Effect | None, singers: Singers) -> Phrase:
    """Words an effect. One that repeats or refunds the effect before it would read like a misprint."""
    if effect == before:
        return Phrase("Then the same again.")
    bill = before.amount if isinstance(before, Pay) else 0
    if before == Pay(amount=bill, who="rival") and effect == Earn(amount=bill, who="rival"):
        return Phrase("Unless that bankrupts them, they get it back.")
    return effect.text(singers)


def _ability_heading(ability: Ability) -> Phrase:
    if ability.name is None:
        return Phrase("Ability (cost {n:,})", n=ability.cost) if ability.cost else Phrase("Ability (free)")
    if ability.cost:
        return Phrase("{ability} (cost {n:,})", ability=ability.name, n=ability.cost)
    return Phrase("{ability} (free)", ability=ability.name)


def _promotion(card: SingerCard, promote: Filter, singers: Singers) -> Phrase:
    if card.class_ >= STAR_CLASS:
        return Phrase("When you have {singer} on stage.", singer=promote.text(singers))
    name = singers[card.singer].name
    return Phrase(
        "From {singer} of class {n} with voice {voice}+.", singer=name, n=card.class_ - 1, voice=promote.voice
    )


def _conditions(when: When) -> Iterator[Phrase]:
    if when.answering:
        yield ANSWERS[when.answering]
    if when.rival_popularity:
        yield rival_popularity(when.rival_popularity)
    if when.rival_funds:
        yield rival_funds(when.rival_funds)
    if when.behind:
        yield BEHIND
