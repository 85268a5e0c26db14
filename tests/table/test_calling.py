"""Calling the next round's game and boot, and the direction of play."""

import pytest

from teenpatti import VARIATIONS, Variation
from tests.table.evenings import Evening

SEVENS = {"name": "made-up", "wild_ranks": "72"}
TOO_BIG_FOR_TEN = {"name": "Big", "cards": 5, "board": 3, "wild_board": "rank"}


def dealers_choice(count=3, **settings):
    return Evening(
        count, settings={"variation_choice": "dealer", "variations": ["standard", "ak47"]} | settings
    )


def test_a_dealer_makes_up_a_game_only_if_the_host_allows_it():
    evening = dealers_choice()
    evening.refuses("not_host", "choose_variation", "p3", variation=SEVENS)
    evening.do("configure", settings={"made_up_games": True})
    evening.refuses("not_host", "choose_variation", "p2", variation=SEVENS)
    evening.refuses("not_host", "choose_variation", "p3", variation="muflis")  # the host left it off the list
    evening.do("choose_variation", "p3", variation=SEVENS)
    assert (evening.view().called_by, evening.told) == (
        "p3",
        ["South chooses Made-up game for the next round."],
    )
    evening.do("deal", "p3")
    assert evening.view().variation.wilds == ["7", "2"]


@pytest.mark.parametrize("times", [2, 4])
def test_a_raised_boot_scales_the_limits_for_one_round(times):
    evening = dealers_choice(rules={"boot": 3, "pot_limit": 60, "stake_limit": 12, "bet_limit": 9})
    evening.do("choose_variation", "p3", variation="ak47", boot_times=times)
    assert evening.told == [f"South chooses AK47 for the next round, with a boot of {3 * times}."]
    evening.do("deal")
    view = evening.view()
    rules = view.round.rules
    assert (rules.boot, rules.pot_limit, rules.stake_limit, rules.bet_limit) == (
        3 * times,
        60 * times,
        12 * times,
        9,
    )
    assert (view.pot, view.boot, view.pot_limit) == (9 * times, 3 * times, 60 * times)
    evening.pack_all()
    assert (evening.view().boot, evening.view().pot_limit, sum(evening.points)) == (3, 60, 300)
    evening.do("deal")
    assert evening.view().pot == 9


def test_everyone_must_be_able_to_pay_a_raised_boot_when_it_is_called_and_at_the_deal():
    evening = dealers_choice(starting_points=3)
    assert evening.view().boot_choices == (1, 2)
    evening.do("top_up", player="p1", points=1)
    assert "East, South" in evening.refuses("bad_rule", "choose_variation", variation="ak47", boot_times=4)
    evening.refuses("bad_message", "choose_variation", variation="ak47", boot_times=3)
    for player in ("p2", "p3"):
        evening.do("top_up", player=player, points=1)
    evening.do("choose_variation", "p3", variation="ak47", boot_times=4)
    evening.join("West")
    assert evening.refuses("bad_rule", "deal") == str(evening.view().no_deal)
    assert "A boot of 4 is too much for West" in str(evening.view().no_deal)
    evening.do("choose_variation", "p3", variation="ak47", boot_times=2)
    evening.do("deal")
    assert evening.view().pot == 8


def test_a_raised_boot_stays_within_the_largest_number_and_new_rules_drop_it():
    evening = dealers_choice(rules={"pot_limit": 400_000})
    assert "over 1000000" in evening.refuses("bad_rule", "choose_variation", variation="ak47", boot_times=4)
    evening.do("choose_variation", variation="ak47", boot_times=2)
    evening.do("configure", settings={"rules": {"pot_limit": 900_000}})
    assert (evening.view().boot, evening.view().boot_choices) == (1, (1,))


def test_undoing_a_round_brings_back_its_raised_boot():
    evening = Evening(1, cards="real", players=["East"])
    evening.do("choose_variation", variation="muflis", boot_times=2)
    evening.do("deal")
    evening.play("pack")
    assert evening.view().boot == 1
    for _ in range(2):
        evening.do("undo")
        assert evening.view().boot == 2


@pytest.mark.parametrize(("count", "unplayable"), [(2, "high-low"), (10, TOO_BIG_FOR_TEN)])
@pytest.mark.parametrize("choice", ["random", "dealer"])
def test_a_draw_or_a_bot_never_picks_a_game_that_this_many_cannot_play(count, unplayable, choice):
    settings = {"variation_choice": choice, "variations": [unplayable, "muflis", "ak47"]}
    evening, played = Evening(1, bots=["easy"] * (count - 1), settings=settings), set()
    for _ in range(12):
        evening.do("deal")
        played.add(evening.view().variation.id)
        evening.pack_all()
    assert played == {"muflis", "ak47"}
    assert [game.id for game in evening.view().choices or ()] == (
        ["muflis", "ak47"] if choice == "dealer" else []
    )


def test_a_game_that_nobody_called_is_replaced_when_too_few_are_left_for_it():
    evening = dealers_choice()
    evening.do("configure", settings={"variations": ["high-low", "muflis"]})
    assert evening.view().next_variation.id == "high-low"
    evening.do("sit_out", "p2")
    assert evening.view().next_variation.id == "muflis"


def test_high_low_may_be_chosen_before_the_third_player_comes():
    assert Evening(1, variation="high-low").view().next_variation.id == "high-low"
    evening = Evening(1, settings={"variation_choice": "random", "variations": list(VARIATIONS)})
    evening.do("choose_variation", variation="high-low")
    evening.join("East")
    assert "at least 3" in evening.refuses("bad_variation", "deal")
    evening.join("South")
    evening.do("deal")
    assert evening.view().variation.id == "high-low"


def test_anticlockwise_turns_and_deals_pass_the_other_way():
    evening, dealers = Evening(4, dealer="p2", settings={"anticlockwise": True}), []
    evening.do("deal")
    turns = []
    for _ in range(4):
        turns.append(evening.to_act)
        evening.play("chaal 1")
    assert turns == ["p1", "p4", "p3", "p2"]
    assert [seat.id for seat in evening.view().seats] == ["p1", "p2", "p3", "p4"]
    evening.pack_all()
    assert evening.points == [98, 106, 98, 98]
    for _ in range(4):
        evening.do("deal")
        dealers.append(evening.view().seats[evening.view().dealer].id)
        evening.pack_all()
    assert dealers == ["p1", "p4", "p3", "p2"]


def test_anticlockwise_with_real_cards_pays_the_seat_that_was_named():
    evening = Evening(
        1, dealer="p1", cards="real", players=["East", "South"], settings={"anticlockwise": True}
    )
    evening.do("deal")
    evening.play("pack", "show")
    assert sorted(evening.view().question.seats) == [0, 1]
    evening.do("declare", turn=evening.table.turn, winners=[0])
    assert evening.points == [103, 98, 99]


def test_a_table_holds_a_hundred_variations():
    games = [Variation(f"Game {number}", wild_ranks="7").to_dict() for number in range(101)]
    evening = dealers_choice(variations=games[:100])
    assert len(evening.view().choices) == 100
    assert "1 to 100" in evening.refuses("bad_variation", "configure", settings={"variations": games})
