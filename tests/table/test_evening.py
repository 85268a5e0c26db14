"""From the first deal to the final scores."""

import pytest

from teenpatti import TeenPattiError
from teenpatti.table import log
from tests.table.evenings import Evening


def dealers(evening, rounds):
    found = []
    for _ in range(rounds):
        evening.do("deal")
        view = evening.view()
        found.append(view.seats[view.dealer].id)
        evening.pack_all()
    return found


def test_exactly_the_agreed_rounds_are_dealt():
    evening = Evening(settings={"rounds": 5, "auto_deal": True})
    assert dealers(evening, 5) == ["p3", "p1", "p2", "p3", "p1"]
    view = evening.view()
    assert (view.phase, view.end, view.pot, sum(evening.points)) == ("over", "rounds", 0, 300)
    evening.refuses("evening_over", "deal")
    assert evening.wait() is None
    assert [(s.name, s.place, s.net) for s in view.standings] == [
        ("North", 1, 1),
        ("South", 1, 1),
        ("East", 3, -2),
    ]
    evening.do("configure", settings={"rounds": 6})
    assert evening.view().phase == "between"


def test_the_first_dealer_is_drawn_at_random():
    assert {dealers(Evening(seed=seed, dealer=None), 1)[0] for seed in range(20)} == {"p1", "p2", "p3"}


def test_the_deal_passes_over_those_who_are_not_dealt_in():
    evening = Evening(4)
    evening.do("sit_out", "p1")
    assert dealers(evening, 2) == ["p4", "p2"]
    evening.do("stand_up", "p2")
    evening.do("sit_in", "p1")
    assert dealers(evening, 3) == ["p3", "p4", "p1"]


def test_the_winner_deals_unless_the_pot_was_split():
    evening = Evening(cards="real", settings={"winner_deals": True}, rules={"tie": "split"})
    evening.do("deal")
    evening.play("pack", "chaal 1", "pack")
    assert evening.view().next_dealer == 1
    evening.do("deal")
    evening.play("pack", "show")
    evening.do("declare", turn=evening.table.turn, winners=[0, 1])
    assert evening.view().next_dealer == 2


def test_a_latecomer_gets_the_starting_points_and_the_next_deal():
    evening = Evening(2, settings={"starting_points": 40})
    evening.do("deal")
    late = evening.join("Late")
    seat = evening.view(late).seats[2]
    assert (seat.status, seat.points, evening.view(late).offers) == ("waiting", 40, ())
    evening.refuses("illegal_move", "move", late, turn=evening.table.turn, move="look")
    evening.pack_all()
    evening.do("deal")
    assert evening.view().seats[2].status == "blind"


@pytest.mark.parametrize("how", ["same phone", "same name"])
def test_someone_who_leaves_comes_back_to_their_points(how):
    evening = Evening(settings={"starting_points": 4})
    evening.do("deal")
    evening.do("stand_up", "p2")
    evening.pack_all()
    evening.do("deal")
    evening.pack_all()
    assert [seat.name for seat in evening.view().seats] == ["North", "South"]
    assert [standing.points for standing in evening.view().standings if standing.name == "East"] == [3]
    evening.do("sit_in", "p2") if how == "same phone" else evening.join("east")
    assert (evening.view().seats[1].id, evening.points[1]) == ("p2", 3)


def test_a_top_up_revives_the_evening_and_is_not_winnings():
    evening = Evening(2, settings={"starting_points": 1})
    evening.do("deal")
    evening.pack_all()
    assert (evening.view().end, evening.view().seats[0].absent) == ("no_points", "no_points")
    for wrong in (0, -1, 1.5, "ten", True, 10**7):
        evening.refuses("bad_amount", "top_up", player="p1", points=wrong)
    evening.do("top_up", player="p1", points=10)
    view = evening.view()
    assert view.end is None
    assert [(s.name, s.points, s.net) for s in view.standings] == [("East", 2, 1), ("North", 10, -1)]


def test_the_round_in_play_is_finished_when_time_is_up_or_the_host_ends_it():
    timed = Evening(settings={"ends_at": 1060})
    timed.do("deal")
    assert timed.wait() == 60
    ended = Evening()
    ended.do("deal")
    ended.do("end_evening")
    for evening, end in ((timed, "time"), (ended, "host")):
        assert (evening.view().phase, evening.view().last_round) == ("playing", True)
        evening.pack_all()
        assert evening.view().end == end
    timed.refuses("bad_rule", "configure", settings={"ends_at": 1001})


