"""What a host does beside serving: `taisen backup`, `move` and `moderate`."""

from pathlib import Path
from typing import Annotated

import typer

from taisen.cli.options import Database, HostToken
from taisen.core import InvalidInput


def backup(file: Annotated[Path, typer.Argument(help="The new file.")], database: Database = "") -> None:
    """Copy a SQLite database safely, also while it is being served."""
    from taisen.server.store import copying

    copying.back_up(database, file)
    print(f"Saved {file}. To restore it, serve it: taisen serve --database {file}")


def move(
    target: Annotated[str, typer.Argument(help="A postgresql:// URL.")], database: Database = ""
) -> None:
    """Copy a stopped site into an empty PostgreSQL database."""
    from taisen.server.store import copying

    print(f"Copied {copying.move(database, target)} rows. Serve them by giving that URL as --database.")


def moderate(
    profile: Annotated[str, typer.Argument(help="The address of the player's page.")],
    host_token: HostToken,
    name: Annotated[str | None, typer.Option(help="A new name.")] = None,
    banned: Annotated[
        bool | None, typer.Option("--ban/--unban", help="Bar the player, or let them back.")
    ] = None,
) -> None:
    """Rename or ban a player of a running site."""
    from taisen.cli.remote import call

    home, found, player = profile.partition("?")[0].rpartition("/players/")
    if not found:
        raise InvalidInput("Give the address of the player's page, which ends in /players/ and an id.")
    changed = call("PATCH", f"{home}/api/players/{player}", host_token, {"name": name, "banned": banned})
    print(f"Changed {changed['name']}.")
