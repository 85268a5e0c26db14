"""A new group, from nothing or from a table, and its title and house rules."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from teenpatti.base.phrase import say
from teenpatti.game.rules import FEWEST_PLAYERS
from teenpatti.group.change import GroupDraft
from teenpatti.group.commands import evenings, people, seats
from teenpatti.group.commands import types as commands
from teenpatti.group.errors import GroupError
from teenpatti.group.queries import belonging, open_tables
from teenpatti.group.state import Group, GroupEvening, Person, TableTally
from teenpatti.group.totals import tally_lines
from teenpatti.table import notes
from teenpatti.table.commands import hosting
from teenpatti.table.commands.seating import BOT_NAMES, RIVAL_NAMES
from teenpatti.table.faces import least_used_face
from teenpatti.table.names import clean_name, clean_title
from teenpatti.table.settings import Settings, changed_settings
from teenpatti.table.state import Belonging, Line, PlayerId, Table
from teenpatti.table.views.parts import settings_view


def new_group(code: str, request: commands.NewGroup, token_hash: str, now: float) -> Group:
    organiser = Person("p1", clean_name(request.name), least_used_face([]), token_hash)
    settings = _changed(Settings(), request.settings, now)
    title = clean_title(request.title)
    return Group(
        code, title, organiser.id, (organiser,), settings, ids_given=1, utc_offset=request.utc_offset
    )


class EarlierEvenings:
    """What a table played before tonight, read one evening at a time. `stop` is tonight's first line."""

    def __init__(self) -> None:
        self.tallies: list[TableTally] = []
        self.names: dict[PlayerId, str] = {}
        self.stop = 0

    def add(self, table: Table, lines: Sequence[Line]) -> None:
        for line in lines:
            named = zip(line.players, line.names, strict=True)
            self.names |= {id: name for id, name in named if not _was_bot(table, id, name)}
        if tally := tally_lines(table.code, self.stop, lines, self.names):
            self.tallies.append(tally)
        self.stop += len(lines)


def _was_bot(table: Table, id: PlayerId, name: str) -> bool:
    """Of someone whom the table has forgotten, only the name is left to go by."""
    member = table.member(id)
    return (
        bool(member.bot) if member else table.cards == "dealt" and name.split()[0] in BOT_NAMES + RIVAL_NAMES
    )


def group_of(table: Table, request: commands.GroupFromTable) -> Group:
    """It has the table's code, ids and tokens, so every link and phone goes on working."""
    members = tuple(
        Person(
            member.id,
            member.name,
            table.faces.get(member.id) or least_used_face(table.faces.values()),
            member.token_hash,
            table.code,
            playing=member.status != "left",
            removed=member.removed_hash is not None,
            removed_hash=member.removed_hash,
        )
        for member in table.members
        if not member.bot
    )
    group = Group(table.code, clean_title(request.title), table.owner, members, table.settings)
    return replace(group, ids_given=table.ids_given, utc_offset=request.utc_offset, locked=table.locked)


def take_in(draft: GroupDraft, earlier: EarlierEvenings) -> None:
    """Bring in the table's queue, its evenings and those whom only its lines remember."""
    at = draft.at(draft.group.code)
    for guest in at.table.queue:
        if people.named(draft.group, guest.name) is None:
            draft.set_person(people.add_entry(draft, guest.name), token_hash=guest.token_hash)
    for id, name in earlier.names.items():
        if draft.group.person(id):
            continue
        if known := people.named(draft.group, name):
            draft.set_person(known.id, merged=(*known.merged, id))
        else:
            draft.set_person(people.add_entry(draft, name, id), playing=False)
    draft.filed += [GroupEvening(number, (tally,)) for number, tally in enumerate(earlier.tallies, 1)]
    draft.set(tonight=GroupEvening(len(draft.filed) + 1))
    evenings.add_up_again(draft, draft.filed)
    ours = Belonging(draft.group.code, draft.group.title, first_line=earlier.stop)
    at.set(group=ours, requests=(), passes=(), queue=())
    at.note(notes.BECOMES_GROUP.fill(title=draft.group.title))
    if any(member.status == "left" and member.token_hash is None for member in at.table.members):
        draft.without_undo.add(at.table.code)  # it could bring back a phone that the group doesn't know


def retitle(draft: GroupDraft, _: Person, command: commands.Retitle) -> None:
    draft.set(title=clean_title(command.title))


def configure(draft: GroupDraft, _: Person, command: commands.ConfigureGroup) -> None:
    draft.set(settings=_changed(draft.group.settings, command.settings, draft.now))
    for table in open_tables(draft.party):
        settings = seats.settings_for(draft, table.cards)
        rounds = settings.rounds and settings.rounds + belonging(table).rounds_before
        hosting.change_settings(draft.at(table.code), settings_view(replace(settings, rounds=rounds)))


def _changed(old: Settings, typed: Mapping[str, object], now: float) -> Settings:
    new = changed_settings(old, typed, real_cards=False)
    if new.ends_at != old.ends_at and new.ends_at is not None and new.ends_at <= now:
        raise GroupError("bad_rule", say("That finishing time has already passed."))
    new.rules.check_players(FEWEST_PLAYERS)
    return new
