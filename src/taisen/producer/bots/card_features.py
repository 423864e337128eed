"""Describes each card in numbers, by playing it in a few staged scenes and measuring what happens.

The network knows a card only through these features, so it can play a pack that it has never seen. Only the
engine interprets an effect: a new verb is understood as far as it causes the events that are measured here.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial, reduce
from typing import NamedTuple

import numpy as np

from taisen.producer.bots.network import Matrix
from taisen.producer.codec.calls import BUFFERS, RESUME, advance
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.log import Entry, EventType, Source
from taisen.producer.engine.moves import Kind, make_move
from taisen.producer.engine.pack import NONE, UNSEEN, Answering, Card, CardType, PackTables
from taisen.producer.engine.table import Declared, Face, Phase, Player, Position, Stage, Zone
from taisen.producer.structs import copy_of, each, fill, new


class Side(NamedTuple):
    """One player's part of a scene. All their singers have the same class and voice."""

    popularity: int
    funds: int
    singers: int
    class_: int
    voice: int


class Scene(NamedTuple):
    seat: int
    you: Side
    rival: Side


# Between them, the scenes meet and miss every condition and vary every multiplier.
SCENES = (
    Scene(seat=1, you=Side(20, 30_000, 3, 2, 20), rival=Side(30, 50_000, 3, 2, 20)),
    Scene(seat=0, you=Side(40, 50_000, 4, 4, 40), rival=Side(30, 30_000, 4, 4, 40)),
    Scene(seat=0, you=Side(30, 40_000, 1, 5, 70), rival=Side(30, 40_000, 2, 6, 60)),
)

YOU, RIVAL = 0, 1
MEASURES = {
    # What is measured, for whom, and the amount that counts as 1. The first `MAIN_MEASURES` matter most.
    ("popularity", YOU): 8,
    ("funds", YOU): 3_000,
    ("cards", YOU): 1.5,
    ("popularity", RIVAL): 8,
    ("funds", RIVAL): 3_000,
    ("voice", YOU): 20,
    ("cards", RIVAL): 1.5,
    ("voice", RIVAL): 20,
    ("searches", YOU): 1,
    ("encores", YOU): 1,
    ("cancels", RIVAL): 1,
    ("stages lost", RIVAL): 1,
    ("zones lost", RIVAL): 1,
    ("deck lost", RIVAL): 5,
    ("secrets lost", RIVAL): 4,
}
MAIN_MEASURES = 6
LASTING_SCALE = 2
"""What happens every turn comes in smaller amounts, so it is measured in smaller units."""
AVERAGE_SCALE = 2.5
"""Packs differ less than cards do, so their averages are magnified."""
MAX_FEATURE = 4
ASSORTED_CARDS = 20
PARTNER_CLASS = 3
"""The class of the singer card that a scene's hand holds for a duet, if the pack has one."""

_PASS = make_move(Kind.PASS, 0, 0)
_UNITS = np.array(list(MEASURES.values()))
_SOURCES: dict[int, str] = {Source.STAGE: "stages lost", Source.ZONE: "zones lost", Source.DECK: "deck lost"}


Measures = np.typing.NDArray[np.float64]
"""A row for each scene, and a column for each of `MEASURES`."""
Setup = Callable[[Position, int], int]
"""Puts the probed card in its place for the given seat, and returns the move that sets it off."""


@lru_cache(maxsize=32)
def card_features(pack: CompiledPack) -> Matrix:
    """Returns a row of features for each card, and their average for a card that cannot be seen."""
    prober = _Prober(pack)
    rows = np.clip([prober.features(card) for card in range(len(pack.card_ids))], -MAX_FEATURE, MAX_FEATURE)
    return np.array([*rows, _mean(rows) * AVERAGE_SCALE], np.float32)


