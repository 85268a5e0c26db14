"""The spreadsheet, the records, replays and hints, over real HTTP."""

import csv
import io
import json
import re

import pytest

from teenpatti.game.format.record import replay
from teenpatti.game.variations import VARIATIONS
from tests.browser.remote import Remote
from tests.pages.evenings import play_rounds


def bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def cards_in(data):
    """Every card in some JSON, however it is written."""
    text = json.dumps(data, ensure_ascii=False).replace("10", "T").translate(str.maketrans("♣♦♥♠", "cdhs"))
    return set(re.findall(r'(?<=[" ])[2-9TJQKA][cdhs](?=[" ])', text))


def rows_of(reply, delimiter=","):
    assert reply.body.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(reply.body.decode("utf-8-sig")), delimiter=delimiter))


def records_of(server, code, token):
    return [
        json.loads(line) for line in server.get(f"/t/{code}/rounds.jsonl", bearing(token)).body.splitlines()
    ]


def test_the_spreadsheet_has_every_line_and_adds_up(server, do):
    code, [host] = server.new_table("नानी", cards="real", players=["Ravi", 'Raj, "the boss"'])
    do(code, host, "quick_score", gains={"p1": 7, "p2": -7})
    do(code, host, "top_up", player="p2", points=20)
    do(code, host, "quick_score", gains={"p1": -2, "p2": -3, "p3": 5})
    do(code, host, "correct", round=1, gains={"p1": 4, "p2": -4})
    reply = server.get(f"/t/{code}/scores.csv")
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert reply.headers.get_filename() == "teenpatti-scores-1.csv"
    assert rows_of(reply) == [
        ["Round", "Note", "नानी", "Ravi", 'Raj, "the boss"'],
        ["1", "Quick score", "7", "-7", ""],
        ["1", "Top-up", "", "20", ""],
        ["2", "Quick score", "-2", "-3", "5"],
        ["1", "Correction", "-3", "3", ""],
        ["", "Won or lost", "2", "-7", "5"],
        ["", "Top-ups", "0", "20", "0"],
        ["", "Points", "102", "113", "105"],
        ["", "Place", "2", "3", "1"],
    ]
    assert rows_of(server.get(f"/t/{code}/scores.csv", {"Accept-Language": "hi"}))[0][0] == "बाज़ी"

    do(code, host, "new_evening")
    assert len(rows_of(server.get(f"/t/{code}/scores.csv"))) == 5
    assert server.get(f"/t/{code}/scores.csv?evening=1").body == reply.body
    assert server.get(f"/t/{code}/scores.csv?evening=3").refusal == (404, "not_found")
    assert server.get(f"/t/{code}/scores.csv?evening=-1").refusal == (400, "bad_request")


def test_names_stay_text_in_a_spreadsheet(server):
    names = ["=1+1", "+1 Raj", "-Asha", "@SUM(A1)", "＝2+2", "007", "1/2", "TRUE", "a;=1+1"]
    code, tokens = server.new_table(*names, variation={"name": "=2+2"})
    play_rounds(server, code, tokens, 1)
    reply = server.get(f"/t/{code}/scores.csv")
    heading, first, *_ = rows_of(reply)
    assert heading[2:] == [*(f"'{name}" for name in names[:-1]), "a;'=1+1"]
    assert first[1] == "'=2+2"
    assert not any(cell.startswith("=") for row in rows_of(reply, ";") for cell in row)


def test_no_record_or_replay_tells_more_than_the_table_did(server):
    settings = {
        "variations": [*VARIATIONS],
        "variation_choice": "random",
        "starting_points": 5000,
        "coach": True,
    }
    code, tokens = server.new_table(
        "A", "B", "C", "D", settings=settings, rules={"pot_limit": None, "stake_limit": 4}
    )
    endings = play_rounds(server, code, tokens, 12)
    secrets = 0
    for reader, token in enumerate([*tokens, None]):
        records = records_of(server, code, token)
        for line, (views, record) in enumerate(zip(endings, records, strict=True)):
            view = views[reader]
            known = cards_in([[seat["cards"] for seat in view["seats"]], view["board"], record.get("board")])
            assert cards_in(record) == known
            assert list(replay(record).points) == [seat["points"] for seat in view["seats"]]
            frames = server.get(f"/ui/tables/{code}/lines/{line}", bearing(token)).json["frames"]
            assert cards_in([(f["cards"], f["board"]) for f in frames]) == known
            secrets += len(cards_in([[seat["cards"] for seat in v["seats"]] for v in views]) - known)
    assert secrets > 0


