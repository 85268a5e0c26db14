"""`teenpatti replay`, and record files as people save them."""

import io
import json
import random
import sys
import tracemalloc

import pytest

from teenpatti import RecordError, to_record
from teenpatti.cli.record_file import LARGEST_RECORD, read_records
from tests.game.mangle import mangle_text
from tests.game.random_games import random_round

RECORD = {
    "format": 1,
    "rules": {"preset": "friendly", "pot_limit": 30},
    "variation": "joker",
    "board": "7d",
    "dealer": 1,
    "players": [
        {"name": "Zoë", "points": 100, "cards": "Kd 9c 4h"},
        {"name": "दादी", "points": 100, "cards": "8s 8d 2c"},
    ],
    "moves": ["0 chaal 1", "1 look", "1 show"],
}
RESULT = {
    "over": True,
    "points": [98, 102],
    "pot": 5,
    "stake": 1,
    "to_act": None,
    "shown": [0, 1],
    "offers": [],
}
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, ensure_ascii=False, indent=2)
ARRAY = json.dumps([RECORD] * 2, ensure_ascii=False, indent=2)


@pytest.fixture
def replay(run):
    def replay(data):
        ran = run("replay", "--json", "-", stdin=data if isinstance(data, bytes) else data.encode())
        results = [json.loads(line) for line in ran.out.splitlines()]
        assert (ran.status, ran.err) == (any("error" in result for result in results), "")
        return results

    return replay


def test_a_round_in_words(run, tmp_path):
    (tmp_path / "round.json").write_text(PRETTY, "utf-8")
    assert [line.strip() for line in run("replay", tmp_path / "round.json").out.strip().splitlines()] == [
        "Round 1: Joker. Cards of the same rank as a board card are wild.",
        "दादी deals. The boot is 1.",
        "K♦ 9♣ 4♥     Zoë",
        "8♠ 8♦ 2♣     दादी",
        "The board is 7♦.",
        "Zoë bets 1 blind.",
        "दादी looks.",
        "दादी pays 2 for a show.",
        "दादी: Pair 8-8-2",
        "Zoë: High card K-9-4",
        "The kind of hand decides: a pair beats a high card.",
        "दादी wins the pot of 5.",
        "Points: Zoë 98 (-2), दादी 102 (+2).",
    ]


def test_any_round_can_be_told_from_any_readers_record(run):
    rng = random.Random(1)
    records = [to_record(random_round(rng), seat=rng.choice([None, 0]), all_cards=n % 2) for n in range(100)]
    ran = run("replay", "-", stdin=json.dumps(records).encode())
    assert (ran.status, ran.out.count("\n  Points: ")) == (0, 100)


def test_a_name_cannot_command_the_terminal(run):
    players = [RECORD["players"][0] | {"name": "\x1b[2J\u202e\n[red]:smile:"}, RECORD["players"][1]]
    told = run("replay", "-", stdin=json.dumps(RECORD | {"players": players}).encode()).out
    assert r"\x1b[2J\u202e\n[red]:smile: bets 1 blind." in told and "\x1b" not in told


def test_an_unfinished_round_lists_its_offers(replay):
    (result,) = replay(json.dumps(RECORD | {"moves": ["0 chaal 1", "1 look"]}))
    assert (result["over"], result["to_act"]) == (False, 1)
    assert result["offers"] == [
        {"move": "pack", "cost": 0},
        {"move": "chaal", "cost": 2, "max": 4, "step": 2},
        {"move": "show", "cost": 2},
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [f"{LINE}\n{LINE}\n", f"\n{LINE}\n\n\ufeff{LINE}\x1a", LINE * 2, PRETTY * 2, ARRAY, f"[{LINE},{LINE}]"],
    ids=["lines", "joined files", "one line", "pretty", "array", "one-line array"],
)
def test_files_as_editors_save_them(replay, text, encoding):
    assert replay(text.replace("\n", "\r\n").encode(encoding)) == [RESULT] * 2


