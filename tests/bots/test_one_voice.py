"""A hint's figures are true, and its advice, its figures and the review never contradict each other."""

import random
from statistics import fmean

import pytest

from teenpatti import VARIATIONS, Round, Rules, evaluate
from teenpatti.bots import make_bot
from teenpatti.bots.advice import words
from teenpatti.bots.base import rivals
from teenpatti.bots.coach import hint, review


def expert_rounds(count, games):
    """Each round as its positions, and then its end."""
    rng, expert = random.Random(18), make_bot("expert")
    for number in range(count):
        states = [Round.deal([100] * rng.randint(3, 5), variation=games[number % len(games)], seed=rng)]
        while (seat := states[-1].to_act) is not None:
            states.append(states[-1].play(expert.choose(states[-1].view(seat), rng)))
        yield states


def advice_after(*moves, cards=("9s 9d Kc", None, None), points=(100, 100, 100), **options):
    round = Round.with_cards(points, cards, **options)
    for move in moves:
        round = round.play(move)
    return hint(round.view(round.to_act))


def button(view, move):
    name, _, amount = move.partition(" ")
    return "Raise" if name == "chaal" and int(amount) > view.offer("chaal").cost else name.capitalize()


@pytest.mark.long
def test_the_lead_the_figures_and_the_review_agree_in_a_thousand_positions():
    positions = bluffs = 0
    for *states, end in expert_rounds(110, ["standard"] * 20 + list(VARIATIONS)):
        reviewed = {each.step: each for seat in range(len(end.players)) for each in review(end, seat)}
        for state in states:
            view, decision = state.view(state.to_act), reviewed[len(state.history)]
            advice = hint(view)
            lead, label = str(advice.lines[0]), button(view, advice.move)  # the guide shows the lead
            assert decision.hint == advice
            assert lead.startswith(f"Choose {label}") and lead.count(".") == 1 and "%" not in lead
            assert label in str(decision.verdict)
            if decision.move == advice.move:
                assert decision.agrees and str(decision.verdict).endswith("The expert agrees.")
            assert 0 <= advice.chance <= 1 and 0 <= advice.needs <= 1
            if label == "Pack":
                assert ("could cost much more" in lead) == (advice.chance > advice.needs)
            elif label in ("Chaal", "Raise", "Show", "Sideshow", "All-in"):
                assert ("bluff" in lead) == (advice.chance < advice.needs)
            assert advice.chance > 0.5 or "probably ahead" not in lead
            positions, bluffs = positions + 1, bluffs + ("bluff" in lead)
    assert positions >= 1000 and bluffs > 10


@pytest.mark.long
def test_the_chance_comes_true_among_experts_and_they_seldom_pack_against_it():
    thirds, against = ([], [], []), []
    for *states, _ in expert_rounds(600, ["standard"]):
        for state in states:
            view = state.view(state.to_act)
            advice = hint(view)
            yours, *theirs = (evaluate(state.cards[seat]).strength for seat in (view.you, *rivals(view)))
            thirds[min(int(advice.chance * 3), 2)].append((yours > max(theirs)) - advice.chance)
            against.append(advice.move == "pack" and advice.chance > advice.needs)
    assert all(len(errors) > 200 and abs(fmean(errors)) < 0.05 for errors in thirds)
    assert fmean(against) < 0.01


def test_a_raise_has_a_reason_that_a_chaal_has_not():
    view = Round.with_cards([100] * 3, ["9s 9d Kc", None, None]).play("look").view(0)
    assert "make the others pay more" in str(words.lead(view, "chaal 4", 0.7, 0.3))
    assert "the others may pack" in str(words.lead(view, "chaal 4", 0.4, 0.3))
    assert "the others" not in str(words.lead(view, "chaal 2", 0.4, 0.3))


def test_seen_bets_lower_the_chance_and_blind_ones_do_not():
    first = advice_after("look").chance
    assert advice_after("look", "chaal 2", "chaal 2", "chaal 2").chance == pytest.approx(first)
    assert advice_after("look", "chaal 2", "look", "chaal 4", "look", "chaal 4").chance < first - 0.2
    assert advice_after().chance == pytest.approx(1 / 3, abs=0.002)


def test_the_need_counts_what_is_still_to_pay():
    assert advice_after("look").needs > 2 / (3 + 2)
    show = advice_after("look", cards=("9s 9d Kc", None), points=(100, 100))
    assert show.needs == 2 / (2 + 2)
    last_bet = advice_after("look", rules=Rules(pot_limit=5))
    assert last_bet.needs == 2 / (3 + 2)


def test_no_hand_is_enough_for_someone_who_cannot_pay():
    rules = Rules(short_stack="pack")
    advice = advice_after("look", cards=("As Ah Ad", None, None), points=(2, 100, 100), rules=rules)
    assert (advice.needs, str(advice.lines[0])) == (
        1,
        "Choose Pack: your points would run out before a show.",
    )
