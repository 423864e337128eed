"""The shape of the tree. import-linter holds the direction of its imports."""

from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MAX_FILES = 15


def test_no_folder_holds_too_many_python_or_script_files():
    files = Counter(
        path.parent.relative_to(ROOT).as_posix()
        for top in ("src", "tests", "benchmarks", "tools")
        for path in (ROOT / top).rglob("*")
        if path.suffix in (".py", ".js") and "node_modules" not in path.parts
    )
    assert "src/taisen/core" in files
    assert {folder: count for folder, count in files.items() if count > MAX_FILES} == {}
