"""Real cards on the table, and phones for the points."""

import json
import re

import pytest
from playwright.sync_api import expect

from teenpatti import replay
from tests.browser.phones import SIDEWAYS, SMALL
from tests.browser.tables import (
    NAMES,
    Party,
    assert_everything_fits,
    close_panels,
    move_button,
    pick,
    seat,
    sees_points,
    sees_pot,
)

FAMILY = ["Asha", "Rohan", "दादी", "Meera", "Kabir"]


def type_losses(phone, **losses):
    for name, points in losses.items():
        phone.top.get_by_label(f"Points for {name}").fill(points)


@pytest.mark.long
def test_five_names_play_five_rounds_on_one_phone(server, phone):
    settings = {"rounds": 5, "starting_points": 20}
    code, (token,) = server.new_table(
        "Asha", cards="real", players=FAMILY[1:4], rules={"tie": "split"}, settings=settings
    )
    mine = phone(SMALL).sit(code, token)
    mine.page.get_by_label("Add a player").fill("Kabir")
    mine.tap("Add", "Manage Kabir", "Deals next")
    mine.check("real-lobby")

    # A mistake is undone, though it ended the round.
    mine.tap("Start the round", "Chaal 1", "Pack", "Pack", "Pack")
    mine.sees("Kabir’s turn · Blind")
    mine.check("real-turn")
    mine.tap("Pack")
    mine.sees("Asha wins the pot of 6.")
    mine.tap("Undo")
    mine.sees("Asha undoes this: Kabir packs.")
    mine.tap("Look", "Show 2")
    mine.sees("Who has the best hand?")
    mine.check("real-question")
    mine.tap("Kabir")
    sees_points(mine, [18, 19, 19, 19, 25])
    mine.check("real-between")

    # A split pot, with a restart in the middle.
    mine.tap("Start the round", "Pack", "Pack", "Raise 2")
    sees_pot(mine, 7)
    server.restart()
    mine.page.reload()
    mine.tap("Pack", "Show 2", "It’s a tie")
    mine.sees("share the pot of 9")
    sees_points(mine, [19, 18, 18, 21, 24])

    # Counters were used for this one, so it is only scored.
    mine.tap("Quick score")
    type_losses(mine, Rohan="1.5")
    mine.sees("Points must be whole numbers.")
    type_losses(mine, Rohan="16", Meera="1")
    mine.sees("Off by −17")
    expect(mine.button("Save")).to_be_disabled()
    mine.check("quick-score")
    mine.tap("The rest to Asha", "Save")
    sees_points(mine, [36, 2, 18, 20, 24])
    mine.sees("Round 3 is scored: Asha +17, Rohan −16, Meera −1.")
    mine.check("quick-scored")

    # A side pot: Rohan is all-in and has the best hand.
    mine.tap("Start the round", "Raise 2", "Pack", "Chaal 2", "All-in 1", "Chaal 2", "Pack", "Show 2")
    mine.sees("Who wins the main pot of 10?")
    mine.tap("Rohan")
    mine.sees("Who wins the side pot of 4?")
    expect(mine.page.locator(".names button")).to_have_text(["Asha", "दादी"])
    mine.tap("दादी")
    sees_points(mine, [31, 10, 19, 17, 23])

    # The app judges the last one.
    mine.tap("Start the round", "Pack", "Pack", "Pack", "Show 1", "Pick the cards")
    for card in (
        "Ace of Spades",
        "2 of Hearts",
        "3 of Clubs",
        "Ace of Hearts",
        "King of Clubs",
        "Queen of Clubs",
    ):
        mine.tap(card.split()[-1], card)
    mine.check("real-picker")
    mine.tap("Who wins?")
    mine.sees("The house rule for A-2-3 decides: A-K-Q beats A-2-3.")
    sees_points(mine, [30, 9, 17, 22, 22])
    expect(mine.page.get_by_role("dialog")).to_contain_text("Asha")

    mine.tap("Round by round", "Correct round 3")
    type_losses(mine, Meera="3")
    mine.tap("The rest to Kabir", "Save")
    sees_points(mine, [30, 9, 17, 20, 24])
    expect(mine.page.locator(".score-round").nth(2)).to_have_text("3Corrected+17−160−3+2")
    mine.check("real-scores")
    records = [json.loads(line) for line in server.get(f"/t/{code}/rounds.jsonl").body.splitlines()]
    assert [replay(record).points for record in records][2:] == [(31, 10, 19, 17, 23), (30, 9, 17, 22, 22)]


