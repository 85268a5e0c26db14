"""The group's page, screen by screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.groups.parties import GUESTS, Group, is_at, join, sees_ranking
from tests.browser.phones import LAPTOP, SMALL
from tests.browser.tables import close_panels

NARROW = (320, 568)


def test_a_guest_joins_is_seated_and_follows_each_move(server, phone, remote):
    group = Group(server, GUESTS[:8])
    guest = join(phone(SMALL), f"/g/{group.code}.", "Tara")
    guest.sees("Your table opens here when Asha seats everyone")
    group.post("seating", most=5)
    tara = group.person("Tara")
    is_at(guest, tara["table"])
    (here,) = (table for table in group.view["tables"] if table["code"] == tara["table"])
    (there,) = (table for table in group.view["tables"] if table != here)
    expect(guest.page.get_by_role("heading", level=1)).to_have_text(f"Table {here['number']}")
    group.post("commands", type="move", people=[tara["id"]], table=there["code"])
    is_at(guest, there["code"])
    # With only the cookie left, a link to the old table still leads to their seat.
    guest.page.evaluate("localStorage.clear()")
    is_at(guest.open(f"/t/{here['code']}"), there["code"])
    group.post("commands", type="set_playing", people=[tara["id"]], playing=False)
    guest.sees("Not playing tonight")
    guest.tap("Take a seat")
    is_at(guest, here["code"])


@pytest.mark.long
@pytest.mark.parametrize("dark", [False, True])
def test_every_screen_of_an_evening(server, phone, remote, dark):
    size, look = (NARROW, "narrow-dark") if dark else (SMALL, "light")
    group = Group(server, GUESTS[:12])
    asha, guest = group.open(phone(size, dark=dark), "Asha"), phone(size, dark=dark)
    asha.check(f"group-gathering-{look}")
    asha.tap("Add people without a phone")
    asha.top.get_by_label("Name").fill("Dada ji")
    asha.tap("Add")
    expect(asha.top.get_by_role("listitem")).to_have_text(["Dada ji"])
    asha.check(f"group-add-{look}")
    close_panels(asha)
    join(guest, f"/g/{group.code}", "rohan").sees("Rohan is already in this group")
    guest.check(f"group-join-{look}")
    asha.tap("Options")
    asha.sees("2 tables of 6 or 7")
    asha.check(f"group-seating-{look}")
    asha.tap("Playing tonight")
    asha.top.get_by_role("switch", name="Zoya").click()
    expect(asha.top.get_by_role("switch", name="Zoya")).not_to_be_checked()
    asha.check(f"group-attendance-{look}")
    asha.tap("Close", "Close", "Seat everyone")
    asha.sees("Real cards")
    (real,) = (table for table in group.view["tables"] if table["cards"] == "real")
    assert (group.person("Dada ji")["table"], group.person("Zoya")["table"]) == (real["code"], None)

    join(guest, f"/g/{group.code}", "Latecomer")
    expect(guest.page.locator(".dock")).to_be_visible()
    guest.check(f"group-table-{look}")
    group.post("commands", type="move", people=[group.person("Latecomer")["id"]], table=real["code"])
    is_at(guest, real["code"])
    for evening in range(3):
        if evening:
            group.post("commands", type="new_evening")
        group.play_round(remote)
    nets = {person["name"]: person["tonight"] for person in group.view["people"] if person["place"]}
    guest.tap("Scores")
    sees_ranking(guest, nets)
    guest.check(f"group-leaderboard-at-table-{look}")
    asha.check(f"group-tables-{look}")
    asha.tap("Scores")
    sees_ranking(asha, nets)
    asha.check(f"group-scores-{look}")
    asha.tap("History")
    asha.sees("Biggest pot")
    asha.check(f"group-history-{look}")
    asha.tap("Evening 1", "Round by round")
    asha.sees("Won or lost")
    asha.check(f"group-evening-{look}")
    close_panels(asha)
    asha.page.locator(".score-standings button").first.click()
    expect(asha.top.get_by_role("img", name="evening by evening")).to_be_visible()
    asha.check(f"group-person-{look}")
    asha.tap("Close", "Menu")
    asha.check(f"group-menu-{look}")
    tv = phone(LAPTOP, dark=dark).open(f"/g/{group.code}/tv")
    sees_ranking(tv, nets)
    tv.page.evaluate("document.documentElement.dataset.load = 'doubtful'")  # as it is after ten seconds
    expect(tv.page.locator(".not-loaded")).to_be_hidden()
    tv.check(f"group-tv-{look}")
    group.post("commands", type="new_evening")
    tv.sees("the evening")
    tv.check(f"group-tv-winner-{look}")
    hindi = group.open(phone(size, dark=dark, language="hi-IN"), "Asha")
    hindi.sees("फेरबदल")
    hindi.check(f"group-hindi-{look}")
    asha.open("/").sees("Your groups")
    asha.check(f"group-home-{look}")


@pytest.mark.long
def test_the_organisers_tools(server, phone, remote):
    group = Group(server, ["Asha", "Rohan", "Meera", "Kabir"])
    group.post("seating", most=2)
    group.play_round(remote)
    asha = group.open(phone(), "Asha")
    rohan_net = group.person("Rohan")["net"]

    # Rohan has a new phone, and joins again as someone else.
    rohan = join(phone(), f"/g/{group.code}", "Ro")
    expect(rohan.page.locator(".dock")).to_be_visible()
    asha.tap("Ro", "Merge with another name")
    asha.top.get_by_label("The name to keep").select_option("Rohan")
    asha.tap("Merge")
    asha.sees("This can’t be undone")
    asha.tap("Merge")
    asha.sees("4 people")
    assert group.person("Rohan")["net"] == rohan_net != 0
    is_at(rohan, group.person("Rohan")["table"])

    (other,) = (table for table in group.view["tables"] if table["code"] != group.person("Rohan")["table"])
    asha.tap("Rohan", f"Table {other['number']}")
    is_at(rohan, other["code"])
    asha.tap("Meera", "Rename")
    asha.top.get_by_label("Name", exact=True).fill("<b>Mira</b>")
    asha.tap("Save")
    asha.sees("<b>Mira</b>")
    asha.tap("Kabir", "Remove from the group")
    asha.sees("leaves the group")
    asha.tap("Remove from the group")
    asha.sees("3 people")

    asha.tap("Menu", "Lock the group")
    asha.sees("Locked")
    stranger = phone().open(f"/g/{group.code}")
    stranger.page.get_by_label("Your name").fill("Tara")
    stranger.tap("Ask the organiser")
    asha.sees("Tara asks to join")
    asha.check("group-request")
    asha.tap("Not now")
    stranger.sees("The organiser didn’t let you in.")
    asha.tap("Invite", "Make a one-time link")
    asha.sees("This lets one person in")
    join(stranger.open("/"), asha.top.get_by_label("Link", exact=True).input_value(), "Tara")
    expect(stranger.page.locator(".dock")).to_be_visible()
    close_panels(asha)
    asha.tap("Tara", "Free their name")
    asha.sees("Their old phone stops working")
    asha.tap("Free their name")
    stranger.sees("Ask the organiser")

    rohan.tap("Menu", "Move to another phone")
    second = phone().open(rohan.page.get_by_role("dialog").get_by_label("Link", exact=True).input_value())
    second.sees(f"Go to table {other['number']}")
    asha.tap("Rohan", "Make them the organiser")
    asha.sees("The group becomes")
    asha.tap("Make them the organiser")
    expect(asha.button("Reshuffle")).to_have_count(0)
    second.tap("Menu", "Delete the group", "Delete for good")
    asha.sees("This group no longer exists.")
    expect(second.page).to_have_url(re.compile(r"\d/$"))
    expect(asha.open("/").page.get_by_text("Your groups")).to_have_count(0)


def tab_to(phone, name):
    target = phone.top.get_by_role("button", name=name).or_(phone.top.get_by_role("link", name=name)).first
    expect(target).to_be_enabled()
    for _ in range(60):
        if target.evaluate("(control) => control === document.activeElement"):
            return phone.page.keyboard.press("Enter")
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard doesn't reach {name}")


@pytest.mark.long
def test_a_real_card_table_with_too_many_names_becomes_a_party_by_keyboard(server, phone):
    asha = phone(LAPTOP).open("/")
    asha.tap("We have real cards")
    for name in GUESTS[:10]:
        asha.page.keyboard.insert_text(name)
        asha.page.keyboard.press("Tab" if name == GUESTS[9] else "Enter")
    tab_to(asha, "More than 10?")
    expect(asha.top.get_by_label("The group’s name")).to_be_visible()
    tab_to(asha, "Start a group")
    asha.sees("10 people")
    code = asha.page.url.rsplit("/", 1)[1]
    asha.check("group-laptop-gathering")

    rohan = phone().open("/")
    rohan.page.get_by_label("Have a table code?").fill(code.lower())
    rohan.tap("Join", "Rohan")
    rohan.sees("Your table opens here")
    tab_to(asha, "Seat everyone")
    expect(rohan.page.locator(".dock")).to_be_visible()
    rohan.top.get_by_label("Add a player").fill("Nani")
    rohan.tap("Add")
    asha.sees("11 people")
    asha.check("group-laptop-tables")

    tab_to(asha, "Watch")
    asha.sees("Nani")
    asha.tap("Take a seat")
    tab_to(asha, "Go to table")
    asha.sees("Start the round")


@pytest.mark.long
@pytest.mark.parametrize("count", [30, 200])
def test_the_tv_gets_to_everyone_in_a_big_party(server, phone, remote, count):
    group = Group(server, [*GUESTS, *(f"Cousin {number}" for number in range(len(GUESTS), count))])
    last = group.post("seating", most=7)["tables"][-1]
    tv = phone(LAPTOP)
    tv.page.clock.install()
    tv.open(f"/g/{group.code}/tv")
    expect(tv.page.locator(".sitter")).to_have_count(count)
    tv.check(f"group-tv-{count}")
    face = tv.page.get_by_role("region", name=f"Table {last['number']}", exact=True).locator(".face").last
    for _ in range(8):
        if face.bounding_box()["y"] < LAPTOP[1] - 60:
            break
        tv.page.clock.run_for(8000)
    expect(face).to_be_in_viewport()


@pytest.mark.long
def test_a_new_phone_is_let_in_and_the_evening_finishes_after_its_round(server, phone, remote):
    group = Group(server, ["Asha", "Rohan"])
    (table,) = group.post("seating")["tables"]
    asha = phone().sit(table["code"], group.tokens["Asha"])
    rohan = join(phone(), f"/g/{group.code}", "rohan")
    rohan.tap("Ask the organiser")
    rohan.sees("Waiting for the organiser")
    rohan.page.reload()
    asha.tap("Scores", "Let in", "Close")
    is_at(rohan, table["code"])

    asha.tap("Deal")
    rohan.sees("Round 1")
    asha.page.get_by_role("link", name="All tables").click()
    asha.tap("Rohan", "No table", "Menu", "Finish the evening")
    asha.sees("Finish the evening?")
    asha.tap("Finish the evening")
    asha.sees("The evening is about to finish. Table 1 is still playing.")
    remote(table["code"], group.tokens["Asha"]).do("pack_for", player=group.person("Rohan")["id"])
    asha.sees("Asha wins the evening")
    assert (group.view["evening"], group.view["finishing"], group.person("Asha")["net"]) == (2, False, 1)
