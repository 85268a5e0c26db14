"""A table driven as a server would drive it, with the store in memory and a clock that tests move."""

import itertools
import random

import pytest
from msgspec.structs import replace

from teenpatti import TeenPattiError
from teenpatti.table import (
    Context,
    NewTable,
    Views,
    Visitor,
    create,
    due,
    events_between,
    join,
    read,
    read_command,
    submit,
    tick,
)

NAMES = ["North", "East", "South", "West", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]


class Evening:
    """Players are p1 (the host), p2 and so on. By default the last deals, so p1 acts first."""

    def __init__(self, count=3, seed=1, dealer="last", **request):
        self.now, self.awake_since, self.rng = 1000.0, 0, random.Random(seed)
        self.online = {f"p{number + 1}" for number in range(count)}
        self.lines, self.snapshots, self.events, self.ids = [], [], [], itertools.count()
        self.stored_lines, self.stored_snapshots = {}, {}
        self.table = create(
            "CODE", read({"name": NAMES[0], **request}, NewTable), "token0", self.context
        ).table
        for name in NAMES[1:count]:
            self.join(name)
        if dealer:
            self.do("choose_dealer", player=self.table.members[-1].id if dealer == "last" else dealer)

    @property
    def context(self):
        snapshot = self.snapshots[-1] if self.snapshots else None
        return Context(self.now, self.rng, self.online, self.awake_since, lines=self.lines, snapshot=snapshot)

    def save(self, change):
        self.events = events_between(self.table, change.table)
        self.table = change.table
        self.stored_lines |= dict(enumerate(self.lines)) | dict(change.lines)
        self.lines = [self.stored_lines[index] for index in range(self.table.line_count)]
        if change.snapshot:
            self.stored_snapshots[change.snapshot_number] = change.snapshot
        self.snapshots = [self.stored_snapshots[number] for number in range(self.table.undo_depth)]
        return change

    def join(self, name, **options):
        token = f"{self.table.version}token"
        self.save(join(self.table, Visitor(name, token, **options), self.context))
        return getattr(self.table.holder_of(token), "id", None)

    def do(self, type, by=None, **fields):
        command = read_command({"type": type, "id": f"m{next(self.ids)}"} | fields)
        context = self.context
        if command.needs == "undone_snapshot":
            context = replace(context, snapshot=self.stored_snapshots.get(self.table.undo_depth))
        return self.save(submit(self.table, by or self.table.host, command, context))

    def refuses(self, code, type, by=None, **fields):
        with pytest.raises(TeenPattiError) as refusal:
            self.do(type, by, **fields)
        assert refusal.value.code == code, refusal.value
        return str(refusal.value)

    def view(self, player=None):
        return Views(self.table, self.context).of(player)

    @property
    def to_act(self):
        view = self.view()
        return None if view.to_act is None else view.seats[view.to_act].id

    @property
    def points(self):
        return [seat.points for seat in self.view().seats]

    @property
    def told(self):
        return [str(event.text) for event in self.events]

    def play(self, *moves, by=None):
        """Moves by whoever is to act; with real cards, through the host's phone."""
        for move in moves:
            if self.table.cards == "real" and by is None:
                self.do("move", turn=self.table.turn, move=move, seat=self.view().to_act)
            else:
                self.do("move", by or self.to_act, turn=self.table.turn, move=move)

    def pack_all(self):
        while self.to_act:
            self.play("pack")

    def wait(self):
        """Let time pass until something is due, and return how long that was, or None."""
        when = due(self.table, self.context)
        if when is None:
            return None
        waited, self.now = when - self.now, max(when, self.now)
        self.save(tick(self.table, self.context))
        return waited
