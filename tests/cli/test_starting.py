"""The other ways to start the game. There is no container engine or Mac here, so their steps run directly."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.server.harness import Server, wait_for
from tests.server.postgres import free_port
from tests.server.sharing.services import running, script

ROOT = Path(__file__).parents[2]


def test_the_macs_file_passes_over_an_old_python_from_any_folder(tmp_path):
    home = tmp_path / "Teen Patti"
    home.mkdir()
    shutil.copy(ROOT / "play.command", home)
    script(home / "scripts" / "play", "import sys; print(sys.argv[1:])")
    script(tmp_path / "bin" / "python3", "#!/bin/sh\nexit 1\n")
    (tmp_path / "bin" / "python3.11").symlink_to(Path(sys.executable).resolve())
    path = {"PATH": f"{tmp_path}/bin:/usr/bin:/bin"}
    printed = subprocess.check_output([home / "play.command", "a b"], cwd="/", env=path, text=True)
    assert printed == "['a b']\n"


@pytest.mark.long
def test_the_containers_steps_give_a_server_whose_games_are_on_its_volume(tmp_path):
    port = free_port()
    text = (ROOT / "deploy" / "Dockerfile").read_text()
    text = re.sub(r"(?<=[ =])/(app|opt|data)", rf"{tmp_path}/\1", text)
    text = text.replace("10001", str(os.getuid())).replace("8330", str(port))
    steps = re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE)
    last, folder = dict(steps), tmp_path / "app"
    folder.mkdir()
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "PYTHONPATH": ""}
    for word, rest in steps:
        if word == "COPY":
            *sources, target = rest.split()
            subprocess.run(["cp", "-r", *sources, folder / target], cwd=ROOT, check=True)
        elif word == "RUN":
            subprocess.run(rest, shell=True, cwd=folder, env=env, check=True)
    env |= dict(pair.replace("$PATH", env["PATH"]).split("=", 1) for pair in last["ENV"].split())
    service = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())["services"]["teenpatti"]
    env |= {
        name: re.sub(r"\$\{.*\}", "cards.example.org", value)
        for name, value in service["environment"].items()
    }
    assert last["VOLUME"] == f"{tmp_path}{service['volumes'][0].removeprefix('games:')}"

    command = ["env", *(f"{name}={value}" for name, value in env.items()), "TEENPATTI_HOST=127.0.0.1"]
    visitor = Server(tmp_path)
    visitor.port = port

    def is_healthy():
        return not subprocess.run(
            last["HEALTHCHECK"][4:], shell=True, env=env, capture_output=True
        ).returncode

    assert not is_healthy()
    with running([*command, *json.loads(last["CMD"])], folder, port):
        wait_for(is_healthy)
        code, _ = visitor.new_table("Asha")
    assert (Path(last["VOLUME"]) / "teenpatti.db").exists()
    with running([*command, *json.loads(last["CMD"])], folder, port):
        assert f"https://cards.example.org/t/{code}" in visitor.get(f"/t/{code}").body.decode()
