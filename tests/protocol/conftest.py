from tests.release.conftest import release_1  # noqa: F401
from tests.server.conftest import inside  # noqa: F401
