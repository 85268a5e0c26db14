"""The guided round teaches each word once, and lights the button that the coach advises."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import Party, move_button

OPENING = "Everyone has paid 1 into the pot: that is the boot."
CHAAL = "Pay to stay in"
WHOLLY_SHOWN = """(words) => {
  const [own, box] = [words, words.closest(".notices")].map((each) => each.getBoundingClientRect());
  const fade = words.closest("[data-more-below]") ? 0.8 * parseFloat(getComputedStyle(words).fontSize) : 0;
  return own.top >= box.top && own.bottom <= box.bottom - fade;
}"""


def guided(server, remote, phone):
    party = Party(server, remote, 1, bots=["rasgulla", "bhujia", "easy"])
    party.deal()
    return party, party.seat(phone).open("/").open(f"/t/{party.code}#guide")


def lit(phone):
    return phone.page.locator(".dock .primary")


def test_the_opening_waits_and_each_word_is_explained_once(server, phone, remote):
    mine = phone(SMALL)
    moves = []

    def advise(route):
        """The real hint, but for the move that this test needs."""
        code, token = party.code, party.tokens[0]
        hint = server.get(f"/api/tables/{code}/hint", {"Authorization": f"Bearer {token}"}).json
        chaal = next(offer for offer in party.host.view["offers"] if offer["move"] == "chaal")
        route.fulfill(json=hint | {"move": moves.pop().format(**chaal)})

    party = Party(server, remote, 1, bots=["rasgulla", "bhujia"], settings={"rules": {"pot_limit": None}})
    party.deal()
    party.seat(mine).open("/").page.route("**/hint", advise)
    moves.append("look")
    guide = mine.open(f"/t/{party.code}#guide").page.locator(".guide")
    expect(lit(mine)).to_have_text("Look")
    expect(guide).to_contain_text(OPENING)
    mine.check("guide-opening")
    mine.tap("Got it")
    expect(guide).to_contain_text("You are blind until you look")
    mine.screenshot("guide-look")

    moves.append("chaal {cost}")
    mine.tap("Look")
    expect(guide).to_contain_text("which beats about")
    expect(guide).to_contain_text(CHAAL)
    expect(lit(mine)).to_have_attribute("data-move", "chaal")
    mine.check("guide-chaal")

    moves.append("chaal {max}")
    mine.tap("Chaal")
    expect(guide).to_contain_text("Pay more, up to double.")
    expect(lit(mine)).to_have_attribute("data-move", "raise")
    expect(guide.locator("p")).to_have_count(2)

    party.host.do("pause")
    expect(guide).to_have_text("Wait for your turn.")


@pytest.mark.long
@pytest.mark.parametrize("language", ["en-GB", "hi"])
def test_with_large_text_on_a_small_phone_the_guide_comes_first(server, phone, remote, language):
    party, mine = guided(server, remote, phone((320, 568), language=language))
    mine.page.evaluate("document.documentElement.style.fontSize = '130%'")
    words = mine.page.locator(".guide p").first

    def can_be_read(moment):
        expect(mine.page.locator("html")).to_have_css("font-size", "20.8px")
        mine.screenshot(f"guide-large-{language}-{moment}")
        assert words.evaluate(WHOLLY_SHOWN), moment
        expect(mine.page.locator(".dock")).to_be_in_viewport(ratio=0.99)

    expect(lit(mine)).to_have_count(1)
    can_be_read("opening")
    mine.page.locator(".guide .button").click()
    can_be_read("blind")
    move_button(mine, "look").click()
    expect(mine.page.locator(".guide .why").first).to_contain_text("%")
    can_be_read("seen")
    party.host.move("pack")
    expect(mine.page.locator(".room:not(.staging) .result")).to_be_attached()
    can_be_read("end")


def test_other_tables_do_not_load_the_guide(server, phone, remote):
    party = Party(server, remote, 2)
    party.deal()
    mine = party.seat(phone(SMALL))
    expect(lit(mine)).to_have_attribute("data-move", "chaal")
    assert not mine.page.evaluate("performance.getEntries().some(({ name }) => name.includes('guide'))")
