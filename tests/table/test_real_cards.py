"""Real cards: declared winners, undo, quick scores and corrections."""

from tests.table.evenings import Evening


def real(count=3, **request):
    return Evening(1, cards="real", players=["East", "South", "West"][: count - 1], **request)


def declare(evening, **answer):
    evening.do("declare", turn=evening.table.turn, **answer)


def test_one_phone_plays_for_everyone_until_a_seat_is_claimed():
    evening = real()
    evening.do("deal")
    evening.play("look", "chaal 2")
    assert [seat.cards for seat in evening.view("p1").seats] == [None] * 3
    assert evening.join("EAST") == "p2"
    assert evening.view("p2").offers == evening.view("p1").offers_to_act != ()
    evening.refuses("not_host", "move", "p2", turn=evening.table.turn, move="pack", seat=2)
    evening.refuses("unknown_player", "move", turn=evening.table.turn, move="pack", seat=-1)
    turn = evening.table.turn
    evening.play("chaal 1", by="p2")
    evening.refuses("stale_turn", "move", turn=turn, move="chaal 1", seat=1)
    evening.refuses("not_allowed", "add_bot")


def test_only_what_is_needed_to_pay_each_pot_is_asked():
    def showdown():
        evening = real()
        evening.do("quick_score", gains={"p1": -98, "p2": 98})
        evening.do("choose_dealer", player="p3")
        evening.do("deal")
        evening.play("chaal 1", "chaal 2", "chaal 2", "all-in", "chaal 2", "show")
        question = evening.view().question
        assert (question.seats, question.pot, question.points) == ([0, 1, 2], 0, 8)
        return evening

    evening = showdown()
    declare(evening, winners=[1])
    assert evening.points == [0, 205, 95]

    evening = showdown()
    declare(evening, winners=[0])
    question = evening.view().question
    assert (question.seats, question.pot, question.points) == ([1, 2], 1, 4)
    evening.refuses("bad_outcome", "declare", turn=evening.table.turn, winners=[0])
    declare(evening, hands={"1": "2c 3d 5h", "2": "As Ad 4c"})
    assert evening.points == [8, 193, 99]


def test_wrong_answers_change_nothing():
    evening = real(variation="joker")
    evening.do("sit_out", player="p1")
    evening.do("add_player", name="West")
    evening.do("deal")
    evening.play("pack", "show")
    turn = evening.table.turn
    assert evening.view().question.seats == [1, 2]
    for answer in ({"winners": [3]}, {"winners": [0]}, {"winners": []}, {}, {"hands": {"1": "As Ks Qs"}}):
        evening.refuses("bad_outcome", "declare", turn=turn, **answer)
    hands = {"1": "As Ks 7c", "2": "2h 2d 9c"}
    evening.refuses("duplicate_card", "declare", turn=turn, hands=hands, board="As")
    evening.refuses("bad_board", "declare", turn=turn, hands=hands)
    evening.refuses("illegal_move", "move", turn=turn, move="look", seat=1)
    declare(evening, hands=hands, board="7d")
    view = evening.view()
    assert (view.result.shown, view.board) == ([1, 2], ("7d",))
    assert str(view.seats[1].hand.in_full) == "Pure sequence A-K-Q (wild: 7♣ as Q♠)"
    assert "a pure sequence beats a pair" in str(view.result.reasons[0])


def test_cards_picked_for_a_sideshow_are_kept_from_bystanders():
    evening = Evening(4, cards="real")
    evening.do("deal")
    evening.play("chaal 1", "look", "chaal 2", "look", "sideshow", "accept")
    declare(evening, hands={"1": "As Ks 7c", "2": "2h 2d 9c"})
    assert [evening.view(player).sideshow is not None for player in ("p1", "p2", "p3", "p4", None)] == [
        *[True] * 3,
        *[False] * 2,
    ]


def test_undo_crosses_the_end_of_a_round_and_is_told_to_all():
    evening = real(2)
    evening.refuses("nothing_to_undo", "undo")
    evening.do("deal")
    evening.play("chaal 2", "pack")
    evening.do("deal")
    stale = evening.table.turn
    evening.do("undo", turn=stale)
    evening.refuses("stale_turn", "undo", turn=stale)
    evening.do("undo")
    assert evening.told == ["North undoes this: East packs."]
    assert (evening.lines, evening.to_act, evening.view().pot) == ([], "p2", 4)
    evening.refuses("stale_turn", "move", turn=stale, move="look", seat=1)


def test_quick_scores_add_up_and_can_be_corrected():
    evening = real()
    assert "+2" in evening.refuses("not_zero", "quick_score", gains={"p1": 7, "p2": -5})
    evening.refuses("bad_amount", "quick_score", gains={"p1": 1.5, "p2": -1.5})
    assert "top-up" in evening.refuses("bad_amount", "quick_score", gains={"p1": 101, "p2": -101})
    evening.refuses("unknown_player", "quick_score", gains={"p1": 1, "p7": -1})
    evening.do("quick_score", gains={"p1": 7, "p2": -5, "p3": "-2"})
    evening.do("quick_score", gains={"p1": -1, "p2": 1})
    evening.refuses("unknown_round", "correct", round=3, gains={"p1": 1, "p2": -1})
    evening.do("correct", round=1, gains={"p2": 4, "p3": -4})
    evening.do("correct", round=1, gains={"p2": 5, "p3": -5})
    assert (evening.points, evening.view().played) == ([99, 106, 95], 2)
    assert [line.kind for line in evening.lines] == ["quick", "quick", "correction", "correction"]
    Evening().refuses("not_allowed", "quick_score", gains={"p1": 1, "p2": -1})
