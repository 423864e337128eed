"""Shares a local server on the internet through a quick tunnel of the host's own `cloudflared`."""

import logging
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Event, Thread

from taisen.core import InvalidInput

log = logging.getLogger(__name__)

START_SECONDS = 60
STOP_SECONDS = 3
INSTALL_PAGE = (
    "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/"
)

# A failed request for a tunnel names the service's own host, which is not the tunnel's.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")


@contextmanager
def quick_tunnel(local_url: str) -> Iterator[str]:
    """Starts a tunnel to `local_url`, yields its public address, and stops it at the end."""
    program = shutil.which("cloudflared")
    if program is None:
        raise InvalidInput(
            "--share needs Cloudflare's program cloudflared. Install it with “brew install cloudflared” on"
            " macOS or “winget install Cloudflare.cloudflared” on Windows, or from {page}",
            page=INSTALL_PAGE,
        )
    process = subprocess.Popen(
        [program, "tunnel", "--no-autoupdate", "--url", local_url.rstrip("/")],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    stopping = Event()
    try:
        yield _wait_for_address(process.stdout or (), stopping)
    finally:
        stopping.set()
        process.terminate()
        try:
            process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:  # it would wait half a minute for open sockets
            process.kill()
            process.wait()


def _wait_for_address(output: Iterable[str], stopping: Event) -> str:
    address = Future[str]()
    Thread(target=_read_output, args=(output, address, stopping), daemon=True).start()
    try:
        return f"{address.result(START_SECONDS)}/"
    except TimeoutError:
        raise InvalidInput("cloudflared gave no address. Check the internet connection.") from None


def _read_output(output: Iterable[str], address: Future[str], stopping: Event) -> None:
    """Finds the address, and then keeps reading, since a full pipe would stop the tunnel."""
    line = ""
    for line in filter(None, map(str.strip, output)):
        if not address.done() and (found := _ADDRESS.search(line)):
            address.set_result(found[0])
        elif " ERR " in line and "dest=" not in line:  # one request's error holds its path, and so its link
            log.warning("cloudflared: %s", line)
    if not address.done():
        address.set_exception(InvalidInput("cloudflared could not open a tunnel: {cause}", cause=line))
    elif not stopping.is_set():
        log.error("cloudflared has stopped, so the shared address no longer works: %s", line)
