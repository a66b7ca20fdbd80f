import pytest

from tests.harness.racing import Track


@pytest.fixture
def track(database):
    return Track(database)


@pytest.fixture
def any_track(any_database):
    """On SQLite and on PostgreSQL."""
    return Track(any_database)
