"""What a view says is what the table will do."""

import pytest

from teenpatti.store.codec.envelope import decode, encode
from teenpatti.table import Table
from teenpatti.table.scores.sheet import score_sheet
from tests.table.evenings import Evening


def sheet_points(evening, number=1):
    return [player.points for player in score_sheet(evening.table, evening.lines, number).players]


def test_starting_points_apply_until_the_first_deal():
    evening = Evening(2)
    evening.do("top_up", player="p2", points=5)
    evening.do("configure", settings={"starting_points": 200})
    assert (evening.points, sheet_points(evening)) == ([200, 205], [205])
    evening.do("deal")
    evening.do("configure", settings={"starting_points": 50})
    evening.pack_all()
    assert evening.points == sheet_points(evening) == [199, 206]
    evening.do("new_evening")
    assert (evening.points, sheet_points(evening)) == ([50, 50], [199, 206])


def test_an_undo_back_to_the_lobby_keeps_the_new_starting_points():
    evening = Evening(2, cards="real")
    evening.do("deal")
    evening.do("configure", settings={"starting_points": 200})
    evening.do("undo")
    assert (evening.view().phase, evening.points) == ("lobby", [200, 200])


def test_the_reason_for_no_deal_is_the_real_one():
    evening = Evening(1, settings={"starting_points": 5})
    assert str(evening.view().no_deal) == "A round needs two players. Invite or add another."
    evening.do("sit_out", evening.join("East"))
    assert evening.refuses("too_few_players", "deal") == "A round needs two players. Sitting out: East."


def test_a_round_past_the_agreed_number_is_the_last():
    evening = Evening(2)
    evening.do("deal")
    evening.pack_all()
    evening.do("deal")
    evening.do("configure", settings={"rounds": 1})
    assert evening.view().last_round


@pytest.mark.parametrize(
    ("agreed", "changed", "phase"),
    [(None, 2, "between"), (5, 6, "between"), (5, None, "between"), (5, 4, "over"), (None, 1, "over")],
)
def test_more_rounds_resume_an_evening_that_was_ended(agreed, changed, phase):
    evening = Evening(2, settings={"rounds": agreed})
    evening.do("deal")
    evening.do("end_evening")
    evening.pack_all()
    evening.do("configure", settings={"rounds": agreed, "winner_deals": True})
    assert evening.view().phase == "over"
    evening.do("configure", settings={"rounds": changed})
    assert evening.view().phase == phase


def test_more_rounds_outlast_a_finishing_time_that_has_passed():
    evening = Evening(2, settings={"ends_at": 1060})
    evening.wait()
    evening.do("configure", settings={"rounds": 3, "ends_at": 1060})
    assert (evening.wait(), evening.view().end) == (None, None)


def test_a_new_phone_plays_blind_unless_the_blind_limit_makes_it_look():
    evening = Evening(2, rules={"blind_limit": 1})
    evening.do("deal")
    evening.do("free_seat", player="p2")
    evening.join("East")

    def offered():
        view = evening.view("p2")
        assert (view.offers, view.seats[1].cards) == (view.round.offers, None)
        return [(offer.move, offer.cost) for offer in view.offers]

    assert offered() == []
    assert "old phone" in evening.refuses("illegal_move", "move", "p2", turn=evening.table.turn, move="look")
    evening.play("chaal 1")
    assert offered() == [("pack", 0), ("chaal", 1), ("show", 1)]
    evening.play("chaal 1", "look", "chaal 2")
    assert offered() == [("look", 0), ("pack", 0)]
    evening.play("look")
    assert offered() == [("pack", 0), ("chaal", 2), ("show", 2)]


def test_a_top_up_waits_for_the_round_to_end_and_keeps_the_evening_going():
    evening = Evening(2, settings={"starting_points": 1})
    evening.do("deal")
    evening.do("top_up", player="p1", points="૫")
    evening.do("top_up", player="p1", points=2)
    assert evening.told == ["North will get a top-up of 2 when this round ends."]
    assert [(seat.points, seat.top_up_waiting) for seat in evening.view().seats] == [(0, 7), (0, 0)]
    assert decode(encode(evening.table), Table).evening == evening.table.evening
    evening.pack_all()
    assert evening.told[-1] == "North gets a top-up of 7."
    assert [(seat.points, seat.top_up_waiting) for seat in evening.view().seats] == [(7, 0), (2, 0)]
    assert [(line.kind, line.number) for line in evening.lines] == [("round", 1), ("top_up", 1)]
    assert evening.view().end is None


def test_a_waiting_top_up_is_paid_to_someone_who_left_in_the_last_round():
    evening = Evening(3)
    evening.do("deal")
    evening.do("top_up", player="p2", points=7)
    evening.do("end_evening")
    evening.do("stand_up", "p2")
    evening.pack_all()
    assert evening.view().end == "host"
    assert [(s.points, s.top_ups, s.net) for s in evening.view().standings if s.id == "p2"] == [(106, 7, -1)]


def test_undo_makes_a_top_up_wait_again_and_then_takes_it_back():
    evening = Evening(2, cards="real")
    evening.do("deal")
    evening.do("top_up", player="p1", points=7)
    for _ in range(2):
        evening.pack_all()
        assert evening.points == [106, 101]
        evening.do("undo")
        assert (evening.points, evening.view().seats[0].top_up_waiting, evening.lines) == ([99, 99], 7, [])
    evening.do("undo")
    evening.pack_all()
    assert evening.points == [99, 101]
