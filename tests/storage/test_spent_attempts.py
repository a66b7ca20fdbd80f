from bot.play.community import EVENT_DAYS
from bot.runtime.cleanup import delete_old_data
from tests.harness.steps import DAY, score_alone
from tests.storage.contents import sql

MARKS = "SELECT id FROM events WHERE id LIKE 'attempt:%'"


async def test_being_forgotten_gives_no_second_go_at_the_daily(on_both_databases):
    stage, location = on_both_databases, on_both_databases.database.location
    ann, bob = stage.user("ann"), stage.user("bob")
    alone = stage.private(ann)
    await alone.say(ann, "/daily")
    await score_alone(alone, ann)
    for _ in range(2):
        assert "no second attempt" in (await alone.say(ann, "/forgetme confirm")).text
        told = (await alone.say(ann, "/daily")).text
        assert "played today’s board already" in told and "Points" not in told
    assert "one attempt" in (await stage.private(bob).say(bob, "/daily")).text
    await stage.advance(DAY)
    assert "one attempt" in (await alone.say(ann, "/daily")).text
    assert await sql(location, MARKS)
    await stage.advance((EVENT_DAYS - 1) * DAY)
    await delete_old_data(stage.service, [])
    assert not await sql(location, MARKS)


async def test_someone_who_had_not_played_it_keeps_their_attempt(console, ann):
    alone = console.private(ann)
    await alone.say(ann, "/daily")
    await console.advance(DAY)
    await alone.say(ann, "/forgetme confirm")
    assert "one attempt" in (await alone.say(ann, "/daily")).text
