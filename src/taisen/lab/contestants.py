"""Bots by name: one of the game's levels, or somebody's own as `module:name`."""

from typing import Any

from taisen.core import Budget, Game, IllegalMove, Phrase, State
from taisen.lab.load_bot import last_words, summon


class BotFailure(Exception):
    """A bot raised or chose an illegal move. `position` is what it saw, and `record` leads there."""

    def __init__(self, reason: Phrase, position: str) -> None:
        super().__init__(reason, position)
        self.reason, self.position = reason, position
        self.record: dict[str, Any] | None = None

    def __str__(self) -> str:
        return f"{self.reason}\n\n{self.position}"


class Contestant:
    """A bot that answers for its own faults."""

    def __init__(self, name: str, game: Game[Any], seed: int, budget: Budget) -> None:
        self.name = name
        if ":" in name:
            self._choose = summon(name, game, seed)
        else:
            self._choose = game.bot(name, seed=seed, seconds=budget.seconds, work=budget.work).choose

    def play(self, state: State[Any]) -> None:
        """Make the move of the seat to move, or raise `BotFailure` and change nothing."""
        self._make(self._ask(state), state)

    def choose(self, state: State[Any]) -> str:
        """The move that `play` would make. It is not made, since ending a game may first have to compile."""
        move = self._ask(state)
        if not (isinstance(move, str) and move in state.legal_moves()):
            self._make(move, state)  # which fails, and tells why
        return move

    def _ask(self, state: State[Any]) -> str:
        try:
            return self._choose(state.view(state.to_move))
        except (Exception, SystemExit) as error:
            reason = Phrase("The bot {name} raised {error}", name=self.name, error=last_words(error))
            raise BotFailure(reason, state.text(state.to_move)) from error

    def _make(self, move: str, state: State[Any]) -> None:
        try:
            state.play(move)
        except IllegalMove as error:
            reason = Phrase(
                "The bot {name} chose the illegal move {move}. {cause}",
                name=self.name,
                move=repr(move)[:80],
                cause=error.reason,
            )
            raise BotFailure(reason, state.text(state.to_move)) from None
