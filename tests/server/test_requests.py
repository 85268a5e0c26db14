"""Making, joining and deleting tables."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from teenpatti.server import keys, limits
from tests.server.harness import Client, Server


def with_key():
    return {"Idempotency-Key": secrets.token_hex(16)}


async def names_at(server, code):
    async with Client(server.url, code) as watcher:
        return [seat["name"] for seat in watcher.view["seats"]]


async def test_a_table_is_joined_by_its_code_however_it_is_typed(server):
    code, _ = server.new_table("North")
    for name, typed in [("East", code.lower()), ("South", f"{code[:4]}-{code[4:8]}%20{code[8:]}")]:
        assert server.post(f"/api/tables/{typed}/players", {"name": name}).status == 201
    assert await names_at(server, code) == ["North", "East", "South"]


def test_codes_use_their_whole_alphabet_in_every_place_and_have_over_fifty_bits():
    given = [keys.admission(b"secret", None, str(number), b"") for number in range(2000)]
    assert len({one.code for one in given}) == len({one.token for one in given}) == 2000
    assert all(set(place) == set(keys.ALPHABET) for place in zip(*(one.code for one in given), strict=True))
    assert len(keys.ALPHABET) ** keys.CODE_LENGTH > 2**50
    assert keys.admission(b"another", None, "0", b"").token != given[0].token


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "bad_message"),
        (b"name=North", 400, "bad_message"),
        (b'{"name": "\xff"}', 400, "bad_message"),
        (b'{"name": "\\ud800"}', 400, "bad_message"),
        (b'{"name": ' + b"[" * 8000 + b"]" * 8000 + b"}", 400, "bad_message"),
        (b'{"name": "N", "rules": ' + b'{"a":' * 100 + b"1" + b"}" * 101, 400, "bad_message"),
        (["North"], 400, "bad_message"),
        ({"name": "North", "colour": "red"}, 400, "bad_message"),
        ({"name": " "}, 400, "bad_name"),
        ({"name": "North", "rules": {"bot": 1}}, 400, "unknown_rule"),
        ({"name": "North", "rules": {"boot": 10**30}}, 400, "bad_rule"),
        ({"name": "N" * limits.BODY_BYTES}, 413, "too_large"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_body_is_refused_with_a_code_and_a_phrase(server, body, status, code):
    reply = server.post("/api/tables", body)
    assert reply.refusal == (status, code)
    assert reply.json["error"]["message"] and reply.json["error"]["phrase"]["text"]


def test_each_refusal_has_its_status(server):
    code, _ = server.new_table("North", bots=["easy"] * 9)
    players = f"/api/tables/{code}/players"
    assert server.post(players, {"name": "north"}).refusal == (409, "name_taken")
    assert server.post(players, {"name": "South"}).refusal == (409, "table_full")
    assert server.post("/api/tables/AAAAAAAAAAAA/players", {"name": "South"}).refusal == (
        404,
        "unknown_table",
    )
    assert server.post("/api/tables/%00/players", {"name": "South"}).refusal == (404, "unknown_table")
    assert server.get("/api/nothing").refusal == (404, "not_found")
    assert server.get(f"/api/tables/{code}/socket").refusal == (400, "bad_request")
    assert server.get(players).refusal == (405, "bad_method")
    assert server.get(players).headers["Allow"] == "POST"
    assert server.post(players, {"name": "S"}, {"Idempotency-Key": "k" * 201}).refusal == (400, "bad_request")


async def test_a_request_sent_again_gets_the_same_answer_also_after_a_kill(tmp_path, database):
    making, joining = with_key(), with_key()
    with Server(tmp_path, db=database) as server:

        def eight_at_once(path, body, headers):
            with ThreadPoolExecutor(8) as pool:
                replies = list(pool.map(lambda _: server.post(path, body, headers), range(8)))
            assert {(reply.status, reply.body) for reply in replies} == {(201, replies[0].body)}
            return replies[0].json

        made = eight_at_once("/api/tables", {"name": "North", "rules": {"boot": 2, "tie": "split"}}, making)
        players = f"/api/tables/{made['table']}/players"
        joined = eight_at_once(players, {"name": "South"}, joining)
        server.restart()
        reordered = {"rules": {"tie": "split", "boot": 2}, "name": "North"}
        assert server.post("/api/tables", reordered, making).json == made
        assert server.post(players, {"name": "South"}, joining).json == joined
        assert server.post("/api/tables", {"name": "North"}, making).refusal == (409, "id_conflict")
        assert server.post(players, {"name": "East"}, joining).refusal == (409, "id_conflict")
        assert await names_at(server, made["table"]) == ["North", "South"]


async def test_a_refused_request_does_not_use_up_its_key_and_a_replay_does_not_undo_a_removal(server):
    (code, (host,)), key = server.new_table("North"), with_key()
    players = f"/api/tables/{code}/players"
    assert server.post(players, {"name": "North"}, key).status == 409
    token = server.post(players, {"name": "South"}, key).json["token"]
    async with Client(server.url, code, host) as north:
        await north.do("remove", player=north.view["seats"][1]["id"])
    assert server.post(players, {"name": "South"}, key).json["token"] == token
    assert await names_at(server, code) == ["North"]


async def test_only_the_host_deletes_a_table_and_everyone_is_told(server):
    code, (host, guest) = server.new_table("North", "South")

    def delete(authorization):
        return server.request(
            "DELETE", f"/api/tables/{code}", None, authorization and {"Authorization": authorization}
        )

    for wrong in (None, "Bearer wrong", f"Basic {host}", "Bearer ÿ"):
        assert delete(wrong).refusal == (401, "bad_token")
    assert delete(f"Bearer {guest}").refusal == (403, "not_host")
    async with Client(server.url, code, guest) as south:
        assert delete(f"Bearer {host}").status == 204
        assert (await south.receive())["code"] == "unknown_table"
        assert await south.receive() is None
    assert delete(f"Bearer {host}").refusal == (404, "unknown_table")


async def test_no_token_is_stored_and_no_secret_is_logged(server):
    code, tokens = server.new_table("North", "South")
    async with Client(server.url, code, tokens[0]) as north:
        await north.do("deal")
        await north.move("look")
        await north.ask("move", turn=0, move=tokens[0])
    server.request("GET", f"/t/{code}", None, {"Authorization": f"Bearer {tokens[0]}" * 500})
    stored = b"".join(path.read_bytes() for path in server.folder.glob("teenpatti.db*"))
    assert code.encode() in stored
    assert not any(token.encode() in stored for token in tokens)
    cards = [json.dumps(card) for card in north.view["seats"][0]["cards"]]
    assert not any(secret in server.log.replace("'", '"') for secret in (code, *tokens, *cards))
