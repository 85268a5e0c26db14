"""Bots and the coach in the party variations, and in any combination of their parts."""

import random
from collections import Counter

import pytest

from teenpatti import MoveError, Round, Rules, Variation, replay, to_record
from teenpatti.bots import BOTS, make_bot
from teenpatti.bots.coach import hint, review
from teenpatti.game.round.dealing import MOST_POINTS
from tests.game.random_games import may_know, random_custom_variation, random_deal, redealt, with_swaps_named

JUDGES = ["threshold", "equity", "beginner", "steady", "expert"]


def after(variation, cards, *moves, **options):
    round = Round.with_cards([100] * len(cards), cards, variation=variation, **options)
    for move in moves:
        round = round.play(move)
    return round


def mix(name, round):
    return make_bot(name).probabilities(round.view(round.to_act))


def words(round):
    return " ".join(map(str, hint(round.view(round.to_act)).lines))


def test_bots_play_any_combination_of_parts_at_any_table():
    rng, parts, moves = random.Random(14), Counter(), Counter()
    for deal in range(90):
        seats = 2 + deal % 9
        round = random_deal(rng, seats, variation=random_custom_variation(rng, seats))
        bots, total = (
            [make_bot(rng.choice([*BOTS, "random", "beginner"])) for _ in range(seats)],
            sum(round.points) + round.pot,
        )
        while (seat := round.to_act) is not None:
            view = round.view(seat)
            chances = bots[seat].probabilities(view)
            assert set(chances) <= with_swaps_named(view) and sum(chances.values()) == pytest.approx(1)
            other = redealt(rng, round, may_know(round, seat))
            assert other.view(seat) == view and to_record(other, seat=seat) == to_record(round, seat=seat)
            assert bots[seat].probabilities(other.view(seat)) == chances
            round = round.play(rng.choices(list(chances), list(chances.values()))[0])
            assert min(round.points) >= 0 and sum(round.points) + round.pot * (not round.over) == total
        assert replay(to_record(round, all_cards=True)).view(0) == round.view(0)
        for reader in (None, *range(seats)):
            again = replay(to_record(round, seat=reader))
            assert (again.points, again.history) == (round.points, round.history)
        parts.update(list(round.variation.to_dict()))
        moves.update(step.move for step in round.history)
    assert set(parts) == set(Variation.__struct_fields__) and min(parts.values()) >= 3
    assert min(moves[move] for move in ("swap", "show", "sideshow", "all-in")) >= 3, moves


@pytest.mark.parametrize("name", JUDGES)
def test_in_matha_a_bot_goes_by_the_cards_that_it_can_see(name):
    assert "pack" not in mix(name, after("matha", ["2c", "3d", "4h"]))
    assert mix(name, after("matha", ["Kh", "Ac", "3d"], "chaal 2"))["pack"] > 0.8
    if name != "expert":  # it opens too loosely here, which the manual lists as a weak spot
        assert mix(name, after("matha", ["Ac", "3d", "Kh"]))["pack"] > 0.8


@pytest.mark.parametrize("name", JUDGES)
def test_a_bot_swaps_the_right_card_if_it_is_worth_the_price(name):
    def swaps(cards, variation="draw"):
        round = after(variation, [cards, None, None], "chaal 2", "chaal 2", "chaal 2", "look")
        return [move for move in mix(name, round) if move.startswith("swap")]

    assert swaps("Ks 4d Qs") == ["swap 4d"]
    assert swaps("2s 3d Kc", Variation("Low", order="lowest", swap_boots=1)) == ["swap Kc"]
    assert swaps("Ks Js Qs") == swaps("Ks 4d Qs", Variation("Dear", swap_boots=20)) == []


@pytest.mark.parametrize("name", JUDGES)
def test_in_high_low_a_bot_plays_both_ends_and_packs_the_middle(name):
    def packs(cards):
        round = after("high-low", [None, None, cards, None], "look", "chaal 4", "look", "chaal 4", "look")
        return mix(name, round).get("pack", 0)

    assert packs("As Ah Ad") == packs("5s 3h 2d") == 0
    assert packs("Ks Qh 4d") > 0.6


@pytest.mark.parametrize("variation", ["pot-blind", "matha", "high-low"])
@pytest.mark.parametrize("name", ["steady", "expert"])
def test_a_round_ends_though_no_limit_would_end_it(name, variation):
    bot, rng = make_bot(name), random.Random(1)
    for seats in (3, 6, 10):
        rules = Rules.preset("classic", raise_limit=0)
        round = Round.deal([MOST_POINTS] * seats, rules=rules, variation=variation, seed=rng)
        while not round.over:
            round = round.play(bot.choose(round.view(round.to_act), rng))
            assert len(round.history) < 1000


def test_hints_are_true_in_the_games_that_change_the_play():
    # Of the 50 cards that it could hold, 16 beat the ten and 3 tie with it.
    matha = words(after("matha", ["2c", "Td", "4h"]))
    assert "best hand about 35% of the time" in matha and "blind, so" not in matha
    blind = words(after("pot-blind", [None, None]))
    assert "everyone pays the same" in blind and "half" not in blind
    assert "best about 1% of the time, and the worst about 99%" in words(
        after("high-low", ["5s 3h 2d", None, None], "look")
    )
    dear = after(Variation("Dear", swap_boots=9), ["As Ah Ad", None], "look")
    assert hint(dear.view(0)).price == 2
    with pytest.raises(MoveError, match="knowing your cards"):
        hint(after("matha", [None, None]).view(0))


def test_a_review_knows_which_card_was_swapped():
    def verdict(card):
        moves = ["chaal 2", "chaal 2", "look", f"swap {card}", "show"]
        swap, show = review(after("draw", ["Ks 4d Qs", "9c 9d 2h"], *moves, deck="Js"), 0)[-2:]
        return str(swap.verdict), str(show.hint.lines[1])

    agreed, hand = verdict("4d")
    assert agreed == "Your choice: Swap 4♦. The expert agrees." and "Pure sequence K-Q-J" in hand
    assert verdict("Ks")[0] == "Your choice: Swap K♠. The expert’s choice: Swap 4♦."
