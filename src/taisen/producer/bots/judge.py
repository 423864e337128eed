"""What a move, a pick or a card is worth to the seat that is to move."""

from operator import attrgetter

from taisen.producer import effects
from taisen.producer.bots import values
from taisen.producer.bots.values import CARD, WIN, ladder, prospects, purse
from taisen.producer.effects import Choice, Score, Verb, Voice
from taisen.producer.engine.player import Stage
from taisen.producer.engine.table import Move, Table
from taisen.producer.engine.turns import HAND_LIMIT, arrive


class Judge:
    def __init__(self, table: Table) -> None:
        """`table` is the judge's own, to rehearse moves on."""
        self.table = table
        self.you, self.rival = table.sides(table.to_move)
        self.to_come = values.future(table)
        # Past the first turn a singer is needed at once, or each player would wait for the other to lead.
        self.may_wait = bool(self.you.stages) or table.turn == 1
        self.threatened = [bool(table.players[1 - seat].zones) for seat in (0, 1)]
        self.hands = [values.singers_in_hand(table, player) for player in table.players]

    def rehearse(self, move: Move, price: int) -> float:
        """What a move brings its owner if nobody answers it. The table is left as it was."""
        you, rival = self.table.sides(move.seat)
        scores = you.funds, you.popularity, rival.funds, rival.popularity
        zones, stages = you.zones, you.stages
        you.zones, you.stages = zones.copy(), stages.copy()
        before = self._standing(move.seat)
        you.funds -= price
        worth = self._run(move)
        if outcome := self.table.verdict():
            worth = WIN if outcome.winner == move.seat else -WIN
        else:
            worth += self._standing(move.seat) - before
            worth += self._replacing(move.seat, stages.get(move.singer), you.stages.get(move.singer))
        you.funds, you.popularity, rival.funds, rival.popularity = scores
        you.zones, you.stages = zones, stages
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
                # The lead keeps changing, so a card that comes only from behind could have been waited for.
                if effect.only == "behind" and isinstance(effect, effects.Draw | effects.Fetch):
                    worth -= CARD * self.to_come * self.may_wait
            elif isinstance(effect, Score | Voice):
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
                options = effect.options(table, move)
                return max((self.picking(effect, choice) for choice in options), default=0.0)
            case Choice():
                return CARD
        return 0.5

    def _cancelling(self, move: Move) -> float:
        answered = self.table.answered(move.seat)
        if answered is None or answered.kind == "end":
            return 0.0
        self.table.pending.pop()
        worth = self.rehearse(answered, 0)
        self.table.pending.append(answered)
        # Staying in the game is worth much, but less than winning it.
        return min(worth, WIN / 3)

    def picking(self, effect: Choice, choice: str) -> float:
        match effect:
            case effects.Fetch() | effects.Recover():
                return self.in_hand(choice, held=False)
            case effects.Discard():
                return -self.in_hand(choice, held=True)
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

    def in_hand(self, id_: str, held: bool) -> float:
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
            return min(self.rehearse(Move("event", you.seat, id_, best), card.cost), WIN / 3)
        stage, hand = you.stages.get(card.singer), self.hands[you.seat][card.singer]
        others = [other for other in hand if other is not card]
        worth = ladder(stage, sorted([*others, card], key=attrgetter("class_"))) - ladder(stage, others)
        if stage is None and card.fee <= you.funds:
            worth += max(0.0, values.PERFORMER * self.to_come - card.fee / 1_000)
        return worth * spare

    def _standing(self, seat: int) -> float:
        you, rival = self.table.sides(seat)
        mine = purse(you.funds, self.to_come, self.threatened[seat])
        return (
            you.popularity - rival.popularity + mine - values.SPITE * purse(rival.funds, self.to_come, True)
        )

    def _replacing(self, seat: int, old: Stage | None, new: Stage | None) -> float:
        """What it is worth to a seat that one of its stages changes."""
        if old is new or not (either := old or new):
            return 0.0
        hand = self.hands[seat][either.card.singer]
        return prospects(new, hand, self.to_come) - prospects(old, hand, self.to_come)

    def _voicing(self, seat: int, stage: Stage, amount: int) -> float:
        return self._replacing(seat, stage, Stage(stage.id, stage.card, max(0, stage.voice + amount)))
