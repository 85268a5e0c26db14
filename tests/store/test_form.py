"""What is on disk must not change because something in the code was renamed."""

from pathlib import Path

import msgspec
from msgspec import inspect

from teenpatti import Rules
from teenpatti.store.codec import rows as form
from teenpatti.table import Line, Snapshot, Table
from tests.store.tables import command, new_table

PINNED = Path(__file__).with_name("format-1.txt")


def spell(kind, fields):
    """A type in words. The fields of every struct in it are added to `fields`."""
    match kind:
        case inspect.StructType():
            name = kind.cls.__name__
            for field in kind.fields:
                default = (
                    field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
                )
                left_out = "" if field.required else f" = {msgspec.json.encode(default).decode()}"
                fields.add(f"{name}.{field.encode_name}: {spell(field.type, fields)}{left_out}")
            return f"{name} as an array" if kind.array_like else name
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
    for kind in (Table, Line, Snapshot):
        spell(inspect.type_info(kind), fields)
    return sorted(fields)


def test_every_stored_name_type_and_default_is_as_pinned():
    """Add a line for a new field with a default. For any other change, see store/codec/rows.py."""
    assert stored_fields() == PINNED.read_text(encoding="utf-8").splitlines()


def test_every_rule_is_spelled_out_so_that_changing_a_preset_changes_no_saved_game():
    stored = msgspec.json.decode(form.encode(command(new_table().table, "deal").table))
    assert stored["format"] == 1
    table = stored["value"]
    assert table["settings"]["rules"] == table["evening"]["round"]["rules"] == Rules().to_dict()
