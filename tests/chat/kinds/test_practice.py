"""Past dailies as practice. The clock starts at noon UTC on 2026-03-11."""

from tests.harness.steps import DAY, leaders, score_alone


async def deal_yesterdays(stage):
    early = stage.user("early")
    room = stage.private(early)
    await room.say(early, "/daily")
    await stage.advance(DAY)
    return (await room.game(early)).board


async def test_practice_is_unranked_and_leaves_todays_attempt_alone(stage):
    board, ann = await deal_yesterdays(stage), stage.user("ann")
    room = stage.private(ann)
    await room.say(ann, "/daily")
    await score_alone(room, ann)
    attempt = await room.game(ann)
    assert "This is practice" in (await room.say(ann, "/daily yesterday")).text
    await score_alone(room, ann)
    await room.say(ann, "/daily 2026-03-11")  # it is shown again, not begun again
    practice = await room.game(ann)
    assert (practice.board, practice.ranked, len(practice.moves)) == (board, False, 1)
    result = await room.say(ann, "/finish")
    assert "Practice is over" in result.text and "Par" in result.text
    assert "solver’s game" in (await room.say(ann, "/solve")).text
    await stage.advance(1)
    resumed = (await room.say(ann, "/daily")).text
    assert "one attempt" in resumed and f" {len(attempt.state.owners)}/" in resumed
    assert f"Points: {attempt.state.points}." in (await room.say(ann, "/finish")).text
    assert "Daily 2026-03-12" in (await room.say(ann, "/board")).text


async def test_practice_earns_nothing_and_outlasts_midnight(console, room, ann):
    await deal_yesterdays(console)
    alone = console.private(ann)
    await alone.say(ann, "/daily вчера")
    await score_alone(alone, ann)
    assert not await leaders(room, ann, "daily")
    await console.advance(DAY)
    await score_alone(alone, ann)
    await alone.say(ann, "/undo")
    assert len((await alone.game(ann)).state.history) == 1
    assert "Practice is over" in (await alone.say(ann, "/stop")).text
    assert "Daily streak: 0 days" in (await room.say(ann, "/stats")).text


async def test_only_a_finished_day_with_a_board_is_practice(console, room, ann):
    await deal_yesterdays(console)
    alone = console.private(ann)
    for day, why in {
        "2026-03-12": "is not over",
        "tomorrow": "2026-03-13 is still to come",
        "9999-12-31": "still to come",
        "10 March": "No daily board was dealt on 2026-03-10",
        "2026-02-30": "cannot read “2026-02-30”",
        "today yesterday": "cannot read",
    }.items():
        for where in (alone, room):
            assert why in (await where.say(ann, f"/daily {day}")).text
            assert not where.output["game"]
    assert "one attempt" in (await alone.say(ann, "/daily today")).text


async def test_a_telegram_group_leads_to_practice_in_private(telegram):
    await deal_yesterdays(telegram)
    ann = telegram.user("ann")
    assert "?start=daily-2026-03-11" in (await telegram.group().say(ann, "/daily yesterday")).text
    seen = await telegram.private(ann).say(ann, "/start daily-2026-03-11")
    assert "This is practice" in seen.text


async def test_discord_shows_practice_to_its_player_alone(discord_app):
    await deal_yesterdays(discord_app)
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.actor(ann).slash(room.channel, "daily", day="yesterday")
    await discord_app.settle()
    [board] = room.visible(ann)
    assert board.private and "This is practice" in board.text
    await room.say(ann, "/daily yesterday", slash=False)
    assert (await room.tap(ann, data="daily 2026-03-11")).board.private
