"""Play on while servers are killed, then check the database against what the players were told."""

import asyncio
import random
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

import aiohttp

from teenpatti.store.store import open_store
from tests.groups.restless import RestlessParty
from tests.server.harness import PATIENCE, Client, Server

POINTS = 100_000
PEOPLE = ("North", "East", "South")
TIMED_OUT = ("pack", "refuse", "accept")


@dataclass
class Game:
    """One table, as its players have seen it. If `timed`, one more player never moves."""

    code: str
    timed: bool
    first_version: int
    acks: dict = field(default_factory=dict)  # version: the player and their message
    states: dict = field(default_factory=dict)  # version: what everyone could see
    newest: int = 0
    timeouts: set = field(default_factory=set)

    def saw(self, message):
        view, version = message["view"], message["version"]
        assert sum(seat["points"] for seat in view["seats"]) + view["pot"] == POINTS * len(view["seats"])
        state = view["turn"], view["pot"], [(seat["status"], seat["points"]) for seat in view["seats"]]
        assert self.states.setdefault(version, state) == state, "two states have one version"
        self.newest = max(self.newest, version)
        if any("out of time" in event["text"]["text"] for event in message["events"]):
            self.timeouts.add(view["turn"])

    def acknowledged(self, version, player, message):
        assert self.acks.setdefault(version, (player, message)) == (player, message), "a version was reused"
        self.newest = max(self.newest, version)


class Person:
    """Plays through any node, and sends a message again until it is answered."""

    def __init__(self, run, game, token, seed):
        self.run, self.game, self.token, self.rng = run, game, token, random.Random(seed)
        self.pending = self.last = self.last_version = None

    async def play(self):
        while self.pending or not self.run.finishing:
            client = Client(self.rng.choice(self.run.servers).url, self.game.code, self.token)
            with suppress(aiohttp.ClientError, ConnectionError):
                promised = self.game.newest
                try:
                    await client.connect()
                    if client.view:
                        assert client.version >= promised, "an acknowledged or shown move was lost"
                        await self._play_on(client)
                    else:
                        assert all(error["code"] == "unavailable" for error in client.received), (
                            client.received
                        )
                except aiohttp.WSServerHandshakeError as refused:
                    assert refused.status == 503, refused
                finally:
                    await client.close()
            await asyncio.sleep(self.rng.uniform(0.1, 0.4))

    async def _play_on(self, client):
        self.game.saw(client.received[-1])
        # With nothing unanswered, repeat the last message, as if its ack had been lost.
        self.pending = self.pending or self.last
        if self.pending:
            self.run.counts["resent after an ack" if self.pending is self.last else "resent unanswered"] += 1
            await client.send(self.pending)
        answered_at = 0
        while self.pending or not self.run.finishing:
            if not self.pending and client.version >= answered_at and (message := self._choose(client.view)):
                if self.run.restarting:  # leave the processor to the server that is starting
                    await asyncio.sleep(0.2)
                self.pending = message | {"id": f"{self.rng.getrandbits(64):x}"}
                await client.send(self.pending)
            try:
                async with asyncio.timeout(0.5):
                    message = await client.receive()
            except TimeoutError:
                continue
            client.received.clear()
            if message is None:
                return
            if message["type"] == "view":
                self.game.saw(message)
            elif message["type"] == "ack":
                answered_at = message["version"]
                assert self.pending is not self.last or answered_at == self.last_version, "it acted twice"
                self.game.acknowledged(answered_at, client.view["your_id"], self.pending)
                self.last, self.last_version, self.pending = self.pending, answered_at, None
            elif message["code"] == "unavailable":
                self.run.counts["unavailable"] += 1
                return
            else:  # only the clock can overtake a move
                assert self.game.timed and self.pending is not self.last, message
                assert message["code"] in ("stale_turn", "illegal_move"), message
                self.pending, answered_at = None, client.version

    def _choose(self, view):
        if view["you"] == 0:
            if away := [seat["id"] for seat in view["seats"] if seat.get("absent")]:
                return {"type": "sit_in", "player": away[0]}
            if view["to_act"] is None:
                return {"type": "deal"}
        if view["to_act"] != view["you"]:
            return None
        offer = self.rng.choice(view["offers"])
        move = f"chaal {offer['cost']}" if offer["move"] == "chaal" else offer["move"]
        return {"type": "move", "turn": view["turn"], "move": move}


