"""Saved decks and fields, imports and the host's packs, over HTTP."""

import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import taisen
from taisen.play.errors import NotNow, Stale
from taisen.server.errors import NotFound
from taisen.server.store import designs, players
from taisen.server.store.connecting import open_engine
from taisen.server.store.players import deletion, merging
from tests.hosting import Server, play_out
from tests.server.scenario import DECK, PACK_FILE

LISTS = Path(__file__).parents[2] / "data" / "decklists"
STARTER = next(iter(taisen.game("producer").starter_decks.values()))


def deck(cards, **options):
    return {"game": "producer", "name": "<b>私の</b>", "options": options, "deck": cards}


def field(text):
    return {"game": "territory", "name": "Pond", "options": {"field": text}}


@pytest.fixture(scope="module")
def server_with_packs(tmp_path_factory):
    """A server, and the folder of packs that the tests may change under it."""
    home = tmp_path_factory.mktemp("host")
    (home / "packs").mkdir()
    with Server(home / "taisen.db", "--packs", home / "packs") as server:
        yield server, home / "packs"


def test_designs_are_stored_merged_limited_and_erased(empty_database):
    def design(id_, cards=None):
        return designs.Design(id_, "producer", "名", {"pack": "\x00"}, cards)

    with open_engine(empty_database) as engine, engine.begin() as connection:
        hana, guest = (players.register(connection, name, name, False).id for name in ("hana", "guest"))
        for number in range(designs.MAX_DESIGNS):
            designs.add(connection, hana, design(f"h{number}"))
        with pytest.raises(NotNow, match="You can keep 100"):
            designs.add(connection, hana, design("one-more"))
        designs.add(connection, guest, design("g"))
        assert designs.add(connection, guest, design("g", ["repeated"])) == design("g")
        assert designs.save(connection, guest, design("g", ["live"]), 1).version == 2
        with pytest.raises(Stale):
            designs.save(connection, guest, design("g"), 1)
        with pytest.raises(NotFound):
            designs.save(connection, hana, design("g"))
        with pytest.raises(NotFound):
            designs.remove(connection, hana, "g")
        assert designs.of_player(connection, None) == []

        merging.merge(connection, hana, guest)
        designs.remove(connection, hana, "h0")
        merged = designs.of_player(connection, hana)
        assert (len(merged), merged[0]) == (100, design("g", ["live"])._replace(version=2))
        deletion.delete_player(connection, hana)
        with pytest.raises(NotFound):
            designs.find(connection, "g")


def test_a_save_from_an_older_version_is_refused_and_changes_nothing(server):
    me = server.guest()
    created = me.post("designs", deck([]))
    path = f"designs/{created['id']}"
    saved = me.call("PUT", path, deck(STARTER[:6]) | {"version": created["version"]})
    assert (created["version"], saved["version"]) == (1, 2)
    for version in 1, 3:
        assert me.refusal("PUT", path, deck(STARTER[:1]) | {"version": version})[0] == 409
    assert me.refusal("PUT", path, deck([]) | {"version": 2**64})[0] == 400
    assert server.guest().refusal("PUT", path, deck([]) | {"version": 1})[0] == 404
    assert [me.get(path)] == me.get("designs") == [saved]
    assert me.call("PUT", path, deck([]))["version"] == 3


def test_of_racing_saves_from_one_version_one_wins(server):
    me = server.guest()
    path = f"designs/{me.post('designs', deck([]))['id']}"
    with ThreadPoolExecutor(8) as pool:
        drafts = [deck(STARTER[:size]) | {"version": 1} for size in range(8)]
        answers = list(pool.map(lambda draft: me.request("PUT", f"api/{path}", draft), drafts))
    assert sorted(answer.status_code for answer in answers) == [200] + 7 * [409]
    assert me.get(path) in [answer.json() for answer in answers]


