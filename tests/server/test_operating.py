"""Starting, stopping, options, metrics and backups."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import urllib.request

import pytest

from teenpatti import TeenPattiError
from teenpatti.cli.commands import serve
from teenpatti.server import addresses, running
from teenpatti.server.options import Options, read_proxies, read_public_url
from tests.server.harness import Client, Server
from tests.server.postgres import free_port


def teenpatti(*arguments):
    command = [sys.executable, "-m", "teenpatti", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
async def test_a_signal_finishes_what_is_under_way_and_closes_every_socket(tmp_path, number):
    with Server(tmp_path) as server:
        code, (token,) = server.new_table("North")
        silent = await Client(server.url, code).open()
        async with Client(server.url, code, token) as north, Client(server.url, code):  # which never reads
            await north.do("chat", text="First")
            for count in range(50):
                await north.send({"type": "chat", "id": str(count), "text": "Hello"})
            server.process.send_signal(number)
            while await north.receive():
                pass
            assert north.socket.close_code == 1012
            assert await asyncio.to_thread(server.process.wait) == 0
        await silent.close()
        acknowledged = max(message["version"] for message in north.received if message["type"] == "ack")
        assert not (tmp_path / "teenpatti.db-wal").exists()
        server.start()
        async with Client(server.url, code) as watcher:
            assert watcher.version == acknowledged


def test_a_second_server_on_the_same_file_is_refused_with_the_reason(server):
    second = teenpatti("serve", "--host", "127.0.0.1", "--port", 0, "--no-browser", "--db", server.db)
    assert second.returncode == 1 and "already using" in second.stderr and "Traceback" not in second.stderr
    assert server.get("/healthz").status == 200


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(running, "DEFAULT_PORT", port)
        with running._listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port
        with pytest.raises(TeenPattiError, match=f"Port {port} is taken"):
            running._listen("127.0.0.1", port)


@pytest.mark.parametrize(
    ("settings", "wifi", "line", "has_qr_code"),
    [
        (Options(), "192.168.1.5", "On this Wi-Fi: http://192.168.1.5:8330", True),
        (Options(), None, "no network was found", False),
        (Options(host="127.0.0.1"), "192.168.1.5", "Only this computer", False),
        (Options(public_url="https://cards.example"), None, "On any phone: https://cards.example", True),
    ],
)
def test_start_up_says_where_to_point_a_phone(monkeypatch, capsys, settings, wifi, line, has_qr_code):
    monkeypatch.setattr(addresses, "wifi_address", lambda: wifi)
    serve._welcome(settings, 8330, open_browser=False)
    printed = capsys.readouterr().out
    assert line in printed and ("▀" in printed) == has_qr_code


@pytest.mark.parametrize(
    "typed", ["cards.example", "ftp://cards.example", "https://cards.example/play", "http://["]
)
def test_a_bad_public_url_or_proxy_is_refused(typed):
    assert read_public_url("https://Cards.Example/") == "https://cards.example"
    with pytest.raises(TeenPattiError, match="public URL"):
        read_public_url(typed)
    with pytest.raises(TeenPattiError, match="trusted proxy"):
        read_proxies([typed])


async def test_options_come_from_the_environment_and_metrics_stay_off_the_public_port(tmp_path):
    port, public = free_port(), "https://cards.example"
    with Server(
        tmp_path, env={"TEENPATTI_METRICS_PORT": str(port), "TEENPATTI_PUBLIC_URL": public}
    ) as server:
        made = server.post("/api/tables", {"name": "North"}, {"Origin": public}).json
        assert f"{public}/t/{made['table']}" in server.get(f"/t/{made['table']}").body.decode()
        async with Client(server.url, made["table"], made["token"]) as north:
            await north.ask("deal")
            answer = await asyncio.to_thread(urllib.request.urlopen, f"http://127.0.0.1:{port}/metrics")
            lines = answer.read().decode().splitlines()
        for line in (
            "sockets 1.0",
            "tables 1.0",
            "save_seconds_count 1.0",
            'refusals_total{code="too_few_players"} 1.0',
        ):
            assert f"teenpatti_{line}" in lines
        assert server.get("/metrics").status == 404


async def test_a_backup_of_a_live_server_can_be_played_from(server, tmp_path):
    code, tokens = server.new_table("North", "South")
    async with Client(server.url, code, tokens[0]) as north:
        await north.do("deal")
        await north.move("look")
        assert "Copied" in teenpatti("backup", tmp_path / "copy.db", "--db", server.db).stdout
    with Server(tmp_path, db=tmp_path / "copy.db") as restored:
        async with Client(restored.url, code, tokens[0]) as back:
            assert back.view == north.view
