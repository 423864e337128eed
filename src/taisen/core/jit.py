"""Compiles functions with Numba, and caches them on disk until any source that they depend on changes.

Numba builds a function's callees and global constants into its machine code, but its own cache watches only
the function's own file. This module loads Numba, so only the engines import it.
"""

# Numba's cache classes are private and carry no types.
# mypy: disable-error-code="no-untyped-call"

import hashlib
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache, IndexDataCacheFile

Function = TypeVar("Function", bound=Callable[..., Any])


class Compiler:
    """A decorator that compiles a function on its first call.

    `sources` name the packages and modules that hold the compiled functions and everything that those use,
    constants included. `options` go to `numba.njit`.
    """

    def __init__(self, *sources: str, **options: Any) -> None:
        self._files = [file for source in (__name__, *sources) for file in _python_files(source)]
        self._options = options
        self._digest = _digest(self._files)

    def __call__(self, function: Function) -> Function:
        if Path(function.__code__.co_filename) not in self._files:
            raise ValueError(f"{function.__module__} is not among the sources that this compiler watches.")
        dispatcher: Any = njit(**self._options)(function)
        dispatcher._cache = _DigestCache(function, self._digest)
        return cast(Function, dispatcher)


class _DigestCache(FunctionCache):
    """Numba's cache of one function, with the digest of its sources in the names of the files.

    A digest inside the index file would not do. Numba unpickles an index before checking it, which fails once
    a class has been renamed, and it writes the index before the code, so another process could load old code.
    """

    def __init__(self, function: Callable[..., Any], digest: str) -> None:
        super().__init__(function)
        self._digest = digest
        self._cache_file = IndexDataCacheFile(self.cache_path, f"{self._impl.filename_base}.{digest}", digest)

    def save_overload(self, sig: Any, data: Any) -> None:
        """Saves the compiled code, and deletes what was compiled from other versions of the sources."""
        super().save_overload(sig, data)
        with self._guard_against_spurious_io_errors():
            for file in Path(self.cache_path).glob(f"{self._impl.filename_base}.*nb[ic]"):
                if self._digest not in file.name:
                    file.unlink(missing_ok=True)


def _python_files(module: str) -> list[Path]:
    """Finds the file of a module, or all the files of a package."""
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {module!r}", name=module)
    file = Path(spec.origin)
    return sorted(file.parent.rglob("*.py")) if spec.submodule_search_locations else [file]


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
