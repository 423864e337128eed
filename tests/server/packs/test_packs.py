"""Saving, sharing and playing players' packs, over HTTP."""

import io
import zipfile
from collections import Counter

import pytest

import taisen
from taisen.server import limits
from taisen.server.store.library.packs import MAX_PACKS
from tests.hosting import HTTP
from tests.server.accounts.support import link_to, tables_with
from tests.server.packs.support import (
    SOURCE,
    content,
    fetch_picture,
    picture,
    pictured_pack,
    send,
    start_match,
    upload,
)
from tests.server.scenario import DECK


def test_a_pack_is_saved_from_bare_bytes_and_anyone_with_its_id_can_play_it(server):
    designer, friend = server.guest(), server.guest()
    saved = upload(designer, "packs", SOURCE)
    assert (saved["faults"], saved["version"], saved["mine"]) == ([], 1, True)
    options = {"pack": saved["id"]}
    assert friend.state(start_match(friend, saved["id"]))["legal"]
    assert friend.post("tournaments", {"game": "producer", "format": "swiss", "options": options})["id"]
    deck = friend.post("designs", {"game": "producer", "name": "Mine", "options": options, "deck": DECK})
    assert deck["faults"] == []
    assert saved["id"] in friend.page(f"new/producer?pack={saved['id']}")
    assert saved["id"] in designer.page("new/producer")
    assert saved["id"] not in friend.page("new/producer")
    too_small = designer.post("packs", content() | {"cards": {"live": content()["cards"]["live"]}})
    assert (too_small["faults"], too_small["id"] in designer.page("new/producer")) == ([], False)
    shared = friend.request("GET", f"api/packs/{saved['id']}")
    assert not shared.json()["mine"]
    assert designer.get("me")["id"] not in shared.text


def test_a_pack_without_a_starter_deck_is_played_with_a_made_one_and_stays_as_it_is(server):
    designer, friend = server.guest(), server.guest()
    pack = upload(designer, "packs", SOURCE)["id"]
    options = {"pack": pack}
    assert friend.state(friend.create(["me", "me"], "producer", options=options))["legal"]
    body = {"game": "producer", "format": "swiss", "options": options, "decks": "starter"}
    friend.post(f"tournaments/{friend.post('tournaments', body)['id']}/join", {})
    first, again = (friend.get(f"games/producer?pack={pack}")["decks"] for _ in range(2))
    assert (first["ready-made"]["name"], first) == ("Ready-made deck", again)
    assert not designer.get(f"packs/{pack}")["content"].get("decks")


