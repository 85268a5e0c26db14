"""Seeded nonsense for every route and message. It may be refused, but must never be a fault."""

import json
import random
import re
import socket
from urllib.parse import quote

import msgspec
import pytest

from teenpatti import VARIATIONS, Rules, Variation
from teenpatti.server.app import make_app
from teenpatti.server.options import Options
from teenpatti.table import NewTable
from teenpatti.table import settings as evening
from teenpatti.table.commands.types import COMMANDS
from tests.server.harness import Client

NUMBERS = [0, 1, 2, 3, 5, -1, -5, 50, 10**6, 2**31, 2**63, -(2**63) - 1, 10**40, 0.5, 1e308]
WORDS = ["", " ", "p1", "p2", "p3", "p9", "real", "easy", "classic", "none", "dealer", "random", "👏", "नमस्ते"]
WORDS += [
    "look",
    "pack",
    "show",
    "chaal 2",
    "chaal -1",
    "As Kd Qh",
    "7c 7d 2h",
    "As As",
    "?? ??",
    *VARIATIONS,
]
WORDS += ["\x00", "\ud800", "{x}", "{0.real}", "%s", "<b>", "../..", "'; --", "x" * 400, "٣", "1e999", "²"]
KEYS = [
    *Rules.__struct_fields__,
    *Variation.__struct_fields__,
    *evening.Settings.__struct_fields__,
    *NewTable.__struct_fields__,
    *("p1", "p2", "0", "1", "preset", "hands"),
]
HEADERS = [
    "Authorization",
    "Idempotency-Key",
    "Origin",
    "Host",
    "Accept",
    "Accept-Language",
    "Cookie",
    "Range",
]
HEADERS += [
    "Content-Encoding",
    "Content-Type",
    "X-Forwarded-For",
    "If-None-Match",
    "Upgrade",
    "Accept-Encoding",
]


def anything(rng, depth=2):
    kind = rng.randrange(8 if depth else 6)
    if kind == 6:
        return [anything(rng, depth - 1) for _ in range(rng.randrange(4))]
    if kind == 7:
        return shaped(rng, msgspec.inspect.type_info(dict), depth - 1)
    return rng.choice([NUMBERS, NUMBERS, WORDS, WORDS, WORDS, [None, True, False]][kind])


def shaped(rng, kind, depth=2):
    """Mostly a value of the right type, so that it gets past the first check."""
    types = msgspec.inspect
    if rng.random() < 0.05:
        return anything(rng, depth)
    match kind:
        case types.StructType():
            wanted = [field for field in kind.fields if field.required or rng.random() < 0.3]
            return {field.name: shaped(rng, field.type) for field in wanted}
        case types.UnionType():
            return shaped(rng, rng.choice(kind.types))
        case types.ListType():
            return [shaped(rng, kind.item_type) for _ in range(rng.randrange(4))]
        case types.DictType():
            return {rng.choice(KEYS): anything(rng, depth) for _ in range(rng.randrange(3))}
        case types.LiteralType():
            return rng.choice(kind.values)
        case types.StrType():
            return rng.choice(WORDS)
        case types.IntType():
            return rng.choice(NUMBERS)
    return anything(rng, depth)


def mangled(rng, data):
    cut = rng.randrange(len(data) + 1)
    return data[:cut] + rng.randbytes(rng.randrange(4)) + data[cut + rng.randrange(4) :]


@pytest.fixture
def unharmed(server):
    earlier = len(server.log)
    yield server
    assert server.log[earlier:] == ""
    assert server.get("/healthz").status == 200


