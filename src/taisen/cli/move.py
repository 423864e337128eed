"""`taisen move`: copies a SQLite site into PostgreSQL."""

from typing import Annotated

import typer

from taisen.cli.support.options import Database


def move(
    target: Annotated[str, typer.Argument(help="A postgresql:// URL.")], database: Database = ""
) -> None:
    """Copy a stopped site into an empty PostgreSQL database."""
    from taisen.server.store.backup import move_site

    print(f"Copied {move_site(database, target)} rows. Serve them by giving that URL as --database.")
