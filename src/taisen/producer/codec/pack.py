"""Turns a pack into the engine's tables."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from taisen.producer.cards import effects, types
from taisen.producer.cards.pack import Pack
from taisen.producer.engine import pack as tables
from taisen.producer.engine.pack import NONE, Among, Answering, CardType, Only, PackTables, Per, Verb, Who
from taisen.producer.engine.piles import Pile
from taisen.producer.structs import fill, new

Member = TypeVar("Member", bound=IntEnum)


class CompiledPack:
    """A pack's tables, and the ids that their numbers stand for."""

    def __init__(self, pack: Pack) -> None:
        self.source = pack
        self.card_ids = tuple(sorted(pack.cards))
        self.singer_ids = tuple(pack.singers)
        self.card_numbers = {id_: number for number, id_ in enumerate(self.card_ids)}
        self.singer_numbers = {id_: number for number, id_ in enumerate(self.singer_ids)}
        self.move_texts: dict[int, str] = {}
        """The moves that have been spelt so far."""
        self.tables = new(PackTables)
        self.tables.singer_count, self.tables.card_count = len(self.singer_ids), len(self.card_ids)
        for id_, row in zip(self.card_ids, self.tables.cards, strict=False):
            self._write_card(pack.cards[id_], row)

    def __reduce__(self) -> tuple[Callable[[Pack], "CompiledPack"], tuple[Pack]]:
        return compile_pack, (self.source,)

    def pile(self, cards: Iterable[str]) -> Pile:
        pile = new(Pile)
        fill(pile, [self.card_numbers[card] for card in cards])
        return pile

    def _write_card(self, card: types.Card, row: tables.Card) -> None:
        row.type, row.singer = _member(CardType, card.type), NONE
        if card.type == "singer":
            row.singer, row.class_, row.voice = self._singer(card.singer), card.class_, card.voice
            row.price, row.needs = card.fee, self._filter(card.promote or types.Filter())
            row.effects, row.each_turn = self._effects(card.arrival), self._effects(card.each_turn)
            fill(
                row.abilities,
                [tables.Ability(each.cost, self._effects(each.effects)) for each in card.abilities],
            )
            return
        row.price, row.effects = card.cost, self._effects(card.effects)
        if card.type == "event":
            row.needs = self._filter(card.performer)
            row.stays, row.each_turn = card.stays or 0, self._effects(card.each_turn)
        else:
            row.when = tables.When(
                answering=_member(Answering, card.when.answering),
                behind=card.when.behind,
                rival_popularity=card.when.rival_popularity,
                rival_funds=card.when.rival_funds,
            )

    def _filter(self, needs: types.Filter) -> tables.Filter:
        return tables.Filter(self._singer(needs.singer), class_=needs.class_ or 0, voice=needs.voice or 0)

    def _effects(self, verbs: types.Effects) -> tables.Effects:
        row = new(tables.Effects)
        fill(row, [self._effect(verb) for verb in verbs])
        return row

    def _effect(self, effect: effects.Verb) -> tables.Effect:
        """Each key of an effect has a column, which stays blank for the verbs without that key."""
        singer = getattr(effect, "singer", None)
        return tables.Effect(
            amount=getattr(effect, "amount", 0),
            cost=getattr(effect, "cost", 0),
            up_to=getattr(effect, "up_to", 0),
            verb=_member(Verb, type(effect).__name__),
            only=_member(Only, effect.only),
            who=_member(Who, getattr(effect, "who", effect.target)),
            per=_member(Per, getattr(effect, "per", None)),
            to_other=getattr(effect, "to", None) == "other",
            among=_member(Among, getattr(effect, "among", None)),
            always_asks=getattr(effect, "hidden", False),
            card_type=_member(CardType, "singer" if singer else getattr(effect, "type", None)),
            singer=self._singer(singer),
        )

    def _singer(self, id_: str | None) -> int:
        return NONE if id_ is None else self.singer_numbers[id_]


@lru_cache(maxsize=32)
def compile_pack(pack: Pack) -> CompiledPack:
    return CompiledPack(pack)


def _member(words: type[Member], word: str | None) -> Member:
    return words[(word or "none").upper()]
