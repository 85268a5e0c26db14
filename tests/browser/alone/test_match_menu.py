"""Nothing on a match's page loses the match without a warning."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.alone.test_ladder import MATCH, pack, play, seat_of
from tests.browser.phones import SMALL
from tests.browser.tables import Party

SOCIAL = re.compile("Video call|Mute watchers|Lock the table|Make this a group")


def test_a_match_can_be_left_for_later_or_ended_but_not_changed(phone, remote):
    mine = phone(SMALL).open("/rivals")
    tip = mine.page.get_by_text("Never bluff.")
    expect(tip).to_be_hidden()
    mine.page.get_by_text("How to win").click()
    expect(tip).to_be_visible()
    mine.screenshot("match-tip")
    mine.tap("Start the match")
    player = seat_of(mine, remote)
    player.do("configure", settings={"auto_deal": False})
    play(player, pack, rounds=1)
    table = mine.page.url
    expect(mine.button("Deal")).to_be_visible()
    expect(mine.button("Change")).to_have_count(0)
    mine.tap("Menu")
    expect(mine.page.locator(".menu-item")).to_have_text(
        [
            *("Continue later", "End the match", "Scores", "Hand rankings", "House rules"),
            *("Language, look and sound", "Change my name", "Change my face", "Move to another phone"),
        ]
    )
    mine.check("match-menu")
    mine.tap("Continue later", "Continue the match")
    expect(mine.page.locator(".top-bar h1")).to_contain_text("Round 1 of 15")

    mine.tap("Menu", "End the match")
    mine.sees("It won’t count.")
    mine.screenshot("match-ending")
    mine.tap("End the match")
    expect(mine.button("Start the match")).to_be_visible()
    expect(mine.page.get_by_text("Unfinished")).to_have_count(0)
    mine.open(table).sees("Nobody wins this match.")
    expect(mine.page.locator(".match-bar")).to_have_count(0)


def test_the_items_for_company_come_with_the_company(server, phone, remote):
    party = Party(server, remote, 1, bots=["easy"])
    party.deal()
    mine = party.seat(phone(SMALL))
    mine.tap("Menu")
    expect(mine.button("Invite")).to_be_visible()
    social = mine.top.get_by_role("button", name=SOCIAL)
    expect(social).to_have_count(0)
    server.post(f"/api/tables/{party.code}/players", {"name": "Rohan"})
    expect(social).to_have_count(4)


@pytest.mark.long
@pytest.mark.parametrize("language", ["en-GB", "hi", "ta"])
def test_the_round_is_told_in_full(server, phone, remote, language):
    table, [token] = server.new_table("Asha", bots=["rasgulla"], settings=MATCH | {"auto_deal": True})
    player = remote(table, token)
    player.do("deal")
    play(player, pack, rounds=10)
    mine = phone(language=language).sit(table, token)
    title = mine.page.locator(".top-bar h1 span")
    for width, text in [(320, 100), (320, 130), (320, 200), (360, 100), (360, 130), (390, 100), (430, 100)]:
        mine.resize((width, 640))
        mine.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        mine.screenshot(f"match-title-{language}-{width}-{text}")
        assert title.evaluate("words => words.scrollWidth <= words.clientWidth"), (width, text)
