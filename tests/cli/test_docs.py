"""The examples in the pages on rules, records, bots, commands and Python do what they say."""

import asyncio
import doctest
import json
import re
import shlex
import sys
from pathlib import Path

from teenpatti import VARIATIONS, RuleFile, Rules, Variation, View
from teenpatti.bots import make_bot
from teenpatti.client import Client
from teenpatti.game.round import moves, state
from teenpatti.game.rules import PRESETS

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    assert found
    return found


def test_the_python_examples():
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks("python", "pycon")), {}, "python.md", None, 0
    )
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted and not result.failed


async def test_the_example_bot_plays_an_evening(server, capsys):
    program = {"__name__": "mybots"}
    exec(blocks("python", "python")[0], program)
    code, (token,) = server.new_table("Host", settings={"rounds": 3, "auto_deal": True})
    link = f"{server.url}/t/{code}"
    async with Client(link, token=token) as host:
        robo = asyncio.create_task(program["main"](link))
        async for update in host.updates():
            if len(update.view.seats) == 2:
                break
        await host.send("deal")
        await asyncio.gather(robo, host.play(make_bot("caller")))
    assert capsys.readouterr().out == f"Robo ends with {host.view.seats[1].points}\n"


def test_the_bot_tutorial(run, tmp_path, monkeypatch):
    tutorial = page("bots").partition("## Writing your own")[2].partition("### The view")[0]
    code, commands = (re.findall(rf"```{kind}\n(.*?)```", tutorial, re.DOTALL) for kind in ("python", "sh"))
    (tmp_path / "my_bot.py").write_text("\n\n".join(code))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))  # the command adds the current folder
    bold, student, replayed = (run(*shlex.split(line)[1:]) for line in "".join(commands).splitlines())
    del sys.modules["my_bot"]
    assert (bold.status, student.status, replayed.status) == (0, 0, 0)
    bold_gain, student_gain = (float(re.search(r"my_bot:\w+ +(\S+)", ran.out)[1]) for ran in (bold, student))
    assert student_gain > bold_gain > 0
    assert "my_bot:Student" in replayed.out


def test_the_reference_has_every_field_of_a_view():
    reference = page("bots").partition("### The view")[2].partition("\n## ")[0]
    fields, _, parts = reference.partition("| part |")
    assert [name for name in View.__struct_fields__ if f"`{name}`" not in fields] == []
    for kind in (state.Player, moves.Offer, moves.Step, state.Comparison, state.Pot):
        (row,) = [line for line in parts.splitlines() if line.startswith(f"| `{kind.__name__}` |")]
        assert [name for name in kind.__struct_fields__ if f"`{name}`" not in row] == []


def test_the_command_examples(run):
    for block in blocks("commands", "console"):
        command, *printed = block.splitlines()
        assert [line.rstrip() for line in run(*shlex.split(command)[2:]).out.splitlines()] == printed


def test_the_record_example(run):
    record, results = blocks("records", "json")
    printed = run("replay", "--json", "-", stdin=record.encode()).out
    assert json.loads(printed) == json.loads(results.splitlines()[0])


def test_the_rule_file_example():
    assert RuleFile.parse(blocks("rules", "toml")[0]) == RuleFile(
        Rules.preset("classic", boot=2, pot_limit=200),
        Variation("Muflis with AK47", order="lowest", wild_ranks="AK47"),
    )


def test_the_rule_file_example_for_dealer_s_choice():
    games = (Variation.of("hukam"), Variation("Nani's special", wild_ranks="72"))
    settings = {"starting_points": 500, "made_up_games": True}
    assert RuleFile.parse(blocks("rules", "toml")[1]) == RuleFile(Rules(), None, games, settings)


def test_the_rules_page_has_every_rule_preset_and_variation():
    rows = {
        cells[1]: cells
        for line in page("rules").splitlines()
        if len(cells := re.split(r"`? ?\| ?`?", line)) > 2
    }
    assert rows.keys() >= {*VARIATIONS, *Variation.__struct_fields__}
    for column, preset in enumerate(PRESETS, 3):
        assert Rules.from_dict({key: rows[key][column] for key in Rules.__struct_fields__}) == Rules.preset(
            preset
        )
