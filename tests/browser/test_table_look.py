"""How the table looks and feels."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import LAPTOP, SIDEWAYS, SMALL
from tests.browser.tables import (
    ALL_EQUAL,
    Party,
    assert_everything_fits,
    first_load,
    move_button,
    seat,
    sees_pot,
)


@pytest.mark.parametrize(
    ("count", "variation", "options"),
    [(2, "four-cards", {}), (6, "joker", {"dark": True, "language": "hi-IN"}), (10, "pack-jokers", {})],
)
@pytest.mark.long
def test_the_table_at_every_size(server, phone, remote, count, variation, options):
    party = Party(
        server, remote, count, variation=variation, rules={"preset": "classic", "bet_limit": count + 1}
    )
    mine = party.seat(phone(SMALL, **options))

    def look_at(stage):
        for name, size in (("small", SMALL), ("sideways", SIDEWAYS), ("laptop", LAPTOP)):
            mine.resize(size)
            assert_everything_fits(mine, size)
            mine.check(f"table-{count}-{stage}-{name}")

    party.deal()
    party.play("look", "chaal 2", *["chaal 1"] * (count - 1))
    expect(move_button(mine, "chaal")).to_be_enabled()
    sees_pot(mine, 2 * count + 1)
    look_at("turn")
    party.play("chaal 4")
    expect(mine.page.locator(".result")).to_be_visible()
    look_at("showdown")


@pytest.mark.long
def test_five_cards_and_large_numbers_stay_readable(server, phone, remote):
    variation = {"name": "Grandmother’s very special", "cards": 5, "face_up": 2, "wild_ranks": "AKQJT98"}
    rules = {"preset": "classic", "boot": 12_500, "bet_limit": 2}
    party = Party(
        server, remote, 10, variation=variation, rules=rules, settings={"starting_points": 1_000_000}
    )
    mine = party.seat(phone(SMALL), 1)
    party.deal()
    party.play("chaal 12500", "look")
    expect(move_button(mine, "chaal")).to_have_text("Chaal 25000")
    spilling = """[...document.querySelectorAll(".plate, .facts, .hand, .pot, .dock button")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.innerText)"""
    for stage in ("turn", "showdown"):
        expect(mine.page.locator(".bubble")).to_have_count(0)  # a bubble is meant to overhang its seat
        for size in (SMALL, SIDEWAYS):
            mine.resize(size)
            mine.check(f"crowded-{stage}-{size[0]}")
            assert_everything_fits(mine, size, seats_may_scroll=True)
            assert mine.page.evaluate(spilling) == []
        if stage == "turn":
            party.play("chaal 25000")
            expect(mine.page.locator(".won")).to_be_in_viewport()


@pytest.mark.long
def test_two_to_ten_seats_fit_for_a_player_and_a_watcher(server, phone, remote):
    party = Party(server, remote, 1, variation="hukam")
    player, watcher = party.seat(phone(SMALL)), phone(SMALL).open(f"/t/{party.code}")
    watcher.tap("Just watch")
    for count in range(2, 11):
        token = server.post(f"/api/tables/{party.code}/players", {"name": f"Player number {count}"}).json[
            "token"
        ]
        party.players.append(remote(party.code, token))
        party.deal()
        for each in (player, watcher):
            sees_pot(each, count)
            for size in (SMALL, SIDEWAYS, (768, 1024), LAPTOP):
                each.resize(size)
                assert_everything_fits(each, size)
        party.play(*["pack"] * (count - 1))


def test_buttons_show_their_prices_and_keep_their_places(server, phone, remote):
    party = Party(server, remote, 3, rules={"raises": "range", "boot": 2})
    mine = party.seat(phone(SMALL), 1)
    party.deal()

    def places():
        buttons = (
            move_button(mine, "pack"),
            move_button(mine, "look"),
            mine.page.locator('.dock [data-key="main"]'),
        )
        return [button.bounding_box() for button in buttons]

    expect(move_button(mine, "pack")).to_be_disabled()
    waiting = places()
    party.play("look", "chaal 4")
    expect(move_button(mine, "chaal")).to_have_text("Chaal 2")
    assert places() == waiting and mine.page.title().startswith("● Your turn")
    mine.tap("Look")
    expect(move_button(mine, "sideshow")).to_have_text("Sideshow 4")
    assert places() == waiting
    mine.tap("Raise by less", "Raise 6")
    mine.sees("Stake 3")
    assert "Your turn" not in mine.page.title()
    party.play("pack", "chaal 6")
    expect(move_button(mine, "show")).to_have_text("Show 6")
    assert places() == waiting


def test_an_exact_tie_says_which_rule_decided(server, phone, remote):
    party = Party(server, remote, 2, variation=ALL_EQUAL)
    mine = party.seat(phone())
    mine.sees("Make the number nearest 999")
    party.deal()
    mine.tap("Show 1")
    mine.sees("The hands are exactly equal, so Asha, who asked for the show, loses.")
    mine.tap("All hands")
    expect(mine.top).to_contain_text("Rohan: Number 999")
    mine.check("all-hands")


def test_packing_a_strong_hand_asks_first_and_a_weak_one_does_not(server, phone, remote):
    party = Party(server, remote, 2, settings={"starting_points": 1000})
    mine = party.seat(phone())

    def deal_until(wanted):
        while True:
            party.deal()
            party.play("look")
            if wanted((view := party.host.view)["seats"][0]["hand"]["standing"]):
                mine.sees(f"Round {view['played'] + 1}")
                return expect(move_button(mine, "chaal")).to_have_text("Chaal 2")
            party.play("pack")

    deal_until(lambda standing: standing > 0.8)
    mine.tap("Pack")
    mine.sees("which is a strong hand")
    mine.check("pack-strong-hand")
    mine.tap("Cancel")
    assert party.host.view["to_act"] == 0
    mine.tap("Pack")
    mine.sees("which is a strong hand")
    mine.tap("Pack")
    mine.sees("Rohan wins the pot")
    deal_until(lambda standing: standing < 0.5)
    mine.tap("Pack")
    mine.sees("Rohan wins the pot")


def test_a_round_by_keyboard_alone_is_told_to_a_screen_reader(server, phone, remote):
    party = Party(server, remote, 2)
    party.host.do("choose_dealer", player="p2")
    mine = party.seat(phone(LAPTOP))

    def press(name):
        button = mine.page.locator(".dock").get_by_role("button", name=name, exact=True)
        expect(button).to_be_enabled()
        for _ in range(40):
            if button.evaluate("(button) => button === document.activeElement"):
                return mine.page.keyboard.press("Enter")
            mine.page.keyboard.press("Tab")
        raise AssertionError(f"{name} can't be reached")

    press("Deal")
    press("Look")
    press("Chaal 2")
    party.host.until(lambda view: view["to_act"] == 1)
    party.play("chaal 1")
    expect(move_button(mine, "chaal")).to_be_focused()
    press("Show 2")
    told = "Rohan deals.*Your turn.*Asha looks.*You hold.*Asha bets 2.*Rohan bets 1 blind.*a show.*wins"
    expect(mine.page.get_by_role("log")).to_contain_text(re.compile(told))


SPIES = """
  window.heard = { notes: 0, buzzes: 0, speech: [], animations: 0 };
  const spy = (owner, name, count) => {
    const real = owner[name];
    owner[name] = function (...given) { count(...given); return real.apply(this, given); };
  };
  spy(OscillatorNode.prototype, "start", () => heard.notes++);
  spy(Element.prototype, "animate", () => heard.animations++);
  navigator.vibrate = () => heard.buzzes++;
  speechSynthesis.speak = (utterance) => utterance.volume && heard.speech.push(utterance.text);
