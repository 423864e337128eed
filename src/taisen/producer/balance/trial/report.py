"""Runs a trial, and compares it with the last one."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from taisen.core import Phrase
from taisen.core.adapters.packs import Words
from taisen.core.tally import Tally
from taisen.core.translation import LANGUAGES
from taisen.producer.balance.trial import findings
from taisen.producer.balance.trial.games import CLOSE_GAMES, play_trial
from taisen.producer.cards.deck_rules import MIN_CARDS
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.schema import Name
from taisen.producer.cards.types import Card

MAX_LISTED_CARDS = 10
_NOT_RULES = ("name", "flavour", "art", "motif", "image", "focus")


class StoredFinding(Struct, frozen=True):
    kind: str
    key: str
    card: str | None
    sentence: Words


class CardResult(Struct, frozen=True):
    name: Name
    digest: str
    """Of all that the rules read."""
    rate: float | None
    """Its win rate, if it has had enough games to tell."""


class Report(Struct):
    games: int
    findings: list[StoredFinding]
    cards: dict[str, CardResult]
    changes: list[Words] = []


def try_out(pack: Pack, previous: Mapping[str, Any] | None) -> dict[str, Any]:
    old = msgspec.convert(previous, Report) if previous else None
    digests = {id_: _digest(card) for id_, card in pack.cards.items()}
    edited = [
        id_ for id_ in digests if old and (id_ not in old.cards or old.cards[id_].digest != digests[id_])
    ]
    tally, found = Tally.of(), list(findings.missing_parts(pack))
    if len(pack.cards) >= MIN_CARDS:
        tally = play_trial(pack, closely=edited[:MAX_LISTED_CARDS])
        cards = [*findings.strong_cards(pack, tally), *findings.unplayed_cards(pack, tally)]
        found = [*cards, *found, *findings.unusual_results(tally)]
    report = Report(
        games=tally.games,
        findings=[StoredFinding(each.kind, each.key, each.card, _words(each.sentence)) for each in found],
        cards={
            id_: CardResult(card.name, digests[id_], _close_rate(tally, id_))
            for id_, card in pack.cards.items()
        },
    )
    if old:
        changes = list(_changes(old, report, edited))
        report.changes = [_words(change) for change in changes or [Phrase("No card or finding has changed.")]]
    stored: dict[str, Any] = msgspec.to_builtins(report)
    return stored


def _close_rate(tally: Tally, card: str) -> float | None:
    rate = tally.rate("card", card)
    return rate.rate if rate.games >= CLOSE_GAMES else None


def _changes(old: Report, new: Report, edited: list[str]) -> Iterator[Phrase]:
    old_keys, new_keys = ({(each.kind, each.key) for each in report.findings} for report in (old, new))
    for finding in old.findings:
        if (finding.kind, finding.key) not in new_keys and new.games:
            yield Phrase("Gone since last time: {finding}", finding=Name(**finding.sentence))
    for finding in new.findings:
        if (finding.kind, finding.key) not in old_keys:
            yield Phrase("New since last time: {finding}", finding=Name(**finding.sentence))
    cards = [_card_change(old.cards.get(id_), new.cards[id_]) for id_ in edited]
    cards += [
        Phrase("You removed “{card}”.", card=old.cards[id_].name) for id_ in old.cards if id_ not in new.cards
    ]
    yield from cards[:MAX_LISTED_CARDS]
    if len(cards) > MAX_LISTED_CARDS:
        yield Phrase("Other cards that have changed: {n}.", n=len(cards) - MAX_LISTED_CARDS)


def _card_change(old: CardResult | None, new: CardResult) -> Phrase:
    edit = (
        Phrase("You changed “{card}”.", card=new.name)
        if old
        else Phrase("You added “{card}”.", card=new.name)
    )
    if new.rate is None:
        return edit
    if old and old.rate is not None:
        result = Phrase(
            "A deck with it won {rate:.0%} of games, and {old:.0%} last time.", rate=new.rate, old=old.rate
        )
    else:
        result = Phrase(
            "A deck with it won {rate:.0%} of games against the same deck without it.", rate=new.rate
        )
    return Phrase("{sentence} {next_sentence}", sentence=edit, next_sentence=result)


def _digest(card: Card) -> str:
    rules = {key: value for key, value in asdict(card).items() if key not in _NOT_RULES}
    return hashlib.sha256(msgspec.json.encode(rules)).hexdigest()[:12]


def _words(sentence: Phrase) -> Words:
    return {language: sentence.say(language) for language in LANGUAGES}
