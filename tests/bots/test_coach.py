import random

import msgspec
import pytest

from teenpatti import MoveError, Round, replay, to_record
from teenpatti.bots.coach import hint, review
from tests.game.random_games import random_states, with_swaps_named


def after(moves, cards=("9s 9d Kc", "5s 3h 2d", "As Ah 4d"), variation="standard"):
    round = Round.with_cards([100] * len(cards), cards, variation=variation)
    for move in moves:
        round = round.play(move)
    return round


def words(advice):
    return " ".join(map(str, advice.lines))


def test_a_hint_gives_the_standing_the_price_and_a_legal_move():
    view = after(["look"]).view(0)
    advice = hint(view)
    assert (advice.price, advice.pot, round(advice.standing, 2)) == (2, 3, 0.85)
    assert advice.move == max(advice.probabilities, key=advice.probabilities.get)
    assert advice.move in view.legal_moves()
    assert "Pair 9-9-K, which beats about 85% of hands" in words(advice)
    assert "costs 2 now, for a pot of 3." in words(advice)
    assert f"best hand about {advice.chance:.0%} of" in words(advice)
    assert f"you need the best hand {advice.needs:.0%} of" in words(advice)


def test_a_blind_hint_is_the_same_whatever_the_cards():
    advice = hint(after([]).view(0))
    assert advice.standing is None
    assert advice == hint(after([], ("As Ah Ad", "Ks Qs Js", "2c 3d 5h")).view(0))


@pytest.mark.parametrize("seat", [1, None])
def test_there_is_no_hint_out_of_turn(seat):
    with pytest.raises(MoveError, match="your own turn"):
        hint(after([]).view(seat))


def test_there_is_no_hint_for_real_cards():
    with pytest.raises(MoveError, match="knowing your cards"):
        hint(after(["look"], (None, None)).view(0))


def test_a_review_holds_the_very_hints_that_were_on_offer():
    rng, decisions = random.Random(7), 0
    for _ in range(40):
        *states, end = random_states(rng)
        seat = rng.randrange(len(end.players))
        turns = [
            state
            for state in states
            if state.to_act == seat == end.history[len(state.history)].seat
            and end.history[len(state.history)].move != "leave"
        ]
        reviewed = review(end, seat)
        assert [(d.step, d.hint) for d in reviewed] == [(len(s.history), hint(s.view(seat))) for s in turns]
        assert all(d.move in with_swaps_named(s.view(seat)) for d, s in zip(reviewed, turns, strict=True))
        assert all(words(d.hint) and str(d.verdict) for d in reviewed)
        decisions += len(reviewed)
    assert decisions > 40


def test_a_review_is_the_same_with_every_secret_blanked_out():
    rng = random.Random(8)
    for _ in range(40):
        end = list(random_states(rng))[-1]
        seat = rng.randrange(len(end.players))
        blanked = replay(to_record(end, seat=seat))
        assert msgspec.json.encode(review(blanked, seat)) == msgspec.json.encode(review(end, seat))


def test_a_review_tells_a_blunder_from_the_experts_move():
    cards = ("As Ah Ad", "5s 3h 2d", "Ks Qh 4d")
    blunder = review(after(["look", "pack"], cards), 0)[-1]
    assert not blunder.agrees
    assert str(blunder.verdict).startswith("Your choice: Pack. The expert’s choice: ")
    followed = review(after(["look", blunder.hint.move], cards), 0)[-1]
    assert followed.agrees
    assert str(followed.verdict).endswith("The expert agrees.")
