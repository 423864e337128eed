"""A Territory bot that looks one move ahead.

taisen simulate territory --bots attacker:Attacker easy
"""

from taisen import Game
from taisen.territory import View, evaluate


class Attacker:
    def __init__(self, game: Game[View]) -> None:
        self.game = game

    def choose(self, view: View) -> str:
        state = self.game.sample(view)  # a state of our own, to try moves on
        margins = evaluate(state)  # Red's cells minus Blue's, if growth began right after the move
        best = max if view["seat"] == 0 else min
        return best(margins, key=margins.__getitem__)
