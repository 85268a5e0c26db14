"""The scores panel: standings, the sheet, replays, printing and downloads."""

import json

import pytest
from playwright.sync_api import expect

from teenpatti import evaluate
from tests.browser.phones import LAPTOP, SMALL
from tests.browser.tables import Party
from tests.pages.evenings import LONG_NAMES, play_rounds


def downloaded(phone, button):
    with phone.page.expect_download() as download:
        phone.tap(button)
    return download.value.path().read_bytes()


def sheet_rows(phone):
    return phone.page.locator(".score-scroll tbody tr:not(.score-total)")


@pytest.mark.long
def test_the_finish_of_an_evening_with_ten_long_names(phone, server, remote):
    code, tokens = server.new_table(*LONG_NAMES, settings={"rounds": 4, "starting_points": 500})
    standings = play_rounds(server, code, tokens, 4)[-1][0]["standings"]
    asha = phone(SMALL).sit(code, tokens[0])
    expect(asha.page.locator(".score-winner")).to_contain_text(standings[0]["name"])
    expect(asha.page.locator(".score-name b")).to_have_text([player["name"] for player in standings])
    expect(asha.page.locator(".score-net")).to_have_text(
        [f"{p['net']:+}".replace("-", "−").replace("+0", "0") for p in standings]
    )
    expect(asha.page.locator(".score-chart polyline")).to_have_count(10)
    asha.page.locator(".score-standings button").first.click()
    line = asha.page.locator("polyline.chosen").get_attribute("points")
    assert line.split()[-1] == f"4,{-standings[0]['net']}"
    asha.check("scores-standings")

    asha.tap("Picture")
    assert downloaded(asha, "Save the picture").startswith(b"\x89PNG")
    asha.check("scores-picture")
    asha.tap("Close", "Round by round")
    expect(asha.page.locator(".score-scroll thead span")).to_have_text(LONG_NAMES)
    asha.check("scores-sheet")
    assert "'=1+1" in downloaded(asha, "Spreadsheet").decode()
    records = [json.loads(line) for line in downloaded(asha, "Records").splitlines()]
    assert ["?" in record["players"][0]["cards"] for record in records] == [False] * 4

    nani = phone(LAPTOP, language="hi-IN", dark=True).sit(code, tokens[8])
    expect(nani.page.locator(".score-winner")).to_be_visible()
    nani.check("scores-laptop-hindi")

    remote(code, tokens[0]).do("new_evening")
    expect(asha.page.locator("dialog")).to_have_count(0)
    asha.tap("Menu", "Scores")
    asha.sees("The scores will be here after the first round.")
    asha.top.get_by_label("Evening").select_option(index=1)
    expect(asha.page.locator(".score-winner")).to_contain_text(standings[0]["name"])


def test_a_replay_steps_through_only_what_you_knew(phone, server, remote):
    party = Party(server, remote, 2, settings={"coach": True})
    party.deal()
    party.play("chaal 1", "chaal 1", "look", "chaal 2", "pack")
    asha = party.seat(phone(SMALL))
    asha.tap("Scores", "Round by round", "Replay round 1")
    story, shown = asha.page.locator(".replay-story"), asha.page.locator(".replay-seats [data-card]")
    expect(story).to_contain_text("Rohan deals.")
    asha.tap("Next step", "Next step")
    expect(story).to_have_text("Rohan bets 1 blind.")
    expect(shown).to_have_count(0)
    asha.page.keyboard.press("ArrowRight")
    expect(story).to_have_text("Asha looks.")
    expect(asha.page.locator("section.replay-advice")).to_contain_text("Your choice: Look.")
    asha.check("scores-replay")
    asha.top.get_by_label("Step", exact=True).press("End")
    expect(story).to_contain_text("Asha wins the pot of 6.")
    cards = shown.evaluate_all("all => all.map((card) => card.dataset.card)")
    assert sorted(cards) == sorted(party.host.view["seats"][0]["cards"])
    asha.page.locator("button.replay-advice").last.click()
    expect(story).to_contain_text("Asha bets 2.")


def test_a_review_calls_a_poor_bet_that_won_luck(phone, server, remote):
    party = Party(server, remote, 2, settings={"coach": True})
    for _ in range(60):  # until the shuffle gives Asha a poor hand
        party.deal()
        party.play("look", "chaal 4", "pack")
        if evaluate(party.host.view["seats"][0]["cards"]) < evaluate("Qs 4h 2d"):
            break
    asha = party.seat(phone(SMALL))
    asha.tap("Review")
    asha.sees("You won this round by luck")
    asha.tap("Previous step")
    expect(asha.page.locator("section.replay-advice")).to_contain_text("Your choice: Look.")
    expect(asha.page.get_by_text("You won this round by luck")).to_have_count(0)


def test_a_long_sheet_stays_live_is_corrected_and_prints_whole(phone, server, remote):
    code, [token] = server.new_table("Asha", cards="real", players=["Ravi"])
    host = remote(code, token)
    for _ in range(54):
        host.do("quick_score", gains={"p1": 1, "p2": -1})
    asha = phone(SMALL).sit(code, token)
    asha.tap("Scores", "Round by round")
    expect(sheet_rows(asha)).to_have_count(50)
    asha.tap("Show earlier rounds")
    host.do("top_up", player="p2", points=20)
    expect(sheet_rows(asha).first).to_have_text("Top-up+20")
    host.do("undo")
    expect(sheet_rows(asha)).to_have_count(54)

    host.do("correct", round=53, gains={"p1": -4, "p2": 4})
    expect(sheet_rows(asha).nth(1)).to_have_text("53Corrected−4+4")
    expect(asha.page.locator(".score-total").first).to_have_text("Won or lost+49−49")
    asha.check("scores-corrected")
    asha.tap("Correct round 53")
    expect(asha.page.locator(".quick-score input").first).to_have_value("4")
    asha.tap("Close")

    assert asha.page.pdf().startswith(b"%PDF")
    asha.page.emulate_media(media="print")
    expect(asha.page.locator(".score-paper .score-round:visible")).to_have_count(54)
    expect(asha.page.locator("body > :visible")).to_have_count(1)


def test_the_panel_says_when_the_server_is_away_and_tries_again(phone, server, remote):
    party = Party(server, remote, 2)
    party.deal()
    party.play("pack")
    asha = party.seat(phone())
    asha.page.route("**/sheet?*", lambda route: route.abort(), times=1)
    asha.tap("Scores")
    asha.sees("Can’t reach the server.")
    asha.tap("Try again")
    expect(asha.page.locator(".score-standings li")).to_have_count(2)
