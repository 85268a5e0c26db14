"""`compare`, `odds` and `rules`, and the conventions that every command follows."""

import importlib
import json
import os
import shlex
import subprocess
import sys

import pytest

from teenpatti import RuleFile
from teenpatti.cli import app

TEENPATTI = [sys.executable, "-m", "teenpatti"]
HANDS = ("As 2d 3c", "Ad Kh Qc")


def test_compare_in_words(run):
    assert run(
        "compare", "7c As 9s", "k♥ 9♥ 2♥", "--variation", "Joker", "--board", "7d"
    ).out.splitlines() == [
        "Hand 1  7♣ A♠ 9♠  Colour A-K-9 (wild: 7♣ as K♠)",
        "Hand 2  K♥ 9♥ 2♥  Colour K-9-2",
        "",
        "Hand 1 wins. The top card decides: A beats K.",
    ]
    assert "Hands 1 and 3 tie." in run("compare", "AsKd9c", "2s3d5c", "AhKc9d").out


def test_compare_and_odds_know_jokers_busts_and_the_low_half(run):
    hands = ("As Ah Jo", "5s 3h 2d", "5h 3d 2c", "Ks Qh 4d")
    game = ("--variation", "high-low", "--set", "variation.printed_jokers=1")
    *_, high, low = run("compare", *hands, *game).out.splitlines()
    assert high.startswith("Hand 1 wins the high half.") and low == "Hands 2 and 3 share the low half."
    assert json.loads(run("compare", *hands, *game, "--json").out)["low_winners"] == [1, 2]
    assert "Low   100.00%" in run("odds", hands[1], *game).out
    assert "Trail A-A-A" in run("odds", hands[0], *game).out
    table = run("odds", "--table", "--variation", "bust", "--board", "9h").out
    assert table.splitlines()[-2].split()[:2] == ["Bust", "3,529"]


def test_replay_tells_a_swap(run):
    players = [{"points": 9, "cards": cards} for cards in ("Ks 4d Qs", "9c 9d 2h")]
    moves = ["0 look", "0 swap 4d", "0 show"]
    record = {"format": 1, "variation": "draw", "dealer": 1, "players": players, "moves": moves, "deck": "Js"}
    told = run("replay", "-", stdin=json.dumps(record).encode()).out
    assert "K♠ 4♦ Q♠" in told and "J♠ takes the place of 4♦." in told and "Pure sequence K-Q-J" in told


@pytest.mark.parametrize(
    ("options", "winners", "category"),
    [
        ("", [1], "sequence"),
        ("--rules Classic", [0], "sequence"),
        ("--rules classic --set a23=lowest", [1], "sequence"),
        ("--variation lowball", [0], "sequence"),
        ("--variation 999", [0], None),
        ("--variation muflis --set variation.wild_ranks=AK47", [0], "high_card"),
    ],
)
def test_compare_as_json(run, options, winners, category):
    verdict = json.loads(run("compare", *HANDS, "--json", *options.split()).out)
    assert (verdict["winners"], verdict["hands"][0]["category"]) == (winners, category)


def test_a_file_keeps_its_evening_and_its_variations_unless_one_is_named(run):
    file = b'rounds = 12\nvariation_choice = "random"\nvariations = ["muflis", "ak47"]'
    printed = run("rules", "--rules", "-", "--set", "boot=2", stdin=file).out
    assert RuleFile.parse(printed) == RuleFile.parse(b"boot = 2\n" + file)
    named = run("rules", "--rules", "-", "--variation", "hukam", stdin=file).out
    assert RuleFile.parse(named) == RuleFile.parse('rounds = 12\nvariation = "hukam"')
    assert "The lowest hand wins." in run("compare", *HANDS, "--rules", "-", stdin=file).out


def test_rules_saved_by_one_command_are_used_by_another(run, tmp_path):
    text = run("rules", "--rules", "classic", "--set", "Ante = 2", "--variation", "muflis").out
    path = tmp_path / "family.toml"
    path.write_bytes(text.encode("utf-16"))  # as PowerShell's > saves it
    assert "Hand 2 wins. The lowest hand wins." in run("compare", *HANDS, "--rules", path).out
    assert "Hand 1 wins." in run("compare", *HANDS, "--rules", path, "--variation", "standard").out
    assert json.loads(run("rules", "--rules", "-", "--json", stdin=text.encode()).out)["rules"]["boot"] == 2


