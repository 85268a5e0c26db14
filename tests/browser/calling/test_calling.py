"""The announcement of a game, and a family's rules kept whole."""

import pytest
from playwright.sync_api import expect

from teenpatti import RuleFile, Rules, Variation
from tests.browser.look.moments import feedable
from tests.browser.phones import SMALL
from tests.browser.tables import Party
from tests.browser.test_home import table_of
from tests.browser.test_house_rules import editing, save, saved


def test_at_a_full_table_the_announcement_lies_over_the_felt_until_it_is_put_away(server, phone, remote):
    party = Party(server, remote, 10, variation="joker")
    party.deal()
    party.play(*["pack"] * 8, "show")
    mine = party.seat(phone(SMALL), 8)
    party.host.do("choose_variation", variation="card-colour-bust", boot_times=2)
    example = mine.page.locator(".example")
    expect(example.locator(".card")).to_have_count(9)
    expect(example).to_be_in_viewport(ratio=1)
    assert example.bounding_box()["y"] < mine.page.locator(".result").bounding_box()["y"]
    mine.screenshot("calling-crowded")
    mine.tap("Put the rule away")
    expect(example).to_be_hidden()


def test_a_game_that_nobody_called_waits_for_the_deal_and_a_double_tap_counts_once(server, phone, remote):
    party, mine = Party(server, remote, 4), phone(SMALL)
    party.host.do("choose_variation", variation="draw")
    called = party.host.view["next_variation"]
    party.deal()
    playing = party.host.view
    party.play(*["pack"] * 3)
    page = party.seat(mine).page
    page.locator('.dock [data-key="variation"]').click()
    seven = page.get_by_role("button", name="7", exact=True)
    seven.dblclick()
    expect(seven).to_have_attribute("aria-pressed", "true")
    assert len({key.bounding_box()["y"] for key in page.locator(".rule-ranks .sign").all()}) == 1
    page.keyboard.press("Escape")

    feedable(mine)
    usual = playing["variation"] | {"id": "standard"}
    result = party.host.view | {"variation": usual, "next_variation": called, "called_by": None}
    page.evaluate("(view) => show(view)", result)
    expect(page.locator(".next")).to_contain_text("Draw")
    expect(page.locator(".announcement")).to_have_count(0)
    page.evaluate("(view) => show(view)", playing)
    cards = page.locator(".announcement [data-card]")
    expect(cards).to_have_count(3)
    assert [card.get_attribute("data-card")[0] for card in cards.all()] == ["A", "K", "Q"]


@pytest.mark.long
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
