"""The same person at a real page, with a real server and clock, so that delays of every kind are counted."""

import os
import random
import shutil
import time
from collections import Counter

import msgspec
from playwright.sync_api import sync_playwright

from benchmarks.load.servers import scratch
from benchmarks.waiting.model import DECIDE, LOOK, PERSON, READ, ROUNDS, solo_settings
from teenpatti.game.round.view import View
from tests.browser.conftest import FLAGS
from tests.browser.phones import PHONE, Phone
from tests.browser.remote import Remote
from tests.server.harness import Server

ROUND_OVER = '.room:not([data-phase="playing"])'
RESULT_SHOWN = f"{ROUND_OVER}:not(.staging)"
MY_TURN = ".dock.my-turn"
CARDS_LANDED = """() => !document.getAnimations().some(
  ({ effect }) => effect.target.matches(".card.down") && effect.getKeyframes().length > 2)"""


class TimedEvening:
    """Each stretch of time is charged to one thing, so that they add up to the whole evening."""

    def __init__(self, phone: Phone, seat: Remote) -> None:
        self.page, self.phone, self.seat, self.rng = phone.page, phone, seat, random.Random(0)
        self.spent: Counter[str] = Counter()
        self.clock = time.monotonic()

    def charge(self, what: str) -> None:
        self.clock, before = time.monotonic(), self.clock
        self.spent[what] += self.clock - before

    def wait_for(self, selector: str, what: str) -> None:
        self.page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)
        self.charge(what)

    def tap_after(self, seconds: float, what: str, selector: str) -> None:
        """The button is found while the person thinks, so that the tap comes on time."""
        box = self.page.locator(selector).bounding_box()
        assert box
        time.sleep(max(self.clock + seconds - time.monotonic(), 0))
        self.charge(what)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def play_round(self) -> None:
        waiting_for = "bots"
        self.wait_for(f"{MY_TURN}, {ROUND_OVER}", waiting_for)
        self.page.wait_for_function(CARDS_LANDED)
        self.charge("animations")
        while (view := self.seat.view)["phase"] == "playing":
            move = PERSON.choose(msgspec.convert(view["round"], View), self.rng)
            self.play(move, view["offers"], view["turn"])
            self.wait_for(f"{MY_TURN}, {ROUND_OVER}", "out" if move == "pack" else "bots")
        self.wait_for(RESULT_SHOWN, "animations")

    def play(self, move: str, offers: list[dict[str, object]], turn: int) -> None:
        name = move.split()[0]
        if name == "chaal" and not any(f"{offer['move']} {offer['cost']}" == move for offer in offers):
            name = "raise"
        self.tap_after(LOOK if move == "look" else DECIDE, "thinking", f'[data-move="{name}"]')
        moved = """async ([turn, looked]) => {
          const { page } = await joined["table/state.js"];
          const done = () => looked ? page.view.seats[0].status === "seen" : page.view.turn > turn;
          while (!done() && !document.querySelector("dialog[open]")) await new Promise(requestAnimationFrame);
          return done();
        }"""
        if not self.page.evaluate(moved, [turn, move == "look"]):
            self.phone.tap("Pack")  # a strong hand asks first
            self.page.wait_for_function("!document.querySelector('.dock.my-turn')")

    def deal(self) -> None:
        self.tap_after(READ, "reading", '.dock [data-key="main"]')
        self.wait_for('[data-phase="playing"]', "pause")


def play_in_browser(speed: str, bots: list[str]) -> Counter[str]:
    """The seconds that went on each thing, for a person who taps Deal."""
    program = (
        os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )
    with scratch() as folder, Server(folder, pace=1) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        code, [token] = server.new_table("Asha", bots=bots, settings=solo_settings(speed))
        phone = Phone(browser, server, PHONE, motion=True).sit(code, token)
        with Remote(server.url, code, token, round=True) as seat:
            evening = TimedEvening(phone, seat)
            for _ in range(ROUNDS):
                evening.deal()
                evening.play_round()
            assert seat.view["played"] == ROUNDS
            return evening.spent
