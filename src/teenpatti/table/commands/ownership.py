"""Who owns the table, and who is hosting it. A host who isn't the owner is a stand-in."""

from teenpatti.base.phrase import say
from teenpatti.table import notes
from teenpatti.table.change import Context, Draft
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.guards import need_someone_else
from teenpatti.table.errors import TableError
from teenpatti.table.state import Member, Table

HOST_SECONDS = 120


def need_owner(table: Table, actor: Member) -> None:
    if actor.id != table.owner:
        code = "not_owner" if actor.id == table.host else "not_host"
        raise TableError(code, say("Only the table’s owner can do that."))


def need_not_the_owner(table: Table, member: Member) -> None:
    if member.id == table.owner:
        raise TableError(
            "not_owner", say("{name} owns this table, so their seat stays theirs.", name=member.name)
        )


def hand_over(draft: Draft, actor: Member, command: commands.HandOver) -> None:
    """The owner gives the table away. A stand-in passes on only the hosting."""
    member = need_someone_else(draft.table, actor, command.player)
    if member.token_hash is None:
        raise TableError("not_allowed", say("The host must be a person with their own phone."))
    if actor.id == draft.table.owner:
        draft.set(owner=member.id)
    _make_host(draft, member)


def take_over(draft: Draft, actor: Member, _: commands.TakeOver) -> None:
    table, context = draft.table, draft.context
    if actor.id == table.host:
        raise TableError("not_allowed", say("You are already the host."))
    if (
        actor.id != table.owner
        and table.host in context.online
        and context.now < take_over_at(table, context)
    ):
        raise TableError("not_allowed", say("The host is still here. Ask them to hand over."))
    _make_host(draft, actor)


def take_over_at(table: Table, context: Context) -> float:
    """When a host who is connected, but does nothing, will have kept the game waiting for too long."""
    round = table.live_round
    player = table.evening.players[round.to_act] if round and round.to_act is not None else table.host
    # A guest who is here has as long for their own turn, and only then is the host expected to step in.
    guests_turn = player != table.host and player in context.online and not table.paused
    since = context.since(table.waiting_since, table.host_acted_at)
    return since + HOST_SECONDS * (2 if guests_turn else 1)


def keep_a_host(draft: Draft) -> None:
    """If the host has left, pass the hosting to the owner or else to someone who is connected."""
    table, online = draft.table, draft.context.online
    people = [member for member in table.members if member.token_hash and member.status != "left"]
    if people and all(member.id != table.host for member in people):
        _make_host(draft, max(people, key=lambda member: (member.id in online, member.id == table.owner)))


def _make_host(draft: Draft, member: Member) -> None:
    draft.set(host=member.id, host_acted_at=draft.context.now)
    sentence = notes.NEW_HOST if member.id == draft.table.owner else notes.STANDS_IN
    draft.note(sentence.fill(name=member.name), member)
