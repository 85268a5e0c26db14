"""What the first release stored opens whole. The files in format-1/ must never be changed or remade.

tables.json holds the tokens for tables.sqlite, and what its hosts saw when it was saved.
"""

import json
import shutil
from pathlib import Path

import pytest

from teenpatti import RuleFile, Rules, Variation, replay
from tests.server.harness import Client, Server

FILES = Path(__file__).with_name("format-1")
SAVED = json.loads((FILES / "tables.json").read_text("utf-8"))
DEALT, REAL = SAVED["tables"]["dealt"], SAVED["tables"]["real"]
OWN = Variation("दादी का खेल", cards=4, board=1, wild_board="rank", order="lowest")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, db=shutil.copy(FILES / "tables.sqlite", tmp_path)) as server:
        yield server


def limited_to(saved, now):
    """`now` without the fields that later releases have added."""
    if isinstance(saved, dict):
        return {key: limited_to(value, now[key]) for key, value in saved.items()}
    if isinstance(saved, list):
        return [limited_to(*pair) for pair in zip(saved, now, strict=True)]
    return now


async def test_each_table_is_as_it_was_with_its_sheet_and_records(server):
    for table in (DEALT, REAL):
        code, token = table["code"], table["tokens"][0]
        async with Client(server.url, code, token) as host:
            assert (host.version, limited_to(table["view"], host.view)) == (table["version"], table["view"])
        assert server.get(f"/t/{code}/scores.csv?evening=1").body.decode("utf-8-sig") == table["scores"]
        lines = server.get(f"/t/{code}/rounds.jsonl?evening=1", {"Authorization": f"Bearer {token}"}).body
        assert limited_to(table["records"], [*map(json.loads, lines.splitlines())]) == table["records"]


async def test_the_round_in_play_goes_on_and_its_last_move_is_not_made_twice(server):
    asha, dadi, _ = (Client(server.url, DEALT["code"], token) for token in DEALT["tokens"])
    async with asha, dadi:
        assert "शुभ दीपावली 🪔" in json.dumps(asha.received[0]["log"], ensure_ascii=False)
        assert await dadi.ask(**SAVED["last_move"]) == SAVED["last_ack"]
        await asha.move("accept")
        assert (asha.view["pot"], asha.view["to_act"]) == (DEALT["view"]["pot"], 2)


async def test_the_real_cards_table_undoes_back_to_its_start(server):
    async with Client(server.url, REAL["code"], REAL["tokens"][0]) as host:
        while host.view["can_undo"]:
            await host.do("undo")
        assert (host.view["played"], [seat["points"] for seat in host.view["seats"]]) == (0, [20, 20, 20])


def test_the_round_record():
    round = replay(json.loads((FILES / "round.json").read_text("utf-8")))
    assert round.variation == OWN
    assert ",".join(map(str, round.gains)) in DEALT["scores"].splitlines()[1]


def test_the_rule_file():
    rules = Rules.preset("classic", boot=2, blind_limit=0, stake_limit=32)
    assert RuleFile.parse((FILES / "rules.toml").read_bytes()) == RuleFile(rules, OWN)
