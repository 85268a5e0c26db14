"""Particular hands, and cards as people type them."""

import operator
import pickle

import pytest

from teenpatti import CardError, Rules, Variation, compare, evaluate, parse_cards
from teenpatti.game.hands.hand_words import hand_name

SEVENS_WILD = {"variation": "joker", "board": "7d"}


@pytest.mark.parametrize(
    ("better", "worse", "variation"),
    [
        ("Js Jc Ad", "Jh Jd Td", "standard"),
        ("3h 3d 4c", "Ks Ad 2c", "standard"),
        ("2s 2d 2c", "As Ks Qs", "standard"),
        ("5s 3d 2c", "As 4d 2h", "muflis"),
        ("Ks Kd Kc", "As Ad Ac", "muflis"),
        ("9s 9d Ac", "9h 9c Kd", "999"),
        ("2s 2d 3c 4d", "As Kd Jc 9h", "four-cards"),
    ],
)
def test_the_better_hand_is_greater(better, worse, variation):
    better, worse = evaluate(better, variation=variation), evaluate(worse, variation=variation)
    assert better > worse and better >= worse and worse < better and worse <= better and better != worse
    assert not (better < worse or better <= worse or worse > better or worse >= better or better == worse)


def test_equal_hands_tie_under_every_operator():
    one, other = evaluate("As Kd 9c"), evaluate("Ah Kc 9d")
    assert one == other and one <= other and one >= other and len({one, other}) == 1
    assert not (one != other or one < other or one > other)
    assert evaluate("As Ad Kc 2h", variation="four-cards") == evaluate("Ah Ac Kd 9h", variation="four-cards")
    assert evaluate("7c As Ad", **SEVENS_WILD) == evaluate("Ah As Ad", **SEVENS_WILD)


@pytest.mark.parametrize("compare", [operator.lt, operator.le, operator.gt, operator.ge])
def test_a_hand_is_not_a_number(compare):
    with pytest.raises(TypeError):
        compare(evaluate("As Kd 9c"), 3)


@pytest.mark.parametrize(("a23", "place"), [("highest", 3), ("second", 2), ("lowest", 0)])
def test_a23_takes_its_place(a23, place):
    runs = ["As 2d 3c", "4s 3d 2c", "Ks Qd Jc", "As Kd Qc"]
    assert sorted(runs, key=lambda cards: evaluate(cards, rules=Rules(a23=a23))).index(runs[0]) == place


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("7c 9s 8h", "Sequence 10-9-8"),
        ("7c As Kh", "Sequence A-K-Q"),
        ("7s 6s 5s", "Pure sequence 7-6-5"),
        ("7c As 9s", "Colour A-K-9"),
        ("7c 7s 2h", "Trail 2-2-2"),
        ("7c 7s 7h", "Trail A-A-A"),
    ],
)
def test_a_wild_makes_the_best_hand(cards, name):
    assert str(hand_name(evaluate(cards, **SEVENS_WILD))) == name


@pytest.mark.parametrize(
    ("cards", "name"),
    [("As 3d 2c", "High card 5-3-2"), ("As Kd 4c", "High card 5-3-2"), ("7s 9d 9c", "Pair 9-9-2")],
)
def test_a_wild_makes_the_lowest_hand_when_lowest_wins(cards, name):
    variation = Variation("Muflis with AK47", wild_ranks="AK47", order="lowest")
    assert str(hand_name(evaluate(cards, variation=variation))) == name


@pytest.mark.parametrize(
    "typed",
    [
        "As Td 9c",
        "as 10D 9C",
        "ASTD9C",
        "As10d9c",
        "A♠ 10♦ 9♣",
        "A♠️,10♦️,9♣️",
        "A♤ T♢ 9♧",
        " As;\tTd |9c\r\n",
        "As-Td-9c",
        "A s, 10 d, 9 c",
        "['As', 'Td', '9c']",
        "Ａｓ\xa0１０ｄ\u30009c",
        ["a♠", "10d", "9C"],
        ("As Td", "9c"),
    ],
)
def test_cards_as_people_type_them(typed):
    assert parse_cards(typed) == ("As", "Td", "9c")


@pytest.mark.parametrize(
    ("cards", "options", "code", "cause"),
    [
        ("As As As", {}, "duplicate_card", "A♠"),
        ("As Kd", {}, "bad_hand", "3 cards, not 2"),
        ("As Kd", {"variation": "matha"}, "bad_hand", "1 card, not 2"),
        ("", {}, "bad_hand", "not 0"),
        ("As Kd 1c", {}, "bad_card", "'1c'"),
        ("As Kd Qx", {}, "bad_card", "'qx'"),
        ("As Kd ??", {}, "bad_card", "??"),
        (None, {}, "bad_card", "None"),
        ([1, 2, 3], {}, "bad_card", "1"),
        ("As Kd Qc", {"variation": "joker"}, "bad_board", "1 needed"),
        ("As Kd Qc", {"board": "7d"}, "bad_board", "0 needed"),
        ("As Kd 7d", SEVENS_WILD, "duplicate_card", "7♦"),
    ],
)
def test_a_bad_hand_gets_no_score(cards, options, code, cause):
    with pytest.raises(CardError) as caught:
        evaluate(cards, **options)
    assert caught.value.code == code and cause in str(caught.value)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    ("hands", "code"), [(["As Kd Qc", "As 2d 3c"], "duplicate_card"), (["As Kd Qc"], "bad_hand")]
)
def test_compared_hands_come_from_one_deck(hands, code):
    with pytest.raises(CardError) as caught:
        compare(hands)
    assert caught.value.code == code
