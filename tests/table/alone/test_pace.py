"""How quickly bots play for one person, and that nobody in company is rushed."""

import msgspec
import pytest

from benchmarks.waiting.model import share_in_rounds, share_of_all
from benchmarks.waiting.simulated import SimulatedEvening
from teenpatti.store.codec.convert import settings_from
from teenpatti.store.codec.forms import StoredSettings
from teenpatti.table import timers
from tests.table.evenings import Evening


def waits(evening):
    """Before a bot's move with people betting, then with none, then before the next deal."""
    evening.do("choose_dealer", player=evening.table.members[3].id)
    evening.do("deal")
    while evening.to_act != "p1":
        evening.play("chaal 1")
    evening.play("chaal 1")
    watched = evening.wait()
    for member in evening.table.members:
        if not member.bot and member.status == "playing":
            evening.play("leave", by=member.id)
    evening.do("resume")  # so that the next wait is a whole one
    finishing = evening.wait()
    while evening.table.live_round:
        evening.wait()
    return pytest.approx((watched, finishing, evening.wait()))


def with_bots(people, **settings):
    return Evening(people, bots=["easy"] * 3, settings={"auto_deal": True, **settings})


@pytest.mark.parametrize("speed", timers.ALONE)
def test_the_speed_counts_only_for_one_person(speed, monkeypatch):
    monkeypatch.setattr(timers, "Mannered", lambda level: Blind())
    assert waits(with_bots(1, speed=speed)) == timers.ALONE[speed][:3]
    assert waits(with_bots(2, speed=speed)) == (1.4, 0.7, 8)
    resting = with_bots(2, speed=speed)
    resting.do("sit_out", "p5")
    assert waits(resting) == timers.ALONE[speed][:3]


class Blind:
    def choose(self, view, rng):
        return f"chaal {view.offer('chaal').cost}"


def test_a_newcomer_gets_the_whole_pause_before_their_first_deal():
    evening = with_bots(1, speed="fast")
    evening.do("deal")
    evening.join("Late")
    assert evening.view().alone
    evening.pack_all()
    assert (evening.view().alone, evening.wait()) == (False, timers.DEAL_SECONDS)


def test_an_unknown_speed_is_refused_by_name():
    assert "slow, normal" in with_bots(1).refuses("bad_rule", "configure", settings={"speed": "warp"})


def test_a_table_saved_without_these_settings_keeps_its_pace_and_its_secrets():
    settings = settings_from(msgspec.json.decode(b'{"auto_deal": true}', type=StoredSettings))
    pace = timers.ALONE[settings.speed]
    assert (pace.move, pace.deal, settings.bots_show) == (1.4, 8, False)


@pytest.mark.parametrize("bots", [1, 3])
def test_at_the_usual_speed_a_person_waits_under_three_tenths_of_the_time(bots):
    """The clock is simulated, so a loaded machine changes nothing."""
    speed = with_bots(1).table.settings.speed
    spent = SimulatedEvening(speed, ["medium"] * bots, 0, taps_deal=True).spent
    assert share_in_rounds(spent) < 0.3 and share_of_all(spent) < 0.3
