import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import teenpatti
from teenpatti import VARIATIONS, Round, Rules, RulesError, Variation
from teenpatti.research.solver import Game, Solution, cfr, exploitability, improve, solve
from teenpatti.research.solver.response import winnings
from tests.game.random_games import random_rules

SMALL_DECK = "As Ks 7s 2s Ah Kh 7h 2h"
CAPPED = Rules.preset("classic", raises="double", bet_limit=8, raise_limit=2)


def test_the_one_bet_game_has_its_published_value():
    solution = solve(Game(CAPPED.replace(bet_limit=1)), 1e-7)
    low, high = solution.bounds
    assert low - 1e-12 <= solution.value <= high + 1e-12
    assert solution.value == pytest.approx(-0.490775, abs=1e-6)


def test_the_eight_bet_game_without_raises_has_its_published_value():
    # TeenPattiBench gives -0.052877, at an exploitability of 0.000093. The game with raises is a benchmark.
    solution = solve(Game(CAPPED.replace(raise_limit=0)), 1e-4, seconds=200)
    assert solution.exploitability <= 1e-4
    assert solution.value == pytest.approx(-0.052877, abs=2e-4)


@pytest.mark.parametrize("seed", range(20))
def test_random_rules_are_solved(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, 2).replace(bet_limit=rng.randint(1, 3), raise_limit=rng.randint(0, 1))
    points = rng.choice([None, rules.boot, rules.boot * 4 + 1])
    game = Game(rules, rng.choice(["standard", "muflis", "ak47"]), points=points, deck=SMALL_DECK)
    solution = solve(game, 0.002, seconds=100)
    assert solution.exploitability <= 0.002
    assert exploitability(solution, game) == pytest.approx(solution.exploitability, abs=1e-9)


def plain_bounds(solution):
    """From the best response that walks the whole tree, with every move and nothing shared or grouped."""
    first, second = (winnings(solution.game, solution.strategy, seat) for seat in (0, 1))
    return pytest.approx((-second, first), abs=1e-11)


@pytest.mark.parametrize("seed", range(12))
def test_the_bounds_are_exact_where_lines_of_play_meet(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, 2)
    rules = rules.replace(raises="double", pot_limit=14 * rules.boot, bet_limit=rng.choice([None, 6]))
    game = Game(rules, points=rng.choice([None, rules.boot * 7 + 1]), deck=SMALL_DECK)
    solution = solve(game, 0.01, seconds=100)
    assert solution.exploitability <= 0.01
    assert solution.bounds == plain_bounds(solution)


@pytest.mark.parametrize("variation", ["standard", "ak47"])
def test_the_bounds_are_exact_on_groups_of_hands_and_after(variation):
    game, on_groups = Game(CAPPED.replace(bet_limit=6, raise_limit=0), variation), []
    for solution in improve(game, 0.0003, seconds=100):
        assert solution.bounds == plain_bounds(solution)
        on_groups.append(all(subgame.grouped for subgame in solution._opening.subgames))
    assert (on_groups[0], on_groups[-1]) == (True, False)
    assert solution.bounds[0] <= solution.value <= solution.bounds[1] <= solution.bounds[0] + 0.001


def test_the_result_is_the_same_on_any_number_of_threads(monkeypatch):
    game, results = Game(Rules(pot_limit=12)), set()
    for threads in (1, 3):
        monkeypatch.setattr(cfr, "_THREADS", threads)
        results.add(solve(game, 0.005).bounds)
    assert len(results) == 1


def test_a_game_without_looking_needs_no_iterations():
    solution = solve(Game(Rules(pot_limit=12), "pot-blind"), 1e-12)
    assert (solution.iterations, solution.exploitability) == (0, 0)
    assert solution.bounds == plain_bounds(solution)


def test_a_new_solution_plays_every_move_evenly():
    game = Game(Rules(bet_limit=2))
    solution = Solution(game)
    for node in game.nodes:
        even = np.full((len(node.moves), game.width(node, node.seat)), 1 / len(node.moves))
        assert np.array_equal(solution.strategy(node), even)


REFUSED = dict.fromkeys(
    ("joker", "hukam", "community", "stud", "pack-jokers", "colour-joker", "bust", "card-colour-bust"),
    "it has face-up cards",
) | {
    "one-eyed-jacks": "a card’s suit decides",
    "lallan-kallan": "a card’s suit decides",
    "printed-jokers": "it has printed jokers",
    "matha": "players see each other’s cards",
    "draw": "a swap changes a hand",
    "high-low": "it needs more than two players",
}


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_variation_is_solved_or_refused_with_the_reason(name):
    deck = "As 7s 2s Ah 7h 2h Ad 7d 2d"
    if VARIATIONS[name].cards == 5:
        deck += " Ac 7c 2c"
    if name in REFUSED:
        with pytest.raises(RulesError, match=f"can’t take {name}: {REFUSED[name]}"):
            Game(Rules(bet_limit=2), name, deck=deck)
    elif VARIATIONS[name].cards not in (3, 4):  # solving would compile the solver again for each size of hand
        assert Game(Rules(bet_limit=2), name, deck=deck).hands.chances.sum() == pytest.approx(1)
    else:
        assert solve(Game(Rules(bet_limit=2), name, deck=deck), 0.001, seconds=100).exploitability <= 0.001


