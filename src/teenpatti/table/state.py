"""A table as one frozen value. It doesn't grow with the evening: finished rounds become `Line`s."""

from typing import Literal, TypeAlias

from msgspec import Struct

from teenpatti.base.phrase import Phrase
from teenpatti.game.cards import Cards
from teenpatti.game.round.round import Round
from teenpatti.game.variations import Variation
from teenpatti.table.settings import Settings
from teenpatti.table.vocabulary import EventKind

PlayerId: TypeAlias = str


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    """Someone who has had a seat. A person without a `token_hash` has a seat that a phone may claim.

    The token's holder may know this player's cards from deal number `trusted_from` on. Someone whom the host
    removed keeps their dead token's hash as `removed_hash`, so that they can be told. The table moves
    for a `bot`, while a `program` holds a token as a person does, and has said that it isn't one.
    """

    id: PlayerId
    name: str
    token_hash: str | None = None
    bot: str | None = None
    status: Literal["playing", "sitting_out", "left"] = "playing"
    misses: int = 0
    trusted_from: int = 0
    removed_hash: str | None = None
    program: bool = False

    def trusted_with(self, deal: int) -> bool:
        return deal >= self.trusted_from


class Balance(Struct, frozen=True, omit_defaults=True, gc=False):
    """Points as they stood before any round in play."""

    points: int
    top_ups: int = 0

    def after(self, points: int, *, top_up: bool) -> "Balance":
        return Balance(self.points + points, self.top_ups + (points if top_up else 0))


class Line(Struct, frozen=True, omit_defaults=True):
    """A line of the score sheet: `points` added to `players`, in or after round `number` of an evening.

    A correction holds the difference that it makes to round `number`. Top-ups aren't winnings.
    """

    kind: Literal["round", "quick", "correction", "top_up"]
    evening: int
    starting_points: int
    number: int
    at: float
    players: tuple[PlayerId, ...]
    names: tuple[str, ...]
    points: tuple[int, ...]
    deal: int = 0
    round: Round | None = None


class Picked(Struct, frozen=True):
    """Real cards that player `by` picked on screen for the round's latest comparison."""

    by: PlayerId
    cards: dict[int, Cards]
    board: Cards


class Evening(Struct, frozen=True, omit_defaults=True):
    """All that an undo puts back.

    `round` is in play or was the last one; `players` are its seats, and `deal` is its number at this
    table. Once it is over, `round_line` is where it stands on the sheet.
    `variation` is announced for the next round, whose boot is `boot_times` the usual. `called_by` chose
    them, if anyone did. `called_off` is set by the host or the clock.
    `top_ups_waiting` are paid when the round in play ends.
    `bots_show` was settled at the round's deal: the bots' cards are turned up when it ends.
    """

    number: int
    starting_points: int
    variation: Variation
    line_count: int = 0
    scores: dict[PlayerId, Balance] = {}
    played: int = 0
    round: Round | None = None
    players: tuple[PlayerId, ...] = ()
    deal: int = 0
    round_line: tuple[int, Line] | None = None
    picked: Picked | None = None
    last_dealer: PlayerId | None = None
    chosen_dealer: PlayerId | None = None
    called_off: Literal["host", "time"] | None = None
    top_ups_waiting: dict[PlayerId, int] = {}
    called_by: PlayerId | None = None
    boot_times: int = 1
    bots_show: bool = False


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened, for the log, animation and sound. Every viewer may know all of it."""

    kind: EventKind
    text: Phrase
    player: PlayerId | None = None
    move: str | None = None
    points: int = 0
    watcher: bool = False


class Note(Struct, frozen=True):
    """An event that the round's history doesn't hold, and where it falls among those that it does."""

    version: int
    deal: int
    step: int
    event: Event


class JoinRequest(Struct, frozen=True):
    """Someone who waits for the host to let them in, or for a seat. With `player`, for that one's seat."""

    id: str
    name: str
    token_hash: str
    player: PlayerId | None = None


class Belonging(Struct, frozen=True):
    """What a table knows of its group. It is table `number` there, and deals nothing while it is `held`.

    People have `brought` points from other tables, which no undo here takes back. The group has already
    added up the lines before `first_line`. A seating added `rounds_before` to the agreed number of rounds.
    """

    code: str
    title: str
    number: int = 1
    held: bool = False
    brought: dict[PlayerId, int] = {}
    first_line: int = 0
    rounds_before: int = 0


class Table(Struct, frozen=True, omit_defaults=True):
    """`members` are in clockwise order. The present decision has been due since `waiting_since`.

    The `host` runs the game, and may be standing in for the `owner`. `passes` are one-time links, hashed.
    With `deal_held`, the next automatic deal waits longer than usual. `watchers_chat` is None unless the
    host has said. `call` is the link to the video call. The `queue` waits for seats.
    """

    code: str
    cards: Literal["dealt", "real"]
    host: PlayerId
    owner: PlayerId
    members: tuple[Member, ...]
    settings: Settings
    evening: Evening
    version: int = 0
    turn: int = 0
    first_turn: int = 0
    deals: int = 0
    ids_given: int = 0
    waiting_since: float = 0
    deal_held: bool = False
    paused: bool = False
    locked: bool = False
    undo_depth: int = 0
    redo_depth: int = 0
    undoes: Phrase | None = None
    redoes: Phrase | None = None
    notes: tuple[Note, ...] = ()
    receipts: dict[PlayerId, str] = {}
    host_acted_at: float = 0
    requests: tuple[JoinRequest, ...] = ()
    passes: tuple[str, ...] = ()
    faces: dict[PlayerId, str] = {}
    watchers_chat: bool | None = None
    watcher_receipts: str = ""
    call: str | None = None
    queue: tuple[JoinRequest, ...] = ()
    group: Belonging | None = None

    @property
    def line_count(self) -> int:
        return self.evening.line_count

    @property
    def live_round(self) -> Round | None:
        round = self.evening.round
        return None if round is None or round.pots else round

    @property
    def owning(self) -> Member:
        """The owner, who is never taken off the list of members."""
        return next(member for member in self.members if member.id == self.owner)

    def was_removed(self, token_hash: str | None) -> bool:
        return token_hash is not None and any(member.removed_hash == token_hash for member in self.members)

    def member(self, player: PlayerId | None) -> Member | None:
        for member in self.members:
            if member.id == player:
                return member
        return None

    def holder_of(self, token_hash: str) -> Member | None:
        return next((member for member in self.members if member.token_hash == token_hash), None)


class Snapshot(Struct, frozen=True):
    """The evening on the other side of the step `what`. `beyond` is the next step that way.

    Its round leaves out the first `shared_steps` and `shared_refusals`, which the table's round has too.
    `member` is someone whom the step removed or sat out, and is put back if they are still `member_after`.
    """

    evening: Evening
    what: Phrase
    beyond: Phrase | None = None
    shared_steps: int = 0
    shared_refusals: int = 0
    member: Member | None = None
    member_after: Member | None = None
