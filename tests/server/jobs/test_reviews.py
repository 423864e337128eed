"""Which moves a review blames, and how much work it spends."""

import pytest

import taisen
from taisen.core.lessons import position
from taisen.play.config import MatchConfig, Seat
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.rulesets import encode_ruleset
from taisen.server.jobs import hints, reviews
from taisen.territory import solve
from tests.server.jobs.inline_job import InlineJob


def play(game, choose, until=lambda match: False):
    """Returns a match in which `choose` has made both seats' moves."""
    first, second = (Seat(player="me", deck=game.deck(None, seat)) for seat in (0, 1))
    config = MatchConfig.create(ruleset=encode_ruleset(game), seed=1, seats=(first, second), starts_at=0)
    match = Match.of(config)
    while match.to_move is not None and not until(match):
        match = match.after(Entry(match.n, "move", match.to_move, choose(match), 0))
    return match


def played_by(game, level, **more):
    bot = game.bot(level, seed=1, work=1)
    return play(game, lambda match: bot.choose(match.state.view(match.to_move)), **more)


def blamed(reviewed):
    return [move for move in reviewed if move["best"] != move["move"]]


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    """Keeps the tests quick. The less work, the more the depths disagree, which is the harder case."""
    for module in hints, reviews:
        monkeypatch.setattr(module, "full_work", lambda match: match.spec.hint_work(match.state.game) // 20)


@pytest.mark.parametrize("divisor", hints.WORK_DIVISORS)
@pytest.mark.parametrize("name", ["territory", "producer"])
def test_the_hints_own_moves_are_never_blamed_however_busy_the_workers_were(name, divisor):
    def follow_the_hint(match):
        values = hints.Position.of(match, match.state).appraise(hints.full_work(match) // divisor)
        return max(values, key=values.get)

    match = play(taisen.game(name), follow_the_hint, until=lambda match: match.n == 40)
    for seat in 0, 1:
        reviewed = InlineJob().finish(reviews.review, match, seat)
        assert len(reviewed) >= 5
        assert blamed(reviewed) == []


@pytest.mark.parametrize("name", ["territory", "producer"])
def test_a_mistake_is_blamed_only_after_a_search_with_a_hints_full_work(name):
    match, job = played_by(taisen.game(name), "random"), InlineJob()
    reviewed = job.finish(reviews.review, match, 0)
    appraisals = [(step.__self__, work) for step, work, *_ in job.steps if step.__name__ == "appraise"]
    deepened = {appraised.n for appraised, work in appraisals if work == hints.full_work(match)}
    assert blamed(reviewed)
    for move in blamed(reviewed):
        assert move["n"] in deepened
        assert move["best_value"] - move["value"] >= reviews.MISTAKE
    assert InlineJob().finish(reviews.review, match, 0) == reviewed


def test_the_better_move_is_the_solvers_where_a_hint_misses_it(monkeypatch):
    def value_after(*moves):
        return solve(position(game, [*opening, *moves])).value

    appraise = hints.Position.appraise
    monkeypatch.setattr(hints.Position, "appraise", lambda self, _: appraise(self, 1))
    monkeypatch.setattr(reviews, "full_work", lambda match: 3_000_000)
    game, opening = taisen.game("territory", field="square7", pieces=4), ["R@d3", "R@d5"]
    hinted = game.appraise(position(game, opening).view(0), work=1)
    assert value_after(max(hinted, key=hinted.get)) < value_after()

    moves = iter([*opening, "R@a1"])
    match = play(game, lambda _: next(moves), until=lambda match: match.n > len(opening))
    mistake = InlineJob().finish(reviews.review, match, 0)[-1]
    assert value_after(mistake["best"]) == value_after()
    lost = value_after() - value_after("R@a1")
    assert mistake["best_value"] - mistake["value"] == pytest.approx(lost / 2 / 49)


def test_a_long_match_gets_a_coarser_review_for_the_same_work():
    game = taisen.game("producer")
    short, long = played_by(game, "easy", until=lambda match: match.n == 20), played_by(game, "easy")
    first_steps = []
    for match in short, long:
        job, work = InlineJob(), hints.full_work(match)
        reviewed = job.finish(reviews.review, match, 0)
        assert len(reviewed) == len(reviews.list_choices(match, 0)) > 0
        first_pass = [spent for _, spent in job.steps[: len(reviewed)]]
        assert sum(first_pass) <= reviews.FIRST_PASS_HINTS * work
        assert len(job.steps) - len(reviewed) <= reviews.MAX_DEEPENED * len(hints.WORK_DIVISORS)
        first_steps.append(first_pass[0])
    assert first_steps[0] > first_steps[1]


def test_a_move_made_later_in_the_turn_is_no_better_move_but_ending_the_turn_can_be():
    choices = reviews.list_choices(played_by(taisen.game("producer"), "normal"), 0)
    reordered = [choice for choice in choices if choice.reorderings - {choice.move, "end"}]
    assert len(reordered) >= 3
    for choice in reordered:
        values = dict.fromkeys(choice.reorderings, 0.9) | {choice.move: 0.5}
        assert choice.loss(values) == 0
    assert reordered[0].best({reordered[0].move: 0.5, "end": 0.9}) == "end"


def test_two_pieces_in_a_row_are_a_change_of_order_only_if_the_rules_allow_either_first():
    def reorderings(hands):
        moves = iter(["R@a1", "R@b1", "P@c1", "P@d1"])
        game = taisen.game("territory", field="......", pieces=2, lead="swap", hands=hands)
        return [choice.reorderings for choice in reviews.list_choices(play(game, lambda _: next(moves)), 1)]

    assert reorderings("free") == [{"P@c1"}, set()]
    assert reorderings("same") == [set(), set()]
