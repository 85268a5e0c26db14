"""Each player's latest accepted messages, so that one that is sent again acts only once.

They are one string of `id:message:version` words, the first two being digests. Every move saves the
whole table, and a hundred small tuples were most of that work and most of a table's memory.
"""

import hashlib

import msgspec

from teenpatti.base.phrase import say
from teenpatti.table.commands.types import Command
from teenpatti.table.errors import TableError

RECEIPTS_KEPT = 16
WATCHER_RECEIPTS_KEPT = 64  # for all of a table's watchers together

_encode = msgspec.json.Encoder(order="sorted").encode


def _digest(value: object) -> str:
    return hashlib.blake2s(_encode(value), digest_size=6).hexdigest()


def _whole_digest(command: Command) -> str:
    return _digest(msgspec.to_builtins(command, str_keys=True))


def version_made(receipts: str, command: Command) -> int | None:
    """The version that this message made, if it has already been accepted."""
    _, found, rest = receipts.partition(f" {_digest(command.id)}:")
    if not found:
        return None
    message, version = rest.partition(" ")[0].split(":")
    if message != _whole_digest(command):
        raise TableError("id_conflict", say("That id was used for a different message. Use a new one."))
    return int(version)


def with_receipt(receipts: str, command: Command, version: int, kept: int = RECEIPTS_KEPT) -> str:
    if receipts.count(" ") == kept:
        receipts = receipts[receipts.index(" ", 1) :]
    return f"{receipts} {_digest(command.id)}:{_whole_digest(command)}:{version}"
