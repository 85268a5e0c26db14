"""Origins, headers, proxies and limits."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from teenpatti.server import addresses, limits, request_info
from teenpatti.server.limits import Allowance, Rate, TooFast
from teenpatti.server.options import Options, read_proxies
from tests.server.harness import Client

NOBODYS = "AAAAAAAAAAAA"


def request_from(remote, settings, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return make_mocked_request("GET", "/", headers, app={request_info.OPTIONS: settings}).clone(remote=remote)


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", "http://[", ""])
async def test_another_sites_page_can_neither_post_nor_connect(server, origin):
    code, _ = server.new_table("North")
    assert server.post("/api/tables", {"name": "North"}, {"Origin": origin}).refusal == (403, "bad_origin")
    assert server.request("DELETE", f"/api/tables/{code}", None, {"Origin": origin}).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await Client(server.url, code, headers={"Origin": origin}).connect()
    assert refused.value.status == 403


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("192.168.1.5:8330", "http://192.168.1.5:8330"),
        ("Cards.Example", "https://cards.example"),
        ("cards.example:443", "https://cards.example"),
        ("[::1]:8330", "http://[::1]:8330"),
    ],
)
def test_our_own_page_can_post_under_any_name_and_through_a_tunnel(server, host, origin):
    assert server.post("/api/tables", {"name": "North"}, {"Host": host, "Origin": origin}).status == 201


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/nothing", f"/t/{NOBODYS}"])
def test_every_answer_carries_the_strict_policy(server, path):
    headers = server.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "same-origin")


@pytest.mark.parametrize(
    ("remote", "forwarded", "counted"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "10.0.0.7, 192.0.2.66, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("::ffff:10.0.0.1", "2001:db8:0:1:aaaa::1", "2001:db8:0:1::/64"),
        ("::1", "198.51.100.1", "::/64"),
    ],
)
def test_only_trusted_proxies_can_say_who_is_calling(remote, forwarded, counted):
    settings = Options(trusted_proxies=read_proxies(["10.0.0.0/8, 127.0.0.1"]))
    assert request_info.caller(request_from(remote, settings, X_Forwarded_For=forwarded)) == counted


def test_invitations_use_an_address_that_other_phones_can_reach(monkeypatch):
    monkeypatch.setattr(addresses, "wifi_address", lambda: "192.168.1.5")
    proxied = {"Host": "127.0.0.1:8330", "X_Forwarded_Host": "cards.example", "X_Forwarded_Proto": "https"}
    for settings, headers, wanted in [
        (Options(), {"Host": "localhost:8330"}, "http://192.168.1.5:8330"),
        (Options(), {"Host": "laptop.local:8330"}, "http://laptop.local:8330"),
        (Options(host="127.0.0.1"), proxied, "http://127.0.0.1:8330"),
        (Options(trusted_proxies=read_proxies(["127.0.0.1"])), proxied, "https://cards.example"),
        (Options(public_url="https://public.example"), proxied, "https://public.example"),
    ]:
        assert request_info.base_url(request_from("127.0.0.1", settings, **headers)) == wanted


def test_an_allowance_refills_up_to_its_burst(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    allowance = Allowance(Rate(3, 0.5))
    for now[0], spendable in [(0, 3), (2, 1), (1000, 3)]:
        for _ in range(spendable):
            allowance.spend()
        with pytest.raises(TooFast) as refused:
            allowance.spend()
        assert refused.value.seconds == 2


async def test_wrong_guesses_are_limited_and_never_lock_out_the_right_code_and_token(inside, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESSES", Rate(3, 0.001))
    monkeypatch.setattr(limits, "REQUESTS", Rate(8, 0.001))
    server = await inside()
    code, (token,) = await server.call("new_table", "North")
    guesses = [await server.call("post", f"/api/tables/{NOBODYS}/players", {"name": "X"}) for _ in range(20)]
    assert [reply.status for reply in guesses] == [404] * 3 + [429] * 17
    assert int(guesses[-1].headers["Retry-After"]) > 0
    for _ in range(10):
        async with Client(server.url, code, "wrong") as guesser:
            assert guesser.received[0]["code"] == "rate_limited"
    assert (await server.call("post", f"/api/tables/{code}/players", {"name": "South"})).status == 201
    async with Client(server.url, code, token) as north:
        await north.do("deal")


async def test_watchers_lines_are_limited_across_sockets_and_a_resent_one_is_free(inside, monkeypatch):
    monkeypatch.setattr(limits, "WATCHER_LINES", Rate(2, 0.001))
    monkeypatch.setattr(limits, "WATCHER_LINES_PER_TABLE", Rate(3, 0.001))
    server = await inside(rate_limit=True)
    code, [token] = await server.call("new_table", "North")
    async with Client(server.url, code) as watcher:
        assert (await watcher.ask("chat", text="Hello"))["code"] == "not_seated"
        first = await watcher.do("chat", id="1", text="Hello", name="Mami")
        await watcher.do("react", emoji="👏", name="Mami")
    async with Client(server.url, code) as watcher, Client(server.url, code, token) as north:
        assert (await watcher.ask("chat", text="Again", name="Chachu"))["code"] == "rate_limited"
        assert await watcher.do("chat", id="1", text="Hello", name="Mami") == first
        assert [event["text"]["args"]["text"] for event in north.received[0]["log"][1:]] == ["Hello", "👏"]
        await north.do("chat", text="Players aren’t held up")
        monkeypatch.setattr(limits, "WATCHER_LINES", Rate(100, 0.001))
        answers = [await watcher.ask("chat", text="Again", name="Chachu") for _ in range(2)]
        assert [answer.get("code") for answer in answers] == [None, "rate_limited"]


@pytest.mark.parametrize("enabled", [True, False])
async def test_rates_are_limited_unless_lifted(inside, monkeypatch, enabled):
    for name, burst in [("REQUESTS", 6), ("NEW_TABLES", 2), ("MESSAGES", 2)]:
        monkeypatch.setattr(limits, name, Rate(burst, 0.001))
    server = await inside(rate_limit=enabled)
    made = [await server.call("post", "/api/tables", {"name": "North"}) for _ in range(3)]
    async with Client(server.url, made[0].json["table"], made[0].json["token"]) as north:
        chats = [await north.ask("chat", id=f"c{number}", text="Hello") for number in range(3)]
    checks = [await server.call("get", "/healthz") for _ in range(3)]
    assert [reply.status for reply in made] == [201, 201, 429 if enabled else 201]
    assert [chat.get("code") for chat in chats] == [None, None, "rate_limited" if enabled else None]
    assert chats[-1]["id"] == "c2"
    assert [reply.status for reply in checks] == [200, 200, 429 if enabled else 200]


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("WATCHERS_PER_TABLE", "too_many_watchers"),
        ("SOCKETS_PER_ADDRESS", "too_many_sockets"),
        (None, "server_full"),
    ],
)
async def test_one_socket_too_many_is_told_why_and_gets_in_when_another_leaves(
    inside, monkeypatch, limit, code
):
    if limit:
        monkeypatch.setattr(limits, limit, 2)
    server = await inside(most_sockets=100 if limit else 2)
    table, _ = await server.call("new_table", "North")

    def watcher():
        return Client(server.url, table, headers={"Origin": server.url})

    async with watcher():
        async with watcher() as second, watcher() as third:
            assert second.view and third.received[0]["code"] == code
            await second.socket.close()
        async with watcher() as fourth:
            assert fourth.view


async def test_a_players_newest_socket_replaces_their_oldest(server):
    code, (token,) = server.new_table("North")
    async with AsyncExitStack() as stack:
        count = limits.SOCKETS_PER_PLAYER + 1
        tabs = [await stack.enter_async_context(Client(server.url, code, token)) for _ in range(count)]
        assert (await tabs[0].receive())["code"] == "replaced"
        await tabs[1].reach((await tabs[-1].do("add_bot"))["version"])


async def test_a_hello_or_a_body_that_never_comes_is_given_up_on(inside, monkeypatch):
    server = await inside()
    code, _ = await server.call("new_table", "North")
    monkeypatch.setattr(limits, "WAIT_SECONDS", 0.05)
    silent = await Client(server.url, code).open()
    assert (await silent.receive())["code"] == "too_slow"
    await silent.close()
    reply = await server.call("post", "/api/tables", b"{", {"Content-Length": "20"})
    assert reply.refusal == (408, "too_slow")


async def test_a_body_with_no_stated_length_is_limited_too(server):
    async def chunks():
        for _ in range(3):
            yield b" " * (limits.BODY_BYTES // 2)
            await asyncio.sleep(0)

    async with (
        aiohttp.ClientSession() as session,
        session.post(f"{server.url}/api/tables", data=chunks()) as reply,
    ):
        assert (reply.status, (await reply.json())["error"]["code"]) == (413, "too_large")
