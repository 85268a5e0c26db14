"""The rules editor, the summary and the rankings, at a real table."""

import time

import pytest
from playwright.sync_api import expect

from teenpatti import Rules
from teenpatti.game.format.rule_file import RuleFile
from tests.browser.phones import SMALL
from tests.browser.tables import Party


def editing(phone, party):
    party.seat(phone).tap("Menu", "Change the rules")
    expect(phone.page.locator(".rule-editor")).to_be_visible()
    return phone


def save(phone):
    phone.page.locator(".rule-editor .primary").click()


def saved(phone, party):
    save(phone)
    expect(phone.page.locator(".rule-editor")).to_have_count(0)
    return party.host.view["settings"]


def test_the_host_changes_the_rules_and_everyone_can_read_them(phone, server, remote):
    party = Party(server, remote, 3)
    asha = editing(phone(SMALL), party)
    field = asha.page.get_by_label
    asha.tap("Classic")
    asha.top.get_by_text("More rules").click()
    field("Blind limit").fill("२")
    field("Equal hands at a show").select_option(label="Split the pot")
    field("Boot").fill("1.5")
    save(asha)
    asha.sees("Boot: type a whole number from 1 to 1,000,000.")
    asha.check("rules-editor")
    field("Boot").fill("5")
    field("Pot limit").fill("12")
    save(asha)
    asha.sees("The boots of 3 players come to 15")
    field("Pot limit").fill("")
    field("The variation is").select_option(label="Drawn at random")
    option = asha.top.get_by_role("checkbox")
    option.filter(has_text="Standard").click()
    asha.sees("Keep at least one variation.")
    option.filter(has_text="Muflis").click()
    # A clock time that has passed today means tomorrow.
    earlier = asha.page.evaluate("new Date(Date.now() - 2 * 3600_000).toTimeString().slice(0, 5)")
    field("Finishing time").fill(earlier)

    settings = saved(asha, party)
    assert settings["rules"] == Rules.preset("classic", boot=5, blind_limit=2, tie="split").to_dict()
    assert (settings["variation_choice"], settings["variations"]) == ("random", ["standard", "muflis"])
    assert 20 < (settings["ends_at"] - time.time()) / 3600 < 24

    ravi = party.seat(phone(SMALL, dark=True), 1)
    ravi.tap("House rules")
    for words in (
        "Blind limit2",
        "Pot limitNo limit",
        "Drawn at random",
        "The lowest hand wins.",
        earlier[2:],
    ):
        expect(ravi.page.locator("dialog")).to_contain_text(words)
    ravi.check("rules-summary")


@pytest.mark.long
def test_your_own_variation_is_made_remembered_and_carried_in_a_file(phone, server, remote, tmp_path):
    party = Party(server, remote, 2)
    asha = editing(phone(SMALL), party)
    asha.tap("Make your own variation", "A", "K")
    asha.top.get_by_label("The winner has").select_option(label="The lowest hand")
    asha.sees("Wild cards: A, K. The lowest hand wins.")
    board = asha.top.get_by_role("group", name="Board cards")
    board.get_by_role("button", name="1").click()
    asha.sees("The board does nothing here.")
    asha.check("rules-maker")
    board.get_by_role("button", name="0").click()
    asha.tap("Save the variation")
    asha.sees("Give the variation a name")
    asha.top.get_by_label("Its name").fill("<i>Nani’s")
    asha.tap("Save the variation")
    with asha.page.expect_download() as download:
        asha.tap("Save a file")
    download.value.save_as(tmp_path / "ours.toml")
    [ours] = saved(asha, party)["variations"]
    assert (ours["name"], ours["wild_ranks"], ours["order"]) == ("<i>Nani’s", "AK", "lowest")
    assert RuleFile.parse((tmp_path / "ours.toml").read_bytes()).variation.to_dict() == ours

    other = Party(server, remote, 2)
    other.seat(asha)
    asha.page.evaluate(
        "import('/static/joined/parts/settings.js').then((m) => m.openVariationChooser((id) => self.id = id))"
    )
    asha.check("rules-chooser")
    asha.tap("<i>Nani’s")
    assert asha.page.evaluate("self.id") == ours

    cousin = editing(phone(), other)
    (tmp_path / "bad.toml").write_text("pot_limt = 30")
    for name, words in [
        ("bad.toml", "There is no setting 'pot_limt'."),
        ("ours.toml", "The rules are loaded."),
    ]:
        with cousin.page.expect_file_chooser() as chooser:
            cousin.tap("Load a file")
        chooser.value.set_files(tmp_path / name)
        cousin.sees(words)
    assert saved(cousin, other)["variations"] == [ours]


@pytest.mark.parametrize(
    ("variation", "a23", "best", "words"),
    [
        ("standard", "lowest", "Trail", "4-3-2, A-2-3."),
        ({"name": "Ours", "order": "lowest"}, "highest", "High card", "A-2-3, A-K-Q"),
        ("999", "second", "Number 999", "The largest number wins."),
    ],
)
def test_the_rankings_follow_the_table(phone, server, remote, variation, a23, best, words):
    asha = Party(server, remote, 2, variation=variation, rules={"a23": a23}).seat(phone(SMALL))
    asha.tap("Hand rankings")
    expect(asha.page.locator(".rank-list b").first).to_have_text(best)
    assert words in asha.top.inner_text().replace("\u2060", "")
    asha.check(f"rankings-{a23}")
