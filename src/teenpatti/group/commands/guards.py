"""Conditions that several of a group's commands share."""

from teenpatti.base.phrase import say
from teenpatti.group.errors import GroupError, no_such_table, not_organiser
from teenpatti.group.queries import belonging, in_a_round, is_open, open_tables
from teenpatti.group.state import Group, Party, Person
from teenpatti.table.state import PlayerId, Table


def need_organiser(group: Group, actor: Person) -> None:
    if actor.id != group.organiser:
        raise not_organiser()


def need_person(group: Group, id: PlayerId, *, or_removed: bool = False) -> Person:
    person = group.person(id)
    if person is None or (person.removed and not or_removed):
        raise GroupError("unknown_player", say("That person isn’t in this group."))
    return person


def self_or_by_organiser(group: Group, actor: Person, id: PlayerId) -> Person:
    if id != actor.id:
        need_organiser(group, actor)
    return need_person(group, id)


def need_not_the_organiser(group: Group, person: Person) -> None:
    if person.id == group.organiser:
        why = say("{name} organises this group, so their place stays theirs.", name=person.name)
        raise GroupError("not_owner", why)


def need_open_table(party: Party, code: str) -> Table:
    table = party.tables.get(code)
    if table is None or not is_open(table):
        raise no_such_table()
    return table


def need_out_of_round(party: Party, person: Person) -> None:
    if in_a_round(party, person):
        raise GroupError("round_in_play", say("Wait until {name}’s round is over.", name=person.name))


def need_no_rounds(party: Party) -> None:
    for table in open_tables(party):
        if table.live_round:
            why = say("Wait until the round at table {number} is over.", number=belonging(table).number)
            raise GroupError("round_in_play", why)
