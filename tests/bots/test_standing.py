import random

import pytest

from teenpatti import Round
from teenpatti.bots.odds import odds
from teenpatti.bots.standing import standing, strength
from tests.game.random_games import random_deal


def seen(cards, variation="standard", board=None):
    return Round.with_cards([100] * len(cards), cards, variation=variation, board=board).play("look").view(0)


def test_blind_players_and_watchers_have_no_standing():
    round = Round.deal([9, 9], seed=1)
    assert standing(round.view(0)) is None
    assert standing(round.play("look").view()) is None


@pytest.mark.parametrize(
    ("cards", "variation", "hands_beaten"),
    [
        ("As Ah Ad", "standard", 22_096 + 4 / 2),
        ("5s 3h 2d", "standard", 60 / 2),
        ("5s 3h 2d", "muflis", 22_040 + 60 / 2),
        ("2s 2h 3d", "standard", 16_440 + 24 / 2),
        ("As Kh 4d", "ak47", 22_100 - 560 / 2),
    ],
)
def test_standing_counts_every_hand(cards, variation, hands_beaten):
    assert standing(seen([cards, None], variation)) == pytest.approx(hands_beaten / 22_100)


def test_the_board_changes_a_standing():
    plain, wild = (standing(seen(["7s 7h 2d", None], "joker", board)) for board in ("Kd", "7d"))
    assert plain < 0.8 < 0.97 < wild


def test_strength_agrees_with_the_odds_in_any_variation():
    rng = random.Random(6)
    for _ in range(40):
        round = random_deal(rng, 2)
        if not round.plan.moves.look:
            continue
        view = round.play("look").view(round.to_act)
        setting = {"variation": round.variation, "board": round.board, "rules": round.rules}
        chances = odds(view.cards[view.you], against=[view.cards[1 - view.you]], **setting)
        counted = round.variation.cards - round.variation.face_up <= 3
        expected = pytest.approx(chances.win + chances.tie / 2, abs=1e-9 if counted else 0.02)
        assert strength(view, blockers=True) == expected


def test_face_up_cards_count_blind_and_seen():
    assert strength(seen(["Ks Qh 9d", "Ah 3c 2d"], "stud")) == 0
    assert strength(seen(["Ks Qh 9d", "3h Ac 2d"], "stud")) > 0.5
    round = Round.with_cards([9, 9], ["As 3h 2d", "2h Ac Ad"], variation="stud")
    assert strength(round.view(0)) > 0.7
    assert strength(round.view(0)) + strength(round.view(1)) == pytest.approx(1)


def test_cards_met_in_a_sideshow_are_left_out_of_the_other_hands():
    round = Round.with_cards([100] * 3, ["As Kh 9d", "2s 2h 3d", "9c 8c 4d"])
    for move in ["look", "chaal 2", "look", "sideshow", "accept"]:
        round = round.play(move)
    chances = odds("2s 2h 3d", out="As Kh 9d")
    assert strength(round.view(1), blockers=True) == pytest.approx(chances.win + chances.tie / 2)
    assert strength(round.view(1)) != standing(round.view(1))
