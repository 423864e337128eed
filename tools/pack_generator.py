"""Generates packs such as a designer might write, on which Producer's general weights are trained.

Each pack draws a style first, and then cards in that style. Prices follow worth only roughly, so that every
pack has bargains and duds, and the network must tell them apart by what they do.
"""

from random import Random
from typing import Any, NamedTuple

Table = dict[str, Any]
"""A table of a pack file."""


class Idea(NamedTuple):
    """An effect, with about what it is worth in popularity."""

    effect: Table
    worth: float
    frequency: float
    amounts: tuple[int, ...] = ()
    """If the effect takes an amount, `worth` is for each 1 of it."""


def _idea(verb: str, worth: float, frequency: float, amounts: tuple[int, ...] = (), **keys: Any) -> Idea:
    return Idea({"do": verb, **keys}, worth, frequency, amounts)


POINTS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
MONEY = (100, 200, 300, 500, 700, 1000, 1300, 1600, 2000, 2500, 3000, 4000, 5000)
COIN = 1 / 450

GAINS = [
    _idea("popularity", 1, 14, POINTS),
    _idea("popularity", 3, 1, (1, 2, 3), per="singer"),
    _idea("popularity", 3, 0.7, (1, 2, 3), per="rival_singer"),
    _idea("popularity", 1.5, 0.3, (1, 2, 3), per="face_down"),
    _idea("popularity", 1, 0.3, (1, 2, 3), per="staying"),
    _idea("popularity", 0.1, 0.2, (2, 3, 5), who="both"),
    _idea("earn", COIN, 5, MONEY),
    _idea("earn", 3 * COIN, 0.4, MONEY[:6], per="singer"),
    _idea("draw", 5, 4, (1, 2)),
    _idea("draw", 1, 0.4, (1,), who="both"),
    _idea("chorus", 0.3, 0.5, (10, 20)),
]
PERFORMANCES = [
    _idea("popularity", 3.5, 0.7, (1, 2, 3), per="class"),
    _idea("popularity", 4, 0.7, (1, 2, 3), per="voice"),
    _idea("earn", 3.5 * COIN, 0.4, MONEY[:5], per="class"),
    _idea("voice", 0.15, 1.5, (10, 20, 30)),
]
ATTACKS = [
    _idea("popularity", -1, 3, tuple(-points for points in POINTS[:8]), who="rival"),
    _idea("pay", COIN, 1.5, MONEY[:11], who="rival"),
    _idea("pay", 2 * COIN, 1, MONEY[:9], who="rival", to="other"),
    _idea("pay", 3 * COIN, 0.2, MONEY[:4], who="rival", per="rival_singer"),
    _idea("pay", COIN / 8, 0.2, MONEY[5:], who="both"),
    _idea("shelve", 0.2, 0.2, (2, 3, 5)),
    _idea("steal", 2, 0.6, POINTS[:6]),
]
OWN_PICKS = [
    _idea("fetch", 8, 0.4),
    _idea("fetch", 7, 0.8, type="singer"),
    _idea("fetch", 6, 0.4, type="event"),
    _idea("recover", 3, 0.4),
]
RIVAL_PICKS = [
    _idea("weaken", 0.15, 0.6, (10, 20, 30)),
    _idea("retire", 6, 0.2, up_to=1),
    _idea("retire", 9, 0.2, up_to=3),
    _idea("retire", 12, 0.2, up_to=6),
    _idea("discard", 3, 0.4, who="rival"),
    _idea("remove", 3, 0.6),
    _idea("close", 3, 0.4),
    _idea("expose", 0.5, 0.3),
    _idea("reveal", 0.5, 0.2),
]
ENCORE = _idea("encore", 3, 0.8)
QUICK = _idea("quick", 2.5, 0.8)
DUET = _idea("duet", 1.5, 1.5, (1, 2, 3))
DRAWBACKS = [
    _idea("draw", -4, 2, (1,), who="rival"),
    _idea("earn", -COIN, 1, (1000, 2500), who="rival"),
    _idea("popularity", 1, 1, (-2, -4)),
    _idea("discard", -3, 0.5),
    _idea("pay", -COIN, 0.3, (1000, 3000)),
]
STRAIN = _idea("voice", 0.15, 2, (-10, -20, -30))
CONDITIONS = ["behind", "behind", "ahead", "poorer", "solo", "second"]


def generate_pack(rng: Random) -> Table:
    """Returns the content of a valid pack without starter decks."""
    return _Designer(rng).pack()


