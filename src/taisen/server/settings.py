"""What a host chooses."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    port: int = 8000
    packs: Path | None = None
    public_url: str = ""
    lan_urls: tuple[str, ...] = ()
    """Where phones in the room may reach this server, likeliest first."""
    trusted_proxies: tuple[str, ...] = ()
    rate_limits: bool = True
    oidc_issuer: str = ""
    oidc_client_id: str = ""
    oidc_client_secret: str = ""
    host_token: str = ""
    metrics_port: int | None = None

    @property
    def prefix(self) -> str:
        """The path in front of every URL: empty, or like `/games`."""
        return urlsplit(self.public_url).path.rstrip("/")

    @property
    def local_url(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}{self.prefix}/"
