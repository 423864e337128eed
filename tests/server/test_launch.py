"""Starting a server: its listening socket, its options, and the errors that bad options get."""

import asyncio
import re
import socket

import pytest

from taisen import InvalidInput
from taisen.server.launch import listen
from taisen.server.settings import Settings
from tests.hosting import HTTP, Server, free_port, run, run_async


def test_connections_send_without_delay_on_the_standard_event_loop():
    async def accepted_nodelay(listener):
        accepted = asyncio.Queue()
        async with await asyncio.start_server(lambda _, writer: accepted.put_nowait(writer), sock=listener):
            with socket.create_connection(listener.getsockname()):
                writer = await accepted.get()
                value = writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                writer.close()
                return value

    with listen("127.0.0.1", 0) as listener:
        assert run_async(accepted_nodelay(listener))


def test_listening_on_every_interface_hands_out_no_address_of_its_own(tmp_path):
    """In a container, the machine's own addresses are ones that nobody else can reach."""
    with Server(tmp_path / "taisen.db", "--host", "0.0.0.0", "--port", 0) as server:
        me = server.guest()
        match = me.create(["me", "open"])
        assert f"http://127.0.0.1:{server.port}/m/{match}" in me.page(f"m/{match}")
        server.process.terminate()
        assert server.process.stdout.read() == b""


@pytest.mark.parametrize("option", ["--port", "--metrics-port"])
def test_a_port_in_use_gets_one_clear_line(option, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run("--port", 0, option, port, "--database", tmp_path / "taisen.db")
    assert (result.returncode, result.stdout) == (1, "")
    assert re.fullmatch(f"Port {port} is in use. .* {option} {port + 1}.\n", result.stderr)


def test_a_second_server_on_one_sqlite_file_is_refused(server):
    result = run("serve", "--port", 0, "--database", f"sqlite:///{server.database}")
    assert result.stderr.startswith("Another Taisen server is using")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--database", "notes.txt"], "not a database"),
        (["--database", "mysql://localhost/taisen"], "sqlite:///PATH"),
        (["--public-url", "example.org"], "whole address"),
        (["--trusted-proxy", "localhost"], "not localhost"),
        (["--oidc-issuer", "http://127.0.0.1"], "--oidc-client-id"),
    ],
    ids=["file", "scheme", "url", "proxy", "sign-in"],
)
def test_a_bad_setting_gets_one_clear_line(options, cause, tmp_path):
    (tmp_path / "notes.txt").write_text("This is not a database. " * 100)
    result = run("serve", "--port", 0, "--database", "taisen.db", *options, cwd=tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


@pytest.mark.parametrize(
    "url",
    [
        "ftp://example.org/",
        "https://",
        "http://[::1",
        "http://[1:2]/",
        "https://example.org:port/",
        "https://example.org:99999/",
        "https://example.org/games?x=1",
        "https://example.org/#games",
        "https://user@example.org/",
        "https://example.org/my games/",
        "https://example.org/my%20games/",
        "https://example.org//games/",
        "https://example.org/a/../games/",
        "https://example.org/対戦/",
        "https://対戦.example/",
    ],
)
def test_a_public_url_that_cannot_work_is_refused(url):
    with pytest.raises(InvalidInput, match="--public-url"):
        Settings(database="", public_url=url)


@pytest.mark.parametrize(
    ("url", "prefix"),
    [
        ("https://example.org", ""),
        ("HTTPS://Example.org:8443/~club/games-1.0/", "/~club/games-1.0"),
        ("http://[2001:db8::1]:8000/play", "/play"),
        ("http://192.0.2.7/", ""),
    ],
)
def test_a_public_urls_path_is_the_prefix(url, prefix):
    assert Settings(database="", public_url=url).prefix == prefix


def test_a_trusted_proxy_is_an_address_or_a_network():
    good = "127.0.0.1", "::1", "10.0.0.0/8"
    assert Settings(database="", trusted_proxies=good).trusted_proxies == good
    for bad in "proxy", "10.0.0.1/8", "127.0.0.1:80", "127.0.0.1,::1", "":
        with pytest.raises(InvalidInput, match="--trusted-proxy"):
            Settings(database="", trusted_proxies=(*good, bad))


def test_metrics_are_served_on_their_own_port_only(tmp_path):
    port = free_port()
    with Server(tmp_path / "taisen.db", "--metrics-port", port) as server:
        red, _, match = server.pair()
        sockets = [red.socket(match), red.socket(match)]
        assert f"taisen_sockets {len(sockets)}.0" in HTTP.get(f"http://127.0.0.1:{port}/metrics").text
        assert red.request("GET", "metrics").status_code == 404
