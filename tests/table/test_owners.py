"""Seats and tables stay with their owners."""

import re

import pytest

from teenpatti import TeenPattiError
from teenpatti.store.codec import envelope
from teenpatti.table import Table
from tests.table.evenings import Evening


def refusal(evening, name, **options):
    with pytest.raises(TeenPattiError) as refused:
        evening.join(name, **options)
    return refused.value.code


def test_a_stand_in_runs_the_game_but_leaves_the_owner_alone_and_the_owner_takes_it_back():
    evening = Evening()
    evening.online.remove("p1")
    evening.do("take_over", "p2")
    assert (evening.view().host, evening.view().owner) == ("p2", "p1")
    assert evening.told == ["East is standing in as host."]
    evening.do("deal")
    evening.do("pack_for", player="p1")
    for type in ("remove", "free_seat"):
        evening.refuses("not_owner", type, player="p1")
    evening.do("hand_over", player="p3")
    assert evening.view().owner == "p1"
    evening.do("take_over", "p1")
    assert evening.told == ["North is now the host."]
    evening.do("hand_over", player="p2")
    evening.refuses("not_allowed", "take_over", "p1")
    evening.do("remove", player="p1")


def test_an_owner_who_left_keeps_their_name_and_their_table():
    evening = Evening()
    evening.do("stand_up")
    assert refusal(evening, "north") == "name_taken"
    for guest in range(60):  # more than the list of members holds
        evening.do("stand_up", evening.join(f"Guest {guest}"))
    evening.do("take_over", "p1")
    assert (evening.table.host, evening.table.member("p1").status) == ("p1", "playing")


def test_in_a_table_from_release_1_the_host_is_the_owner():
    evening = Evening()
    evening.online.remove("p1")
    evening.do("take_over", "p3")
    row = envelope.encode(evening.table)
    assert envelope.decode(row, Table).owner == "p1"
    assert envelope.decode(re.sub(rb',"owner":"p1"', b"", row), Table).owner == "p3"


@pytest.mark.parametrize(
    ("steps", "seconds"),
    [([], 120), (["deal"], 120), (["deal", "pause"], 120), (["deal", "chaal 1"], 240)],
    ids=["the deal", "the host’s turn", "a pause", "a guest’s turn"],
)
def test_a_connected_host_who_keeps_the_game_waiting_can_be_stood_in_for(steps, seconds):
    evening = Evening()
    evening.now += 1000
    evening.do("chat", text="I am still here")
    for step in steps:
        evening.play(step) if " " in step else evening.do(step)
    assert evening.view("p3").take_over_at == evening.now + seconds
    evening.now += seconds - 1
    evening.do("chat", "p3", text="Hello?")
    evening.refuses("not_allowed", "take_over", "p3")
    evening.now += 1
    evening.do("take_over", "p3")
    evening.refuses("not_allowed", "take_over", "p2")


def test_a_locked_table_seats_only_those_whom_the_host_lets_in():
    evening = Evening(2, cards="real", players=["Dadi"])
    evening.do("free_seat", player="p3")
    evening.do("lock")
    assert [refusal(evening, name) for name in ("Dadi", "East", "Late")] == ["table_locked"] * 3
    assert [evening.join(name, asks=True) for name in ("East", "Late")] == [None, None]
    east, late = evening.table.requests
    evening.do("turn_away", request=late.id)
    evening.refuses("unknown_player", "let_in", request=late.id)
    evening.do("let_in", request=east.id)
    assert (evening.table.holder_of(east.token_hash).id, evening.view().requests) == ("p3", ())
    assert refusal(evening, "East") == "name_taken"
    for guest in range(9):
        evening.join(f"Guest {guest}", asks=True)
    assert [request.name for request in evening.view().requests] == [f"Guest {n}" for n in range(4, 9)]


def test_one_tap_gives_a_seat_to_a_new_phone_but_not_its_cards_and_never_the_owners():
    evening = Evening()
    evening.do("deal")
    old = evening.table.member("p2")
    assert refusal(evening, evening.table.member("p1").name, asks=True) == "name_taken"
    assert evening.join("EAST", asks=True) is None
    [asked] = evening.table.requests
    assert [(each.name, each.player) for each in evening.view().requests] == [("East", "p2")]
    assert evening.table.holder_of(old.token_hash) == old
    evening.do("rename", "p2", name="Dadi")
    evening.do("let_in", request=asked.id)
    new = evening.table.holder_of(asked.token_hash)
    assert (new.id, new.name, new.trusted_from) == ("p2", "Dadi", evening.table.deals + 1)
    assert evening.table.holder_of(old.token_hash) is None


def test_someone_who_was_removed_must_ask_to_come_back():
    evening = Evening()
    token = evening.table.member("p2").token_hash
    evening.do("remove", player="p2")
    evening.join("Late")
    assert refusal(evening, "EAST") == refusal(evening, "Not East", earlier_hash=token) == "removed"
    evening.join("East", asks=True)
    evening.do("let_in", request=evening.table.requests[0].id)
    evening.do("stand_up", "p2")
    assert evening.join("East") == "p2"
