"""`taisen connect`."""

import re
import sys
from contextlib import suppress
from typing import Annotated

import typer

from taisen import catalog
from taisen.cli.support.options import Seconds, command_line
from taisen.cli.support.records import keep
from taisen.core import Budget, InvalidInput
from taisen.core.rng import resolve_seed
from taisen.lab.contestants import BotFailure, Contestant
from taisen.server.names import MAX_NAME_LENGTH


def connect(
    url: Annotated[str, typer.Argument(help="The link of an invitation.")],
    bot: Annotated[str, typer.Option(help="Your bot as `module:name`, or a level.")],
    name: Annotated[
        str | None, typer.Option(help="The name that its rival sees.", show_default="the bot's own")
    ] = None,
    deck: Annotated[str | None, typer.Option(help="A starter deck or a deck list file.")] = None,
    seconds: Seconds = 1.0,
) -> None:
    """Seat your bot at a match on a server."""
    from taisen.cli.support.bot_client import Visit
    from taisen.cli.support.http import call

    home, found, match = re.split("[?#]", url)[0].rstrip("/").rpartition("/m/")
    if not found:
        raise InvalidInput("Give the link of a match, which ends in /m/ and an id.")
    # All that can be wrong at this end is found before the seat is taken.
    ruleset = call("GET", f"{home}/api/matches/{match}/ruleset")
    game = catalog.from_json(ruleset["game"], ruleset["options"])
    game.require_rules(ruleset["rules"])
    contestant = Contestant(bot, game, resolve_seed(None), Budget.of(seconds))
    cards = command_line(game.name).deck(game, deck) if deck else None

    guest = {"name": name or bot.rpartition(":")[2][:MAX_NAME_LENGTH], "program": True}
    token = call("POST", f"{home}/api/guests", body=guest)["token"]
    call("POST", f"{home}/api/matches/{match}/join", token, {"deck": cards})
    print(f"{bot} has taken its seat.", flush=True)
    visit = Visit(home, token, match, game, contestant)
    try:
        for told in visit.play():
            print(told, flush=True)
    except BotFailure as failure:
        # A rival's deck is not ours to have, nor a record that holds it.
        kept = ruleset | {"view": visit.view}
        with suppress(InvalidInput):
            kept = call("GET", f"{home}/api/matches/{visit.match}/record", token)
        what = "Its view" if "view" in kept else "The record up to this position"
        sys.exit(f"{failure}\n\nIt has resigned. {what} is in {keep(kept)}")
