"""People and their scores over the years."""

from teenpatti.table import Context, Views
from tests.groups.guests import NAMES
from tests.groups.in_memory import House
from tests.groups.test_seating import refusal

DAY = 24 * 3600


def evening(house, **gains):
    (table,) = house.do("seating", real=1).tables
    house.at(table.code, "quick_score", gains=gains)
    return table.code


def figures(standings):
    return [(one.id, one.place, one.net, one.evenings, one.evenings_won) for one in standings]


def test_seating_after_a_quiet_day_begins_an_evening_and_years_are_the_group_s_own():
    house = House(3, utc_offset=330)
    evening(house, p1=5, p2=-5)
    house.now += 53 * DAY + 3600  # 19:00 UTC on 31 December, and past midnight in India
    evening(house, p1=-2, p3=2)
    house.now += 3600
    evening(house, p2=-1, p3=1)
    history = house.history()
    assert [(one.number, one.rounds) for one in history.evenings] == [(2, 2), (1, 1)]
    assert figures(history.all_time) == [("p1", 1, 3, 2, 1), ("p3", 1, 3, 1, 1), ("p2", 3, -6, 2, 0)]
    assert (history.year, [one.net for one in history.this_year]) == (2027, [3, -1, -2])
    assert history.charts == {"p1": [0, 5, 3], "p2": [0, -5, -6], "p3": [0, 0, 3]}
    house.now += 366 * DAY
    assert house.history().this_year == []


def test_one_table_s_new_evening_does_not_end_the_party():
    house = House(4)
    tables = house.do("seating", most=2, real=2).tables
    for table in (*tables, tables[0]):
        house.at(table.code, "quick_score", gains={table.seats[0].id: 4, table.seats[1].id: -4})
        if table is tables[1]:
            house.at(tables[0].code, "new_evening")
    assert (house.view.evening, house.view.played, max(house.people("tonight").values())) == (1, 3, 8)
    for table in tables:
        house.at(table.code, "new_evening")
    assert (house.view.evening, house.view.played, max(house.people("net").values())) == (2, 0, 8)


def test_records_use_only_cards_that_were_turned_up():
    house = House(2)
    (table,) = house.do("seating").tables
    house.at(table.code, "deal")
    house.finish(table.code, "pack")
    titles = ["Best evening", "Biggest win", "Biggest pot"]
    assert [str(record.title) for record in house.history().records] == titles
    played = house.party.tables[table.code].evening
    house.at(table.code, "show_cards", played.players[1])
    house.do("new_evening")
    *_, pot, hand = house.history().records
    assert (str(pot.detail), pot.evening) == ("2 points", 1)
    assert (set(hand.cards), hand.names) == (
        set(played.round.cards[1]),
        [house.people("name")[played.players[1]]],
    )


def test_a_corrected_round_holds_no_record_for_its_pot_and_a_bot_holds_none():
    house = House(2)
    (table,) = house.do("seating", real=1).tables
    house.at(table.code, "deal")
    house.finish(table.code, "pack")
    house.at(table.code, "correct", round=1, gains={"p1": 7, "p2": -7})
    assert [str(record.detail) for record in house.history().records] == [
        "+7 in one evening",
        "+7 in one round",
    ]
    house = House(1)
    (table,) = house.do("seating").tables
    house.at(table.code, "add_bot")
    house.at(table.code, "deal")
    house.at(table.code, "move", turn=house.party.tables[table.code].turn, move="leave")
    assert (house.history().records, house.people("net")) == ([], {"p1": -1})


def test_merging_keeps_the_old_name_the_new_phone_and_all_the_scores():
    house = House(2)
    evening(house, p1=-5, p2=5)
    house.do("new_evening")
    evening(house, p1=-1, p2=1)
    again = house.join("Again")
    phone = house.party.group.person(again).token_hash
    evening(house, p1=-2, p3=2)
    house.do("merge", person=again, into="p2")
    person = house.party.group.holder_of(phone)
    assert (person.name, house.people("points")) == (NAMES[1], {"p1": 97, person.id: 103})
    assert figures(house.history().all_time) == [(person.id, 1, 8, 2, 2), ("p1", 2, -8, 2, 0)]


def test_the_organiser_s_place_stays_theirs_until_they_hand_over():
    house = House(3)
    assert (
        refusal(house.do, "remove", person="p1") == refusal(house.do, "free_seat", person="p1") == "not_owner"
    )
    assert refusal(house.join, NAMES[0]) == "name_taken"
    house.do("merge", person="p1", into="p3")
    assert house.party.group.organising.token_hash == "phone 0"
    assert refusal(house.do, "hand_over", "p2", person="p2") == "not_host"
    house.do("hand_over", person="p2")
    assert refusal(house.do, "lock", "p1") == "not_host"


def test_someone_who_is_removed_keeps_their_scores_and_cannot_come_back_by_name():
    house = House(3)
    code = evening(house, p1=5, p2=-5)
    house.at(code, "deal")
    for id in ("p2", "p3"):
        house.do("remove", person=id)
    assert (house.people("net"), house.seating()) == ({"p1": 7, "p2": -6, "p3": -1}, [["p1"]])
    assert refusal(house.join, NAMES[1]) == "removed"
    house.do("add_person", name=NAMES[1])
    assert house.join(NAMES[1]) == "p2"


def test_a_new_phone_keeps_the_seat_but_never_gets_the_old_one_s_cards():
    house = House(2)
    (table,) = house.do("seating").tables
    house.at(table.code, "deal")
    house.at(table.code, "move", "p2", turn=house.party.tables[table.code].turn, move="look")
    house.do("free_seat", person="p2")
    assert house.join(NAMES[1]) == "p2"
    view = Views(house.party.tables[table.code], Context(house.now, house.rng)).of("p2")
    assert view.withheld and view.seats[view.you].cards is None
