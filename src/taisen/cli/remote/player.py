"""Plays a bot's matches on one server, and says how each ended."""

import sys
import threading
from contextlib import closing, suppress
from typing import Any

from taisen import catalog
from taisen.cli.remote.identity import Identity
from taisen.cli.remote.match_socket import MatchSocket, Message
from taisen.cli.support.http import RequestFailed
from taisen.cli.support.records import save_failure
from taisen.core import Budget, Game
from taisen.core.rng import resolve_seed
from taisen.lab.named_bot import BotFailure, NamedBot


class Resigned(Exception):
    """The bot failed, and resigned. The text says why, and where the position was saved."""


def game_of(ruleset: Message) -> Game[Any]:
    game = catalog.from_json(ruleset["game"], ruleset["options"])
    game.require_rules(ruleset["rules"])
    return game


class Player:
    """Any number of threads may each play a match. The bot thinks in one of them at a time."""

    def __init__(self, identity: Identity, bot: str, budget: Budget, *, print_links: bool) -> None:
        self.identity = identity
        self._bot = bot
        self._budget = budget
        self._print_links = print_links
        self._reported: set[str] = set()
        # Users' bots need not be safe for threads, and while one thinks, standard output is redirected.
        self._lock = threading.Lock()

    def play_on_from(self, match: str | None) -> None:
        """Plays a match, and every second leg and rematch that follows it."""
        while match:
            match = self.play(match)

    def play(self, match: str) -> str | None:
        """Plays a match, and returns the one that follows it, if any."""
        ruleset = self.identity.call_patiently("GET", f"matches/{match}/ruleset")
        game = game_of(ruleset)
        with self._lock:
            bot = NamedBot(self._bot, game, seed=resolve_seed(None), budget=self._budget)

        def choose(view: Any) -> str:
            with self._lock:
                return bot.choose(game.sample(view))

        with closing(MatchSocket(self.identity, match)) as socket:
            try:
                socket.play(choose)
            except BotFailure as failure:
                saved = self._save_position(match, ruleset | {"view": socket.state["view"]})
                raise Resigned(f"{failure}\n\nIt has resigned. {saved}") from None
            self._report(match, socket.state)
            return socket.successor()

    def say(self, text: str, *, error: bool = False) -> None:
        with self._lock:
            print(text, file=sys.stderr if error else sys.stdout, flush=True)

    def _report(self, match: str, state: Message) -> None:
        if match in self._reported:  # it was opened again for a late rematch offer
            return
        self._reported.add(match)
        link = f" {self.identity.site}/m/{match}" if self._print_links else ""
        outcome, verdict = state["outcome"], state["match"]["verdict"]
        for result in [outcome] if verdict in (None, outcome) else [outcome, verdict]:
            self.say(_describe_outcome(result, state["seat"]) + link)

    def _save_position(self, match: str, view: Message) -> str:
        """Saves the record or, if the server withholds it since it shows the rival's deck, the view."""
        with suppress(RequestFailed):
            record = self.identity.call("GET", f"matches/{match}/record")
            return f"The record up to this position is in {save_failure(record)}"
        return f"Its view is in {save_failure(view)}"


def _describe_outcome(outcome: Message, seat: int) -> str:
    result = {None: "No winner", seat: "Won", 1 - seat: "Lost"}[outcome["winner"]]
    return f"{result}, {outcome['scores'][seat]} to {outcome['scores'][1 - seat]} ({outcome['reason']})."
