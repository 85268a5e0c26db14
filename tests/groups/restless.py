"""A group that is seated, moved and played without pause, for the test that kills servers."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import aiohttp

from teenpatti.group.views import group_view
from teenpatti.store.groups import GroupStore
from tests.groups.guests import Guests, bearer
from tests.server.harness import PATIENCE, Client

PEOPLE, POINTS = 9, 100_000


def seating(view):
    return {person["id"]: person["table"] for person in view["people"]}


class RestlessParty:
    """Only its organiser moves people, so they know where everyone must be."""

    def __init__(self, run, seed):
        self.run, self.rng = run, random.Random(seed)
        self.guests = Guests.gather(run.servers[0], PEOPLE, settings={"starting_points": POINTS})
        self.seats = seating(self.guests.do("seating", most=3, real=1))
        self.changes, self.may_have_waited, self.organised = PEOPLE + 1, 0, False
        self.lines_shown = Counter()

    async def request(self, path="", body=None, key=None):
        """Through any node, again and again until it is answered. Gives the view, or None if refused."""
        headers = bearer(self.guests.organiser) | ({"Idempotency-Key": key} if key else {})
        while True:
            address = self.rng.choice(self.run.servers).url + self.guests.path + path
            with suppress(aiohttp.ClientError, ConnectionError):
                async with aiohttp.request(
                    "POST" if key else "GET", address, json=body, headers=headers
                ) as reply:
                    answer = await reply.json()
                if reply.status == 200:
                    return self.checked(answer)
                assert answer["error"]["code"] in ("unavailable", "round_in_play"), answer
                if reply.status != 503:
                    return None
            self.run.counts["seatings and moves resent"] += bool(key)
            await asyncio.sleep(0.2)

    def checked(self, view):
        seated = [(seat["id"], table["code"]) for table in view["tables"] for seat in table["seats"]]
        assert sorted(seated) == sorted(seating(view).items()), "someone is at two tables, or at none"
        assert sum(person["net"] for person in view["people"]) == 0
        in_pots = sum(table["pot"] for table in view["tables"])
        assert sum(person["points"] for person in view["people"]) + in_pots == PEOPLE * POINTS
        return view

    async def organise(self):
        while not self.run.finishing:
            view = await self.request()
            assert seating(view) == self.seats, "an acknowledged seating or move was lost"
            person, table = self.rng.choice(view["people"])["id"], self.rng.choice(view["tables"])["code"]
            how = {
                "type": "seating",
                "most": self.rng.randint(3, 5),
                "by": self.rng.choice(["random", "standing"]),
            }
            command = self.rng.choice([how, {"type": "move", "people": [person], "table": table}])
            command["wait"], key = self.rng.random() < 0.7, f"{self.rng.getrandbits(64):x}"
            if await self.request("/commands", command, key):
                view = await self.settled()
                moved = self.seats | {person: table}
                self.seats = seating(view)
                if command["type"] == "move":
                    assert self.seats == moved
                else:
                    sizes = Counter(self.seats.values()).values()
                    assert len(sizes) == -(-PEOPLE // how["most"]) and max(sizes) - min(sizes) <= 1
                assert seating(await self.request("/commands", command, key)) == self.seats, "it acted twice"
                self.changes += 1
                self.may_have_waited += command["wait"]
                self.run.counts["seatings" if command["type"] == "seating" else "people moved"] += 1
            await asyncio.sleep(0.3 if self.run.restarting else 0.02)
        self.organised = True

    async def settled(self):
        async with asyncio.timeout(PATIENCE):
            while True:
                view = await self.request()
                if not (view["reshuffle"] or any(person["moving"] for person in view["people"])):
                    return view
                await asyncio.sleep(0.05)

    async def play(self):
        """Each table's host deals or packs for someone, so that a seating often finds a round in play."""
        while not self.organised:
            for table in (await self.request())["tables"]:
                host = Client(
                    self.rng.choice(self.run.servers).url, table["code"], self.guests.tokens[table["host"]]
                )
                with suppress(aiohttp.ClientError, ConnectionError):
                    try:
                        await self._take_a_step(await host.connect())
                    finally:
                        await host.close()
            await asyncio.sleep(0.3 if self.run.restarting else 0.02)

    async def _take_a_step(self, host):
        if not (view := host.view):
            return
        assert view["lines"] >= self.lines_shown[view["table"]], "a round that was shown was lost"
        self.lines_shown[view["table"]] = view["lines"]
        if view["phase"] == "playing":
            commands = [
                {"type": "pack_for", "player": s["id"]} for s in view["seats"] if s["status"] == "blind"
            ][1:]
        else:
            commands = [{"type": "sit_in", "player": s["id"]} for s in view["seats"] if s.get("absent")]
            commands += [{"type": "deal"}] * (self.rng.random() < 0.5)
        for command in commands:
            await host.send(command | {"id": f"{self.rng.getrandbits(64):x}"})
            while (message := await host.receive()) and message["type"] == "view":
                pass

    async def audit(self, store):
        party, nets = await GroupStore(store).load(self.guests.code), Counter()
        people = group_view(party).people
        assert {person.id: person.table for person in people} == self.seats
        for table in party.tables.values():
            assert table.line_count >= self.lines_shown[table.code]
            for line in await store.lines(table):
                nets.update(dict(zip(line.players, line.points, strict=True)))
                self.run.counts["rounds in the group"] += 1
            assert all(self.seats[m.id] == table.code for m in table.members if m.token_hash)
        assert {person.id: person.net for person in people} == {id: nets[id] for id in self.seats}
        # Each request made one version, and one more if it waited.
        assert self.changes <= party.group.version <= self.changes + self.may_have_waited