def test_a_faulty_pack_is_saved_with_every_fault_in_the_requests_language_and_cannot_be_played(server):
    me = server.guest()
    source = SOURCE.replace(b"fee = 1000", b"fee = -1", 1).replace(b'do = "cancel"', b'do = "cancle"', 1)
    saved = upload(me, "packs?lang=ja", source)
    assert [problem["path"] for problem in saved["problems"]] == [
        ["cards", "ao-1", "fee"],
        ["cards", "downpour", "effects", 0, "do"],
    ]
    assert "ギャラ（cards.ao-1.fee）：0〜1,000,000の整数" in saved["faults"][0]
    assert saved["description"]["cards"].keys() == content()["cards"].keys()
    match = {"game": "producer", "options": {"pack": saved["id"]}, "seats": ["me", "me"], "decks": [DECK] * 2}
    assert me.refusal("POST", "matches", match) == (
        422,
        "This pack cannot be played until its faults are mended in the card editor.",
    )
    assert me.refusal("POST", f"packs/{saved['id']}/trials")[0] == 422


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "This file is no pack"),
        (b"name = [", "Line 1: This cannot be read"),
        (b'{"name": ', "This is not JSON"),
        (b'{"name": ' + b"[" * 50 + b"]" * 50 + b"}", "nested too deeply"),
        (b'name = "' + b"x" * 600_000 + b'"', "at most 500,000 bytes"),
        (picture(0), "not a text file"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
    ids=["empty", "toml", "json", "deep", "large", "picture", "zip"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(server, file, cause):
    me = server.guest()
    refused = send(me, "packs", file)
    assert refused.status_code == 422
    assert cause in refused.json()["message"]
    assert me.get("packs") == []


def test_an_older_version_changes_nothing_and_can_be_kept_as_one_copy(server):
    me = server.guest()
    path = f"packs/{me.post('packs', content())['id']}"
    assert me.call("PUT", path, {"content": content(cost=1), "version": 1})["version"] == 2
    late = {"content": content(cost=2), "version": 1}
    assert me.refusal("PUT", path, late)[0] == 409
    assert me.get(path)["content"]["cards"]["live"]["cost"] == 1
    first, again = me.post(f"{path}/copies", late), me.post(f"{path}/copies", late)
    assert (first["id"], first["content"]["cards"]["live"]["cost"]) == (again["id"], 2)
    assert [pack["name"].endswith("(copy)") for pack in me.get("packs")] == [True, False]


def test_only_its_owner_changes_a_pack(server):
    path = f"packs/{server.guest().post('packs', content())['id']}"
    other = server.guest()
    assert other.refusal("PUT", path, {"content": {}})[0] == 404
    assert other.refusal("DELETE", path)[0] == 404
    assert other.refusal("POST", f"{path}/trials")[0] == 404
    assert other.get(path)["version"] == 1
    assert other.post(f"{path}/copies")["mine"]


def test_a_copy_of_debut_can_be_saved_again_and_gives_decks(server):
    me = server.guest()
    copy = me.post("packs/debut/copies")
    assert copy["description"]["cards"] == taisen.game("producer").describe("en")["cards"]
    saved = me.call("PUT", f"packs/{copy['id']}", {"content": copy["content"], "version": 1})
    assert (saved["name"], saved["faults"]) == ("Debut (copy)", [])
    deck = list(Counter(me.post(f"packs/{copy['id']}/decks")["cards"]).elements())
    assert taisen.game("producer").deck(deck, 0) == deck


def test_an_edit_or_a_deletion_changes_no_running_match(server):
    me = server.guest()
    pack = me.post("packs", content(cost=1234))["id"]
    match = start_match(me, pack)
    me.call("PUT", f"packs/{pack}", {"content": content(cost=4321)})
    later = start_match(me, pack)
    me.call("DELETE", f"packs/{pack}")
    rulesets = [me.get(f"matches/{each}/ruleset") for each in (match, later)]
    assert [ruleset["options"]["pack"]["cards"]["live"]["cost"] for ruleset in rulesets] == [1234, 4321]
    assert me.refusal("GET", f"packs/{pack}")[0] == 404


def test_a_player_keeps_a_limited_number_of_packs_of_a_limited_size(server):
    me = server.guest()
    packs = [me.post("packs", {"name": "Empty"})["id"] for _ in range(MAX_PACKS)]
    assert me.refusal("POST", "packs/debut/copies")[0] == me.refusal("POST", "packs", {})[0] == 409
    too_long = me.request("PUT", f"api/packs/{packs[0]}", content=b" " * (limits.MAX_PACK_BYTES + 1))
    assert (too_long.status_code, too_long.json()["code"]) == (413, "too_large")


def test_a_table_goes_out_and_comes_back_edited(server):
    me = server.guest()
    saved = me.post("packs", content(cost=1234) | {"name": 'A "B"\r\n/ü'})
    table = me.request("GET", f"api/packs/{saved['id']}/table?lang=ja")
    assert table.headers["content-disposition"].endswith("UTF-8''A%20%22B%22%0D%0A%2F%C3%BC.csv")
    edited = table.content.replace(b",1234,", b',"4,321",')
    assert upload(me, f"packs/{saved['id']}/imports", edited)["content"]["cards"]["live"]["cost"] == 4321
    assert me.get(f"packs/{saved['id']}")["version"] == 1
    new = upload(me, "packs", table.content)
    assert (new["faults"], new["description"]["cards"]) == ([], saved["description"]["cards"])


def test_a_bundle_carries_its_pictures_to_python_and_to_another_player(server, tmp_path):
    me, friend = server.guest(), server.guest()
    pack, image = pictured_pack(me, "bundle")
    (file := tmp_path / "mine.zip").write_bytes(friend.request("GET", f"api/packs/{pack}/file").content)
    assert zipfile.ZipFile(file).read(image) == fetch_picture(server, image).content
    assert taisen.game("producer", pack=file).describe("en")["cards"]["live"]["image"] == image
    assert upload(friend, "packs", file.read_bytes())["content"] == me.get(f"packs/{pack}")["content"]


@pytest.mark.parametrize(("file", "status"), [(picture("zipped"), 200), (b"<svg/>", 422)], ids=["png", "svg"])
def test_a_bundles_pictures_are_checked_like_any_upload(server, file, status):
    with zipfile.ZipFile(bundle := io.BytesIO(), "w") as archive:
        archive.writestr("p.toml", SOURCE.replace(b"[cards.live]", b'[cards.live]\nimage = "art/a.png"'))
        archive.writestr("art/a.png", file)
    answer = send(server.guest(), "packs", bundle.getvalue())
    assert answer.status_code == status
    if answer.is_success:
        served = fetch_picture(server, answer.json()["content"]["cards"]["live"]["image"])
        assert (served.headers["content-type"], served.content[8:12]) == ("image/webp", b"WEBP")
    else:
        assert answer.json()["message"].startswith("art/a.png: This is not a JPEG")


def test_packs_and_pictures_follow_a_merge_an_export_and_a_deletion(server):
    owner, guest = server.guest(), server.guest()
    pack, image = pictured_pack(guest, "merged")
    ids = [player.get("me")["id"] for player in (owner, guest)]
    guest.post(f"transfers/{link_to(owner)}")
    exported = owner.get("me/export")
    assert [(each["id"], each["content"]["cards"]["live"]["image"]) for each in exported["packs"]] == [
        (pack, image)
    ]
    assert exported["pictures"] == [f"{server.url}static/packs/{image}"]
    owner.call("DELETE", "me")
    assert [tables_with(server.database, text) for text in (*ids, pack)] == [set()] * 3


def test_a_trial_is_saved_with_its_pack_and_compared_with_the_last(server, monkeypatch):
    monkeypatch.setattr(HTTP, "timeout", 300)  # the trial gives way to all else on a busy machine
    me = server.guest()
    small = content() | {"cards": {"live": content()["cards"]["live"]}}
    path = f"packs/{me.post('packs', small)['id']}"
    first = me.post(f"{path}/trials?lang=ja")
    assert "17種類以上" in first["findings"][0]["sentence"]
    assert (first["changes"], me.get(f"{path}?lang=ja")["trial"]) == ([], first)
    small["cards"]["live"]["cost"] += 1
    me.call("PUT", path, {"content": small})
    second = me.post(f"{path}/trials")
    assert (second["version"], second["changes"]) == (2, ["You changed “Live”."])
