"""Drives the system's Firefox over WebDriver BiDi. Playwright works only with its own build of Firefox."""

import itertools
import json
import os
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.hosting import eventually, free_port, program
from tools.programs import FIREFOXES

_CENTRE_IF_CLICKABLE = """selector => {
    for (const element of document.querySelectorAll(selector)) {
        element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
        const box = element.getBoundingClientRect();
        const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
        if (element.contains(document.elementFromPoint(x, y))) return {x, y};
    }
}"""


@contextmanager
def firefox(profile):
    """Yields the one tab of a headless Firefox that can reach nothing but loopback."""
    nowhere = free_port()  # reserved, and nothing listens on it
    preferences = {
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": nowhere,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "intl.accept_languages": "en",
        "ui.prefersReducedMotion": 1,
    }
    profile.mkdir()
    (profile / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    )
    command = [program(*FIREFOXES), "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", str(port := free_port())]
    with subprocess.Popen(command, env={"HOME": str(profile), "PATH": os.defpath}) as process:
        try:
            eventually((profile / "WebDriverBiDiServer.json").exists, 120)
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection:
                yield Tab(connection)
        finally:
            process.terminate()


class Tab:
    """A browser tab. `errors` collects uncaught script errors, and `requests` every requested URL."""

    def __init__(self, connection):
        self._connection = connection
        self._ids = itertools.count()
        self.errors, self.requests = [], []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"])
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, function, *arguments):
        """Calls a JavaScript function with JSON arguments, and returns its result as JSON."""
        call = f"({function})(...{json.dumps(arguments)})"
        answer = self._call(
            "script.evaluate",
            expression=f"Promise.resolve({call}).then(result => JSON.stringify(result ?? null))",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def wait_for(self, selector):
        """Waits until an element that matches is visible."""
        visible = "selector => [...document.querySelectorAll(selector)].some(each => each.checkVisibility())"
        eventually(lambda: self.evaluate(visible, selector))

    def click(self, selector):
        """Clicks with the mouse on the first element that matches, once nothing covers it."""
        centre = eventually(lambda: self.evaluate(_CENTRE_IF_CLICKABLE, selector))
        steps = [{"type": "pointerMove", **centre}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._call("input.performActions", context=self._context, actions=[mouse])

    def _call(self, method, **parameters):
        self._connection.send(json.dumps({"id": next(self._ids), "method": method, "params": parameters}))
        while (message := json.loads(self._connection.recv(120)))["type"] == "event":
            event = message["params"]
            if message["method"] == "network.beforeRequestSent":
                self.requests.append(event["request"]["url"])
            elif event["type"] == "javascript" and event["level"] == "error":
                self.errors.append(event["text"])
        assert message["type"] == "success", message
        return message["result"]
