"""Waits for a bot's next matches: those of a tournament, or anybody's challenges."""

import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from threading import Thread

from taisen.cli.remote.player import Player, Resigned
from taisen.cli.support.http import RequestFailed
from taisen.core import InvalidInput

POLL_SECONDS = 0.5
POLLS_PER_RENEWAL = 10


def play_tournament(player: Player, tournament: str) -> None:
    """Plays every round. A failure of the bot costs only its match."""
    path = f"tournaments/{tournament}"
    while (progress := player.identity.call_patiently("GET", f"{path}/progress"))["status"] != "finished":
        try:
            player.play_on_from(progress["match"])
        except Resigned as failure:
            player.say(str(failure), error=True)
        time.sleep(POLL_SECONDS)
    standings = player.identity.call_patiently("GET", path)["standings"]
    for place, standing in enumerate(standings, 1):
        if standing["player"] == player.identity.player:
            points = standing["points"]
            player.say(f"The tournament is over. Place {place} of {len(standings)}. Points: {points:g}.")


def take_challenges(player: Player, listing: Mapping[str, object]) -> None:
    """Keeps the bot listed and plays all of its matches, each in a thread, until Ctrl-C."""
    identity = player.identity
    threads: dict[str, Thread] = {}
    unplayable: set[str] = set()

    def play(match: str) -> None:
        try:
            player.play(match)  # what follows it is found by the next poll
        except Resigned as failure:
            player.say(str(failure), error=True)
        except InvalidInput as error:
            unplayable.add(match)
            player.say(str(error), error=True)

    try:
        for poll in count():
            if poll % POLLS_PER_RENEWAL == 0:
                identity.call_patiently("PUT", "me/listing", listing)
            if poll == 0:
                player.say(f"It takes challenges at {identity.site}/bots (Ctrl-C stops it).")
            threads = {match: thread for match, thread in threads.items() if thread.is_alive()}
            found = identity.call_patiently("GET", "me/matches")
            for match in {*found["running"], *found["rematch_offered"]} - threads.keys() - unplayable:
                threads[match] = Thread(target=play, args=[match], daemon=True)
                threads[match].start()
            time.sleep(POLL_SECONDS)
    except KeyboardInterrupt:
        with suppress(RequestFailed):
            identity.call("DELETE", "me/listing")
