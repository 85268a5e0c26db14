"""What Matha, Draw, high-low and jokers need of the page."""

from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import Party, move_button, pick, seat, sees_points, sees_pot


def cards_in(locator):
    return locator.locator("[data-card]").evaluate_all("all => all.map((card) => card.dataset.card)")


def test_in_matha_you_see_every_card_but_your_own_and_the_tv_sees_none(server, phone, remote):
    party = Party(server, remote, 3, variation="matha")
    party.deal()
    mine, tv = party.seat(phone(SMALL)), phone().open(f"/t/{party.code}/tv")
    hand = seat(mine, "p1")
    expect(seat(mine, "p2").locator("[data-card]")).to_have_count(1)
    expect(seat(tv, "p2")).to_be_visible()
    assert cards_in(hand) == cards_in(tv.page) == []
    expect(move_button(mine, "look")).to_have_count(0)
    mine.sees("Only the others see your cards")
    mine.screenshot("matha")
    held = party.players[1].view["seats"][0]["cards"]
    move_button(mine, "pack").click()
    expect(hand.locator("[data-card]")).to_have_attribute("data-card", held[0])


def test_in_draw_you_tap_the_card_to_swap_and_it_is_still_your_turn(server, phone, remote):
    party = Party(server, remote, 2, variation="draw")
    party.deal()
    mine = party.seat(phone(SMALL))
    move_button(mine, "look").click()
    move_button(mine, "swap").click()
    first, gone, last = party.host.view["seats"][0]["cards"]
    expect(mine.top.get_by_role("button", name="Swap")).to_be_disabled()
    mine.top.locator(f'[data-card="{gone}"]').click()
    mine.check("swap")
    move_button(mine, f"swap {gone}").click()
    sees_pot(mine, 3)
    held = cards_in(seat(mine, "p1"))
    assert len(held) == 3 and {first, last} < set(held) and gone not in held
    expect(move_button(mine, "swap")).to_be_disabled()
    expect(move_button(mine, "chaal")).to_be_enabled()
    mine.screenshot("swapped")


def test_with_real_cards_high_low_asks_for_both_ends(server, phone, remote):
    party = Party(server, remote, 3, cards="real")
    party.host.do("choose_variation", variation={"name": "Ours", "high_low": True, "swap_boots": 2})
    party.deal()
    host = party.seat(phone(SMALL))
    move_button(host, "look").click()
    move_button(host, "swap").click()
    host.sees("Put one card away face down")
    host.tap("Swap")
    sees_pot(host, 5)
    move_button(host, "show").click()
    host.sees("Who has the best hand?")
    host.tap("Rohan")
    host.sees("Who has the worst hand?")
    host.tap("Asha")
    sees_points(host, [98, 103, 99])
    host.sees("Asha wins 3, the low half of the pot.")
    host.screenshot("high-low")


def test_who_wins_takes_two_jokers_and_names_the_low_hand(phone):
    asha = phone(SMALL).open("/who-wins?variation=printed-jokers&hand=Jo+9s&hand=As+Ks")
    for _ in range(2):
        asha.page.locator('[data-pick="Jo"]').click()
    asha.sees("Printed jokers in this deck: only 2.")
    asha.screenshot("jokers")
    pick(asha, "Qs")
    asha.sees("Trail 9-9-9 (wild: joker as")
    asha.open("/who-wins?variation=high-low&hand=As+Ad+2c&hand=Kd+9c+4h&hand=3s+5d+9h")
    asha.sees("High: Hand 1. Low: Hand 3.")


def test_imaginary_jokers_joins_and_busts_are_shown(server, phone, remote):
    ours = {
        "name": "Ours",
        "cards": 4,
        "imaginary_jokers": 1,
        "joins": "kiss_miss_bliss",
        "board_roles": "bust",
    }
    party = Party(server, remote, 3, variation=ours)
    party.deal()
    mine = party.seat(phone(SMALL))
    rank = party.host.view["board"][0][0].replace("T", "10")
    expect(mine.page.locator(".wilds")).to_contain_text(f"Bust: {rank}")
    move_button(mine, "look").click()
    hand = seat(mine, "p1")
    expect(hand.locator("[data-card]")).to_have_count(5)
    joined = party.host.view["seats"][0]["hand"]["joined"]
    assert hand.locator(".card.wild").count() == 1 + 2 * len(joined)
    mine.screenshot("joined")
