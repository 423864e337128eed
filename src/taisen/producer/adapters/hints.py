"""Says why a move is good, by playing it and reading what happens."""

from collections.abc import Iterator
from itertools import takewhile

from taisen.core import Event, Phrase, State
from taisen.producer.bots.card_features import MEASURES, RIVAL, YOU
from taisen.producer.cards.pack import Pack
from taisen.producer.game import Producer
from taisen.producer.view import View

Gain = tuple[float, Phrase]
"""About how much something matters, and a sentence that tells of it."""


def explain(game: Producer, view: View, move: str) -> Phrase:
    """Returns one or two sentences. They hold however the cards that the seat cannot see may lie."""
    seat, kind = view["seat"], move.split(" ")[0]
    assert seat is not None
    after = _play(game, view, move)
    if after.outcome and after.outcome.winner == seat:
        if any(zone and zone["face"] != "up" for zone in view["players"][1 - seat]["zones"]):
            return Phrase("This wins the game, unless the rival answers it.")
        return Phrase("This wins the game.")
    if len(game.legal_moves(view)) == 1:
        return Phrase("There is nothing else to do.")
    if (
        kind == "happen"
        and view["phase"] == "answer"
        and not after.outcome
        and _play(game, view, "pass").outcome
    ):
        return Phrase("If you pass, the game is over.")
    if kind in ("end", "pass", "set", "discard"):
        return _plain_reason(kind)
    gains = sorted(_gains(game.pack, view, _own_events(after, seat)), key=lambda gain: -gain[0])
    first, *others = [sentence for _, sentence in gains] or [_plain_reason(kind)]
    others = [sentence for sentence in others if sentence.template != first.template]
    second = _follow_up(game, view, after) or next(iter(others), None)
    return Phrase("{sentence} {next_sentence}", sentence=first, next_sentence=second) if second else first


def _plain_reason(kind: str) -> Phrase:
    match kind:
        case "end":
            return Phrase("What you hold will do more for you later.")
        case "pass":
            return Phrase("Keep your happenings for a better moment.")
        case "set":
            return Phrase("Setting it is free, and then it is ready to spring.")
        case "discard":
            return Phrase("You need this card least.")
    return Phrase("It leaves you with the best chance of winning.")


def _play(game: Producer, view: View, move: str) -> State[View]:
    """Plays the move in a guessed world. Nobody answers, and `normal` makes any picks."""
    state, bot = game.sample(view, seed=0), game.bot("normal", seed=0)
    state.play(move)
    while state.to_move is not None and (seen := state.view(state.to_move))["phase"] in ("answer", "pick"):
        state.play("pass" if state.answering else bot.choose(seen))
    return state


def _own_events(after: State[View], seat: int) -> list[Event]:
    """Leaves out what follows once a move of the rival's takes effect."""
    return list(
        takewhile(lambda event: event["type"] != "resolve" or event["seat"] == seat, after.events(seat))
    )


def _gains(pack: Pack, view: View, events: list[Event]) -> Iterator[Gain]:
    yours = [event for event in events if event.get("seat") == view["seat"]]
    rivals = [event for event in events if event.get("seat") not in (view["seat"], None)]
    yield from _score_gains(yours, rivals)
    for event in yours:
        yield from _own_gains(pack, event)
    for event in rivals:
        yield from _rival_losses(pack, event)


def _score_gains(yours: list[Event], rivals: list[Event]) -> Iterator[Gain]:
    if (n := _total(yours, "popularity")) > 0:
        yield n / MEASURES["popularity", YOU], Phrase("You gain {n} popularity.", n=n)
    if (n := -_total(rivals, "popularity")) > 0:
        yield n / MEASURES["popularity", RIVAL], Phrase("The rival loses {n} popularity.", n=n)
    if (n := _total(yours, "funds")) > 0:
        yield n / MEASURES["funds", YOU], Phrase("Your funds rise by {n:,}.", n=n)
    if (n := -_total(rivals, "funds")) > 0:
        yield n / MEASURES["funds", RIVAL], Phrase("The rival’s funds fall by {n:,}.", n=n)
    if n := sum(event["type"] == "draw" for event in yours):
        sentence = Phrase("You draw a card.") if n == 1 else Phrase("You draw {n} cards.", n=n)
        yield n / MEASURES["cards", YOU], sentence


def _own_gains(pack: Pack, event: Event) -> Iterator[Gain]:
    match event:
        case {"type": "arrive", "card": card, "singer": singer} if pack.singer_cards[card].each_turn:
            yield 1, Phrase("{singer} then works for you every turn.", singer=pack.singers[singer].name)
        case {"type": "stay"}:
            yield 1, Phrase("It keeps working in the turns to come.")
        case {"type": "voice", "singer": singer, "amount": n} if n > 0:
            sentence = Phrase("{singer} gains {n} voice.", singer=pack.singers[singer].name, n=n)
            yield n / MEASURES["voice", YOU], sentence
        case {"type": "fetch" | "recover"}:
            yield 1, Phrase("You can take {card} into your hand.", card=pack.cards[_card_of(event)].name)
        case {"type": "pick", "what": "zone", "choice": zone}:
            yield 0.6, Phrase("It hits the rival’s card in zone {n}.", n=zone)
        case {"type": "encore", "singer": singer}:
            yield 0.5, Phrase("{singer} can perform again.", singer=pack.singers[singer].name)


def _rival_losses(pack: Pack, event: Event) -> Iterator[Gain]:
    match event:
        case {"type": "cancel", "card": card}:
            yield 3, Phrase("It stops {card}.", card=pack.cards[card].name)
        case {"type": "retire", "source": "stage", "singer": singer}:
            yield 2, Phrase("The rival’s {singer} retires.", singer=pack.singers[singer].name)
        case {"type": "discard"}:
            yield 0.5, Phrase("The rival discards a card.")
        case {"type": "voice", "singer": singer, "amount": n} if n < 0:
            sentence = Phrase("The rival’s {singer} loses {n} voice.", singer=pack.singers[singer].name, n=-n)
            yield -n / MEASURES["voice", RIVAL], sentence
        case {"type": "expose" | "reveal"}:
            yield 0.1, Phrase("You see what the rival is hiding.")


def _follow_up(game: Producer, view: View, after: State[View]) -> Phrase | None:
    """Names a card that the seat already holds, and that the move makes playable."""
    seat = view["seat"]
    if seat is None or after.to_move != seat or view["phase"] != "main":
        return None
    before, now = game.legal_moves(view), after.legal_moves()
    for kind, sentence in (
        ("promote", Phrase("Then you can promote to {card}.")),
        ("event", Phrase("Then you can hold {card}.")),
    ):
        unlocked = _cards_in(now, kind) - _cards_in(before, kind)
        for card in view["players"][seat]["hand"] or ():
            if card in unlocked:
                return Phrase(sentence.template, card=game.pack.cards[card].name)
    return None


def _cards_in(moves: list[str], kind: str) -> set[str]:
    return {move.split(" ")[1] for move in moves if move.startswith(f"{kind} ")}


def _total(events: list[Event], type_: str) -> int:
    return sum(event["amount"] for event in events if event["type"] == type_)


def _card_of(event: Event) -> str:
    card: str = event.get("card") or event["secret"]
    return card
