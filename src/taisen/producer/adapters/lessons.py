"""Producer's lesson: the last two turns of a game with the built-in pack."""

import tomllib
from pathlib import Path

from taisen.core import Phrase
from taisen.core.lessons import Lesson, Step, Teacher
from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.game import Producer

SETUP = Path(__file__).with_name("lesson.toml")

STEPS = (
    Step(
        "use akane",
        Phrase(
            "The first to 100 popularity wins, and you are close. A singer acts once a turn: train Akane."
        ),
    ),
    Step(
        "promote akane-5", Phrase("She has the voice for class 5. Promote her: it is free, and wins you 5.")
    ),
    Step("hire kohaku-1", Phrase("Her next class has come to your hand. Now pay a fee to hire Kohaku.")),
    Step("use kohaku 2", Phrase("If your funds fall below 0, you lose. Send Kohaku to work.")),
    Step("set downpour", Phrase("A happening is a trap. Set it face down: that is free, and secret.")),
    Step("end", Phrase("Both singers have acted. End your turn.")),
    Step("event hall-concert ruri", Phrase("It is your rival’s turn. Wait for your moment…")),
    Step("happen downpour", Phrase("Your rival has paid for an event. Spring your happening to cancel it!")),
    Step("end", Phrase("Rained off, with no refund!")),
    Step(
        "use kohaku 3",
        Phrase("Akane has won fans by herself. A spare singer card makes a duet: hold Kohaku’s Festival."),
    ),
    Step("pick akane-1", Phrase("Akane has outgrown this card. Make it the partner.")),
    Step(
        "event hall-concert akane",
        Phrase("Events win the most, and a higher class opens larger ones. Take Akane to 100!"),
    ),
)


class ProducerTeacher(Teacher):
    def lessons(self) -> list[Lesson]:
        game, setup = Producer(), tomllib.loads(SETUP.read_text(encoding="utf-8"))
        decks = [[*top, *(card for card in game.pack.cards if card not in top)] for top in setup["tops"]]
        lesson = Lesson(
            Phrase("Your first show"),
            game,
            STEPS,
            final_caption=Phrase("The crowd goes wild!"),
            conclusion=Phrase(
                "Perform, train, work or duet: choose for each singer, every turn. Now start from 0!"
            ),
            decks=[deck[:DECK_SIZE] for deck in decks],
            opening=[move for turn in setup["opening"] for move in (*turn, "end")],
        )
        return [lesson]
