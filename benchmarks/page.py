"""The table in a phone-sized Chromium with its CPU slowed 4×: taps, a deal's frames, and the first load."""

import os
import shutil
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Locator, sync_playwright

from benchmarks.load.arrival import measure_arrival
from benchmarks.load.servers import scratch
from tests.browser.conftest import FLAGS
from tests.browser.phones import PHONE, Phone
from tests.browser.remote import Remote
from tests.browser.tables import Party, first_load, move_button
from tests.server.harness import Server

SLOWDOWN = 4
ROUNDS = 7

# The browser's own measure, from a touch to the next paint. It reports nothing under 16 ms.
WATCH_TAPS = """() => {
  window.slowest = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries())
      if (entry.interactionId) slowest = Math.max(slowest, entry.duration);
  }).observe({ type: "event", durationThreshold: 16 });
}"""

# From the finger lifting, through the server, to the frame after the one that draws your cards.
WATCH_LOOK = """() => {
  window.looked = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const frame = () => requestAnimationFrame(
      document.querySelector(".hand [data-card]") ? () => resolve(performance.now() - timeStamp) : frame);
    frame();
  }, { once: true }));
}"""

WATCH_DEAL = """() => {
  window.dealt = new Promise((resolve) => {
    const times = [];
    const frame = (now) => {
      if (document.querySelector('[data-phase="playing"]')) times.push(now);
      if (now - times[0] > 1100) resolve((1000 * (times.length - 1)) / (now - times[0]));
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
}"""


def tap(phone: Phone, button: Locator) -> float:
    """Milliseconds from the touch to the next paint."""
    # Playwright's own checks run in the page, so they finish before the touch.
    button.tap(trial=True)
    box = button.bounding_box()
    assert box
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.page.wait_for_timeout(500)
    return float(phone.page.evaluate("() => { const ms = Math.max(16, slowest); slowest = 0; return ms; }"))


def measure(party: Party, phone: Phone) -> None:
    page, count = party.seat(phone).page, len(party.players)
    phone.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH_TAPS)
    figures = defaultdict(list)
    for _ in range(ROUNDS):
        page.evaluate(WATCH_DEAL)
        party.deal()
        figures["a deal, frames a second"].append(page.evaluate("dealt"))
        page.evaluate(WATCH_LOOK)
        figures["a tap on Look, ms"].append(tap(phone, move_button(phone, "look")))
        figures["Look's cards drawn, ms"].append(page.evaluate("looked"))
        figures["a tap on Chaal, ms"].append(tap(phone, move_button(phone, "chaal")))
        figures["a tap on Menu, ms"].append(tap(phone, page.locator('.top-bar [data-key="menu"]')))
        page.keyboard.press("Escape")
        party.play(*["pack"] * (count - 1))
        page.wait_for_timeout(1200)
        page.evaluate("slowest = 0")
    print(f"{count} seats, median (least to most) of {ROUNDS}")
    for name, values in figures.items():
        print(f"  {name}: {median(values):.0f} ({min(values):.0f} to {max(values):.0f})")


def main() -> None:
    program = (
        os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )
    with scratch() as folder, Server(folder) as server, sync_playwright() as playwright, ExitStack() as stack:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)

        def remote(code: str, token: str) -> Remote:
            return stack.enter_context(Remote(server.url, code, token))

        phone = Phone(browser, server, PHONE, language="hi-IN")
        sizes = first_load(server, Party(server, remote, 2), phone)
        print(
            f"The first load, in Hindi: {sum(sizes.values()) / 1000:.0f} KB compressed, in {len(sizes)} files"
        )
        phone.context.close()
        measure_arrival(browser, server)
        for count in (5, 10):
            phone = Phone(browser, server, PHONE, motion=True)
            measure(Party(server, remote, count), phone)
            phone.context.close()
