"""The round follows any plan. The worked rounds' results come from a separate implementation."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import teenpatti.game.round
from teenpatti import DECK, VARIATIONS, MoveError, Round, Rules
from teenpatti.game.cards import HIDDEN, JOKER
from teenpatti.game.plan import AllowedMoves, Dealing, Plan, Ranking, Sight, Wilds
from teenpatti.game.round.dealing import begin, shuffle

BLIND = AllowedMoves(look=False)
PLANS = {
    "best-of-five": Plan(Dealing(cards=5)),
    "king-little": Plan(wilds=Wilds(frozenset({"Kc", "Kd", "Kh", "Ks"}), own="lowest")),
    "one-eyed-jacks": Plan(wilds=Wilds(frozenset({"Js", "Jh"}))),
    "colour-joker": Plan(Dealing(board=1), wilds=Wilds(from_board=("colour",))),
    "lallan-kallan": Plan(wilds=Wilds(own="odd_colour")),
    "imaginary-joker": Plan(Dealing(cards=2), wilds=Wilds(imaginary=1)),
    "printed-jokers": Plan(Dealing(printed_jokers=2), wilds=Wilds(frozenset({JOKER}))),
    "kiss-miss": Plan(Dealing(cards=4), wilds=Wilds(joins=frozenset({1, 2}))),
    "kiss-miss-bliss": Plan(Dealing(cards=5), wilds=Wilds(joins=frozenset({0, 1, 2}))),
    "bust": Plan(Dealing(board=1), ranking=Ranking(bust_board=(0,))),
    "card-colour-bust": Plan(
        Dealing(board=3), wilds=Wilds(from_board=("rank", "suit", "none")), ranking=Ranking(bust_board=(2,))
    ),
    "235": Plan(ranking=Ranking(top_run="532")),
    "pot-blind": Plan(moves=BLIND),
    "matha": Plan(Dealing(cards=1), Sight(on_forehead=True), BLIND, ranking=Ranking(size=1)),
    "draw": Plan(moves=AllowedMoves(swap_boots=1)),
    "high-low": Plan(moves=AllowedMoves(sideshow=False, show_between=3), winners=("best", "worst")),
}
CASES = [json.loads(line) for line in Path(__file__).with_name("party.jsonl").read_text("utf-8").splitlines()]


def start(plan, hands, points=None, *, board="", deck="", dealer=None, rules=None):
    cards, points = tuple(tuple(hand.split()) for hand in hands), points or [100] * len(hands)
    dealer = len(hands) - 1 if dealer is None else dealer
    middle = tuple(board.split()), tuple(deck.split())
    return begin(Round, points, rules or Rules(), VARIATIONS["standard"], plan, dealer, cards, *middle)


def result(record):
    round = start(
        PLANS[record["variation"]],
        [player["cards"] for player in record["players"]],
        [player["points"] for player in record["players"]],
        board=record.get("board", ""),
        deck=record.get("deck", ""),
        dealer=record["dealer"],
        rules=Rules.from_dict(record["rules"]),
    )
    for index, move in enumerate(record["moves"]):
        seat, _, move = move.partition(" ")
        try:
            round = round.play(move, int(seat))
        except MoveError as error:
            return {error.code: index}
    state = {name: getattr(round, name) for name in ("over", "pot", "stake", "to_act")}
    return state | {"points": [*round.points], "shown": [*round.shown], "legal": sorted(round.legal_moves())}


@pytest.mark.parametrize("name", PLANS)
def test_a_plan_can_say_each_party_game(name):
    cases = [case for case in CASES if case["record"]["variation"] == name]
    assert cases
    for case in cases:
        assert result(case["record"]) == case["expect"], case["about"]


def test_cards_on_foreheads_are_seen_by_the_other_players_until_the_end():
    round = start(PLANS["matha"], ["As", "Kd", "2c"])
    assert round.view(0).cards == ((HIDDEN,), ("Kd",), ("2c",))
    assert round.view().cards == ((HIDDEN,),) * 3
    round = round.play("pack")
    assert round.view(0).cards == round.cards and round.view(1).cards[1] == (HIDDEN,)
    assert round.play("pack").view().cards == round.cards


def test_a_hand_seen_in_a_sideshow_is_secret_again_after_a_swap():
    round = start(PLANS["draw"], ["As Ad 2c", "Kd 9c 4h", "3s 5d 9h"], deck="Ah")
    for move in ("look", "chaal 2", "look", "sideshow", "accept", "chaal 1"):
        round = round.play(move)
    assert round.view(1).cards[0] == ("As", "Ad", "2c")
    round = round.play("swap 2c")
    assert (round.view(0).cards[0], round.view(1).cards[0]) == (("As", "Ad", "Ah"), (HIDDEN,) * 3)


@pytest.mark.parametrize("variation", VARIATIONS)
def test_a_round_keeps_its_undealt_deck(variation):
    round = Round.deal([9] * 7, variation=variation, seed=1)
    assert sorted(sum(round.cards, round.board + round.deck)) == sorted(DECK)
    assert set(Round.with_cards([9] * 7, variation=variation).deck) == {HIDDEN}


def test_a_deck_has_its_plans_jokers_and_is_shuffled_if_it_can_be_drawn_from():
    rng = random.Random(1)
    for _ in range(20):
        hands, board, deck = shuffle(PLANS["printed-jokers"], 8, 0, rng)
        assert Counter(sum(hands, board + deck)) == Counter([*DECK, JOKER, JOKER])
    assert len({shuffle(PLANS["draw"], 2, 0, rng)[2][0] for _ in range(1000)}) == len(DECK)


def test_play_never_asks_which_variation_it_is_in():
    folder = Path(teenpatti.game.round.__file__).parent
    source = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    assert re.findall(r"\b(?:variation|chosen)\.(?!check_players)\w+", source) == []
