"""The eleventh guest."""

import pytest
from playwright.sync_api import expect

from tests.browser.groups.parties import is_at, sees_ranking
from tests.browser.phones import SMALL
from tests.browser.tables import NAMES, Party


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


@pytest.mark.long
def test_the_owner_opens_a_second_table_in_the_middle_of_a_round(server, remote, phone):
    party = Party(server, remote, 10)
    owner, guest = party.seat(phone(SMALL)), phone(SMALL).open(f"/t/{party.code}")
    party.deal()
    queue(guest, "Tara")
    owner.sees("1 in the queue")
    owner.check("second-table-offer")
    owner.tap("Second table")
    owner.sees("One leaderboard covers both")
    owner.check("second-table")
    owner.tap("Open a second table")
    guest.sees("reshuffled. Table 1 is still playing.")
    party.play(*["pack"] * 9)
    expect(guest.page.locator(".dock")).to_be_visible()
    view = server.get(f"/ui/groups/{party.code}").json
    people = {person["name"]: person for person in view["people"]}
    assert (view["title"], sorted(len(table["seats"]) for table in view["tables"])) == (
        "Asha’s party",
        [5, 6],
    )
    is_at(guest, people["Tara"]["table"])
    is_at(owner, people["Asha"]["table"])
    guest.tap("Scores")
    sees_ranking(guest, dict.fromkeys(NAMES, -1) | {NAMES[-1]: 9})
    owner.tap("Menu", "End the evening")
    owner.sees("Finish the evening?")
    owner.tap("Finish the evening")
    guest.sees(f"{NAMES[-1]} wins the evening")
    # The table's old invitation now leads to the group.
    phone().open(f"/t/{party.code}").sees("Join the group")
