"""The `taisen moderate` command, which renames or bans a player."""

from typing import Annotated

import typer

from taisen.cli.support.options import HostToken
from taisen.core import InvalidInput


def moderate(
    profile: Annotated[str, typer.Argument(help="The address of the player's page.")],
    host_token: HostToken,
    name: Annotated[str | None, typer.Option(help="A new name.")] = None,
    banned: Annotated[
        bool | None, typer.Option("--ban/--unban", help="Ban the player, or lift the ban.")
    ] = None,
) -> None:
    """Rename or ban a player of a running site."""
    from taisen.cli.support.http import call

    home, found, player = profile.partition("?")[0].rpartition("/players/")
    if not found:
        raise InvalidInput("Give the address of the player's page, which ends in /players/ and an id.")
    changed = call("PATCH", f"{home}/api/players/{player}", host_token, {"name": name, "banned": banned})
    print(f"Changed {changed['name']}.")
