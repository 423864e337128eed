"""From a view back to a table: first as the seat knows it, then with a guess for every secret."""

from collections import Counter
from random import Random

from taisen.core import Outcome
from taisen.producer.cards.deck_rules import COPIES
from taisen.producer.cards.pack import Pack
from taisen.producer.effects import Choice
from taisen.producer.engine.player import Player, Stage, Zone
from taisen.producer.engine.table import Move, MoveView, Pick, Table
from taisen.producer.engine.view import PlayerView, View

UNSEEN = "?"


def known_table(pack: Pack, view: View) -> Table:
    """The table with `UNSEEN` for each hidden card. That is enough to tell the seat's legal moves."""
    first, second = view["players"]
    table = Table(
        pack,
        (_player(pack, 0, first), _player(pack, 1, second)),
        pending=list(map(_move, view["pending"])),
        news=[],
        turn=view["turn"],
        phase=view["phase"],
        to_move=view["to_move"] or 0,
    )
    if pick := view["pick"]:
        move = _move(pick["source"])
        effect = pack.effects(move)[pick["step"]]
        assert isinstance(effect, Choice)
        table.pick = Pick(move, pick["step"], effect)
    if outcome := view["outcome"]:
        table.outcome = Outcome(outcome["winner"], table.scores, outcome["reason"])
    return table


def sampled_table(pack: Pack, view: View, seed: int) -> Table:
    table, rng = known_table(pack, view), Random(seed)
    table.seed = seed
    for player in table.players:
        if player.seat == view["seat"]:
            player.order = list(Counter(player.deck).elements())
            rng.shuffle(player.order)
        else:
            _guess_secrets(table, player, rng)
    return table


def _guess_secrets(table: Table, player: Player, rng: Random) -> None:
    spare = Counter(dict.fromkeys(table.pack.cards, COPIES))
    spare.subtract([*player.shown, *player.retired, *(zone.card for zone in player.zones.values())])
    spare.subtract(stage.id for stage in player.stages.values())
    spare.subtract(m.card for m in table.pending if m.seat == player.seat and m.kind in ("hire", "promote"))

    # Zones come first: only happenings can lie there, and a small pack may have none to spare.
    for number, zone in player.zones.items():
        if zone.card == UNSEEN:
            card = rng.choice([id_ for id_ in table.pack.happenings for _ in range(spare[id_])])
            player.zones[number] = Zone(card, "down")
            spare[card] -= 1

    in_hand = player.hand.count(UNSEEN)
    cards = rng.sample(list(spare.elements()), in_hand + len(player.order))
    player.hand, player.order = player.shown + cards[:in_hand], cards[in_hand:]
    player.deck = dict(Counter(sorted(player.order)))


def _player(pack: Pack, seat: int, seen: PlayerView) -> Player:
    hand, shown, cards = seen["hand"], seen["shown"], pack.singer_cards
    return Player(
        seat,
        seen["funds"],
        seen["popularity"],
        shown + [UNSEEN] * (seen["hand_size"] - len(shown)) if hand is None else hand.copy(),
        shown.copy(),
        dict(seen["deck"] or {}),
        [UNSEEN] * seen["deck_size"],
        {singer: Stage(s["card"], cards[s["card"]], s["voice"]) for singer, s in seen["stages"].items()},
        seen["performed"].copy(),
        {number: Zone(z["card"] or UNSEEN, z["face"]) for number, z in enumerate(seen["zones"], 1) if z},
        seen["retired"].copy(),
    )


def _move(seen: MoveView) -> Move:
    return Move(seen["move"], seen["seat"], seen["card"] or "", seen["singer"] or "", seen["zone"] or 0)
