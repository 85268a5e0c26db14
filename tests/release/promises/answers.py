"""What a real server answers, over HTTP and on its sockets, when all is well and when it refuses."""

import asyncio
import json
import tempfile
from collections import defaultdict

from tests.release.promises.describing import value_lines
from tests.release.promises.shapes import shapes
from tests.server.harness import Client, Server

BAD_TABLES = {
    "an empty name": {"name": ""},
    "an unknown field": {"colour": "red"},
    "an unknown bot": {"bots": ["genius"]},
    "an unknown rule": {"rules": {"nonsense": 1}},
    "a boot of 0": {"rules": {"boot": 0}},
    "an unknown variation": {"variation": "nonsense"},
    "a variation of 99 cards": {"variation": {"name": "Big", "cards": 99}},
    "ten bots": {"bots": ["easy"] * 10},
    "a huge body": {"name": "x" * 17_000},
}


def answers():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        visit = Visit(server)
        visit.requests()
        asyncio.run(visit.dealt_cards())
        asyncio.run(visit.real_cards())
    for client in visit.clients:
        for message in client.received:
            visit.samples[f"socket {message['type']}"].append(message)
    yield from (f"answer {line}" for line in visit.lines)
    for name, samples in visit.samples.items():
        yield from shapes(f"answer {name}", samples)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Visit:
    """The cards are random, so nothing that is noted may depend on them."""

    def __init__(self, server):
        self.server = server
        self.lines, self.samples, self.clients = [], defaultdict(list), []

    def client(self, code, token=None, **hello):
        self.clients.append(Client(self.server.url, code, token, **hello))
        return self.clients[-1]

    def http(self, name, reply):
        kind = reply.headers.get_content_type() if reply.body else "empty"
        if reply.status >= 400:
            self.lines.append(f"to {name} is {reply.status} {reply.json['error']['code']}")
            self.samples["HTTP error"].append(reply.json)
        else:
            self.lines.append(f"to {name} is {reply.status} {kind}")
            self.samples[f"to {name}"] += [reply.json] if kind == "application/json" else []
        return reply

    async def refused(self, name, client, command, /, **fields):
        answer = await client.ask(command, **fields)
        self.lines.append(f"to {name} is {answer.get('code', answer['type'])}")

    def requests(self):
        server, note, key = self.server, self.http, {"Idempotency-Key": "k" * 200}
        made = note("a new table", server.post("/api/tables", {"name": "North"}, key)).json
        table, page = f"/api/tables/{made['table']}", f"/t/{made['table']}"
        guest = note("a new player", server.post(f"{table}/players", {"name": "South"})).json
        for name, fields in BAD_TABLES.items():
            note(name, server.post("/api/tables", {"name": "North"} | fields))
        for path in ("/healthz", "/", "/learn", "/who-wins", "/nowhere", "/api/tables"):
            note(f"GET {path}", server.get(path))
        for path in ("", "/tv", "/qr.svg"):
            note(f"GET /t/CODE{path}", server.get(page + path))
        note("a seat's QR code", server.post(f"{table}/qr", None, bearer(made["token"])))
        note("a used key", server.post("/api/tables", {"name": "East"}, key))
        note("a taken name", server.post(f"{table}/players", {"name": "South"}))
        note("another site", server.post("/api/tables", {"name": "East"}, {"Origin": "http://example.com"}))
        note("a socket with no handshake", server.get(f"{table}/socket"))
        note("a hint in the lobby", server.get(f"{table}/hint", bearer(made["token"])))
        note("deleting with a wrong token", server.request("DELETE", table, None, bearer("wrong")))
        note("deleting as a guest", server.request("DELETE", table, None, bearer(guest["token"])))
        note("deleting", server.request("DELETE", table, None, bearer(made["token"])))
        note("joining a deleted table", server.post(f"{table}/players", {"name": "East"}))

    async def dealt_cards(self):
        server, refused = self.server, self.refused
        code, tokens = server.new_table("North", "South", settings={"coach": True})
        host, guest = (self.client(code, token, round=True) for token in tokens)
        async with host, guest, self.client(code) as watcher:
            await refused("a watcher's chat", watcher, "chat", text="Hello")
            await refused("a guest's pause", guest, "pause")
            await refused("an unknown command", host, "nonsense")
            await refused("an empty chat", host, "chat", text="")
            await refused("an id of 64 characters", host, "chat", text="Hello", id="i" * 64)
            await refused("a used id", host, "chat", text="Again", id="i" * 64)
            await refused("an unknown player", host, "remove", player="p99")
            await refused("a top-up below 0", host, "top_up", player="p1", points=-1)
            await refused("an undo with dealt cards", host, "undo")
            await host.do("lock")
            self.http("a locked table", server.post(f"/api/tables/{code}/players", {"name": "East"}))
            await host.do("react", emoji="👏")
            await guest.reach((await host.do("deal"))["version"])
            first, second = (host, guest) if host.view["to_act"] == 0 else (guest, host)
            turn = host.view["turn"]
            await refused("a second deal", host, "deal")
            await refused("a move out of turn", second, "move", turn=turn, move="pack")
            await refused("an illegal move", first, "move", turn=turn, move="accept")
            await refused("an old turn", first, "move", turn=turn - 1, move="pack")
            await host.do("pause")
            await refused("a move in a pause", first, "move", turn=turn, move="pack")
            await host.do("resume")
            await first.move("look")
            self.http("a hint", server.get(f"/api/tables/{code}/hint", bearer(first.token)))
            await second.reach((await first.move("chaal 2"))["version"])
            await second.move("show")
            last = await host.do("end_evening")
            await refused("a deal after the end", host, "deal")
            await asyncio.gather(guest.reach(last["version"]), watcher.reach(last["version"]))
            await host.send({"type": "ping"})
            while (await host.receive())["type"] != "pong":
                pass
        async with self.client(code, "wrong") as stranger:
            await stranger.receive()
            self.lines.append(f"to a wrong hello is {stranger.received[0]['code']}")
            self.lines.append(f"to a wrong hello closes with {stranger.socket.close_code}")
        records = self.http("the records", server.get(f"/t/{code}/rounds.jsonl")).body
        self.samples["record"] += map(json.loads, records.splitlines())

    async def real_cards(self):
        server, refused = self.server, self.refused
        code, (token,) = server.new_table("North", cards="real")
        async with self.client(code, token) as host:
            self.lines += value_lines("a new table's settings", "is", host.view["settings"])
            await refused("an undo at the start", host, "undo")
            await refused("a deal for one", host, "deal")
            await host.do("add_player", name="South")
            await refused("gains that don't add up", host, "quick_score", gains={"p1": 5, "p2": -4})
            await refused("correcting an unplayed round", host, "correct", round=9, gains={"p1": 1, "p2": -1})
            await host.do("choose_dealer", player="p2")
            await host.do("deal")
            await host.move("show", seat=0)
            for name, fields in {
                "a winner who isn't playing": {"winners": [7]},
                "a card that isn't one": {"hands": {"0": "As Ks Xx", "1": "2d 3d 4d"}},
                "a card twice": {"hands": {"0": "As Ks Qs", "1": "As 3d 4d"}},
                "a hand of two cards": {"hands": {"0": "As Ks", "1": "2d 3d 4d"}},
            }.items():
                await refused(name, host, "declare", turn=host.view["turn"], **fields)
            await host.do("declare", turn=host.view["turn"], hands={"0": "As Ks Qs", "1": "2d 3d 9c"})
            await host.do("undo")
            await host.do("declare", turn=host.view["turn"], winners=[1])
        async with self.client(code):
            sheet = self.http("the score sheet", server.get(f"/t/{code}/scores.csv")).body
            self.lines.append(f"the score sheet begins {sheet.decode('utf-8-sig').splitlines()[:2]}")
