"""Taking one person to a table or from it, and opening a table. Only these put a token at a table."""

from itertools import count

from msgspec.structs import replace

from teenpatti.base.phrase import say
from teenpatti.game.rules import MOST_PLAYERS
from teenpatti.game.variations import STANDARD
from teenpatti.group.arranging import too_few_phones
from teenpatti.group.change import GroupDraft
from teenpatti.group.commands.guards import need_person
from teenpatti.group.errors import GroupError
from teenpatti.group.queries import (
    belonging,
    in_a_round,
    is_open,
    open_tables,
    present,
    seats_taken,
    table_of,
)
from teenpatti.group.state import MOST_TABLES, Person, TableKind
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands.hosting import apply_starting_points
from teenpatti.table.commands.rounds import announce_variation
from teenpatti.table.commands.seating import clear_round
from teenpatti.table.faces import with_face
from teenpatti.table.queries import points_of, seated
from teenpatti.table.settings import Settings
from teenpatti.table.state import Belonging, Evening, Member, PlayerId, Table


def leave_seat(draft: GroupDraft, person: Person, *, quietly: bool = False) -> None:
    """Their points stay at the table until they sit at another. They must not be in a round."""
    if person.table is None or (member := draft.at(person.table).table.member(person.id)) is None:
        return
    at = draft.at(person.table)
    if member.status != "left":
        draft.set_person(person.id, face=at.table.faces.get(person.id, person.face))
    # An undo must not bring back a seat, a hand or points that may by then be at another table.
    if member.status == "left" or person.id in at.table.evening.scores or at.table.redo_depth:
        draft.without_undo.add(person.table)
    if person.id in at.table.evening.players:
        clear_round(at)
    at.set_member(person.id, status="left", token_hash=None, removed_hash=person.token_hash)
    if member.status != "left" and not quietly:
        at.note(notes.LEAVES.fill(name=person.name), member)


def take_seat(draft: GroupDraft, person: Person, code: str, *, quietly: bool = False) -> None:
    """They bring their points and their face. They must have left any other table."""
    at = draft.at(code)
    if len(seated(at.table)) >= MOST_PLAYERS and not at.table.live_round:
        clear_round(at)
    old = at.table.member(person.id)
    # A new phone never gets the cards that an earlier one was dealt.
    trusted = old.trusted_from if old and old.removed_hash == person.token_hash else at.table.deals + 1
    member = Member(person.id, person.name, person.token_hash, trusted_from=trusted)
    at.set(members=tuple(member if m is old else m for m in at.table.members) + (() if old else (member,)))
    face = need_person(draft.group, person.id).face
    if person.table is not None:
        came_from = draft.at(person.table).table
        if person.id in came_from.evening.scores or person.id in belonging(came_from).brought:
            add_points(
                draft, code, person.id, points_of(came_from, person.id) - points_of(at.table, person.id)
            )
    if all(at.table.faces.get(other.id) != face for other in seated(at.table) if other.id != person.id):
        at.set(faces=with_face(at.table.faces, person.id, face))
    else:
        at.set(faces={player: held for player, held in at.table.faces.items() if player != person.id})
    draft.set_person(person.id, table=code, playing=True)
    if not quietly:
        at.note(notes.JOINS.fill(name=person.name), member)


def add_points(draft: GroupDraft, code: str, player: PlayerId, points: int) -> None:
    """Points that were won or lost at another table, and so are in none of this one's lines."""
    brought = belonging(draft.at(code).table).brought
    draft.set_belonging(code, brought=brought | {player: brought.get(player, 0) + points})


def need_seats(table: Table, people: list[Person]) -> None:
    _need_fit(table.cards, MOST_PLAYERS - seats_taken(table), people)


def need_new_table(draft: GroupDraft, cards: TableKind, people: list[Person]) -> None:
    _need_fit(cards, MOST_PLAYERS, people)
    if len(open_tables(draft.party)) >= MOST_TABLES:
        raise GroupError("table_full", say("A group has at most {most} tables at once.", most=MOST_TABLES))
    if not any(person.token_hash for person in people):
        raise too_few_phones()


