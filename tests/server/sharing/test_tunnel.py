"""Sharing, seen from outside a real server. No test here leaves loopback."""

import copy
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from teenpatti.base.errors import TeenPattiError
from teenpatti.server import limits
from teenpatti.server.addresses import reach_of
from teenpatti.server.options import Options, read_ssh_service
from teenpatti.server.sharing.programs import find_program
from tests.server.harness import Server, wait_for
from tests.server.sharing.services import (
    Cloudflared,
    SshService,
    announced,
    is_listening,
    needs_programs,
    operator_path,
    script,
)


def operator(server):
    return {"Cookie": server.get(operator_path(server)).headers["Set-Cookie"].split(";")[0]}


def through(server, port):
    """The server as the tunnel's guests reach it."""
    guest = copy.copy(server)
    guest.port = port
    return guest


def has_ended(pid):
    return not Path(f"/proc/{pid}").exists()


def test_only_the_operator_opens_a_tunnel_and_its_address_is_offered_once_it_works(tmp_path):
    cloudflared = Cloudflared(tmp_path)
    with Server(tmp_path, env=cloudflared.env) as server:
        assert server.get("/ui/invitations").json["sharing"] is None
        assert "Set-Cookie" not in server.get("/ui/operator/guess").headers
        for cookie in ("", "operator=guess", "operator=é"):
            refused = server.request("PUT", "/ui/tunnel", None, {"Cookie": cookie})
            assert refused.refusal == (403, "not_operator")
        me = operator(server)
        elsewhere = server.request("PUT", "/ui/tunnel", None, me | {"Origin": "https://other.example"})
        assert elsewhere.refusal == (403, "bad_origin")
        before = server.get("/ui/invitations", me).json
        assert before["sharing"] == {"state": "off", "service": "Cloudflare", "problem": None}

        (cloudflared.folder / "offline").touch()
        (cloudflared.folder / "slow").touch()
        for _ in range(2):
            assert server.request("PUT", "/ui/tunnel", None, me).json["sharing"]["state"] == "opening"
        problem = wait_for(lambda: server.get("/ui/invitations", me).json["sharing"]["problem"])
        assert "no such host" in str(problem)
        (cloudflared.folder / "offline").unlink()
        pid, port = cloudflared.started()
        assert server.get("/ui/invitations").json["base_url"] == server.url
        (cloudflared.folder / "slow").unlink()

        assert announced(server) == [address := f"https://run-{pid}.trycloudflare.com"]
        shown = server.get("/ui/invitations").json
        assert (shown["base_url"], shown["reach"]) == (address, "anyone")
        assert server.request("DELETE", "/ui/tunnel", None, me).json == before
        assert has_ended(pid)
        assert not is_listening(port)


def test_a_tunnels_guests_join_but_start_no_tables_and_only_its_headers_are_believed(tmp_path):
    cloudflared = Cloudflared(tmp_path)
    with Server(tmp_path, "--share", env=cloudflared.env, rate_limit=True) as server:
        guest = through(server, cloudflared.started()[1])
        code, _ = server.new_table("Asha")
        assert guest.post(f"/api/tables/{code}/players", {"name": "Rohan"}).status == 201
        assert guest.post("/api/tables", {"name": "Zoya"}).refusal == (403, "not_operator")
        assert guest.request("DELETE", "/ui/tunnel").refusal == (403, "not_operator")

        def guesses_limited(visitor):
            """Each guess claims to come from an address of its own."""
            sent = ({"X-Forwarded-For": f"203.0.113.{n}"} for n in range(3 * limits.WRONG_GUESSES.burst))
            return 429 in [visitor.get("/t/222222222222", headers).status for headers in sent]

        assert (guesses_limited(guest), guesses_limited(server)) == (False, True)


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_the_operator_may_allow_tables_and_the_tunnel_ends_with_the_server(tmp_path, ending):
    cloudflared = Cloudflared(tmp_path)
    with Server(tmp_path, "--share", "--share-new-tables", env=cloudflared.env) as server:
        pid, port = cloudflared.started()
        assert through(server, port).post("/api/tables", {"name": "Zoya"}).status == 201
        os.kill(announced(server) and pid, signal.SIGKILL)
        assert len(set(announced(server, 2))) == 2
        pid, _ = cloudflared.started()
        getattr(server, ending)()
        wait_for(lambda: has_ended(pid), "the tunnel to end")


@needs_programs
def test_a_real_ssh_tunnel_is_opened_again_and_ends_with_the_server(tmp_path):
    with SshService(tmp_path) as ssh, Server(tmp_path, "--share", *ssh.options, env=ssh.env) as server:
        [first] = announced(server)
        assert first.endswith(f".teenpatti.test:{ssh.secure}")
        ssh.hang_up()
        second = announced(server, 2)[1]
        assert through(server, ssh.forwarded).get("/ui/invitations").json["base_url"] == second != first
        server.kill()
        wait_for(lambda: not is_listening(ssh.forwarded), "the tunnel to end")


def test_with_neither_program_it_says_how_to_get_one(tmp_path):
    command = [sys.executable, "-m", "teenpatti", "serve", "--no-browser", "--host=127.0.0.1", "--port=0"]
    command += ["--share", "--db", tmp_path / "teenpatti.db"]
    ended = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True, timeout=60)
    assert ended.returncode != 0
    assert "install" in ended.stderr
    assert "Traceback" not in ended.stderr


def test_cloudflared_comes_first_unless_an_ssh_service_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    script(tmp_path / "ssh", "")
    assert find_program(Options()).service == "localhost.run"
    script(tmp_path / "cloudflared", "")
    assert find_program(Options()).service == "Cloudflare"
    assert find_program(Options(share_ssh=read_ssh_service("me@own.example:2222"))).service == "own.example"


@pytest.mark.parametrize("typed", ["-oProxyCommand=x", "me@-host", "a b", "host:70000", "https://host"])
def test_an_ssh_service_is_only_a_user_a_host_and_a_port(typed):
    with pytest.raises(TeenPattiError, match="user@host"):
        read_ssh_service(typed)


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        ("computer", "localhost 127.0.0.1 127.0.1.1 [::1] 0.0.0.0"),
        ("wifi", "192.168.1.5 10.0.0.2 [fe80::1] laptop laptop.local"),
        ("anyone", "cards.example.org 1.1.1.1"),
    ],
)
def test_who_can_open_an_address(reach, hosts):
    assert {reach_of(f"http://{host}:8330") for host in hosts.split()} == {reach}
