"""A name and a profile that stay with the browser, and the evening's report."""

import pytest
from playwright.sync_api import expect

from teenpatti import evaluate
from tests.browser.phones import SIDEWAYS, SMALL
from tests.browser.tables import Party
from tests.pages.evenings import play_rounds
from tests.server.harness import wait_for

PROFILE = "joined['profile/profile.js']"


def profile_of(page):
    return page.evaluate(f"{PROFILE}.then((it) => ({{ name: it.myName(), ...it.myProfile() }}))")


def spare_of(phone):
    return "".join(cookie["value"] for cookie in phone.context.cookies() if cookie["name"] == "profile")


@pytest.mark.long
def test_a_name_is_never_needed_and_follows_you_to_the_table_in_play(phone):
    mine = phone(SMALL).open("/")
    mine.check("profile-home-unnamed")
    mine.tap("Play")
    table = mine.page
    expect(table.locator(".hand .name")).to_have_text("Challenger")
    mine.screenshot("profile-table-unnamed")
    mine.page = mine.context.new_page()
    mine.open("/").tap("Add your name")
    mine.page.keyboard.type("x" * 31)
    mine.tap("Save")
    mine.sees("A name has at most 30 characters.")
    mine.check("profile-bad-name")
    mine.top.get_by_label("Your name").fill("W" * 30)
    mine.tap("Save")
    expect(mine.page.locator(".profile-button")).to_have_text("W" * 30)
    mine.check("profile-long-name")
    mine.tap("Your profile")
    mine.top.get_by_label("Your name").fill(" <b>Asha ")
    mine.tap("Save")
    expect(mine.page.locator(".profile-button")).to_have_text("<b>Asha")
    expect(table.locator(".hand .name")).to_have_text("<b>Asha")

    other = phone(SMALL).open("/")
    other.page.evaluate("localStorage['teenpatti.name'] = JSON.stringify('x'.repeat(31))")
    other.tap("Play")
    other.resize((320, 568))
    other.page.locator(".hand .add-name").wait_for()
    other.screenshot("profile-table-narrow")
    other.page.locator(".hand .add-name").click()
    other.page.keyboard.type("Ravi\n")
    expect(other.page.locator(".hand .name")).to_have_text("Ravi")
    expect(other.open("/").page.locator(".profile-button")).to_have_text("Ravi")


def test_an_evening_counts_once_and_the_profile_outlives_storage_until_it_is_cleared(phone, server, remote):
    party, mine, dealt = Party(server, remote, 2), phone(SMALL), []
    tabs = [party.seat(mine).page, mine.context.new_page()]
    tabs[1].goto(f"/t/{party.code}")
    expect(tabs[1].locator(".dock")).to_be_visible()
    for evening in (3, 2):
        for _ in range(evening):
            party.deal()
            party.play("pack")
            dealt.append(evaluate(party.host.view["seats"][0]["cards"]))
        party.host.do("new_evening")
    party.host.do("rename", name="Last")
    for tab in tabs:
        tab.bring_to_front()
        expect(tab.get_by_text("Last", exact=True).first).to_be_attached()
    tabs[1].close()
    mine.page.evaluate(f"{PROFILE}.then((it) => (it.rememberName('नानी'), it.rememberBeaten('rasgulla')))")
    kept = profile_of(mine.page)
    assert kept["evenings"] == 2
    assert [evaluate(hand.split()[1:]) for hand in kept["hands"]] == sorted(dealt)[-3:]

    mine.open("/")
    wait_for(lambda: "rasgulla" in spare_of(mine) and "%E0" in spare_of(mine))
    for harm in (
        "clear()",
        "setItem('teenpatti.profile', '{\"evenings\":')",
        "setItem('teenpatti.name', '[1]')",
    ):
        mine.page.evaluate(f"localStorage.{harm}")
        assert profile_of(mine.open("/").page) == kept
    mine.tap("Your profile")
    expect(mine.top.locator("[data-card]")).to_have_count(9)
    mine.sees("Rival 2 of 8")
    mine.check("profile-panel")
    mine.tap("Clear your profile", "Forget")
    expect(mine.page.locator(".profile-button")).to_have_text("Add your name")
    assert spare_of(mine) == ""

    mine.page.evaluate("""localStorage["teenpatti.profile"] = JSON.stringify(
        { evenings: -4, hands: [7, "9 zz"], counted: "x", beaten: Array.from(Array(999).keys(), String) })""")
    mended = profile_of(mine.open("/").page)
    assert (mended["evenings"], mended["hands"], mended["counted"], len(mended["beaten"])) == (0, [], [], 24)


