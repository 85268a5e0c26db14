"""Evenings played at random on a real server."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

from tests.server.harness import Client

LONG_NAMES = [
    "Venkatanarasimha Rajuvaripeta",
    "श्रीमती लक्ष्मीनारायण चतुर्वेदी"[:30],
    "=1+1",
    "<img src=x onerror=alert(1)>",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "دادی جان",
    "Chintu 🪔",
    "Priya Subramaniam-Iyer",
    "नानी",
    'Raj, "the boss"',
]
_WEIGHTS = {"look": 3, "chaal": 4, "sideshow": 6, "accept": 4, "show": 3, "all-in": 4}


def play_rounds(server, code, tokens, rounds, seed=1):
    """Returns, for each round, what each player's socket showed of everyone's cards when it ended."""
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
                offers = clients[seat].view["offers"]
                [offer] = rng.choices(offers, [_WEIGHTS.get(offer["move"], 1) for offer in offers])
                amount = f" {rng.choice([offer['cost'], offer['max']])}" if offer["move"] == "chaal" else ""
                await everyone_reads(await clients[seat].move(offer["move"] + amount))
            endings.append([client.view for client in (*clients, watcher)])
        return endings
