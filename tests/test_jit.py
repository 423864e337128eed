"""Compiled code is loaded from the cache until any of its sources changes."""

import os
import subprocess
import sys

import pytest

from taisen.core.jit import Compiler

SOURCES = {
    "toy_rules.py": "BONUS = 1\n",
    "toy/__init__.py": "from taisen.core.jit import Compiler\ncompiled = Compiler('toy', 'toy_rules')\n",
    "toy/callee.py": "from toy import compiled\n@compiled\ndef scale(n): return n * 10\n",
    "toy/caller.py": (
        "from toy import compiled\nfrom toy.callee import scale\nfrom toy_rules import BONUS\n"
        "@compiled\ndef score(n): return scale(n) + BONUS\n"
    ),
}


def score_and_cache_hits(folder):
    program = "from toy.caller import score; print(score(2), len(score.stats.cache_hits))"
    output = subprocess.check_output(
        [sys.executable, "-B", "-c", program],
        cwd=folder,
        env=os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")},
    )
    return tuple(map(int, output.split()))


def test_editing_a_callee_or_a_constant_changes_the_callers_result(tmp_path):
    (tmp_path / "toy").mkdir()
    for name, source in SOURCES.items():
        (tmp_path / name).write_text(source)
    assert score_and_cache_hits(tmp_path) == (21, 0)
    assert score_and_cache_hits(tmp_path) == (21, 1)

    (tmp_path / "toy/callee.py").write_text(SOURCES["toy/callee.py"].replace("10", "30"))
    assert score_and_cache_hits(tmp_path) == (61, 0)

    (tmp_path / "toy_rules.py").write_text("BONUS = 5\n")
    assert score_and_cache_hits(tmp_path) == (65, 0)
    assert len(list((tmp_path / "cache").rglob("caller.score*.nbc"))) == 1


def test_a_function_outside_the_sources_is_refused():
    with pytest.raises(ValueError, match="not among the sources"):
        Compiler("taisen.core")(score_and_cache_hits)


def test_a_misspelt_source_is_refused():
    with pytest.raises(ModuleNotFoundError, match="nowhere"):
        Compiler("taisen.nowhere")
