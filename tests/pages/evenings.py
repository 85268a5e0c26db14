"""Evenings played at random on a real server."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

from teenpatti.game.round.moves import Offer
from tests.game.random_games import random_move
from tests.server.harness import Client

LONG_NAMES = [
    "Venkatanarasimha Rajuvaripeta",
    "श्रीमती लक्ष्मीनारायण त्रिवेदी",
    "=1+1",
    "<img src=x onerror=alert(1)>",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "دادی جان",
    "Chintu 🪔",
    "Priya Subramaniam-Iyer",
    "नानी",
    'Raj, "the boss"',
]


def play_rounds(server, code, tokens, rounds, seed=1):
    """Returns, for each round, the views when it ended: each player's, then a watcher's."""
    with ThreadPoolExecutor(1) as thread:  # the caller may have an event loop of its own
        return thread.submit(asyncio.run, _play(server, code, tokens, rounds, random.Random(seed))).result()


async def _play(server, code, tokens, rounds, rng):
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(Client(server.url, code, token)) for token in tokens]
        watcher, endings = await stack.enter_async_context(Client(server.url, code)), []

        async def everyone_reads(ack):
            for client in (*clients, watcher):
                await client.reach(ack["version"])

        for _ in range(rounds):
            await everyone_reads(await clients[0].do("deal"))
            while (seat := watcher.view["to_act"]) is not None:
                offers = [Offer(**offer) for offer in clients[seat].view["offers"]]
                await everyone_reads(await clients[seat].move(random_move(rng, offers)))
            endings.append([client.view for client in (*clients, watcher)])
        return endings
