"""The table in a phone-sized Chromium with its CPU slowed 4×: a tap's response, and a deal's frames."""

import os
import shutil
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.load.servers import scratch
from tests.browser.conftest import FLAGS
from tests.browser.phones import PHONE, Phone
from tests.browser.remote import Remote
from tests.browser.tables import Party, move_button
from tests.server.harness import Server

SLOWDOWN = 4
ROUNDS = 8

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


def measure(party: Party, phone: Phone) -> None:
    page, count = party.seat(phone).page, len(party.players)
    phone.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH_TAPS)
    frames, taps, looks = [], [], []
    for _ in range(ROUNDS):
        page.evaluate(WATCH_DEAL)
        party.deal()
        frames.append(page.evaluate("dealt"))
        page.evaluate(WATCH_LOOK)
        move_button(phone, "look").tap()
        looks.append(page.evaluate("looked"))
        page.wait_for_timeout(500)
        taps.append(page.evaluate("() => { const ms = Math.max(16, slowest); slowest = 0; return ms; }"))
        party.play(*["pack"] * (count - 1))
        page.wait_for_timeout(1500)
    print(
        f"{count} seats, median (worst) of {ROUNDS}: a tap shows in {median(taps):.0f} ({max(taps):.0f}) ms; "
        f"Look's cards come from the server in {median(looks):.0f} ({max(looks):.0f}) ms; "
        f"a deal runs at {median(frames):.0f} ({min(frames):.0f}) frames a second"
    )


def main() -> None:
    program = (
        os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )
    with scratch() as folder, Server(folder) as server, sync_playwright() as playwright, ExitStack() as stack:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        for count in (5, 10):
            party = Party(server, lambda *seat: stack.enter_context(Remote(server.url, *seat)), count)
            phone = Phone(browser, server, PHONE, motion=True)
            measure(party, phone)
            phone.context.close()
