"""Release 1's server writes a database. From copies of it, both servers must then do just the same."""

import asyncio
import json
import re
import shutil
from typing import NamedTuple

import msgspec
import pytest

from teenpatti.web.languages import languages
from tests.release.promises.private import Phrase
from tests.server.harness import Client, Server

OWN = {"name": "दादी का खेल", "cards": 4, "board": 1, "wild_board": "rank", "order": "lowest"}


class Saved(NamedTuple):
    code: str
    tokens: list


async def write_dealt(server):
    """One round is over, and in the second a sideshow waits for its answer."""
    rules = {"preset": "classic", "boot": 2, "pot_limit": 200}
    table = Saved(*server.new_table("Asha", "Dadi", "Ravi", rules=rules, variation=OWN))
    asha, dadi, ravi = (Client(server.url, table.code, token) for token in table.tokens)
    async with asha, dadi, ravi:
        await asha.do("top_up", player="p2", points=7)
        await asha.do("choose_dealer", player="p3")
        await asha.do("deal")
        await play([(asha, "chaal 2"), (dadi, "pack"), (ravi, "look"), (ravi, "chaal 4"), (asha, "show")])
        await asha.do("choose_dealer", player="p3")
        await asha.do("deal")
        await ravi.do("rename", name="Ravi Kaka")
        await dadi.do("chat", text="शुभ दीपावली 🪔")
        await asha.do("add_bot", level="easy")
        await asha.do("pause")
        await asha.do("resume")
        await play([(player, move) for player in (asha, dadi, ravi) for move in ("look", "chaal 4")])
        await play([(asha, "sideshow")])
    return table


async def play(moves):
    for player, move in moves:
        await player.send({"type": "ping"})
        while (await player.receive())["type"] != "pong":  # by then it has read every view
            pass
        await player.move(move)


async def write_real(server):
    """Every kind of line is on the sheet, and a show waits to be told who won."""
    table = Saved(*server.new_table("Asha", cards="real", players=["Dadi", "Ravi"]))
    async with Client(server.url, table.code, table.tokens[0]) as host:
        await host.do("quick_score", gains={"p1": 5, "p2": -5})
        await host.do("top_up", player="p3", points=20)
        await host.do("correct", round=1, gains={"p1": 3, "p2": -3})
        for finished in (True, False):
            await host.do("choose_dealer", player="p3")
            await host.do("deal")
            for seat, move in ((0, "chaal 1"), (1, "pack"), (2, "chaal 2"), (0, "show")):
                await host.move(move, seat=seat)
            if finished:
                await host.do("declare", turn=host.view["turn"], hands={"0": "As Ks Qs", "2": "2d 3d 9c"})
                await host.do("undo")
                await host.do("declare", turn=host.view["turn"], hands={"0": "As Ks 4d", "2": "2d 3d 9d"})
    return table


async def carry_on(server, dealt, real):
    """All that the hosts see as they play on, and undo back to the start."""
    seen = {}
    asha, dadi, ravi = (Client(server.url, dealt.code, token, round=True) for token in dealt.tokens)
    async with dadi, ravi, asha:
        seen["dealt"] = [asha.received[0]]
        for player, move in ((ravi, "refuse"), (dadi, "pack"), (ravi, "chaal 4"), (asha, "show")):
            await play([(player, move)])
            await asha.reach(player.version)
            seen["dealt"].append(asha.received[-1])
    seen["dealt files"] = files(server, dealt)
    async with Client(server.url, real.code, real.tokens[0], round=True) as host:
        seen["real"] = [host.received[0]]
        await host.do("declare", turn=host.view["turn"], winners=[0])
        seen["real files"] = files(server, real)
        seen["real"].append(host.received[-1])
        while host.view["can_undo"]:
            await host.do("undo")
            seen["real"].append(host.received[-1])
    return seen


def files(server, table):
    records = server.get(f"/t/{table.code}/rounds.jsonl", {"Authorization": f"Bearer {table.tokens[0]}"})
    sheet = server.get(f"/t/{table.code}/scores.csv").body.decode("utf-8-sig")
    return {"records": [*map(json.loads, records.body.splitlines())], "sheet": sheet}


@pytest.fixture(scope="module")
def seen(release_1, tmp_path_factory):
    """What release 1 goes on to show, and what today's server does."""
    folder = tmp_path_factory.mktemp("databases")
    with release_1.server(folder / "old") as old:
        tables = asyncio.run(write_dealt(old)), asyncio.run(write_real(old))
        old.kill()
        shutil.copytree(folder / "old", folder / "new")
        before = asyncio.run(carry_on(old.start(), *tables))
    with Server(folder / "new") as new:
        return before, asyncio.run(carry_on(new, *tables))


def is_phrase(value):
    return isinstance(value, dict) and isinstance(value.get("text"), str)


def lasting(value, old):
    """`value` without the clock, the wording, and the fields that release 1's `old` didn't have."""
    if is_phrase(value):
        return "a phrase"
    if isinstance(value, dict) and isinstance(old, dict):
        return {key: lasting(value[key], old[key]) for key in old if key in value and key != "now"}
    if isinstance(value, list) and isinstance(old, list) and len(value) == len(old):
        return [lasting(*pair) for pair in zip(value, old, strict=True)]
    return value


@pytest.mark.parametrize("part", ["dealt", "dealt files", "real", "real files"])
def test_today_s_server_opens_plays_on_and_undoes_as_release_1_does(seen, part):
    before, now = (run[part] for run in seen)
    assert lasting(now, before) == lasting(before, before)


def test_the_rounds_were_finished_and_then_all_undone(seen):
    dealt, real = ([message["view"] for message in seen[1][part]] for part in ("dealt", "real"))
    assert [(view["phase"], view["played"]) for view in (dealt[0], dealt[-1])] == [
        ("playing", 1),
        ("between", 2),
    ]
    assert real[0]["question"] and real[1]["played"] == 3
    assert (real[-1]["played"], [seat["points"] for seat in real[-1]["seats"]]) == (0, [100, 100, 100])


def test_saved_notes_keep_their_names_and_numbers_and_are_still_translated(seen):
    before, now = (
        [event for part in ("dealt", "real") for m in run[part] for event in m.get("log", m["events"])]
        for run in seen
    )
    assert {"note", "chat", "undo"} < {event["kind"] for event in now}
    names = "|".join(["Ravi Kaka", *(seat["name"] for seat in seen[0]["dealt"][0]["view"]["seats"]), "Ravi"])
    for old, new in zip(before, now, strict=True):
        english, phrase = (msgspec.convert(event["text"], Phrase) for event in (old, new))
        hindi = languages()["hi"].tell(phrase)
        assert not re.search("[A-Za-z]{2}", re.sub(names, "", hindi)), hindi
        kept = rf"{names}|\d+|शुभ दीपावली 🪔"
        assert set(re.findall(kept, str(english))) <= set(re.findall(kept, hindi)), hindi
