"""Coming, going and changing places."""

from itertools import chain, count

from teenpatti.base.errors import quote
from teenpatti.base.phrase import say
from teenpatti.base.spelling import find_name, suggest
from teenpatti.bots import LEVELS, RIVALS
from teenpatti.game.rules import MOST_PLAYERS
from teenpatti.table import notes
from teenpatti.table.change import Draft
from teenpatti.table.commands import ownership
from teenpatti.table.commands import types as commands
from teenpatti.table.commands.guards import (
    need_host,
    need_no_group,
    need_no_round,
    need_player,
    need_real_cards,
    need_someone_else,
)
from teenpatti.table.commands.ownership import keep_a_host, need_not_the_owner
from teenpatti.table.commands.rounds import leave_round
from teenpatti.table.errors import TableError
from teenpatti.table.faces import FACES, with_face
from teenpatti.table.names import clean_name, find_look_alike
from teenpatti.table.queries import seated
from teenpatti.table.state import Member, PlayerId, Table

MOST_ON_SHEET = 50
BOT_NAMES = ("Laddoo", "Jalebi", "Barfi", "Kulfi", "Peda", "Gujiya", "Halwa", "Chakli", "Samosa", "Mathri")
RIVAL_NAMES = tuple(rival.title() for rival in RIVALS)


def join(draft: Draft, typed: str, token_hash: str | None) -> Member:
    """Seat a person. The name of an unclaimed seat, or of someone who left, takes up those points."""
    table, name = draft.table, clean_name(typed)
    known = seat_to_take(table, name, with_phone=token_hash is not None)
    if known is None:
        known = _add(draft, name, None)
    elif known.status == "left":
        _make_room(draft, known)
    # A new phone never gets the cards that an earlier one was dealt.
    draft.set_member(
        known.id,
        token_hash=token_hash,
        trusted_from=table.deals + 1,
        status="playing",
        misses=0,
        removed_hash=None,
        program=False,
    )
    draft.set(receipts={player: kept for player, kept in table.receipts.items() if player != known.id})
    draft.note(notes.JOINS.fill(name=known.name), known)
    keep_a_host(draft)
    return known


def seat_to_take(table: Table, name: str, *, with_phone: bool) -> Member | None:
    """Whose place a name would take, or None if the name is new. Refuses a name that isn't free."""
    known = _named(table, name)
    if known is None:
        return None
    if known.id == table.owner:
        why = say(
            "{name} is already at this table, and owns it. Choose another name or, if that’s you, "
            "use your own phone or ask whoever runs the server for your link.",
            name=known.name,
        )
        raise TableError("name_taken", why)
    if known.bot or not (known.status == "left" or (with_phone and known.token_hash is None)):
        raise _name_taken(known)
    return known


def seat_on_another_phone(table: Table, name: str) -> Member | None:
    """The player of that name, if the host could give their seat to a new phone."""
    known = _named(table, name)
    return (
        known if known and known.token_hash and known.status != "left" and known.id != table.owner else None
    )


def _named(table: Table, name: str) -> Member | None:
    found = find_look_alike(name, (member.name for member in table.members))
    return next((member for member in table.members if member.name == found), None)


def _name_taken(member: Member) -> TableError:
    return TableError(
        "name_taken",
        say(
            "{name} is already at this table. Choose another name or, if that’s you, "
            "ask the host for your seat.",
            name=member.name,
        ),
    )


def _add(draft: Draft, name: str, bot: str | None) -> Member:
    _make_room(draft, None)
    table = draft.table
    needed = {table.owner, *table.evening.scores}
    kept = [
        m for m in table.members if m.status != "left" or m.id in needed or m.token_hash or m.removed_hash
    ]
    if len(kept) >= MOST_ON_SHEET:
        kept = [m for m in kept if m.status != "left" or m.id in needed]
    if len(kept) >= MOST_ON_SHEET:
        raise TableError(
            "table_full",
            say("An evening’s score sheet holds {most} names. Start a new evening.", most=MOST_ON_SHEET),
        )
    # A group numbers its people itself, and only its bots come this way.
    member = Member(f"{'b' if table.group else 'p'}{table.ids_given + 1}", name, bot=bot)
    receipts = {m.id: table.receipts[m.id] for m in kept if m.id in table.receipts}
    draft.set(members=(*kept, member), ids_given=table.ids_given + 1, receipts=receipts)
    return member


def _make_room(draft: Draft, returning: Member | None) -> None:
    def full() -> bool:
        return sum(member != returning for member in seated(draft.table)) >= MOST_PLAYERS

    if full() and not draft.table.live_round:
        clear_round(draft)
    if full():
        raise table_full()


def table_full() -> TableError:
    return TableError(
        "table_full", say("All {most} seats are taken. You can still watch.", most=MOST_PLAYERS)
    )


def clear_round(draft: Draft) -> None:
    """Take the finished round off the table."""
    draft.set_evening(round=None, players=(), picked=None, round_line=None)


def add_player(draft: Draft, _: Member, command: commands.AddPlayer) -> None:
    need_real_cards(draft.table, say("With dealt cards, each player joins from their own phone."))
    need_no_group(draft.table)
    join(draft, command.name, None)


