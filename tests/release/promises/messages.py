"""Routes, error codes and messages, as the server declares them."""

import re
from pathlib import Path

import msgspec

from teenpatti import TeenPattiError
from tests.release.promises.describing import choices, is_ours, known_values, parts, some_of, value_lines
from tests.release.promises.private import RECEIVED, SENT, Phrase, router, status_of

PRIVATE_ROUTES = ("/ui/", "/static/")
PROTOCOL = Path(__file__).parents[3] / "docs" / "protocol.md"


def routes():
    for route in router().routes():
        if not route.resource.canonical.startswith(PRIVATE_ROUTES):
            yield f"route {route.method} {route.resource.canonical}"


def statuses():
    """The status that the server gives to each code in the manual, those that are hard to cause included."""
    for row in re.findall(r"^\| [45]\d\d.*", PROTOCOL.read_text("utf-8"), re.MULTILINE):
        for code in re.findall(r"`([a-z_]+)`", row):
            yield f"error {code} has status {status_of(TeenPattiError(code, Phrase('')))}"


def name_of(kind):
    return "phrase" if kind is Phrase else "object" if is_ours(kind) else kind.__name__


def json_choices(hint, *, taken):
    """JSON has one kind of list."""
    found = choices(hint, name_of, taken=taken)
    return {choice.replace("tuple[", "list[").replace(", ...]", "]") for choice in found}


def fields(path, hint, *, taken):
    """Every field of a message, however deep, and each value of those that have a known few."""
    yield path
    if taken:
        yield from (f"{path} takes {choice}" for choice in json_choices(hint, taken=True))
    else:
        yield f"{path} gives {some_of(json_choices(hint, taken=False))}"
    yield from (f"{path} = {value}" for value in known_values(hint))
    for kind in parts(hint):
        if is_ours(kind) and issubclass(kind, msgspec.Struct) and kind is not Phrase:
            yield from struct(path, kind, taken=taken)


def struct(path, kind, *, taken):
    config, inside = kind.__struct_config__, msgspec.structs.fields(kind)
    if taken:
        tag = [config.tag_field] if config.tag else []
        yield f"{path} needs {some_of([*tag, *(field.encode_name for field in inside if field.required)])}"
    if config.tag:
        yield f"{path}.{config.tag_field}"
        yield (
            f"{path}.{config.tag_field} takes known str" if taken else f"{path}.{config.tag_field} gives str"
        )
        yield f"{path}.{config.tag_field} = {config.tag}"
    for field in inside:
        here = f"{path}.{field.encode_name}"
        yield from fields(here, field.type, taken=taken)
        if not taken and (field.required or not config.omit_defaults):
            yield f"{here} is always there"
        elif not field.required:
            default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
            yield from value_lines(here, "defaults to", default)


def messages():
    for kinds, taken in ((RECEIVED, True), (SENT, False)):
        for name, kind in kinds.items():
            yield from fields(f"message {name}", kind, taken=taken)
