"""The host's tools, patience with those who go away, and company."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import LAPTOP, SMALL
from tests.browser.tables import Party, close_panels, move_button, seat, sees_points, sees_pot


@pytest.mark.long
def test_the_host_manages_the_seats(server, phone, remote):
    party = Party(server, remote, 4)
    host, late = party.seat(phone(SMALL)), phone()
    party.deal()
    party.play("pack", "pack", "pack")
    host.tap("Menu")
    host.check("menu")
    host.tap("Lock the table")
    late.open(f"/t/{party.code}").page.get_by_label("Your name").fill("Late")
    party.host.until(lambda view: view["locked"])
    late.tap("Join the table")
    late.sees("The host has locked this table")

    host.tap("Menu", "Players", "Expert", "Manage Rohan")
    host.check("manage-player")
    host.tap("Later", "Top up")
    host.top.get_by_label("Points").fill("2.5")
    host.tap("Give the top-up")
    host.sees("Points are a whole number")
    host.top.get_by_label("Points").fill("25")
    host.tap("Give the top-up")
    host.sees("124 points")
    host.check("players")
    host.tap("Manage Laddoo", "Remove from the table", "Yes")
    expect(host.top.locator(".players")).not_to_contain_text("Laddoo")
    host.tap("Manage Rohan", "Make them the host", "Yes")
    view = party.host.until(lambda view: view["host"] == "p2")
    assert [each["id"] for each in view["seats"]] == ["p1", "p3", "p2", "p4"]
    close_panels(host)
    host.sees("Waiting for the deal")


def test_the_table_goes_on_when_a_player_and_the_host_have_gone(server, phone, remote):
    party = Party(server, remote, 3)
    mine = party.seat(phone(), 1)
    party.deal()
    party.host.close()
    expect(seat(mine, "p1")).to_contain_text("away")
    mine.tap("Take over as host", "Pack for them")
    mine.sees("Your turn")
    mine.tap("Menu", "Pause")
    mine.sees("Paused")
    mine.check("paused")
    mine.tap("Resume", "Chaal 1")
    sees_pot(mine, 4)


def test_the_clock_and_automatic_deals_sit_out_someone_who_misses_twice(server, phone, remote):
    party = Party(server, remote, 2, settings={"turn_seconds": 600})
    mine = party.seat(phone(), 1)
    party.deal()
    expect(mine.page.locator(".clock")).to_have_text(re.compile(r"5\d\d s"))
    party.host.do("add_bot")
    party.host.do("sit_out")
    party.host.do("configure", settings={"turn_seconds": 1, "auto_deal": True})
    mine.tap("Deal me in again")
    mine.tap("Log and chat")
    mine.sees("Rohan has missed two turns, and sits out.")
    mine.sees("Rohan is back.")
    party.host.do("end_evening")


def test_leaving_and_coming_back_keeps_your_points(server, phone, remote):
    party = Party(server, remote, 3, settings={"starting_points": 4})
    mine = party.seat(phone(), 1)
    party.deal()
    mine.tap("Menu", "Leave the table", "Leave")
    party.host.until(lambda view: view["seats"][1]["status"] == "packed")
    party.play("pack")
    party.deal()
    mine.page.reload()
    mine.tap("Deal me in again")
    sees_points(mine, [2, 3, 5])


@pytest.mark.long
def test_a_seat_moves_to_another_phone_with_its_cards_and_a_freed_one_without(server, phone, remote):
    party = Party(server, remote, 2)
    first, second, third, host = party.seat(phone(), 1), phone(), phone(), party.seat(phone())
    party.deal()
    first.tap("Look", "Menu", "Move to another phone")
    link = first.page.get_by_label("Link", exact=True).input_value()
    first.check("move-phone")
    second.open(link)
    expect(second.page.locator(".hand [data-card]")).to_have_count(3)
    assert "seat=" not in second.page.url

    host.tap("Menu", "Players", "Manage Rohan", "Free their seat", "Yes")
    for old in (first, second):
        old.sees("no longer has a seat")
        old.sees("Is one of these you?")
        expect(old.page.locator(".hand")).to_have_count(0)
    third.open(f"/t/{party.code}").tap("Rohan")
    party.play("chaal 1")
    expect(move_button(third, "chaal")).to_have_text("Chaal 2")
    third.sees("These cards were dealt to your old phone")
    expect(third.page.locator("[data-card]")).to_have_count(0)


def test_chat_reactions_and_shown_cards_reach_everyone_as_text(server, phone, remote):
    party = Party(server, remote, 2)
    mine, theirs = party.seat(phone(SMALL)), party.seat(phone(LAPTOP), 1)
    party.deal()
    markup = "<img src=x onerror=a()>"
    theirs.tap("Menu", "Change my name")
    theirs.top.get_by_label("Your name").fill(markup)
    theirs.tap("Save")
    expect(seat(mine, "p2")).to_contain_text(markup)
    for text, answer in (("x" * 301, "1 to 300 characters"), ("<b>शुभ</b> 🪔 {name}", "<b>शुभ</b> 🪔 {name}")):
        theirs.page.get_by_label("Say something").fill(text)
        theirs.tap("Send")
        theirs.sees(answer)
    mine.tap("Log and chat, 1 new")
    expect(mine.top.locator(".chat")).to_have_text(f"{markup} <b>शुभ</b> 🪔 {{name}}")
    mine.check("chat")
    mine.tap("Well played")
    expect(theirs.page.get_by_role("log")).to_contain_text("Asha: 👏")

    party.play("pack")
    expect(theirs.page.locator("[data-card]")).to_have_count(3)
    mine.tap("Show my cards")
    expect(seat(theirs, "p1").locator("[data-card]")).to_have_count(3)
    expect(mine.page.locator("img[src=x], li b b")).to_have_count(0)


def test_the_dealer_chooses_a_variation_and_the_rules_are_one_tap_away(server, phone, remote):
    party = Party(
        server,
        remote,
        2,
        settings={"variation_choice": "dealer", "variations": ["standard", "muflis", "ak47"]},
    )
    party.host.do("choose_dealer", player="p2")
    mine = party.seat(phone(), 1)
    mine.tap("Choose")
    mine.check("dealer-chooses")
    mine.tap("AK47")
    mine.sees("Your deal: AK47, or choose another")
    mine.tap("Deal")
    mine.sees("Wild: A K 7 4")
    mine.tap("Hand rankings")
    mine.sees("Pure sequence")
    mine.tap("Close", "House rules")
    mine.sees("Just under A-K-Q")


def test_the_guide_and_hints_help_someone_alone_with_bots(server, phone, remote):
    party = Party(server, remote, 1, bots=["easy", "easy"])
    party.deal()
    mine = party.seat(phone(SMALL)).open("/").open(f"/t/{party.code}#guide")
    mine.tap("Got it")
    mine.sees("You are blind until you look")
    mine.check("guide")
    mine.tap("Look")
    guide, panel = mine.page.locator(".guide .lead"), mine.page.get_by_role("dialog", name="Hint")
    expect(guide).to_have_text(re.compile("^Choose (Pack|Chaal|Raise|Show|Sideshow)"))
    advice = guide.inner_text()
    mine.tap("Hint")
    expect(panel.locator("p:visible")).to_have_text([advice])
    mine.check("hint")
    panel.get_by_text("The figures", exact=True).click()
    expect(panel.get_by_text("Given the betting so far")).to_be_visible()
    mine.check("hint-figures")
    mine.tap("Close")
    party.host.move("pack")
    mine.sees("That’s a whole round!")
    mine.check("guide-end")
    mine.tap("Review")
    expect(mine.page.locator("section.replay-advice > p").last).to_be_in_viewport(ratio=1)
    mine.check("review-opened")
    mine.sees("Your choice: Pack.")
    mine.page.locator("button.replay-advice").last.click()
    expect(mine.page.locator("section.replay-advice")).to_contain_text(advice)
    mine.check("review")
    mine.tap("Close", "End the guide")
    expect(mine.page.locator(".guide")).to_have_count(0)
    server.post(f"/api/tables/{party.code}/players", {"name": "Rohan"})
    expect(mine.button("Review")).to_have_count(0)


def test_a_deleted_table_says_so(server, phone, remote):
    party = Party(server, remote, 2)
    host, guest = party.seat(phone()), party.seat(phone(), 1)
    host.tap("Menu", "Delete the table", "Delete for good")
    guest.sees("This table no longer exists.")
    guest.check("deleted")
    host.sees("Play with bots")


def test_a_lobby_that_no_phone_can_reach_gives_one_next_step(server, phone, remote):
    party = Party(server, remote, 1)
    host = party.seat(phone(SMALL, host="127.0.0.1"))
    host.sees("No phone can reach this game. To let phones in, start the server again without")
    expect(host.page.locator(".code")).to_have_count(0)
    host.screenshot("lobby-unreachable")
    no_wifi = {"base_url": host.origin, "reach": "computer", "sharing": None, "local_only": False}
    host.page.route("**/ui/invitations", lambda route: route.fulfill(json=no_wifi))
    host.sees("No phone can reach this game. Connect this computer to Wi-Fi")


def test_someone_who_joins_during_a_round_is_told_when_they_play(server, phone, remote):
    party = Party(server, remote, 2)
    party.deal()
    token = server.post(f"/api/tables/{party.code}/players", {"name": "Nani"}).json["token"]
    late = phone(SMALL).sit(party.code, token)
    late.sees("You’re in from the next round.")
    expect(late.page.locator("[data-move]")).to_have_count(0)
    late.screenshot("joined-late")
    party.play("pack")
    party.host.do("deal")
    expect(late.button("Look")).to_be_enabled()


def test_all_hands_has_one_that_was_seen_in_a_sideshow(server, phone, remote):
    party = Party(server, remote, 3)
    party.deal()
    party.play("look", "chaal 2", "look", "sideshow", "accept")
    winner = next(at for at in (0, 1) if party.host.view["seats"][at]["status"] == "seen")
    party.play("show")
    mine = party.seat(phone(SMALL), winner)
    expect(mine.page.locator(".room [data-card]")).to_have_count(9)
    mine.tap("All hands")
    expect(mine.top.locator(".laid-out")).to_have_count(3)