@pytest.mark.long
def test_some_play_from_their_own_phones_and_the_host_for_the_rest(server, phone, remote):
    party = Party(server, remote, 1, cards="real", players=FAMILY[1:4])
    host, rohan, dadi = party.seat(phone()), phone(dark=True), phone()
    rohan.open(f"/t/{party.code}").sees("Is one of these you?")
    rohan.check("real-claim")
    rohan.tap("Rohan")
    dadi.open(f"/t/{party.code}").tap("दादी")
    party.deal()
    host.tap("Chaal 1")
    rohan.tap("Look", "Chaal 2")
    dadi.tap("Look", "Sideshow 2")
    rohan.tap("Accept")
    host.sees("Sideshow: whose hand is better?")
    dadi.tap("Rohan")
    host.sees("Meera’s turn")
    expect(move_button(rohan, "chaal")).to_be_disabled()
    expect(rohan.button("Undo")).to_have_count(0)
    host.tap("Raise 2", "Undo")
    rohan.sees("Asha undoes this: Meera raises blind")
    host.tap("Pack", "Pack")
    for each in (host, rohan, dadi):
        sees_points(each, [98, 106, 97, 99])


@pytest.mark.long
def test_a_showdown_of_ten_fits_and_its_deck_can_be_reached(server, phone, remote):
    party = Party(server, remote, 1, cards="real", players=NAMES[1:], rules={"pot_limit": 11})
    mine = party.seat(phone(SMALL))
    party.deal()
    mine.sees("Who looked?")
    assert_everything_fits(mine, SMALL)
    mine.screenshot("real-ten-turn")
    mine.tap("Chaal 1")
    mine.sees("The pot reached its limit")
    for size in (SMALL, SIDEWAYS):
        mine.resize(size)
        assert_everything_fits(mine, size)
        mine.check(f"real-ten-{size[0]}")
        mine.tap("Pick the cards")
        lowest = mine.page.locator('[data-pick="2s"]')
        expect(lowest).to_be_in_viewport(ratio=1)
        lowest.click(trial=True)
        expect(mine.page.locator(".pick-slot[aria-current]")).to_be_in_viewport()
        mine.check(f"real-ten-picker-{size[0]}")
        mine.tap("Close")
    mine.tap("Zoya")
    mine.sees("Zoya wins the pot")
    for size in (SIDEWAYS, SMALL):
        mine.resize(size)
        mine.screenshot(f"real-ten-result-{size[0]}")
        assert_everything_fits(mine, size)


