"""Views as bytes. What all of a table's viewers share is encoded once, and each one's own part is added."""

from typing import Any

from msgspec import UNSET, Raw, UnsetType
from msgspec.structs import replace

from teenpatti.protocol import older_clients
from teenpatti.protocol.messages import ViewMessage
from teenpatti.protocol.older_clients import NEW_VALUES, Understood
from teenpatti.protocol.wire import encode
from teenpatti.table import Event, PlayerId, Views
from teenpatti.table.views.types import OwnPart

_WITHOUT_OWN_PART: dict[str, Any] = dict.fromkeys(OwnPart.__struct_fields__, UNSET)


class Update:
    """One `ViewMessage`, for any of the viewers whose clients have said that they `understand` the same."""

    def __init__(
        self,
        views: Views,
        understood: Understood,
        version: int,
        now: float,
        events: list[Event],
        log: list[Event] | UnsetType = UNSET,
    ) -> None:
        self._views, self._understood, self._old = views, understood, NEW_VALUES not in understood
        message = ViewMessage(version, now, events, views.public, log)
        if self._old:
            message = older_clients.old_message(message)
        envelope, shared = (
            encode(replace(message, view=UNSET)),
            encode(replace(message.view, **_WITHOUT_OWN_PART)),
        )
        # Both objects are left open, for an own part to finish.
        self._start = b'%b,"view":%b,' % (envelope[:-1], shared[:-1])
        self._seats = [Raw(encode(seat)) for seat in message.view.seats]

    def to(self, player: PlayerId | None, with_round: bool) -> bytes:
        """The message for a player, or for None, a watcher."""
        own, public = self._views.own_part(player, with_round), self._views.public
        seats: list[Any] = self._seats
        if own.seats is not public.seats:
            seats = seats.copy()
            for at, seat in enumerate(own.seats):
                if seat is not public.seats[at]:
                    seats[at] = older_clients.old_seat(seat) if self._old else seat
        offers = older_clients.old_offers(own.offers) if self._old else own.offers
        round = own.round if own.round and older_clients.can_read(own.round, self._understood) else None
        return b"%b%b}" % (self._start, encode(replace(own, seats=seats, offers=offers, round=round))[1:])