def test_a_repeated_copy_is_made_once_and_for_its_own_player(server):
    me, other = server.guest(), server.guest()
    draft = deck(STARTER) | {"name": "あ" * 24, "version": 1}
    copy = me.post("designs/gone/copies", draft)
    assert (copy["name"], copy["deck"]) == ("あ" * 17 + " (copy)", list(STARTER))
    assert me.post("designs/gone/copies", draft) == copy
    assert other.post("designs/gone/copies", draft)["id"] != copy["id"]
    assert me.get("designs") == [copy]
    assert me.post("designs/gone/copies", draft | {"deck": []})["deck"] == []


def test_a_link_shows_one_design_and_nothing_of_its_owner(server):
    owner, reader = server.guest("Hanako"), server.guest()
    shared, secret = owner.post("designs", deck(STARTER[:49])), owner.post("designs", field("." * 10))
    assert shared["faults"] == ["A deck holds exactly 50 cards, not 49."]
    assert [design["id"] for design in owner.get("me/export")["designs"]] == [secret["id"], shared["id"]]

    path = f"designs/{shared['id']}"
    seen = reader.request("GET", f"api/{path}").text + reader.page(f"d/{shared['id']}")
    assert "Make it mine" in seen
    assert not [word for word in ("Hanako", owner.get("me")["id"], secret["id"]) if word in seen]
    for page in reader.page(f"d/{shared['id']}"), owner.page("workshop/producer"):
        assert "&lt;b&gt;私の" in page
        assert "<b>私の" not in page
    assert reader.refusal("PUT", path, deck([]))[0] == reader.refusal("DELETE", path)[0] == 404
    assert reader.get("designs") == []

    owner.call("DELETE", "me")
    assert "has been deleted" in reader.refusal("GET", path)[1]


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        (deck(["live"] * 201), "at most 200"),
        (deck([]) | {"name": "あ" * 25}, "1 to 24 characters"),
        (deck([]) | {"game": "go"}, "no game “go”"),
        (field("." * 1001), "at most 1000"),
    ],
)
def test_what_is_too_large_is_refused(server, draft, cause):
    assert cause in server.guest().refusal("POST", "designs", draft)[1]


@pytest.mark.parametrize(
    "draft",
    [
        field(""),
        field("heart"),
        field("..#..\n..#.."),
        field("x") | {"deck": ["live"]},
        field("") | {"options": {}},
        deck(None),
        deck(["constructor"], pack="../debut"),
    ],
)
def test_any_design_that_can_be_saved_leaves_every_page_working(server, draft):
    me = server.guest()
    saved, game = me.post("designs", draft)["id"], draft["game"]
    for path in f"d/{saved}", f"workshop/{game}", f"new/{game}?design={saved}":
        assert "</main>" in me.request("GET", path).raise_for_status().text


def test_gaps_are_the_cards_that_nothing_leads_up_to(server):
    cards = ["akane-1", "akane-2", "akane-4", "akane-5", "kohaku-3"]
    gaps = server.guest().post("designs", deck(cards))["gaps"]
    assert list(gaps) == ["akane-4", "kohaku-3"]
    assert gaps["akane-4"].endswith("promotion needs Akane of class 3.")


def test_a_star_needs_somebody_who_meets_its_filter():
    game, workshop = taisen.game("producer"), taisen.catalog.find("producer").workshop
    stars = {id_ for id_, card in game.pack.singer_cards.items() if card.class_ >= 9}
    assert stars
    for star in stars:
        assert star in workshop.inspect(game, [star], "en")["gaps"]
    assert not stars & workshop.inspect(game, list(game.pack.cards), "en")["gaps"].keys()


def test_a_field_is_imported_from_bytes(server):
    def read(text):
        return server.stranger().request("POST", "api/games/territory/imports", content=text).json()

    assert read("．．＃\r\n．\r\n".encode("cp932")) == {"options": {"field": "..#\n.##"}}
    assert "Line 2, column 1" in read(b"..\nx.")["message"]
    assert "no cells" in read(b"")["message"]