class _Prober:
    """Plays the cards of one pack in the scenes."""

    def __init__(self, pack: CompiledPack) -> None:
        self._pack = pack.tables
        self._scenes = [_stage_scene(scene, pack.tables) for scene in SCENES]

    def features(self, number: int) -> list[float]:
        card = self._pack.cards[number]
        played = self._measure(partial(_play_card, number, card))
        lasting = self._measure(partial(_open_turn, number, card)) - self._measure_plain_turn
        abilities = [
            self._measure(partial(_use_ability, number, card, ability))
            for ability in range(card.abilities.size)
        ] or [np.zeros_like(played)]
        return [
            *_printed_features(card),
            *_mean_and_variation(played),
            *_mean_and_variation(np.max(abilities, axis=0) * LASTING_SCALE),
            *_mean(np.min(abilities, axis=0) * LASTING_SCALE)[:MAIN_MEASURES],
            *_mean(lasting * LASTING_SCALE),
            *_mean(lasting * card.stays)[:MAIN_MEASURES],
        ]

    @cached_property
    def _measure_plain_turn(self) -> Measures:
        return self._measure(partial(_open_turn, UNSEEN, self._pack.cards[UNSEEN]))

    def _measure(self, setup: Setup) -> Measures:
        rows = []
        for scene, staged in zip(SCENES, self._scenes, strict=True):
            position = copy_of(staged)
            events = self._play_through(position, setup(position, scene.seat))
            rows.append(_add_up(events, scene.seat))
        measures: Measures = np.array(rows) / _UNITS
        return measures

    def _play_through(self, position: Position, move: int) -> Iterator[Entry]:
        """Makes a move, with no answers and the first of any picks, and yields its events."""
        log, moves = BUFFERS.log, BUFFERS.moves
        while True:
            advance(position, self._pack, log, moves, move)
            if position.phase == Phase.SHUFFLE:
                advance(position, self._pack, log, moves, RESUME)
            yield from each(log)
            if position.phase not in (Phase.ANSWER, Phase.PICK):
                return
            move = _PASS if position.phase == Phase.ANSWER else moves.items[0]


def _printed_features(card: Card) -> list[float]:
    """What a card costs and needs, which playing it regardless does not show."""
    needs, when = card.needs, card.when
    return [
        *(card.type == type_ for type_ in CardType if type_),
        *(when.answering == answering for answering in Answering if answering),
        min(card.price, 3_000) / 3_000,
        card.price / 8_000,
        card.class_ == 1,
        card.class_ / 4,
        card.voice / 40,
        card.abilities.size / 2,
        card.stays / 4,
        card.type == CardType.EVENT and needs.singer != NONE,
        needs.class_ / 4,
        (needs.voice - card.voice) / 20,
        when.behind,
        when.rival_popularity / 40,
        when.rival_funds / 10_000,
    ]


def _mean(measures: Measures) -> Measures:
    """Adds the rows one by one, since NumPy does not promise an order."""
    mean: Measures = reduce(np.add, measures) / len(measures)
    return mean


def _mean_and_variation(measures: Measures) -> list[float]:
    mean = _mean(measures)
    return [*mean, *(measures[:-1] - mean)[:, :MAIN_MEASURES].flat]


