"""Format 1: what is on disk, as types that nothing else uses.

tests/store/format-1.txt pins each name, type and default. A new field needs a default that means what
older rows meant. For any other change, raise `FORMAT` and upgrade the older forms in `decode`.
"""

from typing import Any, Literal

from msgspec import Struct, field

FORMAT = 1


class _Spelled(Struct, frozen=True, gc=False):
    """Every field is written, so that changing a preset changes no saved game."""


class _Short(Struct, frozen=True, omit_defaults=True, gc=False):
    """Fields at their defaults are left out."""


class StoredRules(_Spelled, frozen=True):
    boot: int = 1
    a23: Literal["highest", "second", "lowest"] = "second"
    raises: Literal["double", "range"] = "double"
    sideshow: Literal["off", "both_seen", "all_seen"] = "both_seen"
    seen_shows_blind: bool = True
    tie: Literal["asker_loses", "split"] = "asker_loses"
    short_stack: Literal["all_in", "pack"] = "all_in"
    pot_limit: int | None = 50
    bet_limit: int | None = None
    stake_limit: int | None = None
    raise_limit: int | None = None
    blind_limit: int | None = None
    refusal_limit: int | None = None


class StoredVariation(_Short, frozen=True):
    name: str
    cards: int = 3
    face_up: int = 0
    board: int = 0
    shared_board: bool = False
    packs_replace_board: bool = False
    wild_ranks: str = ""
    wild_suit: Literal["none", "spades", "hearts", "diamonds", "clubs"] = "none"
    wild_board: Literal["none", "rank", "suit", "colour"] = "none"
    wild_own: Literal["none", "lowest", "highest", "odd_colour"] = "none"
    order: Literal["highest", "lowest", "999"] = "highest"
    wild_cards: str = ""
    wild_suits: str = ""
    printed_jokers: int = 0
    imaginary_jokers: int = 0
    joins: Literal["none", "kiss", "kiss_miss", "kiss_miss_bliss"] = "none"
    board_roles: str = ""
    bust_ranks: str = ""
    top_run: str = ""
    looking: Literal["at_own", "never", "at_others"] = "at_own"
    swap_boots: int | None = None
    high_low: bool = False


class StoredSettings(_Spelled, frozen=True):
    rules: StoredRules = StoredRules()
    variations: tuple[StoredVariation, ...] = (StoredVariation("standard"),)
    variation_choice: Literal["fixed", "dealer", "random"] = "fixed"
    starting_points: int = 100
    rounds: int | None = None
    ends_at: int | None = None
    winner_deals: bool = False
    turn_seconds: int | None = None
    auto_deal: bool = False
    coach: bool = False
    made_up_games: bool = False
    anticlockwise: bool = False
    speed: Literal["slow", "normal", "fast"] = "slow"  # the pace of tables that were saved without one
    bots_show: bool = False


class StoredPlayer(_Short, frozen=True):
    points: int
    paid: int
    status: Literal["betting", "packed", "all_in"] = "betting"
    seen: bool = False
    bets: int = 0
    all_in_pot: int | None = None
    won: int = 0


class StoredStep(_Short, frozen=True):
    seat: int
    move: str
    paid: int = 0
    seen: bool = False
    stake: int = 0
    raised: bool = False
    other: int | None = None


class StoredComparison(_Short, frozen=True):
    kind: Literal["sideshow", "showdown"]
    seats: tuple[int, ...]
    outcome: tuple[tuple[int, ...], ...]
    board: tuple[str, ...]


class StoredQuestion(_Short, frozen=True):
    kind: Literal["sideshow", "showdown"]
    seats: tuple[int, ...]
    pot: int = 0
    answered: tuple[tuple[int, ...], ...] = ()
    worst: bool = False
    answered_worst: tuple[tuple[int, ...], ...] = ()


class StoredPot(_Short, frozen=True):
    points: int
    seats: tuple[int, ...]
    winners: tuple[int, ...] = ()
    half: Literal["best", "worst"] | None = None


class StoredSwap(_Short, frozen=True):
    seat: int
    place: int
    given_up: str


