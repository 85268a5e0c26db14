"""A group with no server. Everything that is kept goes through its stored form."""

import random
from collections import Counter, defaultdict
from itertools import count

from msgspec.structs import replace

from teenpatti.group.change import Archive, GroupChange, Surroundings, Unread, open_stretch
from teenpatti.group.commands import dispatch
from teenpatti.group.commands.types import NewGroup, read_group_command
from teenpatti.group.history import group_history
from teenpatti.group.state import Party
from teenpatti.group.totals import tally_lines
from teenpatti.group.views import group_view
from teenpatti.store.codec import envelope
from teenpatti.table import Context, Visitor, read_command, submit
from teenpatti.table.errors import ForTheGroup
from tests.groups.guests import NAMES

DIWALI_2026 = 1_794_160_800  # 8 November, 18:00 UTC


def stored(value):
    return envelope.decode(envelope.encode(value), type(value))


class House:
    def __init__(self, people=0, seed=0, **options):
        self.rng, self.now, self.numbers = random.Random(seed), DIWALI_2026, count(1)
        self.lines, self.snapshots, self.filed = defaultdict(dict), defaultdict(dict), {}
        self.party = None
        request = NewGroup("Diwali", NAMES[0], **options)
        self.change(lambda _, outside: dispatch.create("GROUP", request, "phone 0", outside))
        for name in NAMES[1:people]:
            self.join(name)

    @property
    def view(self):
        return group_view(self.party)

    def people(self, field):
        return {person.id: getattr(person, field) for person in self.view.people}

    def seating(self):
        return [[seat.id for seat in table.seats] for table in self.view.tables]

    def history(self):
        tallies = [self.tally(open_stretch(table)) for table in self.party.tables.values()]
        filed = [*self.filed.values()]
        return group_history(self.party.group, filed, filter(None, tallies), self.now, latest=True)

    def sheet(self, code, start=0, stop=None):
        return [self.lines[code][index] for index in range(self.party.tables[code].line_count)[start:stop]]

    def tally(self, stretch):
        lines = self.sheet(stretch.table, stretch.start, stretch.stop)
        return tally_lines(stretch.table, stretch.start, lines, self.party.group.owners())

    def nets_from_lines(self):
        nets, owners = Counter(), self.party.group.owners()
        for line in (
            line for code in self.party.tables for line in self.sheet(code) if line.kind != "top_up"
        ):
            for player, points in zip(line.players, line.points, strict=True):
                nets[owners.get(player)] += points
        return nets

    def change(self, make, **given):
        archive, self.now = Archive(), self.now + 1
        context = Context(self.now, self.rng, **given)
        while True:
            try:
                made = make(self.party, Surroundings(context, lambda: f"T{next(self.numbers):03}", archive))
            except Unread as unread:
                archive.tallies |= {stretch: self.tally(stretch) for stretch in unread.stretches}
                archive.filed = [*self.filed.values()]
            else:
                return made and self.keep(made)

    def keep(self, change):
        tables = dict(self.party.tables) if self.party else {}
        for code, one in change.tables.items():
            assert one.table.version == (tables[code].version if code in tables else 0) + 1
            tables[code] = stored(one.table)
            self.lines[code] |= one.lines
            if one.snapshot:
                self.snapshots[code][one.snapshot_number] = one.snapshot
        tables.pop(change.deleted, None)
        self.filed |= {evening.number: stored(evening) for evening in change.evenings}
        self.party = Party(stored(change.group), tables)
        return True

    def join(self, name, asks=False):
        visitor = Visitor(name, f"{next(self.numbers)} phone", asks=asks)
        self.change(lambda party, outside: dispatch.join(party, visitor, outside))
        return getattr(self.party.group.holder_of(visitor.token_hash), "id", None)

    def do(self, type, actor=None, **fields):
        command, group = read_group_command({"type": type, **fields}), self.party.group
        person = group.person(actor or group.organiser)
        self.change(lambda party, outside: dispatch.submit(party, person, command, outside))
        return self.view

    def wait(self):
        """Long enough for whatever is ready to be done."""
        while self.change(dispatch.do_what_waited):
            pass

    def at(self, code, type, actor=None, **fields):
        """A command at a table, by default from its host."""
        table, command = (
            self.party.tables[code],
            read_command({"type": type, "id": str(next(self.numbers)), **fields}),
        )
        player, top = actor or table.host, table.undo_depth - (type == "undo")
        given = {"lines": self.sheet(code), "snapshot": self.snapshots[code].get(top)}
        try:
            change = submit(table, player, command, replace(Context(self.now, self.rng), **given))
        except ForTheGroup:
            self.change(
                lambda party, outside: dispatch.submit_at_table(party, code, player, command, outside)[1],
                **given,
            )
        else:
            self.keep(GroupChange(self.party.group, {code: change}))

    def move(self, code, move=None):
        """Play for whoever is to act: `move`, or else any."""
        table = self.party.tables[code]
        round, players = table.live_round, table.evening.players
        seats = [member.id for member in table.members if member.status != "left" or member.id in players]
        if round.question:
            winner = players[self.rng.choice(round.question.seats)]
            return self.at(code, "declare", turn=table.turn, winners=[seats.index(winner)])
        offer, player = self.rng.choice(round.offers()), players[round.to_act]
        move = move or (f"chaal {offer.cost}" if offer.move == "chaal" else offer.move)
        if table.cards == "real":
            return self.at(code, "move", turn=table.turn, move=move, seat=seats.index(player))
        return self.at(code, "move", player, turn=table.turn, move=move)

    def finish(self, code, move=None):
        while self.party.tables[code].live_round:
            self.move(code, move)
