"""The eleventh guest."""

from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import NAMES


def queue(phone, name):
    phone.page.get_by_label("Your name").fill(name)
    phone.tap("Queue for a seat")


def test_a_guest_queues_watches_and_is_seated(server, remote, phone):
    code, tokens = server.new_table(*NAMES)
    first = server.post(f"/api/tables/{code}/players", {"name": "Nani", "queue": True})
    assert first.status == 202
    guest = phone(SMALL).open(f"/t/{code}")
    queue(guest, "Tara")
    guest.tap("Leave the queue", "Take a seat")
    queue(guest, "Tara")
    guest.sees("You are number 2 in the queue")
    guest.page.reload()
    guest.sees("You are number 2 in the queue")
    guest.check("queue")
    remote(code, tokens[1]).do("stand_up")
    guest.sees("The next free seat is yours")
    assert remote(code, first.json["token"]).view["you"] == 9
    remote(code, tokens[2]).do("stand_up")
    expect(guest.page.locator(".players li", has_text="Tara")).to_contain_text("You")
