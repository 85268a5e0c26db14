import io
import json
import math
import random
import subprocess
import sys

import pytest

from teenpatti import Rules, TeenPattiError, replay
from teenpatti.research.arena import arena, half_width
from tests.bots.own_bots import Diarist

OWN = "tests.bots.own_bots:"


def test_scores_are_boots_a_round_in_the_order_given():
    scores = arena([OWN + "Packer", "caller", OWN + "Packer"], 30, rules=Rules(boot=5), workers=1)
    assert [(s.bot, s.mean, s.ci95) for s in scores] == [
        (OWN + "Packer", -1, 0),
        ("caller", 2, 0),
        (OWN + "Packer", -1, 0),
    ]


def test_rotating_the_seats_cancels_the_cards():
    assert {(s.mean, s.ci95) for s in arena([OWN + "Shower"] * 2, 100, workers=1)} == {(0, 0)}


def test_the_seed_decides_the_result_and_the_workers_do_not():
    bots = ["random", "threshold", "maniac"]
    one, two, other = (arena(bots, 330, seed=seed, workers=count) for seed, count in ((1, 1), (1, 2), (2, 1)))
    assert one == two != other
    assert sum(score.mean for score in one) == pytest.approx(0)


def test_a_bot_observes_its_own_views_once_a_deal_has_been_played_from_every_seat(monkeypatch):
    monkeypatch.setattr(Diarist, "diary", diary := [])
    arena([OWN + "Diarist", "caller"], 4)
    assert [entry if entry == "turn" else entry.you for entry in diary] == (["turn"] * 2 + [0, 1]) * 2
    assert all(entry.over for entry in diary if entry != "turn")
    diary.clear()
    arena([OWN + "Packer", OWN + "Diarist"], 2)
    assert diary[1].ending == "last_in" and diary[1].cards[0] == ("??",) * 3


def test_a_bot_that_observes_remembers_the_whole_match_with_any_number_of_workers():
    one, two = (arena([OWN + "Tiring", OWN + "Shower"], 800, workers=count) for count in (1, 2))
    assert one == two and one[0].mean < -0.1


def test_the_records_hold_every_round_in_order_and_add_up_to_the_scores():
    files, bots = (io.StringIO(), io.StringIO()), ["random", "maniac"]
    scores = [arena(bots, 220, variation="draw", workers=1 + n, records=files[n]) for n in (0, 1)]
    assert files[0].getvalue() == files[1].getvalue()
    assert scores[0] == scores[1] == arena(bots, 220, variation="draw", workers=1)
    records = [json.loads(line) for line in files[0].getvalue().splitlines()]
    seats = [[player["name"] for player in record["players"]].index("random") for record in records]
    gains = [replay(record).gains[seat] for record, seat in zip(records, seats, strict=True)]
    assert seats == [0, 1] * 110 and sum(gains) / 220 == pytest.approx(scores[0][0].mean)


def test_the_interval_holds_the_true_mean_about_95_times_in_100():
    # First to act, it packs (-1) or bets and is shown (-2 or +3). Second, it is shown at once (-1 or +2).
    # Ties are split, and an odd point goes to the first seat: 1 deal in 500, which is too few to matter.
    truth, rules = ((-1 + 0.5) / 2 + 0.5) / 2, Rules(tie="split")
    scores = [
        arena([OWN + "Dithering", OWN + "Shower"], 40, seed=seed, rules=rules, workers=1)[0]
        for seed in range(300)
    ]
    assert 0.91 < sum(abs(score.mean - truth) <= score.ci95 for score in scores) / len(scores) < 0.985


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (4, 3.182), (11, 2.228), (1001, 1.962)])
def test_half_width_follows_students_table(count, t):
    samples = [random.Random(index).random() for index in range(count)]
    mean = sum(samples) / count
    error = math.sqrt(sum((sample - mean) ** 2 for sample in samples) / (count - 1) / count)
    assert half_width(samples) == pytest.approx(t * error, rel=2e-3)


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        (["caller"], {}, "2 to 10 players"),
        ([], {}, "2 to 10 players"),
        (["caller", "exprt"], {}, "Did you mean 'expert'"),
        (["caller"] * 2, {"rounds": 0}, "rounds is a number above 0"),
        (["caller"] * 2, {"workers": 0}, "workers is a number above 0"),
        (["caller"] * 2, {"points": 0}, "has 0 points"),
        (["caller", OWN + "Cheat"], {}, "Cheat' broke the rules. You can’t play chaal 99"),
        (["caller", OWN + "Mute"], {}, "None is not a move"),
        (["caller", OWN + "Broken"], {"workers": 2}, r"Broken' failed. ZeroDivision.*own_bots.py, line \d"),
        (["caller", OWN + "Forgetful"], {}, r"Forgetful' failed. KeyError.*own_bots.py, line \d"),
        (["caller", OWN + "Quitter"], {"workers": 2}, "ended abruptly"),
    ],
)
def test_a_fault_is_named(bots, options, message):
    with pytest.raises(TeenPattiError, match=message):
        arena(bots, **{"rounds": 400, "workers": 1} | options)


def test_a_round_that_would_go_on_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr("teenpatti.research.arena.LONGEST_ROUND", 300)
    with pytest.raises(TeenPattiError, match="ran past 300 moves"):
        arena(["caller"] * 2, rules=Rules.preset("classic"), points=10**9, workers=1)


def test_the_command_finds_a_bot_in_the_current_folder(tmp_path):
    (tmp_path / "mine.py").write_text("class Shy:\n    def choose(self, view, rng):\n        return 'pack'\n")
    # Isolated mode keeps the current folder off the path, as the installed command does.
    command = [sys.executable, "-I", "-m", "teenpatti", "arena", "mine.py:Shy", "maniac", "--rounds", "401"]
    ran = subprocess.run([*command, "--json"], cwd=tmp_path, capture_output=True, check=True)
    assert json.loads(ran.stdout) == {
        "players": [{"bot": "mine.py:Shy", "mean": -1, "ci95": 0}, {"bot": "maniac", "mean": 1, "ci95": 0}],
        "rounds": 402,
        "deals": 201,
        "seed": 0,
    }
