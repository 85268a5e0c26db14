"""The report's route, and the profile's cookie."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import pytest

from teenpatti.server.limits import PROFILE_BYTES, REPORTS
from teenpatti.store.store import open_store
from teenpatti.table.views.report import MOST_LINES
from tests.server.harness import Server
from tests.server.strain.histories import TOKEN, store_past


@pytest.mark.long
def test_a_report_needs_a_seat_and_is_bounded_and_rate_limited(tmp_path):
    database, code = str(tmp_path / "long.db"), "A" * 12

    async def fill():
        async with open_store(database) as store:
            await store_past(store, code, [2, MOST_LINES + 1, 1])

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, fill()).result()
    with Server(tmp_path, db=database, rate_limit=True) as server:
        path, mine = f"/ui/tables/{code}/report", {"Authorization": f"Bearer {TOKEN}"}
        assert server.get(path).status == 401
        reports = [server.get(f"{path}?evening={number}", mine).json for number in (1, 2)]
        assert [(one["rounds"], one["cut"]) for one in reports] == [(2, False), (MOST_LINES, True)]
        assert 0 < reports[1]["play"]["rounds"] < MOST_LINES
        assert server.get(f"{path}?evening=9", mine).status == 404
        assert {server.get(path, mine).status for _ in range(2 * REPORTS.burst)} == {200, 429}


def test_a_profile_comes_back_as_a_bounded_cookie(server):
    profile = {"name": 'नानी; Path=/x "\r\n', "evenings": 3}
    cookie, *flags = server.post("/ui/profile", profile).headers["Set-Cookie"].split("; ")
    assert json.loads(unquote(cookie.removeprefix("profile="))) == profile
    assert set(flags) == {"Max-Age=34560000", "Path=/", "SameSite=Lax"}
    assert "Max-Age=0" in server.post("/ui/profile", {}).headers["Set-Cookie"]
    assert server.post("/ui/profile", {"name": "x" * PROFILE_BYTES}).json["error"]["code"] == "too_large"
