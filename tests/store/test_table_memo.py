"""A row that reuses the last one's JSON is the row that would have been written afresh."""

import msgspec
import pytest

from teenpatti.store.codec import envelope, forms
from teenpatti.store.codec.table_memo import TableMemo
from teenpatti.table import Table
from tests.table.test_random_evenings import act, random_evening


@pytest.mark.parametrize("cards", ["dealt", "real"])
def test_nothing_stale_is_saved_after_any_command_or_after_a_change_that_was_dropped(cards):
    memo, undone = TableMemo(), 0
    for seed in range(5):
        rng, evening = random_evening(seed, cards)
        for _ in range(150):
            before = evening.table
            undone += act(evening, rng) == "undo"
            for table in [evening.table, before] if rng.random() < 0.2 else [evening.table]:
                row = envelope.encode(table, memo)
                assert row == envelope.encode(table)
                assert envelope.decode(row, Table) == table
    assert undone or cards == "dealt"


def test_a_row_holds_only_fields_of_the_stored_forms():
    _, evening = random_evening(1, "dealt")
    evening.do("deal")
    evening.play("pack")
    value = msgspec.json.decode(envelope.encode(evening.table))["value"]
    assert value == msgspec.json.decode(msgspec.json.encode(msgspec.convert(value, forms.StoredTable)))
