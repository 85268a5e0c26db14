"""Bots turn up their cards after a round only if that was announced before its deal, to one person."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from teenpatti import VARIATIONS
from teenpatti.game.format.record import replay_steps
from teenpatti.table.views.past_rounds import record_for, replay_for
from tests.game.random_games import may_know, random_move, redealt
from tests.protocol.listeners import CLIENTS, Listeners
from tests.table.evenings import NAMES, Evening


def alone(seed=1, **settings):
    return Evening(1, seed, dealer="p1", bots=["easy"] * 2, settings={"bots_show": True, **settings})


def showing(evening):
    evening.pack_all()
    return [seat.id for seat in evening.view().seats if seat.cards]


def test_it_is_announced_and_then_only_the_bots_show():
    evening = alone()
    assert evening.view().bots_show
    evening.do("deal")
    evening.play("pack")
    assert [seat.cards for seat in evening.view("p1").seats] == [None] * 3
    assert showing(evening) == ["p2", "p3"]
    last = replay_for(evening.table, evening.lines[0], None).frames[-1]
    assert str(*evening.view().result.reasons) == str(last.story[-1]) == "Everyone else packed."


@pytest.mark.parametrize("announced", [True, False])
def test_it_is_fixed_at_the_deal(announced):
    evening = alone(bots_show=announced)
    evening.do("deal")
    evening.do("configure", settings={"bots_show": not announced})
    assert (evening.view().bots_show, bool(showing(evening))) == (announced, announced)
    evening.do("configure", settings={"bots_show": True})
    assert bool(showing(evening)) == announced


@pytest.mark.parametrize("program", [False, True])
def test_it_is_void_once_anyone_else_is_dealt_in_even_if_they_leave(program):
    evening = alone()
    other = evening.join("Robo")
    if program:
        evening.do("say_bot", other)
    assert not evening.view().bots_show
    evening.do("deal")
    evening.do("stand_up", other)
    assert showing(evening) == []
    assert evening.view().bots_show


@pytest.mark.parametrize("game", VARIATIONS)
def test_the_record_and_the_replay_end_with_the_same_cards(game):
    evening = alone(variation=game)
    evening.do("deal")
    dealt = evening.table.live_round.view(0).cards
    while evening.table.live_round:
        evening.play("pack") if evening.to_act == "p1" else evening.wait()
    line, person = evening.lines[0], evening.table.members[0]
    frames = replay_for(evening.table, line, person).frames
    assert frames[-1].cards == tuple(seat.cards for seat in evening.view("p1").seats) == line.round.cards
    assert frames[0].cards == dealt
    assert list(replay_steps(record_for(line, person)))[-1][0].cards == line.round.cards


def test_swapping_the_cards_that_were_not_promised_changes_nothing_that_is_sent():
    """People come and go and the setting flips at any time. What may be known is worked out here."""
    checked = Counter()
    for seed in range(8):
        rng, evening = random.Random(seed), alone(seed, starting_points=10_000)
        server, client = Listeners(evening), CLIENTS[seed % 3]
        guest, wanted, resting, promised = evening.join(NAMES[1]), True, False, False
        for _ in range(120):
            if (luck := rng.random()) < 0.08:
                wanted = not wanted
                evening.do("configure", settings={"bots_show": wanted})
            elif luck < 0.2:
                resting = not resting
                evening.do("sit_out" if resting else "sit_in", guest)
            elif evening.to_act:
                evening.play(random_move(rng, evening.view(evening.to_act).offers))
            else:
                promised = wanted and resting
                assert evening.view().bots_show == promised
                evening.do("deal")
            table, round, players = evening.table, evening.table.evening.round, evening.table.evening.players
            if round is None:
                continue
            viewer = rng.choice([None, "p1", guest])
            truth = replace(round, volunteered=(1, 2) if promised and round.over else ())
            other = redealt(rng, round, may_know(truth, players.index(viewer) if viewer in players else None))
            sent = server.update([client])[viewer, client], server.greeting(viewer, client)
            evening.table = replace(table, evening=replace(table.evening, round=other))
            fresh = Listeners(evening)
            assert (fresh.update([client])[viewer, client], fresh.greeting(viewer, client)) == sent
            evening.table = table
            assert round.volunteered == truth.volunteered
            checked[promised, round.over] += other.cards != round.cards
    assert len(checked) == 4 and min(checked.values()) > 10
