import json
import random
from pathlib import Path

import pytest

import taisen
from taisen.territory import evaluate

CASES = (Path(__file__).parents[1] / "data" / "territory-growth.jsonl").read_text().splitlines()
BEATS = {"P": "R", "R": "S", "S": "P"}


def around(x, y):
    return [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def grow_naively(rows, events, clash):
    """Grows a board cell by cell, exactly as the rule book says."""
    cells = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
    live = {}
    for number, event in enumerate(events):
        hand, _, column, *row = event["move"]
        live[ord(column) - ord("a"), int("".join(row)) - 1] = (number, event["seat"], hand)

    def draw():
        marks = {cell: hand.lower() if seat else hand for cell, (_, seat, hand) in live.items()}
        return ["".join(marks.get((x, y), mark) for x, mark in enumerate(row)) for y, row in enumerate(rows)]

    def takes(grower, holder):
        (number, seat, hand), (its_number, its_seat, its_hand) = grower, holder
        if seat == its_seat:
            return False
        return BEATS[hand] == its_hand or (hand == its_hand and clash == "elder" and number < its_number)

    boards = [draw()]
    while len(live) < len(cells):
        for cell, grower in sorted(live.items(), key=lambda noted: noted[1]):
            for neighbour in cells.intersection(around(*cell)):
                if neighbour not in live or takes(grower, live[neighbour]):
                    live[neighbour] = grower
        boards.append(draw())
    return boards


def margin(board):
    return sum(mark.isupper() - mark.islower() for mark in "".join(board))


def random_game(side, seed):
    """Returns the options of a game on a random connected field, and the generator to play it with."""
    rng = random.Random(seed)
    width, height = rng.randint(2, side), rng.randint(1, side)
    cells = [(rng.randrange(width), rng.randrange(height))]
    wanted = rng.randint(2, width * height)
    while len(cells) < wanted:
        x, y = rng.choice(around(*rng.choice(cells)))
        if 0 <= x < width and 0 <= y < height and (x, y) not in cells:
            cells.append((x, y))
    options = {
        "field": "\n".join("".join("#."[(x, y) in cells] for x in range(width)) for y in range(height)),
        "pieces": rng.randint(1, min(12, wanted // 2)),
        "hands": rng.choice(["same", "free"]),
        "lead": rng.choice(["red", "swap"]),
        "clash": rng.choice(["occupant", "elder"]),
    }
    return options, rng


def test_the_rule_books_example():
    state = taisen.game("territory", field="......", pieces=1, hands="free").start()
    state.play("R@a1")
    state.play("P@d1")
    assert state.view(0)["generations"] == [["R..p.."], ["RRppp."], ["Rppppp"]]
    assert state.outcome == taisen.Outcome(winner=1, scores=(1, 5), reason="full")


@pytest.mark.parametrize("line", CASES, ids=range(1, len(CASES) + 1))
def test_finished_games(line):
    case = json.loads(line)
    state = taisen.game("territory", field="\n".join(case["field"]), **case["options"]).start()
    for move in case["moves"]:
        state.play(move)
    view = state.view(None)
    assert view["board"] == view["generations"][-1] == case["final"]
    assert len(view["generations"]) == case["generations"] + 1
    assert list(state.outcome.scores) == case["scores"]


@pytest.mark.parametrize("side", [8, 26])
@pytest.mark.parametrize("seed", range(150))
def test_every_generation_follows_the_rule_book(side, seed):
    options, rng = random_game(side, seed)
    state = taisen.game("territory", **options).start()
    while state.to_move is not None:
        state.play(rng.choice(state.legal_moves()))
    boards = grow_naively(options["field"].split(), state.events(None), options["clash"])
    assert state.view(None)["generations"] == boards
    assert state.outcome.scores[0] - state.outcome.scores[1] == margin(boards[-1])


@pytest.mark.parametrize("seed", range(60))
def test_evaluate_agrees_with_growing_each_move_alone(seed):
    options, rng = random_game(8, seed)
    state = taisen.game("territory", **options).start()
    for _ in range(rng.randrange(2 * options["pieces"])):
        state.play(rng.choice(state.legal_moves()))

    def grown(move):
        events = [*state.events(None), {"seat": state.to_move, "move": move}]
        return margin(grow_naively(options["field"].split(), events, options["clash"])[-1])

    assert evaluate(state) == {move: grown(move) for move in state.legal_moves()}


def test_evaluate_leaves_out_go_and_finished_games():
    state = taisen.game("territory", field="....", pieces=2, early_go=True).start()
    state.play("R@a1")
    state.play("R@d1")
    assert [*evaluate(state), "go"] == state.legal_moves()
    state.play("go")
    assert evaluate(state) == {}


def test_evaluate_knows_only_the_legal_placements():
    state = taisen.game("territory", field="....", pieces=2).start()
    state.play("S@b1")
    margins = evaluate(state)
    assert [move for move in ("R@a1", "S@a1", "S@b1", "S@d1", "P@d1", "go") if move in margins] == [
        "S@a1",
        "S@d1",
    ]
