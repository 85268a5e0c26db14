"""Who sits where."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teenpatti.base.errors import TeenPattiError
from teenpatti.group.arranging import arrange
from teenpatti.group.state import Person
from tests.groups.guests import NAMES
from tests.groups.in_memory import House


def refusal(act, *arguments, **fields):
    with pytest.raises(TeenPattiError) as refused:
        act(*arguments, **fields)
    return refused.value.code


@given(st.lists(st.booleans(), min_size=1, max_size=60), st.integers(2, 10), st.integers(0, 4), st.booleans())
def test_tables_are_fewest_even_hosted_and_real_where_someone_has_no_phone(phones, most, real, in_order):
    people = [Person(f"p{i}", "", "", "phone" if phone else None) for i, phone in enumerate(phones)]
    count = -(-len(people) // most)
    if sum(phones) < count:
        assert refusal(arrange, people, most, real, [], in_order=in_order) == "too_few_phones"
        return
    tables = arrange(people, most, real, [1], in_order=in_order)
    sizes = [len(table) for _, table in tables]
    assert len(tables) == count and max(sizes) <= most and max(sizes) - min(sizes) <= 1
    assert sorted(person.id for _, table in tables for person in table) == sorted(p.id for p in people)
    for cards, table in tables:
        assert (any if cards == "real" else all)(person.token_hash for person in table)
    needed = sum(not all(person.token_hash for person in table) for _, table in tables)
    assert sum(cards == "real" for cards, _ in tables) == min(max(real, needed), count)
    if in_order and all(phones):
        assert [person for _, table in tables for person in table] == people


def test_people_without_phones_share_one_real_table_which_keeps_its_number():
    house = House(6)
    house.do("seating", most=3)
    house.do("move", people=house.seating()[1], new="real")
    for name in NAMES[6:8]:
        house.do("add_person", name=name)
    for _ in range(3):
        dealt, real = house.do("seating", most=4).tables
        assert (dealt.cards, real.cards) == ("dealt", "real")
        assert {"p7", "p8"} <= {seat.id for seat in real.seats}
    assert refusal(house.do, "move", people=["p7"], table=dealt.code) == "not_allowed"
    assert house.join(NAMES[6].lower()) == "p7"
    assert house.do("move", people=["p7"], table=dealt.code).people[6].table == dealt.code


def test_a_latecomer_goes_to_the_shortest_table_that_is_not_locked_even_in_mid_round():
    house = House(5)
    longer, shorter = (table.code for table in house.do("seating", most=3).tables)
    house.at(shorter, "deal")
    assert house.people("table") | {house.join("First"): shorter} == house.people("table")
    house.at(longer, "lock")
    late = [house.join(name) for name in NAMES[5:13]]
    assert [house.people("table")[id] for id in late] == [shorter] * 7 + [None]


def test_someone_who_goes_home_in_a_round_finishes_it_and_is_left_out_of_the_next_seating():
    house = House(4)
    (table,) = house.do("seating").tables
    house.at(table.code, "deal")
    assert house.do("set_playing", "p4", people=["p4"], playing=False).people[3].moving
    assert refusal(house.do, "set_playing", "p4", people=["p3"], playing=False) == "not_host"
    house.wait()
    assert house.people("table")["p4"] == table.code
    house.finish(table.code)
    assert refusal(house.at, table.code, "deal") == "paused"
    house.wait()
    house.do("seating")
    assert sorted(house.seating()[0]) == ["p1", "p2", "p3"]
    house.at(table.code, "deal")


def test_an_abandoned_round_is_called_off_with_nothing_won_or_lost():
    house = House(3)
    (table,) = house.do("seating").tables
    house.at(table.code, "deal")
    house.at(table.code, "top_up", player="p2", points=5)
    house.do("call_off_round", table=table.code)
    assert (house.people("points"), house.view.played) == ({"p1": 100, "p2": 105, "p3": 100}, 0)


def test_each_seating_gives_a_finished_table_the_agreed_rounds_again():
    house = House(3, settings={"rounds": 1})
    for _ in range(2):
        (table,) = house.do("seating").tables
        house.do("configure", settings={"winner_deals": True})
        house.at(table.code, "deal")
        house.finish(table.code)
        assert refusal(house.at, table.code, "deal") == "evening_over"
    house.do("new_evening")
    assert house.party.tables[table.code].settings.rounds == 1


def test_undo_cannot_bring_someone_back_from_another_table_but_a_correction_reaches_them():
    house = House(4)
    here, there = (table.code for table in house.do("seating", most=2, real=2).tables)
    host = house.party.tables[here].host
    (guest,) = set(house.seating()[0]) - {host}
    house.at(here, "quick_score", gains={host: -9, guest: 9})
    house.at(here, "remove", player=guest)
    house.do("move", people=[guest], table=there)
    assert refusal(house.at, here, "undo") == "nothing_to_undo"
    house.at(here, "correct", round=1, gains={host: -2, guest: 2})
    assert (house.people("points")[guest], house.people("net")[guest]) == (102, 2)
    house.at(here, "undo")
    assert (house.people("points")[guest], house.people("net")[guest]) == (109, 9)


def test_a_group_holds_200_people_and_30_tables():
    house = House(200)
    assert refusal(house.join, "One more") == refusal(house.do, "seating", most=6) == "table_full"
    assert len(house.do("seating", most=7).tables) == 29
    house.do("move", people=["p1"], new="real")
    assert refusal(house.do, "move", people=["p2"], new="real") == "table_full"
    house.do("remove", person="p200")
    assert house.join("One more") == "p201"
