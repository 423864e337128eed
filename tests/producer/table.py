"""A table on which a rule test reads like play. It uses the public names only."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest

import taisen

SCENARIOS = Path(__file__).parents[1] / "data" / "scenario-pack.toml"


def scenario_pack():
    return tomllib.loads(SCENARIOS.read_text(encoding="utf-8"))


def event(*effects, cost=0, **keys):
    return {"type": "event", "cost": cost, "effects": list(effects), **keys}


def happening(*effects, cost=0, **keys):
    return {"type": "happening", "cost": cost, "effects": list(effects), **keys}


def singer(who, class_, **keys):
    return {"type": "singer", "singer": who, "class": class_, "fee": 0, "voice": 10 * class_, **keys}


def do(verb, amount=None, **keys):
    return {"do": verb, **keys} if amount is None else {"do": verb, "amount": amount, **keys}


class Table:
    def __init__(self):
        self.pack = scenario_pack()

    def add(self, **cards):
        """Put further cards into the scenario pack."""
        for id_, card in cards.items():
            self.pack["cards"][id_] = {"name": {"en": f"The {id_}", "ja": f"{id_}のカード"}, **card}

    def deal(self, first=(), second=(), seed=0):
        """Start a game in which each deck begins with the given cards."""
        self.game = taisen.game("producer", pack=self.pack)
        self.state = self.game.start(seed, decks=[self._deck(first), self._deck(second)], shuffle=False)

    def _deck(self, top):
        rest = Counter(dict.fromkeys(scenario_pack()["cards"], 3)) - Counter(top)
        return [*top, *reversed(list(rest.elements()))][:50]

    def play(self, *moves):
        for move in moves:
            self.state.play(move)

    def refuses(self, move, reason):
        assert move not in self.moves
        with pytest.raises(taisen.IllegalMove, match=reason):
            self.state.play(move)

    def skip_turn(self):
        self.play("end")
        while self.view()["phase"] in ("answer", "discard"):
            self.play(self.moves[-1])

    def view(self, seat=None):
        return self.state.view(seat)

    def side(self, seat):
        """A player as they see themselves."""
        return self.view(seat)["players"][seat]

    def stage(self, seat, who):
        stage = self.side(seat)["stages"].get(who)
        return stage and (stage["card"], stage["voice"])

    def zones(self, seat):
        return [zone and zone["card"] for zone in self.side(seat)["zones"]]

    def _both(self, key):
        return tuple(player[key] for player in self.view()["players"])

    funds = property(lambda self: self._both("funds"))
    popularity = property(lambda self: self._both("popularity"))
    hands = property(lambda self: self._both("hand_size"))
    decks = property(lambda self: self._both("deck_size"))
    retired = property(lambda self: self._both("retired"))
    moves = property(lambda self: self.state.legal_moves())
    to_move = property(lambda self: self.state.to_move)
    pending = property(lambda self: [move["card"] or move["move"] for move in self.view()["pending"]])
    ending = property(lambda self: (outcome := self.state.outcome) and (outcome.reason, outcome.winner))
