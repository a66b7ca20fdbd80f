"""Fresh databases. PostgreSQL ones are made on the server that TEST_POSTGRES_URL names."""

import os
import secrets
import shutil
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from sqlalchemy import make_url

from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate


def server_url(variable):
    if not (url := os.environ.get(variable)):
        pytest.skip(f"no such server: set {variable}, as .ci/run does")
    return url


@asynccontextmanager
async def postgres_url(template="template1"):
    location, name = (
        Location.parse(server_url("TEST_POSTGRES_URL")),
        f"labyrinth_test_{secrets.token_hex(6)}",
    )
    engine = location.pool().execution_options(isolation_level="AUTOCOMMIT")
    async with engine.connect() as connection:
        await connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield location.url.set(drivername="postgresql", database=name).render_as_string(False)
    finally:
        async with engine.connect() as connection:
            await connection.exec_driver_sql(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        await engine.dispose()


@asynccontextmanager
async def pgbouncer_url():
    """An empty database behind PgBouncer, whose URL does not say so."""
    pooler = make_url(server_url("TEST_PGBOUNCER_URL"))
    async with postgres_url() as url:
        yield pooler.set(database=make_url(url).database).render_as_string(False)


@pytest.fixture(params=["sqlite", "postgres"])
async def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'labyrinth.db'}"
    else:
        async with postgres_url() as url:
            yield url


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def migrated_file(tmp_path_factory):
    """An empty SQLite database, made once. Copying it is far quicker than migrating."""
    file = tmp_path_factory.getbasetemp() / "migrated.db"
    await migrate(Location.of_file(file))
    return file


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def migrated_template():
    """The same on PostgreSQL, by name."""
    async with postgres_url() as url:
        await migrate(Location.parse(url))
        yield make_url(url).database


@pytest.fixture
async def postgres_database(migrated_template):
    async with (
        postgres_url(migrated_template) as url,
        Database.open(Location.parse(url)) as database,
    ):
        yield database


@pytest.fixture(params=["database", "postgres_database"], ids=["sqlite", "postgres"])
def any_database(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def database(tmp_path, migrated_file):
    file = shutil.copy(migrated_file, tmp_path / "labyrinth.db")
    async with Database.open(Location.of_file(file)) as database:
        yield database
