"""The lists of a player's matches: unfinished ones, alerts and history."""

import re
import sqlite3
from contextlib import closing

from tests.hosting import Server, play, play_out, quick_match


def rows(page, list_id):
    """The link and the text of each row of a list."""
    found = re.search(rf'<ul [^>]*id="{list_id}".*?</ul>', page, re.DOTALL)
    items = re.findall(r'<li>.*?href="m/([\w-]+).*?>(.*?)</li>', found[0] if found else "", re.DOTALL)
    return [(link, " ".join(re.sub(r"<.*?>", " ", html).split())) for link, html in items]


def history(player):
    return rows(player.page(f"players/{player.get('me')['id']}"), "history")


def test_two_legs_are_one_row_with_the_total_the_legs_and_the_date(own_server):
    hana, taro = own_server.guest("Hana"), own_server.guest("Taro")
    first = play_out([player.socket(quick_match(hana, taro)) for player in (hana, taro)])
    second = first["match"]["next"]
    assert history(hana) == []
    last = play_out([hana.socket(second), taro.socket(second)], lambda state: state["legal"][40])

    legs = [
        (end["outcome"]["scores"][end["seat"]], end["outcome"]["scores"][1 - end["seat"]])
        for end in (first, last)
    ]
    for player, rival, scores in (hana, "Taro", legs), (taro, "Hana", [leg[::-1] for leg in legs]):
        own, other = map(sum, zip(*scores, strict=True))
        result = f"Won {own}–{other} (+105)" if own > other else f"Lost {own}–{other} (-105)"
        both = ", ".join(f"{mine}–{theirs}" for mine, theirs in scores)
        [(link, text)] = history(player)
        assert link == second
        assert re.sub(r"\d{4}-\d\d-\d\d", "DATE", text) == f"{rival} DATE · On total Legs: {both} {result}"


def test_history_says_how_a_match_ended(server):
    red, blue, match = server.pair()
    blue.socket(match).ask("resign")
    assert history(red)[0][1].endswith("By resignation Won")
    assert history(blue)[0][1].endswith("By resignation Lost")


def test_a_hidden_result_stays_out_of_history_until_it_is_shown(server):
    me = server.guest()
    match = me.create(["me", "me"])
    socket = me.socket(match)
    socket.ask("hide_result")
    play_out([socket])
    assert history(me) == []
    assert "See the result" in rows(me.page(), "unfinished")[0][1]
    assert "undo" in socket.state["can"]

    assert "undo" not in socket.ask("show_result")["can"]
    assert [link for link, _ in history(me)] == [match]
    assert rows(me.page(), "unfinished") == []


def test_a_resigned_match_has_no_result_to_hide(server):
    me = server.guest()
    socket = me.socket(me.create(["me", "me"]))
    socket.ask("hide_result")
    assert not socket.ask("resign", seat=1)["match"]["players"][0]["result_hidden"]
    assert history(me)[0][1].endswith("By resignation Player 1 wins")


def test_every_unfinished_match_is_listed_with_those_awaiting_me_first(server):
    me, rival, awaiting = server.pair(options={"field": "heart"}, clock={"days": 3})
    play([me.socket(awaiting), rival.socket(awaiting)], *(me.state(awaiting)["legal"][n] for n in (0, 1)))
    others = [me.create(["me", "open"]) for _ in range(24)]
    listed = rows(me.page(), "unfinished")
    assert [link for link, _ in listed] == [awaiting, *reversed(others)]
    assert re.fullmatch(r"Blue Heart, round 2/5 Your move \d{4}-\d\d-\d\d", listed[0][1])
    assert "5 × 3 field, round 1/2 Invited" in listed[1][1]


def test_alerts_name_the_matches_against_people_that_need_me(server):
    red, blue, untimed = server.pair()
    red.create(["me", "bot:easy"])
    red.create(["me", "me"])
    timed = blue.create(["me", "open"], clock={"bank": 600})
    red.post(f"matches/{timed}/join")
    alerts = [(alert["id"], alert["your_move"], alert["urgent"]) for alert in red.get("me/alerts")["matches"]]
    assert alerts == [(timed, False, True), (untimed, True, False)]
    assert server.guest().get("me/alerts") == {"matches": [], "more_to_come": False}


def test_an_offer_of_a_rematch_can_be_withdrawn(server):
    red, blue, match = server.pair()
    asker = red.socket(match)
    asker.ask("resign")
    asker.ask("rematch")
    assert red.get("me/alerts")["more_to_come"]
    assert "rematch" in asker.ask("cancel_rematch")["can"]
    assert not red.get("me/alerts")["more_to_come"]
    assert blue.socket(match).ask("rematch")["match"]["next"] is None


def test_matches_under_other_rules_neither_vanish_nor_block_their_players(tmp_path):
    with Server(tmp_path / "taisen.db") as server:
        hana, taro, finished = server.pair()
        play_out([hana.socket(finished), taro.socket(finished)])
        record, row = hana.get(f"matches/{finished}/record"), history(hana)
        running = quick_match(hana, taro)
        server.kill()
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute(
                """UPDATE rulesets SET rules = 0, content = replace(content, 's":1,', 's":0,')"""
            )
            database.execute("UPDATE rulesets SET hash = 'old' || hash")
            database.execute("UPDATE matches SET ruleset = 'old' || ruleset")
        server.start()

        aborted, kept = history(hana)
        assert (aborted[0], [kept]) == (running, row)
        assert "Aborted" in aborted[1]
        assert "Download the record" in hana.page(f"m/{finished}")
        assert hana.get(f"matches/{finished}/record") == record | {"rules": 0}
        assert [entry["id"] for entry in hana.get("me/export")["matches"]] == [running, finished]
        assert hana.refusal("GET", f"matches/{finished}")[0] == 409
        assert hana.state(quick_match(hana, taro))["outcome"] is None
        assert hana.get("me/export")["ratings"] == []


def test_a_running_match_that_no_longer_replays_is_ended_when_it_is_opened(tmp_path):
    with Server(tmp_path / "taisen.db") as server:
        red, blue, match = server.pair()
        play([red.socket(match), blue.socket(match)], "R@a1")
        server.kill()
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute("UPDATE entries SET detail = 'R@z9'")
        server.start()
        assert [link for link, _ in rows(red.page(), "unfinished") + history(red)] == [match]
        assert "The match was aborted." in red.page(f"m/{match}")
        assert [link for link, _ in history(red)] == [match]