class Run:
    def __init__(self, servers, postgres, seed):
        self.servers, self.postgres, self.rng = servers, postgres, random.Random(seed)
        self.games, self.people, self.counts = [], [], Counter()
        self.restarting = self.finishing = False

    def add_table(self, timed):
        names = (*PEOPLE, "Asleep") if timed else PEOPLE
        settings = {"starting_points": POINTS, "turn_seconds": 1 if timed else None}
        code, tokens = self.rng.choice(self.servers).new_table(*names, bots=["medium"], settings=settings)
        game = Game(code, timed, len(names))
        self.games.append(game)
        self.people += [Person(self, game, token, self.rng.random()) for token in tokens[: len(PEOPLE)]]

    async def until(self, condition, what):
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not condition():
            assert asyncio.get_running_loop().time() < deadline, f"{what} didn't resume"
            await asyncio.sleep(0.01)

    async def progress(self):
        """Wait until every table without a sleeper has moved on."""
        marks = [(game, game.newest + 3) for game in self.games if not game.timed]
        await self.until(lambda: all(game.newest >= mark for game, mark in marks), "play")

    async def wreak(self, kills, crash_every):
        for number in range(1, kills + 1):
            await self.progress()
            await asyncio.sleep(self.rng.uniform(0, 0.2))
            victim = self.rng.choice(self.servers)
            victim.kill()
            self.counts["kills"] += 1
            self.restarting = True
            await asyncio.to_thread(victim.start)
            self.restarting = False
            if self.postgres and number % crash_every == 0:
                await self.progress()
                await asyncio.to_thread(self.postgres.stop)
                await asyncio.to_thread(self.postgres.start)
                self.counts["database crashes"] += 1
        await self.progress()
        marks = [(game, len(game.timeouts)) for game in self.games if game.timed]
        await self.until(lambda: any(len(game.timeouts) > mark for game, mark in marks), "the clocks")
        await self.until(lambda: self.counts["seatings"] and self.counts["people moved"], "seating")
        self.finishing = True

    async def audit(self, store, game):
        table = await store.load(game.code)
        rounds = [(line.players, line.round) for line in await store.lines(table)]
        assert len(rounds) == table.evening.played
        assert all(sum(round.gains) == 0 for _, round in rounds)
        for player, score in table.evening.scores.items():
            won = sum(round.gains[players.index(player)] for players, round in rounds if player in players)
            assert score.points == POINTS + won
        if table.live_round:
            rounds.append((table.evening.players, table.live_round))
        stored = [
            (players[step.seat], str(step).partition(" ")[2])
            for players, round in rounds
            for step in round.history
            if step.move != "beaten"
        ]
        told = [game.acks[version] for version in sorted(game.acks)]
        moves = [(player, message["move"]) for player, message in told if message["type"] == "move"]
        bots = {member.id for member in table.members if member.bot}
        unmatched = iter(moves)
        wanted = next(unmatched, None)
        for move in stored:
            if move == wanted:
                wanted = next(unmatched, None)
            elif move[0] in bots:
                self.counts["bot moves"] += 1
            else:
                assert game.timed and move[1] in TIMED_OUT, f"nobody was told of {move}"
                self.counts["timeouts"] += 1
        assert wanted is None, f"{wanted} was acknowledged and lost"
        assert len(rounds) == sum(message["type"] == "deal" for _, message in told)
        # Every version is one stored move or one other command, so nothing else happened twice.
        assert table.version == game.first_version + len(stored) + len(told) - len(moves)
        self.counts["acknowledged"] += len(told)


async def survive(folder, *, kills, tables, seed, postgres=None, crash_every=2):
    """One server on SQLite, or two on `postgres`, which crashes too. Returns counts of what happened."""
    database = postgres.emptied() if postgres else str(folder / "games.db")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(folder, db=database, pace=0.005)) for _ in range(2 if postgres else 1)
        ]
        run = Run(servers, postgres, seed)
        for number in range(tables):
            run.add_table(timed=number % 4 == 0)
        party = RestlessParty(run, seed)
        async with asyncio.TaskGroup() as group:
            group.create_task(party.organise())
            group.create_task(party.play())
            for person in run.people:
                group.create_task(person.play())
            await run.wreak(kills, crash_every)
    async with open_store(database) as store:
        for game in run.games:
            await run.audit(store, game)
        await party.audit(store)
    return run.counts
