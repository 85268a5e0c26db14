import copy
import os
import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from teenpatti import DECK, MoveError, Rules, RulesError
from teenpatti.research.pettingzoo_env import env as pettingzoo
from teenpatti.research.vector import VectorEnv
from teenpatti.research.vector import env as env_module


def played(env, steps=20):
    """Everything that a program can read over some random steps."""
    read = []
    for _ in range(steps):
        read += [env.legal(), env.to_act, env.observe(), env.strengths(), *env.step(env.random_actions())]
    return [array.tobytes() for array in read]


@pytest.mark.parametrize(
    ("game", "actions"),
    [
        ({}, 9),
        ({"rules": Rules.preset("classic")}, 58),
        ({"variation": "printed-jokers"}, 9),
        ({"variation": "draw"}, 9 + 52),
        ({"variation": {"name": "Both", "swap_boots": 1, "printed_jokers": 2}}, 9 + 53),
    ],
)
def test_the_arrays_have_pettingzoos_shapes(game, actions):
    env, table = VectorEnv(5, players=3, **game), pettingzoo(3, **game)
    assert table.action_space("player_0").n == actions
    assert (env.legal().shape, env.legal().dtype) == ((5, actions), bool)
    assert all(row in table.observation_space("player_0")["observation"] for row in env.observe())
    rewards, done = env.step(env.random_actions())
    assert (rewards.shape, done.shape) == ((5, 3), (5,))


def test_a_seed_fixes_everything():
    env = VectorEnv(16, 4, seed=7)
    first = played(env)
    assert first == played(VectorEnv(16, 4, seed=np.int64(7))) != played(VectorEnv(16, 4, seed=8))
    env.reset(seed=7)
    assert played(env) == first
    env.reset()
    assert played(env) != first
    assert played(VectorEnv(16, 4)) != played(VectorEnv(16, 4))


def test_a_rounds_deals_dont_depend_on_the_play_or_the_size():
    quick, slow = VectorEnv(1, variation="draw", seed=3), VectorEnv(4, variation="draw", seed=3)
    quick.step([1])
    slow.step([0] * 4)
    slow.step(60 - slow.legal()[:, ::-1].argmax(axis=1))  # a swap
    slow.step([2] * 4)
    assert quick.dealt(0) == slow.dealt(0) != slow.dealt(1)


def test_threads_change_nothing(monkeypatch):
    monkeypatch.setattr(env_module, "CORES", 3)
    size = 3 * env_module.STEPS_A_THREAD + 1
    assert played(VectorEnv(size, seed=1), 3) == played(VectorEnv(size, seed=1, threads=1), 3)


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows can't fork")
def test_a_forked_process_has_threads_of_its_own():
    script = """
import os, signal
from teenpatti.research.vector import VectorEnv
env = VectorEnv(50_000)
if os.fork() == 0:
    signal.alarm(60)
    env.step(env.random_actions())
    os._exit(0)
assert os.wait()[1] == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True, env=os.environ | {"NUMBA_NUM_THREADS": "2"})


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(duplicate):
    env = VectorEnv(8, 3, variation="pack-jokers", seed=1)
    played(env, 3)
    assert played(duplicate(env)) == played(env)


def test_the_arrays_that_come_back_are_the_callers():
    env, twin = VectorEnv(8, seed=1), VectorEnv(8, seed=1)
    for array in (env.legal(), env.to_act, env.observe(), env.strengths()):
        array[:] = 1
    kept = env.legal(), env.observe()
    assert played(env) == played(twin)
    assert all(map(np.array_equal, kept, (VectorEnv(8).legal(), VectorEnv(8).observe())))


def test_every_card_is_as_likely_in_every_place_and_deals_are_independent():
    env = VectorEnv(20_000, variation={"name": "Up", "cards": 3, "face_up": 1}, seed=1)
    deals = []
    for _ in range(2):
        deals.append(env._rounds["deck"][:, :6].astype(int))
        env.step(np.ones(env.size, int))
    for places in (deals[0], deals[1], (deals[1] - deals[0]) % len(DECK)):
        counts = np.array([np.bincount(place, minlength=len(DECK)) for place in places.T])
        chi_squared = ((counts - counts.mean()) ** 2 / counts.mean()).sum(axis=1)
        assert (chi_squared < 100).all()  # 51 degrees of freedom


def test_random_actions_are_even_over_the_legal_ones():
    counts = Counter(VectorEnv(5000, seed=1).random_actions().tolist())
    assert counts == pytest.approx(dict.fromkeys([0, 1, 2, 7, 8], 1000), rel=0.12)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([7, 7, 4], r"Action 4 is not legal now in round 2. These are: \[0, 1, 2, 7, 8\]"),
        ([7, 9, 7], "Action 9 .* round 1"),
        ([7, -1, 7], "Action -1 .* round 1"),
        ([7, 7, 2**63 - 1], "Action 9223372036854775807 "),
        (np.array([2**64 - 1, 7, 7], np.uint64), "Action 18446744073709551615 "),
        ([7, 7], r"each of 3 rounds, not \(2,\) of int"),
        ([[7, 7, 7]], r"not \(1, 3\)"),
        (7, r"not \(\)"),
        ([7.0, 7.0, 7.0], "of float64"),
        ([True, True, True], "of bool"),
        (["pack"] * 3, "of str"),
        ([7, [7], 7], "of object"),
        ([7, 7, 10**30], "of object"),
        (None, "of object"),
    ],
)
def test_a_bad_action_is_named_and_changes_no_round(actions, message):
    env = VectorEnv(3, seed=1)
    with pytest.raises(MoveError, match=message) as caught:
        env.step(actions)
    assert caught.value.code == "illegal_move"
    assert played(env) == played(VectorEnv(3, seed=1))


@pytest.mark.parametrize("actions", [(1, 7), np.array([1, 7], np.uint8), np.array([1, 0, 7], ">i4")[::2]])
def test_actions_may_be_any_whole_numbers(actions):
    assert VectorEnv(2).step(actions).done.tolist() == [True, False]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        *[
            ({"size": size}, "bad_option", "size is a whole")
            for size in (0, -1, 2.0, "2", True, None, 10**12)
        ],
        *[({"seed": seed}, "bad_option", "seed is a whole") for seed in (-1, 1.5, "one")],
        ({"threads": 0}, "bad_option", "threads is a whole"),
        ({"players": 11}, "bad_deal", "2 to 10 players"),
        ({"players": "4"}, "bad_deal", "such as 4"),
        ({"points": 0}, "bad_deal", "has 0 points"),
        ({"rules": "classic"}, "bad_rule", r"Rules.preset\(.classic.\), not 'classic'"),
        ({"rules": Rules(pot_limit=5), "players": 5}, "bad_rule", "pot limit"),
        ({"variation": "muflsi"}, "unknown_variation", "muflis"),
        ({"variation": "high-low"}, "bad_variation", "at least 3 players"),
        ({"size": 10**6, "rules": Rules.preset("classic"), "points": 10**4}, "too_big", "at most 214405"),
    ],
)
def test_a_bad_argument_is_named(arguments, code, message):
    with pytest.raises(RulesError, match=message) as caught:
        VectorEnv(**{"size": 2} | arguments)
    assert caught.value.code == code


def test_a_bad_seed_or_index_changes_nothing():
    env = VectorEnv(3, seed=1)
    for call, key in ((env.reset, "seed"), (env.dealt, "index")):
        with pytest.raises(RulesError, match=f"{key} is a whole number from 0"):
            call(-1)
    assert played(env) == played(VectorEnv(3, seed=1))
