"""A game of Producer in progress."""

from collections.abc import Callable
from typing import Self

from taisen.core import Deal, Event, Game, IllegalMove, Phrase, State
from taisen.core.rng import shuffled
from taisen.producer import rendering
from taisen.producer.cards.pack import Pack
from taisen.producer.codec.calls import (
    BUFFERS,
    DEAL,
    DEAL_SHUFFLED,
    RESUME,
    advance,
    find_hindrances,
    guess_secrets,
)
from taisen.producer.codec.events import events_of
from taisen.producer.codec.moves import format_move, format_moves, parse_illegal_move
from taisen.producer.codec.pack import CompiledPack, compile_pack
from taisen.producer.codec.positions import position_of
from taisen.producer.codec.reasons import explain, explain_pick
from taisen.producer.codec.views import outcome_of, scores_of, view_of
from taisen.producer.engine.legality import Reason, why_not
from taisen.producer.engine.log import ENTRY_SIZE, SILENT, Log, Transcript
from taisen.producer.engine.pack import PackTables
from taisen.producer.engine.piles import Pile
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.structs import copy_of, each, fill, new
from taisen.producer.view import View

Driver = Callable[[Position, PackTables, Log, Transcript], object]
"""Compiled code that transcribes and plays legal moves, while there is room and a player is to move."""

_SHUFFLE, _OVER = Phase.SHUFFLE, Phase.OVER  # looking up a member of an enum takes as long as playing a move


class ProducerState(State[View]):
    """Holds the engine's position, gives it the shuffles that it asks for, and keeps its log."""

    __slots__ = ("_legal", "_legal_texts", "_seed", "_shuffles", "_starts", "log", "pack", "position")

    def __init__(
        self, game: Game[View], deal: Deal | None, pack: CompiledPack, position: Position, seed: int
    ) -> None:
        super().__init__(game, deal)
        self.pack, self.position = pack, position
        self._seed, self._shuffles = seed, 0
        self.log = bytearray()
        """The engine's `Entry` records of the whole game, secrets included."""
        self._starts: list[int] = []
        """For each move, the byte of the log at which its events begin."""
        self._legal: list[int] = []
        self._legal_texts: list[str] = []

    @classmethod
    def dealt(cls, game: Game[View], pack: Pack, deal: Deal) -> Self:
        assert deal.decks
        state = cls(game, deal, compile_pack(pack), new(Position), deal.seed)
        for player, cards in zip(state.position.players, deal.decks, strict=True):
            player.deck = state.pack.pile(reversed(cards))
            if deal.shuffle:
                state.shuffle(player.deck)
        state._advance(DEAL_SHUFFLED if deal.shuffle else DEAL)
        return state

    @classmethod
    def sampled(cls, game: Game[View], pack: Pack, view: View, seed: int) -> Self:
        compiled = compile_pack(pack)
        position = position_of(compiled, view)
        guess_secrets(position, compiled.tables, SILENT, Rng(seed ^ seed >> 64))
        return cls.resumed(game, compiled, position, seed)

    @classmethod
    def resumed(cls, game: Game[View], pack: CompiledPack, position: Position, seed: int) -> Self:
        """Returns a state that has no past, and goes on from that position."""
        state = cls(game, None, pack, position, seed)
        BUFFERS.log.size = 0
        state._advance(RESUME)
        return state

    @property
    def answering(self) -> bool:
        return self.position.phase == Phase.ANSWER

    @property
    def scores(self) -> tuple[int, int]:
        return scores_of(self.position)

    def legal_moves(self) -> list[str]:
        return self._legal_texts.copy()

    def hindrances(self) -> dict[str, Phrase]:
        if self.outcome:
            return {}
        pack, position, found = self.pack, self.position, BUFFERS.hindrances
        find_hindrances(position, pack.tables, SILENT, found)
        return {
            format_move(pack, held.move): explain(pack, position, held.move, held.reason)
            for held in each(found)
        }

    def copy(self) -> Self:
        twin = self._base_copy()
        twin.pack, twin.position = self.pack, copy_of(self.position)
        twin.log, twin._starts = self.log.copy(), self._starts.copy()
        twin._seed, twin._shuffles = self._seed, self._shuffles
        twin._legal, twin._legal_texts = self._legal, self._legal_texts  # each move replaces them
        return twin

    def play_to_end(self, driver: Driver) -> None:
        """Lets compiled code make all the remaining moves, just as if they were played one by one."""
        log, made = BUFFERS.log, BUFFERS.transcript
        while self.to_move is not None:
            log.size = made.size = 0
            driver(self.position, self.pack.tables, log, made)
            self.moves += format_moves(self.pack, made.moves[: made.size])
            before = len(self.log)
            self._starts += [before + start * ENTRY_SIZE for start in made.starts[: made.size]]
            if self.position.phase == _SHUFFLE:
                self._catch_up()
            else:
                self._advance(RESUME)

    def shuffle(self, deck: Pile) -> None:
        """Shuffles a deck with the game's next shuffle."""
        self._shuffles += 1
        fill(deck, shuffled(each(deck), self._seed, f"shuffle {self._shuffles}"))

    def _play(self, move: str) -> None:
        try:
            index = self._legal_texts.index(move)
        except ValueError:
            reason = self._refusal(move)
            raise IllegalMove(reason.template, **reason.values) from None
        self._starts.append(len(self.log))
        self._advance(self._legal[index])

    def _advance(self, move: int) -> None:
        advance(self.position, self.pack.tables, BUFFERS.log, BUFFERS.moves, move)
        self._catch_up()

    def _catch_up(self) -> None:
        """Gives the engine the shuffle that it may be waiting for, and takes its log and its legal moves."""
        position, pack, log, moves = self.position, self.pack, BUFFERS.log, BUFFERS.moves
        if position.phase == _SHUFFLE:
            self.shuffle(position.players[position.to_move].deck)
            advance(position, pack.tables, log, moves, RESUME)
        self.log += BUFFERS.log_bytes[: log.size * ENTRY_SIZE]
        self._legal = moves.items[: moves.size]
        self._legal_texts = format_moves(pack, self._legal)
        if position.phase == _OVER:
            self.to_move, self.outcome = None, outcome_of(position)
        else:
            self.to_move = position.to_move

    def _refusal(self, text: str) -> Phrase:
        move = parse_illegal_move(self.pack, text)
        reason = why_not(Table(self.position, self.pack.tables, SILENT), move)
        if reason == Reason.NOT_AN_OPTION:
            return explain_pick(self._legal_texts)
        return explain(self.pack, self.position, move, reason)

    def _view(self, seat: int | None) -> View:
        return view_of(self.pack, self.position, seat)

    def _text(self, view: View) -> str:
        return rendering.text(view)

    def _svg(self, view: View) -> str:
        return rendering.svg(self.pack.source, view)

    def _events(self, seat: int | None, since: int) -> list[Event]:
        if since >= max(1, len(self._starts)):
            return []
        return [*events_of(self.pack, self.log[self._starts[since] if since else 0 :], seat)]


def legal_moves_in(pack: Pack, view: View) -> list[str]:
    """The moves of the seat whose view it is."""
    if view["seat"] != view["to_move"]:
        return []
    compiled, moves = compile_pack(pack), BUFFERS.moves
    advance(position_of(compiled, view), compiled.tables, SILENT, moves, RESUME)
    return format_moves(compiled, each(moves))
