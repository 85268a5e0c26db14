import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import teenpatti

CALLER = """
from teenpatti.research.compiled import compiled
from teenpatti.research.callee import answer

@compiled()
def ask():
    return answer()
"""
CALLEE = "from teenpatti.research.compiled import jitable\n@jitable\ndef answer(): return {}"


@pytest.mark.long
def test_compiled_code_is_kept_until_any_file_that_it_reaches_changes(tmp_path):
    package = shutil.copytree(
        Path(teenpatti.__file__).parent, tmp_path / "teenpatti", ignore=shutil.ignore_patterns("__pycache__")
    )
    (package / "research" / "caller.py").write_text(CALLER)

    def answer_and_hits(answer):
        (package / "research" / "callee.py").write_text(CALLEE.format(answer))
        code = "from teenpatti.research.caller import ask; print(ask(), ask.stats.cache_hits.total())"
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-B", "-c", code], env=env, text=True).split()

    assert [answer_and_hits(answer) for answer in (1, 1, 2)] == [["1", "0"], ["1", "1"], ["2", "0"]]
