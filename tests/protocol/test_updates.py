"""A message that is put together from shared and own parts says just what the whole view would."""

import json
import random

import pytest
from msgspec.structs import replace

from teenpatti.protocol.messages import ViewMessage
from teenpatti.protocol.older_clients import NEW_ROUNDS, NEW_VALUES, old_message
from teenpatti.protocol.updates import Update
from teenpatti.protocol.wire import encode
from teenpatti.table import Views, log
from tests.table.test_random_evenings import act, random_evening


def without_repeats(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


@pytest.mark.parametrize("cards", ["dealt", "real"])
def test_each_viewer_is_sent_their_whole_view_with_no_field_twice(cards):
    pick = random.Random(0)
    for seed in range(4):
        rng, evening = random_evening(seed, cards)
        for _ in range(80):
            act(evening, rng)
            old, table = pick.random() < 0.5, evening.table
            said = (table.version, evening.now, evening.events)
            extra = [log(table)] if pick.random() < 0.2 else []
            understood = frozenset([NEW_ROUNDS] if old else [NEW_ROUNDS, NEW_VALUES])
            update = Update(Views(table, evening.context), understood, *said, *extra)
            for viewer in [*(member.id for member in table.members), None]:
                view, with_round = evening.view(viewer), pick.random() < 0.5
                whole = ViewMessage(*said, view if with_round else replace(view, round=None), *extra)
                sent = json.loads(update.to(viewer, with_round), object_pairs_hook=without_repeats)
                assert sent == json.loads(encode(old_message(whole) if old else whole))
