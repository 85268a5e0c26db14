"""`VectorEnv` and `Round` play the same deals, and must agree on everything at every move."""

import random

import numpy as np
import pytest
from msgspec import Struct, defstruct

from teenpatti import VARIATIONS, Rules, RulesError, Variation
from teenpatti.game.plan import Dealing, Plan, Wilds
from teenpatti.research.compiled import records
from teenpatti.research.vector import VectorEnv
from teenpatti.research.vector import rules as engine_rules
from teenpatti.research.vector.state import CardRules
from tests.game.random_games import can_play, random_custom_variation, random_move, random_rules


def play_both(env, rng, steps):
    """Returns the rounds that were finished."""
    encoding, finished = env.encoding, []
    rounds = [env.dealt(index) for index in range(env.size)]
    for _ in range(steps):
        views = [round.view(round.to_act) for round in rounds]
        assert env.to_act.tolist() == [view.you for view in views]
        assert [row.nonzero()[0].tolist() for row in env.legal()] == [*map(encoding.legal_actions, views)]
        assert np.array_equal(env.observe(), [*map(encoding.observe, views)])
        hands = [view.hand() for view in views]
        assert env.strengths().tolist() == [hand.strength if hand else -1 for hand in hands]

        moves = [random_move(rng, view.offers) for view in views]
        moves = [
            f"swap {rng.choice(view.cards[view.you])}" if move == "swap" else move
            for view, move in zip(views, moves, strict=True)
        ]
        rewards, done = env.step([*map(encoding.action, views, moves)])
        rounds = [round.play(move) for round, move in zip(rounds, moves, strict=True)]
        assert done.tolist() == [round.over for round in rounds]
        assert np.array_equal(rewards, np.float32([*map(encoding.rewards, rounds)]))
        finished += [round for round in rounds if round.over]
        rounds = [env.dealt(index) if round.over else round for index, round in enumerate(rounds)]
    return finished


def random_env(rng, variation=None, size=2):
    players = rng.choice(
        [count for count in (2, 3, 3, 4, 5, 6, 10) if not variation or can_play(variation, count)]
    )
    rules, variation = random_rules(rng, players), variation or random_custom_variation(rng, players)
    points = rules.boot * rng.choice([1, 4, 8, 12, 40, 100]) + rng.randrange(4)
    return VectorEnv(size, players, rules, variation, points, seed=rng.randrange(2**32))


def fields(part):
    """Each field of a struct and of those inside it, as (class, name, value)."""
    for name in part.__struct_fields__:
        yield type(part), name, (value := getattr(part, name))
        yield from fields(value) if isinstance(value, Struct) else ()


def changed_fields(rules, plan):
    return {(kind, name) for kind, name, _ in {*fields(rules), *fields(plan)} - DEFAULTS}


DEFAULTS = {*fields(Rules()), *fields(Plan())}
ALL_FIELDS = {(kind, name) for kind, name, _ in DEFAULTS}


def test_the_engine_follows_every_field_of_the_rules_and_the_plan():
    followed = {(kind, name) for kind, names in engine_rules.FOLLOWED.items() for name in names.split()}
    assert followed == ALL_FIELDS, "teach it to both engines; CONTRIBUTING.md has the steps"


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_built_in_variation(name):
    rng = random.Random(name)
    assert [round for _ in range(2) for round in play_both(random_env(rng, VARIATIONS[name]), rng, 40)]


@pytest.mark.parametrize("games", [50, pytest.param(500, marks=pytest.mark.long)])
def test_any_rules_with_any_variation(games):
    rng = random.Random(games)
    rounds = [round for _ in range(games) for round in play_both(random_env(rng), rng, 40)]
    assert set().union(*(changed_fields(round.rules, round.plan) for round in rounds)) == ALL_FIELDS
    met = {what for round in rounds for what in (round.ending, *(step.move for step in round.history))}
    assert met >= {
        "last_in",
        "all_in",
        "show",
        "pot_limit",
        "bet_limit",
        "two_left",
        "refuse",
        "beaten",
        "swap",
    }
    assert max(len(round.history) for round in rounds) > 24, "more than an observation holds"


@pytest.mark.parametrize("high_low", [False, True])
@pytest.mark.parametrize("tie", ["asker_loses", "split"])
def test_ties_and_odd_points_across_side_pots(high_low, tie):
    """One card each, and half the deck wild, so that most hands tie."""
    rng, game = random.Random(1), Variation("Ties", cards=1, wild_ranks="23456789", high_low=high_low)
    rounds = play_both(VectorEnv(8, 6, Rules(tie=tie, pot_limit=None), game, points=7, seed=1), rng, 80)
    assert any(len(round.pots) > 2 and len(round.pots[-1].winners) > 1 for round in rounds)
    assert any(pot.points % len(pot.winners) for round in rounds for pot in round.pots)


def test_the_most_points_that_a_round_allows():
    env = VectorEnv(4, 3, Rules(boot=10**6, pot_limit=None, bet_limit=40), points=10**12, seed=1)
    assert play_both(env, random.Random(1), 60)


# What each of the engine's numbers would be if it had never heard of the rule.
UNRULED = {
    "pot_limit": None,
    "short_stack": "pack",
    "sideshow": "off",
    "seen_shows_blind": False,
    "tie": "split",
}
SHAPES = {
    "boot",
    "points",
    "first_swap",
    "deck_size",
    "shuffled",
    "cards",
    "board",
    "imaginary",
    "swap_price",
}


@pytest.mark.long
@pytest.mark.parametrize("name", sorted({*records(CardRules).dtype.names} - SHAPES))
def test_the_comparison_notices_an_engine_that_ignores_a_rule(name):
    """So a number that only the vector engine follows can't hide either. `SHAPES` size its arrays."""
    rng = random.Random(name)
    plain = engine_rules.card_rules(VectorEnv(1, rules=Rules(**UNRULED)).encoding)[name]
    with pytest.raises(AssertionError):
        for _ in range(3000):
            env = random_env(rng)
            if (env._game[name] != plain).any():
                env._game[name] = plain
                env.reset()
                play_both(env, rng, 40)


def test_a_new_field_is_refused_by_name_unless_it_is_at_its_default():
    newer = defstruct("NewerRules", [("kitty", int, 0)], bases=(Rules,), frozen=True, kw_only=True)
    assert VectorEnv(1, rules=newer()).legal().any()
    with pytest.raises(RulesError, match="can’t play kitty = 2") as caught:
        VectorEnv(1, rules=newer(kitty=2))
    assert caught.value.code == "bad_rule"


@pytest.mark.parametrize(
    ("plan", "named"),
    [
        (Plan(wilds=Wilds(own="middle")), "own = 'middle'"),
        (Plan(winners=("worst",)), r"winners = \('worst',\)"),
        (Plan(Dealing(printed_jokers=5)), "printed_jokers = 5"),
    ],
)
def test_a_new_value_in_a_plan_is_refused_by_name(plan, named):
    with pytest.raises(RulesError, match=named) as caught:
        engine_rules.betting_numbers(Rules(), plan)
    assert caught.value.code == "bad_variation"
