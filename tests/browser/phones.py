"""One person's browser, and the checks that every screen must pass."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PATIENCE_MS = 30_000  # only a failing test waits this long
HOST = "teenpatti.test"
SMALL, PHONE, SIDEWAYS, LAPTOP = (360, 640), (390, 780), (640, 360), (1280, 720)

_MEASURE = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen");
  const named = (element) => element.outerHTML.slice(0, 90);
  const faults = [];
  for (const element of [...scope.querySelectorAll("*")].filter(shown)) {
    const text = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    if (text && size < 13.95) faults.push(`text of ${size}px: ${named(element)}`);
    const tapped = element.matches("button, select, summary, input, a.button, a.icon-button");
    const labelled = element.matches("[type=checkbox], [type=radio], [type=file]");
    const box = (labelled && element.closest("label")) || element;
    if (tapped && box.offsetHeight < 44) faults.push(`${box.offsetHeight}px high: ${named(element)}`);
  }
  for (const element of [document.documentElement, ...scope.querySelectorAll(".panel-body")])
    if (element.scrollWidth > element.clientWidth) faults.push(`scrolls sideways: ${named(element)}`);
  return faults;
}"""


class Phone:
    """`secure` is for a phone that will open an https link, whose certificate a test has made."""

    def __init__(
        self, browser, server, size, *, language="en-GB", dark=False, motion=False, host=HOST, secure=False
    ):
        self.host, self.origin = host, f"http://{host}:{server.port}"
        self.context = browser.new_context(
            base_url=self.origin,
            ignore_https_errors=secure,
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=2 if os.environ.get("SCREENSHOTS") and size != LAPTOP else 1,
            has_touch=size != LAPTOP,
            locale=language,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults = []
        self.context.on("request", self._requested)
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack or str(error.error)))
        self.context.on("console", self._logged)
        self.page = self.context.new_page()

    def _requested(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and not address.hostname.endswith(self.host):
            self.faults.append(f"a request to another host: {request.url}")

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, path):
        self.page.goto(path)
        return self

    def sit(self, code, token):
        """Open a table as the holder of a token."""
        self.open(f"/t/{code}#seat={token}")
        expect(self.page.locator(".dock")).to_be_visible()
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    @property
    def top(self):
        """The panel on top, or else the page."""
        panels = self.page.locator("dialog[open]")
        return panels.last if panels.count() else self.page.locator("body")

    def button(self, name):
        """The button on top whose name starts with `name`."""
        return self.top.get_by_role("button", name=re.compile(f"^{re.escape(name)}(?!\\w)"))

    def tap(self, *names):
        for name in names:
            # A panel that is still loading isn't on top yet.
            reachable = "dialog[open]:not(:has(~ dialog[open])), body:not(:has(dialog[open]))"
            pattern = re.compile(f"^{re.escape(name)}(?!\\w)")
            self.page.locator(reachable).get_by_role("button", name=pattern).first.click()

    def sees(self, text):
        shown = self.page.get_by_text(text).filter(visible=True)
        expect(shown.and_(self.page.locator(":not(.unseen *)")).first).to_be_visible()

    def check(self, name):
        """No axe violation, text of 14px or more, buttons 44px high and no sideways scroll."""
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
        self.screenshot(name)
        assert self.page.evaluate("isSecureContext") is not self.page.url.startswith(f"http://{HOST}")
        violations = Axe().run(self.page).response["violations"]
        found = [
            (v["id"], node["html"][:120], node["failureSummary"]) for v in violations for node in v["nodes"]
        ]
        assert found + self.page.evaluate(_MEASURE) == [], name

    def screenshot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")
