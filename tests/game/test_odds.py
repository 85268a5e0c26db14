"""Odds, against counts made one hand at a time."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

from teenpatti import DECK, TeenPattiError, Variation, parse_cards, scorer
from teenpatti.bots.odds import category_counts, odds
from tests.game.brute_force import KINDS, best_key


@pytest.mark.parametrize(
    ("cards", "theirs", "out", "game"),
    [
        ("9s 9d Kc", "", "", {}),
        ("9s 5d 2c", "", "3c 3d", {"variation": "muflis"}),
        ("7c As 9s", "", "", {"variation": "joker", "board": "7d"}),
        ("As 9d", "", "", {"variation": "community", "board": "9h"}),
        ("As Kd 4c", "Ah", "2s", {"variation": "stud"}),
        ("As Kd 4c 4d", "Qh", "", {"variation": "four-cards"}),
        ("As Kd 4c", "Ah Ks 4d", "", {}),
        ("Jo Kd 4c", "Ah", "", {"variation": "printed-jokers"}),
        ("As 9d 4c", "Ah", "", {"variation": "bust", "board": "9h"}),
        ("As 9d 4c 3c", "Qh 2d", "", {"variation": "kiss-miss"}),
        ("9s", "", "9h", {"variation": "matha"}),
    ],
)
def test_odds_against_one_player_are_exact(cards, theirs, out, game):
    score, mine, known = scorer(**game), parse_cards(cards, jokers=2), parse_cards(theirs)
    spare = [*set(DECK) - {*mine, *known, *parse_cards(out), game.get("board")}, *["Jo"] * ("Jo" in mine)]
    rivals = [score(*known, *rest) for rest in combinations(spare, len(mine) - len(known))]
    strength = score(*mine)
    chances = odds(cards, against=[theirs], out=out, **game)
    assert (chances.exact, chances.margin, chances.deals) == (True, 0, len(rivals))
    assert chances.win == sum(rival < strength for rival in rivals) / len(rivals)
    assert chances.tie == rivals.count(strength) / len(rivals)
    assert chances.win + chances.tie + chances.lose == pytest.approx(1)


def test_high_low_has_a_chance_at_each_end():
    score, mine = scorer(), parse_cards("7s 4d 2c")
    spare = set(DECK) - {*mine, "As", "Ah", "Ad"}
    lows = [score(*mine) <= score(*cards) for cards in combinations(spare, 3)]
    chances = odds(mine, against=["As Ah Ad", ""], variation="high-low")
    assert (chances.win, chances.low) == (0, sum(lows) / len(lows))
    assert odds(mine).low is None


@pytest.mark.parametrize(
    ("variation", "board"),
    [
        (Variation("Jokers", cards=2, printed_jokers=3, imaginary_jokers=1, top_run="532"), []),
        (Variation("Joins", cards=2, board=2, shared_board=True, joins="kiss_miss"), ["As", "7d"]),
        (
            Variation("Bust", cards=2, shared_board=True, board_roles="suit bust", order="lowest"),
            ["9h", "2c"],
        ),
        (Variation("One", cards=1, bust_ranks="K"), []),
    ],
)
def test_category_counts_agree_with_the_brute_force(variation, board):
    deck = [card for card in DECK if card not in board] + ["Jo"] * variation.printed_jokers
    keys = [best_key(cards, variation, board, "second") for cards in combinations(deck, variation.cards)]
    expected = Counter(KINDS[abs(key[0])] if not_bust else "bust" for not_bust, key in keys)
    assert +Counter(category_counts(variation=variation, board=board)) == expected


def test_a_sample_lands_near_the_counted_answer():
    score, mine = scorer(), parse_cards("Qs Qd 4c")
    spare = sorted(set(DECK) - {*mine, "Ah", "Kh", "Js", "Td"})
    wins = [
        score(*mine) > max(score("Ah", "Kh", one), score("Js", "Td", other))
        for one in spare
        for other in spare
        if one != other
    ]
    chances = odds(mine, against=["Ah Kh", "Js Td ??"])
    assert not chances.exact and 0.002 < chances.margin < 0.004
    assert chances.win == pytest.approx(sum(wins) / len(wins), abs=chances.margin)


def test_a_sampled_certainty_still_has_a_margin():
    chances = odds("As Ad Ac", players=10)
    assert chances.win == 1 and chances.margin > 0


def test_five_cards_each_are_too_many_to_count():
    assert not odds("As Ad 9c 4h 2s", variation=Variation("Five", cards=5)).exact


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "2 to 10"),
        ({"players": 11}, "2 to 10"),
        ({"players": 2.5}, "2 to 10"),
        ({"players": 2, "against": ["2c", "2d"]}, "only 2 players"),
        ({"against": ["2c 3c 4c 5c"]}, "3 cards, not 4"),
        ({"out": "As"}, "twice"),
        ({"players": 10, "out": DECK[:24]}, "27 more cards; 25 are left"),
    ],
)
def test_an_impossible_question(options, cause):
    with pytest.raises(TeenPattiError, match=cause):
        odds("As Kd Qc", **options)


def test_category_counts():
    standard = {
        "trail": 52,
        "pure_sequence": 48,
        "sequence": 720,
        "colour": 1096,
        "pair": 3744,
        "high_card": 16440,
    }
    assert list(category_counts().items()) == list(standard.items())
    assert list(category_counts(variation="muflis").items()) == list(reversed(standard.items()))
    assert sum(category_counts(variation="joker", board="7d").values()) == comb(51, 3)
    nines = category_counts(variation="999")
    assert (nines["900-999"], nines["000-099"]) == (comb(52, 3) - comb(48, 3), comb(16, 3))
