import json

import pytest

from teenpatti.cli import main

ONE_BET = "--rules classic --set raises=double --set bet_limit=1 --set raise_limit=2"


@pytest.fixture
def solve(capsys):
    def run(arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["solve", *arguments.split()])
        return stopped.value.code, *capsys.readouterr()

    return run


def test_json_has_the_value_exploitability_and_seconds(solve):
    code, out, err = solve(f"{ONE_BET} --target 0.000001 --json")
    result = json.loads(out)
    assert (code, err) == (0, "")
    assert result["value"] == pytest.approx(-0.490775, abs=2e-6)
    assert result["exploitability"] == pytest.approx((result["bounds"][1] - result["bounds"][0]) / 2)
    assert result["exploitability"] <= 1e-6
    assert result["seconds"] > 0


def test_the_result_is_told_in_words(solve):
    code, out, _ = solve(f"{ONE_BET}")
    assert code == 0
    assert "Value to the first to act: -0.49077" in out
    assert "First move" in out


def test_points_bound_a_game_with_no_limits(solve):
    code, out, _ = solve("--rules classic --points 2 --variation muflis --json")
    assert code == 0
    assert json.loads(out)["exploitability"] <= 0.001


def test_running_out_of_time_gives_the_result_so_far_and_fails(solve):
    code, out, err = solve("--set bet_limit=2 --seconds 1e-9 --json")
    assert code == 1
    assert json.loads(out)["exploitability"] > 0.001
    assert "Time ran out" in err


def test_running_out_of_memory_gives_the_result_so_far_and_fails(solve):
    rules = "--rules classic --set raises=double --set bet_limit=8 --set raise_limit=0"
    code, out, err = solve(f"{rules} --target 1e-4 --memory 0.0015 --json")
    assert code == 1
    assert 1e-4 < json.loads(out)["exploitability"] < 0.02
    assert "Memory ran out" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--rules classic", "unbounded"),
        ("--set bet_limit=4 --memory 0.001", "decision points and needs"),
        ("--variation joker", "face-up cards"),
        ("--target 0", "above 0"),
        ("--target nan", "above 0"),
        ("--seconds -1", "above 0"),
        ("--points 0", "has 0 points"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_the_reason(solve, arguments, words):
    code, out, err = solve(arguments)
    assert code != 0
    assert out == ""
    assert words in err
