"""The table's fit, its showdown, and what is drawn at the seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.look.moments import FIVE_AND_A_BOARD, feedable, moments
from tests.browser.look.sweep import sweep
from tests.browser.tables import Party, seat, sees_pot

ALL_WILD = {"name": "Nearly all wild", "wild_ranks": "AKQJT8765432"}


@pytest.mark.long
def test_a_crowded_table_fits_the_smallest_screens_at_any_text_size(server, phone, remote):
    views, mine = moments(server, remote, 10, FIVE_AND_A_BOARD), phone()
    views = {moment: views[moment] for moment in ("turn", "sideshow", "result")}
    feedable(Party(server, remote, 2).seat(mine))
    assert sweep(mine, views, [(640, 300), (375, 553), (320, 520)], [1, 2]) == []
    mine.check("largest-text")
    # The sweep can fail.
    mine.page.evaluate("document.styleSheets[0].insertRule('.hand { translate: 0 600px }')")
    assert "out of sight: card" in "".join(sweep(mine, views, [(320, 520)], [1]))


def test_large_text_keeps_the_ring_where_two_seats_fit_abreast(server, phone, remote):
    party = Party(server, remote, 5)
    party.deal()
    mine = feedable(party.seat(phone()))
    assert sweep(mine, {"blind": party.host.view}, [(390, 780)], [1.3]) == []
    expect(mine.page.locator(".ring .seat")).to_have_count(4)


def test_a_redraw_leaves_alone_what_has_not_changed(server, phone, remote):
    party = Party(server, remote, 3)
    party.deal()
    mine = party.seat(phone())
    mine.page.evaluate("""() => {
      window.touched = 0;
      const observer = new MutationObserver((changes) => (touched += changes.length));
      for (const part of document.querySelectorAll('.cloth, .middle, [data-player="p3"]'))
        observer.observe(part, { subtree: true, childList: true, attributes: true, characterData: true });
    }""")
    party.play("look")
    expect(mine.page.locator("[data-card]")).to_have_count(3)
    assert mine.page.evaluate("touched") == 0
    party.play("chaal 2")
    sees_pot(mine, 5)
    assert mine.page.evaluate("touched") > 0 and mine.page.locator("stand-in").count() == 0


def test_an_open_panel_says_when_your_turn_comes_and_a_sideshow_says_who_won(server, phone, remote):
    party = Party(server, remote, 3)
    mine = party.seat(phone((320, 520)), 1)
    party.deal()
    mine.tap("Menu")
    party.play("look", "chaal 2")
    expect(mine.button("Your turn")).to_be_in_viewport(ratio=1)
    mine.check("turn-in-a-panel")
    mine.tap("Your turn", "Look", "Sideshow")
    mine.sees("Waiting for Asha…")
    other = party.seat(phone())
    party.play("accept")
    lost = party.host.view["seats"][1]["status"] == "packed"
    (mine if lost else other).sees("You lose the sideshow")
    (other if lost else mine).sees("You win the sideshow")


def test_a_showdown_is_staged_and_a_tap_skips_it(server, phone, remote):
    views, mine = moments(server, remote, 2, ALL_WILD), phone(motion=True)
    result = views["result"]
    # Whoever gained is "you". Nearly every hand is a trail here, so the pot is often shared.
    winner = next(at for at, each in enumerate(result["seats"]) if each.get("won", 0) > each["paid"])
    last, result = (view | {"you": winner} for view in (views["last"], result))
    last["seats"] = [each | {"cards": None, "hand": None} for each in last["seats"]]
    page = mine.page
    page.clock.install()
    feedable(Party(server, remote, 2).seat(mine))
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    turned, stood_for = page.locator("[data-card]"), page.locator('[aria-label*="wild, as"]')

    page.evaluate("(views) => views.forEach((view) => show(view))", [last, result])
    expect(page.locator('.dock [data-key="main"]:enabled')).to_have_text("Deal")
    for wait, cards in ((0, 0), (400, 3), (800, 6)):
        page.clock.run_for(wait)
        assert (turned.count(), stood_for.count(), page.locator(".winner").count()) == (cards, 0, 0)
    expect(page.locator(".won")).to_be_hidden()
    page.clock.run_for(800)
    assert stood_for.count() > 0 and page.locator(".winner").count() == 0
    page.clock.run_for(700)
    expect(page.locator(".hand.winner .crown")).to_be_visible()
    expect(page.locator(".champion .crown").first).to_be_visible()
    mine.sees(f"You win {result['seats'][winner]['won']}")
    mine.sees("Trail!")

    page.evaluate("(views) => views.forEach((view) => show(view))", [last, result])
    mine.sees("Tap to skip")
    page.touchscreen.tap(195, 200)
    assert turned.count() == 6 and page.locator(".won").is_visible()


def test_only_a_clear_gesture_lifts_your_cards(server, phone, remote):
    party = Party(server, remote, 2)
    mine = party.seat(phone())
    party.deal()
    cards, mouse = mine.page.locator(".liftable:not([data-waiting])"), mine.page.mouse

    def drag(across, down):
        box = cards.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + across, y + down)
        mouse.up()

    for wandering in ((50, 0), (0, 40), (0, -20), (45, -40)):
        drag(*wandering)
    party.play("chaal 1")
    sees_pot(mine, 3)
    party.play("chaal 1")
    assert party.host.view["seats"][0]["status"] == "blind"
    sees_pot(mine, 4)
    drag(0, -60)
    expect(mine.page.locator('[data-part="hand"] [data-card]')).to_have_count(3)
    expect(mine.page.locator(".liftable")).to_have_count(0)
    party.play("pack")
    party.deal()
    cards.tap()
    party.host.until(lambda view: view["seats"][0]["status"] == "seen")


_COVERED = """(bubble) => {
  const own = bubble.getBoundingClientRect();
  const boxes = [...document.querySelectorAll(".card, .name")].map((each) => each.getBoundingClientRect());
  return boxes.filter((box) =>
    Math.min(own.right, box.right) - Math.max(own.left, box.left) > 1 &&
    Math.min(own.bottom, box.bottom) - Math.max(own.top, box.top) > 1).length;
}"""


def test_seats_show_moves_chat_sideshows_and_side_pots(server, phone, remote):
    party = Party(server, remote, 4, settings={"starting_points": 4})
    for player in ("p1", "p3", "p4"):
        party.host.do("top_up", player=player, points=200_000)
    for player, name in (("p3", "Venkatanarasimha Raju"), ("p4", "Venkatanarasimha Rao")):
        party.host.do("rename", player=player, name=name)
    mine = party.seat(phone((360, 640), language="en-IN"))
    party.deal()
    party.play("look", "chaal 4", "look", "all-in", "look", "chaal 4", "look", "chaal 4")
    main, side = (pot["points"] for pot in party.host.view["pots"])
    assert main + side == 19
    expect(mine.page.locator(".pile")).to_have_text([f"Main pot {main}", f"Side pot {side}"])
    expect(seat(mine, "p1").locator(".points")).to_have_attribute("title", "1,99,999")
    for player, end in (("p3", "Raju"), ("p4", "Rao")):
        shown = seat(mine, player).locator(".end")
        expect(shown).to_have_text(end)
        assert shown.evaluate("(end) => end.scrollWidth <= end.clientWidth")

    # The clock stands still, so that a slow machine can't miss a bubble.
    mine.page.evaluate("window.setTimeout = () => 0")
    party.play("chaal 4", "chaal 4", "sideshow")
    party.players[1].do("chat", text="All of it, and I haven’t even had my tea")
    party.players[2].do("react", emoji="😮")
    expect(seat(mine, "p3").locator(".bubble")).to_have_text(["😮", "Chaal 4"])
    expect(seat(mine, "p2").locator(".says-chat")).to_contain_text("All of it")
    for size in ((320, 520), (520, 320), (360, 640)):
        mine.resize(size)
        mine.page.evaluate("() => document.querySelector('#app').dispatchEvent(new Event('redraw'))")
        assert [each.evaluate(_COVERED) for each in mine.page.locator(".facts .bubble").all()] == [0, 0, 0]
    expect(mine.page.locator(".compared")).to_have_count(2)
    expect(mine.page.locator(".thread")).to_be_visible()
    mine.screenshot("bubbles")


def test_large_text_is_a_switch_and_five_names_fit_the_sheet(server, phone, remote):
    party = Party(server, remote, 5)
    party.deal()
    party.play(*["pack"] * 4)
    mine = party.seat(phone((320, 520)))
    mine.tap("Scores", "Round by round")
    assert mine.page.locator(".score-scroll").evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
    mine.screenshot("five-names")
    mine.tap("Close", "Menu", "Language, look and sound")
    mine.page.get_by_label("Large text").check()
    mine.page.reload()
    expect(seat(mine, "p2").locator(".name")).to_have_css("font-size", "18.2px")
