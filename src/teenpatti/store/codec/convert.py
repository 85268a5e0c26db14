"""From a table, a line or a snapshot to its stored form, and back.

Fields of the same name are copied. A field that is renamed in the code gets a line here, and keeps its
stored name.
"""

import copy
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, force_setattr, replace

from teenpatti.base.phrase import Phrase, key_of, phrase_for
from teenpatti.game.round.moves import Step
from teenpatti.game.round.round import Round
from teenpatti.game.round.state import Comparison, Player, Pot, Question, Swap
from teenpatti.game.rules import FRIENDLY
from teenpatti.game.variations import STANDARD, plan_of
from teenpatti.store.codec import forms
from teenpatti.store.codec.unkeyed_notes import KEYS_BY_WORDING
from teenpatti.table.faces import faces_for_all
from teenpatti.table.settings import Settings
from teenpatti.table.state import (
    Balance,
    Belonging,
    Evening,
    Event,
    JoinRequest,
    Line,
    Member,
    Note,
    Picked,
    Snapshot,
    Table,
)

S = TypeVar("S", bound=Struct)


def to_stored(value: Line | Snapshot) -> Struct:
    """A table is saved at every move, so it has a `TableMemo` instead."""
    if isinstance(value, Snapshot):
        what, beyond = stored_phrase(value.what), value.beyond and stored_phrase(value.beyond)
        return replace(_by_name(value, forms.StoredSnapshot), what=what, beyond=beyond)
    return _by_name(value, forms.StoredLine)


def _by_name(value: Struct, kind: type[S]) -> S:
    return msgspec.convert(value, kind, from_attributes=True)


def stored_notes(notes: tuple[Note, ...]) -> list[forms.StoredNote]:
    return [_stored_note(note) for note in notes]


def _stored_note(note: Note) -> forms.StoredNote:
    stored = _by_name(note, forms.StoredNote)
    force_setattr(stored.event, "text", stored_phrase(note.event.text))  # it is new, and not yet shared
    return stored


def stored_phrase(phrase: Phrase) -> forms.StoredPhrase:
    args = {gap: stored_phrase(v) if isinstance(v, Phrase) else v for gap, v in phrase.args.items()}
    return forms.StoredPhrase(phrase.text, args, key_of(phrase))


def table_from(stored: forms.StoredTable) -> Table:
    table = _as(
        Table,
        stored,
        owner=stored.owner or stored.host,
        members=_each(Member, stored.members),
        requests=_each(JoinRequest, stored.requests),
        queue=_each(JoinRequest, stored.queue),
        group=stored.group and _as(Belonging, stored.group),
        settings=settings_from(stored.settings),
        evening=_evening(stored.evening),
        undoes=stored.undoes and _phrase(stored.undoes),
        redoes=stored.redoes and _phrase(stored.redoes),
        notes=tuple(
            _as(Note, note, event=_as(Event, note.event, text=_phrase(note.event.text)))
            for note in stored.notes
        ),
    )
    return table if table.faces else replace(table, faces=faces_for_all(table))


def line_from(stored: forms.StoredLine) -> Line:
    return _as(Line, stored, round=stored.round and _round(stored.round))


def snapshot_from(stored: forms.StoredSnapshot) -> Snapshot:
    return _as(
        Snapshot,
        stored,
        evening=_evening(stored.evening),
        what=_phrase(stored.what),
        beyond=stored.beyond and _phrase(stored.beyond),
        member=stored.member and _as(Member, stored.member),
        member_after=stored.member_after and _as(Member, stored.member_after),
    )


def _as(kind: type[S], stored: Struct, /, **parts: Any) -> S:
    return kind(**asdict(stored) | parts)


def _each(kind: type[S], stored: tuple[Struct, ...]) -> tuple[S, ...]:
    return tuple([kind(**asdict(one)) for one in stored])


@lru_cache(maxsize=4096)
def _step(stored: forms.StoredStep) -> Step:
    """The same few steps make up most rounds, so a long evening's rounds share them."""
    return _as(Step, stored)


@lru_cache(maxsize=256)
def _unchecked(like: S, stored: Struct) -> S:
    """Rules or a variation, which were checked when they were set. Stricter checks must not lose a game."""
    value = copy.copy(like)
    for name, held in asdict(stored).items():
        force_setattr(value, name, held)
    return value


def settings_from(stored: forms.StoredSettings) -> Settings:
    variations = tuple(_unchecked(STANDARD, variation) for variation in stored.variations)
    return _as(Settings, stored, rules=_unchecked(FRIENDLY, stored.rules), variations=variations)


def _evening(stored: forms.StoredEvening) -> Evening:
    return _as(
        Evening,
        stored,
        variation=_unchecked(STANDARD, stored.variation),
        scores={player: _as(Balance, score) for player, score in stored.scores.items()},
        round=stored.round and _round(stored.round),
        round_line=stored.round_line and (stored.round_line[0], line_from(stored.round_line[1])),
        picked=stored.picked and _as(Picked, stored.picked),
    )


def _round(stored: forms.StoredRound) -> Round:
    variation = _unchecked(STANDARD, stored.variation)
    return _as(
        Round,
        stored,
        rules=_unchecked(FRIENDLY, stored.rules),
        variation=variation,
        plan=plan_of(variation),
        swaps=_each(Swap, stored.swaps),
        players=_each(Player, stored.players),
        history=tuple(map(_step, stored.history)),
        comparisons=_each(Comparison, stored.comparisons),
        question=stored.question and _as(Question, stored.question),
        pots=_each(Pot, stored.pots),
    )


def _phrase(stored: forms.StoredPhrase) -> Phrase:
    """In today's wording, which is the one that the catalogues translate."""
    args = {
        gap: _phrase(msgspec.convert(value, forms.StoredPhrase)) if isinstance(value, dict) else value
        for gap, value in stored.args.items()
    }
    return phrase_for(stored.key or KEYS_BY_WORDING.get(stored.text, ""), args) or Phrase(stored.text, args)
