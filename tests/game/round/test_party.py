"""What the party variations ask of a round, beyond the worked ones."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

import teenpatti.game.round
from teenpatti import (
    DECK,
    VARIATIONS,
    CardError,
    MoveError,
    Round,
    RulesError,
    Variation,
    compare,
    evaluate,
    replay,
    to_record,
)
from teenpatti.game.cards import HIDDEN, JOKER
from teenpatti.game.hands.hand_words import hand_in_full
from teenpatti.game.text.story import tell_comparison, tell_ending, tell_winners


def start(variation, hands, *moves, **options):
    round = Round.with_cards([100] * len(hands), hands, variation=variation, **options)
    for move in moves:
        round = round.play(move)
    return round


def test_cards_on_foreheads_are_seen_by_the_other_players_until_the_end():
    round = start("matha", ["As", "Kd", "2c"])
    assert round.view(0).cards == ((HIDDEN,), ("Kd",), ("2c",))
    assert round.view().cards == ((HIDDEN,),) * 3
    round = round.play("pack")
    assert round.view(0).cards == round.cards and round.view(1).cards[1] == (HIDDEN,)
    assert round.play("pack").view().cards == round.cards


def test_a_hand_seen_in_a_sideshow_is_secret_again_after_a_swap():
    hands, moves = (
        ["As Ad 2c", "Kd 9c 4h", "3s 5d 9h"],
        ("look", "chaal 2", "look", "sideshow", "accept", "chaal 1"),
    )
    round = start("draw", hands, *moves, deck="Ah")
    assert round.view(1).cards[0] == ("As", "Ad", "2c")
    round = round.play("Swap 2♣")
    assert (round.view(0).cards[0], round.view(1).cards[0]) == (("As", "Ad", "Ah"), (HIDDEN,) * 3)
    assert tell_comparison(round.view(0), round.comparisons[0], "ABC") == []


def test_only_its_player_finds_a_swapped_card_in_a_record():
    round = start("draw", ["As Ad 2c", "Kd 9c 4h"], "look", "swap 2c", "show", deck="Ah 7d")
    own, other = to_record(round, seat=0), to_record(round, seat=1)
    assert (own["players"][0]["cards"], own["moves"][1], own["deck"]) == ("As Ad 2c", "0 swap 2c", "Ah")
    assert (other["players"][0]["cards"], other["moves"][1], other["deck"]) == ("As Ad Ah", "0 swap ??", "??")
    assert replay(own).points == replay(other).points == round.points == (101, 99)
    partly = other | {"deck": "Ah", "players": [{"points": 100, "cards": "As ?? Ad"}, other["players"][1]]}
    assert replay(partly).cards[0] == ("As", "Ah", "Ad")


def test_a_swap_names_a_card_of_your_own_or_gives_up_the_least_useful():
    round = start("draw", ["As 2c Ad", "Kd 9c 4h"], "look", deck="Ah")
    assert round.play("swap").cards[0] == ("As", "Ah", "Ad")
    for move in ("swap Kd", "swap ??", "swap As Ad", "swap 3"):
        with pytest.raises(MoveError):
            round.play(move)
    with pytest.raises(RulesError, match="can’t draw"):
        start("standard", [None, None], deck="Ah")


@pytest.mark.parametrize(
    ("variation", "board", "cards", "words"),
    [
        ("kiss-miss", None, "Qc Ad 7s 7h", "Trail 7-7-7 (wild: Q♣+A♦ as 7♦)"),
        ("printed-jokers", None, "joker 🃏 9s", "Trail 9-9-9 (wild: joker as 9♥, joker as 9♦)"),
        ("bust", "7d", "7s 7h 7c", "Bust: Trail 7-7-7"),
        ("235", None, "2h 3h 5h", "Pure sequence 5-3-2"),
        ("matha", None, "10d", "Card 10"),
        (Variation("Ours", order="999", bust_ranks="A"), None, "9s 4d Kc", "Number 940"),
    ],
)
def test_a_hand_in_words(variation, board, cards, words):
    assert str(hand_in_full(evaluate(cards, variation=variation, board=board))) == words


def test_a_result_is_explained():
    assert (
        str(compare(["5s 3d 2c", "As 2d 3c"], variation="235").reason)
        == "In this game 5-3-2 is the highest run."
    )
    assert "bust hand loses" in str(compare(["7s 7h 7c", "5s 3d 2c"], variation="bust", board="7d").reason)
    hands = ["As Ad 2c", "Kd 9c 4h", "3s 5d 9h"]
    assert compare(hands, variation="high-low").low_winners == (2,)
    round = start("high-low", hands, "chaal 1", "show")
    assert [*map(str, tell_winners(round.pots, "ABC"))] == [
        "A wins 3, the high half of the pot.",
        "C wins 2, the low half of the pot.",
    ]
    assert [*map(str, tell_ending(start("matha", ["As", "Kd"], "pack").view(), "AB"))] == [
        "Everyone else packed."
    ]


def test_a_deck_holds_only_its_own_jokers():
    for variation, cards in (("standard", "Jo As Kd"), ("printed-jokers", "Jo Jo Jo")):
        with pytest.raises(CardError, match="okers"):
            evaluate(cards, variation=variation)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"joins": "kiss"}, "at least four"),
        ({"cards": 5, "imaginary_jokers": 1}, "3 to 5 cards"),
        ({"wild_suits": "red, black"}, "all hands would be equal"),
        ({"cards": 1, "wild_own": "lowest"}, "all hands would be equal"),
        ({"cards": 1, "order": 999}, "needs three cards"),
        ({"cards": 2, "imaginary_jokers": 1, "wild_own": "odd_colour"}, "odd colour"),
        ({"board_roles": "rank bust", "board": 1}, "one role"),
        ({"board_roles": "bust", "wild_board": "rank"}, "one role"),
        ({"board_roles": "wild"}, "rank, suit, colour or bust"),
        ({"top_run": "55 3"}, "three different ranks"),
        ({"top_run": "532", "order": "999"}, "no runs"),
        ({"swap_boots": 1, "looking": "never"}, "before they swap"),
        ({"swap_boots": 1, "face_up": 1}, "swap is secret"),
        ({"wild_cards": "Jx"}, "wild_cards: 'jx' is not a card"),
        ({"wild_suits": "green"}, "lists suits"),
    ],
)
def test_parts_that_cannot_be_played_together(parts, cause):
    with pytest.raises(RulesError, match=cause) as refused:
        Variation("Ours", **parts)
    assert refused.value.code == "bad_variation"


def test_parts_as_people_type_them():
    typed = Variation(
        "Ours", wild_cards=["J♥", "jack of spades"], wild_suits="Hearts and ♦️", board_roles="Color, bust"
    )
    assert typed == Variation(
        "Ours", board=2, wild_cards="Js Jh", wild_suits="red", board_roles="colour bust"
    )


def test_who_can_play():
    for variation, count, cause in (
        ("high-low", 2, "at least 3"),
        (Variation("Big", 5, swap_boots=1), 9, "54 cards"),
    ):
        with pytest.raises(RulesError, match=cause):
            Round.deal([9] * count, variation=variation)


@pytest.mark.parametrize("variation", VARIATIONS)
def test_a_round_keeps_its_undealt_deck(variation):
    round = Round.deal([9] * 7, variation=variation, seed=1)
    jokers = [JOKER] * round.variation.printed_jokers
    assert Counter(sum(round.cards, round.board + round.deck)) == Counter([*DECK, *jokers])
    assert set(Round.with_cards([9] * 7, variation=variation).deck) == {HIDDEN}


def test_a_deck_that_can_be_drawn_from_is_shuffled():
    rng = random.Random(1)
    assert {Round.deal([9, 9], variation="draw", seed=rng).deck[0] for _ in range(1000)} == set(DECK)


def test_play_never_asks_which_variation_it_is_in():
    folder = Path(teenpatti.game.round.__file__).parent
    source = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    assert re.findall(r"\b(?:variation|chosen)\.(?!check_players)\w+", source) == []


def test_cards_that_became_a_shared_board_are_no_longer_a_hand():
    game = Variation("Pass it on", cards=2, board=2, shared_board=True, packs_replace_board=True)
    round = Round.with_cards([9] * 3, ["As Kd", "Ah 2c", "9c 4h"], board="7d 5s", variation=game)
    view = round.play("pack").play("look").view(1)
    assert view.hand(0) is None and view.hand().category == "pair"
