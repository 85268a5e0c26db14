"""Release 1, from git history, to run beside today's code. Tests get it as the `release_1` fixture.

printed = release_1.run("import sys, teenpatti; print(teenpatti.evaluate(sys.argv[1]))", "As Ks Qs")
with release_1.server(tmp_path) as server:
    ...
"""

import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.server.harness import PATIENCE, Server

COMMIT = "15131ac337ea72d949803405e9d2c19ddba7ea5e"
ROOT = Path(__file__).parents[2]


class FirstRelease:
    """It is pure Python, so unpacking installs it, with no network. It uses today's dependencies."""

    def __init__(self, folder):
        command = ["git", "archive", "--format=zip", COMMIT, "src"]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True)
        assert not archive.returncode, (
            f"Release 1 is commit {COMMIT}, and git can't find it here. "
            f"In a shallow clone, run: git fetch --unshallow\n{archive.stderr.decode()}"
        )
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        self.folder = folder
        # The checkout is on the path for the tests' helpers; today's package isn't, as it is under src/.
        self.env = {"PYTHONPATH": os.pathsep.join([str(folder / "src"), str(ROOT)]), "PYTHONUTF8": "1"}
        assert Path(self.run("import teenpatti; print(teenpatti.__file__)").strip()).is_relative_to(folder)

    def run(self, source, *arguments):
        """Run Python source to its end, and return what it printed. It blocks."""
        done = subprocess.run(
            [sys.executable, "-c", source, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | self.env,
            capture_output=True,
            encoding="utf-8",
            timeout=2 * PATIENCE,
        )
        assert not done.returncode, f"Under release 1:\n{done.stdout}{done.stderr}"
        return done.stdout

    def server(self, folder, *options, **keywords):
        """Release 1's `teenpatti serve`, as a harness `Server`."""
        return Server(folder, *options, env=self.env, **keywords)
