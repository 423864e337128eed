"""Runs a bot that is given by name, and reports its failures."""

from typing import Any

from taisen.core import Budget, Game, IllegalMove, Phrase, State
from taisen.lab.load_bot import format_error, load_bot


class BotFailure(Exception):
    """A bot raised or chose an illegal move. `position` is what it saw, and `record` is the game so far."""

    def __init__(self, reason: Phrase, position: str) -> None:
        super().__init__(reason, position)
        self.reason, self.position = reason, position
        self.record: dict[str, Any] | None = None

    def __str__(self) -> str:
        return f"{self.reason}\n\n{self.position}"


class NamedBot:
    """One of the game's levels, or a user's bot as `module:name`. Its faults raise `BotFailure`."""

    def __init__(self, name: str, game: Game[Any], *, seed: int, budget: Budget) -> None:
        self.name = name
        if ":" in name:
            self._choose = load_bot(name, game, seed)
        else:
            self._choose = game.bot(name, seed=seed, seconds=budget.seconds, work=budget.work).choose

    def play(self, state: State[Any]) -> None:
        """Plays the bot's move for the seat to move, or raises `BotFailure` and changes nothing."""
        self._apply(self._ask(state), state)

    def choose(self, state: State[Any]) -> str:
        """Returns the bot's move without playing it, since ending a game may first have to compile code."""
        move = self._ask(state)
        if not (isinstance(move, str) and move in state.legal_moves()):
            self._apply(move, state)  # raises, with the reason why the move is illegal
        return move

    def _ask(self, state: State[Any]) -> str:
        try:
            return self._choose(state.view(state.to_move))
        except (Exception, SystemExit) as error:
            reason = Phrase("The bot {name} raised {error}", name=self.name, error=format_error(error))
            raise BotFailure(reason, state.text(state.to_move)) from error

    def _apply(self, move: str, state: State[Any]) -> None:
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
