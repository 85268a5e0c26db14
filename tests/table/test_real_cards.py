"""Real cards: declared winners, undo, quick scores and corrections."""

import random

import pytest

from teenpatti import DECK, VARIATIONS, replay
from teenpatti.game.cards import HIDDEN
from teenpatti.store.codec import envelope
from teenpatti.table import Line, log
from teenpatti.table.scores.highlights import highlights
from teenpatti.table.views.past_rounds import record_for, replay_for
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


def at_a_sideshow(evening):
    """South has asked East, and North has packed."""
    evening.do("deal")
    evening.play("pack", "look", "chaal 2", "look", "sideshow", "accept")
    return evening


def test_a_shared_phone_or_a_new_one_is_never_sent_the_hands_of_a_sideshow():
    evening = real(4)
    evening.join("South")
    declare(at_a_sideshow(evening), hands={"1": "As Ks 7c", "2": "2h 2d 9c"})
    assert "Pair 2-2-9" in str(evening.view("p3").sideshow[0])
    for newcomer in ("East", "West"):
        evening.join(newcomer)
        for player in ("p1", "p2"):
            told = [str(line) for line in evening.view(player).sideshow]
            assert told == ["East loses the sideshow to South and packs."]


def test_a_player_who_has_packed_settles_no_sideshow_unless_they_host():
    evening = at_a_sideshow(Evening(4, cards="real"))
    evening.do("hand_over", player="p4")
    evening.refuses("not_host", "declare", "p1", turn=evening.table.turn, winners=[1])
    evening.do("hand_over", player="p1")
    declare(evening, winners=[1])
    assert evening.told == ["South loses the sideshow to East and packs."]


WITH_SIDESHOWS = [name for name, game in VARIATIONS.items() if game.looking == "at_own" and not game.high_low]


@pytest.mark.parametrize("variation", WITH_SIDESHOWS)
def test_cards_picked_at_a_showdown_are_kept_and_a_sideshow_s_are_not(variation):
    evening = at_a_sideshow(real(4, variation=variation))
    chosen, deck = VARIATIONS[variation], random.Random(variation).sample(DECK, 52)

    def pick():
        hands = {seat: [deck.pop() for _ in range(chosen.cards)] for seat in evening.view().question.seats}
        board = [deck.pop() for _ in range(chosen.board)]
        declare(evening, hands={str(seat): hand for seat, hand in hands.items()}, board=board)
        return [tuple(hands.get(seat, [HIDDEN] * chosen.cards)) for seat in range(4)], tuple(board)

    pick()
    evening.play("show")
    cards, board = pick()
    [line] = evening.lines
    if chosen.packs_replace_board:
        cards[next(step.seat for step in line.round.history if step.move == "beaten")] = board
    for reader in (None, *evening.table.members):
        again = replay(record_for(line, reader))
        last = replay_for(evening.table, line, reader).frames[-1]
        assert (list(again.cards), again.board, list(again.points)) == (cards, board, evening.points)
        assert (list(last.cards), last.board) == (cards, board)
    assert envelope.decode(envelope.encode(line), Line) == line
    titles = [
        str(one.title) for one in highlights(dict(zip(line.players, line.names, strict=True)), {}, [line])
    ]
    assert ("Best hand shown" in titles) == (chosen.order == "highest")


def test_correcting_the_last_round_takes_its_old_winner_off_the_table():
    evening = real(settings={"winner_deals": True})
    evening.do("deal")
    evening.play("pack", "pack")
    evening.do("correct", round=1, gains={"p1": -1, "p2": 2, "p3": -1})
    view = evening.view()
    assert (view.result, [seat.won for seat in view.seats], view.next_dealer) == (None, [0, 0, 0], 1)
    assert [event.kind for event in log(evening.table) if event.kind == "result"] == []
    evening.do("undo")
    assert (str(evening.view().result.winners[0]), evening.view().next_dealer) == (
        "South wins the pot of 3.",
        2,
    )


def test_someone_who_tapped_the_wrong_name_gives_it_back_but_not_at_a_locked_table():
    evening = real()
    evening.join("East")
    evening.do("deal")
    evening.refuses("not_allowed", "give_back_seat")
    evening.do("lock")
    evening.refuses("table_locked", "give_back_seat", "p2")
    evening.do("lock", locked=False)
    evening.do("give_back_seat", "p2")
    assert evening.join("South") == "p3"
    assert [(seat.unclaimed, seat.status) for seat in evening.view().seats[1:]] == [
        (True, "blind"),
        (False, "blind"),
    ]
    Evening().refuses("not_allowed", "give_back_seat", "p2")
