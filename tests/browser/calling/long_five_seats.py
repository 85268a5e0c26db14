"""Five phones play dealer's choice. It is slow, so .ci/run runs it after the other tests."""

from playwright.sync_api import expect

from teenpatti import VARIATIONS, Variation
from tests.browser.phones import SMALL
from tests.browser.tables import NAMES
from tests.browser.test_home import table_of

COUNT_TAPS = "self.taps = 0; addEventListener('pointerdown', () => self.taps++, true)"


def test_five_seats_each_call_a_different_game_in_at_most_five_taps(server, phone, remote):
    phones = [phone(SMALL).open("/")]
    phones[0].tap("Start a table for friends")
    phones[0].page.get_by_label("Your name").fill(NAMES[0])
    phones[0].page.get_by_role("switch", name="Dealer’s choice").click()
    phones[0].sees(f"any of {len(VARIATIONS)} games or makes one up")
    phones[0].screenshot("calling-new-table")
    phones[0].tap("Start the table")
    code = table_of(phones[0], remote)["table"]
    tokens = [
        phones[0].page.evaluate("code => JSON.parse(localStorage['teenpatti.tables'])[code].token", code)
    ]
    tokens += [
        server.post(f"/api/tables/{code}/players", {"name": name}).json["token"] for name in NAMES[1:5]
    ]
    phones += [phone(SMALL).sit(code, token) for token in tokens[1:4]]
    phones.append(hindi := phone(SMALL, language="hi-IN").sit(code, tokens[4]))
    players = [remote(code, token) for token in tokens]
    host = players[0]
    host.do("choose_dealer", player="p1")

    def search(dealer, typed):
        dealer.top.get_by_role("searchbox").click()
        dealer.page.keyboard.type(typed)
        dealer.top.locator(".rule-option").first.click()

    def from_the_list(dealer):
        dealer.check("calling-panel")
        dealer.tap("Muflis")

    def doubled(dealer):
        dealer.top.get_by_role("group", name="Boot").get_by_role("button", name="×2").click()
        search(dealer, "kiss miss")

    made_up = Variation("made-up", wild_ranks="72").to_dict()
    calls = [
        (from_the_list, "muflis", 1, "The lowest hand wins."),
        (lambda dealer: dealer.tap("7", "2", "Call this game"), made_up, 1, "Wild cards: 7, 2."),
        (doubled, "kiss-miss", 2, "The boot is 2 this round."),
        (lambda dealer: search(dealer, "TRUMP"), "hukam", 1, "same suit as a board card"),
        (lambda dealer: search(dealer, "माथा"), "matha", 1, "everyone’s cards but your own"),
    ]
    for seat, (call, game, boot, words) in enumerate(calls):
        dealer, other = phones[seat], phones[(seat + 1) % 4]
        dealer.page.evaluate(COUNT_TAPS)
        dealer.page.locator('.dock [data-key="variation"].primary').click()
        expect(dealer.page.locator(".calling")).to_be_visible()
        dealer.screenshot(f"calling-{seat}-panel")
        call(dealer)
        expect(other.page.locator(".announcement")).to_contain_text(words)
        for reader in (other, hindi):
            expect(reader.page.locator(".announcement .card").first).to_be_in_viewport(ratio=1)
            reader.screenshot(f"calling-{seat}-announced-{reader is hindi}")
            reader.page.locator(".announcement figcaption").last.click(trial=True)  # nothing covers it
        assert words not in hindi.page.locator(".announcement").inner_text()
        dealer.page.locator('.dock [data-key="main"]').click()
        expect(other.page.locator("[data-phase=playing]")).to_be_visible()
        assert 3 <= dealer.page.evaluate("self.taps") <= 5  # the deal included
        view = host.view
        assert (view["dealer"], view["variation"]["id"], view["pot"]) == (seat, game, 5 * boot)
        expect(other.page.locator(".pot")).to_contain_text(f"limit {50 * boot}")
        if game == made_up:
            other.tap("Hand rankings")
            expect(other.top.locator(".rule-line")).to_contain_text(words)
            # The joker, and the card that it becomes.
            expect(other.top.locator(".example .card.wild")).to_have_count(2)
            other.screenshot("calling-one-tap-away")
            other.tap("Close")
        while (to_act := host.view["to_act"]) is not None:
            players[to_act].move("pack")
