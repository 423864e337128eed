"""Builds a seat's view field by field, so that nothing shows unless it is listed here."""

from collections import Counter
from functools import lru_cache

from taisen.core import Outcome
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.log import SILENT, Entry
from taisen.producer.engine.moves import Kind, PickKind
from taisen.producer.engine.pack import NONE, Among, Verb
from taisen.producer.engine.picks import choice_of, current_effect, target_of
from taisen.producer.engine.piles import Pile
from taisen.producer.engine.queries import active_seat
from taisen.producer.engine.table import Declared, Ending, Face, Phase, Player, Position, Table, Zone
from taisen.producer.structs import bytes_of, each, records_in, words_of
from taisen.producer.view import MoveView, OutcomeView, PickView, PlayerView, StageView, View, ZoneView

KINDS, PHASES, FACES, CHOICES, ENDINGS = map(words_of, (Kind, Phase, Face, PickKind, Ending))
_VERBS, _AMONG = words_of(Verb), words_of(Among)


def view_of(pack: CompiledPack, position: Position, seat: int | None) -> View:
    phase, players, outcome = PHASES[position.phase], position.players, outcome_of(position)
    return {
        "seat": seat,
        "to_move": None if outcome else position.to_move,
        "active": active_seat(position),
        "turn": position.turn,
        "phase": phase,
        "players": [_player(pack, players[0], seat == 0), _player(pack, players[1], seat == 1)],
        "pending": [_declared(pack, move) for move in each(position.pending)],
        "pick": _pick(pack, position) if phase == "pick" else None,
        "outcome": _outcome(outcome) if outcome else None,
    }


def outcome_of(position: Position) -> Outcome | None:
    if not position.ending:
        return None
    winner = None if position.winner == NONE else position.winner
    return Outcome(winner, scores_of(position), ENDINGS[position.ending])


def scores_of(position: Position) -> tuple[int, int]:
    return position.players[0].popularity, position.players[1].popularity


def move_view(pack: CompiledPack, kind: int, move: Declared | Entry) -> MoveView:
    seen: MoveView = {
        "move": KINDS[kind],
        "seat": move.seat,
        "card": None if move.card == NONE else pack.card_ids[move.card],
        "singer": None if move.singer == NONE else pack.singer_ids[move.singer],
        "zone": None if move.zone == NONE else move.zone + 1,
    }
    if move.ability:
        seen["ability"] = move.ability + 1
    return seen


def _outcome(outcome: Outcome) -> OutcomeView:
    return {"winner": outcome.winner, "scores": list(outcome.scores), "reason": outcome.reason}


def _declared(pack: CompiledPack, move: Declared) -> MoveView:
    return move_view(pack, move.kind, move)


def _player(pack: CompiledPack, player: Player, is_own: bool) -> PlayerView:
    card_ids, singer_ids, hand, deck = pack.card_ids, pack.singer_ids, player.hand, player.deck
    stages: dict[str, StageView] = {}
    for singer in each(player.singers):
        stage = player.stages[singer]
        stages[singer_ids[singer]] = {"card": card_ids[stage.card], "voice": stage.voice}
    return {
        "funds": player.funds,
        "popularity": player.popularity,
        "stages": stages,
        "performed": _ids(singer_ids, player.performed),
        "zones": [_zone(pack, zone, is_own) if zone.face else None for zone in player.zones[:]],
        "hand": _ids(card_ids, hand) if is_own else None,
        "hand_size": hand.size,
        "shown": _ids(card_ids, player.shown),
        "deck": _counts(card_ids, bytes_of(deck)).copy() if is_own else None,
        "deck_size": deck.size,
        "retired": _ids(card_ids, player.retired),
    }


def _ids(ids: tuple[str, ...], pile: Pile) -> list[str]:
    return [ids[number] for number in pile.items[: pile.size]] if pile.size else []


@lru_cache(maxsize=2_048)
def _counts(card_ids: tuple[str, ...], deck: bytes) -> dict[str, int]:
    """Sorted, so that they tell nothing of the order. Counting takes long, and few moves change a deck."""
    (cards,) = records_in(Pile, deck)
    return dict(Counter([card_ids[number] for number in sorted(each(cards))]))


def _zone(pack: CompiledPack, zone: Zone, is_own: bool) -> ZoneView:
    face = FACES[zone.face]
    seen: ZoneView = {"card": pack.card_ids[zone.card] if is_own or face != "down" else None, "face": face}
    if zone.turns_left:
        seen["turns"], seen["singer"] = zone.turns_left, pack.singer_ids[zone.performer]
    return seen


def _pick(pack: CompiledPack, position: Position) -> PickView:
    table = Table(position, pack.tables, SILENT)
    effect = current_effect(table)
    return {
        "what": CHOICES[choice_of(effect)],
        "verb": _VERBS[effect.verb],
        "source": _declared(pack, position.running),
        "step": position.step,
        "owner": target_of(table, effect).seat,
        "among": _AMONG[effect.among],
    }
