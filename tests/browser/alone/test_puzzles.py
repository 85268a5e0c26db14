"""The puzzles' page and the drill, played carelessly."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from teenpatti import Variation, compare
from teenpatti.bots.puzzles.collection import daily, of_theme, puzzles
from teenpatti.bots.puzzles.drill import drill
from teenpatti.web.puzzles import puzzle_view
from tests.browser.languages.test_every_language import english_on
from tests.browser.phones import LAPTOP, PHONE, SIDEWAYS, SMALL

TINY = (320, 568)


def move(phone, id, *, best):
    choice = next(choice for choice in puzzle_view(id).choices if choice.best == best)
    return phone.page.locator(f"[data-move={choice.move.button}]")


def busiest():
    """The puzzle with the most to draw."""
    views = {id: puzzle_view(id) for id in of_theme("wild")}
    return max(views, key=lambda id: (len(views[id].seats), len(views[id].board), len(views[id].choices)))


def deal_where(variation, wanted):
    game = Variation.of(variation)
    for number in range(500):
        hands, board, _ = drill(game, "second", number)
        if wanted(verdict := compare(hands, variation=game, board=board)):
            return f"/puzzles?drill={variation}&deal={number}", verdict
    raise AssertionError("The drill never dealt such hands.")


def test_a_day_survives_double_taps_reloads_and_back(phone):
    asha = phone(PHONE)
    asha.page.clock.set_system_time(noon := datetime(2027, 11, 8, 12))
    first, second, *_, last = daily(noon.date())
    asha.open("/").page.get_by_role("link", name="Puzzles").click()
    asha.sees("8 November")
    asha.screenshot("puzzles")
    asha.page.get_by_role("link", name="Start").click()
    move(asha, first, best=True).dblclick()
    asha.sees("That’s right")
    asha.sees(str(puzzle_view(first).lines[0]))
    asha.page.reload()
    asha.sees("That’s right")
    asha.button("Next puzzle").dblclick()
    asha.sees("Puzzle 2 of 5")
    expect(asha.page.locator(".outcome")).to_have_count(0)
    asha.screenshot("puzzle")
    move(asha, second, best=False).click()
    asha.sees("Not this time")
    asha.screenshot("puzzle-wrong")
    asha.tap("Share")
    expect(asha.page.locator(".invite")).to_be_visible()
    asha.screenshot("puzzle-share")
    asha.page.go_back()
    asha.sees("That’s right")
    asha.page.go_back()
    for name in ("Puzzle 1 of 5: That’s right", "Puzzle 2 of 5: Not this time"):
        expect(asha.page.get_by_role("link", name=name)).to_be_visible()
    asha.page.get_by_role("link", name="Puzzle 5 of 5").click()
    move(asha, last, best=True).click()
    asha.tap("All puzzles")
    asha.sees("Today’s puzzles")
    asha.screenshot("puzzles-begun")


@pytest.mark.long
def test_a_theme_by_keyboard_goes_on_where_it_was_left_and_a_link_gives_nothing_away(phone):
    asha, (first, second, *_) = phone(LAPTOP).open("/learn"), of_theme("blind")
    asha.page.get_by_role("link", name="Puzzles").first.click()
    theme = asha.page.get_by_role("link", name="Playing blind")
    theme.hover()
    expect(theme).not_to_have_attribute("aria-disabled", "true")
    theme.press("Enter")
    expect(asha.page.get_by_role("heading", name="Playing blind")).to_be_focused()
    expect(move(asha, first, best=True)).to_be_enabled()
    move(asha, first, best=True).press("Enter")
    expect(asha.page.get_by_role("heading", name="That’s right")).to_be_focused()
    asha.page.keyboard.press("Tab")
    expect(asha.button("Next puzzle")).to_be_focused()
    asha.screenshot("puzzle-laptop")
    link = asha.page.url
    expect(asha.open("/puzzles").page.get_by_role("link", name="Playing blind")).to_have_attribute(
        "href", f"/puzzles?puzzle={second}"
    )
    asha.open(f"{link}.").sees("What is your best move?")


@pytest.mark.long
def test_a_lost_request_and_a_wrong_address_have_a_way_on(phone):
    asha = phone(SMALL)
    asha.page.route("**/ui/puzzles/*", lambda route: route.abort(), times=1)
    asha.open(f"/puzzles?puzzle={next(iter(puzzles()))}").tap("Try again")
    expect(asha.page.locator("[data-move]").first).to_be_visible()
    asha.open("/puzzles?puzzle=<b>").sees("There is no such puzzle.")
    asha.page.get_by_role("link", name="All puzzles").click()
    asha.sees("Today’s puzzles")


def test_the_drill_takes_a_tie_both_ends_of_high_low_and_a_familys_own_game(phone):
    asha = phone(SMALL).open("/puzzles")
    asha.page.evaluate(
        """localStorage.setItem("teenpatti.variations", '[{"name":"Ours","wild_ranks":"7"}]')"""
    )
    asha.open(deal_where("joker", lambda verdict: len(verdict.winners) == 2)[0]).tap("They are equal")
    asha.sees("That’s right")
    asha.sees("suits never break a tie")

    address, verdict = deal_where("high-low", lambda verdict: True)
    [best], [worst] = verdict.winners, verdict.low_winners
    asha.open(address).tap(f"Hand {best + 1}")
    asha.page.reload()
    asha.sees("Now tap the worst hand")
    asha.screenshot("drill")
    asha.tap(f"Hand {3 - best - worst + 1}")
    asha.sees("Not this time")
    asha.sees(f"High: Hand {best + 1}. Low: Hand {worst + 1}.")
    asha.screenshot("drill-wrong")

    asha.page.get_by_label("Variation").select_option(label="Ours")
    expect(asha.page).to_have_url(re.compile("Ours"))
    expect(phone(SMALL).open(asha.page.url).page.locator(".game-card")).to_contain_text("Ours")


def screens(reader):
    """Opens each kind of screen in turn, and gives its name."""
    expect(reader.open("/puzzles").page.locator(".daily")).to_be_visible()
    yield "contents"
    for name, address, control in [
        ("puzzle", f"/puzzles?puzzle={busiest()}", "[data-move]"),
        (
            "drill",
            deal_where("kiss-miss-bliss", lambda verdict: len(verdict.hands) == 3)[0],
            "button.contender",
        ),
    ]:
        expect(reader.open(address).page.locator(control).first).to_be_visible()
        yield name
        reader.page.locator(control).first.click()
        expect(reader.page.locator(".outcome .button")).to_be_in_viewport()
        yield f"{name}-answered"


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "scale", "dark"), [(TINY, 100, True), (TINY, 200, False), (SIDEWAYS, 100, False)]
)
def test_every_screen_fits(phone, size, scale, dark):
    reader = phone(size, dark=dark)
    larger = (
        f"addEventListener('DOMContentLoaded', () => document.documentElement.style.fontSize = '{scale}%')"
    )
    reader.page.add_init_script(larger)
    for name in screens(reader):
        reader.check(f"{name}-{size[0]}-{scale}")


@pytest.mark.long
@pytest.mark.parametrize("code", ["ta", "ur"])
def test_the_longest_words_and_right_to_left_fit_with_no_english(phone, code):
    reader, left = phone(TINY, language=code), set()
    for name in screens(reader):
        reader.screenshot(f"{code}-{name}")
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= TINY[0], name
        left |= english_on(reader)
    assert left == set()