@pytest.mark.parametrize(
    ("settings", "code", "words"),
    [
        ({"variation": Variation("spades", wild_suit="spades")}, "unsolvable", "a suit is wild"),
        ({"deck": "As Ks Qs Js Ts 9s Ah"}, "unsolvable", "same ranks in every suit"),
        ({"deck": "As Ks Ah Kh"}, "unsolvable", "too small"),
        ({"rules": Rules.preset("classic")}, "too_big", "unbounded"),
        ({"rules": Rules.preset("classic", raise_limit=0, stake_limit=1)}, "too_big", "unbounded"),
        ({"rules": CAPPED, "memory": 0.01}, "too_big", r"has 1,650 decision points and needs 0\.0\d+ GB"),
        ({"rules": Rules.preset("classic", pot_limit=10**6)}, "too_big", "has at least .* decision points"),
        ({"rules": Rules(raises="range", boot=10**6, pot_limit=None, bet_limit=1)}, "too_big", "at least"),
        ({"rules": Rules(pot_limit=10**6, raise_limit=0, blind_limit=0)}, "too_big", "more than 300 moves"),
        ({"rules": Rules(pot_limit=None), "points": 10**12}, "too_big", "at least"),
        ({"memory": 0.4}, "too_big", "has 85,142 decision points and needs 0.492 GB"),
        ({"memory": float("nan")}, "bad_option", "above 0"),
        ({"points": 0}, "bad_deal", "has 0 points"),
    ],
)
def test_a_game_that_cannot_be_solved_is_refused(settings, code, words):
    with pytest.raises(RulesError, match=words) as caught:
        Game(**settings)
    assert caught.value.code == code


@pytest.mark.parametrize("seed", range(30))
def test_the_size_given_up_front_is_the_trees(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, 2)
    limit = rng.choice([{"bet_limit": 4}, {"pot_limit": 10 * rules.boot}])
    rules = rules.replace(raises="double" if rules.boot > 1 else rules.raises, **limit)
    settings = {"points": rng.choice([None, rules.boot * rng.randint(1, 9)]), "deck": SMALL_DECK}
    with pytest.raises(RulesError) as caught:
        Game(rules, memory=1e-9, **settings)
    assert f"has {len(Game(rules, **settings).nodes):,} decision" in str(caught.value)


@pytest.mark.parametrize("limits", [{"target": 0}, {"target": float("nan")}, {"seconds": -1}])
def test_a_limit_that_cannot_be_met_is_refused(limits):
    with pytest.raises(RulesError, match="above 0"):
        solve(Game(Rules(bet_limit=1)), **limits)


def test_when_time_is_up_the_strategy_so_far_is_measured():
    (solution,) = improve(Game(Rules(bet_limit=2)), seconds=1e-9)
    assert solution.iterations == 1
    assert 0.1 < solution.exploitability < 10


@pytest.fixture(scope="module")
def solution():
    return solve(Game(Rules(bet_limit=3)), 0.005)


def test_a_solution_plays_either_seat_of_its_own_game(solution):
    rng, rounds, gained = random.Random(1), 4000, []
    for dealer in (0, 1) * (rounds // 2):
        round = Round.deal([100, 100], rules=solution.game.rules, dealer=dealer, seed=rng)
        while not round.over:
            round = round.play(solution.choose(round.view(round.to_act), rng))
        gained.append(round.gains[1 - dealer])
    assert np.mean(gained) == pytest.approx(solution.value, abs=3 * np.std(gained) / rounds**0.5)


def test_a_solution_refuses_other_games(solution):
    rules = solution.game.rules
    round = Round.deal([100, 100], rules=rules, seed=1)
    for view in (
        Round.deal([100] * 3, rules=rules, seed=1).view(0),
        Round.deal([100] * 2, rules=rules, variation="muflis", seed=1).view(0),
        Round.deal([100] * 2, seed=1).view(0),
        Round.deal([2, 100], rules=rules, seed=1).view(0),
        round.play("look", 1).view(0),
        round.play("pack").view(1),
        Round.with_cards([100, 100], rules=rules).play("look").view(0),
        round.view(1),
        round.view(),
    ):
        with pytest.raises(RulesError, match="not a decision in this game"):
            solution.probabilities(view)


def test_reach_multiplies_a_players_own_chances(solution):
    game = solution.game
    looks = solution.strategy(game.root)[game.root.moves.index("look")]
    seen = game.follow(["look"])
    bets = solution.strategy(seen)[seen.moves.index("chaal 2")]
    assert 0 < np.mean(looks * bets) < 1
    assert solution.reach(game.follow(["look", "chaal 2", "chaal 1"])) == pytest.approx(looks * bets)
    assert solution.reach(game.follow(["look", "chaal 2"])) == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="there the cache folder does not follow HOME")
@pytest.mark.parametrize("home_is_writable", [True, False])
def test_the_compiled_code_runs_from_a_read_only_install(tmp_path, home_is_writable):
    package = tmp_path / "teenpatti"
    shutil.copytree(
        Path(teenpatti.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__", "web")
    )
    # A file in a folder's place stops even root from writing there.
    (package / "research" / "solver" / "__pycache__").touch()
    home = tmp_path / "home"
    home.mkdir() if home_is_writable else home.touch()
    code = (
        "import numpy as np; from teenpatti.research.solver.kernels import _pay as pay, __file__ as file;"
        "worth = np.zeros(1); pay(np.ones(3), np.ones((3, 1)), worth); print(file, worth)"
    )
    places = dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(home)) | {"NUMBA_CACHE_DIR": ""}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=os.environ | places, capture_output=True, text=True
    )
    assert done.stdout.startswith(str(package)), done.stderr
    assert "[3.]" in done.stdout
    assert any(tmp_path.rglob("*.nbi")) == home_is_writable