def _need_fit(cards: TableKind, free_seats: int, people: list[Person]) -> None:
    if len(people) > free_seats:
        raise GroupError("table_full", say("A table seats at most {most} people.", most=MOST_PLAYERS))
    for person in people:
        if cards == "dealt" and person.token_hash is None:
            why = say("{name} has no phone, so they need a table with real cards.", name=person.name)
            raise GroupError("not_allowed", why)


def seat_latecomer(draft: GroupDraft, id: PlayerId) -> None:
    """At the shortest table that can take them, if there is one."""
    party, person = draft.party, need_person(draft.group, id)
    tables = [
        table
        for table in open_tables(party)
        if seats_taken(table) < MOST_PLAYERS
        and (person.token_hash or table.cards == "real")
        and not table.locked
    ]
    if tables and table_of(party, person) is None and not in_a_round(party, person):
        leave_seat(draft, person)
        take_seat(draft, person, min(tables, key=lambda table: len(present(table))).code)


def open_table(draft: GroupDraft, cards: TableKind, kept: list[str]) -> str:
    """An empty table with the group's settings, other than those `kept`. An old one is used again."""
    party = draft.party
    taken = {belonging(table).number for table in open_tables(party)}
    empty = [table for table in party.tables.values() if not is_open(table) and table.code not in kept]
    for table in empty:
        clear_table(draft, table.code)  # or someone who stood up could reopen it, under the same number
    code = next((table.code for table in empty if table.cards == cards), None) or draft.outside.new_code()
    if code not in party.tables:
        evening = Evening(1, draft.group.settings.starting_points, STANDARD)
        ours = Belonging(draft.group.code, draft.group.title)
        blank = Table(code, cards, "", "", (), draft.group.settings, evening, group=ours)
        draft.drafts[code] = Draft(blank, draft.outside.context)
    at = draft.at(code)
    settings = settings_for(draft, cards)
    at.set(settings=settings, locked=False, paused=False)
    play_rounds(draft, code, settings.rounds)
    at.set_evening(called_off=None)
    apply_starting_points(at)
    announce_variation(at)
    draft.set_belonging(code, number=next(number for number in count(1) if number not in taken))
    return code


def play_rounds(draft: GroupDraft, code: str, rounds: int | None) -> None:
    """End a table's evening after so many more."""
    at = draft.at(code)
    played = at.table.evening.played
    at.set(settings=replace(at.table.settings, rounds=rounds and rounds + played))
    draft.set_belonging(code, rounds_before=played if rounds else 0)


def clear_table(draft: GroupDraft, code: str) -> None:
    """Take everyone from a table, bots too."""
    at = draft.at(code)
    for person in draft.group.people:
        if person.table == code:
            leave_seat(draft, person, quietly=True)
    for bot in present(at.table):
        at.set_member(bot.id, status="left")
    if at.table.evening.round:
        clear_round(at)


def settings_for(draft: GroupDraft, cards: str) -> Settings:
    settings = draft.group.settings
    if settings.ends_at is not None and settings.ends_at <= draft.now:
        settings = replace(settings, ends_at=None)
    return replace(settings, turn_seconds=None, auto_deal=False, coach=False) if cards == "real" else settings


def keep_a_host(draft: GroupDraft, code: str) -> None:
    """If the host has gone, the organiser hosts, or else the first with a phone."""
    at = draft.at(code)
    playing_first = sorted(present(at.table), key=lambda member: member.status != "playing")
    phones = [member.id for member in playing_first if member.token_hash]
    if phones and at.table.host not in phones:
        host = draft.group.organiser if draft.group.organiser in phones else phones[0]
        at.set(host=host, host_acted_at=draft.now)
    owner = draft.group.person(at.table.owner)
    if phones and (owner is None or owner.table != code or owner.token_hash is None):
        at.set(owner=at.table.host)
