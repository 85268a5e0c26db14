"""At a table with bots, the next round waits for whoever is reading or choosing."""

import time

import pytest
from playwright.sync_api import expect

from tests.server.harness import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pace=0.5) as server:
        yield server


def test_no_round_is_dealt_behind_review_or_change(server, phone, remote):
    code, [token] = server.new_table("Asha", bots=["easy"], settings={"auto_deal": True})
    asha, mine = remote(code, token), phone().sit(code, token)
    asha.do("choose_dealer", player="p2")

    def opens(panel):
        asha.do("deal")
        usual = asha.move("pack")["deadline"]
        mine.tap(panel)
        asha.until(lambda view: view["phase"] == "playing" or view["deadline"] > usual)
        return usual

    usual = opens("Review")
    mine.page.wait_for_timeout((usual + 0.5 - time.time()) * 1000)
    assert asha.view["phase"] == "between"
    mine.tap("Close")
    asha.until(lambda view: view["deadline"] < time.time() + 5)

    asha.do("choose_dealer", player="p2")
    opens("Change")
    assert asha.view["phase"] == "between"
    mine.tap("Close")
    expect(mine.page.locator(".room")).to_have_attribute("data-phase", "playing")
