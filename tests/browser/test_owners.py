"""Seats and tables stay with their owners, on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import Party, close_panels


def seated(phone):
    expect(phone.page.locator(".dock")).to_be_visible()


@pytest.mark.long
def test_the_host_lets_people_into_a_locked_table_and_a_seat_outlives_storage(server, phone, remote):
    party = Party(server, remote, 2)
    party.deal()
    party.host.do("lock")
    host, guest = party.seat(phone(SMALL)), phone(SMALL).open(f"/t/{party.code}")
    guest.page.get_by_label("Your name").fill("Meera")
    guest.tap("Join the table", "Ask the host")
    guest.sees("Waiting for the host to let you in")
    guest.page.reload()
    guest.sees("Waiting for the host to let you in")
    host.sees("Meera asks to join")
    host.check("asked-to-join")
    host.tap("Not now")
    guest.sees("The host didn’t let you in")
    guest.tap("Join the table")
    guest.sees("The host has locked this table")
    guest.screenshot("kept-out")
    guest.tap("Ask the host")
    host.tap("Let in")
    seated(guest)

    guest.page.wait_for_load_state("networkidle")
    assert "seat" not in guest.page.evaluate("localStorage.clear(), document.cookie")
    guest.page.reload()
    seated(guest)

    party.host.do("lock", locked=False)
    party.host.do("remove", player="p3")
    guest.sees("The host has removed you")
    guest.page.get_by_label("Your name").fill("Not Meera")
    guest.tap("Join the table")
    expect(guest.button("Ask the host")).to_be_visible()

    party.host.do("lock")
    host.tap("Menu", "Invite", "Make a one-time link")
    host.sees("This lets one person in")
    host.screenshot("one-time-link")
    link = host.top.get_by_role("textbox").input_value()
    guest.open(f"{link}.").page.get_by_label("Your name").fill("Meera")
    guest.tap("Join the table")
    seated(guest)


def test_everyone_is_told_of_a_stand_in_and_the_owner_takes_the_table_back(server, phone, remote):
    party = Party(server, remote, 3)
    party.host.close()
    guest = party.seat(phone(SMALL), 1)
    guest.tap("Take over as host")
    guest.sees("You are standing in as host")
    guest.tap("Menu")
    expect(guest.button("Lock the table")).to_be_visible()
    expect(guest.button("Delete the table")).to_have_count(0)
    guest.tap("Players", "Manage Asha")
    expect(guest.button("Top up")).to_be_visible()
    expect(guest.button("Remove from the table").or_(guest.button("Free their seat"))).to_have_count(0)
    close_panels(guest)

    owner = phone(SMALL)
    owner.page.clock.install()
    party.seat(owner).screenshot("host-again")
    owner.tap("Host again")
    guest.sees("Asha is now the host")
    # Its owner has given it away, and is now a guest who is kept waiting.
    owner.tap("Manage Rohan", "Make them the host", "Yes")
    owner.sees("Rohan is now the host")
    expect(owner.button("Take over as host")).to_have_count(0)
    owner.page.clock.fast_forward(121_000)
    expect(owner.button("Take over as host")).to_be_visible()
