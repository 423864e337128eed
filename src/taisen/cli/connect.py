"""The `taisen connect` command, which lets a bot play on a server."""

import re
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from taisen import catalog
from taisen.cli.support.options import GAMES, Seconds, command_line
from taisen.core import Budget, Game, InvalidInput
from taisen.core.rng import resolve_seed
from taisen.lab.named_bot import BotFailure, NamedBot
from taisen.server.names import MAX_NAME_LENGTH


def connect(
    url: Annotated[str, typer.Argument(help="The link of an invitation or a tournament, or the site.")],
    bot: Annotated[str, typer.Option(help="Your bot as `module:name`, or a level.")],
    name: Annotated[
        str | None, typer.Option(help="The name that its rival sees.", show_default="the bot's own")
    ] = None,
    deck: Annotated[str | None, typer.Option(help="A starter deck or a deck list file.")] = None,
    seconds: Seconds = 1.0,
    stay: Annotated[bool, typer.Option("--stay", help="Stay online, and take anybody's challenges.")] = False,
    game: Annotated[
        list[str] | None,
        typer.Option(help="A game to take challenges in.", show_default="each in which the bot can move"),
    ] = None,
    max_matches: Annotated[int, typer.Option(help="The challenges to play at once.", min=1, max=10)] = 4,
    identity: Annotated[
        Path | None,
        typer.Option(help="The file that keeps its token.", show_default="one in your data folder"),
    ] = None,
) -> None:
    """Let your bot play on a server: at a match, in a tournament, or against all comers."""
    from taisen.cli.remote.identity import hold_identity
    from taisen.cli.remote.player import Player, Resigned, game_of
    from taisen.cli.remote.waiting import play_tournament, take_challenges
    from taisen.cli.support.http import call

    site, kind, target = _parse_link(url)
    if not (kind or stay):
        raise InvalidInput("Give the link of a match or a tournament, or add --stay to wait for challenges.")
    budget = Budget.of(seconds)
    name = name or bot.rpartition(":")[2][:MAX_NAME_LENGTH]

    # The bot and the deck are checked before any seat is taken.
    games = _playable_games(bot, game, budget) if stay else []
    decks = {each.name: _cards(each, deck) if each.starter_decks else None for each in games}
    if kind:
        linked_game = game_of(call("GET", f"{site}/api/{kind}/{target}/ruleset"))
        NamedBot(bot, linked_game, seed=resolve_seed(None), budget=budget)
        cards = _cards(linked_game, deck)
        linked_game.start(decks=[linked_game.deck(cards, 0)] * 2)  # compiled rules load off the bot's clock
    seated = _seated_players(kind, call("GET", f"{site}/api/{kind}/{target}")) if kind else []

    with hold_identity(site, name, identity, seated) as held:
        player = Player(held, bot, budget, print_links=stay or kind == "tournaments")
        if kind:
            held.call("POST", f"{kind}/{target}/join", {"deck": cards})
            player.say(f"{bot} has taken its seat.")
        if stay:
            take_challenges(player, {"games": decks, "max_matches": max_matches})
        elif kind == "tournaments":
            play_tournament(player, target)
        else:
            try:
                player.play_on_from(target)
            except Resigned as failure:
                sys.exit(str(failure))


def _parse_link(url: str) -> tuple[str, str, str]:
    """Returns the site, and the API's collection and id of what the link leads to. Those two may be empty."""
    address = re.split("[?#]", url)[0].rstrip("/")
    if found := re.fullmatch(r"(.+)/([mt])/([\w-]+)", address):
        return found[1], {"m": "matches", "t": "tournaments"}[found[2]], found[3]
    return address.removesuffix("/bots"), "", ""


def _seated_players(kind: str, state: dict[str, Any]) -> list[str]:
    if kind == "tournaments":
        return [standing["player"] for standing in state["standings"]]
    return [seat["id"] for seat in state["match"]["players"] if seat]


def _cards(game: Game[Any], deck: str | None) -> list[str] | None:
    return command_line(game.name).deck(game, deck) if deck else None


def _playable_games(bot: str, chosen: list[str] | None, budget: Budget) -> list[Game[Any]]:
    """Returns those of the chosen games, or else of all, in which the bot makes a legal first move."""
    playable = []
    for game in map(catalog.game, chosen or GAMES):
        try:
            NamedBot(bot, game, seed=0, budget=budget).choose(game.start())
            playable.append(game)
        except (BotFailure, InvalidInput) as failure:
            print(f"It takes no challenges in {game.title}. {failure.reason}", file=sys.stderr)
    if not playable:
        raise InvalidInput("The bot {name} can play none of the games.", name=bot)
    return playable
