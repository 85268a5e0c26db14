import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from teenpatti import DECK, VARIATIONS, MoveError, Round, Rules, RulesError, Variation
from teenpatti.bots.actions import ACTIONS
from teenpatti.research.encoding import Encoding, blank, observation
from teenpatti.research.pettingzoo_env import env
from tests.game.random_games import (
    random_move,
    random_rules,
    random_states,
    random_variation,
    with_swaps_named,
)

# PettingZoo warns about the empty mask of an agent that is done, and about any dictionary of observations.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros", "ignore:Observation")


def random_settings(rng):
    players = rng.randint(2, 10)
    rules = random_rules(rng, players)
    points = rng.choice([None, rules.boot, rules.boot * 6 + 1, rules.boot * 25])
    return players, rules, random_variation(rng, players), points


@pytest.mark.parametrize("seed", range(25))
def test_pettingzoos_own_checks_pass_under_random_rules(seed):
    settings = random_settings(random.Random(seed))
    api_test(env(*settings))
    seed_test(lambda: env(*settings))


@pytest.mark.parametrize("variation", VARIATIONS)
def test_pettingzoos_own_checks_pass_in_every_variation(variation):
    api_test(env(4, variation=variation))
    seed_test(lambda: env(4, variation=variation))


def test_a_round_is_rendered_in_words(capsys):
    render_test(env)
    table = env(render_mode="human")
    table.reset(seed=1)
    capsys.readouterr()
    table.step(ACTIONS.index("pack"))
    assert "player_0 packs." in capsys.readouterr().out


def test_a_seeded_reset_keeps_the_configuration_and_repeats_the_deal():
    table = env(3, Rules(boot=5), "muflis")
    deals = []
    for seed in (1, None, 2, np.int64(1), None):
        table.reset(seed=seed)
        round = table.unwrapped.round
        assert (round.variation.name, round.rules.boot, round.pot) == ("muflis", 5, 15)
        deals.append(round.cards)
    assert deals[:2] == deals[3:]
    assert len(set(deals)) == 3


@pytest.mark.parametrize("seed", range(60))
def test_masks_are_the_engines_moves_and_rewards_its_gains(seed):
    rng = random.Random(seed)
    table = env(*random_settings(rng))
    table.reset(seed=seed)
    encoding, rewards = table.unwrapped.encoding, {}
    for agent in table.agent_iter():
        observation, rewards[agent], over, *_ = table.last()
        assert table.observation_space(agent).contains(observation)
        view = table.unwrapped.view(agent)
        moves = [encoding.move(view, action) for action in np.flatnonzero(observation["action_mask"])]
        assert sorted(moves) == sorted(with_swaps_named(view) - {"swap"})
        assert not any(table.observe(other)["action_mask"].any() for other in table.agents if other != agent)
        table.step(None if over else encoding.action(view, random_move(rng, view.offers)))
    round = table.unwrapped.round
    assert [rewards[agent] for agent in table.possible_agents] == [g / round.rules.boot for g in round.gains]
    assert len(round.history) <= encoding.longest


@pytest.mark.parametrize(
    "changes", [{}, {"boot": 7}, {"pot_limit": 40}, {"raise_limit": 3}, {"bet_limit": 4}, {"stake_limit": 16}]
)
@pytest.mark.parametrize("players", [2, 10])
def test_the_biggest_raise_has_an_action(players, changes):
    table = env(players, Rules.preset("classic", **changes), points=1030)
    table.reset(seed=1)
    while not table.unwrapped.round.over:
        view = table.unwrapped.view(table.agent_selection)
        action = np.flatnonzero(table.last()[0]["action_mask"])[-1]
        chaal = view.offer("chaal")
        assert table.unwrapped.encoding.move(view, action) == (f"chaal {chaal.max}" if chaal else "pack")
        table.step(action)


@pytest.mark.parametrize("variation", ["standard", "stud", "joker"])
def test_an_observation_holds_only_the_cards_that_a_player_knows(variation):
    encoding, round = Encoding(3, variation=variation), Round.deal([100] * 3, variation=variation, seed=1)
    up = round.variation.face_up

    def known(round, seat):
        _, blocks = blank(encoding.layout())
        encoding.fill(blocks, round.view(seat))
        return [
            {DECK[number] for number in np.flatnonzero(row)} for row in (*blocks["cards"], blocks["board"])
        ]

    first, second, third = (set(cards[:up]) for cards in round.cards)
    assert known(round, 0) == [first, second, third, set(round.board)]
    looked = round.play("look")
    assert known(looked, 0) == [set(round.cards[0]), second, third, set(round.board)]
    assert known(looked, 1) == [second, third, first, set(round.board)]


