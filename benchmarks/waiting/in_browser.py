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

# The page times itself, frame by frame, so that the delays of driving it aren't taken for its own.
# From a tap until the table answers is waiting too.
STOPWATCH = """async () => {
  const { page } = await joined["table/state.js"];
  const found = (selector) => document.querySelector(selector);
  const dealing = () => found(".card.down")?.getAnimations().length > 0;
  let [tappedAt, last] = [null, performance.now()];
  addEventListener("click", () => { tappedAt = page.view; }, true);
  function activity() {
    const { view } = page;
    if (found("dialog[open]")) return "confirming";
    if (found(".staging")) return "animations";
    if (view.phase !== "playing") return view === tappedAt ? "pause" : "result";
    if (view.seats[0].status === "packed") return "out";
    if (view === tappedAt || !found(".dock.my-turn")) return "bots";
    return dealing() ? "animations" : "turn";
  }
  Object.assign(window, { spent: {}, doing: activity() });
  const frame = () => {
    const now = performance.now();
    spent[doing] = (spent[doing] ?? 0) + (now - last) / 1000;
    [last, doing] = [now, activity()];
    requestAnimationFrame(frame);
  };
  frame();
}"""


class TimedEvening:
    """The waits are the page's. Thinking and reading count as the model's, even if a tap comes late."""

    def __init__(self, phone: Phone, seat: Remote) -> None:
        self.page, self.phone, self.seat, self.rng = phone.page, phone, seat, random.Random(0)
        self.spent: Counter[str] = Counter()
        self.page.evaluate(STOPWATCH)
        for _ in range(ROUNDS):
            self.tap_after(READ, "reading", '.dock [data-key="main"]')
            while self.next_activity() != "result":
                self.move()
        assert seat.view["played"] == ROUNDS
        self.spent.update(self.page.evaluate("spent"))

    def next_activity(self) -> str:
        ready = "() => ['turn', 'confirming', 'result'].includes(doing) && doing"
        return str(self.page.wait_for_function(ready).json_value())

    def tap_after(self, seconds: float, what: str, selector: str) -> None:
        time.sleep(seconds)
        self.spent[what] += seconds
        self.page.locator(selector).tap()
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def move(self) -> None:
        if self.next_activity() == "confirming":  # packing a strong hand asks first
            return self.phone.tap("Pack")
        view = self.seat.view
        move = PERSON.choose(msgspec.convert(view["round"], View), self.rng)
        name = move.split()[0]
        if name == "chaal" and move not in [
            f"chaal {o['cost']}" for o in view["offers"] if o["move"] == name
        ]:
            name = "raise"
        return self.tap_after(LOOK if move == "look" else DECIDE, "thinking", f'[data-move="{name}"]')


def play_in_browser(speed: str, bots: list[str]) -> Counter[str]:
    """The seconds that went on each thing, for a person who taps Deal."""
    program = (
        os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )
    with scratch() as folder, Server(folder, pace=1) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        # A late tap on Deal would race the automatic deal.
        code, [token] = server.new_table(
            "Asha", bots=bots, settings=solo_settings(speed) | {"auto_deal": False}
        )
        phone = Phone(browser, server, PHONE, motion=True).sit(code, token)
        with Remote(server.url, code, token, round=True) as seat:
            return TimedEvening(phone, seat).spent
