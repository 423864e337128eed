"""The options of a server."""

import ipaddress
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from taisen.core import InvalidInput

_PUBLIC_URL = re.compile(
    r"""https?://
    ([\w-]+(\.[\w-]+)*\.? | \[[0-9a-f:.]+\])  # a host name or an address
    (:\d+)?
    (/(?!\.\.?(/|$))[\w.~!$&'()*+,=:@-]+)*/?  # a path that browsers and cookies take unchanged
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `taisen serve`. A value that cannot work raises `InvalidInput`."""

    database: str
    host: str = "127.0.0.1"
    port: int = 8000
    packs: Path | None = None
    uploads: bool = True
    """Whether players may upload pictures."""
    public_url: str = ""
    lan: bool = False
    """Whether to hand out this machine's own addresses, which in a container nobody could reach."""
    lan_urls: tuple[str, ...] = ()
    """Where phones in the room may reach this server, likeliest first."""
    share: bool = False
    """Whether to open a tunnel, whose address then becomes `public_url`."""
    trusted_proxies: tuple[str, ...] = ()
    rate_limits: bool = True
    oidc_issuer: str = ""
    oidc_client_id: str = ""
    oidc_client_secret: str = ""
    host_token: str = ""
    metrics_port: int | None = None

    def __post_init__(self) -> None:
        if self.public_url and not _is_public_url(self.public_url):
            raise InvalidInput(
                "--public-url is a whole address in plain ASCII, like https://example.org/games/."
            )
        for proxy in self.trusted_proxies:
            try:
                ipaddress.ip_network(proxy)
            except ValueError:
                raise InvalidInput(
                    "--trusted-proxy is an address like 127.0.0.1 or a network like 10.0.0.0/8, not {value}.",
                    value=proxy,
                ) from None
        if len({bool(self.oidc_issuer), bool(self.oidc_client_id), bool(self.oidc_client_secret)}) > 1:
            raise InvalidInput(
                "Signing in needs all of --oidc-issuer, --oidc-client-id and --oidc-client-secret."
            )

    @property
    def prefix(self) -> str:
        """The path in front of every URL: empty, or like `/games`."""
        return urlsplit(self.public_url).path.rstrip("/")

    @property
    def local_host(self) -> str:
        """The address at which programs on this machine reach the server."""
        return {"0.0.0.0": "127.0.0.1", "localhost": "127.0.0.1", "::": "::1"}.get(self.host, self.host)

    @property
    def local_url(self) -> str:
        """The site's address for a browser on this machine."""
        host = "localhost" if self.host == "localhost" else self.local_host
        if ":" in host:
            host = f"[{host}]"
        return f"http://{host}:{self.port}{self.prefix}/"


def _is_public_url(url: str) -> bool:
    try:
        return bool(_PUBLIC_URL.fullmatch(url)) and urlsplit(url).port != 0
    except ValueError:  # a port or an IPv6 address that is out of range
        return False


def is_loopback(url: str) -> bool:
    """Whether the address works only on the machine that opens it."""
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
