import pytest

from tests.release.first_release import FirstRelease


@pytest.fixture(scope="session")
def release_1(tmp_path_factory):
    return FirstRelease(tmp_path_factory.mktemp("release-1"))
