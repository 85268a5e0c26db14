"""What the rules editor and "Who wins?" ask of the server."""

import asyncio

import pytest

from teenpatti import Rules, TeenPattiError, evaluate
from teenpatti.game.format.rule_file import RuleFile
from teenpatti.game.variations import Variation
from teenpatti.server.pages import work
from teenpatti.table.settings import Settings

OURS = {"name": "नानी’s", "order": "lowest", "wild_ranks": "AK47"}


def test_the_rulebook_describes_every_setting(server):
    book = server.get("/ui/rulebook").json

    def keys(part):
        return {switch["key"] for switch in book[part]}

    assert keys("rules") == set(Rules.__struct_fields__)
    assert keys("evening") | {"rules", "variations"} == set(Settings.__struct_fields__)
    assert keys("parts") | {"name", "wild_ranks"} == set(Variation.__struct_fields__)


def test_the_pictures_show_what_they_are_said_to(server):
    book = server.get("/ui/rulebook").json
    for kind in book["kinds"]:
        assert evaluate(kind["highest"]).category == evaluate(kind["lowest"]).category == kind["category"]
    assert [round(kind["share"] * 22_100) for kind in book["kinds"]] == [52, 48, 720, 1096, 3744, 16440]
    assert [number["name"]["args"]["number"] for number in book["numbers"]] == ["999", "981", "940", "700"]


def test_a_variation_gets_its_rule_or_the_reason_against_it(server):
    [made] = server.post("/ui/settings", {"variations": [OURS]}).json["variations"]
    assert Variation.of(made["id"]) == Variation.of(OURS)
    refused = server.post("/ui/settings", {"variations": [OURS | {"board": 1}]})
    assert refused.refusal == (400, "bad_variation")
    assert "The board does nothing here" in refused.json["error"]["message"]


def test_rules_go_to_a_file_and_back(server):
    rules = Rules.preset("classic", blind_limit=0)
    saved = server.post("/ui/rule-file/write", {"rules": rules.to_dict(), "variation": OURS}).body
    assert RuleFile.parse(saved) == RuleFile(rules, Variation.of(OURS))
    for file in (saved, saved.decode().replace("\n", "\r\n").encode("utf-16"), b"#\n" * 20_000 + saved):
        read = server.post("/ui/rule-file/read", file).json
        assert (read["rules"], read["variation"]["id"]) == (rules.to_dict(), Variation.of(OURS).to_dict())


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"pot_limt = 3", "pot_limit"),
        (b"boot = ", "Line 1"),
        (b"\xff\x00\xfe", "UTF-8"),
        (b"#\n" * 40_000, "64 KB"),
    ],
    ids=["key", "syntax", "binary", "large"],
)
def test_a_bad_file_is_refused_with_the_cause(server, file, words):
    refused = server.post("/ui/rule-file/read", file)
    assert refused.status == 400
    assert words in refused.json["error"]["message"]


def test_the_verdict_follows_the_rules_and_the_board(server):
    runs = [["As", "2d", "3c"], ["Ah", "Kd", "Qc"]]
    assert server.post("/ui/verdict", {"hands": runs}).json["winners"] == [1]
    assert server.post("/ui/verdict", {"hands": runs, "rules": {"a23": "highest"}}).json["winners"] == [0]
    wild = {"hands": [["7c", "9s", "9h"], runs[1]], "variation": "joker", "board": ["7d"]}
    verdict = server.post("/ui/verdict", wild).json
    assert (verdict["winners"], verdict["hands"][0]["wild"]) == ([0], ["7c"])


def test_odds_allow_for_the_cards_that_are_out(server):
    kings = {"cards": ["Ks", "Kh", "Kd"], "players": 2}
    alone = server.post("/ui/odds", kings).json
    assert (alone["exact"], alone["deals"], round(alone["lose"] * 18_424)) == (True, 18_424, 4)
    assert server.post("/ui/odds", kings | {"out": ["As", "Ah"]}).json["win"] == 1
    assert server.post("/ui/odds", kings | {"players": 6}).json["margin"] > 0


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("verdict", {"hands": [["As", "Kd", "2c"], ["As", "9d", "3c"]]}, "duplicate_card"),
        ("verdict", {"hands": [["As", "Kd", "2c"]]}, "bad_hand"),
        ("verdict", {"hands": "As"}, "bad_message"),
        ("odds", {"cards": ["As", "Kd", "2c"], "players": 11}, "bad_deal"),
        ("odds", {"cards": ["As", "Kd", "Zz"], "players": 2}, "bad_card"),
        ("odds", {"cards": ["As", "Kd", "2c"], "players": 2, "variation": "joker"}, "bad_board"),
        ("settings", {"rules": {"boot": 30}}, "bad_rule"),
        ("rule-file/write", {"rules": {"boot": []}}, "bad_rule"),
    ],
)
def test_bad_questions_are_refused(server, path, body, code):
    assert server.post(f"/ui/{path}", body).refusal == (400, code)


async def test_slow_work_runs_one_at_a_time_and_only_so_much_waits():
    queue, release, running = work.Queue(), asyncio.Event(), []

    async def job():
        async with queue.turn():
            running.append(release.is_set())
            await release.wait()

    jobs = [asyncio.create_task(job()) for _ in range(work.MOST_WAITING)]
    await asyncio.sleep(0)
    with pytest.raises(TeenPattiError, match="busy"):
        await job()
    release.set()
    await asyncio.gather(*jobs, job())
    assert running == [False] + [True] * work.MOST_WAITING
