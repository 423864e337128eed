"""`taisen simulate`, and the trials behind it."""

import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser

import pytest
from distributed import LocalCluster

import taisen
from taisen.lab import Rate, Results, Trial, simulate
from taisen.lab.report import bins, page
from tests.hosting import eventually, run


def launch(*arguments, **more):
    return subprocess.Popen([sys.executable, "-m", *map(str, arguments)], stderr=subprocess.DEVNULL, **more)


def games_by_process(folder):
    return {int(file.name.split("-")[1]): file.stat().st_size for file in folder.glob("playing-*")}


def test_an_interval_is_wilsons():
    rate = Rate.of(wins=80, draws=2, losses=18)
    assert (rate.rate, rate.low, rate.high) == pytest.approx((0.81, 0.7222, 0.8749), abs=1e-4)


@pytest.mark.parametrize("name", taisen.catalog.GAMES)
def test_any_ranges_add_up_to_the_same(name):
    trial = Trial.of(taisen.game(name), ["normal", "random"], seed=5, work=1_000)
    whole = trial.play(range(12))
    assert trial.play(range(5, 12)) + trial.play(range(5)) == whole
    assert Trial.of(taisen.game(name), ["normal", "random"], seed=6, work=1_000).play(range(12)) != whole
    results = Results.of(trial, whole)
    assert results.by_bot[0].wins == results.by_bot[1].losses > 9
    matches = [(6, 6), (0, 6)] if taisen.catalog.find(name).two_legs else []
    assert [(rate.wins, rate.games) for rate in results.by_match] == matches


def test_a_deck_meets_each_starter_equally_often():
    game = taisen.game("producer")
    trial = Trial.of(game, decks={"mine": game.deck(None, 0)}, against=list(game.starter_decks))
    results = simulate(trial, 4 * len(game.starter_decks), workers=1)
    assert {deck: r.games for deck, r in results.by_pairing["mine"].items()} == dict.fromkeys(
        game.starter_decks, 4
    )
    play_rates = [card.play_rate for card in results.figures["cards"].values()]
    assert 0 <= min(play_rates) < max(play_rates) <= 1


def test_workers_change_nothing_even_for_your_own_bot(folder):
    command = "simulate", "producer", "--bots", "mine:choose", "easy", "--games", 21, "--json", "--workers"
    one, two = (json.loads(run(*command, workers, cwd=folder).stdout) for workers in (1, 2))
    assert one == two
    assert one["games"] == 21


@pytest.mark.parametrize(
    ("bot", "workers", "words"),
    [("mine:Raises", 2, "ZeroDivisionError: division by zero (mine.py, line"), ("mine:cheat", 1, "'R@z26'")],
)
def test_a_failing_bot_is_named_with_its_position_and_record(folder, bot, workers, words):
    done = run("simulate", "territory", "--bots", "random", bot, "--workers", workers, cwd=folder)
    [kept] = folder.glob("*.json")
    assert done.returncode == 1
    for expected in bot, words, kept.name, str(taisen.replay(json.loads(kept.read_bytes()))):
        assert expected in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["territory", "--bots", "easy", "mine:absent"], "mine:absent cannot be loaded"),
        (["territory", "--deck", "any"], "no decks"),
        (["producer", "--deck", "lost.txt"], "lost.txt: "),
        (["producer", "--deck", "long" * 100], "no starter deck"),
    ],
    ids=["bot", "no decks", "file", "name"],
)
def test_a_mistake_gets_one_line(folder, arguments, words):
    [line] = run("simulate", *arguments, cwd=folder).stderr.splitlines()
    assert words in line


def test_ctrl_c_keeps_what_was_finished(folder, ctrl_c):
    command = "simulate", "producer", "--bots", "mine:counted", "random", "--games", 10**7, "--workers", 2
    command += "--json", "--report", "報告.html"
    process = launch("taisen", *command, cwd=folder, stdout=subprocess.PIPE, start_new_session=True)
    try:
        eventually(lambda: sum(games_by_process(folder).values()) > 200, 120)
    finally:
        os.killpg(process.pid, ctrl_c)  # as a terminal does
    results = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130
    assert 0 < results["games"] == sum(results["endings"].values())
    assert f"{results['games']:,} simulated games" in (folder / "報告.html").read_text(encoding="utf-8")


def test_a_cluster_that_loses_a_worker_gives_the_same_results(folder):
    """The first worker to reach its fifth game is killed in it, so the other has to finish."""
    local_only = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    local_only += "--scheduler-file", (scheduler_file := folder / "scheduler.json")
    command = "simulate", "producer", "--bots", "mine:kills_a_worker", "random", "--games", 24, "--json"
    scheduler = launch("distributed.cli.dask_scheduler", *local_only, "--port", 0, cwd=folder)
    workers = [
        launch("distributed.cli.dask_worker", *local_only, "--no-nanny", "--nthreads", 1, cwd=folder)
        for _ in range(2)
    ]
    try:
        address = eventually(
            lambda: scheduler_file.exists() and re.search(r"tcp://[\d.:]+", scheduler_file.read_text()), 120
        )
        answer = run(*command, "--cluster", address[0], cwd=folder).stdout
        assert {worker.poll() for worker in workers} == {None, -signal.SIGKILL}
    finally:
        for process in *workers, scheduler:
            process.kill()
            process.wait()
    assert all(games_by_process(folder)[worker.pid] >= 4 for worker in workers)
    assert json.loads(answer) == json.loads(run(*command, "--workers", 1, cwd=folder).stdout)


def test_a_cluster_without_workers_says_so_once_and_plays_when_one_joins(caplog):
    trial = Trial.of(taisen.game("territory"), ["random", "random"])
    local_only = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, processes=False, **local_only) as cluster, ThreadPoolExecutor(1) as thread:
        address = cluster.scheduler_address
        results = thread.submit(simulate, trial, 8, cluster=address)
        try:
            eventually(lambda: "no workers" in caplog.text, 60)
        finally:
            cluster.scale(1)
        assert results.result(60) == simulate(trial, 8, workers=1)
    assert caplog.text.count(f"no workers. Waiting for one: start it with `dask worker {address}`.") == 1


def test_a_histogram_loses_no_game():
    spread = dict.fromkeys(range(-121, 122, 2), 1)
    assert sum(count for _, _, count in bins(spread)) == len(spread)
    assert bins({3: 2, 4: 1, 6: 1}) == [(3, 3, 2), (4, 4, 1), (5, 5, 0), (6, 6, 1)]


@pytest.mark.parametrize("games", [0, 1, 8])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_report_loads_nothing_and_keeps_pack_text_as_text(games, language):
    pack = taisen.game("producer").options["pack"]
    for id_, card in pack["cards"].items():
        card["name"] = dict.fromkeys(("en", "ja"), f"<script src=x>{id_}")
    for game in taisen.game("producer", pack=pack), taisen.game("territory", field="ring"):
        trial, seen, parser = Trial.of(game, ["random", "random"]), Counter(), HTMLParser()
        parser.handle_starttag = lambda tag, attributes, seen=seen: seen.update([tag, *dict(attributes)])
        parser.feed(html := page(trial, Results.of(trial, trial.play(range(games))), language))
        assert seen["h1"]
        assert not seen.keys() & {"script", "src", "href"}
        assert bool(seen["svg"]) == bool(games)
        assert ("&lt;script" in html) == bool(games and taisen.catalog.find(game.name).has_secrets)
