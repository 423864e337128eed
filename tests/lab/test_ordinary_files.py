"""Deck lists, fields and packs as people save them, read as `taisen check` reads them."""

from pathlib import Path

import pytest

from taisen import InvalidInput
from taisen.cli.check import describe_file

FILES = Path(__file__).parents[1] / "data" / "ordinary-files"
REFUSALS = {
    "deck-sideboard-fills.txt": "not 47.\nLine 18: The sideboard was left out of the deck. Cards in it: 3.",
    "deck-blank-count.csv": "not 49.\nLine 19: Blackout has no count",
    "field-01.csv": "Use . for a cell and # for no cell",
    "pack-backslash-image.toml": "cards.downpour.image: Write the image's path with /",
    "pack-fullwidth-space.toml": "Line 19, column 12 holds an invisible full-width space",
}


def check(file):
    return describe_file(file, {}, "en")


@pytest.mark.parametrize(
    ("kind", "summary", "files"), [("deck", "A deck of 50 cards.", 15), ("field", "A field of 30 cells", 3)]
)
def test_every_spelling_reads_as_the_clean_file(kind, summary, files):
    clean = check(FILES / f"clean-{kind}.txt")
    assert clean.startswith(summary)
    read = {file.name: check(file) for file in FILES.glob(f"{kind}-*") if file.name not in REFUSALS}
    assert len(read) == files
    contents = {name: printed.split("\n\n")[1] for name, printed in read.items()}
    assert contents == dict.fromkeys(read, clean.split("\n\n")[1])


def test_leaving_out_a_sideboard_is_said():
    assert "Line 20: The sideboard was left out" in check(FILES / "deck-sideboard.txt")


@pytest.mark.parametrize(("name", "cause"), REFUSALS.items(), ids=list(REFUSALS))
def test_a_refusal_names_the_cause(name, cause):
    with pytest.raises(InvalidInput) as error:
        check(FILES / name)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (r'image = "art\sun.png"', "Line 22: Write the image's path with /"),
        (r"image = 'art\sun.png'", "path with /"),
        ("image ＝ 'sun.png'", "Line 22, column 7 holds “＝”"),
        ("image =\xa0'sun.png'", "Line 22, column 8 holds an invisible character"),
        ("image = “sun.png”", "Line 22, column 9 holds"),
    ],
)
def test_a_packs_typing_mistake_is_explained(tmp_path, line, cause):
    source = (FILES / "pack-backslash-image.toml").read_text(encoding="utf-8")
    (tmp_path / "pack.toml").write_text(source.replace(r'image = "art\rain.png"', line), encoding="utf-8")
    with pytest.raises(InvalidInput, match=cause):
        check(tmp_path / "pack.toml")
