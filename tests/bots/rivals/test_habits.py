"""Each rival's habit shows in its play, and the page's tip punishes it."""

import random
import re
import statistics
from collections import defaultdict
from functools import cache

import pytest

from benchmarks.ladder import __main__ as measured
from teenpatti import Round
from teenpatti.bots import LEVELS, RIVALS, make_bot
from teenpatti.bots.actions import ACCEPT, COMPARE, LOOK, PACK, RAISE, REFUSE, STAY, choice_of
from teenpatti.bots.cast.characters import CHARACTERS
from teenpatti.bots.cast.tips import ACE, COLOUR, KING, PAIR
from teenpatti.bots.expert import Expert
from teenpatti.bots.habits.manners import Mannered
from teenpatti.bots.standing import standing
from teenpatti.web.files import FOLDER
from tests.bots.rivals.tips import Pupil


@cache
def decisions(name):
    """Its decisions beside two easy bots: the view, its hand's standing if it has looked, and its choice."""
    rng, bots, made = random.Random(1), [Mannered(name), make_bot("easy"), make_bot("easy")], []
    for deal in range(300):
        round = Round.deal([200] * 3, dealer=deal % 3, seed=rng)
        while (seat := round.to_act) is not None:
            view = round.view(seat)
            move = bots[seat].choose(view, rng)
            if seat == 0:
                made.append((view, standing(view), choice_of(view, move)))
            round = round.play(move)
    return made


def shares(name, when):
    chosen = [choice for view, hand, choice in decisions(name) if when(view, hand)]
    assert len(chosen) >= 10
    return defaultdict(float, {choice: chosen.count(choice) / len(chosen) for choice in set(chosen)})


def betting(low=0, high=1):
    return lambda view, hand: hand is not None and low < hand < high and view.offer("chaal")


def first_bet(low=0, high=1):
    """Before any raise, and before it has bet with its cards seen."""
    return lambda view, hand: (
        betting(low, high)(view, hand)
        and not any(step.raised or (step.seat == 0 and step.seen) for step in view.history)
    )


def test_rasgulla_never_packs():
    assert shares("rasgulla", betting(high=KING))[PACK] == 0
    assert shares("easy", betting(high=KING))[PACK] > 0.3


def test_most_of_mirchis_raises_are_bluffs():
    def bluffs(name):
        return statistics.fmean(hand < ACE for _, hand, choice in decisions(name) if choice == RAISE and hand)

    assert bluffs("mirchi") > 0.6 and bluffs("easy") < 0.2


def test_bhujia_stays_blind():
    def blind(view, hand):
        return hand is None

    assert shares("bhujia", blind)[LOOK] < 0.05 and shares("easy", blind)[LOOK] > 0.4


def test_pakora_asks_for_every_sideshow_and_accepts_every_one():
    assert shares("pakora", lambda view, hand: view.offer("sideshow") and hand > PAIR)[COMPARE] == 1
    asked = Round.with_cards([100] * 3, ["As Ah Ad", None, None], dealer=2)
    for move in ("look", "chaal", "look", "sideshow"):
        asked = asked.play(move)
    assert make_bot("pakora").probabilities(asked.view(0)) == {"accept": 1}
    assert make_bot("easy").probabilities(asked.view(0)) == {"refuse": 1}
    answers = shares("pakora", lambda view, hand: view.offer("accept"))
    assert (answers[ACCEPT], answers[REFUSE]) == (1, 0)


def test_papad_packs_even_a_pair_to_a_raise():
    def packs(name, bet):
        round = Round.with_cards([100] * 2, [None, "9s 9h 2d"], dealer=1).play("look").play(bet).play("look")
        return make_bot(name).probabilities(round.view(1)).get("pack", 0)

    assert (packs("papad", "chaal 4"), packs("papad", "chaal 2"), packs("medium", "chaal 4")) == (1, 0, 0)


def test_kaju_raises_with_good_hands_and_with_no_others():
    assert shares("kaju", first_bet(low=COLOUR))[RAISE] == 1
    assert shares("kaju", betting(high=ACE))[RAISE] == 0


def test_imli_raises_with_a_pair_and_only_chaals_with_better():
    assert shares("imli", first_bet(low=COLOUR))[STAY] == 1
    assert shares("imli", first_bet(PAIR, 0.85))[RAISE] > 0.5


def test_only_the_top_rival_is_the_expert():
    assert [name for name in RIVALS if isinstance(make_bot(name), Expert)] == [list(RIVALS)[-1]]
    assert list(CHARACTERS) == list(RIVALS)[:-1] and set(RIVALS.values()) == set(LEVELS)


def test_the_page_has_the_same_cast_and_the_same_match():
    cast, terms = ((FOLDER / "rivals" / name).read_text("utf-8") for name in ("cast.js", "terms.js"))
    assert re.findall(r'id: "(\w+)"', cast) == list(RIVALS)
    assert re.findall(r'id: "(\w+)"(?:(?!id: ).)*needsThree', cast, re.S) == [
        name for name, character in CHARACTERS.items() if character.nosy
    ]
    assert f"ROUNDS = {measured.MATCH_ROUNDS};" in terms and f"POINTS = {measured.MATCH_POINTS};" in terms


@pytest.mark.parametrize("name", ["easy", "medium"])
@pytest.mark.parametrize("seats", [2, 4])
def test_easy_and_medium_bots_mostly_come_to_a_showdown(name, seats):
    assert measured.showdowns(name, seats, 300) > 0.5


@pytest.mark.long
@pytest.mark.parametrize("name", CHARACTERS)
def test_the_tip_wins_more_from_the_rival_than_a_beginner_does(name):
    def mean_gain(player):
        bots, dice = [player, make_bot(name), *[make_bot("easy")] * CHARACTERS[name].nosy], random.Random(7)
        return statistics.fmean(measured.play(bots, [100] * len(bots), n, dice).gains[0] for n in range(4000))

    taught, untaught = mean_gain(Pupil(name)), mean_gain(make_bot("easy"))
    assert taught > max(untaught + 0.1, 0)
