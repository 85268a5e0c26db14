"""One tap does one thing, and nothing happens behind a panel."""

import re
import time

from playwright.sync_api import expect

from tests.browser.tables import Party, move_button
from tests.browser.taps.fingers import Finger


def sent(finger):
    """The types of the commands sent so far, once the page has come to rest."""
    expect(finger.page.locator("[aria-disabled=true]")).to_have_count(0)
    return [command["type"] for command in finger.commands()]


def test_a_double_tap_never_reaches_what_the_first_uncovers(server, phone, remote):
    party, mine = Party(server, remote, 4), phone()
    finger = Finger(mine)
    party.seat(mine)
    finger.double_tap(mine.button("Easy"))
    assert sent(finger) == ["add_bot"]
    party.host.do("remove", player="p5")
    party.deal()

    finger.double_tap(mine.button("Log and chat"))
    finger.double_tap(mine.button("Well played"))
    assert sent(finger) == ["react"]
    mine.tap("Menu")
    finger.double_tap(mine.button("Sit out"))
    assert sent(finger) == ["sit_out"]

    party.players[1].close()
    party.players[2].close()
    party.play("chaal 1")
    turn = party.host.view["turn"]
    finger.double_tap(mine.button("Pack for them"))
    expect(mine.button("Pack for them")).to_be_enabled()
    assert [(each["player"], each["turn"]) for each in finger.commands()] == [("p2", turn)]


def test_a_held_key_acts_once_and_a_stepper_takes_every_tap(server, phone, remote):
    party, mine = Party(server, remote, 3, cards="real", rules={"raises": "range", "boot": 5}), phone()
    finger = Finger(mine)
    party.seat(mine)
    party.deal()
    finger.double_tap(mine.button("Raise by less"), gap=0.1)
    expect(move_button(mine, "raise")).to_have_text("Raise 8")
    move_button(mine, "chaal").focus()
    for _ in range(3):
        mine.page.keyboard.down("Enter")
        assert sent(finger) in (["move"], [])
    assert party.host.view["pot"] == 20


class SlowWire:
    """Keeps back what the server sends, until it is let through."""

    def __init__(self, phone):
        self.kept = None
        phone.context.route_web_socket(re.compile("/socket"), self._connect)

    def _connect(self, page):
        self._page, server = page, page.connect_to_server()
        server.on_message(lambda frame: page.send(frame) if self.kept is None else self.kept.append(frame))

    def keep(self):
        self.kept = []

    def let_through(self):
        kept, self.kept = self.kept, None
        for frame in kept:
            self._page.send(frame)


def test_a_panel_that_closes_between_the_halves_of_a_later_double_tap_uncovers_no_move(server, phone, remote):
    party, mine = Party(server, remote, 2), phone()
    wire, finger = SlowWire(mine), Finger(mine)
    party.deal()
    party.seat(mine)
    cards = mine.page.locator(".liftable").bounding_box()
    x, y = cards["x"] + cards["width"] / 2, cards["y"] + 5
    mine.tap("Log and chat")
    mine.button("Well played").click(trial=True)
    wire.keep()
    mine.tap("Well played")
    start = time.time()
    finger.touch(x, y, start)
    expect(mine.page.locator("dialog[open]")).to_have_count(1)
    wire.let_through()
    expect(mine.page.locator("dialog[open]")).to_have_count(0)
    finger.touch(x, y, start + 0.2)
    assert sent(finger) == ["react"]


def test_over_a_slow_connection_a_form_is_sent_once_and_typing_is_kept(server, phone, remote):
    party, mine = Party(server, remote, 2), phone()
    wire, finger = SlowWire(mine), Finger(mine)
    party.seat(mine)
    mine.tap("Manage Rohan", "Top up")
    mine.button("Give the top-up").click(trial=True)
    wire.keep()
    finger.double_tap(mine.button("Give the top-up"), gap=0.6)
    wire.let_through()
    expect(mine.page.locator("dialog[open]")).to_have_count(0)
    assert party.host.view["seats"][1]["points"] == 200

    mine.tap("Log and chat")
    box = mine.top.get_by_label("Say something")
    box.fill("Hello")
    mine.button("Send").click(trial=True)
    wire.keep()
    finger.double_tap(mine.button("Send"))
    box.press_sequentially("again")
    wire.let_through()
    expect(mine.top.locator("li.chat")).to_have_text(["Asha Hello"])
    expect(box).to_have_value("again")

    box.fill("x" * 301)
    box.press("Enter")
    expect(mine.page.locator(".toast.failed")).to_be_visible()
    expect(box).to_have_value("x" * 301)


def test_the_second_phone_with_the_same_quick_score_is_told_that_it_is_done(server, phone, remote):
    party = Party(server, remote, 2, cards="real")
    mine = party.seat(phone())
    mine.tap("Quick score")
    mine.top.get_by_label("Points for Rohan").fill("5")
    mine.tap("The rest to Asha")
    party.host.do("quick_score", gains={"p1": 5, "p2": -5})
    mine.tap("Save")
    mine.sees("Round 1 has already been scored")
    expect(mine.page.locator("dialog[open]")).to_have_count(0)
    assert [seat["points"] for seat in party.host.view["seats"]] == [105, 95]


def test_a_slow_double_tap_on_a_confirmation_makes_no_move(server, phone, remote):
    party, mine = Party(server, remote, 3), phone((360, 640))
    finger = Finger(mine)
    party.deal()
    party.seat(mine)
    mine.tap("Menu", "End the evening")
    mine.sees("End the evening?")
    finger.double_tap(mine.button("End the evening"), gap=0.7)
    assert sent(finger) == ["end_evening"]


def test_the_host_who_enters_a_guests_move_too_late_does_not_make_it_for_the_next(server, phone, remote):
    party, host = Party(server, remote, 4, cards="real"), phone()
    finger = Finger(host)
    party.deal()
    party.play("chaal 1")
    party.seat(host)
    move_button(host, "pack").click(trial=True)
    box = move_button(host, "pack").bounding_box()
    party.play("pack")
    tapped = time.time() + 0.6
    host.sees("दादी माँ’s turn")
    finger.touch(box["x"] + 20, box["y"] + 20, min(tapped, time.time()))
    assert sent(finger) == []
