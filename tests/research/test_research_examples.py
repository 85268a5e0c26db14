import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name):
    return runpy.run_path(str(EXAMPLES / name), run_name="__main__")


def test_the_pettingzoo_example_plays_a_round(capsys):
    rewards = run("pettingzoo_round.py")["rewards"]
    assert len(rewards) == 4
    assert sum(rewards.values()) == 0 < max(rewards.values())
    assert re.search(r"player_\d wins", capsys.readouterr().out)


def test_the_openspiel_example_learns_not_to_pack_blind(capsys):
    pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")
    run("openspiel_cfr.py")
    assert float(re.search(r"pack: (.*)", capsys.readouterr().out)[1]) < 0.1


def test_the_solver_example_measures_a_bot(capsys):
    run("measure_a_bot.py")
    assert "PairsOnly loses 0.487" in capsys.readouterr().out


@pytest.mark.long
def test_the_training_example_beats_caller_in_forty_lines(capsys):
    run("train_an_agent.py")
    mean, margin = map(float, re.search(r"wins (\S+) ± (\S+)", capsys.readouterr().out).groups())
    assert mean - margin > 0.5
    assert len((EXAMPLES / "train_an_agent.py").read_text(encoding="utf-8").splitlines()) <= 40


def test_the_encoding_and_the_commands_load_without_the_research_extra():
    code = (
        "import sys, teenpatti.research.encoding, teenpatti.cli.commands.solve;"
        "print(sorted({'numba', 'pettingzoo', 'gymnasium', 'pyspiel'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_manuals_code_runs(capsys):
    pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")
    manual, names = (EXAMPLES.parent / "docs" / "research.md").read_text(encoding="utf-8"), {}
    for code in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(code, names)
    assert "('pack', 'chaal 2', 'chaal 4', 'show') [" in capsys.readouterr().out
    assert names["game"].num_players() == 4
