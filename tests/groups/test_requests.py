"""Groups over HTTP and sockets, on a real server."""

import asyncio
import csv
import io
from collections import Counter

import pytest

from tests.groups.guests import NAMES, Guests, bearer, finish_round
from tests.server.harness import Client


def sizes(view):
    return [len(table["seats"]) for table in view["tables"]]


async def test_a_party_is_seated_plays_is_reshuffled_and_adds_a_second_evening(server):
    guests, won = Guests.gather(server, 15), Counter()
    assert set(guests.people("table").values()) == {None}
    view = guests.do("seating", most=7, real=1)
    assert (sizes(view), [table["cards"] for table in view["tables"]]) == (
        [5] * 3,
        ["real", "dealt", "dealt"],
    )
    for table in view["tables"]:
        won.update(await guests.play_round(table))
    view = guests.do("seating", most=8, by="standing")
    assert sizes(view) == [8, 7]
    assert {id for id in won if won[id] > 0} <= {seat["id"] for seat in view["tables"][0]["seats"]}
    for table in view["tables"]:
        async with guests.phone(table) as host:
            assert host.view["group"] == {
                "code": guests.code,
                "title": "Diwali",
                "number": table["number"],
                "held": False,
            }
            assert (host.view["settings"]["turn_seconds"], host.view["settings"]["auto_deal"]) == (
                None,
                False,
            )
            assert all(seat["points"] == 100 + won[seat["id"]] for seat in host.view["seats"])
        won.update(await guests.play_round(table))
    assert guests.people("net") == guests.people("tonight") == dict(won)
    view = guests.do("new_evening")
    assert (view["evening"], set(guests.people("points").values())) == (2, {100})
    second = await guests.play_round(view["tables"][0])
    won.update(second)
    assert guests.people("net") == dict(won)
    assert guests.people("tonight") == dict.fromkeys(won, 0) | second
    history = guests.history()
    assert [(e["number"], e["rounds"], e["tonight"]) for e in history["evenings"]] == [
        (2, 1, True),
        (1, 5, False),
    ]
    assert {one["id"]: one["net"] for one in history["this_year"]} == dict(won)
    for sheet in history["evenings"][1]["sheets"]:
        assert server.get(f"/ui/tables/{sheet['table']}/sheet?evening={sheet['evening']}").json["played"]
    guests.do("recount")
    assert guests.history() == history


async def test_nobody_is_moved_in_a_round_and_a_reshuffle_can_wait_for_it(server):
    guests = Guests.gather(server, 6)
    first, second = guests.do("seating", most=3)["tables"]
    async with guests.phone(first) as host, guests.phone(second) as other, guests.socket() as tv:
        await host.do("deal")
        before = guests.view()
        assert guests.ask("seating", most=6).refusal == (400, "round_in_play")
        assert guests.ask("move", people=[first["host"]], table=second["code"]).refusal == (
            400,
            "round_in_play",
        )
        assert guests.view() == before
        assert guests.do("seating", most=6, wait=True)["reshuffle"]
        assert (await other.ask("deal"))["code"] == "paused"
        await tv.until(lambda view: view["reshuffle"] and view["tables"][0]["pot"] == 3)
        await host.do("pack_for", player=next(s["id"] for s in first["seats"] if s["id"] != first["host"]))
        await host.do(
            "pack_for",
            player=next(
                s["id"] for s in host.view["seats"] if s["status"] == "blind" and s["id"] != first["host"]
            ),
        )
        await tv.until(lambda view: sizes(view) == [6] and not view["reshuffle"])
        assert sorted(person["tonight"] for person in tv.view["people"]) == [-1, -1, 0, 0, 0, 2]
        while await other.receive():
            pass
        assert other.received[-1]["code"] == "bad_token"
    async with guests.phone(first, second["host"]) as moved:
        assert moved.view["your_id"] == second["host"]