BAD = {
    "illegal move": (LINE.replace("1 show", "0 show"), "illegal_move", "Move 2"),
    "repeated key": (
        LINE.replace('"dealer"', '"dealer": 0, "dealer"'),
        "bad_record",
        "'dealer' is set twice",
    ),
    "repeated inner key": (PRETTY.replace('"points"', '"points": 5, "points"'), "bad_record", "set twice"),
    "cut short": (LINE[: LINE.index('"0 chaal')], "bad_record", "goes on at line 3"),
    "cut in a word": (LINE[:-5], "bad_record", "at line 2"),
    "broken over many lines": (PRETTY.replace('"joker",', '"joker"'), "bad_record", "line 9, column 3"),
    "trailing comma": (LINE.replace('show"]', 'show",]'), "bad_record", "comma"),
    "words": ("not a record", "bad_record", "near 'not a record'"),
    "list": ("[1, 2]", "bad_record", "not [1, 2]"),
    "nested": ('{"moves": ' + "[" * 200_000, "bad_record", "nested at most 4 deep"),
    "long number": (LINE.replace("100", "9" * 5000), "bad_record", "too many digits"),
    "large": (LINE.replace("Zoë", "Z" * 3 * LARGEST_RECORD), "bad_record", "at most 1,000,000 characters"),
    "not UTF-8": (LINE.replace("Zoë", "Zo\udceb"), "bad_record", "Save the file as UTF-8"),
}


@pytest.mark.parametrize("fault", BAD)
def test_it_goes_on_after_a_bad_record(replay, fault):
    text, code, cause = BAD[fault]
    first, bad, *rest = replay(f"{LINE}\n{text}\n{LINE}\n{LINE}".encode(errors="surrogateescape"))
    assert [first, *rest] == [RESULT] * 3
    assert (bad["error"]["code"], bad["error"]["line"]) == (code, 2) and cause in bad["error"]["message"]
    assert bad["error"].get("move") == (2 if code == "illegal_move" else None)


def test_it_goes_on_inside_an_array(replay):
    bad, good = replay(ARRAY.replace('"joker",', '"joker"', 1))
    assert "error" in bad and good == RESULT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no records"),
        (b" \r\n", "no records"),
        (f"[{LINE},".encode(), "cut short"),
        (f"[{{oops}},{LINE}]".encode(), "Nothing after it was read"),
        (LINE.encode("utf-16")[:-1], "Save it as UTF-8"),
    ],
)
def test_nothing_is_silently_dropped(replay, data, cause):
    assert cause in replay(data)[-1]["error"]["message"]


def test_in_words_an_error_gives_its_file_and_line(run):
    ran = run("replay", "-", stdin=f"{LINE}\n\n{{}}\n{LINE}".encode())
    assert ran.status == 1 and ran.err.startswith("teenpatti: -, line 3: ") and "Round 3: " in ran.out


@pytest.mark.parametrize("between", ["\n", ","])
def test_memory_does_not_grow_with_the_file(tmp_path, between):
    path = tmp_path / "long.json"
    path.write_text(f"[{between.join([LINE] * 5000)}]", "utf-8")
    with path.open("rb") as file:
        tracemalloc.start()
        count = sum(record == RECORD for _, record in read_records(file))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert count == 5000 and peak < path.stat().st_size / 4


@pytest.mark.parametrize(
    "make",
    [
        lambda n: '{"moves": [\n' + '  "0 look",\n' * n + "  oops]}\n",
        lambda n: '{"moves": [\n' + "{},\n" * n + "oops\n",
    ],
    ids=["indented", "not indented"],
)
def test_work_grows_only_as_fast_as_a_bad_record(make):
    def work(lines):
        """The bytes allocated, which count every copy of the text, summed over each line of Python run."""
        total = held = 0

        def trace(*_):
            nonlocal total, held
            now, peak = tracemalloc.get_traced_memory()
            total, held = total + peak - held, now
            tracemalloc.reset_peak()
            return trace

        file = io.BufferedReader(io.BytesIO((make(lines) + LINE).encode()))
        earlier = sys.gettrace()
        tracemalloc.start()
        sys.settrace(trace)
        try:
            found = [record for _, record in read_records(file)]
        finally:
            sys.settrace(earlier)
            tracemalloc.stop()
        assert found[-1] == RECORD and any(isinstance(record, RecordError) for record in found)
        return total

    assert work(2400) < 10 * work(300)


def test_a_bad_record_in_a_long_line_is_not_called_too_large(replay):
    (bad,) = replay("[{oops}," + ",".join([LINE] * 5000) + "]")
    assert "line 1, column 3" in bad["error"]["message"]


def test_damaged_files_give_only_records_and_our_errors():
    rng = random.Random(2)
    kinds = set()
    for _ in range(2000):
        text = mangle_text(rng, rng.choice([f"{LINE}\n{LINE}", PRETTY, ARRAY]))
        data = text.encode(rng.choice(["utf-8", "utf-16"]), "surrogatepass")
        found = list(read_records(io.BufferedReader(io.BytesIO(data))))
        assert found and [line for line, _ in found] == sorted(line for line, _ in found)
        kinds.update(type(record) for _, record in found)
    assert kinds >= {dict, RecordError}
