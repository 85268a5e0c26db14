"""The card picker, the verdict and the odds."""

from playwright.sync_api import expect

from tests.browser.phones import LAPTOP, SMALL
from tests.browser.tables import pick


def test_a_verdict_follows_the_cards_the_rule_and_the_variation(phone):
    asha = phone(SMALL).open("/who-wins")
    pick(asha, "As 2d 3c As")
    asha.sees("Ace of Spades is already picked (Hand 1). A deck has only one.")
    sizes = asha.page.locator(".pick button:visible").evaluate_all("all => all.map((b) => b.offsetWidth)")
    assert min(sizes) >= 44
    asha.check("who-wins-twice")
    pick(asha, "Ah Kd 9c")
    asha.sees("Hand 1 wins")
    asha.tap("Hand 2, card 3")
    pick(asha, "Qc")
    asha.sees("The house rule for A-2-3 decides: A-K-Q beats A-2-3.")
    asha.page.get_by_label("A-2-3 is").select_option(label="The highest sequence")
    asha.sees("Hand 1 wins")

    asha.page.get_by_label("Variation").select_option(label="Joker")
    expect(asha.page.locator(".verdict")).to_have_count(0)
    asha.tap("Add a hand")
    pick(asha, "7c 9s 9h 5d")
    asha.tap("Board, card 1", "Take back a card")
    pick(asha, "7d")
    asha.sees("Hand 3 wins")
    asha.sees("Trail 9-9-9 (wild: 7♣ as 9♦)")
    asha.check("who-wins-verdict")
    asha.tap("Clear")
    expect(asha.page.locator(".pick-slot .card, .verdict, .chances")).to_have_count(0)


def test_the_whole_deck_by_keyboard_with_odds_and_a_tie(phone):
    asha = phone(LAPTOP).open("/who-wins")
    expect(asha.page.locator(".pick-key:visible")).to_have_count(52)

    def press(*cards):
        for card in cards:
            asha.page.get_by_role("button", name=card, exact=True).press("Enter")

    press("King of Spades", "King of Hearts", "2 of Clubs")
    asha.sees("Exact, counting all 18,424 possible hands.")
    # Of those hands, the other two kings with one of the other three twos tie.
    expect(asha.page.locator(".chances dd").nth(1)).to_have_text("0.02%")
    asha.page.get_by_label("Unknown rivals").select_option("5")
    asha.sees("From 100,000 sample deals, within ±0.3%.")
    press("King of Clubs", "King of Diamonds", "2 of Hearts")
    asha.sees("A tie: Hand 1, Hand 2")
    expect(asha.page.locator(".pick :focus")).to_have_count(1)
    asha.check("who-wins-laptop")


def test_a_failed_request_is_tried_again_and_the_cards_outlive_a_reload(phone):
    asha = phone(SMALL)
    for path in ("rulebook", "verdict"):
        asha.page.route(f"**/ui/{path}", lambda route: route.abort(), times=1)
    asha.open("/who-wins").tap("Try again")
    asha.page.get_by_label("Variation").select_option(label="Joker")
    asha.page.get_by_label("A-2-3 is").select_option(label="The highest sequence")
    pick(asha, "As 2d 3c Ah Kd Qc 9h")
    asha.sees("Can’t reach the server.")
    asha.screenshot("who-wins-failed")
    asha.tap("Try again")
    asha.sees("Hand 1 wins")
    asha.page.reload()
    asha.sees("Hand 1 wins")
    expect(asha.page.locator(".pick-slot .card")).to_have_count(7)
    asha.open("/who-wins?hand=As+<b>+As&hand=As+Kd&variation=none&a23=never")
    expect(asha.page.locator(".pick-slot .card")).to_have_count(2)
    asha.tap("Clear")
    expect(asha.page).to_have_url(f"{asha.origin}/who-wins")


def test_a_full_stop_after_the_address_changes_no_rule(phone):
    phone(SMALL).open("/who-wins?hand=As+2h+3s&hand=Ad+Kh+Qs&variation=standard&a23=highest.").sees(
        "Hand 1 wins"
    )
