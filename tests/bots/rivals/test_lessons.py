"""Against a rival with a habit, the coach teaches what the rival's tip does."""

import random
from statistics import fmean

import pytest

from benchmarks.ladder import __main__ as measured
from teenpatti import Round, Rules, evaluate
from teenpatti.bots import load_bot
from teenpatti.bots.actions import ACCEPT, REFUSE, choice_of, move_for_choice
from teenpatti.bots.base import rivals
from teenpatti.bots.cast.tips import TIPS
from teenpatti.bots.coach import decisions_in, hint, review
from teenpatti.bots.habits.manners import Mannered
from teenpatti.bots.spot import can, read
from teenpatti.bots.standing import standing
from teenpatti.game.rules import PRESETS
from tests.bots.rivals.tips import Obedient, Pupil


def turns_against(rival, rounds):
    """A pupil's rounds: who sits where, the positions in which it moved, and the end."""
    bots, rng = (None, rival, *["easy"] * (rival == "pakora")), random.Random(18)
    players = [Pupil(rival), *map(Mannered, bots[1:])]
    for number in range(rounds):
        round, turns = Round.deal([200] * len(bots), dealer=number % len(bots), seed=rng), []
        while (seat := round.to_act) is not None:
            turns += [round] * (seat == 0)
            round = round.play(players[seat].choose(round.view(seat), rng))
        yield bots, turns, round


def after(*moves, cards):
    round = Round.with_cards([200, 200], [cards, None])
    for move in moves:
        round = round.play(move)
    return round.view(0)


@pytest.mark.parametrize("rival", TIPS)
def test_review_never_faults_the_tip_and_gives_the_hint_that_was_given(rival):
    followed = 0
    for bots, turns, end in turns_against(rival, 25):
        for turn, decision in zip(turns, review(end, 0, bots), strict=True):
            view = turn.view(0)
            assert decision.hint == hint(view, bots) and decision.hint.move in view.legal_moves()
            assert TIPS[rival].bluffs or "as a bluff" not in str(decision.hint.lines[0])
            (spot, seats), hand = read(view), standing(view)
            choice = None if hand is None or not seats[1].live else TIPS[rival].choice(spot, hand, seats[1])
            if choice is not None and can(spot, choice) and (choice == REFUSE or not can(spot, ACCEPT)):
                assert decision.move == move_for_choice(view, choice) and decision.agrees
                followed += choice_of(view, decision.hint.move) == choice
    assert followed >= 3


@pytest.mark.parametrize("rival", TIPS)
def test_advice_against_the_figures_says_so_after_any_play_under_any_rules(rival):
    bots, rng = (None, rival, *["easy"] * (rival == "pakora")), random.Random(18)
    players = [load_bot("random"), *map(Mannered, bots[1:])]
    for number in range(150):
        rules = Rules.preset(rng.choice(list(PRESETS)))
        points = [rules.boot * rng.choice((3, 12, 200)) for _ in bots]
        round = Round.deal(points, rules=rules, dealer=number % len(bots), seed=rng)
        while (seat := round.to_act) is not None:
            round = round.play(players[seat].choose(round.view(seat), rng))
        for view, decision in decisions_in(round, 0, bots):
            advice, why = decision.hint, str(decision.hint.lines[0])
            assert advice.move in view.legal_moves()
            if advice.move == "pack":
                assert "worth the price" not in why
                assert advice.chance <= advice.needs or "run out" in why
            elif advice.move not in ("look", "accept", "refuse"):
                assert ("your chance is low" in why) == (advice.chance <= advice.needs)


def test_a_rival_who_never_packs_is_raised_with_an_ace_and_never_bluffed():
    bots, betting = (None, "rasgulla"), ("look", "chaal 4", "look", "chaal 4")
    ace = hint(after(*betting, cards="As 9h 4d"), bots)
    assert str(ace.lines[0]) == "Choose Raise: this rival never packs, so only good cards win."
    assert ace.chance == pytest.approx(ace.standing, abs=0.04)  # its bets say nothing
    assert hint(after(*betting, cards="7s 4h 2d"), bots).move == "pack"


def test_the_same_raise_means_opposite_things_from_two_rivals():
    view = after("look", "chaal 2", "look", "chaal 4", cards="As 9h 4d")
    assert hint(view, (None, "mirchi")).chance > 0.7 and hint(view, (None, "kaju")).chance < 0.1


@pytest.mark.parametrize("bots", [(None, None), (None, "kesar"), (None, "easy"), (None, "imli", "kaju")])
def test_against_anyone_else_the_advice_is_the_experts(bots):
    view = after("look", "chaal 2", "look", "chaal 4", cards="As 9h 4d")
    assert hint(view, bots) == hint(view)


@pytest.mark.long
def test_the_chance_comes_true_against_rivals():
    thirds = [], [], []
    for rival in TIPS:
        for bots, turns, _ in turns_against(rival, 150):
            for turn in turns:
                view = turn.view(0)
                yours, *theirs = (evaluate(turn.cards[seat]).strength for seat in (0, *rivals(view)))
                chance = hint(view, bots).chance
                thirds[min(int(chance * 3), 2)].append((yours > max(theirs)) - chance)
    assert all(len(errors) > 200 and abs(fmean(errors)) < 0.05 for errors in thirds)


@pytest.mark.long
@pytest.mark.parametrize("rival", TIPS)
def test_obeying_hint_wins_about_as_often_as_the_tip(rival, monkeypatch):
    monkeypatch.setattr(measured, "MATCHES", 100)
    obeying, taught = (measured.matches(player(rival), rival)[0] for player in (Obedient, Pupil))
    assert obeying > taught - 0.05
