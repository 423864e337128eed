"""A card's text as its owner's rival reads it, so that “you” is always the reader."""

from taisen.core import Phrase

_REWORDED = {
    # What happens to the owner
    "gain {n} popularity": Phrase("the rival gains {n} popularity"),
    "lose {n} popularity": Phrase("the rival loses {n} popularity"),
    "earn {n:,}": Phrase("the rival earns {n:,}"),
    "pay {n:,}": Phrase("the rival pays {n:,}"),
    "draw {cards}": Phrase("the rival draws {cards}"),
    "discard a card": Phrase("the rival discards a card of their choice"),
    # What happens to the reader
    "the rival gains {n} popularity": Phrase("you gain {n} popularity"),
    "the rival loses {n} popularity": Phrase("you lose {n} popularity"),
    "the rival earns {n:,}": Phrase("you earn {n:,}"),
    "the rival pays {n:,}": Phrase("you pay {n:,}"),
    "the rival pays you {n:,}": Phrase("you pay the rival {n:,}"),
    "the rival draws {cards}": Phrase("you draw {cards}"),
    "the rival discards a card of their choice": Phrase("you discard a card of your choice"),
    "the rival shows their hand": Phrase("you show your hand"),
    "Unless that bankrupts them, they get it back.": Phrase("Unless that bankrupts you, you get it back."),
    "pay the rival {n:,}": Phrase("you get {n:,} from the rival"),
    "steal {n} popularity": Phrase("the rival steals {n} popularity from you"),
    # Piles
    "take any card from your deck": Phrase("the rival takes any card from their deck"),
    "take {card} from your deck and show it": Phrase("the rival takes {card} from their deck and shows it"),
    "return one of your retired singer cards to your hand": Phrase(
        "the rival takes back one of their retired singer cards"
    ),
    "retire {cards} from the top of the rival's deck": Phrase("you retire {cards} from the top of your deck"),
    "Take her next class from your deck or retired pile, shown. If it is in neither, draw a card.": Phrase(
        "The rival takes her next class from their deck or retired pile, shown, or else draws a card."
    ),
    "Discard a singer card as her partner. Without one, nothing more happens.": Phrase(
        "The rival discards a singer card as her partner. Without one, nothing more happens."
    ),
    "Duet: gain {n} popularity per class of the partner": Phrase(
        "Duet: the rival gains {n} popularity per class of the partner"
    ),
    # Stages
    "each of your singers gains {n} voice": Phrase("each of the rival's singers gains {n} voice"),
    "one of your singers who has performed may perform again this turn": Phrase(
        "one of the rival's singers who has performed may perform again this turn"
    ),
    "a rival singer of your choice loses {n} voice": Phrase(
        "the rival picks a singer of yours to lose {n} voice"
    ),
    "retire a rival singer of class {n} or lower": Phrase(
        "the rival retires a singer of yours of class {n} or lower"
    ),
    # Zones
    "expose one of the rival's face-down cards": Phrase("the rival exposes one of your face-down cards"),
    "retire one of the rival's face-down cards": Phrase("the rival retires one of your face-down cards"),
    "retire one of the rival's staying events": Phrase("the rival retires one of your staying events"),
    "cancel the move that this answers": Phrase("your move that this answers is cancelled"),
    "your staying events stay 1 turn longer": Phrase("the rival's staying events stay 1 turn longer"),
    "your staying events stay {n} turns longer": Phrase("the rival's staying events stay {n} turns longer"),
    "It stays in its zone and acts at the start of that many of your turns.": Phrase(
        "It stays in its zone and acts at the start of that many of the rival's turns."
    ),
    # Multipliers
    "{effect} per singer you have": Phrase("{effect} per singer the rival has"),
    "{effect} per singer the rival has": Phrase("{effect} per singer you have"),
    "{effect} per retired singer card you have": Phrase("{effect} per retired singer card the rival has"),
    "{effect} per face-down card you have": Phrase("{effect} per face-down card the rival has"),
    "{effect} per staying event you have": Phrase("{effect} per staying event the rival has"),
    # Conditions
    "if you are less popular than the rival, {effect}.": Phrase(
        "if you are more popular than the rival, {effect}."
    ),
    "if you are more popular than the rival, {effect}.": Phrase(
        "if you are less popular than the rival, {effect}."
    ),
    "if you have less funds than the rival, {effect}.": Phrase(
        "if the rival has less funds than you, {effect}."
    ),
    "if you have just one singer, {effect}.": Phrase("if the rival has just one singer, {effect}."),
    "if you went second, {effect}.": Phrase("if the rival went second, {effect}."),
    "When you have {singer} on stage.": Phrase("When the rival has {singer} on stage."),
    "Only when the rival hires or promotes.": Phrase("Only when you hire or promote."),
    "Only in answer to the rival's event.": Phrase("Only in answer to your event."),
    "Only in answer to the rival's ability.": Phrase("Only in answer to your ability."),
    "Only in answer to the rival's happening.": Phrase("Only in answer to your happening."),
    "Only when the rival ends their turn.": Phrase("Only when you end your turn."),
    "Only if you are less popular than the rival.": Phrase("Only if the rival is less popular than you."),
    "Only if the rival has {n} or more popularity.": Phrase("Only if you have {n} or more popularity."),
    "Only if the rival has {n:,} or more funds.": Phrase("Only if you have {n:,} or more funds."),
}
"""By the template in the owner's text. Only the templates of these phrases are used."""


def for_rival(phrase: Phrase) -> Phrase:
    """Rewords a sentence of a card, and each clause within it. What names neither player stays as it is."""
    values = {
        key: for_rival(value) if isinstance(value, Phrase) else value for key, value in phrase.values.items()
    }
    return Phrase(_REWORDED.get(phrase.template, phrase).template, **values)