def test_no_request_causes_a_fault(unharmed):
    server, rng, statuses = unharmed, random.Random(1), set()
    routes = [(route.method, route.resource.canonical) for route in make_app(Options(), None).router.routes()]
    new_table = msgspec.inspect.type_info(NewTable)
    for number in range(1200):
        if number % 100 == 0:
            code, (token,) = server.new_table("North", cards="real", players=["South"], deal=True)
        method, pattern = rng.choice([*routes, *[("POST", "/api/tables")] * 5])
        word = quote(str(anything(rng, 0)), errors="surrogatepass")
        path = re.sub(r"\{\w+\}", word, pattern.replace("{code}", code) if rng.random() < 0.8 else pattern)
        path += f"?{rng.choice(KEYS)}={word}" if rng.random() < 0.3 else ""
        method = method if rng.random() < 0.9 else rng.choice(["GET", "POST", "PUT", "OPTIONS"])
        body = json.dumps(shaped(rng, new_table) if pattern == "/api/tables" else anything(rng)).encode()
        headers = {"Authorization": f"Bearer {token}"} if method != "DELETE" else {}
        if rng.random() < 0.3:
            headers[rng.choice(HEADERS)] = rng.choice(WORDS).encode(errors="surrogatepass").strip(b"\0 ")
        body = None if method in ("GET", "HEAD") else mangled(rng, body) if rng.random() < 0.2 else body
        reply = server.request(method, path, body, headers)
        assert reply.status < 500, (method, path, body, headers, server.log)
        statuses.add(reply.status)
    assert statuses >= {200, 201, 400, 401, 403, 404, 405}


@pytest.mark.parametrize("cards", ["dealt", "real"])
async def test_no_message_causes_a_fault_and_a_refused_one_changes_nothing(unharmed, cards):
    server, rng, accepted = unharmed, random.Random(cards), set()
    shapes = {name: msgspec.inspect.type_info(kind) for name, kind in COMMANDS.items()}
    del shapes["add_bot"]  # a bot's moves would change the table between messages
    for _ in range(50):
        code, tokens = server.new_table("North", "South", "East", cards=cards)
        async with Client(server.url, code, tokens[0]) as host:
            await host.do("deal")
            for _ in range(80):
                name = rng.choice([*shapes, "move", "move", "move", "configure", "declare"])
                fields = shaped(rng, shapes[name])
                fields = fields if isinstance(fields, dict) else {}
                fields.pop("id", None)
                if "turn" in fields and rng.random() < 0.9:
                    fields["turn"] = host.view["turn"]
                if rng.random() < 0.1:
                    frame = mangled(rng, json.dumps({"type": name, **fields}).encode())
                    await host.socket.send_str(frame.decode(errors="replace"))
                    while (await host.receive())["type"] == "view":
                        pass
                version, answer = host.version, await host.ask(name, **fields)
                assert answer.get("code") not in ("server_fault", "unavailable"), (name, fields, server.log)
                if answer["type"] == "ack":
                    accepted.add(name)
                    timed = host.view["settings"]["turn_seconds"] or host.view["settings"]["auto_deal"]
                    if timed or name in ("hand_over", "stand_up"):
                        break
                    assert answer["version"] == version + 1
        async with Client(server.url, code) as watcher:
            assert watcher.view, "what was accepted can't be read back"
    assert len(accepted) >= 12


def test_no_bytes_on_the_wire_cause_a_fault(unharmed):
    server, rng = unharmed, random.Random(3)
    code, _ = server.new_table("North")
    post = b"POST /api/tables HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    post += b'c\r\n{"name":"N"}\r\n0\r\n\r\n'
    upgrade = (
        f"GET /api/tables/{code}/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    ).encode()
    frames = b'\x81\x90\0\0\0\0{"type":"hello"}\x89\x80\0\0\0\0\x81\x8f\0\0\0\0{"type":"ping"}'
    for _ in range(400):
        with socket.create_connection(("127.0.0.1", server.port), timeout=0.02) as raw:
            kind = rng.randrange(4)
            try:
                raw.sendall(upgrade if kind < 2 else mangled(rng, post if kind == 2 else upgrade))
                assert not raw.recv(4096).startswith((b"HTTP/1.1 5", b"HTTP/1.0 5"))
                raw.sendall(mangled(rng, frames))
                raw.recv(4096)
            except OSError:
                pass  # it is waiting for more, or has hung up
