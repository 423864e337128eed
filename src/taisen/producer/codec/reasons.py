"""Words for why a move cannot be made."""

from taisen.core import Phrase
from taisen.producer.cards import text
from taisen.producer.cards.types import Card, Filter
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.legality import Reason
from taisen.producer.engine.moves import Kind, detail_of, kind_of, subject_of
from taisen.producer.engine.table import Phase, Player, Position

_PLAIN = {
    Reason.NOT_IN_HAND: Phrase("That card is not in your hand."),
    Reason.NOT_HIGHER: Phrase("That singer's stage already holds this class or a higher one."),
    Reason.FIRST_CLASS: Phrase("A class 1 card can only be hired."),
    Reason.NO_FREE_ZONE: Phrase("All five of your event zones are full."),
    Reason.NOT_ON_STAGE: Phrase("That singer is not on your stage."),
    Reason.HAS_PERFORMED: Phrase("That singer has already performed this turn."),
    Reason.NO_ABILITY: Phrase("That singer's card has no ability."),
    Reason.NO_SUCH_ABILITY: Phrase("That singer's card does not have that many abilities."),
    Reason.NOT_SET: Phrase("You have not set that card."),
    Reason.NOT_THE_OTHER_COPY: Phrase("Name a zone only to choose between an exposed copy and a hidden one."),
    Reason.NOT_BEHIND: text.BEHIND,
}
_BY_PHASE = {
    Phase.MAIN: Phrase("There is nothing to answer, pick or discard now."),
    Phase.ANSWER: Phrase("Now you can only answer with a happening, or pass."),
    Phase.PICK: Phrase("An effect is waiting for you to pick."),
    Phase.DISCARD: Phrase("Discard until your hand holds ten cards."),
}


def explain(pack: CompiledPack, position: Position, move: int, reason: Reason) -> Phrase:
    """The words for the engine's reason against a move. A wrong pick is left to `explain_pick`."""
    if reason in _PLAIN:
        return _PLAIN[reason]
    if reason == Reason.WRONG_PHASE:
        return _BY_PHASE[position.phase]
    you, kind, subject = position.players[position.to_move], kind_of(move), subject_of(move)
    if kind == Kind.USE:
        return _too_dear(
            you, pack.tables.cards[you.stages[subject].card].abilities.items[detail_of(move)].cost
        )
    if reason == Reason.TOO_DEAR:
        return _too_dear(you, pack.tables.cards[subject].price)
    card = pack.source.cards[pack.card_ids[subject]]
    if reason == Reason.WRONG_TYPE:
        return Phrase("{card} cannot be played with “{move}”.", card=card.name, move=Kind(kind).name.lower())
    return _unmet_condition(pack, you, card, reason)


def explain_pick(legal_moves: list[str]) -> Phrase:
    return Phrase(
        "Pick one of: {names}.", names=", ".join(move.removeprefix("pick ") for move in legal_moves)
    )


def _too_dear(you: Player, price: int) -> Phrase:
    return Phrase("It costs {price:,}, and you have {funds:,}.", price=price, funds=you.funds)


def _unmet_condition(pack: CompiledPack, you: Player, card: Card, reason: Reason) -> Phrase:
    """The card's `performer`, `when` or `promote` does not hold."""
    singers = pack.source.singers
    if card.type == "event":
        return Phrase("This event needs {singer} to perform it.", singer=card.performer.text(singers))
    if card.type == "happening":
        if card.when.answering and reason == Reason.WRONG_ANSWER:
            return text.ANSWERS[card.when.answering]
        if reason == Reason.RIVAL_NOT_POPULAR:
            return text.rival_popularity(card.when.rival_popularity)
        return text.rival_funds(card.when.rival_funds)
    promote = card.promote or Filter()
    if reason == Reason.NO_SINGER_TO_FOLLOW:
        return Phrase("You need {singer} on stage.", singer=promote.text(singers))
    if reason == Reason.NOT_CLASS_BELOW:
        return Phrase("That singer's stage must hold class {n}.", n=card.class_ - 1)
    voice = you.stages[pack.singer_numbers[card.singer]].voice
    return Phrase("It takes voice {n}, and the singer has {voice}.", n=promote.voice, voice=voice)
