"""Debian's Firefox and WebKit, which Playwright can't drive, each through its own WebDriver protocol."""

import asyncio
import base64
import json
import os
import signal
import socket
import subprocess
import sysconfig
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp

from tests.browser.phones import HOST
from tests.server.harness import PATIENCE, wait_for

WIDTH, HEIGHT = 390, 700
FIREFOX_PREFERENCES = {
    "network.dns.localDomains": HOST,
    "network.dns.forceResolve": "127.0.0.1",  # so that its own services reach no other machine
    "network.proxy.type": 0,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "ui.useOverlayScrollbars": 1,
}
# Without this the window's toolbar keeps it wider than a phone.
GTK_STYLE = "* { min-width: 0; padding: 0; margin: 0; }"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, port, folder, **env):
    """A program and its children, from when it listens on `port`."""
    env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()} | env
    log = folder / "log"
    with log.open("wb") as out:
        process = subprocess.Popen(
            command, stdout=out, stderr=out, env=env | {"HOME": str(folder)}, start_new_session=True
        )

    def listening():
        assert process.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_for(listening, command[0])
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def client():
    """An HTTP session, and a function that waits for its requests."""

    async def session():
        return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PATIENCE))

    with asyncio.Runner() as runner:
        http = runner.run(session())
        try:
            yield http, runner.run
        finally:
            runner.run(http.close())


def click_at(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "finger", "actions": steps}]


def typing(text):
    steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keys", "actions": steps}]


class Firefox:
    """Over WebDriver BiDi, which needs no geckodriver."""

    host = HOST

    @classmethod
    @contextmanager
    def start(cls, folder):
        preferences = FIREFOX_PREFERENCES | {"browser.download.dir": str(folder / "saved")}
        lines = [
            f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()
        ]
        (folder / "user.js").write_text("\n".join(lines))
        port = free_port()
        command = ["firefox-esr", "--headless", "--profile", folder, f"--remote-debugging-port={port}"]
        with running(command, port, folder), client() as (http, wait):
            yield cls(http, wait, port)

    def __init__(self, http, wait, port):
        async def connect():
            # It listens a moment before it serves.
            for _ in range(PATIENCE * 10):
                with suppress(aiohttp.WSServerHandshakeError):
                    return await http.ws_connect(f"ws://127.0.0.1:{port}/session", max_msg_size=0)
                await asyncio.sleep(0.1)
            raise TimeoutError("Firefox never took a session")

        self._wait, self._socket = wait, wait(connect())
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask(
            "browsingContext.setViewport", context=self._tab, viewport={"width": WIDTH, "height": HEIGHT}
        )

    def _ask(self, method, **params):
        self._wait(self._socket.send_json({"id": 1, "method": method, "params": params}))
        answer = self._wait(self._socket.receive_json(timeout=PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        answer = self._ask(
            "script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])


class WebKit:
    """Over classic WebDriver, on a virtual screen."""

    # WebKit has no setting for a made-up host, but it doesn't take this spelling of loopback as secure.
    host = "[::ffff:7f00:1]"

    @classmethod
    @contextmanager
    def start(cls, folder):
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/gtk.css").write_text(GTK_STYLE)
        port = free_port()
        driver = ["WebKitWebDriver", f"--port={port}"]
        env = {"XDG_CONFIG_HOME": str(folder), "TMPDIR": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        screen = f"--server-args=-screen 0 1280x1024x24 -fbdir {folder}"
        command = ["xvfb-run", "--auto-servernum", screen, "dbus-run-session", *driver]
        with running(command, port, folder, **env), client() as (http, wait):
            yield cls(http, wait, port, folder / "Xvfb_screen0")

    def __init__(self, http, wait, port, screen):
        self._http, self._wait, self._url = http, wait, f"http://127.0.0.1:{port}/session"
        binary = next(
            Path("/usr/lib", sysconfig.get_config_var("MULTIARCH")).glob("webkit2gtk-4.*/MiniBrowser")
        )
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        self._url += "/" + self._ask("", {"capabilities": {"alwaysMatch": options}})["sessionId"]
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._ask("/window/rect", {"width": WIDTH, "height": HEIGHT + toolbar})
        self._picture = ["convert", f"xwd:{screen}", "-crop", f"{WIDTH}x{HEIGHT}+0+{toolbar}", "png:-"]

    def _ask(self, path, body):
        async def ask():
            async with self._http.post(self._url + path, json=body) as reply:
                assert reply.ok, await reply.text()
                return (await reply.json())["value"]

        return self._wait(ask())

    def open(self, url):
        self._ask("/url", {"url": url})

    def evaluate(self, expression):
        return self._ask("/execute/sync", {"script": f"return ({expression})", "args": []})

    def perform(self, actions):
        self._ask("/actions", {"actions": actions})

    def screenshot(self):
        """From the virtual screen, by ImageMagick, as the driver's own command sometimes never answers."""
        return subprocess.check_output(self._picture)
