"""The tips of Territory's strategy guide. `tests/territory/test_guide.py` proves each of their claims."""

from taisen.core import Phrase
from taisen.core.lessons import Tip
from taisen.territory.game import Territory


def tips() -> list[Tip]:
    one_piece, two_pieces = (Territory(field="square7", pieces=pieces) for pieces in (1, 2))
    return [
        Tip(
            Phrase("Start in the middle"),
            Phrase(
                "Open ground goes to whoever is nearest. With one or two pieces each, no first move on"
                " the built-in squares beats the centre."
            ),
            one_piece,
            opening=[],
            better=["R@d4", "R@c3"],
            worse=["R@b2", "R@c3"],
        ),
        Tip(
            Phrase("Block corner to corner"),
            Phrase(
                "Equal hands cannot capture each other, so cut your rival off from the open side. With"
                " one piece each on the built-in squares, a cell that touches theirs at a corner is always"
                " among the best answers."
            ),
            one_piece,
            opening=["R@b4"],
            better=["R@c3"],
            worse=["R@d4"],
        ),
        Tip(
            Phrase("Do not mirror"),
            Phrase(
                "The older piece grows first, so it takes every cell that both reach at once. With one"
                " piece each on the built-in squares, the mirror image of your rival’s move always loses."
            ),
            one_piece,
            opening=["R@c4"],
            better=["R@d3"],
            worse=["R@e4"],
        ),
        Tip(
            Phrase("Attack from close by"),
            Phrase(
                "Growth stops as soon as the field is full, so a stronger hand that starts far away comes"
                " too late. Here Blue’s paper captures more of Red’s rock from the next cell than from the"
                " corner."
            ),
            two_pieces,
            opening=["R@d4", "R@e4", "P@f4"],
            better=["P@c4"],
            worse=["P@a7"],
        ),
        Tip(
            Phrase("The hand you lead is your rival’s too"),
            Phrase(
                "Here paper on c1 would take the whole field if growth began at once. But Blue gets paper"
                " as well, and Red’s rock has more to lose. Lead scissors instead, which cannot hurt that"
                " rock."
            ),
            two_pieces,
            opening=["R@d4", "R@d3"],
            better=["S@d2", "S@d1"],
            worse=["P@c1", "P@d5"],
        ),
    ]
