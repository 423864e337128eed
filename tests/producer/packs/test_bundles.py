"""A pack and its pictures as one file."""

import io
import unicodedata
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

import taisen
from taisen.cli.check import describe_file
from taisen.producer.cards.files.bundle import MAX_FILES, MAX_UNPACKED_BYTES, read_bundle
from taisen.producer.cards.loader import listing
from tests.producer.variants import SCENARIOS

SOURCE = SCENARIOS.read_bytes().replace(b"[cards.live]", '[cards.live]\nimage = "art/ライブ.PNG"'.encode())


def zipped(files, compression=ZIP_DEFLATED):
    with ZipFile(file := io.BytesIO(), "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"pack.toml": SOURCE, "art/ライブ.PNG": b"pixels", "unused.png": b"other"},
        {"Mine\\mine.toml": SOURCE, "Mine\\art\\ライブ.PNG": b"pixels"},
        {
            "Mine/mine.toml": SOURCE,
            "__MACOSX/Mine/._mine.toml": b"",
            unicodedata.normalize("NFD", "Mine/art/ライブ.PNG"): b"pixels",
        },
    ],
    ids=["plain", "windows", "macos"],
)
def test_a_zipped_folder_is_a_bundle(files):
    content, pictures, notes = read_bundle(zipped(files))
    assert (pictures, notes) == ({content["cards"]["live"]["image"]: ("art/ライブ.PNG", b"pixels")}, [])


def test_check_reads_a_bundle_and_names_a_picture_that_it_lacks(tmp_path):
    (file := tmp_path / "mine.zip").write_bytes(zipped({"pack.toml": SOURCE}))
    note, rest = describe_file(file, {}, "en").split("\n", 1)
    assert note == "The picture art/ライブ.PNG is not in the bundle."
    assert rest == describe_file(SCENARIOS, {}, "en")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: zipped({"pack.toml": SOURCE, "../a.png": b""}), "leads out of the bundle"),
        (lambda: zipped({"pack.toml": SOURCE, "/a.png": b""}), "leads out of the bundle"),
        (lambda: zipped({"pack.toml": SOURCE, "a" * 301: b""}), "too long"),
        (lambda: zipped({"pack.toml": SOURCE, "a.png": bytes(MAX_UNPACKED_BYTES)}), "may unpack to at most"),
        (lambda: zipped({"pack.toml": b" " * 2_000_000}), "A pack may be at most"),
        (lambda: zipped({str(n): b"" for n in range(MAX_FILES + 1)}), "at most 1,500 files"),
        (lambda: zipped({"a.toml": SOURCE, "b.toml": SOURCE}), "exactly one .toml file, not 2"),
        (lambda: zipped({"xl/workbook.xml": b""}), "Save the sheet as CSV"),
        (lambda: zipped({"pack.toml": SOURCE}, ZIP_BZIP2), "ordinary zip file"),
        (lambda: zipped({"pack.toml": SOURCE})[:-30], "damaged"),
    ],
)
def test_a_bad_bundle_is_refused_with_the_cause(file, cause):
    with pytest.raises(taisen.InvalidInput, match=cause):
        read_bundle(file())


def test_one_picture_under_many_spellings_is_unpacked_once():
    cards = "".join(f'[cards.c{n}]\nimage = "{"./" * n}a.png"\n' for n in range(20))
    _, pictures, notes = read_bundle(zipped({"pack.toml": cards, "a.png": b"pixels"}))
    assert (len(pictures), len(notes)) == (1, 19)


def test_a_file_whose_name_another_pack_has_is_listed_with_the_reason(tmp_path):
    for name in "debut.toml", "mine.toml":
        (tmp_path / name).write_bytes(SOURCE)
    for name in "mine.zip", "other.zip":
        (tmp_path / name).write_bytes(zipped({"pack.toml": SOURCE}))
    assert {pack["id"]: pack["fault"] for pack in listing(tmp_path, "en")} == {
        "debut": None,
        "mine": None,
        "other": None,
        "debut.toml": "Another pack is called “debut”. Rename debut.toml.",
        "mine.zip": "Another pack is called “mine”. Rename mine.zip.",
    }
