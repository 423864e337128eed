"""The worth of a move to the seat that is to make it. Ending the turn and passing are worth 0."""

from operator import attrgetter

from taisen.producer import effects, obstacles
from taisen.producer.bots.worth import (
    CARD,
    PERFORMER,
    SPITE,
    WIN,
    future,
    ladder,
    prospects,
    purse,
    routine,
    singers_in_hand,
)
from taisen.producer.course import HAND_LIMIT, arrive, intended
from taisen.producer.effects import Choice, Score, Verb, Voice
from taisen.producer.player import ZONES, Stage
from taisen.producer.table import Move, Table

SOON, LAST = 20.0, 0.01
"""A good turn builds its stages first, and leaves for last the moves that can always be made."""
PATIENCE = 3.0
"""What a set happening is worth for lying in wait."""


class Judge:
    def __init__(self, table: Table) -> None:
        """`table` is the judge's own, to rehearse moves on."""
        self.table = table
        self.you, self.rival = table.sides(table.to_move)
        self.to_come = future(table)
        self.threatened = [bool(table.players[1 - seat].zones) for seat in (0, 1)]
        self.hands = [singers_in_hand(table, player) for player in table.players]

    def worth(self, text: str) -> float:
        kind, *words = text.split(" ")
        match kind:
            case "end" | "pass":
                return 0.0
            case "set":
                return self._setting(words[0])
            case "discard":
                return -self._in_hand(words[0], held=True)
            case "pick":
                assert self.table.pick
                return self._picking(self.table.pick.effect, words[0])
        move = intended(self.table, kind, *words)
        worth = self._rehearse(move, self.table.pack.price(move))
        if kind == "hire" and not obstacles.to_promote(
            self.table, self.you, self.table.pack.singer_cards[move.card]
        ):
            return -WIN
        if kind == "promote" and abs(worth) < WIN / 2:
            return worth + 2 * SOON
        if worth <= 0 or worth > WIN / 2:
            return worth
        match kind:
            case "hire":
                return worth + SOON
            case "event":
                return worth - routine(self.you.stages[move.singer].card.ability) * self.to_come / 2
            case "happen":
                return worth - PATIENCE * self.to_come
        return worth * LAST

    def _rehearse(self, move: Move, price: int) -> float:
        """What a move brings its owner if nobody answers it. The table is left as it was."""
        you, rival = self.table.sides(move.seat)
        kept = you.funds, you.popularity, rival.funds, rival.popularity, you.zones, you.stages
        you.zones, you.stages = you.zones.copy(), you.stages.copy()
        before = self._standing(move.seat)
        you.funds -= price
        worth = self._run(move)
        if outcome := self.table.verdict():
            worth = WIN if outcome.winner == move.seat else -WIN
        else:
            worth += self._standing(move.seat) - before
            worth += self._replacing(move.seat, kept[-1].get(move.singer), you.stages.get(move.singer))
        you.funds, you.popularity, rival.funds, rival.popularity, you.zones, you.stages = kept
        return worth

    def _run(self, move: Move) -> float:
        """Run the effects that can decide the game, as the rules do, and estimate the others."""
        table, worth = self.table, 0.0
        you, rival = table.sides(move.seat)
        you.zones.pop(move.zone, None)  # a happening that is played no longer counts as face down
        if move.kind in ("hire", "promote"):
            you.stages.pop(move.singer, None)  # so that the rehearsal retires nothing
            arrive(table, move)
        for effect in table.pack.effects(move):
            if table.verdict():
                break
            if not effect.applies(you, rival):
                continue
            if isinstance(effect, Score | Voice):
                effect.run(table, move)
            else:
                worth += self._estimate(effect, move)
        return worth

    def _estimate(self, effect: Verb, move: Move) -> float:
        table = self.table
        you, rival = table.sides(move.seat)
        match effect:
            case effects.Draw(amount=amount, who=who):
                gain = CARD * min(amount, len(you.order), max(0, HAND_LIMIT + 2 - len(you.hand)))
                return gain * (who != "rival") - CARD * amount * (who != "you") * 0.7
            case effects.Cancel():
                return self._cancelling(move)
            case effects.Discard(who=who):
                return -CARD / 3 * bool(you.hand) if who == "you" else CARD * 0.7 * bool(rival.hand)
            case effects.Chorus(amount=amount):
                return sum(self._voicing(move.seat, stage, amount) for stage in you.stages.values())
            case effects.Encore():
                return 1.5 * bool(you.performed or move.kind == "event")
            case Choice() if you is self.you:
                return max(
                    (self._picking(effect, choice) for choice in effect.options(table, move)), default=0
                )
            case Choice():
                return CARD
        return 0.5

    def _cancelling(self, move: Move) -> float:
        answered = self.table.answered(move.seat)
        if answered is None or answered.kind == "end":
            return 0.0
        self.table.pending.pop()
        worth = self._rehearse(answered, 0)
        self.table.pending.append(answered)
        # Staying in the game is worth much, but less than winning it.
        return min(worth, WIN / 3)

    def _picking(self, effect: Choice, choice: str) -> float:
        match effect:
            case effects.Fetch() | effects.Recover():
                return self._in_hand(choice, held=False)
            case effects.Discard():
                return -self._in_hand(choice, held=True)
            case effects.Encore():
                return self.you.stages[choice].voice
            case effects.Weaken(amount=amount):
                return -self._voicing(self.rival.seat, self.rival.stages[choice], -amount) * 3
            case effects.Retire():
                pending = [m for m in self.table.pending if m.kind == "event" and m.singer == choice]
                return CARD * len(pending) - self._replacing(self.rival.seat, self.rival.stages[choice], None)
            case effects.Remove():
                return CARD * 1.5
        return 0.5

    def _setting(self, id_: str) -> float:
        """The last zone is kept for events, unless the happening would leave it again at once."""
        card = self.table.pack.happenings[id_]
        if not obstacles.to_happen(self.table, self.you, card):
            worth = self._rehearse(Move("happen", self.you.seat, id_), card.cost) - PATIENCE * self.to_come
            if worth > 0:
                return worth * 0.99
        return SOON if len(self.you.zones) < ZONES - 1 else -1.0

    def _in_hand(self, id_: str, held: bool) -> float:
        """What it is worth to have a card that is `held` already, or to get one that is not."""
        you, card = self.you, self.table.pack.cards[id_]
        spare = 0.3 if you.hand.count(id_) > held else 1.0
        if card.type == "happening":
            return CARD * spare
        if card.type == "event":
            fit = [singer for singer, stage in you.stages.items() if card.performer.admits(stage)]
            # A card that picks cards is not rehearsed: its worth would depend on its own.
            if not fit or card.cost > you.funds or any(isinstance(e, Choice) for e in card.effects):
                return CARD / 2
            best = max(fit, key=lambda singer: you.stages[singer].voice)
            return min(self._rehearse(Move("event", you.seat, id_, best), card.cost), WIN / 3)
        stage, hand = you.stages.get(card.singer), self.hands[you.seat][card.singer]
        others = [held for held in hand if held is not card]
        worth = ladder(stage, sorted([*others, card], key=attrgetter("class_"))) - ladder(stage, others)
        if stage is None and card.fee <= you.funds:
            worth += max(0.0, PERFORMER * self.to_come - card.fee / 1_000)
        return worth * spare

    def _standing(self, seat: int) -> float:
        you, rival = self.table.sides(seat)
        mine = purse(you.funds, self.to_come, self.threatened[seat])
        return you.popularity - rival.popularity + mine - SPITE * purse(rival.funds, self.to_come, True)

    def _replacing(self, seat: int, old: Stage | None, new: Stage | None) -> float:
        """What it is worth to a seat that one of its stages changes."""
        if old is new or not (either := old or new):
            return 0.0
        hand = self.hands[seat][either.card.singer]
        return prospects(new, hand, self.to_come) - prospects(old, hand, self.to_come)

    def _voicing(self, seat: int, stage: Stage, amount: int) -> float:
        return self._replacing(seat, stage, Stage(stage.id, stage.card, max(0, stage.voice + amount)))
