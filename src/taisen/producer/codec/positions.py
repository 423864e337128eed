"""Turns a view back into a position, with `UNSEEN` for each card that the view hides."""

from taisen.core import InvalidInput
from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.cards.schema import MAX_ABILITIES
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.moves import Kind
from taisen.producer.engine.pack import NONE, UNSEEN, Among
from taisen.producer.engine.queries import effects_of
from taisen.producer.engine.table import Declared, Ending, Face, Phase, Player, Position, Zone
from taisen.producer.structs import each, fill, new
from taisen.producer.view import MoveView, PlayerView, View, ZoneView


def position_of(pack: CompiledPack, view: View) -> Position:
    """The position as the viewing seat knows it, which is what `conceal` leaves. Its own deck is sorted."""
    try:
        position = _position(pack, view)
        is_possible = _is_possible(pack, position)
    except (LookupError, TypeError, ValueError):
        is_possible = False
    if not is_possible:
        raise InvalidInput("This is not a view of a game with this pack.")
    return position


def _position(pack: CompiledPack, view: View) -> Position:
    position = new(Position)
    for seat in (0, 1):
        position.players[seat].seat = seat
        _write_player(pack, view["players"][seat], position.players[seat])
    position.turn, position.phase = view["turn"], Phase[view["phase"].upper()]
    position.to_move = view["to_move"] or 0
    fill(position.pending, [_declared(pack, move) for move in view["pending"]])
    if pick := view["pick"]:
        position.running, position.step = _declared(pack, pick["source"]), pick["step"]
    if outcome := view["outcome"]:
        position.ending = Ending[outcome["reason"].upper()]
        position.winner = NONE if outcome["winner"] is None else outcome["winner"]
    return position


def _write_player(pack: CompiledPack, seen: PlayerView, player: Player) -> None:
    cards, singers = pack.card_numbers, pack.singer_numbers
    player.funds, player.popularity = seen["funds"], seen["popularity"]
    for singer, on_stage in seen["stages"].items():
        stage = player.stages[singers[singer]]
        stage.card, stage.voice = cards[on_stage["card"]], on_stage["voice"]
        stage.class_ = pack.source.singer_cards[on_stage["card"]].class_
    for number, zone in enumerate(seen["zones"]):
        if zone:
            _write_zone(pack, zone, player.zones[number])
    shown = [cards[card] for card in seen["shown"]]
    if seen["hand"] is None or seen["deck"] is None:
        fill(player.hand, shown + [UNSEEN] * (seen["hand_size"] - len(shown)))
        fill(player.deck, [UNSEEN] * seen["deck_size"])
    else:
        fill(player.hand, [cards[card] for card in seen["hand"]])
        fill(player.deck, sorted([cards[card] for card, count in seen["deck"].items() for _ in range(count)]))
    fill(player.shown, shown)
    fill(player.retired, [cards[card] for card in seen["retired"]])
    fill(player.singers, [singers[singer] for singer in seen["stages"]])
    fill(player.performed, [singers[singer] for singer in seen["performed"]])


def _write_zone(pack: CompiledPack, seen: ZoneView, zone: Zone) -> None:
    zone.face = Face[seen["face"].upper()]
    zone.card = UNSEEN if seen["card"] is None else pack.card_numbers[seen["card"]]
    if "turns" in seen:
        zone.turns_left, zone.performer = seen["turns"], pack.singer_numbers[seen["singer"]]


def _declared(pack: CompiledPack, seen: MoveView) -> Declared:
    return Declared(
        kind=Kind[seen["move"].upper()],
        seat=seen["seat"],
        card=NONE if seen["card"] is None else pack.card_numbers[seen["card"]],
        singer=NONE if seen["singer"] is None else pack.singer_numbers[seen["singer"]],
        zone=NONE if seen["zone"] is None else seen["zone"] - 1,
        ability=seen.get("ability", 1) - 1,
    )


def _is_possible(pack: CompiledPack, position: Position) -> bool:
    """Compiled code checks no bounds, so a view that somebody has edited must not lead it out of a record."""
    moves = each(position.pending)
    if position.phase == Phase.PICK:
        moves.append(position.running)
        effects = each(effects_of(pack.tables, position.running))
        if position.step < 0 or effects[position.step].among == Among.NONE:
            return False
    elif position.phase == Phase.ANSWER and not moves:
        return False
    return (
        position.phase <= Phase.OVER
        and position.to_move in (0, 1)
        and all(
            move.seat in (0, 1) and NONE <= move.zone < ZONES and 0 <= move.ability < MAX_ABILITIES
            for move in moves
        )
        and all(_count_cards(player, position) <= DECK_SIZE for player in position.players)
    )


def _count_cards(player: Player, position: Position) -> int:
    arriving = [move for move in each(position.pending) if move.kind in (Kind.HIRE, Kind.PROMOTE)]
    return (
        sum(pile.size for pile in (player.hand, player.deck, player.retired, player.singers))
        + sum(zone.face != Face.EMPTY for zone in player.zones[:])
        + sum(move.seat == player.seat for move in arriving)
    )
