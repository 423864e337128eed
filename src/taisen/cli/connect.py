"""The `taisen connect` command, which lets a bot play a match on a server."""

import re
import sys
from contextlib import suppress
from typing import Annotated

import typer

from taisen import catalog
from taisen.cli.support.options import Seconds, command_line
from taisen.cli.support.records import save_failure
from taisen.core import Budget, InvalidInput
from taisen.core.rng import resolve_seed
from taisen.lab.named_bot import BotFailure, NamedBot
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
    from taisen.cli.support.bot_client import BotClient
    from taisen.cli.support.http import call

    site, separator, match = re.split("[?#]", url)[0].rstrip("/").rpartition("/m/")
    if not separator:
        raise InvalidInput("Give the link of a match, which ends in /m/ and an id.")
    # The bot and the deck are checked before the seat is taken.
    ruleset = call("GET", f"{site}/api/matches/{match}/ruleset")
    game = catalog.from_json(ruleset["game"], ruleset["options"])
    game.require_rules(ruleset["rules"])
    player = NamedBot(bot, game, seed=resolve_seed(None), budget=Budget.of(seconds))
    cards = command_line(game.name).deck(game, deck) if deck else None
    game.start(decks=[game.deck(cards, 0)] * 2)  # compiled rules load now, and not on the bot's clock

    guest = {"name": name or bot.rpartition(":")[2][:MAX_NAME_LENGTH], "program": True}
    token = call("POST", f"{site}/api/guests", body=guest)["token"]
    call("POST", f"{site}/api/matches/{match}/join", token, body={"deck": cards})
    print(f"{bot} has taken its seat.", flush=True)
    client = BotClient(site=site, token=token, match=match, game=game, bot=player)
    try:
        for result in client.play():
            print(result, flush=True)
    except BotFailure as failure:
        # The server withholds a record that holds the rival's deck, and then the bot's view is saved.
        evidence = ruleset | {"view": client.view}
        with suppress(InvalidInput):
            evidence = call("GET", f"{site}/api/matches/{client.match}/record", token)
        what = "Its view" if "view" in evidence else "The record up to this position"
        sys.exit(f"{failure}\n\nIt has resigned. {what} is in {save_failure(evidence)}")
