"""A game alone with bots, at its real pace."""

import pytest
from playwright.sync_api import expect

from tests.browser.look.moments import feedable
from tests.browser.phones import SMALL
from tests.browser.tables import assert_everything_fits, move_button, seat
from tests.server.harness import Server

# A voice that never finishes a sentence.
SLOW_VOICE = """
localStorage["teenpatti.preferences"] = '{"speech": true}';
window.queued = [];
speechSynthesis.speak = ({ text }) => text.trim() && queued.push(text);
speechSynthesis.cancel = () => { queued.length = 0; };
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pace=1) as server:
        yield server


def test_the_bots_show_as_announced_until_a_second_person_comes(server, phone, remote):
    code, [token] = server.new_table("Asha", bots=["medium"] * 3, settings={"bots_show": True})
    asha, mine = remote(code, token), phone(SMALL).sit(code, token)
    promise = mine.page.get_by_text("The bots will show their cards.")
    expect(promise).to_be_visible()
    asha.do("choose_dealer", player="p4")
    mine.tap("Deal")
    expect(move_button(mine, "pack")).to_be_enabled()
    expect(mine.page.locator(".seat [data-card]")).to_have_count(0)
    mine.screenshot("pace-first-round")
    move_button(mine, "pack").click()
    for bot in ("p2", "p3", "p4"):
        expect(seat(mine, bot).locator("[data-card]")).to_have_count(3)
    expect(promise).to_be_visible()
    mine.check("pace-bots-show")
    assert_everything_fits(mine, SMALL)
    mine.tap("All hands")
    expect(mine.top.locator(".laid-out")).to_have_count(4)
    mine.screenshot("pace-all-hands")
    mine.tap("Close")

    server.post(f"/api/tables/{code}/players", {"name": "Rohan"})
    expect(promise).to_have_count(0)
    mine.tap("Menu")
    expect(mine.button("Scores")).to_be_visible()
    expect(mine.button("Fast")).to_have_count(0)


def test_the_menu_sets_the_pace_of_this_game_and_the_next(phone):
    mine = phone().open("/")
    start = """async () => (await joined["pages/start.js"]).playWithBots("easy")"""
    mine.page.evaluate(start)
    mine.tap("Menu")
    shows = mine.page.get_by_role("switch", name="Bots show their cards")
    expect(mine.button("Normal")).to_have_attribute("aria-pressed", "true")
    expect(shows).to_be_checked()
    mine.tap("Fast")
    shows.click()
    mine.page.wait_for_function(
        "() => JSON.parse(localStorage['teenpatti.settings'] ?? '{}').bots_show === false"
    )
    mine.check("pace-menu")
    mine.open("/").page.evaluate(start)
    mine.tap("Menu")
    expect(mine.button("Fast")).to_have_attribute("aria-pressed", "true")
    expect(shows).not_to_be_checked()


def test_a_voice_tells_the_bots_moves_in_one_go_and_never_falls_behind(server, phone, remote):
    code, [token] = server.new_table("Asha", bots=["easy"] * 2)
    asha, mine = remote(code, token), phone()
    mine.context.add_init_script(SLOW_VOICE)
    asha.do("choose_dealer", player="p3")
    turn = asha.do("deal")
    feedable(mine.sit(code, token))

    def told(player, text, to_act):
        event = {"kind": "move", "player": player, "move": "chaal", "points": 1, "text": text}
        view = turn | {"to_act": to_act}
        return mine.page.evaluate("([view, event]) => (show(view, [event]), queued)", [view, event])

    for _ in range(2):
        assert told("p1", "Mine.", 1) == told("p2", "One.", 2) == []
        assert told("p3", "Two.", 0) == ["One. Two. Your turn"]