@pytest.mark.long
def test_one_phone_keeps_a_sideshow_secret_and_the_record_right(server, phone, remote):
    party = Party(server, remote, 1, cards="real", players=FAMILY[1:3])
    mine = party.seat(phone(SMALL))
    party.deal()
    mine.tap("Who looked?")
    mine.screenshot("real-who-looked")
    mine.tap("Rohan")
    expect(seat(mine, "p2")).to_have_attribute("data-status", "seen")
    expect(mine.button("Undo")).to_have_text("Undo Rohan looks.")
    for index, move in ((0, "chaal 1"), (1, "chaal 2"), (2, "look"), (2, "sideshow"), (1, "accept")):
        party.host.do("move", turn=party.host.view["turn"], move=move, seat=index)

    mine.tap("Pick the cards")
    pick(mine, "2h 2d 9c As Ks 7c")
    mine.sees("दादी: Pair 2-2-9")
    mine.screenshot("real-sideshow-picked")
    mine.tap("Who wins?")
    for _ in range(2):
        mine.sees("Rohan loses the sideshow to दादी")
        expect(mine.page.locator("body")).not_to_contain_text(re.compile("pair|high card", re.IGNORECASE))
        mine.screenshot("real-sideshow-over")
        mine.page.reload()

    mine.tap("Show 1", "Pick the cards")
    pick(mine, "Qs Qh Qd 2h 2d 9c")
    mine.tap("Who wins?")
    mine.sees("Asha wins the pot of 9.")
    mine.screenshot("real-picked-result")
    mine.tap("Scores")
    mine.sees("Best hand shown")
    mine.tap("Round by round", "Correct round 1")
    mine.sees("was +6")
    expect(mine.button("Save")).to_be_disabled()
    mine.tap("Asha won")
    type_losses(mine, Asha="3")
    mine.tap("The rest to दादी")
    mine.screenshot("real-correct")
    mine.tap("Save")
    expect(mine.page.locator(".score-round, .score-aside")).to_have_text(["1Corrected−3−3+6"])
    with mine.page.expect_download() as download:
        mine.tap("Spreadsheet")
    rows = download.value.path().read_text("utf-8-sig").splitlines()
    assert rows[1:3] == ["1,Standard (corrected),-3,-3,6", ",Won or lost,-3,-3,6"]
    plain = server.get(f"/t/{party.code}/scores.csv").body.decode().splitlines()
    assert plain[1:3] == ["1,Standard,6,-3,-3", "1,Correction,-9,0,9"]
    assert server.get(f"/t/{party.code}/scores.csv?corrections=yes").status == 400

    mine.tap("Replay round 1")
    mine.page.get_by_role("slider").press("End")
    expect(mine.page.locator(".replay-won")).to_have_text(re.compile(r"दादी.*Pair 2-2-9\+6"))
    expect(mine.page.locator(".replay-story p").last).to_contain_text("Round 1 is corrected to")
    mine.screenshot("real-corrected-replay")
    close_panels(mine)
    party.host.do("choose_dealer", player="p3")
    mine.sees("दादी deals Standard next")
    expect(mine.page.locator(".result, .winner")).to_have_count(0)
    expect(mine.button("Undo")).to_contain_text("Round 1 is corrected to")
    mine.tap("Undo")
    sees_points(mine, [106, 97, 97])
    mine.check("real-undone")
    mine.tap("Redo")
    sees_points(mine, [97, 97, 106])
    mine.screenshot("real-redone")


def test_a_guest_switches_names_outlasts_a_remove_and_once_packed_settles_nothing(server, phone, remote):
    party = Party(server, remote, 1, cards="real", players=FAMILY[1:4])
    guest = phone(SMALL).open(f"/t/{party.code}")
    guest.tap("Meera", "Menu", "I’m not Meera", "Choose again")
    expect(guest.button("Meera")).to_be_visible()
    expect(guest.page.get_by_role("alert")).to_have_count(0)
    guest.tap("Rohan")
    expect(guest.page.locator(".dock")).to_be_visible()
    party.host.do("remove", player="p2")
    expect(guest.button("Meera")).to_be_visible()
    party.host.do("undo")
    expect(guest.page.locator(".dock")).to_be_visible()
    party.deal()
    for move in ("chaal 1", "pack", "look", "chaal 2", "look", "sideshow", "accept"):
        party.host.do("move", turn=party.host.view["turn"], move=move, seat=party.host.view["to_act"])
    assert [each.get("unclaimed", False) for each in party.host.view["seats"]] == [False, False, True, True]
    expect(guest.page.locator(".names button:disabled")).to_have_count(2)