class StoredRound(_Short, frozen=True):
    """The plan follows from the variation."""

    rules: StoredRules
    variation: StoredVariation
    dealer: int
    cards: tuple[tuple[str, ...], ...]
    first_board: tuple[str, ...]
    board: tuple[str, ...]
    players: tuple[StoredPlayer, ...]
    bettors: tuple[int, ...]
    pot: int
    stake: int
    to_act: int | None
    bets: int = 0
    raises: int = 0
    asker: int | None = None
    refusals: tuple[tuple[int, int], ...] = ()
    history: tuple[StoredStep, ...] = ()
    comparisons: tuple[StoredComparison, ...] = ()
    question: StoredQuestion | None = None
    ending: Literal["last_in", "all_in", "show", "pot_limit", "bet_limit", "two_left"] | None = None
    pots: tuple[StoredPot, ...] = ()
    volunteered: tuple[int, ...] = ()
    swaps: tuple[StoredSwap, ...] = ()
    draw_pile: tuple[str, ...] = field(default=(), name="deck")


class StoredMember(_Short, frozen=True):
    id: str
    name: str
    token_hash: str | None = None
    bot: str | None = None
    status: Literal["playing", "sitting_out", "left"] = "playing"
    misses: int = 0
    trusted_from: int = 0
    removed_hash: str | None = None
    program: bool = False


class StoredScore(_Short, frozen=True):
    points: int
    top_ups: int = 0


class StoredLine(_Short, frozen=True):
    kind: Literal["round", "quick", "correction", "top_up"]
    evening: int
    starting_points: int
    number: int
    at: float
    players: tuple[str, ...]
    names: tuple[str, ...]
    points: tuple[int, ...]
    deal: int = 0
    round: StoredRound | None = None


class StoredPicked(_Short, frozen=True):
    by: str
    cards: dict[int, tuple[str, ...]]
    board: tuple[str, ...]


class StoredEvening(_Short, frozen=True):
    number: int
    starting_points: int
    variation: StoredVariation
    line_count: int = 0
    scores: dict[str, StoredScore] = {}
    played: int = 0
    round: StoredRound | None = None
    players: tuple[str, ...] = ()
    deal: int = 0
    round_line: tuple[int, StoredLine] | None = None
    picked: StoredPicked | None = None
    last_dealer: str | None = None
    chosen_dealer: str | None = None
    called_off: Literal["host", "time"] | None = None
    top_ups_waiting: dict[str, int] = {}
    called_by: str | None = None
    boot_times: int = 1
    bots_show: bool = False


class StoredPhrase(_Short, frozen=True):
    """`key` says which sentence it is. `text` is only for a server that doesn't know the key."""

    text: str
    args: dict[str, Any] = {}
    key: str | None = None


class StoredEvent(_Short, frozen=True):
    kind: Literal["deal", "move", "result", "note", "undo", "chat", "reaction"]
    text: StoredPhrase
    player: str | None = None
    move: str | None = None
    points: int = 0
    watcher: bool = False


class StoredNote(_Short, frozen=True):
    version: int
    deal: int
    step: int
    event: StoredEvent


class StoredJoinRequest(_Short, frozen=True):
    id: str
    name: str
    token_hash: str
    player: str | None = None


class StoredBelonging(_Short, frozen=True):
    code: str
    title: str
    number: int = 1
    held: bool = False
    brought: dict[str, int] = {}
    first_line: int = 0
    rounds_before: int = 0


class StoredTable(_Short, frozen=True):
    """Without an `owner`, the host owns the table. Seats without `faces` are given them on loading."""

    code: str
    cards: Literal["dealt", "real"]
    host: str
    members: tuple[StoredMember, ...]
    settings: StoredSettings
    evening: StoredEvening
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
    undoes: StoredPhrase | None = None
    redoes: StoredPhrase | None = None
    notes: tuple[StoredNote, ...] = ()
    receipts: dict[str, str] = {}
    owner: str | None = None
    host_acted_at: float = 0
    requests: tuple[StoredJoinRequest, ...] = ()
    passes: tuple[str, ...] = ()
    faces: dict[str, str] = {}
    watchers_chat: bool | None = None
    watcher_receipts: str = ""
    call: str | None = None
    queue: tuple[StoredJoinRequest, ...] = ()
    group: StoredBelonging | None = None


class StoredSnapshot(_Short, frozen=True):
    evening: StoredEvening
    what: StoredPhrase
    beyond: StoredPhrase | None = None
    shared_steps: int = 0
    shared_refusals: int = 0
    member: StoredMember | None = None
    member_after: StoredMember | None = None
