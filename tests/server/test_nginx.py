"""deploy/nginx.conf for real, with TLS on loopback. Only its ports, name and certificate are changed."""

import http.client
import ssl
import subprocess
from pathlib import Path

import aiohttp
import pytest

from teenpatti.server import limits
from tests.server.harness import Server
from tests.server.postgres import free_port
from tests.server.sharing.services import needs_programs, nginx

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"

pytestmark = needs_programs


@pytest.fixture
def proxied(tmp_path):
    plain, secure = free_port(), free_port()
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=cards"
    openssl = ["openssl", *certificate.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(openssl, cwd=tmp_path, check=True, capture_output=True)
    with Server(tmp_path, "--trusted-proxy", "127.0.0.1", rate_limit=True) as server:
        site = SITE.read_text()
        for old, new in [
            ("/etc/letsencrypt/live/cards.example.org", tmp_path),
            ("https://cards.example.org", f"https://127.0.0.1:{secure}"),
            ("127.0.0.1:8330", f"127.0.0.1:{server.port}"),
            ("listen 80", f"listen 127.0.0.1:{plain}"),
            ("listen 443", f"listen 127.0.0.1:{secure}"),
        ]:
            assert old in site
            site = site.replace(old, str(new))
        with nginx(tmp_path, site, secure):
            yield server, plain, f"https://127.0.0.1:{secure}"


async def test_a_table_is_played_through_nginx(proxied, tmp_path):
    server, plain, url = proxied
    redirected = http.client.HTTPConnection("127.0.0.1", plain)
    redirected.request("GET", "/t/CODE")
    assert redirected.getresponse().headers["Location"] == f"{url}/t/CODE"
    redirected.close()
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=tmp_path / "fullchain.pem"))
    async with aiohttp.ClientSession(url, connector=connector, headers={"Origin": url}) as browser:
        made = await (await browser.post("/api/tables", json={"name": "North", "bots": ["easy"]})).json()
        page = await browser.get(f"/t/{made['table']}", headers={"X-Forwarded-Host": "other.example"})
        assert f"{url}/t/{made['table']}" in await page.text()
        async with browser.ws_connect(f"/api/tables/{made['table']}/socket") as player:
            await player.send_json({"type": "hello", "token": made["token"]})
            await player.send_json({"type": "deal", "id": "a1"})
            assert [(await player.receive_json())["type"] for _ in range(3)] == ["view", "ack", "view"]
        # A caller can't get a fresh allowance by claiming to be someone else.
        statuses = set()
        for number in range(limits.WRONG_GUESSES.burst * 3):
            guess = await browser.get("/t/AAAAAAAAAAAA", headers={"X-Forwarded-For": f"198.51.100.{number}"})
            await guess.read()
            statuses.add(guess.status)
        assert statuses == {404, 429}
    assert server.get("/t/AAAAAAAAAAAA", {"X-Forwarded-For": "198.51.100.200"}).status == 404
