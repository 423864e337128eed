"""Measures each page and request, for a newcomer and for a player who has everything near its limit."""

import random
import re
import tempfile
import time
from pathlib import Path
from statistics import median

import taisen
from benchmarks.serving.load import cpu_seconds
from taisen.producer.cards.loader import BUILT_IN
from tests.hosting import Server, play_out

RUNS = 7
WIDE = {"field": "\n".join(["." * 26] * 26), "pieces": 12}


def write_large_pack(folder):
    """Writes the first pack, with each card four times over under other ids and names."""
    source = (BUILT_IN / "debut.toml").read_text(encoding="utf-8")
    cards = "".join(re.findall(r"^\[cards\..*?\n\n", source, re.DOTALL | re.MULTILINE))
    for copy in "xyz":
        renamed = re.sub(
            r'(?m)^name = \{ en = "(.*)", ja = "', rf'name = {{ en = "\1 {copy}", ja = "{copy}', cards
        )
        source += "\n" + renamed.replace("[cards.", f"[cards.{copy}")
    (folder / "large.toml").write_text(source, encoding="utf-8")


def requests_of(server, field, pack, matches, decks):
    """Returns a player with that many finished matches and saved decks, and the requests to measure."""
    me, rng = server.guest(), random.Random(1)
    deck = next(iter(taisen.game("producer").starter_decks.values()))
    territory = {"game": "territory", "options": field, "seats": ["me", "me"]}
    producer = {"game": "producer", "options": {"pack": pack}, "seats": ["me", "me"]}
    draft = {"game": "producer", "name": "Mine", "options": {"pack": pack}, "deck": deck}
    for _ in range(matches // 2):
        board, cards = (me.post("matches", config)["id"] for config in (territory, producer))
        for match in board, cards:
            play_out([socket := me.socket(match)], lambda state: rng.choice(state["legal"]))
            socket.close()
    design = [me.post("designs", draft)["id"] for _ in range(decks)][-1]
    own_pack = me.post(f"packs/{pack}/copies")["id"]
    content = me.get(f"packs/{own_pack}")["content"]
    career = me.get("career")
    position = {"options": field, "moves": ["R@a1", "R@b2"]}
    return me, {
        "Home page": ("GET", ""),
        "History": ("GET", f"players/{me.get('me')['id']}"),
        "Export": ("GET", "api/me/export"),
        "New Territory match": ("POST", "api/matches", territory),
        "Territory's page": ("GET", f"m/{board}"),
        "Territory's replay": ("GET", f"api/matches/{board}/replay"),
        "Choosing a deck": ("GET", f"new/producer?pack={pack}"),
        "New Producer match": ("POST", "api/matches", producer),
        "Producer's page": ("GET", f"m/{cards}"),
        "Producer's replay": ("GET", f"api/matches/{cards}/replay"),
        "Producer's record": ("GET", f"api/matches/{cards}/record"),
        "The list of decks": ("GET", f"workshop/producer?pack={pack}"),
        "Deck builder": ("GET", f"d/{design}"),
        "Saving a deck": ("PUT", f"api/designs/{design}", draft),
        "A pack's cards": ("GET", f"packs/producer?pack={pack}"),
        "Lesson": ("GET", "learn/producer/1"),
        "Puzzles": ("GET", "puzzles/territory"),
        "The day's puzzle": ("GET", "puzzles/territory/daily"),
        "Study board": ("GET", "study/territory"),
        "A position to study": ("POST", "api/study/territory/positions", position),
        "Strategy guide": ("GET", "guide/territory"),
        "Career": ("GET", "api/career"),
        "The career's builder": ("GET", "career/deck"),
        "Improving a career's deck": ("POST", "api/career/suggestions", {"deck": career["deck"]}),
        "The day's challenge": ("GET", "challenge"),
        "Card editor": ("GET", f"p/{own_pack}"),
        "Saving a pack": ("PUT", f"api/packs/{own_pack}", {"content": content}),
        "A pack as a table": ("GET", f"api/packs/{own_pack}/table"),
        "A pack as a bundle": ("GET", f"api/packs/{own_pack}/file"),
        "A match with one's pack": ("POST", "api/matches", producer | {"options": {"pack": own_pack}}),
        "Printing a pack": ("GET", f"print/producer?pack={own_pack}"),
    }


def cost(client, request):
    """Returns the server's CPU time in milliseconds: the median, and the first time in brackets."""
    spent = []
    for _ in range(1 + RUNS):
        before = cpu_seconds([client.server.process.pid])
        response = client.request(*request)
        assert not response.is_error, response.text
        time.sleep(0.005)
        spent.append(1000 * (cpu_seconds([client.server.process.pid]) - before))
    return f"{median(spent[1:]):6.1f} ({spent[0]:4.0f})"


async def requests():
    with tempfile.TemporaryDirectory() as folder:
        write_large_pack(Path(folder))
        with Server(f"{folder}/taisen.db", "--no-rate-limits", "--packs", folder) as server:
            players = [
                requests_of(server, {"field": "square7", "pieces": 2}, "debut", matches=2, decks=1),
                requests_of(server, WIDE, "large", matches=60, decks=100),
            ]
            print(f"{'ms of CPU (the first time)':28}{'small':>13}{'large':>13}")
            for label in players[0][1]:
                print(f"{label:28}", *(cost(client, by_label[label]) for client, by_label in players))
