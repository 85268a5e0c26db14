"""A program written against release 1, which plays a whole evening. Every release must be able to run it."""

import asyncio

from teenpatti import TeenPattiError
from teenpatti.bots import make_bot
from teenpatti.client import Client


async def play(link, token):
    """The host, a guest and a watcher, at a table that deals itself. Returns what they saw."""
    async with Client(link, token=token) as host, Client(link, "दादी") as guest, Client(link) as watcher:
        listening = asyncio.create_task(listen(watcher))
        await host.send("add_bot", level="medium")
        await guest.send("chat", text="शुभ दीपावली 🪔")
        await guest.send("react", emoji="👏")
        try:
            await guest.send("pause")
        except TeenPattiError as error:
            refused = error.code
        await host.send("deal")
        await asyncio.gather(host.play(make_bot("expert")), guest.play(make_bot("easy")))
        events = await listening
        return {
            "refused": refused,
            "events": events,
            "played": host.view.played,
            "end": host.view.end,
            "points": sum(standing.points for standing in guest.view.standings),
            "names": sorted(standing.name for standing in guest.view.standings),
        }


async def listen(client):
    events = []
    async for update in client.updates():
        view = update.view
        events += [(event.kind, str(event.text)) for event in update.events]
        phrases = [view.variation.title, view.variation.rule]
        phrases += [seat.hand.in_full for seat in view.seats if seat.hand]
        phrases += [*view.result.winners, *view.result.reasons] if view.result else []
        events += [("view", str(phrase)) for phrase in phrases]
        if view.phase == "over":
            return events
    raise AssertionError("the updates ended before the evening")
