"""What a seat can tell about a table, as numbers. Cards count for what they do, whatever their pack."""

from math import log1p
from typing import NamedTuple

from taisen.producer.bots.values import COMFORT, RESERVE, ladder, singers_in_hand
from taisen.producer.cards.types import STAR_CLASS, SingerCard
from taisen.producer.effects import Draw, Earn, Fetch, Pay, Popularity, Recover
from taisen.producer.engine.player import Player
from taisen.producer.engine.table import GOAL, Move, Table

LAST_CARDS = 10  # the deck below which running out starts to matter


class Takings(NamedTuple):
    """What a move would gain on the rival, as things stand."""

    popularity: int
    funds: int
    cards: int


def takings(table: Table, move: Move) -> Takings:
    you, rival = table.sides(move.seat)
    popularity, funds, cards = 0, -table.pack.price(move), 0
    for effect in table.pack.effects(move):
        if not effect.applies(you, rival):
            continue
        if isinstance(effect, Popularity):
            popularity += effect.total(table, move) * _lead(effect.who)
        elif isinstance(effect, Earn):
            funds += effect.total(table, move) * _lead(effect.who)
        elif isinstance(effect, Pay):
            funds -= effect.total(table, move) * _lead(effect.who)
        elif isinstance(effect, Draw):
            cards += effect.amount * _lead(effect.who)
        elif isinstance(effect, Fetch | Recover):
            cards += 1
    return Takings(popularity, funds, cards)


def _lead(who: str) -> int:
    return (who == "you") - (who == "rival")


def features(table: Table, seat: int) -> dict[str, float]:
    """The table as it is just after that seat's turn."""
    you, rival = table.sides(seat)
    cards_left = min(len(you.order), len(rival.order))
    return {
        "tempo": 1.0,
        "lead_as_decks_end": (you.popularity - rival.popularity) * max(0, 1 - cards_left / LAST_CARDS),
        **_in_sight(table, you, rival),
        **{f"rival_{name}": value for name, value in _in_sight(table, rival, you).items()},
        **_singers_to_come(table, you),
        **_events_to_come(table, you),
        **_happenings_to_come(table, you),
    }


def _in_sight(table: Table, you: Player, rival: Player) -> dict[str, float]:
    stages = you.stages.values()
    uses = [
        takings(table, Move("use", you.seat, stage.id, singer))
        for singer, stage in you.stages.items()
        if stage.card.ability
    ]
    shortfall = max(0, 1 - you.funds / RESERVE)
    abilities = (stage.card.ability for stage in rival.stages.values())
    besieged = any(isinstance(e, Pay) and e.who != "you" for each in abilities if each for e in each.effects)
    return {
        "popularity": you.popularity,
        "funds": log1p(you.funds / COMFORT),
        "shortfall": shortfall,
        "danger": shortfall * len(rival.zones),
        "siege": shortfall * besieged,
        "hand": len(you.hand),
        "face_down": len(you.zones),
        "no_singer": not stages,
        "singers": len(stages),
        "classes": sum(stage.card.class_ for stage in stages),
        "top_class": max((stage.card.class_ for stage in stages), default=0),
        "top_voice": max((stage.voice for stage in stages), default=0) / 10,
        "ability_popularity": sum(use.popularity for use in uses),
        "ability_funds": sum(use.funds for use in uses) / 1_000,
        "ability_cards": sum(use.cards for use in uses),
    }


def _singers_to_come(table: Table, you: Player) -> dict[str, float]:
    def steps(card: SingerCard) -> int:
        """The promotions that it takes to play the card; 0 if its stage has passed it."""
        stage = you.stages.get(card.singer)
        above = max(0, card.class_ - (stage.card.class_ if stage else 0))
        if card.class_ >= STAR_CLASS and card.promote and any(map(card.promote.admits, you.stages.values())):
            return min(1, above)
        return above

    cards, hand = table.pack.singer_cards, singers_in_hand(table, you)
    held = [(card, steps(card)) for line in hand.values() for card in line]
    deck = [
        (cards[id_], steps(cards[id_]), n / len(you.order)) for id_, n in you.deck.items() if id_ in cards
    ]
    return {
        "ladders": sum(ladder(you.stages.get(singer), line) for singer, line in hand.items()),
        "passed_in_hand": sum(not far for _, far in held),
        "singers_in_hand": len({id(card) for card, far in held if far}),
        "best_in_hand": max((card.class_ for card, far in held if far and card.fee <= you.funds), default=0),
        "passed_in_deck": sum(share for _, far, share in deck if not far),
        "promotions_in_deck": sum(card.class_ * share for card, far, share in deck if far == 1),
    }


def _events_to_come(table: Table, you: Player) -> dict[str, float]:
    by_voice = sorted(you.stages.values(), key=lambda stage: -stage.voice)
    ready, waiting = [], 0
    for id_ in you.hand:
        card = table.pack.cards[id_]
        if card.type == "event":
            if stage := next(filter(card.performer.admits, by_voice), None):
                ready.append(takings(table, Move("event", you.seat, id_, stage.card.singer)))
            else:
                waiting += 1
    funds, affordable = you.funds, []
    for event in sorted(ready, reverse=True):
        if funds + event.funds >= 0:
            funds += event.funds
            affordable.append(event.popularity)
    next_turn = sum(affordable[: len(by_voice)])
    return {
        "events": len(ready),
        "events_waiting": waiting,
        "event_popularity": sum(event.popularity for event in ready),
        "event_cards": sum(event.cards for event in ready),
        "affordable_popularity": sum(affordable),
        "next_turn_popularity": next_turn,
        "goal_in_reach": you.popularity + next_turn >= GOAL,
        "funds_after_events": log1p(funds / COMFORT),
    }


def _happenings_to_come(table: Table, you: Player) -> dict[str, float]:
    cards = table.pack.happenings
    held = [id_ for id_ in (*you.hand, *(zone.card for zone in you.zones.values())) if id_ in cards]
    each = [takings(table, Move("happen", you.seat, id_)) for id_ in held]
    return {
        "happening_popularity": sum(happening.popularity for happening in each),
        "happening_funds": sum(happening.funds for happening in each) / 1_000,
        "happening_cards": sum(happening.cards for happening in each),
        "event_answers": sum(cards[id_].when.answering == "event" for id_ in held),
        "happening_answers": sum(cards[id_].when.answering == "happening" for id_ in held),
    }
