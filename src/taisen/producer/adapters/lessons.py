"""Producer's lesson: a game of three turns."""

import tomllib
from itertools import chain, islice
from pathlib import Path

from taisen.core import Phrase
from taisen.core.lessons import Lesson, Step, Teacher
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.game import Producer

CARDS = Path(__file__).with_name("lesson.toml")

STEPS = (
    Step(
        "hire akane-1",
        Phrase("The first to 100 popularity wins. You need a singer: pay Akane’s fee to hire her."),
    ),
    Step("event debut-show akane", Phrase("Events win popularity. Each singer can perform once a turn.")),
    Step("set cloudburst", Phrase("A happening is a trap. Set it face down: that is free, and secret.")),
    Step("end", Phrase("Keep an eye on your funds: below 0, you lose. Now end your turn.")),
    Step("hire ruri-1", Phrase("It is your rival’s turn. Wait for your moment…")),
    Step("pass"),
    Step("event debut-show ruri"),
    Step(
        "happen cloudburst", Phrase("Your rival has paid for an event. Spring your happening to cancel it!")
    ),
    Step("end", Phrase("Rained off, with no refund!")),
    Step("promote akane-2", Phrase("Akane has the voice for the next class. Promote her, and pay no fee.")),
    Step("event dream-stage akane", Phrase("A higher class opens larger events. Take her to 100!")),
)


class ProducerTeacher(Teacher):
    def lessons(self) -> list[Lesson]:
        own, pack = tomllib.loads(CARDS.read_text(encoding="utf-8")), Producer().options["pack"]
        # The lesson's cards come first. The others fill the deck, and only one of them is drawn.
        kinds = own | {id_: card for id_, card in pack["cards"].items() if id_ not in own}
        cards = dict(islice(kinds.items(), DECK_SIZE // COPIES + 1))
        deck = list(islice(chain(*[cards] * COPIES), DECK_SIZE))
        lesson = Lesson(
            Phrase("Your first show"),
            Producer(pack | {"cards": cards, "decks": {}}),
            STEPS,
            final_caption=Phrase("The crowd goes wild!"),
            conclusion=Phrase(
                "Real cards win far less at a time, so promote often and make your funds last."
            ),
            decks=(deck, deck),
        )
        return [lesson]
