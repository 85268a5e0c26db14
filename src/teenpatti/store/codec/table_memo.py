"""A table in its stored form, move after move. A move changes little, so the rest is kept as JSON."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import force_setattr

from teenpatti.game.round.moves import Step
from teenpatti.protocol.wire import encode, encode_to_keep
from teenpatti.store.codec import forms
from teenpatti.store.codec.convert import stored_notes, stored_phrase
from teenpatti.table import Table

S = TypeVar("S", bound=Struct)


# The stored forms, except that converting to one copies the fields that are named here just as they are.
class _Table(forms.StoredTable, frozen=True):
    members: Any
    settings: Any
    evening: Any
    notes: Any = ()


class _Evening(forms.StoredEvening, frozen=True):
    variation: Any
    scores: Any = None
    round: Any = None


class _Round(forms.StoredRound, frozen=True):
    rules: Any
    variation: Any
    cards: Any
    history: Any = ()


def _to(kind: object) -> Callable[[Any], object]:
    return partial(msgspec.convert, type=kind, from_attributes=True)


_stored_step = _to(forms.StoredStep)
# The fields that are kept, and how each gets its stored form.
_KEPT: dict[type, dict[str, Callable[[Any], object]]] = {
    _Table: {
        "members": _to(tuple[forms.StoredMember, ...]),
        "settings": _to(forms.StoredSettings),
        "notes": stored_notes,
    },
    _Evening: {"variation": _to(forms.StoredVariation), "scores": _to(dict[str, forms.StoredScore])},
    _Round: {
        "rules": _to(forms.StoredRules),
        "variation": _to(forms.StoredVariation),
        "cards": _to(tuple[tuple[str, ...], ...]),
    },
}


class TableMemo:
    """The state is frozen, so a part that is the same object as last time has the same JSON."""

    __slots__ = ("_history", "_kept", "_steps_json")

    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Raw]] = {}
        self._history: tuple[Step, ...] = ()
        self._steps_json = b""

    def stored(self, table: Table) -> forms.StoredTable:
        """Good only for encoding, as some of its fields are JSON already."""
        stored, evening = self._convert(table, _Table), self._convert(table.evening, _Evening)
        force_setattr(stored, "evening", evening)  # they are new, and not yet shared
        if table.undoes or table.redoes:
            force_setattr(stored, "undoes", table.undoes and stored_phrase(table.undoes))
            force_setattr(stored, "redoes", table.redoes and stored_phrase(table.redoes))
        if round := table.evening.round:
            force_setattr(evening, "round", self._convert(round, _Round))
            force_setattr(evening.round, "history", self._history_json(round.history))
        return stored

    def _convert(self, value: Struct, kind: type[S]) -> S:
        stored = msgspec.convert(value, kind, from_attributes=True)
        for name, to_stored in _KEPT[kind].items():
            part, kept = getattr(value, name), self._kept.get(to_stored)
            if kept is None or kept[0] is not part:
                kept = self._kept[to_stored] = part, Raw(encode_to_keep(to_stored(part)))
            force_setattr(stored, name, kept[1])
        return stored

    def _history_json(self, history: tuple[Step, ...]) -> Raw:
        """Only new steps are encoded, unless there has been a deal or an undo."""
        if history[: len(self._history)] != self._history:
            self._history, self._steps_json = (), b""
        new = history[len(self._history) :]
        self._steps_json += b"".join([b"," + encode(_stored_step(step)) for step in new])
        self._history = history
        return Raw(b"[%b]" % self._steps_json[1:])
