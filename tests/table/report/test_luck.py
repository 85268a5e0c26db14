"""The report's ranges come true as often as they say, and a crooked deck doesn't pass."""

import random
from statistics import fmean

import pytest

from teenpatti import VARIATIONS, Round, evaluate
from teenpatti.bots.advice.luck import dealt_hand, luck_of


def deals(games, count, rng):
    return [Round.deal([100] * 3, variation=rng.choice(games), seed=rng) for _ in range(count)]


def assert_calibrated(games, pool, evenings, rounds):
    rng = random.Random(1)
    hands = [dealt_hand(round, 0) for round in deals(games, pool, rng)]
    lucks = [luck_of(rng.sample(hands, rounds)) for _ in range(evenings)]
    assert 0.92 < fmean(luck.least <= luck.average <= luck.most for luck in lucks) < 0.98
    assert 0.19 < fmean(luck.better_than < 0.25 for luck in lucks) < 0.31
    assert fmean(luck.fits for luck in lucks) > 0.98
    for kinds in zip(*(luck.kinds for luck in lucks), strict=False):
        assert fmean(kind.least <= kind.dealt <= kind.most for kind in kinds) > 0.93
        expected = fmean(kind.expected for kind in kinds)
        assert fmean(kind.dealt for kind in kinds) == pytest.approx(expected, abs=0.02 * rounds)


@pytest.mark.parametrize(("game", "rounds"), [("standard", 3), ("ak47", 20), ("high-low", 10)])
def test_fair_evenings_are_in_the_range_19_times_in_20(game, rounds):
    assert_calibrated([game], 6000, 800, rounds)


@pytest.mark.long
@pytest.mark.parametrize("games", [["standard"], ["joker", "bust", "community"], list(VARIATIONS)])
def test_so_are_long_evenings_and_those_that_mix_games(games):
    assert_calibrated(games, 30_000 if len(games) == 1 else 4000, 1000, 40 if len(games) == 1 else 15)


@pytest.mark.parametrize(("keep", "side"), [(min, -1), (max, 1)])
def test_a_dealer_who_picks_the_worse_or_the_better_of_two_hands_is_noticed(keep, side):
    rng = random.Random(2)

    def crooked():
        return keep(deals(["standard"], 2, rng), key=lambda round: evaluate(round.cards[0]))

    lucks = [luck_of([dealt_hand(crooked(), 0) for _ in range(80)]) for _ in range(20)]
    assert [luck for luck in lucks if luck.fits or side * (luck.average - 0.5) < luck.most - 0.5] == []


def test_too_many_trails_are_noticed_though_the_average_is_usual():
    hands = ["9s 9d 9c"] * 3 + ["Ks 7d 2c", "Qs 8d 4c", "As 9d 3c"] * 9
    luck = luck_of([dealt_hand(Round.with_cards([9, 9], [cards, None]), 0) for cards in hands])
    trails = luck.kinds[0]
    assert luck.least < luck.average < luck.most and not luck.fits
    assert (str(trails.name), trails.dealt, trails.least, trails.most) == ("Trail", 3, 0, 1)
    assert trails.expected == pytest.approx(30 * 52 / 22_100)


def test_a_hand_is_judged_in_its_own_game_and_before_a_swap():
    def standing(cards, game, *moves, **deal):
        round = Round.with_cards([9] * 3, [cards, None, None], variation=game, **deal)
        for move in moves:
            round = round.play(move)
        return dealt_hand(round, 0).standing

    assert standing("9s 9d 2c", "draw", "look", "swap 2c", deck="9c") == standing("9s 9d 2c", "standard")
    assert standing("9s 9d 2c", "ak47") < 0.5 < standing("9s 9d 2c", "standard")
    assert min(standing("5s 3d 2c", "muflis"), standing("5s 3d 2c", "high-low")) > 0.99
