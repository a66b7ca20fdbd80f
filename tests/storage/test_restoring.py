"""A restore brings back nobody who has been forgotten, barred or blocked since."""

from bot.storage import owner_lists
from bot.storage.db import backup
from bot.storage.db.database import Database
from tests.harness.on_console import ConsoleStage
from tests.storage.contents import contents, sql
from tests.storage.formats.make import play


async def restore(file, location):
    said = []
    await backup.restore(file, location, overwrite=True, progress=lambda _: None, say=said.append)
    return "\n".join(said)


async def test_the_forgotten_and_the_blocked_stay_so(location, tmp_path):
    early, late = tmp_path / "early", tmp_path / "late"
    async with Database.open(location) as database, ConsoleStage(database) as stage:
        room, (ann, zed, yan) = stage.group(), map(stage.user, ("ann", "zedekiah", "yannick"))
        await room.say(ann, "/newgame")
        for user in (ann, zed):
            await room.say(user, await room.good_move())
            await stage.private(user).say(user, "/daily")
        await backup.back_up(location, early, overwrite=False, progress=lambda _: None)
        await room.say(yan, await room.good_move())
        await backup.back_up(location, late, overwrite=False, progress=lambda _: None)
        async with database.write() as tx:
            await owner_lists.add(tx, "console", "zedekiah", allows=False)
        for user in (zed, yan):
            await room.say(user, "/forgetme confirm")

    said = await restore(early, location)
    assert "forgotten, and stay so: 1" in said and "were kept: 1" in said
    assert "forgotten, and stay so: 2" in await restore(late, location)
    stored = str(await contents(location))
    assert "'ann'" in stored and "zedekiah" not in stored and "yannick" not in stored
    if location.file:
        assert b"zedekiah" not in location.file.read_bytes()
    async with Database.open(location) as database, ConsoleStage(database) as stage:
        zed = stage.user("zedekiah")
        assert "closed it to you" in (await stage.private(zed).say(zed, "/daily")).text


async def test_another_databases_backup_loses_nobody_to_a_shared_number(location, sample):
    async with Database.open(location) as database, ConsoleStage(database) as stage:
        zed = stage.user("zed")
        await stage.group().say(zed, "/forgetme confirm")
    assert "may be back" in await restore(sample.file, location)
    assert (await contents(location))["players"] == (await contents(sample))["players"]


async def test_everyone_of_a_full_database_can_be_forgotten_again(location, tmp_path):
    names = "ann", "Боб", "dee", "eve", "fay", "gus"
    async with Database.open(location) as database, ConsoleStage(database) as stage:
        await play(stage)
        await backup.back_up(location, tmp_path / "full", overwrite=False, progress=lambda _: None)
        for user in map(stage.user, names):
            await stage.private(user).say(user, "/forgetme confirm")
    await sql(location, "DELETE FROM leases")
    assert "stay so: 6" in await restore(tmp_path / "full", location)
    stored = await contents(location)
    assert not stored["members"]
    assert [name for name in names if f"'{name}'" in str(stored)] == []


async def test_the_owners_later_decisions_stand(location, tmp_path):
    async with Database.open(location) as database, ConsoleStage(database) as stage:
        await stage.group().say(stage.user("ann"), "/newgame")
        async with database.write() as tx:
            for name, allows in (("troll", True), ("ex", True), ("old", False), ("zed", False)):
                await owner_lists.add(tx, "console", name, allows=allows)
        await backup.back_up(location, tmp_path / "old", overwrite=False, progress=lambda _: None)
        async with database.write() as tx:
            await owner_lists.add(tx, "console", "troll", allows=False)
            await owner_lists.remove(tx, "console", "ex", allows=True)
            await owner_lists.remove(tx, "console", "old", allows=False)
            await owner_lists.turn(tx, owner_lists.Switch.PRIVATE, "")
        await stage.private(zed := stage.user("zed")).say(zed, "/forgetme confirm")
    await sql(location, "DELETE FROM leases")
    await restore(tmp_path / "old", location)
    async with Database.open(location) as database, database.read() as tx:
        listed = {(each.named, each.allows) for each in await owner_lists.listings(tx)}
        assert listed == {("console troll", False), (None, False)}
        assert await owner_lists.switched_on(tx) == {owner_lists.Switch.PRIVATE: ""}


async def test_a_restore_over_nothing_says_what_it_cannot_know(location, sample):
    assert "no database here to compare" in await restore(sample.file, location)
