"""Groups on both databases, across nodes and restarts, and in the operator's hands."""

import asyncio
import random
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from teenpatti.group.change import Archive, Surroundings
from teenpatti.group.commands import dispatch
from teenpatti.group.commands.types import SeatEveryone
from teenpatti.server.keys import new_code
from teenpatti.store.groups import GroupStore
from teenpatti.store.store import open_store
from teenpatti.table import Context, read_command, submit
from tests.groups.guests import Guests, bearer, finish_round
from tests.groups.in_memory import House
from tests.release.test_format_1 import FILES, REAL
from tests.server.harness import Client, Server

OUTSIDE = Surroundings(Context(0, random.Random(0)), new_code, Archive())


async def test_a_seating_that_loses_to_a_deal_at_one_table_saves_nothing(database):
    house = House(6)
    async with open_store(database) as store:
        groups = GroupStore(store)
        seating = dispatch.submit(house.party, house.party.group.organising, SeatEveryone(2), OUTSIDE)
        assert await groups.save(None, {}, seating, None)
        party = await groups.load("GROUP")
        late = dispatch.submit(party, party.group.organising, SeatEveryone(3, real=1), OUTSIDE)
        last = party.tables[max(party.tables)]
        deal = submit(last, last.host, read_command({"type": "deal", "id": "a"}), OUTSIDE.context)
        assert await store.save(last.version, deal)
        before = await groups.load("GROUP")
        assert not await groups.save(party.group.version, party.tables, late, ("key", b"body"))
        assert (await groups.load("GROUP"), await groups.receipt("GROUP", "key")) == (before, None)
        assert await groups.delete(before)
        assert [await groups.load("GROUP"), await store.load(last.code)] == [None, None]


@pytest.mark.long
async def test_nodes_share_a_group_and_what_waits_outlives_the_node_that_was_asked(tmp_path, postgres):
    url = postgres.emptied()
    with Server(tmp_path, db=url) as first, Server(tmp_path, db=url) as second:
        here = Guests.gather(first, 6)
        there = Guests(second, here.code, here.organiser)
        there.tokens = here.tokens
        async with there.socket() as tv:
            seatings = [asyncio.to_thread(node.do, "seating", most=3) for node in (here, there) * 3]
            views = await asyncio.gather(*seatings)
            await tv.reach(max(view["version"] for view in views))
            assert sorted(seat["id"] for table in tv.view["tables"] for seat in table["seats"]) == [
                *here.tokens
            ]
            won = await here.play_round(tv.view["tables"][0])
            await tv.until(lambda view: view["played"] == 1)
            assert {p["id"]: p["net"] for p in tv.view["people"] if p["net"]} == won
        table = tv.view["tables"][1]
        async with there.phone(table) as host:
            await host.do("deal")
            assert here.do("seating", wait=True)["reshuffle"]
            first.kill()
            for seat in table["seats"][1:]:
                await host.send({"type": "pack_for", "id": seat["id"], "player": seat["id"]})
            while await host.receive():
                pass
        assert [len(table["seats"]) for table in there.view()["tables"]] == [6]


@pytest.mark.long
async def test_a_reshuffle_that_was_due_at_a_kill_is_done_when_one_phone_is_back(tmp_path):
    with Server(tmp_path, pace=10) as server:
        guests = Guests.gather(server, 4)
        table = guests.do("seating", most=2)["tables"][0]
        async with guests.phone(table) as host:
            await host.do("deal")
            guests.do("seating", wait=True)
            await finish_round(host)
        server.options += ["--pace", "0"]
        server.restart()
        async with guests.phone(table) as host:
            await host.until(lambda view: len(view["seats"]) == 4 and not view["group"]["held"])


async def test_release_1_s_table_becomes_a_group_that_is_backed_up_listed_and_not_swept_away(tmp_path, run):
    database, copy = shutil.copy(FILES / "tables.sqlite", tmp_path), tmp_path / "copy.db"
    assert "Copied 2 tables to" in run("backup", tmp_path / "old.db", "--db", database).out
    assert REAL["code"] in run("tables", "--db", database).out
    with Server(tmp_path, db=database) as server:
        code, token = REAL["code"], REAL["tokens"][0]
        spare = run("tables", code, "--db", database).out.partition("#seat=")[2].strip()
        sheet = server.get(f"/ui/tables/{code}/sheet").json
        assert server.post(f"/api/tables/{code}/group", {"title": "Ours"}, bearer(spare)).status == 201
        guests = Guests(server, code, spare)
        assert guests.people("net") == {player["id"]: player["net"] for player in sheet["players"]}
        guests.do("call_off_round", table=code)
        other = guests.do("move", people=["p1"], new="dealt")["tables"][1]["code"]
        assert run("tables", other, "--db", database).out.strip().endswith(f"/g/{code}#seat={spare}")
        async with Client(server.url, other, spare) as phone:
            assert phone.view["your_id"] == "p1"
        assert re.search(rf"{code} +Ours +3 +1", run("tables", "--db", database).out)
        before = guests.view(token), guests.history()
        assert "Copied 3 tables and 1 group to" in run("backup", copy, "--db", database).out
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    sweep = re.sub(r"\d{10}", "9" * 10, re.search("```sql(.*?)```", manual, re.DOTALL)[1])
    with closing(sqlite3.connect(copy)) as connection:
        connection.executescript(sweep)
        assert connection.execute("SELECT count(*) FROM tables").fetchone() == (2,)
        with pytest.raises(sqlite3.IntegrityError):
            connection.execute("DELETE FROM tables")
    with Server(tmp_path, db=copy) as server:
        guests = Guests(server, code, token)
        assert (guests.view(), guests.history()) == before


async def test_moved_phones_behind_one_address_are_not_taken_for_guessers(inside):
    site = await inside()
    guests = await asyncio.to_thread(Guests.gather, site.server, 2)
    (table,) = (await asyncio.to_thread(guests.do, "seating"))["tables"]
    await asyncio.to_thread(guests.do, "move", people=["p2"])
    for _ in range(35):
        async with guests.phone(table, "p2") as phone:
            assert phone.received[-1]["code"] == "bad_token"
    recounts = [await asyncio.to_thread(guests.ask, "recount") for _ in range(6)]
    assert [reply.status for reply in recounts] == [200] * 5 + [429]