def test_swaps_jokers_and_board_roles_come_after_the_rest():
    game = Variation("All", printed_jokers=2, swap_boots=1, board_roles="rank bust")
    encoding = Encoding(2, variation=game)
    round = Round.with_cards([100] * 2, ["Jo 2d As", None], board="9c 2c", variation=game, deck="Jo")
    view = round.play("look").view(0)
    assert (encoding.actions, encoding.legal_actions(view)) == (9 + 53, [1, 2, 7, 8, 9 + 1, 9 + 51, 9 + 52])
    assert (encoding.move(view, 9 + 52), encoding.action(view, "swap 2d")) == ("swap Jo", 9 + 1)
    _, blocks = blank(encoding.layout())
    encoding.fill(blocks, round.play("look").play("swap 2d").view(0))
    assert blocks["cards"][0, [1, 51, 52]].tolist() == [0, 1, 1]
    assert [np.flatnonzero(row).tolist() for row in blocks["board_places"]] == [[DECK.index("9c")], [0]]
    assert np.flatnonzero(blocks["steps"][0]).tolist() == [0, 2 + 9, 2 + 10]


def test_an_observation_has_the_documented_layout():
    encoding = Encoding(2, points=50)
    round = Round.deal([50, 50], seed=1).play("look").play("chaal 4")
    flat, blocks = blank(encoding.layout())
    encoding.fill(blocks, round.view(1))
    bet = 1 / encoding.longest
    assert blocks["seats"][0] == pytest.approx([1, 1, 0, 0, 0, 0, 0.49, 0.01, 0, 0])
    assert blocks["seats"][1] == pytest.approx([0, 0, 0, 1, 0, 0, 0.45, 0.05, 0, bet])
    assert blocks["round"] == pytest.approx([0.06, 0.02, bet, bet])
    assert blocks["steps"][0] == pytest.approx([0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.04])
    assert blocks["steps"][1] == pytest.approx([0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0])
    assert (flat == encoding.observe(round.view(1))).all()


@pytest.mark.parametrize("action", [ACTIONS.index("sideshow"), -1, 99, 7.5, "pack", None, np.array([0, 1])])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    before = table.unwrapped.round
    with pytest.raises(MoveError, match=r"not legal now. These are: \[0, 1, 2, 7, 8\]"):
        table.step(action)
    assert table.unwrapped.round is before


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"players": 11}, "2 to 10 players"),
        ({"players": "4"}, "counted"),
        ({"points": 0}, "has 0 points"),
        ({"variation": "poker"}, "no variation"),
        ({"render_mode": "rgb_array"}, "ansi or human"),
        ({"rules": Rules.preset("classic"), "points": 10**9}, "fewer points"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(settings, words):
    with pytest.raises(RulesError, match=words):
        env(**settings)


def test_the_state_is_the_first_seat_s_observation_with_every_card():
    table = env(3, variation="joker")
    table.reset(seed=1)
    table.step(7)
    state, seen, cards = table.state(), table.observe("player_0")["observation"], 3 * len(DECK)
    assert table.state_space.contains(state) and (state[cards:] == seen[cards:]).all()
    held = [{DECK[card] for card in np.flatnonzero(row)} for row in state[:cards].reshape(3, -1)]
    assert held == [set(hand) for hand in table.unwrapped.round.cards] and not seen[:cards].any()


def test_a_view_alone_gives_the_environment_s_observation():
    rng = random.Random(1)
    for _ in range(20):
        table = env(*random_settings(rng))
        table.reset(seed=1)
        while not table.unwrapped.round.over:
            seen = table.observe(table.agent_selection)
            assert (observation(table.unwrapped.view(table.agent_selection)) == seen["observation"]).all()
            table.step(rng.choice(np.flatnonzero(seen["action_mask"])))


def test_a_table_s_view_has_an_observation_despite_uneven_points_and_leaving():
    rng, left = random.Random(1), 0
    for round in (state for _ in range(60) for state in random_states(rng)):
        values = observation(round.view(rng.choice([None, *range(len(round.players))])))
        assert values.min() >= 0 and values.max() <= 1
        left += any(step.move == "leave" for step in round.history)
    assert left


def test_a_bare_chaal_has_the_price_s_action():
    encoding = Encoding()
    assert encoding.action(encoding.start.play("chaal 2").view(1), "chaal") == ACTIONS.index("chaal")
