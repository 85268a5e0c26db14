"""Types and values in words that hold no module path, alias or private class name."""

import dataclasses
import json
import typing
from collections.abc import Mapping
from enum import Enum
from itertools import product
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from numpy.typing import ArrayLike


def is_ours(kind):
    return isinstance(kind, type) and kind.__module__.partition(".")[0] == "teenpatti"


def fields_of(kind):
    """The public fields of a struct, dataclass or named tuple, with their types."""
    if issubclass(kind, msgspec.Struct):
        names = kind.__struct_fields__
    elif dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
    else:
        names = getattr(kind, "_fields", ())
    hints = typing.get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in names if not name.startswith("_")}


def choices(hint, name_of, *, taken=False):
    """Each type that `hint` allows, with no union left inside: `list[int | None]` is two.

    `name_of` names a class. A fixed few words are only a `str` to their reader; see `known_values`.
    """
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, list):  # a callable's arguments
        each = product(*(choices(inner, name_of) for inner in hint))
        return {f"({', '.join(chosen)})" for chosen in each}
    if hint == ArrayLike:
        return {"ArrayLike"}
    if origin is Annotated:
        return choices(arguments[0], name_of, taken=taken)
    if origin in (Union, UnionType):
        return {choice for inner in arguments for choice in choices(inner, name_of, taken=taken)}
    if origin is Literal:
        return {("known " if taken else "") + name_of(type(value)) for value in arguments}
    if is_array(hint):
        return {"ndarray"}
    if origin and arguments:
        each = product(*(choices(inner, name_of, taken=taken) for inner in arguments))
        return {f"{name_of(origin)}[{', '.join(chosen)}]" for chosen in each}
    if hasattr(hint, "__supertype__"):  # a NewType
        return choices(hint.__supertype__, name_of, taken=taken)
    special = {Any: "anything", object: "anything", None: "None", NoneType: "None", ...: "..."}
    return {special.get(hint) or name_of(hint)}


def is_array(hint):
    """NumPy spells an array's type differently from one version to the next."""
    return getattr(get_origin(hint) or hint, "__name__", "") in ("ndarray", "NDArray")


def parts(hint):
    """`hint` and every type inside it."""
    yield hint
    if get_origin(hint) is not Literal and not is_array(hint):
        for inner in get_args(hint)[: 1 if get_origin(hint) is Annotated else None]:
            yield from parts(inner)


def known_values(hint):
    """The values of a `Literal`, or the examples of an open vocabulary."""
    for part in parts(hint):
        if get_origin(part) is Literal:
            yield from get_args(part)
        for note in getattr(part, "__metadata__", ()):
            yield from getattr(note, "examples", None) or ()


def some_of(words):
    return " | ".join(sorted(words)) or "nothing"


def value_lines(path, verb, value):
    """A line for each field of a value, so that a new field changes none of them."""
    if isinstance(value, msgspec.Struct):
        value = {name: getattr(value, name) for name in fields_of(type(value))}
    if isinstance(value, Mapping) and value:
        for key, inner in value.items():
            yield from value_lines(f"{path}.{key}", verb, inner)
    elif isinstance(value, tuple | list) and any(isinstance(inner, msgspec.Struct | dict) for inner in value):
        yield from value_lines(path, verb, dict(enumerate(value)))
    else:
        plain = value.value if isinstance(value, Enum) else value
        yield f"{path} {verb} {json.dumps(plain, ensure_ascii=False, default=_unspelled)}"


def _unspelled(value):
    """A default such as a function, which has no lasting spelling."""
    return "something"
