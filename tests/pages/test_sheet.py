"""The sheet and replays, from evenings played without a server."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from teenpatti.game.cards import DECK, HIDDEN
from teenpatti.game.round.round import Round
from teenpatti.table import Line
from teenpatti.table.scores.highlights import highlights
from teenpatti.table.scores.sheet import score_sheet
from teenpatti.table.scores.standings import standings
from teenpatti.table.views.past_rounds import record_for, replay_for
from tests.game.random_games import random_move, random_round
from tests.table.evenings import Evening


def line_of(round):
    players = tuple(f"p{seat + 1}" for seat in range(len(round.players)))
    return Line("round", 1, 100, 1, 0, players, players, round.gains, 1, round)


def sheet_of(evening, number=1):
    return score_sheet(evening.table, evening.lines, number)


@pytest.mark.parametrize("seed", range(5))
def test_the_sheet_agrees_with_the_table_and_outlives_the_evening(seed):
    evening, rng = Evening(4, seed, settings={"starting_points": 500}), random.Random(seed)
    for number in range(8):
        evening.do("deal")
        while evening.to_act:
            evening.play(random_move(rng, evening.view(evening.to_act).offers))
        evening.do("top_up", player=rng.choice(["p1", "p2"]), points=5)
        if number == 3:
            evening.join("Late")
            evening.do("stand_up", "p3")
    evening.do("rename", name="Renamed")
    sheet = sheet_of(evening)
    assert set(sheet.players) == set(standings(evening.table))
    assert (sheet.played, len(sheet.rows), sheet.rows[0].points[4], sheet.rows[-2].points[2]) == (
        8,
        16,
        None,
        None,
    )

    evening.do("configure", settings={"starting_points": 50})
    evening.do("new_evening")
    earlier = sheet_of(evening)
    assert (earlier.rows, [p.points for p in earlier.players]) == (
        sheet.rows,
        [p.points for p in sheet.players],
    )
    assert [one.number for one in earlier.evenings] == [1, 2]
    assert sheet_of(evening, 2).rows == []


def test_corrections_change_the_highlights_and_an_undo_takes_them_back():
    evening = Evening(3, cards="real")
    for winner, points in [("p1", 5), ("p1", 2), ("p1", 3), ("p2", 30)]:
        evening.do("quick_score", gains={winner: points, "p3": -points})

    def told():
        return [(str(one.title), one.names, str(one.detail)) for one in sheet_of(evening).highlights]

    before = told()
    assert before == [
        ("Biggest win", ["East"], "+30 in one round"),
        ("Most rounds won", ["North"], "3 rounds"),
        ("Longest winning run", ["North"], "3 in a row"),
    ]
    evening.do("correct", round=2, gains={"p2": 40, "p3": -40})
    assert told() == [
        ("Biggest win", ["East"], "+40 in one round"),
        ("Most rounds won", ["North", "East"], "2 rounds"),
    ]
    assert [row.now for row in sheet_of(evening).rows] == [None, [0, 40, -40], None, None, None]
    evening.do("undo")
    assert told() == before


def test_the_best_hand_is_one_that_was_shown():
    unshown = Round.with_cards([9, 9], ["2c 3d 9h", "As Ah Ad"]).play("pack")
    shown = Round.with_cards([9, 9], ["8c 8d 3h", "Ks Qh 9d"]).play("show")
    [best] = highlights({"p1": "North", "p2": "East"}, {}, [line_of(unshown), line_of(shown)])
    assert (best.names, str(best.detail)) == (["North"], "Pair 8-8-3")


@pytest.mark.parametrize("seed", range(60))
def test_changing_cards_that_a_reader_may_not_know_changes_nothing_for_them(seed):
    rng = random.Random(seed)
    round = random_round(rng)
    table = Evening(len(round.players), settings={"coach": True}).table
    for seat in (None, rng.randrange(len(round.players))):
        known = round.view(seat).cards
        spare = [card for card in DECK if card not in sum(known, round.first_board)]
        rng.shuffle(spare)
        other = replace(
            round, cards=tuple(tuple(spare.pop() if c == HIDDEN else c for c in h) for h in known)
        )
        reader = None if seat is None else table.members[seat]
        sent = [
            msgspec.json.encode([record_for(line, reader), replay_for(table, line, reader)])
            for line in map(line_of, (round, other))
        ]
        assert sent[0] == sent[1]
        last = replay_for(table, line_of(round), reader).frames[-1]
        assert (last.players, last.cards) == (round.players, known)


def test_a_replay_shows_your_cards_from_when_you_looked_and_others_once_shown():
    evening = Evening(2)
    evening.do("deal")
    evening.play("chaal 1", "chaal 1", "look", "chaal 2", "pack")
    evening.do("show_cards", "p2")
    frames = replay_for(evening.table, evening.lines[0], evening.table.members[0]).frames
    assert [HIDDEN not in frame.cards[0] for frame in frames] == [False, False, False, True, True, True]
    assert [HIDDEN not in frame.cards[1] for frame in frames] == [False] * 5 + [True]
    assert [str(line) for line in frames[-1].story[:2]] == ["East packs.", "North wins the pot of 6."]
    assert [frame.review for frame in frames] == [None] * 6

    evening.do("configure", settings={"coach": True})
    frames = replay_for(evening.table, evening.lines[0], evening.table.members[0]).frames
    assert [f.review and f.review.move for f in frames] == [None, "chaal 1", None, "look", "chaal 2", None]
