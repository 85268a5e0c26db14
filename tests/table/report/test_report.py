"""An evening's report agrees with Review, judges without hindsight, and holds no secret."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from teenpatti import Round
from teenpatti.bots.coach import hint
from teenpatti.table import Line
from teenpatti.table.views import report
from teenpatti.table.views.past_rounds import replay_for
from teenpatti.table.views.report import report_for
from tests.game.random_games import may_know, random_move, redealt
from tests.table.evenings import Evening


def played(game, rounds, seed=1):
    evening = Evening(4, seed, variation=game, settings={"coach": True, "starting_points": 2000})
    for _ in range(rounds):
        evening.do("deal")
        while player := evening.to_act:
            evening.play(random_move(evening.rng, evening.view(player).offers))
    return evening


def scripted(*rounds, coach=True):
    """North's report on rounds for two, each given as both hands and then its moves."""
    table, lines = Evening(2, settings={"coach": coach}).table, []
    for number, (hands, *moves) in enumerate(rounds, 1):
        round = Round.with_cards([100, 100], hands)
        for move in moves:
            round = round.play(move)
        lines.append(Line("round", 1, 100, number, 0, ("p1", "p2"), ("N", "E"), round.gains, number, round))
    return report_for(table, lines, table.members[0])


TRAIL, JUNK, PAIR = "As Ah Ad", "5s 3h 2d", "8s 8d 2c"
PACKS_A_TRAIL = ([TRAIL, PAIR], "look", "pack")
PACKS_A_TRAIL_LATE = ([TRAIL, PAIR], "look", "chaal 4", "chaal 4", "chaal 16", "chaal 8", "pack")


@pytest.mark.parametrize("game", ["standard", "draw", "matha", "high-low", "pack-jokers"])
def test_only_what_review_disagrees_with_is_listed_and_no_secret_changes_a_byte(game):
    evening, rng, changed = played(game, 6), random.Random(1), 0
    table, lines = evening.table, evening.lines
    for seat, reader in enumerate(table.members[:2]):
        mine = report_for(table, lines, reader)
        reviews = {
            (index, frame.review.step): frame.review
            for index, line in enumerate(lines)
            for frame in replay_for(table, line, reader).frames
            if frame.review
        }
        faulted = {index for (index, _), review in reviews.items() if not review.agrees}
        assert mine.play.decisions == len(reviews) and len(mine.play.costliest) <= min(3, len(faulted))
        assert mine.play.agreed == sum(review.agrees for review in reviews.values())
        assert mine.net == sum(line.points[seat] for line in lines)
        for move in mine.play.costliest:
            review = reviews[move.line, move.step]
            assert not review.agrees and review.verdict == move.verdict and move.cost >= 1

        others = [replace(line, round=redealt(rng, line.round, may_know(line.round, seat))) for line in lines]
        changed += sum(one.round.cards != other.round.cards for one, other in zip(lines, others, strict=True))
        assert msgspec.json.encode(report_for(table, others, reader)) == msgspec.json.encode(mine)
    assert changed or game == "matha"  # where every hand is seen in the end


def test_the_same_mistake_costs_more_in_a_bigger_pot():
    late, early = scripted(PACKS_A_TRAIL, PACKS_A_TRAIL_LATE).play.costliest
    assert (late.number, early.number) == (2, 1) and late.cost > 5 * early.cost > 5
    assert late.cards == tuple(TRAIL.split()) and str(late.verdict).startswith("Your choice: Pack.")


def test_how_a_round_ended_changes_no_cost():
    moves = "chaal 2", "look", "chaal 8", "look", "show"
    won, lost = (scripted((["6s 4h 2c", theirs], *moves)) for theirs in (JUNK, TRAIL))
    assert won.net > 0 > lost.net and won.play.costliest and won.play == lost.play


def test_an_evening_played_as_hinted_has_no_costly_decision():
    evening = Evening(3, settings={"coach": True})
    for _ in range(5):
        evening.do("deal")
        while player := evening.to_act:
            evening.play(hint(evening.view(player).round).move)
    play = report_for(evening.table, evening.lines, evening.table.members[0]).play
    assert play.costliest == [] and play.agreed == play.decisions > 0


def test_a_trifle_is_not_listed_and_the_rest_add_up(monkeypatch):
    assert scripted(*[PACKS_A_TRAIL] * 5).play.lost == pytest.approx(5 * scripted(PACKS_A_TRAIL).play.lost)
    monkeypatch.setattr(report, "cost_of", lambda *_: 0.9)
    play = scripted(PACKS_A_TRAIL).play
    assert play.agreed < play.decisions and (play.costliest, play.lost) == ([], 0)


def test_raising_as_the_tip_says_is_no_mistake_in_the_report_or_the_replay():
    table = Evening(2).table
    table = replace(table, members=(table.members[0], replace(table.members[1], bot="rasgulla")))
    round = Round.with_cards([100, 100], ["As 9h 4d", JUNK])
    for move in ("look", "chaal 4", "look", "chaal 4", "chaal 8", "chaal 8", "chaal 16", "show"):
        round = round.play(move)
    line = Line("round", 1, 100, 1, 0, ("p1", "p2"), ("N", "E"), round.gains, 1, round)
    play = report_for(table, [line], table.members[0]).play
    assert play.agreed == play.decisions == 4
    reviews = [frame.review for frame in replay_for(table, line, table.members[0]).frames if frame.review]
    assert all("never packs" in str(review.hint.lines[0]) for review in reviews[1:])


def test_the_headline_follows_the_cards():
    told = [str(scripted(*[([cards, PAIR], "pack")] * 5).headline) for cards in (TRAIL, "Ks 9h 4d", JUNK)]
    assert told == [f"Your cards were {how}." for how in ("unusually good", "about average", "unusually bad")]


def test_where_the_coach_is_off_there_is_only_luck():
    mine = scripted(PACKS_A_TRAIL, coach=False)
    assert mine.play is None and mine.luck.average > 0.99


def test_a_phone_that_took_over_a_seat_learns_nothing_of_its_earlier_hands():
    evening = played("standard", 3)
    reports = [
        report_for(evening.table, evening.lines, replace(evening.table.members[0], trusted_from=deal))
        for deal in (evening.lines[2].deal, evening.lines[2].deal + 1)
    ]
    assert [(mine.rounds, mine.luck is None) for mine in reports] == [(1, False), (0, True)]


def test_real_cards_are_not_judged():
    evening = Evening(2, cards="real")
    evening.do("deal")
    evening.pack_all()
    mine = report_for(evening.table, evening.lines, evening.table.members[0])
    assert (mine.luck, mine.play) == (None, None) and "real cards" in str(mine.headline)


def test_past_the_limit_the_latest_rounds_are_reviewed(monkeypatch):
    monkeypatch.setattr(report, "MOST_STEPS_REVIEWED", 5)
    mine = scripted(PACKS_A_TRAIL, PACKS_A_TRAIL, PACKS_A_TRAIL_LATE, PACKS_A_TRAIL)
    assert (mine.rounds, mine.play.rounds) == (4, 2)
    assert {move.number for move in mine.play.costliest} == {2, 4}
