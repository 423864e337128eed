"""Uploading, storing and removing the pictures of packs."""

import io
import struct
import zipfile
import zlib

import pytest
from PIL import Image
from sqlalchemy import update

import taisen
from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES, Picture, stored_path
from taisen.play.errors import NotNow
from taisen.play.rulesets import encode_ruleset
from taisen.server import limits
from taisen.server.jobs.pictures import MAX_SIDE, reencode_all
from taisen.server.library import packs_of
from taisen.server.store import schema
from taisen.server.store.backup import back_up, move_site
from taisen.server.store.connecting import open_engine
from taisen.server.store.library import packs, pictures
from tests.hosting import Server, run, run_async
from tests.server.accounts.support import connect
from tests.server.packs.support import (
    SOURCE,
    content,
    encoded,
    fetch_picture,
    picture,
    pictured_pack,
    send,
    start_match,
    upload,
)

ORIENTATION, MAKE, GPS = 0x0112, 0x010F, 0x8825


def stored(server, file):
    return fetch_picture(server, upload(server.guest(), "pictures", file)["image"]).content


def claiming(width, height):
    """Returns a tiny PNG whose header claims this size."""
    png = picture(0)
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_a_phone_photo_is_turned_upright_made_small_and_loses_its_metadata(server):
    photo = Image.new("RGB", (4000, 3000), "blue")
    photo.paste("red", (0, 0, 2000, 3000))  # the camera lay on its side, so the left half is the top
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, MAKE: "Secret maker", GPS: {1: "N", 2: (35.0, 41.0, 0.0)}})
    file = stored(server, encoded(photo, "JPEG", exif=exif, comment="Secret", xmp=b"<Secret/>") + b"Secret")
    image = Image.open(io.BytesIO(file))
    assert (image.format, image.size) == ("WEBP", (MAX_SIDE * 3 // 4, MAX_SIDE))
    assert image.getpixel((10, 10))[0] > 200 > image.getpixel((10, MAX_SIDE - 10))[0]
    assert (b"Secret" in file, dict(image.getexif())) == (False, {})


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "expected"),
    [
        ("PNG", "RGBA", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("PNG", "I;16", 0x8000, (128, 128, 128, 255)),
        ("JPEG", "CMYK", (255, 0, 0, 0), (0, 255, 255, 255)),
        ("GIF", "L", 50, (50, 50, 50, 255)),
        ("AVIF", "RGB", "red", (255, 0, 0, 255)),
    ],
)
def test_each_kind_of_picture_keeps_its_colour(server, kind, mode, colour, expected):
    image = Image.open(io.BytesIO(stored(server, encoded(Image.new(mode, (32, 32), colour), kind))))
    assert image.convert("RGBA").getpixel((5, 5)) == pytest.approx(expected, abs=6)


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', 422, "not a JPEG, PNG"),
        (encoded(Image.new("RGB", (8, 8)), "TIFF"), 422, "not a JPEG, PNG"),
        (b"", 422, "not a JPEG, PNG"),
        (picture(0)[:200], 422, "cut short"),
        (claiming(6_000, 6_000), 422, "25 megapixels"),
        (claiming(11_000, 11_000), 422, "25 megapixels"),
        (claiming(60_000, 60_000), 422, "25 megapixels"),
        (bytes(limits.MAX_PICTURE_BYTES + 1), 413, "at most 20,000,000 bytes"),
    ],
    ids=["svg", "tiff", "empty", "truncated", "large", "larger", "bomb", "long"],
)
def test_a_bad_picture_is_refused_with_the_cause(server, file, status, cause):
    me = server.guest()
    refused = send(me, "pictures", file)
    assert refused.status_code == status
    assert cause in refused.json()["message"]
    assert me.get("me/export")["pictures"] == []


def test_a_bundles_pixels_are_counted_before_any_is_decoded():
    with pytest.raises(taisen.InvalidInput, match="400 megapixels in all"):
        run_async(reencode_all([Picture("a.png", claiming(5_000, 5_000))] * 17))


def test_a_picture_is_the_same_for_all_and_is_never_asked_for_again(server):
    """A request at the moment when a card is drawn would tell an onlooker which card it is."""
    _, image = pictured_pack(server.guest(), "cached")
    assert "immutable" in fetch_picture(server, image).headers["cache-control"]
    missing = fetch_picture(server, stored_path(b"never uploaded", ".webp"))
    assert (missing.status_code, "immutable" in missing.headers["cache-control"]) == (404, False)


def test_a_pack_with_more_pictures_than_a_file_may_hold_is_not_bundled(server):
    pack, image = pictured_pack(me := server.guest(), "heavy")
    with connect(server.database) as connection:
        connection.execute(update(schema.pictures).filter_by(path=image).values(size=MAX_PACK_FILE_BYTES + 1))
    status, message = me.refusal("GET", f"packs/{pack}/file")
    assert (status, "more than 40 MB" in message) == (422, True)


def add_pack(connection, player, pack_id, image):
    packs.add(connection, player, pack_id, "producer", packs_of("producer").check(content(image=image), "en"))


