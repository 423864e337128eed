"""A progress bar that Ctrl-C may end."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

EXIT_INTERRUPTED = 130
"""The exit code after Ctrl-C."""


class ProgressBar:
    def __init__(self, progress: Progress, caption: str) -> None:
        self._progress, self._task = progress, progress.add_task(caption, total=None)
        self.interrupted = False

    def show(self, share: float, caption: str) -> None:
        self._progress.update(self._task, total=1, completed=share, description=caption)


@contextmanager
def progress_bar(caption: str) -> Iterator[ProgressBar]:
    """Draws a bar on stderr, if that is a terminal. Ctrl-C leaves the block and sets `interrupted`."""
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), TimeElapsedColumn()
    with Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        refresh_per_second=4,
        disable=not console.is_terminal,
    ) as progress:
        bar = ProgressBar(progress, caption)
        try:
            yield bar
        except KeyboardInterrupt:
            bar.interrupted = True
