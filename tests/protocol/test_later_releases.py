"""A later release may send new values. Today's client passes over them, and release 1's is spared them."""

import asyncio
import json

import pytest
from msgspec.structs import replace

from teenpatti import VARIATIONS, Offer, Variation
from teenpatti.bots import make_bot
from teenpatti.client import Client
from teenpatti.protocol.updates import Updates
from teenpatti.server.live import audience
from teenpatti.table import Runner, Views
from tests.server import harness


class LaterVariation(Variation, frozen=True):
    passes: str = "none"


ROUNDS = {
    "a new part": lambda round: replace(round, variation=LaterVariation("pass-one", passes="left")),
    "a new ending": lambda round: replace(round, ending="dawn"),
}

OLD_CLIENT = """
import asyncio, json, sys
from teenpatti.bots import make_bot
from teenpatti.client import Client

async def main(link, token):
    async with Client(link, token=token) as client:
        await client.send("chat", text="hello")
        updates = client.updates()
        kinds = {event.kind for _ in range(2) for event in (await anext(updates)).events}
        playing = asyncio.create_task(client.play(make_bot("caller")))
        await client.send("chat", text="again")
        await asyncio.sleep(0.2)
        view, waits = client.view, not playing.done()
        await client.move("pack")
        seat = view.seats[0]
        offers = [offer.move for offer in view.offers]
        print(json.dumps([view.round, view.phase, view.end, seat.status, seat.absent, seat.cards, offers]))
        print(json.dumps([sorted(kinds), waits, view.to_act == view.you]))

asyncio.run(main(*sys.argv[1:]))
"""


@pytest.fixture
def later(monkeypatch):
    """Makes the server send what a later release might, and each round as `change` leaves it."""

    def plant(change):
        views_of, own_part, adopt, log = Runner.views, Views.own_part, Runner.adopt, audience.log

        def later_views(*args):
            views = views_of(*args)
            first, *others = views.public.seats
            seats = [replace(first, status="swapping", absent="queueing"), *others]
            views.public = replace(views.public, phase="drawing", end="dawn", seats=seats)
            return views

        def later_part(views, *args):
            own = own_part(views, *args)
            return replace(
                own,
                seats={0: replace(views.public.seats[0], cards=("Jo", "As", "2d"))},
                offers=(*own.offers, Offer("swap", 1)),
                round=own.round and change(own.round),
            )

        def later_events(real):
            return lambda *args: [replace(event, kind="fireworks") for event in real(*args)]

        monkeypatch.setattr(Runner, "views", later_views)
        monkeypatch.setattr(Views, "own_part", later_part)
        monkeypatch.setattr(Runner, "adopt", later_events(adopt))
        monkeypatch.setattr(audience, "log", later_events(log))

    return plant


async def dealt_table(server):
    """Two players, with the first to act."""
    code, (north, _) = await server.call("new_table", "North", "South")
    async with harness.Client(server.url, code, north) as host:
        await host.do("choose_dealer", player="p2")
        await host.do("deal")
    return code, north


@pytest.mark.parametrize("change", ROUNDS.values(), ids=ROUNDS)
async def test_release_1_gets_values_that_it_knows_and_its_bot_waits(inside, release_1, later, change):
    server = await inside()
    code, token = await dealt_table(server)
    later(change)
    printed = await asyncio.to_thread(release_1.run, OLD_CLIENT, f"{server.url}/t/{code}", token)
    moves = ["look", "pack", "chaal", "show"]
    assert [*map(json.loads, printed.splitlines())] == [
        [None, "playing", "host", "waiting", "sitting_out", ["??", "As", "2d"], moves],
        [["note"], True, True],
    ]


@pytest.mark.parametrize("change", ROUNDS.values(), ids=ROUNDS)
async def test_todays_client_takes_new_values_and_packs_in_a_round_that_it_cannot_read(inside, later, change):
    server = await inside()
    code, token = await dealt_table(server)
    later(change)
    async with asyncio.timeout(harness.PATIENCE), Client(f"{server.url}/t/{code}", token=token) as client:
        view, seat = client.view, client.view.seats[0]
        assert (view.round, view.phase, view.end, seat.status) == (None, "drawing", "dawn", "swapping")
        playing = asyncio.create_task(client.play(make_bot("caller")))
        async for update in client.updates():
            assert {event.kind for event in update.events} == {"fireworks"}
            if update.view.played:
                break
        playing.cancel()
        assert [seat.points for seat in client.view.seats] == [99, 101]


async def test_a_round_is_withheld_only_if_it_is_new_and_the_client_has_not_asked(inside, later):
    server = await inside()
    code, token = await dealt_table(server)

    async def round_for(query):
        client = harness.Client(server.url, code, token, round=True)
        client.address += query
        async with client:
            return client.view["round"]

    later(lambda round: replace(round, variation=LaterVariation("plain")))
    assert (await round_for(""))["variation"]["passes"] == "none"
    later(ROUNDS["a new part"])
    assert await round_for("?understands=new_values") is None
    assert (await round_for("?understands=telepathy,new_rounds"))["variation"]["passes"] == "left"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"ending":null', '"ending":"dawn"'),
        ('"order":"highest"', '"order":"nearest"'),
        ('"cards":3', '"cards":2'),
    ],
)
async def test_todays_client_keeps_the_rest_of_a_view_whose_round_will_not_decode(
    inside,
    monkeypatch,
    old,
    new,
):
    server = await inside()
    code, token = await dealt_table(server)
    to = Updates.to
    monkeypatch.setattr(Updates, "to", lambda *args: to(*args).replace(old.encode(), new.encode()))
    async with Client(f"{server.url}/t/{code}", token=token) as client:
        assert (client.view.round, client.view.pot) == (None, 2)


OLD_CLIENT_AT_A_PARTY = """
import asyncio, json, sys
from teenpatti.client import Client

async def main(link, token):
    async with Client(link, token=token) as client:
        for variation in sys.argv[3:]:
            await client.send("choose_variation", variation=variation)
            await client.send("deal")
            readable = client.view.round is not None
            await client.move("leave")
            while client.view.phase == "playing":
                await asyncio.sleep(0.01)
            print(json.dumps([variation, readable]))

asyncio.run(main(*sys.argv[1:3]))
"""


async def test_release_1_sits_through_every_variation_and_reads_the_rounds_that_it_can(inside, release_1):
    server = await inside()
    code, (token,) = await server.call(
        "new_table", "North", bots=["easy"] * 3, settings={"starting_points": 5000}
    )
    link = f"{server.url}/t/{code}"
    printed = await asyncio.to_thread(release_1.run, OLD_CLIENT_AT_A_PARTY, link, token, *VARIATIONS)
    readable = [name for name, read in map(json.loads, printed.splitlines()) if read]
    assert readable == [*list(VARIATIONS)[:13], "best-of-five", "king-little"]
    async with Client(link, token=token) as today:
        assert (today.view.played, today.view.round.variation.name) == (len(VARIATIONS), "high-low")
