"""The page says what is so, in any script."""

import re

from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import Party, close_panels, move_button, seat

URDU, HINDI, FAMILY = "زویا", "श्रीया", "👨\u200d👩\u200d👧 Mehta"

LEFT_EDGES = """(line, parts) => parts.map((part) => {
  const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.data.includes(part));
  const text = texts.currentNode, range = new Range(), at = text.data.indexOf(part);
  range.setStart(text, at);
  range.setEnd(text, at + part.length);
  return range.getBoundingClientRect().left;
})"""


def test_an_evening_as_a_guest_is_told_it(server, phone, remote):
    party = Party(server, remote, 2)
    host, guest = party.host, party.seat(phone(SMALL), 1)
    title = guest.page.locator(".top-bar h1")
    host.do("top_up", player="p2", points=5)
    host.do("configure", settings={"starting_points": 200})
    guest.sees("205 points")
    host.do("sit_out")
    guest.sees("Sitting out: Asha")
    host.do("sit_in")
    host.do("choose_dealer", player="p2")
    guest.sees("Waiting for the deal from Asha")
    expect(guest.page.locator(".dock .turn strong")).to_have_text("Next: Standard")
    host.do("rename", name="Venkatanarasimha Rajuvaripeta")
    guest.sees("Waiting for the deal from Venkata")
    assert guest.page.locator(".awaited").bounding_box()["height"] < 60
    guest.screenshot("lobby-guest")
    host.do("rename", name="Asha")

    party.deal()
    party.play("pack")
    host.do("choose_variation", variation="muflis")
    guest.sees("Asha deals Muflis next")
    guest.tap("Hand rankings")
    expect(guest.page.locator("dialog[open] .rule-line")).to_contain_text("Muflis")
    close_panels(guest)

    party.deal()
    host.do("configure", settings={"rounds": 1})
    expect(title).to_contain_text("Last round")
    host.do("top_up", player="p2", points=25)
    guest.sees("Your top-up of 25 is waiting")
    guest.screenshot("top-up-waiting")
    host.do("configure", settings={"rounds": 5})
    host.do("sit_out", player="p2")
    host.do("end_evening")
    party.play("pack")
    expect(seat(guest, "p2").locator(".points")).to_have_text("232 points")
    guest.page.reload()
    expect(guest.page.locator("dialog[open]")).to_be_visible()
    close_panels(guest)
    expect(guest.button("Final scores")).to_be_enabled()
    guest.screenshot("final-scores-sitting-out")
    host.do("configure", settings={"rounds": 6})
    expect(title).to_contain_text("Round 2 of 6")


def test_a_pasted_invitation_leads_to_a_freed_seat_that_plays_blind(server, phone, remote):
    party = Party(server, remote, 2)
    party.deal()
    party.play("chaal 1")
    party.host.do("free_seat", player="p2")
    guest = phone(SMALL).open("/")
    guest.page.get_by_label("Have a table code?").fill(f"Come: {guest.origin}/T/{party.code}-see you!")
    guest.tap("Join")
    guest.page.wait_for_url(f"**/t/{party.code}")
    guest.tap("Rohan")
    expect(move_button(guest, "chaal")).to_have_text("Chaal 1")
    expect(move_button(guest, "look")).to_be_disabled()
    guest.sees("they stay face down")


def test_names_and_digits_in_other_scripts(server, phone, remote):
    code, (token,) = server.new_table("Asha", cards="real", players=[URDU, "Shriya", FAMILY])
    socket, host = remote(code, token), phone(SMALL).open(f"/t/{code}.#seat={token}.")
    host.tap("Manage Shriya", "Rename")
    host.top.get_by_label("Name", exact=True).fill(HINDI)
    host.screenshot("rename")
    host.tap("Save")
    expect(host.page.locator(".players .initial")).to_have_text(["A", "ز", "श्री", FAMILY.split()[0]])
    host.screenshot("names-lobby")

    host.tap("Change the rules")
    host.page.locator('dialog[open] [name="boot"]').fill("૫")
    host.top.get_by_role("button", name="Save", exact=True).click()
    host.sees("Boot 5")

    socket.do("quick_score", gains={"p1": -20, "p2": 12, "p3": 3, "p4": 5})
    expect(seat(host, "p3").locator(".initial")).to_have_text("श्री")
    host.screenshot("names-seats")
    socket.do("top_up", player="p2", points=7)
    host.tap("Log and chat")
    line = host.page.locator("dialog[open] .log li").filter(has_text=re.compile("is scored"))
    before, name, score = line.evaluate(LEFT_EDGES, ["−20", URDU, "+12"])
    assert before < name < score
    host.screenshot("names-log")
    close_panels(host)
    host.tap("Scores")
    expect(host.page.locator("dialog[open] .score-name").first).to_contain_text(URDU)
    host.screenshot("names-scores")
    host.tap("Round by round")
    expect(host.top.locator(".score-table thead")).to_contain_text(URDU)
    host.screenshot("names-sheet")
