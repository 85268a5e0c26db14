"""Worked rounds, whose results come from a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from teenpatti import VARIATIONS, MoveError, replay

FILES = [Path(__file__).with_name(name) for name in ("rounds.jsonl", "party.jsonl")]
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def result(record):
    try:
        round = replay(record)
    except MoveError as error:
        return {error.code: error.move}
    return {
        "over": round.over,
        "points": list(round.points),
        "pot": round.pot,
        "stake": round.stake,
        "to_act": round.to_act,
        "shown": list(round.shown),
        "legal": sorted(round.legal_moves()),
    }


@pytest.mark.parametrize("case", CASES, ids=[f"{line} {case['about']}" for line, case in enumerate(CASES, 1)])
def test_worked_round(case):
    expect = case["expect"]
    assert result(case["record"]) == expect | (
        {"legal": sorted(expect["legal"])} if "legal" in expect else {}
    )


def test_the_cases_cover_every_variation():
    assert {case["record"].get("variation", "standard") for case in CASES} == set(VARIATIONS)