def test_a_round_in_play_is_in_no_download(server, do):
    code, tokens = server.new_table("A", "B")
    do(code, tokens[0], "deal")
    assert records_of(server, code, tokens[0]) == []
    assert server.get(f"/ui/tables/{code}/lines/0", bearing(tokens[0])).refusal == (404, "not_found")
    assert cards_in(server.get(f"/ui/tables/{code}/sheet").json) == set()


def test_a_reissued_seat_gets_none_of_its_earlier_cards(server, do):
    code, [host, old] = server.new_table("A", "B", settings={"coach": True})

    def deal_to_b():
        do(code, host, "choose_dealer", player="p1")
        return do(code, host, "deal")["turn"]

    do(code, old, "move", turn=deal_to_b(), move="pack")
    assert len(cards_in(records_of(server, code, old))) == 3
    turn = deal_to_b()
    do(code, old, "move", turn=turn, move="look")
    do(code, host, "free_seat", player="p2")
    new = server.post(f"/api/tables/{code}/players", {"name": "B"}).json["token"]
    assert server.get(f"/api/tables/{code}/hint", bearing(new)).refusal == (400, "no_hint")
    do(code, new, "move", turn=turn, move="pack")
    do(code, new, "move", turn=deal_to_b(), move="pack")

    assert [len(cards_in(record)) for record in records_of(server, code, new)] == [0, 0, 3]
    replays = [server.get(f"/ui/tables/{code}/lines/{line}", bearing(new)).json for line in range(3)]
    assert [len(cards_in(one)) for one in replays] == [0, 0, 3]
    assert [any(frame["review"] for frame in one["frames"]) for one in replays] == [False, False, True]
    assert server.get(f"/t/{code}/rounds.jsonl", bearing(old)).refusal == (401, "bad_token")


def test_real_card_rounds_export_and_replay(server):
    code, [token] = server.new_table("A", cards="real", players=["B"], variation="joker")
    with Remote(server.url, code, token) as host:
        host.do("deal")
        host.move("show", seat=host.view["to_act"])
        host.do("declare", turn=host.view["turn"], winners=[1])
        points = [seat["points"] for seat in host.view["seats"]]
        host.do("quick_score", gains={"p1": 1, "p2": -1})
    [record] = records_of(server, code, token)
    assert list(replay(record).points) == points
    frames = server.get(f"/ui/tables/{code}/lines/0").json["frames"]
    assert [player["points"] for player in frames[-1]["players"]] == points
    assert server.get(f"/ui/tables/{code}/lines/1").refusal == (404, "not_found")


@pytest.mark.parametrize("coach", [True, False])
def test_hints_need_the_coach_and_your_turn(server, do, coach):
    code, [host, other] = server.new_table("A", "B", settings={"coach": coach})

    def hint(token):
        return server.get(f"/api/tables/{code}/hint", bearing(token))

    off_turn = (400, "not_your_turn" if coach else "not_allowed")
    assert hint(host).refusal == off_turn
    do(code, host, "choose_dealer", player="p2")
    turn = do(code, host, "deal")["turn"]
    assert hint(other).refusal == off_turn
    assert hint(None).refusal == (401, "bad_token")
    if coach:
        assert hint(host).json["standing"] is None
        assert cards_in(hint(host).json) == set()
        do(code, host, "move", turn=turn, move="look")
        assert 0 <= hint(host).json["standing"] <= 1
    else:
        assert hint(host).refusal == (400, "not_allowed")


def test_a_hint_knows_the_rival(server, do):
    code, [host] = server.new_table("A")
    do(code, host, "add_bot", level="papad")
    do(code, host, "choose_dealer", player="p2")
    do(code, host, "move", turn=do(code, host, "deal")["turn"], move="look")
    lead = server.get(f"/api/tables/{code}/hint", bearing(host)).json["lines"][0]["text"]
    assert "this rival" in lead
