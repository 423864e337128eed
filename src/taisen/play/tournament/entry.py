"""Lets players join a tournament, choose their decks and leave."""

from collections import Counter
from random import SystemRandom

from msgspec.structs import replace

from taisen.core import InvalidInput
from taisen.core.game import DeckChoice
from taisen.play.errors import Forbidden, NotNow
from taisen.play.rulesets import spec_of
from taisen.play.tournament.config import MAX_PLAYERS
from taisen.play.tournament.state import Entrant, Tournament


def join(tournament: Tournament, player: str, name: str, deck: DeckChoice) -> Tournament:
    """Enters a player, or brings them back after a pause. Without `deck`, they keep the one they have."""
    require_unfinished(tournament)
    entrant = tournament.entrant_of(player) or _new_entrant(tournament, player, name)
    if entrant.status == "removed":
        raise Forbidden("The organiser has removed you from this tournament.")
    others = [each for each in tournament.participants if each is not entrant]
    if len(others) >= (most := MAX_PLAYERS[tournament.config.format]):
        raise NotNow("This tournament is full: it takes {most} players.", most=most)
    return tournament.with_entrant(replace(entrant, status="active", deck=_deck(tournament, entrant, deck)))


def leave(tournament: Tournament, player: str) -> Tournament:
    """Takes a player out of the rounds to come. A match that they are playing goes on."""
    entrant = tournament.entrant_of(player)
    if entrant is None or entrant.status == "removed" or tournament.phase == "finished":
        return tournament
    return tournament.with_entrant(replace(entrant, status="left"))


def may_change_deck(tournament: Tournament, entrant: Entrant) -> bool:
    """A stock may be rebuilt between rounds. Any other deck is fixed by the player's first match."""
    if tournament.config.decks == "stock":
        return True
    return not any(pairing.series and entrant.number in pairing.entrants for pairing in tournament.pairings)


def require_unfinished(tournament: Tournament) -> None:
    if tournament.phase == "finished":
        raise NotNow("This tournament is over.")


def _new_entrant(tournament: Tournament, player: str, name: str) -> Entrant:
    entrant = Entrant(len(tournament.entrants), player, name)
    if tournament.config.decks != "stock":
        return entrant
    spec = spec_of(tournament.ruleset)
    stock, deck = spec.require(spec.random_stock)(tournament.game, SystemRandom())
    return replace(entrant, stock=stock, deck=deck)


def _deck(tournament: Tournament, entrant: Entrant, choice: DeckChoice) -> list[str] | None:
    if choice is None and entrant.deck:
        return entrant.deck
    game = tournament.game
    deck = game.deck(choice, 0)
    cards = Counter(deck)
    if cards == Counter(entrant.deck):
        return entrant.deck
    if not may_change_deck(tournament, entrant):
        raise NotNow("You have played with another deck in this tournament, and must keep it.")
    if tournament.config.decks == "starter" and cards not in map(Counter, game.starter_decks.values()):
        raise InvalidInput("This tournament is played with starter decks only.")
    if entrant.stock is not None and not cards <= Counter(entrant.stock):
        raise InvalidInput("This deck has cards that are not in your stock for this tournament.")
    return deck
