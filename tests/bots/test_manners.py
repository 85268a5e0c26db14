"""At a table, a bot doesn't ruin the evening."""

import random

import pytest

from teenpatti import Round, Rules
from teenpatti.bots import LEVELS, make_bot
from teenpatti.bots.habits.manners import Mannered
from teenpatti.game.round.dealing import MOST_POINTS
from tests.game.random_games import random_states, with_swaps_named
from tests.table.evenings import Evening

CLASSIC = Rules.preset("classic")


def play_out(round, bots, rng):
    while (seat := round.to_act) is not None:
        round = round.play(bots[seat].choose(round.view(seat), rng))
        assert len(round.history) < 300
    return round


def test_its_moves_are_legal_under_any_rules():
    rng, bots, changed = random.Random(2), [(Mannered(level), make_bot(level)) for level in LEVELS], 0
    for round in (state for _ in range(30) for state in random_states(rng) if not state.over):
        view, (mannered, bare) = round.view(round.to_act), rng.choice(bots)
        mix = mannered.probabilities(view)
        assert set(mix) <= with_swaps_named(view) and sum(mix.values()) == pytest.approx(1)
        changed += mix != bare.probabilities(view)
    assert changed > 10


@pytest.mark.parametrize(("limit", "points"), [(50, 100), (50, 12), (200, 1000)])
def test_a_limit_that_people_can_afford_leaves_its_play_alone(limit, points):
    for seed in range(10):
        start = Round.deal([points] * 4, rules=Rules(pot_limit=limit), seed=seed)
        ends = [play_out(start, [kind("expert")] * 4, random.Random(seed)) for kind in (Mannered, make_bot)]
        assert ends[0] == ends[1]


def test_it_seldom_costs_anyone_half_their_points():
    def ruinous(expert):
        rng, bots = random.Random(1), [expert, *[make_bot("steady")] * 3]
        rounds = [play_out(Round.deal([100] * 4, rules=CLASSIC, seed=rng), bots, rng) for _ in range(100)]
        return sum(min(round.gains) <= -50 for round in rounds)

    assert ruinous(Mannered("expert")) < 5 and ruinous(make_bot("expert")) > 20


@pytest.mark.parametrize("variation", ["standard", "pot-blind", "matha", "high-low"])
def test_a_round_ends_however_rich_they_are_and_whoever_never_gives_up(variation):
    rng, bots = random.Random(1), [*map(Mannered, LEVELS), make_bot("caller")]
    for _ in range(8):
        start = Round.deal([MOST_POINTS] * 4, rules=CLASSIC, variation=variation, seed=rng)
        assert min(play_out(start, bots, rng).gains) > -200


def test_a_table_s_bots_have_them():
    evening = Evening(1, bots=["expert"], rules="classic", settings={"starting_points": 100})
    evening.do("deal")
    while evening.to_act:
        evening.play("chaal") if evening.to_act == "p1" else evening.wait()
    assert min(evening.points) > 50