@pytest.mark.parametrize("command", ["remove", "free_seat"])
async def test_a_host_only_unseats_a_person(server, command):
    guests = Guests.gather(server, 3)
    (table,) = guests.do("seating")["tables"]
    async with guests.phone(table) as host:
        await host.do(command, player="p2")
    assert guests.view(guests.tokens["p2"])["people"][1]["table"] is None
    assert server.post(f"/api/tables/{table['code']}/players", {"name": NAMES[1]}).refusal == (
        409,
        "in_group",
    )
    assert server.post(f"{guests.path}/people", {"name": NAMES[1]}).refusal == (409, "name_taken")
    guests.do("seating")
    async with guests.phone(table, "p2") as back:
        assert back.view["your_id"] == "p2"


async def test_a_table_s_own_commands_reach_the_group_once(server):
    guests = Guests.gather(server, 3)
    (table,) = guests.do("seating", real=1)["tables"]
    async with guests.phone(table) as host:
        await host.do("quick_score", gains={"p1": 5, "p2": -5})
        await host.do("quick_score", gains={"p1": 7, "p3": -7})
        await host.do("undo")
        await host.do("correct", round=1, gains={"p3": 4, "p2": -4})
        assert guests.people("net") == {"p1": 0, "p2": -4, "p3": 4}
        await host.do("rename", name="Meera", player="p2")
        assert await host.do("new_evening", id="again") == await host.do("new_evening", id="again")
        await host.do("quick_score", gains={"p1": 1, "p2": -1})
    assert guests.people("net") == {"p1": 1, "p2": -5, "p3": 4}
    assert (guests.view()["evening"], guests.people("name")["p2"]) == (2, "Meera")


async def test_only_the_organiser_deletes_a_table_or_the_group(server):
    guests = Guests.gather(server, 4)
    tables = guests.do("seating", most=2)["tables"]
    own, other = sorted(tables, key=lambda table: table["host"] != "p1")
    kept = await guests.play_round(own)
    await guests.play_round(other)
    guests.do("new_evening")
    await guests.play_round(other)
    for path in (f"/api/tables/{other['code']}", guests.path):
        assert server.request("DELETE", path, None, bearer(guests.tokens[other["host"]])).status == 403
        assert server.request("DELETE", path).refusal == (401, "bad_token")
    version = guests.view()["version"]
    assert (
        server.request("DELETE", f"/api/tables/{other['code']}", None, bearer(guests.organiser)).status == 204
    )
    assert guests.people("net") == dict.fromkeys(guests.tokens, 0) | kept
    assert guests.view()["version"] > version and sizes(guests.view()) == [2]
    async with guests.phone(own) as host, guests.socket(guests.organiser) as page:
        assert server.request("DELETE", guests.path, None, bearer(guests.organiser)).status == 204
        for socket in (host, page):
            while await socket.receive():
                pass
            assert socket.received[-1]["code"] == "unknown_table"
    assert server.get(guests.path, bearer(guests.organiser)).refusal == (404, "unknown_table")
    assert server.get(f"/ui/tables/{own['code']}").status == 404


async def test_a_table_becomes_a_group_in_mid_round_with_its_evenings_and_its_queue(server):
    code, tokens = server.new_table(*NAMES[:10])
    queued = server.post(f"/api/tables/{code}/players", {"name": "Late", "queue": True}).json["token"]
    async with Client(server.url, code, tokens[0]) as host:
        for _ in range(2):
            await host.do("deal")
            await finish_round(host)
            await host.do("new_evening")
        await host.do("deal")
        path = f"/api/tables/{code}/group"
        assert server.post(path, {"title": "Ours"}, bearer(tokens[1])).refusal == (403, "not_host")
        for _ in range(2):
            assert server.post(path, {"title": "Ours"}, bearer(tokens[0])).json == {
                "group": code,
                "token": tokens[0],
            }
        await finish_round(host)
        assert host.view["group"]["title"] == "Ours"
    guests = Guests(server, code, tokens[0])
    assert [*guests.people("net").values()] == [27, *[-3] * 9, 0]
    assert [evening["number"] for evening in guests.history()["evenings"]] == [3, 2, 1]
    assert sizes(guests.do("seating")) == [6, 5]
    for token in (tokens[9], queued):
        view = guests.view(token)
        table = next(person["table"] for person in view["people"] if person["id"] == view["you"])
        async with Client(server.url, table, token) as phone:
            assert phone.view["your_id"] == view["you"]


