"""The course of a game: turns, declaring, answering and taking effect.

Each step hands on to the next, until one has to wait for a player or ends the game.
"""

from taisen.core import Deal, Outcome
from taisen.producer.cards.pack import Pack
from taisen.producer.effects import Choice
from taisen.producer.engine.player import Player, Stage, Zone
from taisen.producer.engine.table import Move, Phase, Pick, Table, told

FIRST_HAND = 5
HAND_LIMIT = 10


def open_table(pack: Pack, deal: Deal) -> Table:
    assert deal.decks
    first, second = (Player.seated(seat, cards) for seat, cards in enumerate(deal.decks))
    table = Table(pack, (first, second), pending=[], news=[], seed=deal.seed)
    for player in table.players:
        if deal.shuffle:
            table.shuffle(player)
        table.draw(player, FIRST_HAND)
    _open_turn(table)
    return table


def play(table: Table, kind: str, what: str = "", detail: str = "") -> None:
    """Make a move that is known to be legal."""
    you = table.players[table.to_move]
    match kind:
        case "pass":
            table.news.append({"type": "pass", "seat": you.seat})
            _take_effect(table)
        case "set":
            _set(table, you, what)
        case "pick":
            _pick(table, what)
        case "discard":
            table.discard(you, what)
            _close_turn(table)
        case _:
            _declare(table, you, intended(table, kind, what, detail))


def intended(table: Table, kind: str, what: str = "", detail: str = "") -> Move:
    """The move that these words would declare."""
    you = table.players[table.to_move]
    match kind:
        case "use":
            return Move(kind, you.seat, you.stages[what].id, what)
        case "event":
            return Move(kind, you.seat, what, detail, you.free_zone())
        case "hire" | "promote":
            return Move(kind, you.seat, what, table.pack.singer_cards[what].singer)
        case "happen":
            return Move(kind, you.seat, what, "", int(detail) if detail else you.zone_of(what))
    return Move("end", you.seat)


def arrive(table: Table, move: Move) -> None:
    you, card = table.players[move.seat], table.pack.singer_cards[move.card]
    if move.singer in you.stages:
        table.clear_stage(you, move.singer)
    you.stages[move.singer] = Stage(move.card, card, card.voice)
    table.news.append(
        {"type": "arrive", "seat": you.seat, "card": move.card, "singer": move.singer, "voice": card.voice}
    )
    table.change_popularity(you, card.class_)


def _set(table: Table, you: Player, card: str) -> None:
    you.hand.remove(card)
    # Any shown happening may be the one that was set. To forget only the true one would give it away.
    for suspect in table.pack.happenings.keys() & you.shown:
        you.shown.remove(suspect)
    zone = you.free_zone()
    you.zones[zone] = Zone(card, "down")
    you.zones = dict(sorted(you.zones.items()))
    table.news.append({"type": "set", "seat": you.seat, "zone": zone, "secret": card})


def _declare(table: Table, you: Player, move: Move) -> None:
    if move.kind in ("hire", "promote", "event"):
        you.take_from_hand(move.card)
    if move.kind in ("event", "use"):
        you.performed.append(move.singer)
    if move.zone:
        you.zones[move.zone] = Zone(move.card, "up")
    table.news.append(told("declare", move))
    table.change_funds(you, -table.pack.price(move))
    table.pending.append(move)
    _offer_answer(table)


def _offer_answer(table: Table) -> None:
    if not table.pending:
        _wait(table, "main", table.active)
    elif (rival := table.players[1 - table.pending[-1].seat]).may_answer():
        _wait(table, "answer", rival.seat)
    else:
        _take_effect(table)


def _take_effect(table: Table) -> None:
    move = table.pending.pop()
    table.news.append(told("resolve", move))
    if move.kind == "end":
        return _close_turn(table)
    if move.kind in ("hire", "promote"):
        arrive(table, move)
    return _run_effects(table, move, 0)


def _run_effects(table: Table, move: Move, step: int) -> None:
    effects = table.pack.effects(move)
    while not (outcome := table.verdict()) and step < len(effects):
        effect = effects[step]
        if effect.only is None or effect.applies(*table.sides(move.seat)):
            if not isinstance(effect, Choice):
                effect.run(table, move)
            elif effect.hidden or effect.options(table, move):
                table.pick = Pick(move, step, effect)
                return _wait(table, "pick", effect.chooser(move))
        step += 1
    if outcome:
        return _finish(table, outcome)
    if move.zone:
        table.clear_zone(table.players[move.seat], move.zone)
    return _offer_answer(table)


def _pick(table: Table, choice: str) -> None:
    assert table.pick
    pick, table.pick = table.pick, None
    effect, move = pick.effect, pick.move
    if effect.options(table, move):
        # Whether a picked card becomes public is for the effect's own event to say.
        key = "secret" if effect.picks == "card" else "choice"
        table.news.append({"type": "pick", "seat": table.to_move, "what": effect.picks, key: choice})
        effect.take(table, move, choice)
    else:
        table.news.append({"type": "pick", "seat": table.to_move, "what": "none"})
        effect.take_nothing(table, move)
    _run_effects(table, move, pick.step + 1)


def _close_turn(table: Table) -> None:
    you = table.players[table.active]
    if len(you.hand) > HAND_LIMIT:
        _wait(table, "discard", you.seat)
    else:
        you.performed.clear()
        _open_turn(table)


def _open_turn(table: Table) -> None:
    table.turn += 1
    you = table.players[table.active]
    table.news.append({"type": "turn", "seat": you.seat, "turn": table.turn})
    if you.order:
        table.draw(you, 1)
        _wait(table, "main", you.seat)
    else:
        _finish(table, Outcome.by_scores(table.scores, "deck"))


def _wait(table: Table, phase: Phase, seat: int) -> None:
    table.phase, table.to_move = phase, seat


def _finish(table: Table, outcome: Outcome) -> None:
    table.phase, table.outcome = "over", outcome
    table.news.append({"type": "end", "winner": outcome.winner, "reason": outcome.reason})