def test_a_picture_lasts_while_a_pack_or_a_match_names_it(empty_database):
    files = {stored_path(name, ".webp"): name for name in (b"pack", b"match", b"nothing", b"dropped")}
    in_pack, in_match, in_nothing, dropped = files
    ruleset = encode_ruleset(taisen.game("producer", pack=content(image=in_match)))
    with open_engine(empty_database) as engine, engine.begin() as connection:
        pictures.add(connection, "ao", files)
        add_pack(connection, "ao", "kept", in_pack)
        add_pack(connection, "ao", "deleted", dropped)
        connection.execute(schema.rulesets.insert(), {"hash": "1", "content": ruleset})
        assert pictures.find_unused(connection) == []
        connection.execute(update(schema.pictures).values(used_at=0))
        packs.remove(connection, "ao", "deleted")  # its picture gets another day
        pictures.delete_unused(connection, pictures.find_unused(connection))
        assert pictures.missing(connection, files) == {in_nothing}
        assert pictures.read(connection, [in_match]) == {in_match: b"match"}


def test_the_host_removes_only_the_pictures_that_the_packs_owner_uploaded(empty_database):
    image = stored_path(b"rude", ".webp")
    with open_engine(empty_database) as engine, engine.begin() as connection:
        pictures.add(connection, "ao", {image: b"rude"})
        for player in "ao", "beni":
            add_pack(connection, player, player, image)
        packs.remove_with_pictures(connection, "beni")
        assert not pictures.missing(connection, [image])
        packs.remove_with_pictures(connection, "ao")
        assert (pictures.missing(connection, [image]), packs.find(connection, "ao")) == ({image}, None)


@pytest.mark.parametrize(
    ("limit", "value", "others_too"),
    [("MAX_PICTURES", 2, False), ("MAX_PLAYER_BYTES", 2, False), ("MAX_SITE_BYTES", 2, True)],
)
def test_pictures_past_a_limit_are_refused(tmp_path, monkeypatch, limit, value, others_too):
    monkeypatch.setattr(pictures, limit, value)
    with open_engine(str(tmp_path / "taisen.db")) as engine, engine.begin() as connection:
        for _ in range(2):  # the same pictures count once
            pictures.add(connection, "ao", {"a": b"a", "b": b"b"})
        with pytest.raises(NotNow, match="no room" if others_too else "You can keep"):
            pictures.add(connection, "ao", {"c": b"c"})
        if not others_too:
            pictures.add(connection, "beni", {"c": b"c"})
        assert pictures.missing(connection, ["c"]) == ({"c"} if others_too else set())


def test_pictures_go_into_a_backup_and_move_to_postgresql(tmp_path, postgres):
    database, image = str(tmp_path / "taisen.db"), stored_path(picture(0), ".png")
    with open_engine(database) as engine, engine.begin() as connection:
        pictures.add(connection, "ao", {image: picture(0)})
        add_pack(connection, "ao", "mine", image)
    back_up(database, tmp_path / "backup.db")
    move_site(str(tmp_path / "backup.db"), target := postgres.new_database())
    with open_engine(target) as engine, engine.connect() as connection:
        named = pictures.named_in(packs.find(connection, "mine").content)
        assert pictures.read(connection, named) == {image: picture(0)}


def test_the_host_offers_a_bundle_removes_a_pack_and_switches_uploads_off(tmp_path):
    (folder := tmp_path / "packs").mkdir()
    (folder / "debut.toml").write_bytes(SOURCE)
    for name, file in ("packs/mine.zip", picture("host")), ("other.zip", picture("player")):
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr("pack.toml", SOURCE.replace(b"[cards.live]", b'[cards.live]\nimage = "a.png"'))
            archive.writestr("a.png", file)
    (folder / "loose.png").write_bytes(picture("loose"))
    (tmp_path / "outside.png").write_bytes(picture("outside"))
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    with Server(
        tmp_path / "taisen.db", "--packs", folder, "--host-token", "sesame", "--no-uploads"
    ) as server:
        me = server.guest()
        assert "Rename debut.toml" in server.log()
        assert "debut.toml cannot be used" in me.page("new/producer")

        match = start_match(me, "mine")
        (folder / "mine.zip").unlink()
        image = me.get(f"matches/{match}/ruleset")["options"]["pack"]["cards"]["live"]["image"]
        assert fetch_picture(server, image).content == picture("host")

        paths = "loose.png", "link.png", "../outside.png", "debut.toml"
        pack = me.post("packs", {"cards": {f"card-{n}": {"image": path} for n, path in enumerate(paths)}})[
            "id"
        ]
        bundle = zipfile.ZipFile(io.BytesIO(me.request("GET", f"api/packs/{pack}/file").content))
        assert (bundle.namelist()[1:], bundle.read("loose.png")) == (["loose.png"], picture("loose"))
        me.call("DELETE", f"packs/{pack}")

        assert not me.get("games/producer/form")["uploads"]
        assert send(me, "pictures", picture(0)).status_code == 403
        assert send(me, "packs", (tmp_path / "other.zip").read_bytes()).status_code == 403

        page = f"{server.url}p/{upload(me, 'packs', SOURCE)['id']}"
        assert run("moderate", page, "--host-token", "sesame", "--remove").stdout == "Removed the pack.\n"
        assert me.get("packs") == []
