"""No one update, chat or fault holds the others up."""

from bot.platforms.telegram import inbox_writer
from bot.play.limits import CHAT_GAMES, PLAYER_EVENTS
from bot.storage import games
from bot.storage.db.errors import OutageError
from tests.harness.stage import PRACTICE, until


async def test_an_update_that_cannot_be_parsed_is_skipped(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    broken = {"message_id": 1, "date": 1, "chat": room.chat.to_json(), "dice": {}}
    telegram.tg.updates.push("message", broken)
    assert "0/34" in (await room.say(ann, PRACTICE)).text


async def test_chats_that_wait_for_an_admin_check_hold_no_other_up(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    telegram.tg.delay("getChatMember", 60)
    slow = [telegram.group() for _ in range(20)]
    for other in slow:
        other.chat.send(ann, "/settings")
    room.chat.send(ann, "/privacy")
    await until(lambda: room.visible(ann))
    assert not any(other.visible(ann) for other in slow)


async def test_a_flooder_cannot_fill_the_inbox_nor_crowd_out_their_chat(telegram, monkeypatch):
    monkeypatch.setattr(inbox_writer, "MAX_WAITING_PER_CHAT", 3)
    monkeypatch.setattr(inbox_writer, "PLAYER_EVENTS", PLAYER_EVENTS._replace(allowed=2))
    loud, ann = telegram.group(), telegram.user("ann")
    for _ in range(10):
        loud.chat.send(ann, "/privacy")
    await loud.say(telegram.user("bob"), "/privacy")
    assert len(loud.visible(ann)) == 3 + 1


async def test_a_timed_games_move_passes_a_burst_and_other_moves_pass_its_commands(telegram):
    (duel, shared), ann = (telegram.group() for _ in range(2)), telegram.user("ann")
    await duel.say(ann, "/duel bot easy")
    await shared.say(ann, "/newgame")
    moves, handled, handle = (
        [await each.good_move() for each in (shared, duel)],
        [],
        telegram.platform.handle,
    )

    async def noting(event, inbox_id):
        response = await handle(event, inbox_id)
        handled.append(event.text)
        return response

    telegram.platform.handle = noting
    for _ in range(90):
        telegram.group().chat.send(ann, "/leaderboard")
    shared.chat.send(ann, moves[0])
    await duel.say(ann, moves[1])
    assert len(handled) == 92 and set(moves) <= set(handled[:20])


async def test_failing_polls_show_as_not_connected(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    telegram.tg.fail("getUpdates", 502, times=None)
    room.chat.send(ann, "hello")  # ends the poll that is under way
    await until(lambda: not telegram.platform.connected)
    telegram.tg.heal()
    await until(lambda: telegram.platform.connected)


async def test_tries_during_an_outage_are_no_flood(telegram, monkeypatch):
    room, ann, add = telegram.group(), telegram.user("ann"), games.add
    failures = iter(range(CHAT_GAMES.allowed + 1))

    async def add_in_the_end(*arguments):
        if next(failures, None) is not None:
            raise OutageError("disk full")
        return await add(*arguments)

    monkeypatch.setattr(games, "add", add_in_the_end)
    monkeypatch.setattr("bot.platforms.telegram.dispatcher._RETRY_SECONDS", 0)
    assert "0/16" in (await room.say(ann, "/newgame 4")).text
