"""The study board's positions and analyses, komi, and random fields."""

import json
import re
from html import unescape

import pytest

import taisen
from taisen.core.lessons import position
from taisen.server import lessons
from taisen.territory import solve
from tests.hosting import SMALL, play_out, quick_match
from tests.server.tournaments.support import Event, resign

GAME = taisen.game("territory", **SMALL)


def analysed(player, **line):
    analysis = {"steps": 0, "finished": False}
    while not analysis["finished"]:
        analysis = player.post("study/territory/analyses", line | {"steps": analysis["steps"]})
    return analysis


def page_data(player, path):
    return json.loads(re.search(r'id="page-data">(.*?)</script>', player.page(path))[1])


def test_a_position_has_its_legal_moves_and_the_growth_of_all_its_pieces(server):
    me, line = server.guest(), {"options": SMALL, "moves": ["R@a2", "R@e2", "P@d2"]}
    answer = me.post("study/territory/positions", line)
    assert (answer["to_move"], answer["legal"]) == (1, position(GAME, line["moves"]).legal_moves())
    assert answer["generations"][0] == [".....", "R..Pr", "....."]
    assert answer["generations"][-1] == 3 * ["RRPPP"]
    assert me.post("study/territory/positions", {"options": SMALL})["generations"] == [3 * ["....."]]
    assert me.get("me/export")["matches"] == []


def test_an_analysis_ends_with_the_solvers_value_for_every_move(server):
    moves = ["R@c2", "R@a1"]
    analysis = analysed(server.guest(), options=SMALL, moves=moves)
    legal = position(GAME, moves).legal_moves()
    assert analysis["values"] == {move: solve(position(GAME, [*moves, move])).value for move in legal}
    assert (sorted(analysis["exact"]), analysis["proven"]) == (sorted(legal), True)
    assert solve(position(GAME, moves + analysis["line"])).value == analysis["value"]


@pytest.mark.parametrize("route", ["positions", "analyses"])
def test_bad_positions_are_refused_with_their_cause(server, route):
    me, path = server.guest(), f"study/territory/{route}"
    assert me.refusal("POST", path, {"moves": ["R@f6", "R@f6"]}) == (422, "f6 is taken.")
    assert "no field" in me.refusal("POST", path, {"options": {"field": "moon"}})[1]
    assert "does not offer" in me.refusal("POST", f"study/producer/{route}", {})[1]


def test_nobody_in_a_rated_or_tournament_match_gets_help_even_from_a_kept_analysis(server):
    def statuses(player):
        paths = "api/study/territory/positions", "api/study/territory/analyses"
        return {player.request("POST", path, {"options": SMALL}).status_code for path in paths}

    me, rival = server.guest(), server.guest()
    analysed(me, options=SMALL)
    rated = quick_match(me, rival)
    assert statuses(me) == {403}
    assert statuses(server.stranger()) == {401}
    rival.socket(rated).ask("abort")
    assert statuses(me) == {200}

    event = Event(server, 2, rounds=1)
    event.command("start")
    ((first, second, match),) = event.games(1)
    assert statuses(first) == {403}
    assert first.request("GET", f"study/territory?match={match}").status_code == 409
    resign(second, match)
    assert statuses(first) == {200}


def test_typed_moves_and_records_are_imported(server):
    def imported(text, **more):
        return me.post("study/territory/imports", {"text": text, **more})

    def refusal(text):
        return me.refusal("POST", "study/territory/imports", {"text": text})[1]

    me, game = server.guest(), taisen.game("territory", field="heart", pieces=1, komi=-2)
    assert imported("1. r@f6, R@G5", options={"pieces": 3}) == {
        "options": {"pieces": 3},
        "moves": ["R@f6", "R@g5"],
    }
    record = json.dumps(position(game, ["R@g6", "R@g7"]).record(), indent=1)
    assert imported(f"\n{record}", options={"pieces": 3}) == {
        "options": {"field": "heart", "pieces": 1, "komi": -2},
        "moves": ["R@g6", "R@g7"],
    }
    assert refusal("R@f6 S@g5") == "Move 2: This round is played with rock."
    assert "damaged" in refusal(record[:-5])
    assert "not a record of Territory" in refusal(record.replace("territory", "producer"))


def test_a_link_opens_its_position_and_a_finished_match_its_moves(server):
    me = server.guest()
    linked = page_data(me, "study/territory?field=ring&early_go=true&komi=-3&moves=R@g1+R@g2+go&utm_source=x")
    assert linked["query"] == {"field": "ring", "early_go": True, "komi": -3}
    assert (linked["moves"], linked["ply"]) == (["R@g1", "R@g2", "go"], 3)
    assert "Move 1: The field has no cell z9." in me.page("study/territory?moves=R@z9")

    match = me.create(["me", "me"])
    pieces = play_out([me.socket(match)])["view"]["pieces"]
    opened = page_data(me, f"study/territory?match={match}&ply=1")
    assert (opened["query"], opened["moves"], opened["ply"]) == (SMALL, pieces, 1)


def test_each_picture_of_the_guide_opens_its_line_before_the_move_in_question(server):
    me = server.guest()
    links = re.findall(r'class="example \w+" href="(.*?)"', me.page("guide/territory"))
    opened = [page_data(me, unescape(link)) for link in links]
    assert opened
    assert [(each["moves"][: each["ply"]], each["moves"][each["ply"] :]) for each in opened] == [
        (tip.opening, line) for tip in lessons.tips("territory") for line in (tip.better, tip.worse)
    ]


def test_a_measured_komi_is_the_librarys_and_is_kept_with_a_field(server):
    me, options = server.guest(), SMALL | {"pieces": 1}
    measured = me.post("games/territory/komi", {"options": options})["options"]
    assert measured["komi"] == taisen.territory.measure_komi(taisen.game("territory", **options)) != 0
    draft = {"game": "territory", "name": "Mine", "options": options | {"komi": measured["komi"]}}
    saved = me.post("designs", draft)
    assert (saved["options"], saved["faults"]) == (draft["options"], [])
    assert me.refusal("POST", "designs", draft | {"options": {"field": 5}})[0] == 400


def test_a_surprise_tournament_draws_a_field_for_each_round_and_plays_both_legs_on_it(server):
    def field(match):
        return event.organiser.get(f"matches/{match}/ruleset")["options"]["field"]

    event = Event(server, 4, rounds=2, legs=2, surprise=True, options={"pieces": 1})
    announced = event.organiser.get(f"{event.path}/ruleset")["options"]["field"]
    event.command("start")
    (first, second, match), (_, loser, other) = event.games(1)
    second_leg = play_out([first.socket(match), second.socket(match)])["match"]["next"]
    assert field(match) == field(other) == field(second_leg) != announced
    resign(first, second_leg)
    resign(loser, other)
    assert field(event.games(2)[0][2]) not in (announced, field(match))
    event.first_seats_win(2)
    body = {"game": "producer", "format": "swiss", "surprise": True}
    assert "does not offer" in first.refusal("POST", "tournaments", body)[1]
