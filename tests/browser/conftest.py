"""A real server and a real Chromium. Set SCREENSHOTS to a folder to keep a picture of each checked screen."""

import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phones import HOST, PATIENCE_MS, PHONE, Phone
from tests.browser.remote import Remote
from tests.server.harness import Server

FLAGS = [
    # Browsers trust localhost more than a Wi-Fi address, so the tests use a name that they don't trust.
    f"--host-resolver-rules=MAP *{HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, so it must stop before any module of asyncio tests starts.
@pytest.fixture(scope="module")
def browser():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=FLAGS)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def phone(browser, server):
    """Makes phones, each with its own storage. A test fails if one of them has a script error."""
    made = []

    def make(size=PHONE, **options):
        made.append(Phone(browser, server, size, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [fault for each in made for fault in each.faults] == []


@pytest.fixture
def remote(server):
    """Seats a player who has a socket but no browser."""
    with ExitStack() as stack:
        yield lambda code, token=None: stack.enter_context(Remote(server.url, code, token))
