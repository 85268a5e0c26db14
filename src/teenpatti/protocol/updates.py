"""Views as bytes. What all of a table's viewers share is encoded once, and each one's own part is added."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from teenpatti.protocol import older_clients
from teenpatti.protocol.messages import ViewMessage
from teenpatti.protocol.older_clients import NEW_VALUES, Understood
from teenpatti.protocol.wire import encode, encode_to_keep
from teenpatti.table import Event, PlayerId, Views
from teenpatti.table.views.types import OwnPart, SeatView

_WITHOUT_OWN_PART: dict[str, Any] = dict.fromkeys(OwnPart.__struct_fields__, UNSET)


class Updates:
    """Writes the `ViewMessage`s of some `views`, for clients that have said that they understand the same.

    As the views follow the betting, a public seat or an own part's fields are encoded again only if new.
    """

    __slots__ = ("_old", "_own", "_seats", "_seats_json", "_understood", "_views")

    def __init__(self, views: Views, understood: Understood) -> None:
        self._views, self._understood, self._old = views, understood, NEW_VALUES not in understood
        self._seats = views.public.seats
        self._seats_json = [*map(self._public_seat, self._seats)]
        self._own: dict[tuple[PlayerId | None, bool], tuple[OwnPart, bytes]] = {}

    def shared(
        self, version: int, now: float, events: list[Event], log: list[Event] | UnsetType = UNSET
    ) -> bytes:
        """What everyone's next message starts with, for the views as they are now."""
        public = self._views.public
        message = ViewMessage(version, now, events, public, log)
        if self._old:
            message = older_clients.old_message(message)
        envelope, view = replace(message, view=UNSET), replace(message.view, **_WITHOUT_OWN_PART)
        for at, seat in enumerate(public.seats):
            if seat is not self._seats[at]:
                self._seats_json[at] = self._public_seat(seat)
        self._seats = public.seats
        return b'{%b,"view":{%b' % (_fields(envelope), _fields(view))

    def to(self, shared: bytes, player: PlayerId | None, with_round: bool) -> bytes:
        """The whole message for a player, or for None, a watcher."""
        part, kept = self._views.own_part(player, with_round), self._own.get((player, with_round))
        if kept is None or kept[0] is not part:
            kept = self._own[player, with_round] = part, self._own_fields(part)
        seats = self._seats_json.copy()
        for at, seat in part.seats.items():
            seats[at] = encode(older_clients.old_seat(seat) if self._old else seat)
        return b'%b,%b,"seats":[%b]}}' % (shared, kept[1], b",".join(seats))

    def _own_fields(self, part: OwnPart) -> bytes:
        offers = older_clients.old_offers(part.offers) if self._old else part.offers
        round = part.round if part.round and older_clients.can_read(part.round, self._understood) else None
        return _fields(replace(part, offers=offers, seats=UNSET, round=round))

    def _public_seat(self, seat: SeatView) -> bytes:
        return encode_to_keep(older_clients.old_seat(seat) if self._old else seat)


def _fields(value: Struct) -> bytes:
    """An object's JSON without its braces. Fields that are UNSET are left out."""
    return encode(value)[1:-1]
