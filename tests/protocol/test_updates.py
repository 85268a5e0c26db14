"""A message that is put together from shared, own and kept parts says just what the whole view would."""

import json
import random

import msgspec
import pytest
from msgspec.structs import replace

from teenpatti import VARIATIONS
from teenpatti.protocol import older_clients
from teenpatti.protocol.messages import ViewMessage
from teenpatti.protocol.wire import encode
from teenpatti.table import Views
from tests.game.random_games import random_move
from tests.protocol.listeners import Listeners
from tests.table.evenings import Evening
from tests.table.test_random_evenings import act, random_evening


def without_repeats(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


def whole_message(evening, view, understood, with_round):
    if not (with_round and view.round and older_clients.can_read(view.round, understood)):
        view = replace(view, round=None)
    if older_clients.NEW_VALUES in understood:
        return ViewMessage(evening.table.version, evening.now, evening.events, view)
    seats, offers = [*map(older_clients.old_seat, view.seats)], older_clients.old_offers(view.offers)
    view = replace(view, seats=seats, offers=offers)
    return older_clients.old_message(ViewMessage(evening.table.version, evening.now, evening.events, view))


def check(evening, server):
    views = Views(evening.table, evening.context)
    for (viewer, client), sent in server.update().items():
        whole = whole_message(evening, views.of(viewer), *client)
        assert msgspec.json.decode(sent) == msgspec.json.decode(encode(whole))
    json.loads(sent, object_pairs_hook=without_repeats)


@pytest.mark.parametrize("cards", ["dealt", "real"])
def test_each_viewer_is_sent_their_whole_view_after_any_command(cards):
    for seed in range(4):
        rng, evening = random_evening(seed, cards)
        server = Listeners(evening)
        for _ in range(100):
            act(evening, rng)
            evening.online = evening.online if rng.random() < 0.1 else {"p1"}
            check(evening, server)


def test_nothing_that_is_kept_through_the_betting_is_stale_in_any_variation():
    moves = kept = 0
    for seed, game in enumerate(VARIATIONS):
        rng = random.Random(seed)
        evening = Evening(4, seed, variation=game, settings={"starting_points": rng.choice([8, 100])})
        server = Listeners(evening)
        for _ in range(30):
            views, view = server.runner.views(evening.now), evening.view()
            if view.end:
                break
            if not evening.to_act:
                evening.do("deal")
            else:
                player = rng.choice([evening.to_act] * 5 + [seat.id for seat in view.seats])
                offers = evening.view(player).offers
                evening.play(*[random_move(rng, offers)] if offers else [], by=player)
            if rng.random() < 0.9:  # a server may learn of several moves at once
                check(evening, server)
                moves, kept = moves + 1, kept + (server.runner.views(evening.now) is views)
    assert kept > moves / 2 > 200
