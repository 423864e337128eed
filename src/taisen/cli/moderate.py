"""The `taisen moderate` command, which renames or bans a player, or removes a pack."""

from typing import Annotated

import typer

from taisen.cli.support.options import HostToken
from taisen.core import InvalidInput


def moderate(
    page: Annotated[str, typer.Argument(help="The address of a player's page, or of a pack's.")],
    host_token: HostToken,
    name: Annotated[str | None, typer.Option(help="A new name.")] = None,
    banned: Annotated[
        bool | None, typer.Option("--ban/--unban", help="Ban the player, or lift the ban.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Delete the pack and its pictures.")] = False,
) -> None:
    """Rename or ban a player of a running site, or remove a pack."""
    from taisen.cli.support.http import call

    home, found, id_ = page.partition("?")[0].partition("#")[0].rpartition("/p/" if remove else "/players/")
    if not found and remove:
        raise InvalidInput("Give the address of the pack's page, which ends in /p/ and an id.")
    if not found:
        raise InvalidInput("Give the address of the player's page, which ends in /players/ and an id.")
    if not remove:
        changed = call("PATCH", f"{home}/api/players/{id_}", host_token, {"name": name, "banned": banned})
        print(f"Changed {changed['name']}.")
    elif name is None and banned is None:
        call("DELETE", f"{home}/api/packs/{id_}", host_token)
        print("Removed the pack.")
    else:
        raise InvalidInput("--remove is for a pack, and --name and --ban are for a player.")
