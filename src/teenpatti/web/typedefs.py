"""Write the browser's types from the structs that the server sends: `python -m teenpatti.web.typedefs`."""

import json

from msgspec import NODEFAULT, inspect

from teenpatti.base.phrase import Phrase
from teenpatti.game.rules import Rules
from teenpatti.game.variations import Variation
from teenpatti.group.history import GroupHistory
from teenpatti.group.views import GroupView
from teenpatti.protocol.invitations import Invitations
from teenpatti.protocol.messages import ViewMessage
from teenpatti.table.scores.sheet import Sheet
from teenpatti.table.settings import Settings
from teenpatti.table.state import Event
from teenpatti.table.views.past_rounds import Replay
from teenpatti.table.views.report import EveningReport
from teenpatti.table.views.types import TableView
from teenpatti.web.files import FOLDER
from teenpatti.web.puzzles import PuzzleIndex, PuzzleView

PATH = FOLDER / "lib" / "types.js"

_SENT = (
    ViewMessage,
    Invitations,
    Sheet,
    Replay,
    EveningReport,
    GroupView,
    GroupHistory,
    PuzzleIndex,
    PuzzleView,
)
_HEADER = """\
// What the server sends. Don't edit: `python -m teenpatti.web.typedefs` writes this from the Python structs,
// whose docstrings explain the fields.

/** @import {Phrase} from "./language.js" */
"""
_PLAIN = {
    inspect.AnyType: "any",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}
# Rules and variations are sent as their `to_dict()` or their name.
_BY_HAND = {Phrase: "Phrase", Rules: "Record<string, any>", Variation: "string | Record<string, any>"}
_RENAMED: dict[type, str] = {Event: "TableEvent"}  # the DOM has an Event
# The settings are sent as a dict of their fields, and pages never ask for the round.
_FIELDS: dict[tuple[type, str], inspect.Type] = {
    (TableView, "settings"): inspect.type_info(Settings),
    (GroupView, "settings"): inspect.type_info(Settings),
    (TableView, "round"): inspect.NoneType(),
}


def typedefs() -> str:
    """The text of types.js: a JSDoc typedef for each struct that is sent, and for those inside it."""
    structs: dict[str, inspect.StructType] = {}
    for sent in _SENT:
        _jsdoc(inspect.type_info(sent), structs)
    return "\n".join([_HEADER, *(_typedef(name, structs) for name in sorted(structs)), "export {};\n"])


def _typedef(name: str, structs: dict[str, inspect.StructType]) -> str:
    struct = structs[name]
    lines = ["/**", f" * @typedef {{object}} {name}"]
    for field in struct.fields:
        unset = not field.required and field.default is field.default_factory is NODEFAULT
        omitted = unset or (not field.required and struct.cls.__struct_config__.omit_defaults)
        written = _jsdoc(_type_of(struct, field), structs)
        if omitted and field.default is None:  # it is left out, and never sent as null
            written = written.removesuffix(" | null")
        key = f"[{field.encode_name}]" if omitted else field.encode_name
        lines.append(f" * @property {{{written}}} {key}")
    return "\n".join([*lines, " */\n"])


def _type_of(struct: inspect.StructType, field: inspect.Field) -> inspect.Type:
    return _FIELDS.get((struct.cls, field.name), field.type)


def _jsdoc(kind: inspect.Type, structs: dict[str, inspect.StructType]) -> str:
    """A type as JSDoc writes it. Each struct in it is added to `structs`."""
    match kind:
        case inspect.StructType(cls=cls) if cls in _BY_HAND:
            return _BY_HAND[cls]
        case inspect.StructType(cls=cls):
            name = _RENAMED.get(cls, cls.__name__)
            if name not in structs:
                structs[name] = kind
                for field in kind.fields:
                    _jsdoc(_type_of(kind, field), structs)
            if structs[name].cls is not cls:
                raise TypeError(f"Two structs are named {name}.")
            return name
        case inspect.LiteralType(values=values) | inspect.Metadata(extra_json_schema={"examples": values}):
            return " | ".join(map(json.dumps, values))
        case inspect.Metadata():
            return _jsdoc(kind.type, structs)
        case inspect.UnionType():
            return " | ".join(_jsdoc(member, structs) for member in kind.types)
        case inspect.CollectionType():
            item = _jsdoc(kind.item_type, structs)
            return f"Array<{item}>" if "|" in item else f"{item}[]"
        case inspect.DictType():
            return f"Record<string, {_jsdoc(kind.value_type, structs)}>"
    return _PLAIN[type(kind)]


if __name__ == "__main__":
    PATH.write_text(typedefs(), encoding="utf-8", newline="\n")
