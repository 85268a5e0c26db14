"""Work grows with the job. These count rows, steps and turns; `python -m benchmarks growth` has the times."""

import asyncio
import json
import random
import threading
import time
from collections import Counter

import pytest
from sqlalchemy import Connection

from teenpatti import Round, Rules, replay, to_record
from teenpatti.bots import coach
from teenpatti.bots.expert import shipped
from teenpatti.game.round import play
from teenpatti.server.pages import scores
from teenpatti.store import store as store_module
from teenpatti.store.codec import envelope
from tests.server.harness import PATIENCE, Client
from tests.server.strain.histories import TOKEN, long_record, store_past

CODE, OTHER = "AAAAAAAAAAAA", "BBBBBBBBBBBB"
BEARING = {"Authorization": f"Bearer {TOKEN}"}


async def test_only_the_evening_that_is_asked_for_is_read(inside, monkeypatch):
    server, read, scalars = await inside(), Counter(), Connection.scalars
    await store_past(server.rooms.store, CODE, [600, 3, 1, 396, 20], cards="real")

    def counting(*arguments):
        rows = list(scalars(*arguments))
        read["rows"] += len(rows)
        return rows

    async def get(path, most_rows):
        read.clear()
        reply = await server.call("get", path)
        assert 0 < read["rows"] <= most_rows
        return reply

    monkeypatch.setattr(Connection, "scalars", counting)
    sheet = (await get(f"/ui/tables/{CODE}/sheet?evening=2", 40)).json
    assert [row["line"] for row in sheet["rows"]] == [600, 601, 602]
    assert [(one["number"], one["began"]) for one in sheet["evenings"]] == [
        *enumerate([0, 600, 603, 604, 1000], 1)
    ]
    assert len((await get(f"/t/{CODE}/scores.csv", 60)).body.splitlines()) == 20 + 5
    assert len((await get(f"/t/{CODE}/rounds.jsonl?evening=3", 40)).body.splitlines()) == 1
    assert len((await get(f"/t/{CODE}/rounds.jsonl?evening=1", 640)).body.splitlines()) == 600
    async with Client(server.url, CODE, TOKEN) as north:
        read.clear()
        await north.do("correct", round=1, gains={"p1": 1, "p2": -1})
        assert read["rows"] <= 60
    assert len((await get(f"/ui/tables/{CODE}/rounds/20", 12)).json["frames"]) == 21
    assert len((await get(f"/ui/tables/{CODE}/rounds/1", 50)).json["frames"]) == 21
    for missing in (0, 21):
        assert (await get(f"/ui/tables/{CODE}/rounds/{missing}", 30)).refusal == (404, "not_found")


async def test_slow_decoding_is_not_a_failure_of_the_database(inside, monkeypatch, caplog):
    store, decode = (await inside()).rooms.store, envelope.decode
    table = await store_past(store, CODE, [1])
    monkeypatch.setattr(store_module, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr(envelope, "decode", lambda *arguments: time.sleep(1.1) or decode(*arguments))
    assert len(await store.lines(table)) == 1 and not caplog.text


async def test_one_table_s_heavy_work_holds_up_no_other_table(inside, monkeypatch):
    server, begun, release, replay_for = (
        await inside(),
        threading.Event(),
        threading.Event(),
        scores.replay_for,
    )
    for code in (CODE, OTHER):
        await store_past(server.rooms.store, code, [1])

    def stuck(*arguments):
        begun.set()
        release.wait(PATIENCE)
        return replay_for(*arguments)

    monkeypatch.setattr(scores, "replay_for", stuck)
    heavy = asyncio.create_task(server.call("get", f"/ui/tables/{CODE}/lines/0"))
    try:
        await asyncio.to_thread(begun.wait, PATIENCE)
        assert (await asyncio.wait_for(server.call("get", f"/t/{OTHER}/scores.csv"), 15)).status == 200
    finally:
        release.set()
    assert (await heavy).status == 200


async def test_a_round_of_over_10000_moves_is_exported_and_replayed(inside):
    server = await inside()
    await store_past(server.rooms.store, CODE, [1], moves=10_001)
    record = json.loads((await server.call("get", f"/t/{CODE}/rounds.jsonl")).body)
    assert [str(step) for step in replay(record).history] == long_record(10_001)["moves"]
    frames = (await server.call("get", f"/ui/tables/{CODE}/lines/0")).json["frames"]
    assert [frame["seat"] for frame in frames[1:]] == [int(move[0]) for move in record["moves"]]


async def test_no_move_of_a_long_replay_or_review_goes_through_the_whole_history(inside, monkeypatch):
    server, lengths, real = await inside(), [], play.play
    await store_past(server.rooms.store, CODE, [1], moves=600)
    monkeypatch.setattr(
        play, "play", lambda round, *move: lengths.append(len(round.history)) or real(round, *move)
    )
    frames = (await server.call("get", f"/ui/tables/{CODE}/lines/0", BEARING)).json["frames"]
    reviewed = [(index, frame["review"]["step"]) for index, frame in enumerate(frames[1:]) if frame["review"]]
    assert reviewed == [(index, index) for index in range(0, 600, 6)]
    assert 200 < max(lengths) < 220 and shipped().book.lines.itemsize < 100


@pytest.mark.parametrize(("seats", "refusal_limit"), [(2, None), (4, None), (4, 20)])
def test_a_long_round_replays_and_is_reviewed_as_it_was_played(seats, refusal_limit):
    rng, rules = (
        random.Random(seats),
        Rules(pot_limit=100_000, stake_limit=2**12, refusal_limit=refusal_limit),
    )
    round, hints = Round.deal([100_000] * seats, rules=rules, seed=1), []
    while not round.over:
        done, moves = len(round.history), round.legal_moves()
        lasting = [move for move in moves if move not in ("pack", "show", "accept", "look")] or moves
        quiet = [lasting[0], *{"sideshow"} & {*lasting}]  # so that some things first happen late
        choices = moves if done > 500 else lasting if done % 97 == 96 else quiet
        if round.to_act == 0:
            hints.append((done, coach.hint(round.view(0))))
        round = round.play("look" if done > 120 * round.to_act and "look" in moves else rng.choice(choices))
    assert len(round.history) > 500 and bool(round.refusals) == (seats > 2)
    assert replay(to_record(round, all_cards=True)) == round
    assert [(decision.step, decision.hint) for decision in coach.review(round, 0)] == hints
