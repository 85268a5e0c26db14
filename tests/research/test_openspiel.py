import pickle
import random

import numpy as np
import pytest

from teenpatti import VARIATIONS, Rules, TeenPattiError
from teenpatti.research.solver import Game, best_responses
from tests.game.random_games import random_move
from tests.research.brute_force import Quirky
from tests.research.test_pettingzoo import random_settings

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")

from open_spiel.python import policy  # noqa: E402
from open_spiel.python.algorithms.best_response import BestResponsePolicy  # noqa: E402

from teenpatti.research.openspiel_game import load_game  # noqa: E402


def dealt(game, cards=None):
    state = game.new_initial_state()
    for card in (cards or "").split():
        state.apply_action(game.deck.index(card))
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[-1])
    return state


@pytest.mark.parametrize("seed", range(12))
def test_openspiels_random_simulation_passes_under_random_rules(seed):
    players, rules, variation, points = random_settings(random.Random(seed))
    game = load_game(players, rules, variation, points or rules.boot * 12)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    again = pyspiel.load_game(str(game)).encoding
    assert (again.players, again.rules) == (players, rules)
    assert again.variation.to_dict() | {"name": ""} == variation.to_dict() | {"name": ""}


@pytest.mark.parametrize("variation", VARIATIONS)
def test_openspiels_random_simulation_passes_in_every_variation(variation):
    pyspiel.random_sim_test(load_game(3, variation=variation), num_sims=2, serialize=True, verbose=False)


def test_the_game_loads_by_name():
    assert pyspiel.load_game("teen_patti").encoding.rules == Rules()
    game = pyspiel.load_game("teen_patti(players=4,rules=classic;bet_limit:8,variation=999;)")
    assert game.num_players() == 4
    assert game.encoding.rules == Rules.preset("classic", bet_limit=8)
    assert game.encoding.variation.name == "999"
    state = dealt(pickle.loads(pickle.dumps(game)))
    assert [state.action_to_string(a) for a in state.legal_actions()] == [
        "look",
        "pack",
        "chaal 1",
        "chaal 2",
    ]


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"rules": "classic;pot_limt:9"}, "pot_limit"),
        ({"deck": "AsKs"}, "needs 6 cards"),
        ({"players": 1}, "2 to 10"),
    ],
)
def test_bad_parameters_are_refused(parameters, words):
    with pytest.raises(TeenPattiError, match=words):
        pyspiel.load_game("teen_patti", parameters)


def test_a_card_is_dealt_only_once():
    state = load_game().new_initial_state()
    state.apply_action(0)
    with pytest.raises(TeenPattiError, match="not left in the deck"):
        state.apply_action(0)


@pytest.mark.parametrize("seed", range(10))
def test_observations_are_those_of_the_shared_encoding(seed):
    rng = random.Random(seed)
    game = load_game(*random_settings(rng))
    state = dealt(game)
    while not state.is_terminal():
        view, before = state.round.view(state.current_player()), state.clone()
        assert np.array_equal(state.observation_tensor(), game.encoding.observe(view))
        state.apply_action(game.encoding.action(view, random_move(rng, view.offers)))
        assert before.round.history == view.history
    assert state.returns() == [gain / state.round.rules.boot for gain in state.round.gains]


def known(state, player):
    return state.information_state_string(player), state.information_state_tensor(player)


def test_an_information_state_is_what_a_player_knows_and_no_more():
    game = load_game()
    deals = ("As Ks Qs 2c 3c 4c", "Qs As Ks 9d 9h 9c", "7s 7h 7d 2c 3c 4c")
    first, reordered, other = states = [dealt(game, cards) for cards in deals]
    assert known(first, 0) == known(reordered, 0) == known(other, 0)
    for state in states:
        state.apply_action(state.string_to_action("look"))
    assert known(first, 0) == known(reordered, 0)
    assert all(a != b for a, b in zip(known(first, 0), known(other, 0), strict=True))
    assert known(first, 1) == known(reordered, 1) == known(other, 1)


def test_a_replaced_board_is_remembered():
    game = load_game(3, variation="pack-jokers")
    hands = "2c 3c 4c 5c 6c 7c 8c 9c Tc "
    first, second = states = [dealt(game, hands + board) for board in ("As Ks Qs", "2h 3h 4h")]
    for state in states:
        state.apply_action(state.string_to_action("pack"))
    assert first.observation_tensor(1) == second.observation_tensor(1)
    assert all(a != b for a, b in zip(known(first, 1), known(second, 1), strict=True))


def test_a_swapped_card_is_remembered_by_its_player_alone():
    game, states = load_game(variation="draw"), []
    for card in ("2c", "3c"):
        states.append(state := dealt(game, f"As Ks {card} 9d 9h 9c Qs 4d"))
        for move in ("look", f"swap {card}"):
            state.apply_action(state.string_to_action(move))
    first, second = states
    assert first.round.cards[0] == second.round.cards[0] == ("As", "Ks", "Qs")
    assert all(a != b for a, b in zip(known(first, 0), known(second, 0), strict=True))
    assert known(first, 1) == known(second, 1)


def test_the_order_of_a_board_counts_when_its_cards_have_roles():
    game = load_game(variation="card-colour-bust")
    first, second = (dealt(game, "2c 3c 4c 5c 6c 7c " + board) for board in ("As Kd Qh", "Kd As Qh"))
    assert all(a != b for a, b in zip(known(first, 0), known(second, 0), strict=True))


def test_both_printed_jokers_can_be_dealt():
    assert dealt(load_game(variation="printed-jokers")).round.cards[0] == ("Jo", "Jo", "As")


class BotPolicy(policy.Policy):
    def action_probabilities(self, state, player_id=None):
        view = state.round.view(state.current_player())
        mix = Quirky().probabilities(view)
        return {self.game.encoding.action(view, move): chance for move, chance in mix.items()}


def test_openspiels_best_response_equals_the_solvers():
    rules, deck = Rules(bet_limit=1), "As Ks 2s Ah Kh 2h"
    game = load_game(2, rules, deck=deck)
    root = game.new_initial_state()
    theirs = [BestResponsePolicy(game, seat, BotPolicy(game, [0, 1])).value(root) for seat in (0, 1)]
    assert best_responses(Quirky(), Game(rules, deck=deck)) == pytest.approx(theirs, abs=1e-12)
