"""Bots, turn clocks and automatic deals."""

import pytest

from teenpatti.table import tick, timers
from teenpatti.table.runner import Runner
from tests.table.evenings import Evening


def test_without_a_clock_the_table_waits_for_ever():
    evening = Evening()
    evening.do("deal")
    evening.now += 7200
    assert evening.wait() is None


def test_the_clock_packs_and_two_misses_in_a_row_sit_you_out():
    evening = Evening(2, settings={"turn_seconds": 30})

    def round_with(move):
        evening.do("choose_dealer", player="p1")
        evening.do("deal")
        evening.play(move) if move else evening.wait()
        return evening.view().seats[1].absent

    assert [round_with(move) for move in (None, "pack", None, None)] == [None, None, None, "sitting_out"]
    assert evening.told[:2] == ["East runs out of time.", "East packs."]


def test_the_clock_refuses_a_sideshow_unless_refusals_are_spent():
    for limit, move in ((None, "refuse"), (0, "accept")):
        evening = Evening(settings={"turn_seconds": 30}, rules={"refusal_limit": limit})
        evening.do("deal")
        evening.play("look", "chaal 2", "look", "sideshow")
        assert evening.wait() == 30
        assert evening.events[1].move == move


def test_a_bystander_s_look_leave_or_chat_leaves_the_deadline_alone():
    evening = Evening(4, settings={"turn_seconds": 30})
    evening.do("deal")
    evening.now += 10
    evening.play("look", "leave", by="p3")
    evening.do("chat", "p2", text="hurry")
    assert evening.view().deadline == 1030
    assert tick(evening.table, evening.context) is None


def test_pauses_and_downtime_are_not_charged_to_the_clock():
    evening = Evening(settings={"turn_seconds": 30})
    evening.do("deal")
    evening.do("pause")
    evening.refuses("paused", "move", turn=evening.table.turn, move="pack")
    assert evening.wait() is None
    evening.now += 500
    evening.do("resume")
    assert evening.wait() == 30
    evening.awake_since = evening.now = evening.now + 500
    assert evening.wait() == 30


def test_bots_pause_then_play_but_not_to_an_empty_room():
    settings = {"auto_deal": True, "speed": "slow"}
    evening = Evening(1, bots=["easy", "medium", "expert"], dealer="p1", settings=settings)
    assert evening.wait() is None, "the first deal is the host's"
    evening.do("deal")
    evening.online = set()
    assert evening.wait() is None
    evening.online = {"p1"}
    assert evening.wait() > 1
    evening.do("sit_out")
    while evening.table.live_round:
        evening.play("pack") if evening.to_act == "p1" else evening.wait()
    assert evening.wait() is None, "bots don't deal to themselves"
    evening.do("sit_in")
    assert evening.wait() == timers.DEAL_SECONDS
    assert evening.view().phase == "playing"


def test_a_bot_gets_only_its_view_and_a_failing_one_packs(monkeypatch, caplog):
    given = []

    class Broken:
        def choose(self, view, rng):
            given.append(view)
            raise RuntimeError("As Kd")

    monkeypatch.setattr(timers, "Mannered", lambda name: Broken())
    evening = Evening(1, bots=["easy"], dealer="p1")
    evening.do("deal")
    evening.wait()
    assert given[0].cards == (("??",) * 3,) * 2
    assert evening.told[0] == "Laddoo packs."
    assert "RuntimeError" in caplog.text and "As Kd" not in caplog.text


def stalled_evening():
    """After one round with automatic deals, the boot is raised past everyone's points for an hour."""
    evening = Evening(settings={"auto_deal": True})
    evening.do("deal")
    evening.pack_all()
    evening.do("configure", settings={"rules": {"boot": 150, "pot_limit": None}, "starting_points": 150})
    assert evening.wait() is None
    evening.now += 3600
    return evening


def test_each_top_up_after_a_stall_gets_the_whole_pause():
    evening = stalled_evening()
    evening.do("top_up", player="p1", points=100)
    for player in ("p2", "p3"):
        evening.now += 5
        evening.do("top_up", player=player, points=100)
        assert evening.view().deadline == evening.now + timers.DEAL_SECONDS
    evening.wait()
    assert evening.table.evening.players == ("p1", "p2", "p3")


@pytest.mark.parametrize(
    "mend",
    [
        lambda evening: evening.do("sit_in", "p2"),
        lambda evening: evening.do("add_bot"),
        lambda evening: evening.join("Late"),
    ],
)
def test_a_second_player_starts_the_pause(mend):
    evening = Evening(2, settings={"auto_deal": True, "speed": "slow"})
    evening.do("deal")
    evening.pack_all()
    evening.do("sit_out", "p2")
    evening.now += 3600
    mend(evening)
    assert evening.wait() == timers.DEAL_SECONDS


def test_easier_rules_start_the_pause():
    evening = stalled_evening()
    evening.do("configure", settings={"rules": {"boot": 1}})
    assert evening.wait() == timers.DEAL_SECONDS


def test_the_first_player_online_starts_the_pause_though_someone_was_looking_on():
    evening = Evening(settings={"auto_deal": True})
    evening.do("deal")
    evening.pack_all()
    evening.do("sit_out", "p3")
    runner = Runner(evening.table, evening.rng, 1, evening.now, lambda: evening.now)
    runner.set_online(frozenset({"p3"}), evening.now)
    evening.now += 3600
    runner.set_online(frozenset({"p1", "p3"}), evening.now)
    assert runner.seconds_until_due(evening.now) == timers.DEAL_SECONDS


def test_a_hold_runs_out_or_is_given_up_and_a_guest_cannot_stall_others():
    evening = Evening(settings={"auto_deal": True})
    evening.do("deal")
    evening.pack_all()
    evening.do("hold_deal")
    assert evening.wait() == timers.HOLD_SECONDS + timers.DEAL_SECONDS
    evening.pack_all()
    assert evening.view().deadline == evening.now + timers.DEAL_SECONDS
    evening.do("hold_deal")
    evening.do("hold_deal", held=False)
    evening.do("show_cards", "p2")
    evening.now += 5
    evening.refuses("not_host", "hold_deal", "p2")
    for type in ("show_cards", "sit_out", "sit_in"):
        evening.do(type, "p2")
    assert evening.wait() == timers.DEAL_SECONDS - 5
