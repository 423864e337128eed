"""The `taisen` command with Nim in the catalog. Worker processes import this module too."""

import tests.nim.game  # noqa: F401
from taisen.cli import main

if __name__ == "__main__":
    main()
