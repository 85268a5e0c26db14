"""Table codes and players' tokens."""

import base64
import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

from teenpatti.group.state import Group, Person
from teenpatti.protocol.links import CODE_LENGTH
from teenpatti.table import Member, Table

# Nothing that is misread as something else (0 O, 1 I L), and no U, which keeps most words out.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE = re.compile(f"[{ALPHABET}]{{{CODE_LENGTH}}}")


class Receipt(NamedTuple):
    """What is stored of a POST: digests of its Idempotency-Key and of its body."""

    key: str
    body: bytes


class Admission(NamedTuple):
    """The table and token that a POST will get."""

    code: str
    token: str
    receipt: Receipt


def admission(secret: bytes, code: str | None, key: str | None, body: bytes) -> Admission:
    """For joining `code`, or without one, for a new table. The same `key` gives the same answer.

    A request without a key gets a random one, so that the server's own retries act once too.
    """
    scope = f"{code or ''} {key or secrets.token_hex(32)}".encode(errors="surrogatepass")
    seed = hmac.digest(secret, scope, "sha256")

    def derive(purpose: bytes) -> bytes:
        return hmac.digest(seed, purpose, "sha256")

    token = base64.urlsafe_b64encode(derive(b"token")[:24]).decode()
    receipt = Receipt(derive(b"receipt")[:16].hex(), derive(b"body " + body)[:16])
    return Admission(code or _spell(int.from_bytes(derive(b"code"))), token, receipt)


def new_code() -> str:
    return _spell(secrets.randbits(128))


def _spell(number: int) -> str:
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """A code in any case, with or without spaces and hyphens; None if it can't be one."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else None


def new_pass() -> str:
    return secrets.token_urlsafe(18)


def spare_token(secret: bytes, code: str, member: Member | Person) -> str:
    """A second token for a seat, which whoever has the database can make. It dies with the first."""
    signature = hmac.digest(secret, f"spare {code} {member.token_hash}".encode(), "sha256")
    return f"{member.id}_{base64.urlsafe_b64encode(signature[:24]).decode()}"


def seat_hash(secret: bytes, table: Table, token: str) -> str:
    """The hash that a token's seat is stored under, whether it is the seat's own token or its spare."""
    code = table.group.code if table.group else table.code
    return _stored_hash(secret, code, table.member(token.partition("_")[0]), token)


def person_hash(secret: bytes, group: Group, token: str) -> str:
    """The same for a person, whose spare token is good at the group's tables too."""
    return _stored_hash(secret, group.code, group.person(token.partition("_")[0]), token)


def _stored_hash(secret: bytes, code: str, member: Member | Person | None, token: str) -> str:
    if (
        member
        and member.token_hash
        and token.isascii()
        and hmac.compare_digest(token, spare_token(secret, code, member))
    ):
        return member.token_hash
    return hash_token(token)


def hash_token(token: str) -> str:
    """Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()[:32]
