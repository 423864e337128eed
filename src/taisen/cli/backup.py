"""`taisen backup`: copies a SQLite site to a file."""

from pathlib import Path
from typing import Annotated

import typer

from taisen.cli.support.options import Database


def backup(file: Annotated[Path, typer.Argument(help="The new file.")], database: Database = "") -> None:
    """Copy a SQLite database safely, also while it is being served."""
    from taisen.server.store.backup import back_up

    back_up(database, file)
    print(f"Saved {file}. To restore it, serve it: taisen serve --database {file}")
