"""Four phones at one table, tapped, double-tapped and reloaded at random.

The seed fixes the monkey's choices. The deals and the timing are real, so two runs can still differ.
"""

import json
import re
import time
from collections import Counter, defaultdict

from tests.browser.phones import PHONE, SMALL
from tests.browser.taps.fingers import Finger
from tests.server.harness import PATIENCE

# These leave the page, or shut a phone out on purpose.
AVOIDED = re.compile(
    "Delete|TV view|Language|Move to another|Remove from|Free their|I’m not|Lock"
    "|Print|Download|Share|Copy|CSV|Save|file|Make this a group|second table"
)
GAPS = (0, 0.03, 0.1, 0.3)
MOST_SEATS = 6

# What the first touch of a step lands on is read from the layout, whatever the page makes of it.
EYES = """
  const layer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = () => [...layer().querySelectorAll("button, summary, .toggle, .held")]
    .filter((control) => !control.matches(".ahead [data-move]"));  // it lies under a choice ahead
  const describe = (control) => ({
    name: (control.ariaLabel ?? control.textContent).trim(),
    ahead: control.dataset.ahead ?? null,
    move: control.dataset.move ?? (control.matches(".held") ? "look"
      : control.matches('[aria-label="Pack this hand?"] .danger') ? "pack" : null),
  });
  let aim = null;
  addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    aim ??= controls().filter((control) => {
      const box = control.getBoundingClientRect();
      return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    }).map(describe);
  }, true);
  window.look = () => {
    const targets = controls().flatMap((control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (control.disabled || !box.width || y < 0 || y > innerHeight) return [];
      const waiting = control.hasAttribute("data-waiting");
      if (!waiting && !control.contains(document.elementFromPoint(x, y))) return [];
      return { ...describe(control), x, y, waiting, dock: !!control.closest(".dock") };
    });
    const ticked = [...document.querySelectorAll(".ahead [aria-pressed=true]")].map((b) => b.dataset.ahead);
    const seen = { aim, targets, ticked, choosing: !!document.querySelector(".ahead"),
      panel: layer() !== document.body };
    aim = null;
    return JSON.stringify(seen);
  };
"""


class StrayCommand(AssertionError):
    """A step sent more than one command, or a move whose button its first tap wasn't aimed at.

    A move that the phone chose ahead is sent without a tap, once.
    """


class Monkey:
    def __init__(self, server, phones, rng, cards):
        self.rng, self.counts = rng, Counter()
        options = {"cards": cards, "rules": {"raises": "range"}, "settings": {"starting_points": 1_000_000}}
        code, tokens = server.new_table("Asha", "Rohan", "Meera", "Kabir", **options)
        self.fingers, self.chosen = [], defaultdict(set)
        for token, size in zip(tokens, (PHONE, SMALL) * 2, strict=True):
            phone = phones(size)
            phone.context.add_init_script(f"{{{EYES}}}")
            self.fingers.append(Finger(phone))
            phone.sit(code, token)

    def look(self, finger):
        """What a phone shows now, after checking what its last step sent."""
        seen = json.loads(finger.page.evaluate("look()"))
        sent, aim = finger.commands(), seen["aim"] or []
        aimed = {"chaal" if each["move"] == "raise" else each["move"] for each in aim}
        moves = [command["move"].split()[0] for command in sent if command["type"] == "move"]
        chosen = self.chosen[finger]
        chosen.update(each["ahead"] for each in aim)
        early = [move for move in moves if move in chosen][:1]
        if len(sent) - len(early) > 1 or Counter(moves) - Counter([*aimed, *early]):
            raise StrayCommand(f"a tap on {aim} sent {sent}")
        if early or seen["choosing"]:
            self.chosen[finger] = set(seen["ticked"])
        self.counts.update(commands=len(sent), moves=len(moves), moves_chosen_ahead=len(early))
        return seen

    def step(self):
        # The host has the most to tap, and whoever is to act keeps the game going.
        view = self.fingers[0].view
        busy = [view["host"], view["to_act"] is not None and view["seats"][view["to_act"]]["id"]]
        weights = [1 + 2 * busy.count(f"p{number}") for number in (1, 2, 3, 4)]
        [finger] = self.rng.choices(self.fingers, weights)
        seen = self.look(finger)
        avoided = ("Easy", "Medium", "Expert") if len(view["seats"]) >= MOST_SEATS else ()
        targets = [t for t in seen["targets"] if not AVOIDED.search(t["name"]) and t["name"] not in avoided]
        if not targets or self.rng.random() < 0.015:
            finger.page.reload()
            finger.page.locator(".dock").wait_for()
            self.counts["reloads"] += 1
            return
        [target] = self.rng.choices(targets, [_weight(target) for target in targets])
        gap = self.rng.choice(GAPS) if self.rng.random() < 0.4 else None
        finger.tap(target["x"], target["y"], gap)
        self.counts["taps" if gap is None else "double taps"] += 1

    def finish_a_round(self):
        """Play on as sensible people would, from the pages alone, until a round ends."""
        deadline, playing = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            for finger in self.fingers:
                seen, view = self.look(finger), self.fingers[0].view
                if playing == (view["evening"], view["played"] - 1):
                    self.counts["rounds finished on demand"] += 1
                    return
                if view["phase"] == "playing":
                    playing = view["evening"], view["played"]
                if target := _way_on(seen):
                    finger.tap(target["x"], target["y"])
        raise AssertionError(f"the game is stuck at {view}")

    def run(self, steps, finish_every=250):
        for done in range(1, steps + 1):
            self.step()
            if done % finish_every == 0 or done == steps:
                self.finish_a_round()
        for finger in self.fingers:
            self.look(finger)
        return self.counts


def _weight(target):
    weight = 6 if target["dock"] or target["name"] in ("Close", "Menu", "Log and chat") else 2
    return weight / 6 if target["waiting"] else weight


def _way_on(seen):
    targets = [target for target in seen["targets"] if seen["panel"] or target["dock"]]
    if seen["panel"]:
        wanted = ["New evening$", "Pack$", "Close$"]
    else:
        wanted = ["Resume", "Deal me in", "New evening", "Deal", "Start the round", "Accept", "Pack$"]
        wanted += ["Asha|Rohan|Meera|Kabir"]
    found = next((target for name in wanted for target in targets if re.match(name, target["name"])), None)
    return None if found is None or found["waiting"] else found
