"""A group that gets a new id."""

from bot.chat.events import Event, Trigger
from bot.chat.replies import Say
from bot.locales.markup import plain
from bot.storage import games, places, watched
from bot.storage.contests import contests
from bot.storage.endings import Cause
from bot.storage.watched import Extent, Source
from tests.harness.steps import leaders, score
from tests.storage.contents import check_totals_equal_log, sql


async def give_new_id(old, new):
    stage = old.stage
    return await stage.service.handle(
        stage.console, Event(old.place, Trigger.REKEYED, new.place.chat)
    )


async def test_everything_follows_and_the_old_id_still_finds_it(on_both_databases):
    stage = on_both_databases
    old, new, ann = stage.group(), stage.group(), stage.user("ann")
    await old.say(ann, "/newgame 5")
    await old.say(ann, await old.good_move())
    for _ in range(2):
        await give_new_id(old, new)
    await new.say(ann, await new.good_move())
    await old.say(ann, await old.good_move())
    assert len((await new.game()).moves) == 3
    assert "1. ann" in (await new.say(ann, "/leaderboard")).text
    assert len(await sql(stage.database.location, "SELECT * FROM communities")) == 1


async def test_what_was_played_under_the_new_id_is_merged(on_both_databases):
    stage, location = on_both_databases, on_both_databases.database.location
    old, new = stage.group(), stage.group()
    ann, bob, cy = map(stage.user, ("ann", "bob", "cy"))
    for room, other in ((old, bob), (new, cy)):
        room.admins.add(ann)
        await room.say(ann, "/settings daily 9")
        await room.say(other, "/duel")
        await room.say(ann, "/newgame 6")
        for player in (ann, other):
            await room.say(player, await room.good_move())
    newer = await new.game()
    await give_new_id(old, new)

    assert await sql(location, "SELECT id FROM games WHERE live") == [(newer.id,)]
    assert await sql(location, "SELECT kind FROM jobs ORDER BY kind") == [("daily_post",), ("par",)]
    assert len(await sql(location, "SELECT * FROM challenges")) == 2
    assert len(await sql(location, "SELECT * FROM actions WHERE kind = 'move'")) == 4
    table = (await new.say(ann, "/leaderboard")).text
    assert all(player.name in table for player in (ann, bob, cy))
    await check_totals_equal_log(location)


async def test_a_displaced_game_is_stopped_and_settled_like_any_other(on_both_databases):
    stage, location = on_both_databases, on_both_databases.database.location
    old, new, ann, bob = stage.group(), stage.group(), stage.user("ann"), stage.user("bob")
    await old.say(ann, "/newgame 6")
    await score(old, bob)
    while 2 * len((before := await old.game()).state.owners) <= 36:
        await score(old, ann)
    await new.say(bob, "/newgame")
    response = await give_new_id(old, new)

    async with stage.database.read() as tx:
        after = await games.by_id(tx, before.id)
    assert after.version > before.version
    assert (after.ending.cause, after.ending.leaders) == (Cause.STOPPED, [before.starter])
    assert await sql(location, "SELECT kind FROM jobs") == [("par",)]
    assert await leaders(new, ann, "wins", "wins") == {"ann": 1, "bob": 0}
    said = [plain(reply.content.text) for reply in response.replies if isinstance(reply, Say)]
    assert said == ["Last game: The game was stopped. 🏆 ann wins."]
    await check_totals_equal_log(location)


async def test_a_displaced_duel_goes_on_and_a_displaced_tutorial_goes(on_both_databases):
    stage = on_both_databases
    old, new, ann, bob, cy = stage.group(), stage.group(), *map(stage.user, ("ann", "bob", "cy"))
    await old.say(ann, "/duel")
    await old.say(bob, "/accept")
    await score(old, ann)
    await new.say(stage.user("dan"), "/duel bot")
    for room in (old, new):
        await room.say(cy, "/tutorial")
    await give_new_id(old, new)
    rows = await sql(stage.database.location, "SELECT kind, live FROM games ORDER BY id")
    assert rows == [("duel", True), ("duel", True), ("tutorial", True)]
    assert "ann wins" in (await new.say(bob, "/resign")).text


async def test_a_live_game_older_than_a_finished_one_is_still_the_chats(on_both_databases):
    stage = on_both_databases
    old, new, ann = stage.group(), stage.group(), stage.user("ann")
    await old.say(ann, "/newgame")
    await new.say(ann, "/newgame")
    await new.say(ann, "/stop")
    await give_new_id(old, new)
    assert "board=" not in (await new.say(ann, "/share")).text
    await new.say(ann, "/newgame")
    rows = await sql(stage.database.location, "SELECT live FROM games ORDER BY id")
    assert rows == [(False,), (True,)]  # the unplayed one was discarded


async def test_a_live_race_older_than_a_finished_one_goes_on(on_both_databases):
    stage = on_both_databases
    old, new, ann, bob = stage.group(), stage.group(), stage.user("ann"), stage.user("bob")
    await old.say(ann, "/race")
    await new.say(bob, "/race")
    await new.say(bob, "/race stop")
    await give_new_id(old, new)
    assert "has a race already" in (await new.say(bob, "/race")).text
    assert "ann, bob" in (await new.say(bob, "/join")).text
    async with stage.database.read() as tx:
        chat = await places.find(tx, new.place)
        seen = Source(chat.id), Extent((await contests.latest(tx, chat)).id)
        assert not await watched.with_news(tx, [seen])  # or its watchers would read it at each poll
