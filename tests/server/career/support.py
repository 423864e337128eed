"""Plays matches against rivals through the API, as a program would."""

from collections import Counter
from contextlib import closing

from taisen.play.career.content import campaign, solo_game

FIRST, SECOND = (rival.id for rival in campaign().rivals[:2])


def start(player, rival=FIRST, **more):
    return player.post("career/matches", {"rival": rival, **more})["id"]


def start_challenge(player, *, ranked=True):
    return player.post("challenge/matches", {"deck": player.get("challenge")["deck"], "ranked": ranked})["id"]


def stock(player):
    return Counter(player.get("career")["stock"])


def idly(state):
    return next((move for move in ("end", "pass") if move in state["legal"]), state["legal"][0])


def sensibly(state):
    """Sets no card, since the computer takes its time over every answer window."""
    move = solo_game().bot("normal", seed=0).choose(state["view"])
    if move.startswith("set "):
        values = solo_game().appraise(state["view"], seed=0, work=1)
        return max((other for other in values if not other.startswith("set ")), key=values.get)
    return move


def play_on(player, match, choose=sensibly, until=lambda state: False):
    """Plays until the match ends or, at one of the player's moves, `until` holds. Returns the last state."""
    with closing(player.socket(match)) as socket:
        while not (state := socket.until(lambda state: state["legal"] or state["outcome"]))["outcome"]:
            if until(state):
                break
            assert socket.move(choose(state))["type"] == "state"
        return state


def has_won(state):
    return state["outcome"]["winner"] == state["seat"]


def win(player):
    """Plays the first rival until she is beaten. Returns that match."""
    while not has_won(play_on(player, match := start(player))):
        pass
    return match


def give_up(player, match):
    with closing(player.socket(match)) as socket:
        socket.send("resign")
        socket.until(lambda state: state["outcome"])
