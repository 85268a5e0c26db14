from tests.cli.conftest import run  # noqa: F401
from tests.server.conftest import inside, server  # noqa: F401
from tests.store.fixtures import database, postgres  # noqa: F401
