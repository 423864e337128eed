"""Installs the system programs that the tests need, if that needs no password.

Tests whose program is still missing afterwards are skipped with the reason, which in CI is a failure.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
FIREFOXES = "firefox-esr", "firefox"
JAPANESE_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


def find(*names: str) -> str | None:
    """Returns the first of these programs that is on the path, or in Debian's folders for servers."""
    folders = [*os.get_exec_path(), "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    return next(filter(None, (shutil.which(name, path=os.pathsep.join(folders)) for name in names)), None)


def main() -> None:
    programs = {
        "chromium-headless-shell": BROWSERS,
        "firefox-esr": FIREFOXES,
        "npm": ("npm",),
        "postgresql": ("initdb",),
        "nginx-light": ("nginx",),
        "openssl": ("openssl",),
        "git": ("git",),
    }
    missing = [package for package, names in programs.items() if not find(*names)]
    if not JAPANESE_FONT.exists():  # without it, Japanese pages are laid out with empty boxes
        missing.append("fonts-noto-cjk")
    if missing and find("apt-get"):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]
        apt = apt if os.geteuid() == 0 else ["sudo", "--non-interactive", *apt]
        if _run(*apt, "update"):
            for package in missing:
                _run(*apt, "install", package)
    if not find(*BROWSERS):
        _run(sys.executable, "-m", "playwright", "install", "chromium")


def _run(*command: str) -> bool:
    return (
        bool(find(command[0]))
        and subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 0
    )


if __name__ == "__main__":
    main()
