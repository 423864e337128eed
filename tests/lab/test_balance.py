"""`taisen balance`, at a small effort."""

import json
from pathlib import Path
from statistics import fmean

import pytest
from distributed import LocalCluster
from typer.testing import CliRunner

import taisen
from taisen.cli import app

FIRST_PACK = Path(__file__).parents[1] / "data" / "golden" / "debut-0.1.0.toml"
PLANTED = """
[cards.jackpot]
type = "event"
name = { en = "<script src=x>", ja = "大当たり" }
cost = 0
effects = [{ do = "popularity", amount = 30 }]

[cards.dud]
type = "event"
name = { en = "Dud", ja = "はずれ" }
cost = 19000
effects = []
"""


def balance(*arguments):
    result = CliRunner().invoke(
        app, ["balance", "--workers", "1", *map(str, arguments)], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return result.stdout


def pack_file(folder, text):
    (path := folder / "pack.toml").write_text(text, encoding="utf-8")
    return path


def test_the_figures_are_those_of_games_through_the_public_api():
    game, games = taisen.game("producer", pack=FIRST_PACK), []
    names = list(game.starter_decks)
    for seed, decks in enumerate([(one, other) for one in names for other in names if one != other] * 10):
        state, bot = game.start(seed, decks=decks), game.bot("normal", seed=seed)
        while state.to_move is not None:
            state.play(bot.choose(state.view(state.to_move)))
        games.append(state)
    events = fmean(sum(move.startswith("event") for move in state.moves) for state in games)
    uses = fmean(sum(move.startswith("use") for move in state.moves) for state in games)

    answer = json.loads(
        balance("--pack", FIRST_PACK, "--no-train", "--no-search", "--effort", 0.05, "--json")
    )
    play = answer["figures"]["play"]
    assert play["games"] == 1_000
    assert play["moves"] == pytest.approx(fmean(len(state.moves) for state in games), rel=0.1)
    assert play["passes"] == pytest.approx(fmean(state.moves.count("pass") for state in games), rel=0.15)
    assert play["turns_each"] == pytest.approx(fmean(state.view(0)["turn"] / 2 for state in games), rel=0.1)
    assert play["actions"]["events"] == pytest.approx(events / (events + uses), abs=0.03)
    assert len(answer["figures"]["better_from_behind"]) == 40
    met = {finding["key"]: finding["met"] for finding in answer["findings"]}
    assert (met["idling_first"], met["better_from_behind"], "best_deck" in met) == (False, False, False)


def test_where_every_turn_pays_trained_bots_lose_by_idling_and_the_leader_wins(tmp_path):
    card = """
        [cards.ao-{n}]
        type = "singer"
        name = {{ en = "Ao {n}", ja = "アオ{n}" }}
        singer = "ao"
        class = 1
        fee = 0
        voice = 10
        each_turn = [{{ do = "popularity", amount = 10 }}]
    """
    head = 'name = { en = "Race", ja = "競走" }\nsingers.ao.name = { en = "Ao", ja = "アオ" }\n'
    pack = pack_file(tmp_path, head + "".join(card.format(n=n) for n in range(17)))
    figures = json.loads(balance("--pack", pack, "--no-search", "--effort", 0.1, "--json"))["figures"]
    assert figures["stand_in_decks"] == 4
    assert [[rate["rate"] for rate in seat] for seat in figures["idling"]] == [[0, 0, 0], [0, 0, 0]]
    play = figures["play"]  # each player hires once, ends ten turns and discards four cards
    assert (play["first_player"]["rate"], play["turns_each"], play["moves"], play["passes"]) == (1, 11, 30, 0)
    assert (play["leader"]["half"]["rate"], play["endings"]) == (1, {"popularity": 1})


def test_the_search_finds_a_card_that_no_starter_deck_holds(tmp_path):
    pack, page = pack_file(tmp_path, FIRST_PACK.read_text(encoding="utf-8") + PLANTED), tmp_path / "報告.html"
    deck = tmp_path / "mine.txt"
    deck.write_text("\n".join(taisen.game("producer", pack=pack).starter_decks["hit-factory"]))
    answer = json.loads(balance("--pack", pack, "--effort", 0.04, "--deck", deck, "--json", "--report", page))
    search = answer["figures"]["search"]
    assert search["decks"][0]["cards"]["jackpot"] == 3
    assert "jackpot" in search["in_every_strong_deck"]
    assert "dud" in search["in_no_strong_deck"]
    assert search["decks"][0]["rate"]["rate"] > answer["figures"]["given_decks"][str(deck)]["rate"]["high"]
    for found in search["decks"]:
        assert (sum(found["cards"].values()), max(found["cards"].values())) == (50, 3)
    html = page.read_text(encoding="utf-8")
    assert "&lt;script src=x&gt;" in html
    assert "<script" not in html


def test_a_cluster_gives_the_same_findings():
    arguments = "--effort", 0.002, "--language", "ja"
    with LocalCluster(
        n_workers=2, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        there = balance(*arguments, "--cluster", cluster.scheduler_address)
    assert there == balance(*arguments)
    assert "先手の勝率は" in there


def test_what_cannot_be_measured_is_refused_at_once(tmp_path):
    tiny = pack_file(tmp_path, 'name = { en = "A", ja = "A" }\nsingers = {}\ncards = {}')
    for arguments, cause in (("--effort", 0), "effort"), (("--pack", tiny), "too few cards"):
        with pytest.raises(taisen.InvalidInput, match=cause):
            balance(*arguments)