def test_a_request_that_is_sent_again_acts_once(server):
    def twice(path, body, headers=None):
        headers = {"Idempotency-Key": f"the same {path}"} | (headers or {})
        first, again = (server.post(path, body, headers) for _ in range(2))
        assert first.status < 300 and (first.status, first.json) == (again.status, again.json)
        other = body | ({"most": 3} if "most" in body else {"name": "Other"})
        assert server.post(path, other, headers).refusal == (409, "id_conflict")
        return first.json

    made = twice("/api/groups", {"title": "Diwali", "name": "North"})
    twice(f"/api/groups/{made['group']}/people", {"name": "South"})
    twice(f"/api/groups/{made['group']}/seating", {"most": 2}, bearer(made["token"]))


def test_refusals_name_their_cause_and_change_nothing(server):
    guests, stranger = Guests.gather(server, 3), Guests.gather(server, 1).organiser
    before = guests.view()
    for reply, refusal in [
        (server.get(guests.path), (401, "bad_token")),
        (server.get(guests.path, bearer(stranger)), (401, "bad_token")),
        (guests.ask("seating", stranger), (401, "bad_token")),
        (guests.ask("seating", guests.tokens["p2"]), (403, "not_host")),
        (server.post("/api/groups/222222222222/people", {"name": "A"}), (404, "unknown_table")),
        (server.post("/api/groups/nonsense/people", {"name": "A"}), (404, "unknown_table")),
        (server.post(f"{guests.path}/people", {"name": NAMES[1].upper()}), (409, "name_taken")),
        (server.post(f"{guests.path}/people", {"name": " "}), (400, "bad_name")),
        (server.post("/api/groups", {"title": "x" * 61, "name": "A"}), (400, "bad_name")),
        (server.post("/api/groups", {"name": "A"}), (400, "bad_message")),
        (server.get(f"{guests.path}/history?before=-1"), (400, "bad_request")),
        (guests.ask("dance"), (400, "bad_message")),
        (guests.ask("move", people=["p9"]), (400, "unknown_player")),
        (guests.ask("move", people=["p1"], table="nowhere"), (400, "not_allowed")),
        (guests.ask("configure", settings={"rules": {"boot": 0}}), (400, "bad_rule")),
        *[(guests.ask("seating", most=most), (400, "bad_message")) for most in (1, 11, "7", 2.5, None, True)],
    ]:
        assert reply.refusal == refusal
    assert guests.view() == before


def test_a_browser_keeps_its_place_in_a_cookie_and_a_lock_keeps_strangers_out(server):
    guests, origin = Guests.gather(server, 1), {"Origin": server.url}
    joined = server.post(f"{guests.path}/people", {"name": "South"}, origin)
    cookie, _, attributes = joined.headers["Set-Cookie"].partition(";")
    assert f"Path={guests.path}" in attributes and "HttpOnly" in attributes
    assert server.post(f"{guests.path}/seat", None, origin | {"Cookie": cookie}).json == joined.json
    assert server.post(f"{guests.path}/qr", None, bearer(guests.organiser)).body.startswith(b"<?xml")
    assert server.get(f"/g/{guests.code}/qr.svg").status == 200
    guests.do("remove", person="p2")
    again = server.post(f"{guests.path}/people", {"name": "Someone else"}, origin | {"Cookie": cookie})
    assert again.refusal == (403, "removed")
    guests.do("lock")
    assert server.post(f"{guests.path}/people", {"name": "East"}).refusal == (403, "table_locked")
    for path in (f"{guests.path}/history", f"/g/{guests.code}/scores.csv"):
        assert (server.get(path).status, server.get(path, bearer(guests.organiser)).status) == (403, 200)
    link = server.post(f"{guests.path}/passes", None, bearer(guests.organiser)).json["link"]
    one_time = {"pass": link.partition(f"/g/{guests.code}#pass=")[2]}
    assert [server.post(f"{guests.path}/people", {"name": name} | one_time).status for name in "EW"] == [
        201,
        403,
    ]


