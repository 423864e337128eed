"""Territory's three short lessons, and its puzzles."""

from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from taisen.core import Phrase, State
from taisen.core.lessons import Advice, Lesson, Puzzle, Step, Teacher, Tip
from taisen.territory.adapters.guide import tips
from taisen.territory.analysis import solve
from taisen.territory.game import Territory

PUZZLES = Path(__file__).with_name("puzzles.jsonl")
LESSON_FIELD = "\n".join(["......."] * 5)


class PuzzleData(msgspec.Struct):
    """A line of `PUZZLES`, which `tools/puzzles.py` writes."""

    level: int
    field: str
    pieces: int
    moves: list[str]

    def puzzle(self) -> Puzzle:
        colour = Phrase("You are Blue.") if len(self.moves) % 2 else Phrase("You are Red.")
        if 2 * self.pieces - len(self.moves) > 2:
            task = Phrase("{colour} Win with your last two pieces.", colour=colour)
        else:
            task = Phrase("{colour} Win with your last piece.", colour=colour)
        return Puzzle(self.level, task, partial(Territory, field=self.field, pieces=self.pieces), self.moves)


class TerritoryTeacher(Teacher):
    def lessons(self) -> list[Lesson]:
        return [_growth(), _three_hands(), _same_hand()]

    def puzzles(self) -> list[Puzzle]:
        positions = msgspec.json.Decoder(PuzzleData).decode_lines(PUZZLES.read_bytes())
        return [position.puzzle() for position in positions]

    def tips(self) -> list[Tip]:
        return tips()

    def advise(self, state: State[Any]) -> Advice:
        value, move = solve(state)
        assert move, "the game is over"
        return Advice(move, wins=value < 0 if state.to_move else value > 0)


def _growth() -> Lesson:
    return Lesson(
        Phrase("Pieces grow"),
        Territory(field=LESSON_FIELD, pieces=1),
        [
            Step("R@d3", Phrase("You are Red, and you want more cells than Blue. Start in the middle.")),
            Step("R@g1"),
        ],
        final_caption=Phrase("Press Go! Each piece spreads to the eight cells around it, again and again."),
        conclusion=Phrase("The field is full, and more cells wins. Open ground goes to whoever is nearest."),
    )


def _three_hands() -> Lesson:
    return Lesson(
        Phrase("The three hands"),
        Territory(field=LESSON_FIELD, pieces=2),
        [
            Step("S@b4", Phrase("Two pieces each this time. Every piece shows a hand: begin with scissors.")),
            Step("S@e3"),
            Step("R@f3", Phrase("Rock beats scissors. Put a rock right beside Blue’s scissors.")),
            Step("R@g5"),
        ],
        final_caption=Phrase("Press Go, and watch your rock capture the cells of Blue’s scissors."),
        conclusion=Phrase("Rock takes scissors, scissors take paper, paper takes rock. Equal hands hold."),
    )


def _same_hand() -> Lesson:
    return Lesson(
        Phrase("The same hand"),
        Territory(field=LESSON_FIELD, pieces=2, lead="swap"),
        [
            Step("R@b2", Phrase("Whoever starts a round chooses its hand. Play rock, and Blue must too.")),
            Step("R@e3"),
            Step("P@a1"),
            Step(
                "P@f3", Phrase("Blue started this round with paper, so you play paper. Aim at Blue’s rock!")
            ),
        ],
        final_caption=Phrase("Each paper will capture a rock. Press Go to see whose prize is larger."),
        conclusion=Phrase(
            "The hand you choose is your rival’s too. In a real game, Red starts all five rounds."
        ),
    )
