"""Who may do what, and what happens when people go away."""

import pytest

from teenpatti import TeenPattiError
from teenpatti.table.commands.types import COMMANDS, HostCommand
from tests.table.evenings import Evening

FIELDS = {
    "player": "p3",
    "players": [],
    "name": "X",
    "settings": {},
    "points": 1,
    "gains": {},
    "round": 1,
    "request": "x",
    "link": None,
}


@pytest.mark.parametrize("type", [name for name, kind in COMMANDS.items() if issubclass(kind, HostCommand)])
def test_only_the_host_does_host_things(type):
    fields = {key: value for key, value in FIELDS.items() if key in COMMANDS[type].__struct_fields__}
    Evening(cards="real").refuses("not_host", type, "p2", **fields)


def test_nobody_acts_for_another_seat_with_dealt_cards():
    evening = Evening()
    evening.refuses("not_host", "deal", "p2")
    evening.refuses("not_host", "sit_out", "p2", player="p3")
    evening.do("deal")
    evening.refuses("not_allowed", "move", turn=evening.table.turn, move="look", seat=1)
    evening.refuses("not_allowed", "undo")


def test_a_message_acts_once_and_its_id_belongs_to_its_player():
    evening = Evening()
    evening.do("deal")
    move = {"id": "same", "turn": evening.table.turn, "move": "chaal 1"}
    first = evening.do("move", "p1", **move)
    evening.do("move", "p2", **move | {"turn": evening.table.turn})
    again = evening.do("move", "p1", **move)
    assert (again.repeated, again.version, evening.view().pot) == (True, first.version, 5)
    evening.refuses("id_conflict", "move", "p1", **move | {"move": "pack"})
    for _ in range(15):
        evening.do("chat", text="hello")
    assert evening.do("move", "p1", **move).repeated
    evening.do("chat", text="hello")
    evening.refuses("stale_turn", "move", "p1", **move)


def test_look_and_leave_take_any_turn_of_this_round_only():
    evening = Evening(4)
    evening.do("deal")
    first = evening.table.turn
    evening.play("chaal 1")
    evening.do("move", "p3", turn=first, move="look")
    assert evening.table.turn == first + 1
    evening.do("move", "p4", turn=first, move="leave")
    assert evening.table.turn == first + 2
    evening.refuses("stale_turn", "move", "p2", turn=first + 1, move="chaal 1")
    evening.refuses("stale_turn", "move", "p2", turn=first + 9, move="look")
    evening.pack_all()
    evening.do("deal")
    evening.refuses("stale_turn", "move", "p2", turn=first, move="look")


def test_hosting_passes_on_when_the_host_leaves_or_is_offline():
    evening = Evening()
    evening.refuses("not_allowed", "take_over", "p3")
    evening.online.remove("p1")
    evening.do("take_over", "p3")
    evening.do("stand_up", "p3")
    assert evening.table.host == "p2"
    evening.do("hand_over", player="p1")
    evening.do("deal", "p1")
    evening.refuses("not_seated", "chat", "p3", text="hello")


def test_a_freed_seat_s_new_phone_never_sees_the_live_hand():
    evening = Evening()
    evening.do("deal")
    evening.play("look", by="p2")
    old = evening.table.member("p2").token_hash
    evening.do("free_seat", player="p2")
    assert evening.table.holder_of(old) is None
    assert evening.join("East") == "p2"
    evening.play("chaal 1")
    assert [offer.move for offer in evening.view("p2").offers] == ["pack", "chaal"]
    evening.play("chaal 2", "pack", "pack")
    view = evening.view("p2")
    assert (view.seats[1].cards, view.round.cards[1], view.withheld) == (None, ("??",) * 3, True)
    evening.refuses("not_allowed", "show_cards", "p2")
    evening.do("deal")
    evening.play("look", by="p2")
    assert len(evening.view("p2").seats[1].cards) == 3


def test_the_host_packs_for_and_removes_players():
    evening = Evening(4)
    evening.do("deal")
    evening.do("pack_for", player="p2")
    evening.refuses("not_allowed", "pack_for", player="p2")
    evening.do("remove", player="p3")
    seats = evening.view().seats
    assert [(seat.status, seat.absent) for seat in seats[1:3]] == [
        ("packed", "sitting_out"),
        ("packed", "left"),
    ]
    assert evening.table.member("p3").token_hash is None
    evening.refuses("not_allowed", "remove", player="p1")
    evening.refuses("unknown_player", "remove", player="p9")


def test_reordering_seats_keeps_each_player_s_points():
    evening = Evening()
    evening.do("deal")
    evening.refuses("round_in_play", "reorder", players=["p3", "p1", "p2"])
    evening.pack_all()
    evening.refuses("unknown_player", "reorder", players=["p3", "p1", "p1"])
    evening.do("reorder", players=["p3", "p1", "p2"])
    view = evening.view("p3")
    assert (view.you, evening.points, view.seats[0].won) == (0, [102, 99, 99], 3)


def test_a_full_or_locked_table_refuses_newcomers():
    def refusal(evening):
        with pytest.raises(TeenPattiError) as raised:
            evening.join("Late")
        return raised.value.code

    full = Evening(10)
    assert refusal(full) == "table_full"
    full.do("deal")
    full.do("stand_up", "p5")
    assert refusal(full) == "table_full"
    full.pack_all()
    full.join("Late")
    assert len(full.view().seats) == 10
    full.refuses("table_full", "sit_in", "p5")

    locked = Evening()
    locked.do("lock")
    assert refusal(locked) == "table_locked"
    locked.do("free_seat", player="p2")
    locked.do("lock", locked=False)
    assert locked.join("East") == "p2"


def test_showing_your_cards_afterwards_reaches_everyone_and_the_sheet():
    evening = Evening()
    evening.do("deal")
    evening.refuses("round_in_play", "show_cards")
    evening.pack_all()
    evening.do("top_up", player="p1", points=5)
    assert evening.view("p2").seats[2].cards is None
    evening.do("show_cards", "p3")
    assert evening.view().seats[2].cards == evening.view("p3").seats[2].cards is not None
    assert [(line.kind, line.round and line.round.volunteered) for line in evening.lines] == [
        ("round", (2,)),
        ("top_up", None),
    ]
