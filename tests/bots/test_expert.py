import io
import random
from importlib.resources import files

import numpy as np
import pytest

from teenpatti import Round, Rules, TeenPattiError
from teenpatti.bots.book import line_of, look_up
from teenpatti.bots.expert import Expert, shipped
from teenpatti.research.arena import arena
from teenpatti.research.solver import Game, exploitability
from tests.game.random_games import random_deal, random_states


def after(moves, points=(100, 100), variation="standard", **rules):
    """The next decision. A move is made in turn unless it comes as (move, seat)."""
    round = Round.deal(points, rules=Rules(**rules), variation=variation, seed=1)
    for move in moves:
        round = round.play(move) if isinstance(move, str) else round.play(*move)
    return round.view(round.to_act)


def test_the_shipped_data_is_small():
    assert sum(len(file.read_bytes()) for file in files("teenpatti.bots").joinpath("data").iterdir()) < 3e6


def test_a_best_response_wins_little_in_a_game_of_the_book():
    assert exploitability(Expert(), Game(Rules(pot_limit=20), points=100)) < 0.05


@pytest.mark.parametrize(
    ("preset", "rival", "seats"),
    [("friendly", "maniac", 4), ("classic", "caller", 2), ("classic", "equity", 4)],
)
def test_it_is_clearly_ahead(preset, rival, seats):
    bots, rounds = ["expert", *[rival] * (seats - 1)], 100 if preset == "classic" else 600
    score = arena(bots, rounds, rules=Rules.preset(preset), variation="muflis", workers=1)[0]
    assert score.mean > score.ci95


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_the_harder_levels_beat_the_easy_one(level):
    score = arena([level, "easy", "easy", "easy"], 1600, workers=1)[0]
    assert score.mean > score.ci95


def test_many_hands_at_once_get_what_each_gets_alone():
    rng, expert, compared = random.Random(9), Expert(), 0
    for index in range(60):
        dealt = Round.deal([100, 100], seed=rng) if index % 2 else random_deal(rng, 2, variation="ak47")
        for round in random_states(rng, dealt):
            if not round.over and (hand := (view := round.view(round.to_act)).hand()):
                together = expert.probabilities_by_strength(view, np.array([740, hand.strength, 0]))
                mix = {move: chances[1] for move, chances in together.items() if chances[1]}
                assert mix == pytest.approx(expert.probabilities(view), abs=1e-4)
                compared += 1
    assert compared > 50


def test_the_book_counts_in_boots_and_takes_an_early_look_as_if_in_turn():
    line = line_of(after(["chaal 1", "look", "chaal 4", "look"]))
    assert line == b"50:2030"
    assert line_of(after(["chaal 5", "look", "chaal 20", "look"], (500, 300), boot=5, pot_limit=248)) == line
    assert line_of(after([("look", 1), "chaal 1", ("look", 0), "chaal 4"])) == line


@pytest.mark.parametrize(
    "change",
    [
        {"points": (100, 100, 100)},
        {"points": (100, 49)},
        {"variation": "stud"},
        {"pot_limit": None},
        {"pot_limit": 51},
        {"raises": "range"},
        {"seen_shows_blind": False},
        {"bet_limit": 9},
        {"stake_limit": 4},
        {"raise_limit": 2},
        {"blind_limit": 3},
    ],
)
def test_the_book_is_shut_for_a_game_that_bets_differently(change):
    assert look_up(shipped().book, after([])) is not None
    assert look_up(shipped().book, after([], **change)) is None


def wrong_files():
    empty, narrow, single = io.BytesIO(), io.BytesIO(), io.BytesIO()
    np.savez(empty)
    np.savez(narrow, layer0=np.zeros((3, 7)))
    np.save(single, np.zeros(3))
    return [b"", b"words", b"PK\x03\x04 cut short", empty.getvalue(), narrow.getvalue(), single.getvalue()]


@pytest.mark.parametrize("content", wrong_files(), ids=range(6))
def test_a_wrong_file_is_refused(content, tmp_path):
    (tmp_path / "expert.npz").write_bytes(content)
    with pytest.raises(TeenPattiError, match="not written by"):
        Expert(tmp_path / "expert.npz")
