"""A database with a group opens whole. The files in format-2/ must never be changed or remade.

groups.json holds the tokens for groups.sqlite, and what was seen when it was saved: a group's third evening,
with a reshuffle waiting for a round, and a table on its own with a queue.
"""

import json
import shutil
from pathlib import Path

from tests.groups.guests import Guests, bearer
from tests.release.test_format_1 import limited_to
from tests.server.harness import Client, Server

FILES = Path(__file__).with_name("format-2")
SAVED = json.loads((FILES / "groups.json").read_text("utf-8"))


async def test_the_group_and_every_table_are_as_they_were_and_go_on(tmp_path):
    with Server(tmp_path, db=shutil.copy(FILES / "groups.sqlite", tmp_path)) as server:
        guests = Guests(server, SAVED["group"], SAVED["tokens"]["p1"])
        guests.tokens = SAVED["tokens"]
        for code, table in SAVED["tables"].items():
            async with Client(server.url, code, table["token"]) as host:
                assert (host.version, limited_to(table["view"], host.view)) == (
                    table["version"],
                    table["view"],
                )
        again = bearer(guests.organiser) | {"Idempotency-Key": "last seating"}
        view = server.post(f"{guests.path}/seating", {"most": 10, "wait": True}, again).json
        assert limited_to(SAVED["view"], view) == SAVED["view"]
        assert [guests.view(token)["you"] for token in guests.tokens.values()] == [*guests.tokens]
        assert server.get(guests.path, bearer(SAVED["removed"])).status == 401
        for _ in range(2):
            assert limited_to(SAVED["history"], guests.history()) == SAVED["history"]
            guests.do("recount")

        real, dealt = sorted(view["tables"], key=lambda table: table["cards"] == "dealt")
        async with guests.phone(real) as host:
            await host.do("undo")
        nets = guests.people("net")
        assert nets["p8"] == next(person["net"] for person in view["people"] if person["id"] == "p8") - 4
        async with guests.phone(dealt) as host, guests.socket() as tv:
            for seat in dealt["seats"][1:]:
                await host.send({"type": "pack_for", "id": seat["id"], "player": seat["id"]})
            await tv.until(lambda view: [len(table["seats"]) for table in view["tables"]] == [6])
        assert sum(guests.people("points")[seat["id"]] for seat in tv.view["tables"][0]["seats"]) == 6 * 50
        guests.do("let_in", request=SAVED["asked"]["request"])
        assert guests.view(SAVED["asked"]["token"])["you"] == "p9"
        assert server.post(f"{guests.path}/people", {"name": "New", "pass": SAVED["pass"]}).status == 201
