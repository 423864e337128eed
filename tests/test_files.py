import pytest

from taisen import InvalidInput
from taisen.core.files import MAX_FILE_BYTES, decode, read_text

TEXTS = [
    "\n",
    "..\n.#",
    "3 Live",
    "Café déjà vu\n3 Live\n",
    "デッキ é\n3 ライブ\n",
    "３枚 どしゃ降り\r\n",
    "×3 Beni, Café Star",
    "3 Café Star Duë Mômô-Moçsôgö",
    "ô–×é“ë",
]


@pytest.mark.parametrize("text", TEXTS, ids=ascii)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_files_always_read_as_they_were_written(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("３枚 どしゃ降り\r\n", "cp932"),
        ("3 青", "cp932"),
        ("3 ﾗｲﾌﾞ", "cp932"),
        ("3 Beni, Café Star", "cp1252"),
        ("• 3 Live", "cp1252"),
    ],
)
def test_older_windows_encodings_read_too(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\r", b"PK\x03\x04\x14\0\x81\xff"])
def test_a_picture_or_a_workbook_is_no_text(content):
    with pytest.raises(InvalidInput, match="not a text file"):
        decode(content)


def test_a_file_past_the_limit_is_refused_by_its_size(tmp_path):
    path = tmp_path / "huge.txt"
    path.write_bytes(b"." * (MAX_FILE_BYTES + 1))
    with pytest.raises(InvalidInput, match=r"huge\.txt: A file is at most 4,000,000 bytes"):
        read_text(path)
