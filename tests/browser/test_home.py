"""The home page, the learning page and the page for a wrong address."""

import json

import msgspec
import pytest
from playwright.sync_api import expect

from teenpatti.base.phrase import say_count, say_in
from tests.browser.phones import LAPTOP, SMALL
from tests.pages.arabic import CARDS, FORMS, arabic


def table_of(phone, remote):
    """The view of the seat that this phone has just been given."""
    expect(phone.page.locator(".dock")).to_be_visible()
    code = phone.page.locator("#app").get_attribute("data-code")
    token = phone.page.evaluate("code => JSON.parse(localStorage['teenpatti.tables'])[code].token", code)
    return remote(code, token).view


@pytest.mark.parametrize(
    ("size", "language", "dark"), [(SMALL, "en-GB", False), (SMALL, "hi-IN", True), (LAPTOP, "en-GB", True)]
)
def test_every_page_passes_the_checks(phone, size, language, dark):
    reader = phone(size, language=language, dark=dark)
    for name, ready in [
        ("", ".way"),
        ("learn", ".rank-list"),
        ("who-wins", ".pick-deck"),
        ("t/lost", ".lost"),
    ]:
        expect(reader.open(f"/{name}").page.locator(ready).first).to_be_visible()
        reader.check(f"page-{name.replace('/', '-') or 'home'}-{size[0]}-{language}")


def test_one_tap_deals_you_in_with_bots(phone, remote):
    asha = phone(SMALL).open("/")
    asha.sees("Played for points, never for money.")
    for way in ("Play with bots", "Start a table for friends", "We have real cards"):
        expect(asha.button(way)).to_be_in_viewport(ratio=1)
    asha.tap("Easy", "Play with bots")
    view = table_of(asha, remote)
    assert [seat.get("bot") for seat in view["seats"]] == [None, "easy", "easy", "easy"]
    assert (view["phase"] != "lobby", view["settings"]["auto_deal"]) == (True, True)


def test_a_table_for_friends_is_listed_and_its_name_and_rules_are_remembered(phone, remote):
    asha = phone(SMALL).open("/")
    asha.tap("Start a table for friends", "Start the table")
    asha.sees("Type a name.")
    asha.check("home-friends")
    asha.page.get_by_label("Your name").fill("<b>Asha")
    asha.tap("House rules", "Classic")
    asha.page.get_by_label("Seconds for a turn").fill("30")
    asha.page.get_by_role("button", name="Save", exact=True).click()
    asha.tap("Start the table")
    first = table_of(asha, remote)
    assert (first["settings"]["rules"]["a23"], first["settings"]["turn_seconds"]) == ("highest", 30)

    asha.open("/").tap("We have real cards")
    asha.page.get_by_label("Player 2", exact=True).fill("Ravi")
    asha.tap("Start the table")
    second = table_of(asha, remote)
    assert second["seats"][0]["name"] == "<b>Asha"
    assert (second["settings"]["rules"], second["settings"]["turn_seconds"]) == (
        first["settings"]["rules"],
        None,
    )

    links = asha.open("/").page.locator(".tables a")
    expect(links.locator("b")).to_have_text(["<b>Asha, Ravi", "<b>Asha"])
    asha.check("home-tables")
    asha.tap("Forget <b>Asha, Ravi", "Forget")
    expect(links).to_have_count(1)
    links.click()
    assert table_of(asha, remote)["table"] == first["table"]


def test_names_for_real_cards_are_typed_down_the_list(phone, remote):
    asha = phone(SMALL).open("/")
    asha.tap("We have real cards")
    asha.page.keyboard.type("Asha")
    asha.tap("Start the table")
    asha.sees("Type the name of at least one more player.")
    asha.page.get_by_label("Your name").focus()
    asha.page.keyboard.type("\nRavi\nOops\nनानी\nRavi")
    asha.tap("Remove Player 3", "Start the table")
    asha.sees("Ravi is already at this table.")
    asha.check("home-real-cards")
    asha.page.get_by_label("Player 4", exact=True).fill("Zoya")
    asha.tap("Start the table")
    view = table_of(asha, remote)
    assert (view["cards"], [seat["name"] for seat in view["seats"]]) == (
        "real",
        ["Asha", "Ravi", "नानी", "Zoya"],
    )


def test_joining_by_a_code_or_a_pasted_link(phone, server):
    code, _ = server.new_table("Asha")
    ravi = phone().open("/")
    box = ravi.page.get_by_label("Have a table code?")
    box.fill("2222 2222 2222")
    ravi.tap("Join")
    ravi.sees("There is no table with that code.")
    for typed in (f" {code[:4]}-{code[4:].lower()}", f"Come and play: {ravi.origin}/t/{code}"):
        ravi.open("/")
        box.fill(typed)
        ravi.tap("Join")
        expect(ravi.page).to_have_url(f"/t/{code}")


def test_the_language_is_one_tap_away_and_is_kept(phone):
    nani = phone().open("/")
    nani.tap("A अ", "हिन्दी")
    nani.sees("बॉट्स के साथ खेलें")
    nani.open("/learn").sees("प्योर सीक्वेंस")
    nani.tap("A अ", "English")
    nani.sees("Pure sequence")


def test_the_learning_page_leads_to_a_guided_round(phone, remote):
    child = phone().open("/learn")
    expect(child.page.locator(".rank-list .card")).to_have_count(18)
    visited = []
    child.page.on("framenavigated", lambda frame: visited.append(frame.url))
    child.tap("Play a guided round")
    view = table_of(child, remote)
    assert visited[0] == f"{child.origin}/t/{view['table']}#guide"
    assert view["coach"]


def test_the_browser_picks_plural_forms_and_contexts(phone, tmp_path):
    catalogue = json.dumps(arabic(tmp_path).templates)
    page = phone().page
    page.route("**/languages/ar.json", lambda route: route.fulfill(body=catalogue))
    page.goto("/healthz")  # a page that hasn't loaded a language yet
    sent = [say_count(*CARDS, count) for count in FORMS] + [say_in("move", "Show"), say_in("other", "Show")]
    made, received = page.evaluate(
        """async ([cards, counts, sent]) => {
          document.documentElement.lang = "ar";
          const { tCount, tIn, translate } = await import("/static/lib/language.js");
          const made = [...counts.map((n) => tCount(...cards, n)), tIn("move", "Show"), tIn("other", "Show")];
          return [made, sent.map(translate)];
        }""",
        [list(CARDS), list(FORMS), msgspec.to_builtins(sent)],
    )
    assert made == received == [*(form.format(count=count) for count, form in FORMS.items()), "كشف", "Show"]


@pytest.mark.parametrize("path", ["/", "/rivals"])
def test_tamil_at_twice_the_size_does_not_scroll_sideways(phone, path):
    mine = phone((320, 568), language="ta").open(path)
    expect(mine.page.locator("main button.primary")).to_be_visible()
    mine.page.evaluate("document.documentElement.style.fontSize = '200%'")
    mine.screenshot(f"tamil-large-{path[1:]}")
    assert mine.page.evaluate("document.documentElement.scrollWidth") <= 320