"""


@pytest.mark.parametrize("lively", [True, False])
def test_sound_speech_colours_and_motion_follow_the_player_s_choices(server, phone, remote, lively):
    party, mine = Party(server, remote, 2), phone(motion=lively)
    mine.context.add_init_script(SPIES)
    party.seat(mine).tap("Menu", "Language, look and sound")
    for choice in ("Sounds", "Vibrate on my turn", "Speak each turn aloud", "A colour for each suit"):
        mine.page.get_by_label(choice).set_checked(lively)
    mine.tap("Dark" if lively else "Light")
    mine.check(f"preferences-{lively}")
    mine.tap("Close")
    party.deal()
    mine.tap("Look")
    expect(mine.page.locator("[data-card]")).to_have_count(3)
    heard = mine.page.evaluate("heard")
    assert [bool(count) for count in heard.values()] == [lively] * 4
    assert not lively or ("Your turn" in heard["speech"][0] and "hold" not in "".join(heard["speech"]))
    expect(mine.page.locator("html")).to_have_attribute("data-theme", "dark" if lively else "light")
    assert mine.page.evaluate("document.documentElement.classList.contains('four-colours')") == lively


def test_the_first_load_is_under_200_kb(server, phone, remote):
    sizes = first_load(server, Party(server, remote, 2), phone(language="hi-IN"))
    assert any(path.endswith("/parts/scores.js") for path in sizes)
    assert not any("/group/" in path for path in sizes)
    assert sum(sizes.values()) < 200_000


def test_the_tv_shows_the_invitation_and_no_private_cards(server, phone, remote):
    party = Party(server, remote, 6)
    tv = party.seat(phone(LAPTOP, dark=True)).open(f"/t/{party.code}/tv")
    party.deal()
    party.play("look", "chaal 2")
    tv.sees("Rohan’s turn")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    expect(tv.page.locator("[data-card], .dock")).to_have_count(0)
    tv.check("tv")
    party.play("pack", "pack", "pack", "pack", "show")
    expect(seat(tv, "p1").locator("[data-card]")).to_have_count(3)
    expect(tv.page.locator("[data-card]")).to_have_count(6)
    assert_everything_fits(tv, LAPTOP)
    tv.check("tv-showdown")
