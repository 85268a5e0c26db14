"""What a record may leave out, and what it may not get wrong."""

import pytest

from teenpatti import Rules, TeenPattiError, replay, to_record
from teenpatti.game.format.record import MOST_MOVES, player_names

NORTH, SOUTH = {"points": 100, "cards": "Kd 9c 4h"}, {"name": "South", "points": 100, "cards": "8s 8d 2c"}
RECORD = {"format": 1, "dealer": 1, "players": [NORTH, SOUTH], "moves": ["0 chaal 1", "1 look", "1 show"]}
HIDDEN = {"players": [NORTH | {"cards": "?? ?? ??"}, SOUTH]}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"outcomes": [[[1], [0]]]},
        HIDDEN | {"outcomes": [[[1], [0]]]},
        {"rules": "Friendly", "variation": "STANDARD", "board": None},
        {"format": "1", "dealer": 1.0, "players": [NORTH | {"points": "100"}, SOUTH | {"points": 100.0}]},
        {"players": [{"Points": 100, "Cards": ["K♦", "9♣", "4♥"]}, SOUTH]},
        {"moves": ["0: Chaal 1", " 1  LOOK", "1\tshow "]},
    ],
)
def test_ways_to_write_one_round(changes):
    assert replay(RECORD | changes).points == (98, 102)


def test_a_written_record_spells_out_every_rule():
    record = to_record(replay(RECORD), player_names(RECORD))
    assert record["rules"].keys() == set(Rules.__struct_fields__) and record["outcomes"] == [[[1], [0]]]
    assert [player["name"] for player in record["players"]] == ["Seat 0", "South"]


@pytest.mark.parametrize(
    ("changes", "code", "move", "cause"),
    [
        ({"format": 2, "new": 1}, "bad_record", None, "format 2"),
        ({"format": True}, "bad_record", None, "format True"),
        ({"dealr": 1}, "bad_record", None, "Did you mean 'dealer'"),
        ({"dealer": True}, "bad_record", None, "dealer"),
        ({"players": [NORTH | {"points": 99.5}, SOUTH]}, "bad_record", None, "players[0].points"),
        ({"players": [NORTH, NORTH]}, "duplicate_card", None, "K♦"),
        ({"variation": "joker"}, "bad_board", None, "1 needed"),
        ({"moves": ["0 look"] * (MOST_MOVES + 1)}, "bad_record", None, "at most 10000 moves"),
        ({"moves": ["0 chaal 1", "0 chaal 1"]}, "illegal_move", 1, "isn’t your turn"),
        ({"moves": ["chaal 1"]}, "illegal_move", 0, "starts with its seat"),
        ({"moves": ["2 look"]}, "illegal_move", 0, "no seat 2"),
        ({"moves": ["0 pack", "1 look"]}, "illegal_move", 1, "over"),
        ({"outcomes": [[[0], [1]]]}, "bad_outcome", 2, "the cards say [[1], [0]]"),
        ({"outcomes": [[[1], [0]]] * 2}, "bad_outcome", None, "2 given"),
        (HIDDEN, "bad_outcome", None, "needs “outcomes”"),
        (HIDDEN | {"outcomes": [[[1]]]}, "bad_outcome", 2, "each of the seats"),
    ],
)
def test_a_bad_record_names_its_fault(changes, code, move, cause):
    with pytest.raises(TeenPattiError) as caught:
        replay(RECORD | changes)
    assert (caught.value.code, getattr(caught.value, "move", None)) == (code, move)
    assert cause in str(caught.value)