def _stage_scene(scene: Scene, pack: PackTables) -> Position:
    """Gives both players something for every pick to take. All cards in play are blank."""
    position = new(Position)
    position.turn, position.to_move = scene.seat + 1, scene.seat
    assorted = [index * pack.card_count // ASSORTED_CARDS for index in range(ASSORTED_CARDS)]
    partner = min(range(pack.card_count), key=lambda card: _unlikeness_to_partner(pack.cards[card]))
    for seat, side in (scene.seat, scene.you), (1 - scene.seat, scene.rival):
        player = position.players[seat]
        player.seat, player.popularity, player.funds = seat, side.popularity, side.funds
        for singer in range(side.singers):
            player.stages[singer] = Stage(class_=side.class_, card=UNSEEN, voice=side.voice)
        fill(player.singers, list(range(side.singers)))
        fill(player.performed, [0])
        fill(player.hand, [partner, UNSEEN, UNSEEN, UNSEEN])
        fill(player.deck, assorted)
        fill(player.retired, assorted)
        player.zones[1] = player.zones[2] = _set(UNSEEN)
        player.zones[3] = Zone(face=Face.UP, card=UNSEEN, turns_left=2, performer=0)
    return position


def _unlikeness_to_partner(card: Card) -> tuple[bool, int]:
    return card.type != CardType.SINGER, abs(card.class_ - PARTNER_CLASS)


def _set(card: int) -> Zone:
    return Zone(face=Face.DOWN, card=card, turns_left=0, performer=0)


def _bring_forward(player: Player, card: Card) -> int:
    """Returns who performs the card. If that is a singer who is not in the scene, she replaces the first."""
    singer = card.singer if card.type == CardType.SINGER else 0
    if not player.stages[singer].class_:
        player.stages[singer], player.stages[0] = player.stages[0], new(Stage)
        player.singers.items[0] = player.performed.items[0] = singer
    return singer


def _put_on_stage(player: Player, number: int, card: Card) -> int:
    singer = _bring_forward(player, card)
    player.stages[singer] = Stage(class_=card.class_, card=number, voice=card.voice)
    return singer


def _play_card(number: int, card: Card, position: Position, seat: int) -> int:
    """A singer is promoted, an event is held, and a happening answers a blank move of the rival's."""
    you = position.players[seat]
    performer = _bring_forward(you, card)
    if card.type == CardType.SINGER:
        return make_move(Kind.PROMOTE, number, 0)
    you.funds += card.price
    if card.type != CardType.HAPPENING:
        return make_move(Kind.EVENT, number, performer)
    you.zones[0] = _set(number)
    position.pending.items[0] = Declared(Kind.EVENT, 1 - seat, UNSEEN, singer=NONE, zone=NONE, ability=0)
    position.pending.size = 1
    return make_move(Kind.HAPPEN, number, 0)


def _use_ability(number: int, card: Card, ability: int, position: Position, seat: int) -> int:
    you = position.players[seat]
    you.funds += card.abilities.items[ability].cost
    return make_move(Kind.USE, _put_on_stage(you, number, card), ability)


def _open_turn(number: int, card: Card, position: Position, seat: int) -> int:
    """The rival ends a turn while the card lies on a stage or stays in a zone."""
    you = position.players[seat]
    if card.type == CardType.SINGER:
        _put_on_stage(you, number, card)
    else:
        you.zones[3].card = number
    position.turn, position.to_move = position.turn + 1, 1 - seat
    return make_move(Kind.END, 0, 0)


def _add_up(events: Iterator[Entry], seat: int) -> list[int]:
    totals: Counter[tuple[str, int]] = Counter()
    for event in events:
        for measure, amount in _measures_of(event):
            totals[measure, YOU if event.seat == seat else RIVAL] += amount
    return [totals[measure] for measure in MEASURES]


def _measures_of(event: Entry) -> Iterator[tuple[str, int]]:
    match event.type:
        case EventType.POPULARITY:
            yield "popularity", event.amount
        case EventType.FUNDS:
            yield "funds", event.amount
        case EventType.VOICE:
            yield "voice", event.amount
        case EventType.DRAW | EventType.RECOVER:
            yield "cards", 1
        case EventType.FETCH | EventType.FETCH_SHOWN:
            yield "cards", 1
            yield "searches", 1
        case EventType.DISCARD:
            yield "cards", -1
        case EventType.ENCORE:
            yield "encores", 1
        case EventType.CANCEL:
            yield "cancels", 1
        case EventType.REVEAL | EventType.EXPOSE:
            yield "secrets lost", 1
        case EventType.RETIRE if event.detail in _SOURCES:
            yield _SOURCES[event.detail], 1
