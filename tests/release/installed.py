"""Run by scripts/check-install, inside a clean environment that has no extras."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import teenpatti
from teenpatti.bots import make_bot
from teenpatti.client import Client
from tests.server.harness import PATIENCE, Server

package = Path(teenpatti.__file__).parent
assert package.is_relative_to(sys.prefix) and (package / "py.typed").exists(), package

command = Path(sys.executable).with_name("teenpatti")
for arguments, extra in ((["solve"], "research"), (["serve", "--db", "postgresql:///nowhere"], "postgres")):
    refused = subprocess.run([command, *arguments], capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert refused.returncode == 1 and f"[{extra}]" in refused.stderr, refused


async def play(link, token):
    async with asyncio.timeout(PATIENCE), Client(link, token=token) as client:
        await client.play(make_bot("expert"))
        assert (client.view.played, sum(seat.points for seat in client.view.seats)) == (2, 300)


with Server("data") as server:
    settings = {"rounds": 2, "auto_deal": True}
    code, (token,) = server.new_table("Asha", bots=["easy", "expert"], settings=settings, deal=True)
    for path in ("/", "/learn", "/puzzles", "/who-wins", f"/t/{code}"):
        page = server.get(path, {"Accept-Language": "hi"})
        assert page.status == 200 and "तीन पत्ती" in page.body.decode(), path
        for file in re.findall(r'(?:href|src)="(/static/[^"]+)"', page.body.decode()):
            assert server.get(file).status == 200, file
    assert server.get("/static/languages/hi.json").json["Chaal"] == "चाल"
    assert len(server.get("/ui/puzzles?day=2027-01-01").json["daily"]) == 5
    asyncio.run(play(f"{server.url}/t/{code}", token))
    assert "failed" not in server.log, server.log
