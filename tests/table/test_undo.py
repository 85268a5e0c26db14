"""Undo says what it will take back, takes it back whole, and can itself be taken back."""

from teenpatti.store.codec import envelope
from teenpatti.table import Snapshot
from tests.table.evenings import NAMES, Evening
from tests.table.test_random_evenings import act, random_evening


def said(evening):
    view = evening.view()
    return view.undoes and str(view.undoes), view.redoes and str(view.redoes)


def test_the_view_says_what_undo_and_redo_will_do():
    evening = Evening(3, cards="real")
    assert said(evening) == (None, None)
    evening.refuses("nothing_to_redo", "redo")
    evening.do("quick_score", gains={"p1": 5, "p2": -5})
    evening.do("correct", round=1, gains={"p1": -5, "p2": 5})
    evening.do("choose_dealer", player="p2")
    scored, corrected = "Round 1 is scored: North +5, East −5.", "Round 1 is corrected to: North −5, East +5."
    assert said(evening) == (corrected, None)
    evening.do("undo")
    assert said(evening) == (scored, corrected)
    evening.do("undo")
    evening.do("chat", text="oops")
    assert said(evening) == (None, scored)
    evening.refuses("not_host", "redo", "p2")
    evening.refuses("stale_turn", "redo", turn=evening.table.turn - 1)
    evening.do("redo")
    assert (said(evening), evening.told) == ((scored, corrected), [f"North redoes this: {scored}"])
    evening.do("deal")
    evening.refuses("nothing_to_redo", "redo")


def test_redo_brings_back_each_state_that_undo_took_away():
    redone = 0
    for seed in range(10):
        rng, evening = random_evening(seed, "real")
        for _ in range(100):
            act(evening, rng)
        evening.do("sit_in")
        later = []
        while evening.table.undo_depth:
            later.append((evening.table.evening, evening.lines, said(evening)[0]))
            evening.do("undo")
        for state in reversed(later):
            evening.do("redo")
            assert (evening.table.evening, evening.lines, said(evening)[0]) == state
            redone += 1
    assert redone > 200


def test_a_remove_or_a_pack_for_someone_is_undone_whole():
    evening = Evening(3, cards="real")
    members = evening.table.members
    evening.do("remove", player="p2")
    evening.do("undo")
    assert evening.table.members == members
    evening.do("deal")
    dealt = evening.table.evening
    for command, told in (("remove", "The host removes East."), ("pack_for", "The host packs for East")):
        evening.do(command, player="p2")
        gone, snapshot = evening.table.members, evening.snapshots[-1]
        assert envelope.decode(envelope.encode(snapshot), Snapshot) == snapshot
        assert said(evening)[0].startswith(told)
        evening.do("undo")
        assert (evening.table.members, evening.table.evening) == (members, dealt)
        evening.do("redo")
        assert evening.table.members == gone
        evening.do("undo")


def test_undoing_a_remove_takes_nobody_s_seat():
    evening = Evening(3, cards="real")
    evening.do("remove", player="p2")
    evening.join("East", asks=True)
    evening.do("let_in", request=evening.table.requests[0].id)
    members = evening.table.members
    evening.do("undo")
    assert evening.table.members == members


def test_someone_removed_before_they_played_comes_back_if_there_is_a_seat():
    evening = Evening(1, cards="real", players=NAMES[1:])
    east = evening.table.member("p2")
    evening.do("remove", player="p2")
    late = evening.join("Late")
    evening.refuses("table_full", "undo")
    evening.do("stand_up", late)
    evening.do("undo")
    assert evening.table.member("p2") == east


def test_a_round_that_was_cleared_to_make_room_comes_back_with_its_history():
    evening = Evening(10, cards="real")
    evening.do("deal")
    evening.pack_all()
    finished = evening.table.evening
    evening.do("top_up", player="p1", points=5)
    evening.do("stand_up", "p2")
    evening.do("stand_up", evening.join("Late"))
    assert evening.table.evening.round is None
    evening.do("undo")
    evening.do("undo")
    assert evening.table.evening == finished and len(finished.round.history) == len(NAMES) - 1
