"""`taisen serve`: runs the site."""

import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

from taisen.cli.support.options import Database, HostToken, host_option
from taisen.core import InvalidInput
from taisen.server.settings import Settings


def serve(
    host: Annotated[str, host_option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, host_option("port", "0 takes any free port.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, host_option("lan", "Let phones on this network join, and show a QR code.")] = False,
    share: Annotated[
        bool, host_option("share", "Let anyone with a link join over the internet, through cloudflared.")
    ] = False,
    database: Database = "",
    packs: Annotated[
        Path | None, host_option("packs", "A folder of card packs.", exists=True, file_okay=False)
    ] = None,
    no_uploads: Annotated[bool, host_option("no-uploads", "Refuse players' pictures.")] = False,
    public_url: Annotated[str, host_option("public-url", "The site's address behind a proxy.")] = "",
    trusted_proxy: Annotated[
        list[str] | None, host_option("trusted-proxy", "An address or network whose forwarded headers count.")
    ] = None,
    no_browser: Annotated[bool, host_option("no-browser", "Do not open the page.")] = False,
    no_rate_limits: Annotated[bool, host_option("no-rate-limits", "Lift every cap, for load tests.")] = False,
    oidc_issuer: Annotated[
        str, host_option("oidc-issuer", "An OpenID Connect provider to sign in with.")
    ] = "",
    oidc_client_id: Annotated[str, host_option("oidc-client-id", "This site's id at the provider.")] = "",
    oidc_client_secret: Annotated[str, host_option("oidc-client-secret", "This site's secret there.")] = "",
    host_token: HostToken = "",
    metrics_port: Annotated[
        int | None,
        host_option("metrics-port", "Serve Prometheus metrics on this loopback port.", min=1, max=65535),
    ] = None,
) -> None:
    """Serve the games, and open them in your browser."""
    if share and public_url:
        raise InvalidInput("--share makes its own public address, so it cannot go with --public-url.")
    settings = Settings(
        database=database,
        host="0.0.0.0" if lan else host,
        port=port,
        lan=lan,
        share=share,
        packs=packs,
        uploads=not no_uploads,
        public_url=public_url,
        trusted_proxies=tuple(trusted_proxy or ()),
        rate_limits=not no_rate_limits,
        oidc_issuer=oidc_issuer,
        oidc_client_id=oidc_client_id,
        oidc_client_secret=oidc_client_secret,
        host_token=host_token,
        metrics_port=metrics_port,
    )
    from taisen.server import launch
    from taisen.server.library import folder_faults

    for fault in folder_faults(settings):
        print(f"A pack cannot be used. {fault}", file=sys.stderr)
    if sys.stdout.isatty():
        print("Starting. The very first time, compiling takes a little while.")
    launch.serve(settings, lambda running: _announce(running, browser=not no_browser))


def _announce(settings: Settings, *, browser: bool) -> None:
    """Prints where the site is, and opens it in the browser."""
    print(f"Taisen is at {settings.local_url} (Ctrl-C stops it)")
    if settings.share:
        print(f"Shared at {settings.public_url} (it may take a moment to be reachable)")
        _print_qr_code(settings.public_url)
        print("Anyone who has that address can visit, until you stop Taisen.")
    if settings.lan_urls:
        print(f"Phones on this network: {' or '.join(settings.lan_urls)}")
        _print_qr_code(settings.lan_urls[0])
        print(f"If a phone cannot reach it, see {settings.local_url}lan")
    sys.stdout.flush()
    if browser:  # in a thread, since a text-mode browser would keep the server waiting
        page = settings.local_url + ("lan" if settings.lan_urls or settings.share else "")
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()


def _print_qr_code(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(border=2)
