"""A party of fourteen phones, from the home page to a second evening. The test keeps the score by itself."""

import csv
import io
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.groups.parties import GUESTS, is_at, join, sees_ranking
from tests.browser.phones import LAPTOP, SMALL
from tests.browser.tables import close_panels, move_button


def play_dealt(table, phones, watcher):
    """Everyone packs, so the last one left wins the others' boots."""
    names = {seat["id"]: seat["name"] for seat in table["seats"]}
    phones[names[table["host"]]].tap("Deal")
    view, gains = watcher.until(lambda view: view["phase"] == "playing"), {}
    while view["phase"] == "playing":
        name, turn = view["seats"][view["to_act"]]["name"], view["turn"]
        phones[name].sees("Your turn")
        move_button(phones[name], "pack").click()
        gains[name] = -1
        view = watcher.until(lambda view, turn=turn: view["turn"] != turn)
    (winner,) = set(names.values()) - set(gains)
    return gains | {winner: len(gains)}


def play_real(table, phones, watcher):
    """The host writes down a round in which each of the others lost more than the one before."""
    host = phones[next(seat["name"] for seat in table["seats"] if seat["id"] == table["host"])]
    winner, *losers = (seat["name"] for seat in table["seats"])
    gains, played = {name: -lost for lost, name in enumerate(losers, 2)}, watcher.view["played"]
    host.tap("Quick score")
    for name, gain in gains.items():
        host.top.get_by_label(f"Points for {name}").fill(str(-gain))
    host.tap(f"The rest to {winner}", "Save")
    watcher.until(lambda view: view["played"] > played)
    return gains | {winner: -sum(gains.values())}


@pytest.mark.long
@pytest.mark.timeout(900)
def test_fourteen_phones_play_two_evenings_at_two_tables(server, phone, remote):
    asha = phone().open("/")
    asha.tap("A big party")
    asha.top.get_by_label("Your name").fill("Asha")
    asha.top.get_by_label("The group’s name").fill("Sharma Diwali")
    asha.tap("Start a group")
    link = asha.page.get_by_label("Link", exact=True).input_value()
    code = link.rsplit("/", 1)[1]
    phones = {"Asha": asha} | {name: join(phone(SMALL), link, name) for name in GUESTS[1:]}
    tv = phone(LAPTOP).open(f"{link}/tv")

    def play_everywhere(nets):
        tables = server.get(f"/ui/groups/{code}").json["tables"]
        assert sorted((table["cards"], len(table["seats"])) for table in tables) == [
            ("dealt", 7),
            ("real", 7),
        ]
        for table in tables:
            for seat in table["seats"]:
                is_at(phones[seat["name"]], table["code"])
        for table in tables:
            play = play_real if table["cards"] == "real" else play_dealt
            nets.update(play(table, phones, remote(table["code"])))
        sees_ranking(tv, nets)

    asha.sees("14 people")
    asha.tap("Options")
    asha.top.get_by_role("group", name="With real cards").get_by_role("button", name="More").click()
    asha.tap("Seat everyone")
    asha.page.get_by_role("link", name="Go to table").click()
    first = Counter()
    play_everywhere(first)

    asha.tap("Scores", "Reshuffle", "By standing", "Reshuffle")
    leaders = sorted(first.values(), reverse=True)[:7]
    expect(asha.page.get_by_role("dialog", name="Reshuffle the tables")).to_have_count(0)
    top, other = server.get(f"/ui/groups/{code}").json["tables"]
    assert sorted((first[seat["name"]] for seat in top["seats"]), reverse=True) == leaders
    assert all(seat["points"] == 100 + first[seat["name"]] for seat in top["seats"] + other["seats"])
    is_at(
        asha,
        next(table["code"] for table in (top, other) if "Asha" in [seat["name"] for seat in table["seats"]]),
    )
    close_panels(asha)
    play_everywhere(first)
    for each in phones.values():
        each.tap("Scores")
        sees_ranking(each, first)
        close_panels(each)

    asha.page.get_by_role("link", name="All tables").click()
    asha.tap("Scores", "Finish the evening")
    asha.sees("Finish the evening?")
    asha.tap("Finish the evening")
    for each in (tv, *phones.values()):
        expect(each.page.locator(".score-winner")).to_contain_text(first.most_common(1)[0][0])
        sees_ranking(each, first)
        close_panels(each)
    asha.page.get_by_role("link", name="Go to table").click()
    second = Counter()
    play_everywhere(second)

    nani = phones["Nani"].open("/")
    nani.page.get_by_role("link", name="Sharma Diwali").click()
    nani.tap("Scores")
    sees_ranking(nani, second)
    nani.tap("History", "Show all")
    both = {name: first[name] + second[name] for name in GUESTS}
    sees_ranking(nani, both)
    nani.tap("Evening 1")
    sees_ranking(nani, first)
    close_panels(nani)
    with nani.page.expect_download() as saved:
        nani.tap("Spreadsheet")
    assert saved.value.url.startswith(f"{nani.origin}/ui/files/")
    rows = list(csv.DictReader(io.StringIO(saved.value.path().read_text("utf-8-sig"))))
    assert [{name: int(row[name]) for name in GUESTS} for row in rows[:3]] == [
        dict(first),
        dict(second),
        both,
    ]
