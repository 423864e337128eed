"""`taisen train`."""

import sys
from typing import Annotated, Any

import typer

from taisen import catalog
from taisen.cli.support.options import command_line, game_options, given
from taisen.core.adapters.training import Trainer
from taisen.core.files import errors_in_file

GAMES = [name for name, spec in catalog.GAMES.items() if spec.trainer]
TEST_GAMES = 2_000


@game_options(GAMES)
def train(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))],
    games: Annotated[int, typer.Option(help="How many games to learn from.", min=1)] = 100_000,
    seed: Annotated[int, typer.Option(help="The same seed learns the same.", min=0)] = 0,
    workers: Annotated[int | None, typer.Option(help="Cores to use.", min=1, show_default="all")] = None,
    **options: Any,
) -> None:
    """Improve the computer for one pack by self-play. All levels, hints and simulations use the result."""
    from joblib import cpu_count  # type: ignore[import-untyped]

    from taisen.cli.support.progress import EXIT_INTERRUPTED, progress_bar

    spec = catalog.find(game)
    make_trainer, rules = spec.require(spec.trainer), command_line(game).game(given(options))
    played = 0
    with progress_bar("Starting") as bar:
        trainer = make_trainer(rules)
        with errors_in_file(trainer.file.parent):  # better to fail now than after an hour of training
            trainer.file.parent.mkdir(parents=True, exist_ok=True)
        for played in trainer.train(games, seed=seed, workers=workers or cpu_count()):
            bar.show(played / games, f"{played:,} games")
    if played:
        _keep_unless_worse(trainer, played, seed)
    if bar.interrupted:
        print(f"Stopped after {played:,} of {games:,} games.", file=sys.stderr)
        raise typer.Exit(EXIT_INTERRUPTED)


def _keep_unless_worse(trainer: Trainer, played: int, seed: int) -> None:
    result = trainer.compare(TEST_GAMES, seed=seed)
    print(f"After {played:,} games of training, the computer wins {result} against its former self.")
    if result.high < 0.5:
        print("That is worse, so nothing has changed. Try more games.")
        return
    with errors_in_file(trainer.file):
        trainer.save()
    print(f"Saved as {trainer.file}. The computer uses it for this pack until you delete it.")