def evening_of(server, rounds):
    settings = {"rounds": rounds, "starting_points": 500, "coach": True}
    code, tokens = server.new_table("नानी", "आशा", "रोहन", settings=settings)
    play_rounds(server, code, tokens, rounds)
    return code, tokens[0]


def test_the_report_leads_to_a_costly_decision_in_its_replay(phone, server):
    code, token = evening_of(server, 20)
    report = server.get(f"/ui/tables/{code}/report", {"Authorization": f"Bearer {token}"}).json
    mine = phone(SMALL).sit(code, token)
    mine.sees("Luck and play")
    mine.screenshot("report-scores")
    mine.tap("Luck and play")
    mine.sees(report["headline"]["text"])
    expect(mine.top.locator(".report-play")).to_contain_text(
        f"about {int(report['play']['lost'] + 0.5)} point"
    )
    expect(mine.top.locator(".report-play")).to_be_in_viewport(ratio=1)
    mine.check("report")
    mine.top.get_by_text("Is it rigged?").click()
    counts = [str(kind["dealt"]) for kind in report["luck"]["kinds"]]
    expect(mine.top.locator(".report-kinds td b")).to_have_text(counts)
    mine.top.locator(".report-kinds + small").scroll_into_view_if_needed()
    mine.check("report-figures")
    move = mine.top.locator(".report-move").first
    verdict = move.locator(".cards + span").inner_text()
    move.click()
    expect(mine.page.locator("section.replay-advice")).to_contain_text(verdict)
    expect(mine.top.locator("h2")).to_have_text(f"Round {report['play']['costliest'][0]['number']}")
    for size in ((320, 568), (640, 360)):
        mine.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        expect(mine.page.locator("section.replay-advice > p").last).to_be_in_viewport(ratio=1)
        mine.check(f"report-replay-{size[0]}")


@pytest.mark.long
@pytest.mark.parametrize(("language", "size", "text"), [("ta", (320, 568), 200), ("ur", SIDEWAYS, 100)])
def test_the_report_and_the_profile_fit(phone, server, language, size, text):
    def check(name):
        mine.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        mine.check(f"{name}-{language}")

    mine = phone(size, language=language, dark=True).sit(*evening_of(server, 8))
    mine.page.locator("[data-key=report]").click()
    expect(mine.page.locator(".report-gauge")).to_be_visible()
    check("report")
    mine.page.locator(".report-figures summary").click()
    mine.page.locator(".report-kinds").scroll_into_view_if_needed()
    check("report-figures")
    hands = ["600 2c 2d 9s", "727 As Ks Qs", "740 Ac Ad Ah"]
    mine.page.evaluate(f"{PROFILE}.then((it) => it.changeProfile({{ evenings: 12, hands: {hands} }}))")
    mine.open("/").page.locator(".profile-button").click()
    mine.page.evaluate(
        "document.querySelector('.home').style.overflow = 'hidden'"
    )  # only the panel is judged
    check("profile")


def test_a_blank_name_is_refused_in_words(server, phone):
    mine = phone(SMALL)

    def is_refused(place):
        mine.top.get_by_label("Your name").fill("")
        mine.top.locator("form .primary").click()
        mine.sees("Type a name.")
        mine.screenshot(f"blank-{place}")

    mine.open("/").tap("Add your name")
    is_refused("profile")
    mine.open("/").tap("Start a table for friends")
    is_refused("new-table")
    mine.open("/").tap("A big party")
    expect(mine.page.get_by_role("dialog", name="Start a group")).to_be_visible()
    is_refused("new-group")
    group = server.post("/api/groups", {"title": "Diwali", "name": "Asha"}).json["group"]
    mine.open(f"/g/{group}")
    is_refused("group")
    table, [token] = server.new_table("Asha")
    mine.open(f"/t/{table}")
    is_refused("join")
    mine.open("/").sit(table, token).tap("Menu", "Change my name")
    expect(mine.page.get_by_role("dialog", name="Change my name")).to_be_visible()
    is_refused("rename")
