"""A whole evening, as a family plays it: from the home page to the final scores."""

import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from teenpatti import replay
from tests.browser.phones import SMALL
from tests.browser.tables import close_panels, move_button, seat, sees_points, sees_pot


@pytest.mark.long
def test_three_phones_and_a_bot_play_an_evening(server, phone, remote):
    asha, rohan, dadi = phones = [phone(), phone(SMALL, dark=True), phone(motion=True)]
    asha.open("/").tap("Start a table for friends")
    asha.top.get_by_label("Your name").fill("Asha")
    asha.page.keyboard.press("Enter")
    link = asha.page.get_by_label("Link", exact=True).input_value()
    code = link.rsplit("/", 1)[1]

    rohan.open(link).sees("Asha invites you to play")
    rohan.page.get_by_label("Your name").fill("asha")
    rohan.tap("Join the table")
    rohan.sees("Asha is already at this table")
    rohan.check("join")
    for guest, name in ((rohan, "Rohan"), (dadi.open(link), "दादी")):
        guest.page.get_by_label("Your name").fill(name)
        guest.tap("Join the table")
        guest.sees("Waiting for the deal")
    asha.tap("Medium")
    rohan.sees("Medium bot")
    asha.page.wait_for_timeout(500)  # the next button lands on the same spot, so sooner is a double tap
    asha.tap("Change the rules")
    asha.page.get_by_label("Number of rounds").fill("3")
    asha.page.keyboard.press("Enter")
    rohan.sees("Rounds: 3")
    asha.check("lobby")

    # The bot deals, so the three people act before it does.
    asha.tap("Manage Laddoo", "Deals next", "Deal")
    rohan.sees("Round 1 of 3")
    expect(seat(rohan, "p4")).to_contain_text("bot")
    expect(asha.page.locator("[data-card]")).to_have_count(0)
    asha.tap("Raise 2")
    rohan.sees("Asha raises blind, paying 2. The stake is 2.")
    rohan.tap("Look", "Chaal 4")
    dadi.tap("Look", "Sideshow 4")
    rohan.sees("दादी asks you for a sideshow")
    rohan.check("sideshow-asked")

    hand = rohan.page.locator(".hand [data-card]")
    cards = [card.get_attribute("data-card") for card in hand.all()]
    rohan.page.reload()
    rohan.sees("दादी asks you for a sideshow")
    server.kill()
    asha.sees("Offline")
    server.start()
    for each in phones:
        expect(each.page.locator("#app")).to_have_attribute("data-link", "online")
        sees_pot(each, 14)
    assert [card.get_attribute("data-card") for card in hand.all()] == cards != []

    rohan.tap("Accept")
    for each in (rohan, dadi):
        expect(each.page.locator("[data-card]")).to_have_count(6)
    watcher = remote(code)
    sees_pot(asha, watcher.until(lambda view: view["to_act"] != 3)["pot"])
    expect(asha.page.locator("[data-card]")).to_have_count(0)
    rohan.check("sideshow-seen")
    play_out(phones, watcher)

    # With the bot sitting out, nothing can come between two people and a show.
    asha.tap("Menu", "Players", "Manage Laddoo", "Sit them out")
    close_panels(asha)
    asha.tap("Deal")
    rohan.tap("Pack")
    dadi.tap("Show 1")
    expect(rohan.page.locator("[data-card]")).to_have_count(9)
    result = rohan.page.get_by_role("region", name="Result")
    expect(result).to_contain_text(re.compile(r"(Asha|दादी) wins the pot of 4\."))
    expect(result).to_contain_text(re.compile(r"Asha: \w+"))
    expect(result).to_contain_text(re.compile(r"decides|exactly equal"))
    rohan.check("showdown")

    asha.tap("Deal")
    watcher.until(lambda view: view["played"] == 2 and view["phase"] == "playing")
    play_out(phones, watcher)
    view = watcher.view
    points = [each["points"] for each in view["seats"]]
    assert (view["phase"], view["played"], sum(points)) == ("over", 3, 400)
    assert points == replayed_points(server, code, [each["name"] for each in view["seats"]])
    for each in phones:
        sees_points(each, points)
        expect(each.page.get_by_role("dialog")).to_contain_text(view["standings"][0]["name"])
    asha.check("final-scores")
    sheet = list(csv.reader(io.StringIO(server.get(f"/t/{code}/scores.csv").body.decode("utf-8-sig"))))
    assert any(row[-4:] == [str(held) for held in points] for row in sheet), sheet

    close_panels(asha)
    asha.tap("New evening", "New evening")
    rohan.sees("Waiting for the deal")
    assert [each["points"] for each in watcher.view["seats"]] == [100] * 4


def play_out(phones, watcher):
    """People call for a show if they can, and otherwise stay in."""
    while (view := watcher.until(lambda view: view["to_act"] != 3))["to_act"] is not None:
        player = phones[view["to_act"]]
        expect(player.page.locator(".dock.my-turn")).to_be_visible()
        sees_pot(player, view["pot"])
        wanted = (
            move_button(player, move).and_(player.page.locator(":enabled"))
            for move in ("refuse", "show", "chaal")
        )
        next(button for button in wanted if button.count()).click()
        watcher.until(lambda later, turn=view["turn"]: later["turn"] > turn)


def replayed_points(server, code, names):
    """The scores again, from the round records alone."""
    points = dict.fromkeys(names, 100)
    for line in server.get(f"/t/{code}/rounds.jsonl").body.splitlines():
        record = json.loads(line)
        for player, gain in zip(record["players"], replay(record).gains, strict=True):
            points[player["name"]] += gain
    return list(points.values())