def test_a_new_evening_resets_everyone_and_keeps_the_old_lines():
    evening = Evening(settings={"ends_at": 1060})
    dealers(evening, 2)
    evening.wait()
    evening.do("configure", settings={"starting_points": 50})
    assert sum(evening.points) == 300
    evening.do("new_evening")
    assert (evening.points, evening.view().phase, evening.view().evening) == ([50] * 3, "lobby", 2)
    dealers(evening, 1)
    assert [(line.evening, line.number) for line in evening.lines] == [(1, 1), (1, 2), (2, 1)]


def test_rules_are_checked_when_set_and_again_at_each_deal():
    evening = Evening(2, rules={"boot": 10, "pot_limit": 30})
    evening.join("Third")
    assert "pot limit" in evening.refuses("bad_rule", "deal")
    assert "pot limit" in str(evening.view().no_deal)
    evening.refuses("bad_rule", "configure", settings={"rules": {"boot": 20}})
    evening.refuses("bad_rule", "configure", settings={"starting_points": 5})
    assert "rounds" in evening.refuses("unknown_rule", "configure", settings={"round": 5})
    evening.do("configure", settings={"rules": "classic"})
    evening.do("deal")
    evening.refuses("round_in_play", "configure", settings={"rules": "friendly"})


def test_a_view_s_settings_can_be_sent_back_unchanged():
    own = {"name": "Ours", "order": "lowest", "wild_ranks": "AK47"}
    evening = Evening(settings={"variations": ["joker", own], "variation_choice": "random"})
    before = evening.table.settings
    evening.do("configure", settings=evening.view().settings)
    assert evening.table.settings == before


def test_each_variation_is_announced_before_it_is_dealt():
    evening = Evening(settings={"variations": ["muflis", "joker", "999"], "variation_choice": "random"})
    played = set()
    for _ in range(15):
        announced = evening.view().next_variation
        evening.do("deal")
        assert evening.view().variation.id == announced.id
        played.add(announced.id)
        evening.pack_all()
    assert played == {"muflis", "joker", "999"}


def test_only_the_dealer_chooses_and_only_from_the_host_s_list():
    evening = Evening(settings={"variations": ["standard", "ak47"], "variation_choice": "dealer"})
    evening.refuses("not_host", "choose_variation", "p2", variation="ak47")
    evening.refuses("not_host", "choose_variation", "p3", variation="muflis")
    evening.refuses("not_host", "deal", "p2")
    evening.do("choose_variation", "p3", variation="AK 47")
    evening.do("deal", "p3")
    assert evening.view().variation.wilds == ["A", "K", "7", "4"]


def test_the_log_tells_the_round_with_the_chat_in_its_place():
    evening = Evening(2)
    evening.do("deal")
    evening.play("look")
    evening.do("chat", "p2", text="  good\nluck <b>")
    evening.do("react", "p2", emoji="👏")
    evening.play("chaal 4", "pack")
    assert evening.told == ["East packs.", "North wins the pot of 6."]
    assert [str(event.text) for event in log(evening.table)][-6:] == [
        "Round 1: East deals Standard. The boot is 1.",
        "North looks.",
        "East: good luck <b>",
        "North raises, paying 4. The stake is 2.",
        "East packs.",
        "North wins the pot of 6.",
    ]
    assert "300" in evening.refuses("bad_chat", "chat", text="x" * 301)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("north", "name_taken"),
        ("Ｎorth\u200b", "name_taken"),
        (" ", "bad_name"),
        ("\u200b\u3164", "bad_name"),
        ("x" * 31, "bad_name"),
        ("a\x1b[2J", "bad_name"),
        ("\u202eabc", "bad_name"),
        ("\ud800", "bad_name"),
    ],
)
def test_names_that_are_refused(name, code):
    with pytest.raises(TeenPattiError) as refusal:
        Evening().join(name)
    assert refusal.value.code == code


@pytest.mark.parametrize("name", ["दादी माँ", "زویا", "👨‍👩‍👧", "<b>{name}</b>", "=1+1"])
def test_names_in_any_script_are_kept_as_typed(name):
    evening = Evening()
    evening.join(name)
    assert evening.told == [f"{name} joins the table."]
