"""The shipped puzzles. When one of these fails, run `python -m teenpatti.bots.puzzles`."""

from collections import Counter
from datetime import date, timedelta

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from teenpatti.bots.coach import hint
from teenpatti.bots.expert import Expert
from teenpatti.bots.puzzles import collection
from teenpatti.bots.puzzles.collection import FILE, THEMES, Position, Provenance, daily, of_theme, puzzles
from teenpatti.bots.puzzles.finding import choice_in, figures_agree, gains_if_clear, is_a_lesson, turns
from teenpatti.bots.puzzles.play_outs import _bet, draw_deals, moves_in, play_out

STALE = "The puzzles are stale. Run: python -m teenpatti.bots.puzzles"


def view_of(position):
    return position.played().view(position.seat)


def test_the_shipped_expert_chose_them():
    written = msgspec.json.decode(FILE.read_bytes().splitlines()[0], type=Provenance)
    assert written.expert == collection.expert_digest(), STALE


def test_every_answer_is_the_hints_and_the_figures_argue_for_it():
    for puzzle in puzzles().values():
        view = view_of(puzzle.position)
        advice = hint(view)
        assert [*puzzle.gains] == moves_in(view), STALE
        # Looser than when they were chosen, since rounding differs between processors.
        assert advice.move == puzzle.answer and advice.probabilities[advice.move] > 0.85, STALE
        if advice.move not in ("look", "accept", "refuse"):
            assert (advice.chance > advice.needs) == (advice.move != "pack"), STALE
        # Half a boot, less what rounding both gains to a tenth can take off.
        assert puzzle.gains[puzzle.answer] - sorted(puzzle.gains.values())[-2] > 0.39, STALE


@pytest.mark.parametrize("theme", THEMES)
def test_no_answer_is_right_in_over_half_of_a_theme(theme):
    answers = Counter(choice_in(puzzles()[id]) for id in of_theme(theme))
    assert answers.total() >= 10 and 2 * max(answers.values()) <= answers.total()


def test_no_two_share_an_id():
    assert len(puzzles()) == len(FILE.read_bytes().splitlines()) - 1


def test_a_position_is_all_that_its_mover_knew_in_the_real_round():
    positions = [turn for seed in range(20) for turn in turns(seed)]
    assert len(positions) > 100
    for position, view in positions:
        assert view_of(position) == view


def test_a_day_has_five_themes_and_no_puzzle_comes_again_within_ten_days():
    days = [daily(date(2027, 2, 25) + timedelta(days)) for days in range(10)]
    assert all(len({puzzles()[id].theme for id in ids}) == 5 for ids in days)
    assert len({id for ids in days for id in ids}) == 50


def test_a_day_and_an_id_are_the_same_on_any_machine(monkeypatch):
    monkeypatch.setattr(collection, "of_theme", lambda theme: [f"{theme} {at}" for at in range(7)])
    assert daily(date(2027, 1, 1)) == ["blind 0", "wild 0", "pack 1", "raise 1", "show 1"]
    assert Position("standard", 2, 0, ("As", "Kd", "9c"), (), ("look",)).id == "a1a2db0c"


def test_play_outs_of_a_show_win_what_the_odds_say():
    position = Position("standard", 2, 0, ("9s", "9d", "Kc"), (), ("look",))
    rng = np.random.default_rng(1)
    deals = draw_deals(position, 4000, rng)
    assert not play_out(position, "pack", deals, rng).any()
    # It pays 2 for a pot of 4, and the asker loses a tie.
    assert (
        play_out(position, "show", deals, rng).tolist() == np.where(deals[:, 0] > deals[:, 1], 2, -2).tolist()
    )
    assert (deals[:, 0] > deals[:, 1]).mean() == pytest.approx(0.85, abs=0.03)


def test_a_rival_who_bet_after_looking_is_dealt_better_hands():
    blind = Position("standard", 4, 1, ("9s", "9d", "Kc"), (), ("chaal 1", "look"))
    seen = replace(blind, moves=("look", "chaal 2", "look"))
    wins = [draw_deals(position, 2000, np.random.default_rng(1)) for position in (blind, seen)]
    against_blind, against_seen = ((deals[:, 1] > deals[:, 0]).mean() for deals in wins)
    assert against_seen < against_blind - 0.1


def test_a_blind_seat_bets_the_same_whatever_it_is_dealt():
    def branches(round, strength):
        taken = _bet(round, np.full((200, len(round.players)), strength), Expert(), np.random.default_rng(1))
        return [(after.history, rows.tolist()) for after, rows in taken]

    blind = [position.played() for seed in range(20) for position, _ in turns(seed) if not position.cards]
    assert len(blind) > 50
    assert all(branches(round, 0) == branches(round, 740) for round in blind)


def test_what_is_obvious_is_no_puzzle():
    view = view_of(Position("standard", 5, 3, ("9s", "6d", "3c"), (), ("look", "chaal 2") * 3 + ("look",)))
    assert figures_agree(view, "pack") and not is_a_lesson(view, "pack")


def test_what_is_wrong_is_no_puzzle():
    aces = Position("standard", 2, 0, ("As", "Ad", "Ac"), (), ("look",))
    for move in ("pack", "show"):
        assert not figures_agree(view_of(aces), move)
        assert gains_if_clear(aces, view_of(aces), move, 1) is None
