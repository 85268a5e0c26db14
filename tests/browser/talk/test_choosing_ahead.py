"""Choosing a pack or a chaal before your turn."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import Party, move_button
from tests.browser.taps.fingers import Finger


def ahead(phone, move):
    return phone.page.locator(f'[data-ahead="{move}"]')


def seated_last(server, phone, remote, **options):
    party, mine = Party(server, remote, 3, **options), phone(SMALL)
    finger = Finger(mine)
    party.seat(mine, 2)
    party.deal()
    return party, mine, finger


def moves(finger):
    finger.page.evaluate("0")  # lets the frames that were sent be heard
    return [command["move"] for command in finger.commands()]


def turn_passes(party):
    party.host.until(lambda view: view["to_act"] != 2)


@pytest.mark.long
def test_a_choice_is_played_once_and_only_as_it_was_made(server, phone, remote):
    party, mine, finger = seated_last(server, phone, remote, rules={"pot_limit": None})
    chaal, pack = ahead(mine, "chaal"), ahead(mine, "pack")
    expect(move_button(mine, "chaal")).to_be_disabled()
    pack.click()
    finger.double_tap(chaal)
    expect(chaal).to_have_attribute("aria-pressed", "true")
    expect(pack).to_have_attribute("aria-pressed", "false")
    mine.check("chosen-ahead")
    party.play("chaal 1", "chaal 1")
    turn_passes(party)
    assert moves(finger) == ["chaal 1"]

    chaal.click()
    party.play("chaal 2")
    mine.sees("Your price is now 2, so your chaal is cancelled.")
    mine.screenshot("choice-cancelled")
    pack.click()
    mine.tap("Look")
    mine.sees("You have looked, so your choice is cancelled.")
    chaal.click()
    chaal.click()
    party.play("chaal 2")
    move_button(mine, "chaal").click()
    turn_passes(party)
    assert moves(finger) == ["look", "chaal 4"]

    chaal.click()
    party.play("look", "sideshow")
    mine.sees("Asha asks you for a sideshow")
    mine.tap("Refuse")
    expect(chaal).to_have_attribute("aria-pressed", "true")
    assert moves(finger) == ["refuse"]

    party.play("pack")
    turn_passes(party)
    assert moves(finger) == ["chaal 4"]
    pack.click()
    party.play("pack")
    party.deal()
    expect(pack).to_have_attribute("aria-pressed", "false")
    pack.click()
    party.play("chaal 2", "chaal 2")
    party.host.until(lambda view: view["seats"][2]["status"] == "packed")
    assert moves(finger) == ["pack"]


def test_a_tap_keeps_its_meaning_when_the_turn_comes_or_goes_under_it(server, phone, remote):
    party, mine, finger = seated_last(server, phone, remote)
    party.play("chaal 1")
    ahead(mine, "pack").click(trial=True)
    box = ahead(mine, "pack").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_just_after(change, then_shown):
        """The touch is timed a tenth of a second after the change began, however slow the machine."""
        when = time.time() + 0.1
        change()
        then_shown.wait_for()
        finger.touch(*spot, when)

    tap_just_after(lambda: party.play("chaal 1"), mine.page.locator(".my-turn"))
    expect(move_button(mine, "pack")).to_be_enabled()
    assert moves(finger) == []
    tap_just_after(lambda: party.play("chaal 1"), ahead(mine, "pack"))
    expect(ahead(mine, "pack")).to_be_enabled()
    expect(ahead(mine, "pack")).to_have_attribute("aria-pressed", "false")

    finger.touch(*spot, time.time())
    expect(ahead(mine, "pack")).to_have_attribute("aria-pressed", "true")
    server.restart()
    mine.sees("You were offline, so your choice is cancelled.")
