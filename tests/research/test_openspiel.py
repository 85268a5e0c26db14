import pickle
import random
from collections import Counter

import numpy as np
import pytest

from teenpatti import VARIATIONS, Rules, TeenPattiError
from teenpatti.bots.standing import standing
from teenpatti.research.solver import Game, best_responses
from tests.game.random_games import random_move
from tests.research.brute_force import Quirky
from tests.research.test_pettingzoo import random_settings

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")

from open_spiel.python import policy  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402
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


def played(state, *moves):
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def test_a_resampled_state_looks_the_same_to_its_player_and_has_other_cards():
    rng, changed, met = random.Random(1), Counter(), set()
    games = [load_game(4, variation=name) for name in ("draw", "pack-jokers", "stud", "matha") * 3]
    for game in [*games, *(load_game(*random_settings(rng)[:3]) for _ in range(15))]:
        state = game.new_initial_state()
        while not state.is_terminal() and len(state.round.history) < 40:
            actions = state.legal_actions()
            state.apply_action(rng.choices(actions, [0.1 if action == 1 else 1 for action in actions])[0])
            player = rng.randrange(game.num_players())
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert len(other.history()) == len(state.history())
            changed[other.history() != state.history()] += 1
        met |= {step.move for step in state.round.history}
    assert changed[True] > 20 * changed[False] and met > {"swap", "beaten"}


def test_resampling_is_even_over_the_deals_that_agree_with_a_sideshow():
    rng, state = random.Random(1), dealt(load_game(3), "7s 4d 2c 8s 8d 3c As Kd 9c")
    played(state, "look", "chaal 2", "look", "sideshow", "accept")
    worlds = [state.resample_from_infostate(2, rng.random).round for _ in range(400)]
    # The better of two random hands beats two thirds of all, and the worse a third.
    standings = [[standing(world.view(seat)) for world in worlds] for seat in (0, 1)]
    assert [np.mean(each) for each in standings] == pytest.approx([1 / 3, 2 / 3], abs=0.04)


def test_resampling_copes_when_a_sideshow_leaves_almost_no_deal():
    # Seat 0 has seen seat 1's three kings, and then seen them beaten, so seat 2 holds three aces.
    state = dealt(load_game(5), "7s 4d 2c Ks Kd Kh As Ad Ah 9c 5d 3h Tc 6d 3s")
    played(state, "look", "chaal 2", "look", "sideshow", "accept", "look", "sideshow", "accept")
    other = state.resample_from_infostate(0, random.Random(1).random).round
    assert other.view(0) == state.round.view(0) and other.cards[3:] != state.round.cards[3:]


def test_openspiels_is_mcts_finds_the_plain_moves():
    game = load_game(2, Rules(bet_limit=2))
    random_state = np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, random_state)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=4, max_simulations=150, random_state=random_state)
    for cards, packs in (("Ks 9d 4c As Ad Ah", False), ("Ks 9d 4c 5s 3d 2h", True)):
        state = played(dealt(game, cards), "chaal 2", "look")
        assert (state.action_to_string(bot.step(state)) == "pack") == packs
