"""From the home page, through the guided round, up the ladder."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.languages.test_every_language import english_on
from tests.browser.look.moments import feedable
from tests.browser.look.sweep import sweep
from tests.browser.phones import SMALL
from tests.browser.tables import Party

MATCH = {"rounds": 15, "starting_points": 200}


def follow(phone, name):
    phone.top.get_by_role("link", name=name, exact=True).first.click()


def seat_of(phone, remote):
    """A socket for this phone's seat, which plays faster than a finger can."""
    expect(phone.page.locator(".dock")).to_be_visible()
    code = phone.page.locator("#app").get_attribute("data-code")
    return remote(
        code, phone.page.evaluate("c => JSON.parse(localStorage['teenpatti.tables'])[c].token", code)
    )


def pack(view):
    return "pack"


def by_the_tip(view):
    offers = {offer["move"]: offer for offer in view["offers"]}
    if "look" in offers:
        return "look"
    standing = view["seats"][0]["hand"]["standing"]
    if standing > 0.57 and "chaal" in offers:
        return f"chaal {offers['chaal']['max'] or offers['chaal']['cost']}"
    return "show" if standing > 0.3 and "show" in offers else "pack"


def play(player, choose, rounds=15):
    """Play until so many rounds are over, and give the view then."""
    while True:
        player.until(lambda view: view["to_act"] == 0 or view["played"] >= rounds or view["end"])
        if (view := player.view)["played"] >= rounds or view["end"]:
            return view
        if view["to_act"] == 0:
            player.move(choose(view))


def lead(view):
    net = {standing["id"]: standing["net"] for standing in view["standings"]}
    return net["p1"] - net["p2"]


@pytest.mark.long
def test_the_way_from_the_home_page_to_beating_the_first_rival(phone, remote):
    new = phone(SMALL).open("/")
    expect(new.page.get_by_role("link", name="Learn to play")).to_be_in_viewport(ratio=1)
    follow(new, "Learn to play")
    new.tap("Play a guided round")
    play(seat_of(new, remote), pack, rounds=1)
    new.sees("play your first rival")
    new.screenshot("ladder-guided")
    new.tap("End the guide")
    new.page.reload()
    follow(new, "Play a rival")
    new.sees("Rival 1 of 8")
    expect(new.button("Start the match")).to_be_in_viewport(ratio=1)
    new.check("ladder")

    new.tap("Start the match")
    player = seat_of(new, remote)
    new.sees("Be ahead of Rasgulla after 15 rounds.")
    play(player, pack, rounds=2)
    new.sees("Rasgulla leads you by 4")
    new.screenshot("ladder-match")
    new.page.go_back()
    new.tap("Continue the match")
    new.sees("Rasgulla leads you by 4")

    play(player, pack)
    expect(new.page.locator(".match-result")).to_contain_text("Rasgulla wins the match.")
    new.sees("Never bluff.")
    new.check("ladder-lost")
    new.tap("Luck and play")
    expect(new.page.locator(".report-luck")).to_contain_text("15 rounds")
    new.screenshot("ladder-report")
    new.tap("Close")
    # The tip wins nine matches in ten.
    for evening in range(2, 14):
        new.tap("Play again")
        player.until(lambda view, evening=evening: view["evening"] == evening and view["phase"] != "lobby")
        won = lead(play(player, by_the_tip)) > 0
        expect(new.page.locator(".match-result")).to_be_visible()
        if won:
            break
    new.sees("You beat Rasgulla!")
    new.screenshot("ladder-won")
    new.tap("Close")
    new.screenshot("ladder-over")
    follow(new, "Next rival")
    new.sees("Rival 2 of 8")
    expect(new.button("Rasgulla")).to_contain_text("Beaten")
    expect(new.page.get_by_text("Unfinished")).to_have_count(0)