async def test_the_spreadsheet_has_every_evening_and_keeps_names_as_text(server):
    guests = Guests.gather(server, 1)
    guests.join("=1+1")
    (table,) = guests.do("seating", real=1)["tables"]
    async with guests.phone(table) as host:
        for points in range(1, 33):
            await host.do("new_evening")
            await host.do("quick_score", gains={"p1": -points, "p2": points})
    link = server.post(f"/ui/downloads/groups/{guests.code}/scores.csv", None).json["link"]
    rows = list(csv.reader(io.StringIO(server.get(link).body.decode("utf-8-sig"))))
    assert rows[0] == ["Evening", "Date", "Note", "'=1+1", NAMES[0]]
    assert [(row[0], row[3], row[4]) for row in rows[1:33]] == [
        (str(n), str(n), str(-n)) for n in range(1, 33)
    ]
    assert rows[33][2:] == ["Won or lost", "528", "-528"]
    assert rows[-1][2] == "Biggest win: =1+1, +32 in one round"
    latest = guests.history()
    earlier = guests.history(f"?before={latest['earlier']}")
    assert [e["number"] for e in latest["evenings"] + earlier["evenings"]] == list(range(32, 0, -1))
    assert (earlier["earlier"], latest["charts"]["p2"][:2], latest["charts"]["p2"][-1]) == (None, [1, 3], 528)


async def test_a_freed_phone_is_sent_off_and_the_group_s_socket_takes_no_commands(server):
    guests = Guests.gather(server, 2)
    async with guests.socket(guests.tokens["p2"]) as phone:
        assert phone.view["you"] == "p2"
        assert (await phone.ask("deal"))["code"] == "bad_message"
        await asyncio.to_thread(guests.do, "free_seat", person="p2")
        while await phone.receive():
            pass
        assert phone.received[-1]["code"] == "bad_token"
    assert guests.join(NAMES[1]) == "p2"


def test_a_new_phone_asks_for_its_owner_s_place_and_the_organiser_decides(server):
    guests = Guests.gather(server, 2)

    def ask(name):
        return server.post(f"{guests.path}/people", {"name": name, "ask": True})

    assert (ask(NAMES[0]).refusal, ask("East").status) == ((409, "name_taken"), 201)
    guests.do("lock")
    asked, unwanted, west, west_too = (ask(name).json for name in (NAMES[1], NAMES[1], "West", "West"))
    assert [request["player"] for request in guests.view()["requests"]] == ["p2", "p2", None, None]
    assert guests.ask("let_in", guests.tokens["p2"], request=asked["request"]).status == 403
    guests.do("turn_away", request=unwanted["request"])
    for wanted in (asked, west):
        guests.do("let_in", request=wanted["request"])
    assert guests.ask("let_in", request=west_too["request"]).refusal == (409, "name_taken")
    assert [guests.view(one["token"])["you"] for one in (asked, west)] == ["p2", "p4"]
    for token in (guests.tokens["p2"], unwanted["token"], west_too["token"]):
        assert server.get(guests.path, bearer(token)).status == 401


async def test_an_evening_can_wait_for_its_last_round_or_be_called_back(server):
    guests = Guests.gather(server, 6)
    first, second = guests.do("seating", most=3)["tables"]
    async with guests.phone(first) as host, guests.phone(second) as other, guests.socket() as tv:
        await host.do("deal")
        assert guests.ask("new_evening").refusal == (400, "round_in_play")
        assert guests.do("new_evening", wait=True)["finishing"]
        assert not guests.do("cancel_waiting")["finishing"]
        guests.do("new_evening", wait=True)
        assert (await other.ask("deal"))["code"] == "paused"
        last = [seat["id"] for seat in first["seats"] if seat["id"] != first["host"]]
        for id in last:
            await host.do("pack_for", player=id)
        await tv.until(lambda view: view["evening"] == 2 and not view["finishing"])
        (filed,) = guests.history()["evenings"]
        assert {r["id"]: r["net"] for r in filed["results"]} == dict.fromkeys(last, -1) | {first["host"]: 2}
        await other.do("deal")
