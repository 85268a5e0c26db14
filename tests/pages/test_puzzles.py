"""What the puzzles' page is sent."""

from datetime import date

import pytest

from teenpatti.bots.coach import hint
from teenpatti.bots.puzzles.collection import daily, puzzles
from teenpatti.web.puzzles import puzzle_view


def test_a_server_has_the_same_day_as_any_other_and_serves_its_puzzles(server):
    index = server.get("/ui/puzzles?day=2027-11-08").json
    assert index["daily"] == daily(date(2027, 11, 8))
    assert sorted(id for theme in index["themes"] for id in theme["ids"]) == sorted(puzzles())
    for id in index["daily"]:
        assert server.get(f"/ui/puzzles/{id}").json["theme"] == puzzles()[id].theme


def test_a_puzzle_adds_up_and_speaks_with_the_hints_voice():
    for id, puzzle in [*puzzles().items()][::4]:
        sent, position = puzzle_view(id), puzzle.position
        assert sent.lines == hint(position.played().view(position.seat)).lines
        [best] = [choice for choice in sent.choices if choice.best]
        assert str(sent.lines[0]).startswith(f"Choose {best.move.label}")
        assert len({choice.move.button for choice in sent.choices}) == len(sent.choices) > 1
        assert sent.pot == sum(1 + sum(move.price for move in seat.moves) for seat in sent.seats)
        assert (sent.hand is None) == ("??" in sent.cards) == (sent.seats[0].status == "blind")


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/ui/puzzles", None, 400, "day"),
        ("/ui/puzzles?day=2027-02-30", None, 400, "day"),
        ("/ui/puzzles/none", None, 404, "no such puzzle"),
        ("/ui/drill", {"number": -1}, 400, "number"),
        ("/ui/drill", {"number": 1, "variation": "mufliz"}, 400, "mufliz"),
        ("/ui/drill", {"number": 1, "rules": {"a23": "never"}}, 400, "never"),
    ],
)
def test_bad_input_is_refused_with_its_cause(server, path, body, status, cause):
    reply = server.request("POST" if body else "GET", path, body)
    assert reply.status == status and cause in reply.json["error"]["message"]


def test_a_drills_verdict_is_that_of_who_wins(server):
    game = {"variation": {"name": "Ours", "wild_ranks": "7", "board": 1, "wild_board": "suit"}}
    dealt = server.post("/ui/drill", game | {"number": 5}).json
    asked = game | {"hands": dealt["hands"], "board": dealt["board"]}
    assert dealt["verdict"] == server.post("/ui/verdict", asked).json