def test_any_rival_can_be_played_and_a_match_cut_short_is_not_won(phone, remote):
    mine = phone(SMALL).open("/rivals")
    mine.tap("Pakora")
    mine.screenshot("ladder-chosen")
    mine.tap("Start the match")
    player = seat_of(mine, remote)
    assert [seat["name"] for seat in player.view["seats"]][1:] == ["Pakora", "Laddoo"]

    mine.open("/rivals").tap("Papad", "Start the match")
    player = seat_of(mine, remote)
    player.do("top_up", player="p1", points=50)
    player.do("end_evening")
    play(player, pack)
    expect(mine.page.locator(".match-result")).to_contain_text("Nobody wins this match.")
    follow(mine, "Rivals")
    expect(mine.button("Pakora")).to_contain_text("Unfinished")
    expect(mine.button("Papad")).not_to_contain_text(re.compile("Unfinished|Beaten"))


def test_a_host_seats_a_rival_who_seldom_speaks_and_never_in_the_chat(server, phone, remote):
    party = Party(server, remote, 2)
    host = party.seat(phone(SMALL))
    host.tap("Rivals")
    host.screenshot("ladder-seating")
    host.tap("Papad")
    expect(host.page.locator('[href$="#face-papad"]')).to_be_visible()
    host.page.wait_for_function("joined['table/state.js'].then(({ page }) => page.match)")
    party.host.do("choose_dealer", player="p3")
    party.host.do("deal")
    party.play("pack", "pack")
    expect(host.page.locator('[data-player="p3"] .says-chat')).to_have_text("Phew!")
    host.screenshot("ladder-remark")
    expect(host.page.locator(".match-bar")).to_have_count(0)
    expect(host.page.get_by_role("button", name="Log and chat", exact=True)).to_be_visible()

    def remarks_in_twenty_rounds(view):
        return host.page.evaluate(
            """async (view) => {
              const { followTalk } = await joined["rivals/talk.js"];
              const { announcer } = await joined["table/signals.js"];
              announcer.replaceChildren();
              for (let played = 1; played <= 20; played++) {
                view.seats[2].won = played % 2 && 9;
                followTalk({ ...view, played }, [{ kind: "result" }]);
              }
              await new Promise((done) => setTimeout(done, 1000));
              return announcer.children.length;
            }""",
            view,
        )

    view = party.host.view
    assert remarks_in_twenty_rounds(view | {"evening": 2}) == 2
    view["seats"][1]["absent"] = "left"
    assert 6 <= remarks_in_twenty_rounds(view | {"evening": 3}) <= 7


@pytest.mark.long
@pytest.mark.parametrize("code", ["ta", "ur"])
def test_a_match_fits_any_phone(server, phone, remote, code):
    table, [token] = server.new_table("नानी", bots=["pakora", "easy"], settings=MATCH | {"auto_deal": True})
    player, mine = remote(table, token), phone(language=code).sit(table, token)
    expect(mine.page.locator(".match-bar")).to_be_visible()
    player.do("deal")
    views = {"first turn": player.until(lambda view: view["to_act"] == 0)}
    play(player, pack, rounds=3)
    views["later turn"] = player.until(lambda view: view["to_act"] == 0)
    views["over"] = play(player, pack)
    expect(mine.page.locator(".match-result")).to_be_visible()
    mine.page.keyboard.press("Escape")
    expect(mine.page.locator(".bubble")).to_have_count(0)
    # The end is swept by itself, since its panel opens again after any other view.
    turns = {moment: view for moment, view in views.items() if moment != "over"}
    shapes = [(320, 568), (568, 320), (390, 780)]
    faults = sweep(feedable(mine), {"over": views["over"]}, shapes, [1, 2]) + sweep(
        mine, turns, shapes, [1, 2]
    )
    assert not faults, "\n".join(faults)


@pytest.mark.long
@pytest.mark.parametrize("code", ["ta", "ur"])
def test_the_ladder_and_a_result_have_no_english(phone, remote, code):
    mine = phone(SMALL, language=code).open("/rivals")
    expect(mine.page.locator(".rivals li")).to_have_count(8)
    mine.check(f"{code}-ladder")
    left = english_on(mine)
    mine.page.locator(".challenge .primary").click()
    player = seat_of(mine, remote)
    player.do("end_evening")
    play(player, pack)
    expect(mine.page.locator(".match-result")).to_be_visible()
    mine.check(f"{code}-match-result")
    assert left | english_on(mine) == set()