class _Designer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._singers = [f"singer-{number}" for number in range(rng.choice([3, 4, 5, 5, 5, 5]))]
        self._point_price = rng.uniform(150, 450)
        self._first_fee = rng.choice([500, 500, 1000, 1500, 2500])
        self._fee_step = rng.uniform(1200, 5000)
        self._training = rng.choice([0, 0, 0, 10, 10, 20])
        """The voice that a promotion needs beyond what is printed on the class below."""
        self._power = rng.uniform(0.6, 1.4)
        self._income = rng.uniform(0.5, 1.4)
        self._growth = rng.uniform(0.1, 0.35)
        self._talent = rng.choice([0.1, 0.3, 0.6, 0.9])
        """How often a singer can do more than earn and train."""
        self._lasting = rng.choice([0, 0, 0, 0.5, 1, 1])
        self._conditional = rng.choice([0, 0.05, 0.15, 0.3])
        self._catch_up = rng.choice([0, 0, rng.uniform(0, 0.3), rng.uniform(0.2, 0.6)])
        """How often a card gives more popularity to a player who is behind."""
        self._usual_condition = rng.choice(CONDITIONS)
        self._aspiring = rng.choice([0, 0, 0, 0.5, 1]) if self._training else 0
        """How often an arriving singer takes her next class into the hand."""

    def pack(self) -> Table:
        cards = [card for singer in self._singers for card in self._ladder(singer)]
        cards += [self._event() for _ in range(self._rng.randint(14, 36))]
        cards += [self._happening() for _ in range(self._rng.randint(5, 22))]
        return {
            **_named("Generated"),
            "singers": {singer: _named(singer) for singer in self._singers},
            "cards": {f"card-{number}": card | _named(str(number)) for number, card in enumerate(cards)},
        }

    def _ladder(self, singer: str) -> list[Table]:
        """A singer's cards. They share their kinds of abilities, which grow with her class."""
        rng = self._rng
        abilities = self._ability_ideas()
        lasting = self._ideas(GAINS + ATTACKS[:3], rng.randint(1, 2)) if rng.random() < self._lasting else []
        arrival_worth, ability_worth = rng.uniform(0, 7), self._income * rng.uniform(0.9, 1.8)
        upkeep = rng.uniform(1, 2) if rng.random() < 0.2 * self._lasting else 0
        cards = []
        for class_ in range(1, rng.choice([4, 5, 7, 10, 10, 10]) + 1):
            growth = 1 + self._growth * (class_ - 1)
            card = {
                "type": "singer",
                "singer": singer,
                "class": class_,
                "fee": _round(self._first_fee + self._fee_step * max(0, class_ - rng.uniform(1, 1.6))),
                "voice": 10 * class_,
                "arrival": self._arrival(singer, arrival_worth * rng.uniform(0.5, 1.5) + 0.3 * class_),
                "each_turn": self._scaled(lasting, 0.8 * (class_ - 1))[0] + self._upkeep(upkeep * class_),
                "ability": [self._ability(ideas, ability_worth * growth) for ideas in abilities],
            }
            cards.append(card | self._promotion(singer, class_))
        return cards

    def _upkeep(self, points: float) -> list[Table]:
        """Popularity that must be paid for every turn."""
        gain, bill = (
            {"do": "popularity", "amount": round(points)},
            {"do": "pay", "amount": self._price(points / 2)},
        )
        return [gain, bill] if points else []

    def _promotion(self, singer: str, class_: int) -> Table:
        if class_ == 1:
            return {}
        voice = 10 * (class_ - 1) + self._training
        if class_ < 9:
            return {"promote": {"voice": voice}}
        return {"promote": {"singer": singer, "voice": voice + 10, "class": self._rng.randint(4, 8)}}

    def _ability_ideas(self) -> list[list[Idea]]:
        rng, earn, train = self._rng, GAINS[6], PERFORMANCES[3]
        special = self._ideas(GAINS + PERFORMANCES + ATTACKS + OWN_PICKS + [DUET], 1)
        basics = [[train]] if self._training and rng.random() < 0.85 else []
        if rng.random() > self._talent:
            return basics + ([[earn]] if rng.random() < 0.9 else [])
        return basics + rng.choice([[[earn], special], [[earn, *special]], [special]])

    def _ability(self, ideas: list[Idea], free_worth: float) -> Table:
        """What an ability gives beyond `free_worth` is paid for."""
        is_basic = ideas[0].effect["do"] in ("earn", "voice")
        effects, worth = self._scaled(ideas, free_worth * (len(ideas) if is_basic else 2))
        excess = 0 if is_basic and worth < 2.5 * free_worth else max(0, worth - free_worth)
        return {"cost": self._price(excess), "effects": effects}

    def _arrival(self, singer: str, worth: float) -> list[Table]:
        own_fetch = _idea("fetch", 6, 1.5, singer=singer)
        ideas = [*GAINS, *PERFORMANCES, *OWN_PICKS, *RIVAL_PICKS, *ATTACKS[:1], ENCORE, QUICK, own_fetch]
        effects, _ = self._scaled(self._ideas(ideas, self._rng.choice([0, 1, 1, 2, 2])), worth)
        aspire = [{"do": "aspire"}] if self._rng.random() < self._aspiring else []
        return aspire + effects + self._comeback(2, 6)

    def _event(self) -> Table:
        rng = self._rng
        card: Table = {"type": "event", "performer": self._performer()}
        size = rng.uniform(4, 14) * (1.4 if card["performer"] else 1)
        if rng.random() < 0.3 * self._lasting:
            card["stays"] = rng.choice([2, 3, 3, 4, 6, 9])
            ideas = self._ideas(GAINS + PERFORMANCES, 1)
            card["each_turn"], worth = self._scaled(ideas, 1.6 * size / card["stays"])
            card["effects"], worth = [], 0.65 * worth * card["stays"]
        else:
            ideas = [*GAINS, *PERFORMANCES, *OWN_PICKS, ENCORE, QUICK, *RIVAL_PICKS[5:]]
            card["effects"], worth = self._scaled(self._ideas(ideas, rng.choice([1, 1, 2, 2, 3])), size)
            worth += self._add_drawback(card["effects"], [*DRAWBACKS, STRAIN])
        card["effects"] += self._comeback(5, 14)
        is_income = any(effect["do"] == "earn" and "who" not in effect for effect in card["effects"])
        return card | {"cost": 0 if is_income and worth < 12 else self._price(worth)}

    def _performer(self) -> Table:
        rng = self._rng
        needs = {
            "singer": rng.choice(self._singers),
            "class": rng.randint(2, 6),
            "voice": 10 * rng.randint(2, 6),
        }
        return {key: value for key, value in needs.items() if rng.random() < 0.14}

    def _happening(self) -> Table:
        rng = self._rng
        when = {
            key: value
            for key, value, share in (
                ("answering", rng.choice(["singer", "event", "event", "ability", "happening", "end"]), 0.45),
                ("rival_popularity", 10 * rng.randint(1, 6), 0.2),
                ("rival_funds", 2000 * rng.randint(2, 5), 0.1),
                ("behind", True, 0.4 * self._conditional),
            )
            if rng.random() < share
        }
        ideas = self._ideas(ATTACKS * 3 + RIVAL_PICKS * 3 + GAINS, rng.choice([1, 2, 2]))
        effects, worth = self._scaled(ideas, rng.uniform(3, 9))
        if when.get("answering", "end") != "end" and rng.random() < 0.55:
            effects, worth = [{"do": "cancel"}, *effects[: rng.randint(0, 1)]], rng.uniform(3, 16)
        worth += self._add_drawback(effects, DRAWBACKS)
        effects += self._comeback(3, 8)
        return {"type": "happening", "when": when, "effects": effects, "cost": self._price(0.8 * worth)}

    def _comeback(self, least: int, most: int) -> list[Table]:
        bonus = {"do": "popularity", "amount": self._rng.randint(least, most), "only": "behind"}
        return [bonus] if self._rng.random() < self._catch_up else []

    def _ideas(self, ideas: list[Idea], count: int) -> list[Idea]:
        """Draws ideas, and makes some of them conditional."""
        rng, drawn = self._rng, []
        for idea in rng.choices(ideas, [idea.frequency for idea in ideas], k=count):
            if rng.random() < self._conditional:
                only = rng.choice([self._usual_condition, self._usual_condition, rng.choice(CONDITIONS)])
                idea = idea._replace(effect=idea.effect | {"only": only}, worth=idea.worth * 0.55)
            drawn.append(idea)
        return drawn

    def _scaled(self, ideas: list[Idea], target: float) -> tuple[list[Table], float]:
        """Returns effects whose amounts come near the target worth, and what they are worth in fact."""
        effects, total = [], 0.0
        for idea in ideas if target > 0 else ():
            share = target * self._power / len(ideas) * self._rng.uniform(0.7, 1.4)
            if idea.amounts:
                _, amount = min((abs(amount * idea.worth - share), amount) for amount in idea.amounts)
                effects.append(idea.effect | {"amount": amount})
                total += amount * idea.worth
            else:
                effects.append(idea.effect)
                total += idea.worth
        return effects, total

    def _add_drawback(self, effects: list[Table], drawbacks: list[Idea]) -> float:
        """Sometimes adds an effect that hurts, and returns what it is worth."""
        if self._rng.random() > 0.15:
            return 0
        added, worth = self._scaled(self._ideas(drawbacks, 1), 1)
        effects += added
        return worth

    def _price(self, worth: float) -> int:
        return _round(max(0, worth * self._point_price * self._rng.uniform(0.5, 1.4)))


def _round(funds: float) -> int:
    return 100 * round(funds / 100)


def _named(name: str) -> Table:
    return {"name": {"en": name, "ja": name}}
