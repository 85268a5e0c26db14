from tests.cli.conftest import run  # noqa: F401
from tests.server.conftest import server  # noqa: F401
