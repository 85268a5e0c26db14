import io
import random
from importlib.resources import files

import numpy as np
import pytest

from teenpatti import Round, Rules, TeenPattiError
from teenpatti.bots.book import lines_of, look_up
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
    assert sum(len(file.read_bytes()) for file in files("teenpatti.bots").joinpath("data").iterdir()) < 5e6


@pytest.mark.parametrize(("boot", "pot_limit"), [(1, 8), (1, 13), (1, 24), (5, 103)])
def test_a_best_response_wins_little_at_any_pot_limit(boot, pot_limit):
    assert exploitability(Expert(), Game(Rules(boot=boot, pot_limit=pot_limit), points=100 * boot)) < 0.03


def test_the_book_opens_at_every_pot_limit_up_to_the_usual_one():
    assert all(look_up(shipped().book, after([], pot_limit=limit)) is not None for limit in range(3, 51))


@pytest.mark.long
@pytest.mark.parametrize(
    ("variation", "seats", "rounds"),
    [("pack-jokers", 4, 400), ("kiss-miss-bliss", 4, 600), ("matha", 4, 800), ("high-low", 5, 600)],
)
def test_it_beats_the_rules_of_thumb_in_party_games(variation, seats, rounds):
    score = arena(["expert", *["equity"] * (seats - 1)], rounds, variation=variation, workers=1)[0]
    assert score.mean > score.ci95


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


@pytest.mark.parametrize("variation", ["standard", "stud"])
def test_a_blind_seat_plays_alike_whichever_hands_are_asked_about(variation):
    view = after(["chaal 2"], (100, 100), variation, pot_limit=200)
    for standings in ([0.01, 0.5], [0.99, 0.5]):
        many = Expert().probabilities_by_standing(view, np.array(standings))
        assert {move: row[0] for move, row in many.items() if row[0]} == pytest.approx(
            Expert().probabilities(view), abs=1e-4
        )


def test_the_book_counts_in_boots_and_takes_an_early_look_as_if_in_turn():
    lines = lines_of(after(["chaal 1", "look", "chaal 4", "look"]))
    assert lines == (b"47/3:030", b"50:2030")
    assert (
        lines_of(after(["chaal 5", "look", "chaal 20", "look"], (500, 300), boot=5, pot_limit=248)) == lines
    )
    assert lines_of(after([("look", 1), "chaal 1", ("look", 0), "chaal 4"])) == lines


def test_games_that_meet_in_one_position_share_its_pages():
    assert lines_of(after(["chaal 2", "look"]))[0] == lines_of(after(["look"], pot_limit=25))[0] == b"23/2:0"


@pytest.mark.parametrize(
    "change",
    [
        {"points": (100, 100, 100)},
        {"points": (100, 49)},
        {"variation": "stud"},
        {"variation": "matha"},
        {"variation": "pot-blind"},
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


def test_a_file_from_release_1_plays_as_it_did(tmp_path):
    rng, page = np.random.default_rng(1), np.zeros((1, 5, 60), np.uint8)
    page[0, 3] = 255
    first, second = (rng.normal(size=shape).astype(np.float32) for shape in ((129, 8), (9, 7)))
    np.savez(tmp_path / "old.npz", layer0=first / 4, layer1=second / 2, lines=[b"50:2"], chances=page)
    expert = Expert(tmp_path / "old.npz")
    assert expert.probabilities(after(["chaal 1"])) == {"chaal 2": 1}
    assert expert.probabilities(after(["look", "chaal 4", "chaal 2", "look"], [100] * 4)) == pytest.approx(
        {"pack": 0.53557, "chaal 4": 0.11254, "chaal 8": 0.35189}, abs=1e-4
    )
    assert expert.probabilities(after([], [100] * 3, "matha")) == pytest.approx({"pack": 0.9, "chaal 1": 0.1})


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
