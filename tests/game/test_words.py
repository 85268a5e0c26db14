"""The explanations."""

import pytest

from teenpatti import VARIATIONS, Variation, compare, evaluate
from teenpatti.base.phrase import say
from teenpatti.game.hands.hand_words import hand_in_full
from teenpatti.game.text.story import tell_comparison, tell_ending, tell_winners
from teenpatti.game.text.variation_words import variation_rule, variation_title, wilds_now
from tests.game.scripted import HANDS, SIDESHOW_ASKED, scripted

NAMES = ["Asha", "Bala", "Chand"]
TIED = ["Qs Th 7d", "Qh Td 7c"]


@pytest.mark.parametrize(
    ("better", "worse", "variation", "reason"),
    [
        ("2d 7d Jd", "As Ah Kc", "standard", "The kind of hand decides: a colour beats a pair."),
        ("3s 3d 3c", "2s 2d 2c", "standard", "The rank of the trail decides: 3 beats 2."),
        ("Js Td 9c", "Ts 9d 8c", "standard", "The run decides: J-10-9 beats 10-9-8."),
        ("As 2d 3c", "Ks Qd Jc", "standard", "The house rule for A-2-3 decides: A-2-3 beats K-Q-J."),
        ("9s 9d 2c", "8s 8d Ac", "standard", "The rank of the pair decides: 9 beats 8."),
        ("Js Jc Ad", "Jh Jd Td", "standard", "The pairs are equal, so the odd card decides: A beats 10."),
        ("As 5d 2c", "Ks Qd 9c", "standard", "The top card decides: A beats K."),
        (
            "As 9s 2s",
            "Ad 8d 7d",
            "standard",
            "The top cards are equal, so the middle card decides: 9 beats 8.",
        ),
        (
            "As 9d 3c",
            "Ad 9c 2s",
            "standard",
            "The top two cards are equal, so the last card decides: 3 beats 2.",
        ),
        ("9s 5d 2c", "Ks 5h 2d", "muflis", "The lowest hand wins. The top card decides: 9 beats K."),
        ("9s 4d Kc", "Ks Qh Jd", "999", "940 is nearer 999 than 000."),
    ],
)
def test_the_reason_names_what_decided(better, worse, variation, reason):
    verdict = compare([worse, better], variation=variation)
    assert (verdict.winners, str(verdict.reason)) == ((1,), reason)


def test_the_reason_sets_the_winner_against_the_runner_up():
    assert str(compare(["5s 3d 2c", "As Ad 4c", "Ks Kd 4h"]).reason).endswith("A beats K.")
    verdict = compare([TIED[0], "5s 3d 2c", TIED[1]])
    assert verdict.winners == (0, 2) and "exactly equal" in str(verdict.reason)


def test_a_hand_says_what_its_wilds_became():
    hand = evaluate("7c As 9s", variation="joker", board="7d")
    assert str(hand_in_full(hand)) == "Colour A-K-9 (wild: 7♣ as K♠)"


@pytest.mark.parametrize(
    ("tie", "rule", "winners"),
    [
        ("asker_loses", "Asha, who asked for the show, loses.", "Bala wins the pot of 3."),
        ("split", "the pot is split.", "Asha and Bala share the pot of 3."),
    ],
)
def test_a_tie_at_a_show_says_which_rule_decided(tie, rule, winners):
    round = scripted("0 show", cards=TIED, tie=tie)
    assert str(tell_ending(round.view(), NAMES)[-1]) == f"The hands are exactly equal, so {rule}"
    assert list(map(str, tell_winners(round.pots, NAMES))) == [winners]


def test_a_sideshow_is_explained_by_the_board_of_its_moment():
    cards = ["7c 9s 9h", "As Ad 4c", "2c 3d Jh"]
    round = scripted(f"{SIDESHOW_ASKED}, 0 accept", cards=cards, variation="pack-jokers", board="7d 6d 5h")
    view = round.view(0)
    assert view.board == ("As", "Ad", "4c")
    assert str(tell_comparison(view, view.comparisons[0], NAMES)[-1]).endswith("a trail beats a pair.")


def test_each_pot_is_told():
    round = scripted("0 all-in, 1 chaal 2, 2 pack", cards=["As Ad Ac", *HANDS[:2]], points=[1, 9, 9])
    assert list(map(str, tell_winners(round.pots, NAMES))) == [
        "Asha wins the main pot of 3.",
        "Bala takes a side pot of 2, which nobody else could win.",
    ]


def test_every_variation_has_a_title_and_a_rule_of_its_own():
    for describe in (variation_title, variation_rule):
        assert len({str(describe(variation)) for variation in VARIATIONS.values()}) == len(VARIATIONS)


def test_a_custom_variation_explains_itself():
    variation = Variation("Nani’s {game}", board=1, wild_ranks="10", wild_board="suit", order="lowest")
    assert str(variation_title(variation)) == "Nani’s {game}"
    assert str(variation_rule(variation)) == (
        "Wild cards: 10. Cards of the same suit as a board card are wild. The lowest hand wins."
    )
    assert wilds_now(variation, ("7d",)) == ["10", "♦"]


def test_a_phrase_translates_its_templates_but_not_its_values():
    phrase = say("{who} has {hands}", who="pair", hands=[say("pair"), 2])
    assert phrase.render(lambda text: text.replace("pair", "jodi")) == "pair has jodi, 2"
