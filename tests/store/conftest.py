from tests.store.fixtures import database, postgres  # noqa: F401
