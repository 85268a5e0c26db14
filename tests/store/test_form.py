"""What is on disk must not change because something in the code was renamed."""

import re
from pathlib import Path

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from teenpatti import Rules
from teenpatti.base import phrase
from teenpatti.game import plan
from teenpatti.group.state import Group
from teenpatti.store.codec import envelope, forms, group_forms
from teenpatti.store.codec.unkeyed_notes import KEYS_BY_WORDING
from teenpatti.table import Line, Snapshot, Table
from tests.store.tables import CONTEXT, command, new_table

PINNED = Path(__file__).with_name("format-1.txt")
PLAN_PARTS = [name for name, kind in vars(plan).items() if isinstance(kind, type)]


def spell(kind, fields):
    """A type in words. The fields of every struct in it are added to `fields`."""
    match kind:
        case inspect.StructType():
            name = kind.cls.__name__.removeprefix("Stored")
            for field in kind.fields:
                default = (
                    field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
                )
                left_out = "" if field.required else f" = {msgspec.json.encode(default).decode()}"
                fields.add(f"{name}.{field.encode_name}: {spell(field.type, fields)}{left_out}")
            return f"{name} as an array" if kind.array_like else name
        case inspect.Metadata():
            return spell(kind.type, fields)
        case inspect.UnionType():
            return " | ".join(sorted(spell(one, fields) for one in kind.types))
        case inspect.LiteralType():
            return " | ".join(sorted(map(repr, kind.values)))
        case inspect.TupleType():
            return f"[{', '.join(spell(one, fields) for one in kind.item_types)}]"
        case inspect.CollectionType():
            return f"[{spell(kind.item_type, fields)}, ...]"
        case inspect.DictType():
            return f"{{{spell(kind.key_type, fields)}: {spell(kind.value_type, fields)}}}"
    return type(kind).__name__.removesuffix("Type").lower()


def stored_fields():
    fields = set()
    for kind in (forms.StoredTable, forms.StoredLine, forms.StoredSnapshot, group_forms.StoredGroup):
        spell(inspect.type_info(kind), fields)
    return sorted(fields)


def test_every_stored_name_type_and_default_is_as_pinned():
    """Add a line for a new field with a default. For any other change, see store/codec/forms.py."""
    assert stored_fields() == PINNED.read_text(encoding="utf-8").splitlines()


def test_every_rule_is_spelled_out_so_that_changing_a_preset_changes_no_saved_game():
    stored = msgspec.json.decode(envelope.encode(command(new_table().table, "deal").table))
    assert stored["format"] == 1
    table = stored["value"]
    assert table["settings"]["rules"] == table["evening"]["round"]["rules"] == Rules().to_dict()


def test_every_field_of_the_state_has_a_stored_one():
    """A new rule, setting or field needs its line in store/codec/forms.py, or it would not be saved."""
    live = set()
    for kind in (Table, Line, Snapshot, Group):
        spell(inspect.type_info(kind), live)
    names, stored = ({line.partition(":")[0] for line in lines} for lines in (live, stored_fields()))
    derived = ("Round.plan", *(f"{kind}." for kind in PLAN_PARTS))
    renamed = {"Round.draw_pile": "Round.deck"}
    lost = {
        renamed.get(name, name).replace("Balance.", "Score.")
        for name in names
        if not name.startswith(derived)
    } - stored
    assert lost == set()


def test_a_saved_note_follows_its_sentence_when_that_is_reworded(monkeypatch):
    table = command(new_table().table, "deal")
    table = command(table.table, "undo", replace(CONTEXT, snapshot=table.snapshot)).table
    today = envelope.encode(table)
    without_keys = re.sub(rb',"key":"[^"]*"', b"", today)  # as release 1 wrote it
    assert without_keys != today
    monkeypatch.setitem(phrase._saved_texts, "joins", "Welcome, {name}!")
    monkeypatch.setitem(phrase._saved_texts, "title.standard", "the plain game")
    for row in (today, without_keys):
        told = [str(note.event.text) for note in envelope.decode(row, Table).notes]
        assert told[1] == "Welcome, South!" and "deals the plain game." in told[-1]


def test_every_key_that_has_been_saved_still_has_a_sentence_with_no_new_gap():
    for wording, key in KEYS_BY_WORDING.items():
        assert set(re.findall("{.*?}", phrase.phrase_for(key, {}).text)) <= set(re.findall("{.*?}", wording))


def test_loading_does_not_check_the_rules_again():
    row = envelope.encode(command(new_table().table, "deal").table)
    table = envelope.decode(row.replace(b'"pot_limit":50', b'"pot_limit":2'), Table)
    assert table.settings.rules.pot_limit == table.evening.round.rules.pot_limit == 2
    assert hash(envelope.decode(row, Table).settings.rules) == hash(Rules()) != hash(table.settings.rules)
