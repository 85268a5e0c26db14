"""Any command may carry the turn that its sender saw."""

import pytest

from teenpatti.table import read_command
from teenpatti.table.commands.receipts import version_made
from teenpatti.table.commands.types import COMMANDS
from tests.table.evenings import Evening

GAINS = {"p1": 5, "p2": -5}
FIELDS = {
    "move": "pack",
    "variation": "muflis",
    "name": "New",
    "text": "Hi",
    "emoji": "👏",
    "settings": {},
    "player": "p2",
    "players": ["p2", "p1", "p3"],
    "points": 5,
    "gains": GAINS,
    "round": 1,
    "request": "",
    "link": None,
    "face": "cap",
}


@pytest.mark.parametrize("type", COMMANDS)
def test_every_command_is_refused_for_any_turn_but_the_present_one(type):
    evening = Evening(cards="real")
    evening.do("deal")
    evening.play("chaal 1")
    fields = {name: FIELDS[name] for name in COMMANDS[type].__struct_fields__ if name in FIELDS}
    for turn in (evening.table.turn - 1, evening.table.turn + 1):
        evening.refuses("stale_turn", type, turn=turn, **fields)


@pytest.mark.parametrize(
    ("type", "fields", "dealt"),
    [
        ("deal", {}, False),
        ("pack_for", {"player": "p2"}, True),
        ("reorder", {"players": ["p2", "p1", "p3"]}, False),
        ("new_evening", {}, False),
        ("undo", {}, False),
        ("quick_score", {"gains": GAINS}, False),
        ("correct", {"round": 1, "gains": {"p1": 1, "p2": -1}}, False),
    ],
)
def test_a_command_from_two_phones_acts_once_and_a_resent_one_is_acknowledged(type, fields, dealt):
    evening = Evening(cards="real")
    evening.do("quick_score", gains=GAINS)
    if dealt:
        evening.do("deal")
    turn = evening.table.turn
    first = evening.do(type, id="first", turn=turn, **fields)
    evening.refuses("stale_turn", type, turn=turn, **fields)
    again = evening.do(type, id="first", turn=turn, **fields)
    assert again.repeated and again.version == first.version


def test_chat_and_a_top_up_leave_an_open_quick_score_good():
    evening = Evening(cards="real")
    turn = evening.table.turn
    evening.do("chat", "p2", text="I have run out", turn=turn)
    evening.do("top_up", player="p2", points=50, turn=turn)
    evening.do("quick_score", gains={"p1": 120, "p2": -120}, turn=turn)
    assert evening.points == [220, 30, 100]


def test_receipts_that_release_1_saved_still_match_their_messages():
    receipts = " e246261e2076:396aa60449d2:0 5d9fd4c5262e:5985469e941a:1 8573e479e101:61f0b96d5541:2"
    messages = [
        {"type": "pack_for", "id": "a", "player": "p2"},
        {"type": "undo", "id": "b", "turn": 3},
        {"type": "move", "id": "c", "turn": 3, "move": "pack"},
    ]
    assert [version_made(receipts, read_command(message)) for message in messages] == [0, 1, 2]
