"""How much one address, socket or table may ask for. docs/protocol.md lists these numbers."""

import math
import time
from collections import Counter, OrderedDict

from msgspec import Struct

from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import say
from teenpatti.protocol.errors import Unseated

BODY_BYTES = 16_384
FRAME_BYTES = 16_384
PICTURE_BYTES = 1_000_000
PROFILE_BYTES = 4_000  # as a cookie, which browsers refuse at 4,096
DOWNLOADS = 1_000  # waiting to be fetched
DOWNLOAD_BYTES = 64_000_000  # all of those together
DOWNLOAD_SECONDS = 120
KEY_LENGTH = 200
UNSENT_BYTES = 512 * 1024
WAIT_SECONDS = 10  # for a connection's first request, for a request's body, and for a socket's hello
IDLE_SECONDS = 75  # longer than a proxy keeps an idle connection, so that the proxy is the one to close it
HEARTBEAT_SECONDS = 20
WATCHERS_PER_TABLE = 200
SOCKETS_PER_PLAYER = 8
SOCKETS_PER_ADDRESS = 500
SOCKETS = 15_000
CONNECTIONS = 20_000  # sockets included
CONNECTIONS_PER_ADDRESS = 500  # besides its sockets
_REMEMBERED_ADDRESSES = 50_000


class Rate(Struct, frozen=True):
    burst: int
    per_second: float


REQUESTS = Rate(6_000, 200)
NEW_TABLES = Rate(200, 0.1)
GROUP_CHANGES = Rate(600, 5)
RECOUNTS = Rate(5, 0.05)
REQUESTS_TO_JOIN = Rate(20, 0.1)
WRONG_GUESSES = Rate(30, 0.5)
PICTURES = Rate(30, 0.2)
REPORTS = Rate(40, 0.2)
MESSAGES = Rate(1_000, 50)
WATCHER_LINES = Rate(8, 0.2)  # from one address, at one table
WATCHER_LINES_PER_TABLE = Rate(24, 0.5)


class TooFast(TeenPattiError):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(
            "rate_limited",
            say("That’s too many tries. Seconds to wait: {seconds}.", seconds=self.seconds),
        )


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at = time.monotonic()

    def spend(self) -> None:
        now, rate = time.monotonic(), self._rate
        self._left = min(rate.burst, self._left + (now - self._at) * rate.per_second)
        self._at = now
        if self._left < 1:
            raise TooFast((1 - self._left) / rate.per_second)
        self._left -= 1

    def refund(self) -> None:
        self._left += 1


class Limits:
    """Rates and socket counts by address. If not `enabled`, only the total of sockets is limited."""

    def __init__(self, enabled: bool, most_sockets: int = SOCKETS) -> None:
        self.enabled = enabled
        self._most_sockets = most_sockets
        self._allowances: OrderedDict[tuple[str, Rate], Allowance] = OrderedDict()
        self._sockets: Counter[str] = Counter()
        self._total = 0

    def spend(self, address: str, rate: Rate) -> None:
        if self.enabled:
            self._allowance(address, rate).spend()

    def spend_watcher_line(self, address: str, code: str) -> None:
        self.spend(f"{address} {code}", WATCHER_LINES)
        self.spend(code, WATCHER_LINES_PER_TABLE)

    def charge(self, address: str, error: TeenPattiError) -> TeenPattiError:
        """The error to send. A wrong code or token is charged to the address's guesses and not to its
        requests, so that one person's guessing never locks out the others on their network.
        """
        if self.enabled and error.code in ("unknown_table", "bad_token") and not isinstance(error, Unseated):
            self._allowance(address, REQUESTS).refund()
            try:
                self._allowance(address, WRONG_GUESSES).spend()
            except TooFast as too_fast:
                return too_fast
        return error

    def _allowance(self, address: str, rate: Rate) -> Allowance:
        key = (address, rate)
        if key not in self._allowances:
            self._allowances[key] = Allowance(rate)
            if len(self._allowances) > _REMEMBERED_ADDRESSES:
                self._allowances.popitem(last=False)
        self._allowances.move_to_end(key)
        return self._allowances[key]

    def open_socket(self, address: str) -> None:
        """Count a socket until `close_socket`, or refuse it."""
        if self._total >= self._most_sockets:
            raise TeenPattiError("server_full", say("This server is full. Try again in a little while."))
        if self.enabled and self._sockets[address] >= SOCKETS_PER_ADDRESS:
            raise TeenPattiError(
                "too_many_sockets",
                say("One network can have at most {most} connections here.", most=SOCKETS_PER_ADDRESS),
            )
        self._sockets[address] += 1
        self._total += 1

    def close_socket(self, address: str) -> None:
        self._total -= 1
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]
