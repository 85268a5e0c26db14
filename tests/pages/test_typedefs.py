"""The browser's types follow the structs that the server sends."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from teenpatti.web import typedefs


def test_the_browsers_types_are_current():
    assert typedefs.PATH.read_text("utf-8") == typedefs.typedefs(), "Run python -m teenpatti.web.typedefs"


class Inner(Struct, omit_defaults=True):
    kind: Literal["a", "b"]
    count: int | None = None


class Outer(Struct):
    phase: Annotated[str, Meta(examples=["lobby", "over"])] | None
    inner: list[Inner | None]
    log: tuple[str, ...] | UnsetType = UNSET
    names: dict[str, bool] = {}


def test_known_values_and_fields_that_may_be_left_out(monkeypatch):
    monkeypatch.setattr(typedefs, "_SENT", (Outer,))
    assert [
        line.removeprefix(" * @") for line in typedefs.typedefs().splitlines() if line.startswith(" * @")
    ] == [
        "typedef {object} Inner",
        'property {"a" | "b"} kind',
        "property {number} [count]",
        "typedef {object} Outer",
        'property {"lobby" | "over" | null} phase',
        "property {Array<Inner | null>} inner",
        "property {string[]} [log]",
        "property {Record<string, boolean>} names",
    ]