def add_bot(draft: Draft, _: Member, command: commands.AddBot) -> None:
    if draft.table.cards == "real":
        raise TableError("not_allowed", say("Bots can’t hold real cards."))
    level = find_name(command.level, (*LEVELS, *RIVALS))
    if level is None:
        hint = suggest(command.level, (*LEVELS, *RIVALS))
        raise TableError(
            "unknown_bot", say("There is no bot {name}. {hint}", name=quote(command.level), hint=hint)
        )
    own = (level.title(),) if level in RIVALS else BOT_NAMES
    names = chain(own, (f"{name} {again}" for again in count(2) for name in own))
    bot = _add(draft, next(name for name in names if not _named(draft.table, name)), level)
    draft.note(notes.BOT_JOINS.fill(name=bot.name), bot)


def say_bot(draft: Draft, actor: Member, command: commands.SayBot) -> None:
    draft.set_member(actor.id, program=command.bot)
    if command.bot and not actor.program:
        draft.note(notes.IS_A_BOT.fill(name=actor.name), actor)


def rename(draft: Draft, actor: Member, command: commands.Rename) -> None:
    member = _self_or_by_host(draft.table, actor, command.player)
    name = clean_name(command.name)
    known = _named(draft.table, name)
    if known and known.id != member.id:
        raise _name_taken(known)
    draft.set_member(member.id, name=name)
    draft.note(notes.RENAMED.fill(old=member.name, name=name), member)


def choose_face(draft: Draft, actor: Member, command: commands.ChooseFace) -> None:
    table, member = draft.table, _self_or_by_host(draft.table, actor, command.player)
    if member.bot:
        raise TableError("not_allowed", say("A bot keeps its own face."))
    if command.face not in FACES:
        raise TableError("unknown_face", say("Choose from {names}.", names=list(FACES)))
    for other in seated(table):
        if other.id != member.id and table.faces.get(other.id) == command.face:
            raise TableError("face_taken", say("{name} has that face. Choose another.", name=other.name))
    draft.set(faces=with_face(table.faces, member.id, command.face))


def sit_out(draft: Draft, actor: Member, command: commands.SitOut) -> None:
    member = _self_or_by_host(draft.table, actor, command.player)
    draft.set_member(need_player(draft.table, member.id).id, status="sitting_out")
    draft.note(notes.SITS_OUT.fill(name=member.name), member)


def sit_in(draft: Draft, actor: Member, command: commands.SitIn) -> None:
    member = _self_or_by_host(draft.table, actor, command.player)
    if member.status == "left":
        _make_room(draft, member)
    draft.set_member(member.id, status="playing", misses=0)
    draft.note(notes.IS_BACK.fill(name=member.name), member)
    keep_a_host(draft)


def take_over(draft: Draft, actor: Member, command: commands.TakeOver) -> None:
    """Only the owner gets here after leaving, and a host needs a seat."""
    if actor.status == "left":
        sit_in(draft, actor, commands.SitIn(command.id))
    if actor.status != "left" or draft.table.host != actor.id:
        ownership.take_over(draft, actor, command)


def _self_or_by_host(table: Table, actor: Member, player: PlayerId | None) -> Member:
    if player is None or player == actor.id:
        return actor
    need_host(table, actor)
    return need_player(table, player)


def stand_up(draft: Draft, actor: Member, _: commands.StandUp) -> None:
    leave_round(draft, actor.id)
    draft.set_member(actor.id, status="left")
    draft.note(notes.LEAVES.fill(name=actor.name), actor)
    keep_a_host(draft)


def remove(draft: Draft, actor: Member, command: commands.Remove) -> None:
    member = need_someone_else(draft.table, actor, command.player)
    need_not_the_owner(draft.table, member)
    unseat(draft, member.id)
    draft.note(notes.REMOVED.fill(name=member.name), member)


def unseat(draft: Draft, player: PlayerId) -> None:
    """Pack a player, and shut their phone out of this table."""
    member = need_player(draft.table, player, or_left=True)
    leave_round(draft, player)
    draft.set_member(player, status="left", token_hash=None, removed_hash=member.token_hash)


def free_seat(draft: Draft, actor: Member, command: commands.FreeSeat) -> None:
    member = need_someone_else(draft.table, actor, command.player)
    need_not_the_owner(draft.table, member)
    if member.bot:
        raise TableError("not_allowed", say("A bot’s seat can’t be claimed. Remove the bot instead."))
    if draft.table.group:  # whose phone is whose is the group's to say
        return remove(draft, actor, commands.Remove(command.id, member.id))
    draft.set_member(member.id, token_hash=None, program=False)
    return draft.note(notes.SEAT_FREED.fill(name=member.name), member)


def reorder(draft: Draft, _: Member, command: commands.Reorder) -> None:
    table = draft.table
    need_no_round(table)
    present = {member.id: member for member in table.members if member.status != "left"}
    if sorted(command.players) != sorted(present):
        raise TableError("unknown_player", say("List every player at the table once."))
    order = iter(command.players)
    draft.set(members=tuple(present[next(order)] if m.id in present else m for m in table.members))
    # Seat numbers have changed, so a message made for the old ones mustn't count.
    draft.next_turn()
    draft.note(notes.RESEATED)