def test_an_unfinished_deck_is_imported_with_notes_in_the_callers_language(server):
    def post(path):
        content = "3 Downpour\nSideboard\n1 Live".encode("utf-16")
        return server.stranger().request("POST", f"api/{path}", content=content).json()

    assert post("decode") == {"text": "3 Downpour\nSideboard\n1 Live"}
    for language, word in ("en", "sideboard"), ("ja", "サイド"):
        imported = post(f"games/producer/imports?pack=scenario-pack&lang={language}")
        assert imported["deck"] == ["downpour"] * 3
        assert word in " ".join(imported["notes"]).lower()


def test_a_deck_and_a_replay_outlive_changes_to_their_pack(server_with_packs):
    server, folder = server_with_packs
    me, file, source = server.guest(), folder / "mine.toml", PACK_FILE.read_text(encoding="utf-8")
    shutil.copy(PACK_FILE, file)
    saved = me.post("designs", deck(DECK, pack="mine"))
    assert saved["faults"] == []
    match = me.create(["me", "me"], "producer", options={"pack": "mine"}, decks=[DECK, DECK])
    outcome = play_out([me.socket(match)])["outcome"]

    def replay():
        return me.get(f"matches/{match}/replay"), me.get(f"matches/{match}/record"), me.page(f"m/{match}")

    before = replay()
    assert before[1]["moves"]
    renamed = source.replace("Downpour", "Drizzle").replace("cost = ", "cost = 1")
    for text, fault in [
        (renamed.replace("[cards.live]", "[cards.gig]"), "There is no card “live”."),
        ("name = [", "mine.toml: "),
        (None, "There is no pack “mine”."),
    ]:
        file.write_text(text, encoding="utf-8") if text else file.unlink()
        opened = me.get(f"designs/{saved['id']}")
        assert Counter(opened["deck"]) == Counter(DECK)
        assert [said[: len(fault)] for said in opened["faults"]] == [fault]
        assert me.request("GET", f"d/{saved['id']}").status_code == 200
        assert ("mine.toml cannot be used" in me.page("new/producer")) == (text == "name = [")
        assert replay() == before
    server.restart()
    assert replay() == before
    assert taisen.replay(before[1]).outcome.reason == outcome["reason"]


def test_only_pictures_inside_the_folder_are_served(server_with_packs):
    server, folder = server_with_packs
    for file in folder / "アオ.svg", folder / "notes.txt", folder.parent / "private.png":
        file.write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
    (folder / "link.png").symlink_to(folder.parent / "private.png")

    picture = server.stranger().request("GET", "static/packs/アオ.svg")
    assert picture.headers["content-type"] == "image/svg+xml"
    assert "sandbox" in picture.headers["content-security-policy"]
    for path in "notes.txt", "link.png", "%2e%2e/private.png", "gone.png", "a%00.png", "a" * 300 + ".png", "":
        assert server.stranger().request("GET", f"static/packs/{path}").status_code == 404, path


@pytest.mark.parametrize(
    "image", ["../a.png", "/a.png", "a/../../b.png", "..\\\\a.png", "a.html", "https://x/a.png"]
)
def test_a_card_names_only_a_picture_in_the_folder(tmp_path, image):
    source = PACK_FILE.read_text(encoding="utf-8").replace("[cards.live]", f'[cards.live]\nimage = "{image}"')
    (tmp_path / "pack.toml").write_text(source, encoding="utf-8")
    with pytest.raises(taisen.InvalidInput, match=r"cards\.live.*image"):
        taisen.game("producer", pack=tmp_path / "pack.toml")


def test_a_name_with_a_number_sign_is_not_cut_short(tmp_path):
    source = PACK_FILE.read_text(encoding="utf-8").replace('"Live 2"', '"Live #2"')
    (tmp_path / "pack.toml").write_text(source, encoding="utf-8")
    typed = (LISTS / "clean.txt").read_text(encoding="utf-8")
    expected = taisen.game("producer", pack=PACK_FILE).read_deck(typed)
    assert "Live 2" in typed
    game = taisen.game("producer", pack=tmp_path / "pack.toml")
    assert game.read_deck(typed.replace("Live 2", "Live #2")) == expected
