"""A short evening in Firefox and in WebKit, at phone size on a plain-http address.

Not part of scripts/test, as it needs the packages that .ci/run installs:
scripts/test tests/browser/everywhere/other_engines.py -n0
"""

import json
import os
from pathlib import Path

import pytest

from tests.browser.everywhere.drivers import WIDTH, Firefox, WebKit, click_at, typing
from tests.browser.remote import Remote
from tests.server.harness import wait_for

ENTER = "\ue007"
LISTEN = """(() => {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
})()"""
# The middle of the first control on top that matches, once it is still and a finger would land on it.
REACH = """((selector, name) => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const control = [...top.querySelectorAll(selector)].find((each) =>
    each.offsetWidth && [each.ariaLabel, each.textContent].some((text) => text?.trim().startsWith(name)));
  if (!control?.matches(":enabled:not([aria-disabled=true])") || top.getAnimations().length) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return control.contains(document.elementFromPoint(...point)) ? point : null;
})"""
MY_CARDS = """[...document.querySelectorAll('[data-part="hand"] [data-card]')].map((c) => c.dataset.card)"""


class Player:
    def __init__(self, browser):
        self.browser = browser

    def until(self, expression):
        try:
            return wait_for(lambda: self.browser.evaluate(expression), expression[-120:])
        except AssertionError:
            self.screenshot("failed")
            raise

    def sees(self, text):
        self.until(f"document.body?.innerText.includes({json.dumps(text)})")

    def tap(self, name="", selector="button"):
        self.browser.perform(click_at(*self.until(f"{REACH}(...{json.dumps([selector, name])})")))

    def move(self, move):
        self.tap(selector=f'[data-move="{move}"]')

    def screenshot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder, f"{type(self.browser).__name__}-{name}.png").write_bytes(self.browser.screenshot())

    def check(self, name):
        """No script error and no sideways scroll."""
        self.until("document.getAnimations().every((one) => one.effect.getComputedTiming().endTime > 5000)")
        self.screenshot(name)
        page = "[faults, isSecureContext, innerWidth, document.documentElement.scrollWidth <= innerWidth]"
        assert self.browser.evaluate(page) == [[], False, WIDTH, True], name


@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_an_evening(engine, server, tmp_path):
    with engine.start(tmp_path) as browser:
        asha = Player(browser)
        browser.open(f"http://{engine.host}:{server.port}/")
        browser.evaluate(LISTEN)
        asha.sees("Start a table for friends")
        asha.check("1-home")
        asha.tap("Start a table for friends")
        asha.tap(selector="input")
        browser.perform(typing("Asha" + ENTER))
        code = asha.until("document.querySelector('#app[data-link=online]')?.dataset.code")
        browser.evaluate(LISTEN)
        token = server.post(f"/api/tables/{code}/players", {"name": "दादी"}).json["token"]

        with Remote(server.url, code, token) as dadi:
            asha.sees("दादी")
            asha.check("2-lobby")
            asha.tap("Deal")
            if dadi.until(lambda view: view["phase"] == "playing")["to_act"] == 1:
                dadi.move("chaal 1")
            asha.move("look")
            asha.until(f"{MY_CARDS}.length === 3")
            cards = browser.evaluate(MY_CARDS)
            asha.check("3-turn")

        server.kill()
        asha.sees("Offline")
        server.start()

        with Remote(server.url, code, token) as dadi:
            asha.move("chaal")
            dadi.until(lambda view: view["to_act"] == 1)
            assert browser.evaluate(MY_CARDS) == cards
            dadi.move("look")
            dadi.move("chaal 2")
            asha.move("show")
            view = dadi.until(lambda view: view["result"])
            assert sorted(view["seats"][0]["cards"]) == sorted(cards)
            for card in view["seats"][1]["cards"]:
                asha.until(f"""!!document.querySelector('[data-card="{card}"]')""")
            asha.check("4-showdown")

            asha.tap("Menu")
            asha.check("5-menu")
            asha.tap("End the evening")
            asha.tap("End")
            dadi.until(lambda view: view["phase"] == "over")
        asha.sees("Spreadsheet")
        asha.check("6-scores")
        asha.tap("Picture")
        asha.until("document.querySelector('.score-picture')?.naturalWidth === 1080")
        asha.check("7-picture")
        # WebKit's test browser would ask where to save it.
        if engine is Firefox:
            asha.tap("Save the picture")
            saved = tmp_path / "saved/teenpatti-scores.png"
            wait_for(lambda: saved.exists() and saved.read_bytes().startswith(b"\x89PNG"), "the picture")
            assert browser.evaluate("document.querySelector('#app').dataset.link") == "online"
