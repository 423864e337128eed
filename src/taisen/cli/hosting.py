"""Commands for a host."""

import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from taisen.core import InvalidInput
from taisen.server.settings import Settings


def _option(name: str, explanation: str, **more: Any) -> Any:
    """An option that can also be set as a `TAISEN_…` variable."""
    return typer.Option(
        f"--{name}", envvar=f"TAISEN_{name.upper().replace('-', '_')}", help=explanation, **more
    )


Database = Annotated[
    str,
    _option(
        "database", "A SQLite file or a postgresql:// URL.", show_default="taisen.db in your data folder"
    ),
]
HostToken = Annotated[str, _option("host-token", "The secret that `taisen moderate` needs.")]


def serve(
    host: Annotated[str, _option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, _option("port", "0 takes any free port.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, _option("lan", "Let phones on this network join, and show a QR code.")] = False,
    database: Database = "",
    packs: Annotated[
        Path | None, _option("packs", "A folder of card packs.", exists=True, file_okay=False)
    ] = None,
    public_url: Annotated[str, _option("public-url", "The site's address behind a proxy.")] = "",
    trusted_proxy: Annotated[
        list[str] | None, _option("trusted-proxy", "An address or network whose forwarded headers count.")
    ] = None,
    no_browser: Annotated[bool, _option("no-browser", "Do not open the page.")] = False,
    no_rate_limits: Annotated[bool, _option("no-rate-limits", "Lift every cap, for load tests.")] = False,
    oidc_issuer: Annotated[str, _option("oidc-issuer", "An OpenID Connect provider to sign in with.")] = "",
    oidc_client_id: Annotated[str, _option("oidc-client-id", "This site's id at the provider.")] = "",
    oidc_client_secret: Annotated[str, _option("oidc-client-secret", "This site's secret there.")] = "",
    host_token: HostToken = "",
    metrics_port: Annotated[
        int | None,
        _option("metrics-port", "Serve Prometheus metrics on this loopback port.", min=1, max=65535),
    ] = None,
) -> None:
    """Serve the games, and open them in your browser."""
    if public_url and not (
        urlsplit(public_url).scheme in ("http", "https") and urlsplit(public_url).hostname
    ):
        raise InvalidInput("--public-url is a whole address, like https://example.org/games/.")
    if len({bool(oidc_issuer), bool(oidc_client_id), bool(oidc_client_secret)}) > 1:
        raise InvalidInput(
            "Signing in needs all of --oidc-issuer, --oidc-client-id and --oidc-client-secret."
        )
    from taisen.server import launch

    settings = Settings(
        database=database,
        host="0.0.0.0" if lan else host,
        port=port,
        packs=packs,
        public_url=public_url,
        trusted_proxies=tuple(trusted_proxy or ()),
        rate_limits=not no_rate_limits,
        oidc_issuer=oidc_issuer,
        oidc_client_id=oidc_client_id,
        oidc_client_secret=oidc_client_secret,
        host_token=host_token,
        metrics_port=metrics_port,
    )
    if sys.stdout.isatty():
        print("Starting. The very first time, compiling takes a little while.")
    launch.serve(settings, lambda running: _welcome(running, browser=not no_browser))


def _welcome(settings: Settings, *, browser: bool) -> None:
    print(f"Taisen is at {settings.local_url} (Ctrl-C stops it)")
    if settings.lan_urls:
        import segno

        print(f"Phones on this network: {' or '.join(settings.lan_urls)}")
        segno.make_qr(settings.lan_urls[0]).terminal(border=2)
        print(f"If a phone cannot reach it, see {settings.local_url}lan")
    sys.stdout.flush()
    if browser:  # in a thread, since a text-mode browser would keep the server waiting
        page = settings.local_url + ("lan" if settings.lan_urls else "")
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()


def backup(file: Annotated[Path, typer.Argument(help="The new file.")], database: Database = "") -> None:
    """Copy a SQLite database safely, also while it is being served."""
    from taisen.server.store import copying

    copying.back_up(database, file)
    print(f"Saved {file}. To restore it, serve it: taisen serve --database {file}")


def move(
    target: Annotated[str, typer.Argument(help="A postgresql:// URL.")], database: Database = ""
) -> None:
    """Copy a stopped site into an empty PostgreSQL database."""
    from taisen.server.store import copying

    print(f"Copied {copying.move(database, target)} rows. Serve them by giving that URL as --database.")


def moderate(
    profile: Annotated[str, typer.Argument(help="The address of the player's page.")],
    host_token: HostToken,
    name: Annotated[str | None, typer.Option(help="A new name.")] = None,
    banned: Annotated[
        bool | None, typer.Option("--ban/--unban", help="Bar the player, or let them back.")
    ] = None,
) -> None:
    """Rename or ban a player of a running site."""
    from taisen.cli.remote import call

    home, found, player = profile.partition("?")[0].rpartition("/players/")
    if not found:
        raise InvalidInput("Give the address of the player's page, which ends in /players/ and an id.")
    changed = call("PATCH", f"{home}/api/players/{player}", host_token, {"name": name, "banned": banned})
    print(f"Changed {changed['name']}.")