def test_odds(run):
    chances = json.loads(run("odds", "Ks Kd Kc", "--json").out)
    assert (chances["lose"], chances["exact"]) == (4 / 18424, True)  # only the four trails of aces
    assert "Exact, from every possible deal (18,424)." in run("odds", "Ks Kd Kc").out
    assert "±0." in run("odds", "9s 9d Kc", "--players", 5).out
    assert "Win   100.00%" in run("odds", "Ks Kd Kc", "--out", "As", "--against", "Ad 2c").out
    assert ["Colour", "1,096", "4.96%", "20.2"] in map(str.split, run("odds", "--table").out.splitlines())
    assert (
        json.loads(run("odds", "--table", "--variation", "ak47", "--json").out)["categories"]["trail"] == 5780
    )


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("compare AsKdQc", 1, "2 to 10 hands"),
        ("compare AsKdQc As2d3c --json", 1, "A♠ is there twice"),
        ("compare AsKdQc 2s2d3c --variation jocker", 1, "Did you mean 'joker'?"),
        ("rules --rules clasic", 1, "Did you mean 'classic'?"),
        ("rules --rules .", 1, "teenpatti: ."),
        ("rules --set pot_limt=3", 1, "Did you mean 'pot_limit'?"),
        ("rules --set boot", 1, "KEY=VALUE"),
        ("rules --set boot=2 --set boot=3", 1, "set twice"),
        ("rules --set boot=2 --set ante=3", 1, "set twice"),
        ("rules --set variation=muflis", 1, "--variation"),
        ("odds", 2, "give a hand"),
        ("odds AsKdQc --table", 2, "takes no hand"),
        ("odds AsKdQc --players 11", 1, "2 to 10 players"),
        ("replay missing.json", 1, "missing.json: No such file"),
        ("play", 2, "needs a terminal"),
        ("play --level hard", 1, "no bot 'hard'"),
        ("play --bot caller", 2, "needs a LINK"),
        ("play 127.0.0.1/t/CODE --rounds 3", 2, "leave out --rounds"),
        ("play CODE --bot caller", 1, "isn’t an invitation"),
        ("compair", 2, "compair"),
    ],
)
def test_an_error_goes_to_stderr_with_its_cause(run, line, status, cause):
    ran = run(*line.split())
    assert (ran.status, ran.out) == (status, "") and cause in ran.err


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (ModuleNotFoundError(name="numba.core"), 1, 'pip install ".[research]"'),
        (ModuleNotFoundError(name="psycopg"), 1, 'pip install ".[postgres]"'),
        (ZeroDivisionError("a bug"), 1, "TEENPATTI_DEBUG=1"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_no_traceback_reaches_the_user(run, monkeypatch, error, status, message):
    def fail(*args, **options):
        raise error

    monkeypatch.delenv("TEENPATTI_DEBUG", raising=False)
    monkeypatch.setattr("teenpatti.cli.commands.compare.compare", fail)
    ran = run("compare", *HANDS)
    assert ran.status == status and message in ran.err and "Traceback" not in ran.err


def test_a_bare_command_serves_with_the_defaults(run, monkeypatch):
    monkeypatch.setattr("teenpatti.cli.commands.serve.command", lambda port="default": print(port))
    assert run() == (0, "default\n", "")
    assert run("--port", "9000") == (0, "9000\n", "")


def test_version_and_the_list_of_commands(run):
    assert run("--version").out.startswith("teenpatti 1.")
    listed = run("--help").out
    assert all(f"\n  {name} " in listed for name in app.COMMANDS)


@pytest.mark.parametrize("name", app.COMMANDS)
def test_help_has_examples(run, name):
    examples = importlib.import_module(f"teenpatti.cli.commands.{name}").EXAMPLES
    assert examples and all(example in run(name, "--help").out for example in examples)
    if name in ("compare", "odds"):
        assert [run(*shlex.split(example)[1:]).status for example in examples] == [0] * len(examples)


def test_compare_writes_utf8_and_loads_nothing_heavy():
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPROFILEIMPORTTIME": "1"}
    ran = subprocess.run([*TEENPATTI, "compare", *HANDS], env=env, capture_output=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.decode().splitlines()}
    assert "A♠ 2♦ 3♣" in ran.stdout.decode()
    assert "typer" in loaded and not loaded & {"numpy", "aiohttp", "sqlalchemy", "numba"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as another error")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_quiet(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    ran = subprocess.run([*TEENPATTI, "rules"], stdout=writer, stderr=subprocess.PIPE, env=env)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_the_arena_saves_records_but_never_over_others(run, tmp_path):
    file = tmp_path / "rounds.jsonl"
    assert run("arena", "caller", "maniak", "--records", file).status == 1
    assert run("arena", "maniac", "maniac", "--rounds", 4, "--records", file).status == 0
    saved = file.read_text()
    assert len(run("replay", "--json", file).out.splitlines()) == 4
    again = run("arena", "caller", "caller", "--records", file)
    assert (again.status, file.read_text()) == (1, saved) and "exists" in again.err
    assert "No such file" in run("arena", "caller", "caller", "--records", tmp_path / "no" / "file").err
