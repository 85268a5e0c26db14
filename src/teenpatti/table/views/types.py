"""All that a viewer can be sent. Seat numbers index `TableView.seats`, except inside `round`."""

from typing import Any

from msgspec import Struct

from teenpatti.base.phrase import Phrase
from teenpatti.game.cards import Cards
from teenpatti.game.round.moves import Offer
from teenpatti.game.round.view import View
from teenpatti.table.scores.standings import Standing
from teenpatti.table.state import PlayerId
from teenpatti.table.vocabulary import Absence, CardsKind, ComparisonKind, EveningEnd, Phase, Status


class HandView(Struct, frozen=True, gc=False):
    """`cards` are the three that play, and `plays_as` is what each stands for.

    `standing` is the share of hands that it beats, for your own. In one game, the greater `strength` wins.
    """

    name: Phrase
    in_full: Phrase
    cards: Cards
    wild: Cards
    standing: float | None = None
    bust: bool = False
    joined: tuple[Cards, ...] = ()
    plays_as: Cards = ()
    trail: bool = False
    strength: int = 0


class SeatView(Struct, frozen=True, omit_defaults=True, gc=False):
    """`status` is for the round on the table; `absent` is why they won't be dealt into the next.

    With `showing`, everyone knows their cards. `top_up_waiting` is paid when the round ends.
    `bot` is always a level: for a `rival`, the one that it is nearest to.
    """

    id: PlayerId
    name: str
    status: Status
    points: int
    cards: Cards | None
    hand: HandView | None = None
    bot: str | None = None
    online: bool = False
    unclaimed: bool = False
    absent: Absence | None = None
    paid: int = 0
    won: int = 0
    showing: bool = False
    top_up_waiting: int = 0
    face: str | None = None
    program: bool = False
    rival: str | None = None


class VariationView(Struct, frozen=True, gc=False):
    """`id` is what a message would say to choose it: a name, or the fields of a family's own."""

    id: str | dict[str, Any]
    title: Phrase
    rule: Phrase
    cards: int
    board: int
    wilds: list[Any]
    busts: list[str] = []
    jokers: int = 0
    high_low: bool = False
    swaps: bool = False
    looking: str = "at_own"
    order: str = "highest"


class QuestionView(Struct, frozen=True):
    """Real cards must be compared. `points` is the pot at stake, and `pot` is 0 for the main one.

    With `worst`, it asks for the worst hand, which takes the low half.
    """

    kind: ComparisonKind
    seats: list[int]
    pot: int
    points: int
    worst: bool = False


class PotView(Struct, frozen=True, gc=False):
    """One pile of points. It has `winners` once the round is over."""

    points: int
    winners: list[int]


class Result(Struct, frozen=True):
    """`shown` is the seats at the showdown, best hand first."""

    shown: list[int]
    winners: list[Phrase]
    reasons: list[Phrase]


class RequestView(Struct, frozen=True):
    """Someone who is asking the host to let them in, or queueing for a seat.

    `player` is the seat that they say is theirs, if another phone holds it.
    """

    id: str
    name: str
    player: PlayerId | None = None


class CallView(Struct, frozen=True):
    """The video call. `site` is the link's host name, in ASCII."""

    link: str
    site: str


class OwnPart(Struct, frozen=True, gc=False):
    """The fields of a `TableView` that depend on who is looking. The rest are the same for everyone.

    `seats` has only those of which the viewer knows more than a watcher does.
    """

    you: int | None
    your_id: PlayerId | None
    offers: tuple[Offer, ...]
    seats: dict[int, SeatView]
    round: View | None
    sideshow: list[Phrase] | None
    withheld: bool
    call: CallView | None


class TableGroup(Struct, frozen=True, gc=False):
    """The table is `number` in this group. While it is `held`, a move or the evening's end is waiting."""

    code: str
    title: str
    number: int
    held: bool


class TableView(Struct, frozen=True, gc=False):
    table: str
    cards: CardsKind
    phase: Phase
    you: int | None
    your_id: PlayerId | None
    host: PlayerId
    turn: int
    to_act: int | None
    asker: int | None
    dealer: int | None
    pot: int
    stake: int
    board: Cards
    offers: tuple[Offer, ...]
    seats: list[SeatView]
    evening: int
    played: int
    lines: int
    last_round: bool
    variation: VariationView
    settings: dict[str, Any]
    paused: bool
    locked: bool
    coach: bool
    deadline: float | None
    round: View | None
    sideshow: list[Phrase] | None = None
    # Your seat has changed phones since the deal, so you aren't shown this round's cards.
    withheld: bool = False
    # With real cards: the offers of the seat to act, for the host to play them.
    offers_to_act: tuple[Offer, ...] = ()
    question: QuestionView | None = None
    can_undo: bool = False
    # What an undo would take back, if that is known, and what a redo would bring back.
    undoes: Phrase | None = None
    redoes: Phrase | None = None
    owner: PlayerId | None = None
    take_over_at: float | None = None
    requests: tuple[RequestView, ...] = ()
    # The main pot, then any side pots.
    pots: tuple[PotView, ...] = ()
    watchers_chat: bool = False
    call: CallView | None = None
    # Between rounds.
    result: Result | None = None
    next_dealer: int | None = None
    next_variation: VariationView | None = None
    choices: list[VariationView] | None = None
    no_deal: Phrase | None = None
    end: EveningEnd | None = None
    standings: list[Standing] | None = None
    called_by: PlayerId | None = None
    boot_choices: tuple[int, ...] = ()
    # Of the round in play, or else the next: a call may have raised them above the house rules'.
    boot: int | None = None
    pot_limit: int | None = None
    queue: tuple[RequestView, ...] = ()
    group: TableGroup | None = None
    # Of the round in play, or else the next: whether it is one person's against bots, so that the
    # settings' `speed` counts, and whether the bots turn up their cards when it ends.
    alone: bool = False
    bots_show: bool = False
