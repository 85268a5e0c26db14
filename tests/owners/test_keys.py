"""Deleting, one-time links, the seat's cookie and the operator's link, on a real server."""

from http.cookies import SimpleCookie

from tests.server.harness import Client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def test_a_stand_in_cannot_delete_the_table_and_its_owner_can(server):
    code, (owner, guest) = server.new_table("North", "South")
    async with Client(server.url, code, guest) as south:
        await south.do("take_over")
    assert server.request("DELETE", f"/api/tables/{code}", None, bearer(guest)).refusal == (403, "not_owner")
    assert server.request("DELETE", f"/api/tables/{code}", None, bearer(owner)).status == 204


async def test_a_one_time_link_lets_one_person_into_a_locked_table(server):
    code, (host, guest) = server.new_table("North", "South")
    table = f"/api/tables/{code}"
    async with Client(server.url, code, host) as north:
        await north.do("lock")
        assert server.post(f"{table}/passes", None, bearer(guest)).refusal == (403, "not_host")
        link, _, one_time = (
            server.post(f"{table}/passes", None, bearer(host)).json["link"].partition("#pass=")
        )
        assert link == f"{server.url}/t/{code}"

        def join(name, one_time):
            return server.post(f"{table}/players", {"name": name, "pass": one_time})

        assert join("East", "a guess").refusal == (403, "table_locked")
        assert join("South", one_time).refusal == (409, "name_taken")
        assert join("East", one_time).status == 201
        assert join("West", one_time).refusal == (403, "table_locked")
        await north.until(lambda view: len(view["seats"]) == 3)
        assert one_time not in str(north.received)


async def test_a_removed_player_is_told_so_then_and_later(server):
    code, (host, guest) = server.new_table("North", "South")
    async with Client(server.url, code, host) as north, Client(server.url, code, guest) as south:
        await north.do("remove", player="p2")
        while await south.receive():
            pass
    async with Client(server.url, code, guest) as later:
        for told in (south.received[-1], later.received[-1]):
            assert told["code"] == "bad_token" and "has removed you" in told["message"]


def test_the_cookie_gives_the_token_back_only_to_our_own_page(server):
    made = server.post("/api/tables", {"name": "North"})
    code, token = made.json["table"], made.json["token"]
    cookie = SimpleCookie(made.headers["Set-Cookie"])["seat"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Strict", "")
    sent, seat = {"Cookie": f"seat={cookie.value}"}, f"{cookie['path']}/seat"
    assert server.post(seat, None, sent | {"Origin": server.url}).json == {"token": token}
    assert server.post(seat, None, sent | {"Origin": "http://other.test"}).refusal == (403, "bad_origin")
    assert server.post(seat, None, sent).json == {"token": None}
    assert server.request("DELETE", f"/api/tables/{code}", None, sent | {"Origin": server.url}).status == 401
    through_tunnel = bearer(token) | {"Origin": server.url.replace("http", "https")}
    assert SimpleCookie(server.post(seat, None, through_tunnel).headers["Set-Cookie"])["seat"]["secure"]


async def test_the_operator_lists_tables_and_prints_the_owners_link_while_the_server_runs(server, run):
    code, (owner, guest) = server.new_table("दादी [red]", "South")
    other, _ = server.new_table("Someone else")
    async with Client(server.url, code, guest) as south:
        await south.do("take_over")
    listed = next(line for line in run("tables", "--db", server.db).out.splitlines() if code in line)
    assert listed.split()[:5] == [code, "दादी", "[red]", "2", "1"]
    printed = run("tables", code.lower(), "--db", server.db, "--public-url", "https://cards.example.org").out
    link, _, token = printed.split()[-1].partition("#seat=")
    assert link == f"https://cards.example.org/t/{code}"
    async with Client(server.url, code, token) as spare, Client(server.url, code, owner) as first:
        await spare.do("take_over")
        await first.do("pause")
    for table, wrong in ((other, token), (code, token.replace("p1_", "p2_", 1)), (code, "p1_दादी")):
        async with Client(server.url, table, wrong) as refused:
            assert refused.received[-1]["code"] == "bad_token"
    assert "no table with that code" in run("tables", "NOPE", "--db", server.db).err
    assert "no database at" in run("tables", "--db", server.folder / "missing.db").err
