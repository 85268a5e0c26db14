"""Each language, from the first screen to a result: it fits, and nothing is left in English."""

import re

import pytest
from playwright.sync_api import expect

from teenpatti.table.commands.seating import BOT_NAMES, RIVAL_NAMES
from teenpatti.web.languages import languages
from tests.browser.look.moments import FIVE_AND_A_BOARD, feedable, moments, moments_alone
from tests.browser.look.sweep import sweep
from tests.browser.phones import SMALL
from tests.browser.tables import Party, move_button, seat
from tests.pages.evenings import play_rounds

OTHERS = [code for code in languages() if code != "en"]


def english_on(phone):
    """Words in Latin letters, besides codes, cards and that language’s own name."""
    return set(re.findall(r"\b[A-Za-z]*[a-z][A-Za-z]+\b", phone.top.inner_text())) - {"English"}


def test_every_bot_has_a_name_in_every_script():
    for code in OTHERS:
        named = {key.split("\4")[-1]: text for key, text in languages()[code].catalogue.items()}
        assert [name for name in BOT_NAMES + RIVAL_NAMES if named[name].isascii()] == []


def test_a_guest_chooses_their_language_on_the_first_screen_and_keeps_their_one_time_link(
    server, phone, remote
):
    party, guest = Party(server, remote, 1), phone(SMALL)
    party.host.do("lock")
    host = {"Authorization": f"Bearer {party.tokens[0]}"}
    link = server.post(f"/api/tables/{party.code}/passes", None, host).json["link"]
    guest.open(link.removeprefix(server.url))
    names = [language.name for language in languages().values()]
    expect(guest.page.locator(".languages button")).to_have_text(names)
    with guest.page.expect_navigation(wait_until="load"):
        guest.tap("हिन्दी")
    guest.page.get_by_label("आपका नाम").fill("नानी")
    guest.tap(languages()["hi"].catalogue["Join the table"])
    expect(guest.page.locator(".lobby")).to_be_visible()


def test_in_urdu_play_goes_round_the_same_way_and_a_sign_leads_its_number(server, phone, remote):
    party, places = Party(server, remote, 3), {}
    party.deal()
    party.play("pack", "pack")
    for code in ("en", "ur"):
        mine = party.seat(phone(language=code))
        expect(mine.page.locator("html")).to_have_attribute("dir", "rtl" if code == "ur" else "ltr")
        expect(mine.page.locator(".felt.ring")).to_be_visible()
        places[code] = seat(mine, "p2").bounding_box()["x"] < seat(mine, "p3").bounding_box()["x"]
    assert places["en"] == places["ur"]
    signed = "joined['lib/language.js'].then(({ signed, t }) => [signed(5), t('{a}', { a: 'Zoya −3' })])"
    assert mine.page.evaluate(signed) == ["\u2066+5\u2069", "\u2068Zoya\u2069 \u2066−3\u2069"]


@pytest.mark.long
@pytest.mark.parametrize("code", OTHERS)
def test_an_evenings_screens_fit_and_have_no_english(server, phone, remote, code):
    said, mine, left = languages()[code].templates, phone(SMALL, language=code), set()

    def check(name):
        mine.check(f"{code}-{name}")
        left.update(english_on(mine))

    table, [token] = server.new_table("नानी", bots=["easy", "easy"], settings={"ends_at": 4_000_000_000})
    expect(mine.open(f"/t/{table}").page.locator("input[name=name]")).to_be_visible()
    check("join")
    expect(mine.open("/").sit(table, token).page.locator(".lobby")).to_be_visible()
    check("lobby")
    host = remote(table, token)
    host.do("choose_dealer", player="p3")
    host.do("deal")
    move_button(mine, "look").click()
    expect(mine.page.locator(".hand [data-card]")).to_have_count(3)
    check("turn")
    mine.tap(said["Menu"])
    check("menu")
    mine.tap(said["House rules"])
    check("rules")
    expect(mine.open("/").page.get_by_role("button", name="A अ")).to_be_visible()
    check("home")
    mine.page.locator(".profile-button").click()
    check("profile")
    ended, tokens = server.new_table("नानी", "आशा", settings={"rounds": 3, "coach": True})
    play_rounds(server, ended, tokens, 3)
    mine.sit(ended, tokens[0]).page.locator("[data-key=report]").click()
    mine.page.locator(".report-figures summary").click()
    check("report")
    assert left == set()


@pytest.mark.long
@pytest.mark.parametrize("code", OTHERS)
def test_nothing_that_matters_is_covered_or_clipped(server, phone, remote, code):
    tables = {
        "five cards": moments(server, remote, 6, FIVE_AND_A_BOARD, turn_seconds=600),
        "real cards": moments(server, remote, 10, cards="real"),
    }
    views = {
        f"{table}, {moment}": view
        for table, recorded in tables.items()
        for moment, view in recorded.items()
        if moment != "last"
    } | moments_alone(server, remote, 3)
    mine = feedable(Party(server, remote, 2).seat(phone(language=code)))
    faults = sweep(mine, views, [(320, 520), (520, 320)], [1, 2]) + sweep(mine, views, [(375, 553)], [1.3])
    assert not faults, "\n".join(faults)
