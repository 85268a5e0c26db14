"""Dealer's choice in a real browser, and a family's rules kept whole."""

from playwright.sync_api import expect

from teenpatti import VARIATIONS, RuleFile, Rules, Variation
from tests.browser.phones import SMALL
from tests.browser.tables import NAMES, Party, assert_everything_fits
from tests.browser.test_home import table_of
from tests.browser.test_house_rules import editing, save, saved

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
            assert_everything_fits(reader, SMALL)
        assert words not in hindi.page.locator(".announcement").inner_text()
        dealer.page.locator('.dock [data-key="main"]').click()
        expect(other.page.locator("[data-phase=playing]")).to_be_visible()
        assert 3 <= dealer.page.evaluate("self.taps") <= 5  # the deal included
        view = host.view
        assert (view["dealer"], view["variation"]["id"], view["pot"]) == (seat, game, 5 * boot)
        expect(other.page.locator(".pot")).to_contain_text(f"of {50 * boot}")
        if game == made_up:
            other.tap("Hand rankings")
            expect(other.top.locator(".rule-line")).to_contain_text(words)
            expect(other.top.locator(".example .card.wild")).to_have_count(1)
            other.screenshot("calling-one-tap-away")
            other.tap("Close")
        while (to_act := host.view["to_act"]) is not None:
            players[to_act].move("pack")


def test_the_editor_loses_nothing_and_bots_play_by_the_family_s_rules(phone, remote):
    asha = phone(SMALL).open("/")
    field = asha.page.get_by_label
    asha.tap("Start a table for friends", "House rules")
    field("Boot", exact=False).first.fill("15")
    field("Pot limit").fill("55")
    asha.tap("Classic", "Make your own variation", "7")
    field("Its name").fill("Nani’s")
    asha.open("/learn").page.go_back()
    asha.page.reload()
    asha.tap("Start a table for friends", "House rules")
    asha.sees("Your unsaved changes are still here.")
    asha.screenshot("editor-restored")
    asha.tap("Make your own variation")
    asha.top.get_by_text("More twists").click()
    field("Each board card has its own role").click()
    field("Board card 1").select_option(label="Its rank makes a hand bust")
    field("Single wild cards").fill("js")
    asha.top.get_by_role("group", name="Printed jokers").get_by_role("button", name="2").click()
    asha.sees("2 printed jokers")
    asha.check("maker-twists")
    asha.tap("Save the variation")
    save(asha)
    expect(asha.page.locator(".rule-editor")).to_have_count(0)
    rules = Rules.preset("classic", boot=15, pot_limit=55).to_dict()
    game = Variation(
        "Nani’s", wild_ranks="7", wild_cards="Js", board_roles="bust", printed_jokers=2
    ).to_dict()

    asha.tap("Close", "Play with bots")
    view = table_of(asha, remote)
    assert (view["settings"]["rules"], view["variation"]["id"]) == (rules, game)
    assert len(view["seats"]) == 3  # four boots would reach the pot limit

    asha.open("/learn").tap("Play a guided round")
    assert table_of(asha, remote)["settings"]["rules"] == Rules().to_dict()
    asha.tap("Menu", "Change the rules")
    field("Number of rounds").fill("7")
    save(asha)
    expect(asha.page.locator(".rule-editor")).to_have_count(0)
    asha.open("/").tap("Start a table for friends")
    field("Your name").fill("Asha")
    asha.tap("Start the table")
    settings = table_of(asha, remote)["settings"]
    assert (settings["rules"], settings["variations"], settings["rounds"]) == (rules, [game], 7)


def test_a_file_carries_the_evening_and_a_hundred_variations(server, phone, remote, tmp_path):
    games = tuple(
        Variation(f"नानी का ख़ास खेल {number}", wild_ranks="72", order="lowest") for number in range(100)
    )
    evening = {"variation_choice": "dealer", "starting_points": 250, "anticlockwise": True}
    file = RuleFile(Rules(boot=2), None, games, evening)
    (tmp_path / "ours.toml").write_text(file.to_toml(), "utf-8")
    party = Party(server, remote, 2)
    asha = editing(phone(SMALL), party)
    with asha.page.expect_file_chooser() as chooser:
        asha.tap("Load a file")
    chooser.value.set_files(tmp_path / "ours.toml")
    asha.sees("The rules are loaded.")
    with asha.page.expect_download() as download:
        asha.tap("Save a file")
    download.value.save_as(tmp_path / "again.toml")
    again = RuleFile.parse((tmp_path / "again.toml").read_bytes())
    assert file.to_settings().items() <= again.to_settings().items()
    assert file.to_settings().items() <= saved(asha, party).items()
