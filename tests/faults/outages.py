"""Ways for a database to fail, each for the length of a block."""

import asyncio
import resource
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def full_disk(world, process):
    if world.location.file:
        was = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, was[1]))
        yield
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, was)
        return
    await world.sql(
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
    )
    for table in ("inbox", "actions", "leases"):
        await world.sql(
            f"CREATE TRIGGER no_room BEFORE INSERT ON {table} EXECUTE FUNCTION no_room()"
        )
    yield
    for table in ("inbox", "actions", "leases"):  # one at a time, or it could deadlock
        await world.sql(f"DROP TRIGGER no_room ON {table}")


@asynccontextmanager
async def locked(world):
    async with world.location.connect() as connection:
        await connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if world.location.file else "LOCK TABLE actions IN EXCLUSIVE MODE"
        )
        yield


@asynccontextmanager
async def lost(world, proxy):
    if file := world.location.file:
        away = file.rename(file.with_name("away"))
        yield
        assert not file.exists()  # an empty one in its place would hide the loss
        away.rename(file)
    else:
        proxy.cut()
        yield
        proxy.passing = True


class Proxy:
    """The way to a PostgreSQL server. SQLite has no use for it, and keeps its `url`."""

    def __init__(self, world):
        self.url, self.passing = world.url, True
        self._target, self._writers = world.location.url, set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        if self._target.host:
            port = self._server.sockets[0].getsockname()[1]
            self.url = self._target.set(host="127.0.0.1", port=port).render_as_string(False)
        return self

    async def __aexit__(self, *exception):
        self.cut()
        self._server.close()

    def cut(self):
        self.passing = False
        while self._writers:
            self._writers.pop().transport.abort()

    async def _connect(self, reader, writer):
        its_reader, its_writer = await asyncio.open_connection(
            self._target.host, self._target.port or 5432
        )
        self._writers |= {writer, its_writer}
        if not self.passing:
            self.cut()
        await asyncio.gather(_pass_on(reader, its_writer), _pass_on(its_reader, writer))


async def _pass_on(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(2**16):
            writer.write(data)
    writer.close()
