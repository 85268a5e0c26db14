"""Release 1 itself, against today's code: its client, its server and the database that it writes."""

import asyncio
import json

from teenpatti.client import Client
from tests.release.evening import play
from tests.server.harness import PATIENCE, Server

PLAY = """
import asyncio, json, sys
from tests.release.evening import play
print(json.dumps(asyncio.run(play(*sys.argv[1:]))))
"""
ALONE = """
import asyncio, sys
from teenpatti.client import Client
async def main(link, token):
    async with Client(link, token=token) as client:
        await client.send("deal")
        async for update in client.updates():
            view = update.view
            if view.result:
                return print(*[len(set(seat.cards) - {"??"}) for seat in view.seats])
            if view.to_act == view.you:
                await client.send("move", turn=view.turn, move="pack")
asyncio.run(main(*sys.argv[1:]))
"""
ROUNDS = 4


def open_evening(server):
    """The link and the host's token. Nobody can run out of points before the last round."""
    settings = {"rounds": ROUNDS, "auto_deal": True, "starting_points": 10_000}
    code, (token,) = server.new_table("Asha", rules={"pot_limit": 40}, variation="joker", settings=settings)
    return f"{server.url}/t/{code}", token


async def say_bot(link, token, shown):
    async with Client(link, token=token, bot=True) as client:
        assert client.view.seats[0].program == shown


def check_evening(seen):
    assert (seen["played"], seen["end"], seen["points"]) == (ROUNDS, "rounds", 30_000)
    assert seen["refused"] == "not_host"
    assert len(seen["names"]) == 3 and {"Asha", "दादी"} < set(seen["names"])
    kinds = [kind for kind, _ in seen["events"]]
    assert kinds.count("deal") == ROUNDS and {"move", "result", "note", "chat", "reaction"} < set(kinds)
    assert any(kind == "chat" and "शुभ दीपावली 🪔" in text for kind, text in seen["events"])
    assert [text for _, text in seen["events"] if not text or "{" in text] == []


def test_its_client_plays_an_evening_on_today_s_server(release_1, tmp_path):
    with Server(tmp_path) as server:
        link, token = open_evening(server)
        asyncio.run(say_bot(link, token, shown=True))
        check_evening(json.loads(release_1.run(PLAY, link, token)))


def test_its_client_reads_a_round_after_which_the_bots_show(release_1, tmp_path):
    with Server(tmp_path) as server:
        code, (token,) = server.new_table(
            "Asha", bots=["easy", "mirchi"], settings={"bots_show": True, "speed": "fast"}
        )
        assert release_1.run(ALONE, f"{server.url}/t/{code}", token).split() == ["3", "3", "3"]


async def test_today_s_client_plays_an_evening_on_its_server(release_1, tmp_path):
    with release_1.server(tmp_path) as server:
        link, token = open_evening(server)
        await say_bot(link, token, shown=False)
        check_evening(await asyncio.wait_for(play(link, token), PATIENCE))
