import pytest

from tests.browser.remote import Remote
from tests.server.harness import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages")) as running:
        yield running


@pytest.fixture
def do(server):
    """Sends one command from a token's holder, and returns their view."""

    def send(code, token, type, **fields):
        with Remote(server.url, code, token) as player:
            return player.do(type, **fields)

    return send
