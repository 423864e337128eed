"""The site as hosts deploy it: behind a TLS proxy under a prefix, and on plain HTTP on a local network."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.matches import finish_territory, invite
from tests.hosting import Server, eventually, free_port, program

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.fixture
def behind_nginx(tmp_path):
    """A site behind the manual's own nginx configuration."""
    nginx, port = program("nginx"), free_port()
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=games.test -keyout key.pem -out certificate.pem"
    subprocess.run([program("openssl"), *certify.split()], cwd=tmp_path, capture_output=True, check=True)
    public = f"https://games.test:{port}/games/"
    with Server(tmp_path / "taisen.db", "--public-url", public, "--trusted-proxy", "127.0.0.1") as server:
        location = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
        folders = " ".join(
            f"{use}_temp_path .;" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {folders}"
            f" server {{ listen 127.0.0.1:{port} ssl; ssl_certificate certificate.pem;"
            " ssl_certificate_key key.pem;"
            f" {location.replace(':8000', f':{server.port}')} }} }}"
        )
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                eventually((tmp_path / "nginx.pid").exists)
                server.url = public
                yield server
            finally:
                proxy.terminate()


def test_a_whole_match_plays_behind_a_tls_proxy_under_a_prefix(visitor, behind_nginx):
    host = visitor(at=behind_nginx, ignore_https_errors=True)
    link = invite(host, "territory")
    assert link.startswith(f"{behind_nginx.url}m/")
    friend = visitor(link, at=behind_nginx, ignore_https_errors=True)
    friend.get_by_role("button", name="Take the seat").click()
    finish_territory(host, friend)
    assert [(c["path"], c["secure"], c["httpOnly"]) for c in host.context.cookies()] == [
        ("/games", True, True)
    ]


def test_everything_works_on_plain_http_where_the_page_is_no_secure_context(visitor, tmp_path):
    port = free_port()
    with Server(tmp_path / "taisen.db", "--public-url", f"http://room.test:{port}", "--port", port) as server:
        server.url = f"http://room.test:{port}/"
        host = visitor(at=server)
        assert host.evaluate("[isSecureContext, navigator.clipboard, crypto.randomUUID]") == [
            False,
            None,
            None,
        ]
        link = invite(host, "territory")
        host.get_by_role("button", name="Copy").click()
        host.goto("me")
        host.get_by_label("Your name").fill("")
        host.keyboard.press("Control+V")
        expect(host.get_by_label("Your name")).to_have_value(link)

        host.goto(link)
        friend = visitor(link, at=server)
        friend.get_by_role("button", name="Take the seat").click()
        finish_territory(host, friend)


def test_lan_shows_the_address_and_its_code_in_the_terminal_and_on_the_page(visitor, tmp_path):
    with Server(tmp_path / "taisen.db", "--lan") as server:
        page = visitor("lan", at=server)
        if page.locator(".qr").count() == 0:
            pytest.skip("this machine is on no network")
        address = page.locator(".address").text_content()
        assert re.fullmatch(rf"http://(?!127)[\d.]+:{server.port}/", address)
        assert address in server.process.stdout.readline().decode()
        assert "\x1b[7m" in server.process.stdout.readline().decode()
        assert page.locator(".qr").bounding_box()["width"] > 250
        expect(page.get_by_role("heading", name="If a phone cannot reach it")).to_be_visible()
        page.goto("./")
        assert invite(page, "territory").startswith(f"{address}m/")
