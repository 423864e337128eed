"""Runs a tournament through the API."""

from tests.hosting import SMALL, eventually


class Event:
    """A tournament with its organiser, and its players by id."""

    def __init__(self, server, players, game="territory", **choices):
        self.server, self.organiser, self.players = server, server.guest("Organiser"), {}
        defaults = {"format": "swiss", "pause": 0, "options": SMALL if game == "territory" else {}}
        self.id = self.organiser.post("tournaments", {"game": game} | defaults | choices)["id"]
        self.path = f"tournaments/{self.id}"
        for name in map(str, range(players)) if isinstance(players, int) else players:
            self.enter(self.server.guest(name))

    def enter(self, player):
        player.id = player.post(f"{self.path}/join")["entry"]["player"]
        self.players[player.id] = player
        return player

    def command(self, name):
        return self.organiser.post(f"{self.path}/{name}")

    def state(self):
        return self.organiser.get(self.path)

    def until(self, **fields):
        """Returns the first state that has these values."""
        return eventually(lambda: fields.items() <= (state := self.state()).items() and state)

    def points(self):
        return {standing["player"]: standing["points"] for standing in self.state()["standings"]}

    def games(self, number):
        """Waits for a round, and returns the first player, second player and match of each of its games."""
        eventually(lambda: self.state()["round"] >= number)
        pairings = self.organiser.get(f"{self.path}?round={number}")["pairings"]
        return [
            (*map(self.players.get, each["players"]), each["match"]) for each in pairings if each["match"]
        ]

    def first_seats_win(self, number):
        for _, second, match in self.games(number):
            resign(second, match)


def resign(player, match):
    socket = player.socket(match)
    assert socket.ask("resign")["outcome"]
    socket.close()
