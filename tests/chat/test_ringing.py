"""Only what people wait for makes a sound: a challenge, a start, a turn and a reminder."""

from tests.harness.stage import PRACTICE
from tests.harness.steps import HOUR, score


def ringing(room, user):
    """The ids of the messages that were posted with a sound. An ephemeral one has none."""
    posts = [message for message in room.visible(user) if not message.private]
    if room.stage.name == "telegram":
        return {message.id for message in posts if not message.raw.silent}
    return {message.id for message in posts if not message.raw.flags.suppress_notifications}


async def rings(room, user, action):
    before = ringing(room, user)
    await action
    return len(ringing(room, user) - before)


async def test_a_shared_game_is_silent(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    for text in (PRACTICE, "A1 B1 C1 D1", "F1 F2 F3 F4", "/board", "/hint", "/stop"):
        assert await room.say(ann, text)
        assert not ringing(room, ann), text


async def test_a_duel_rings_at_its_challenge_and_its_start(chat_app):
    room, ann, bob = chat_app.group(), chat_app.user("ann"), chat_app.user("bob")
    assert await rings(room, ann, room.say(ann, "/duel")) == 1
    assert await rings(room, ann, room.say(bob, "/accept")) == 1
    first = ann if "▶ ann" in room.visible(ann)[-1].text else bob
    assert not await rings(room, ann, score(room, first))
    assert not await rings(room, ann, room.say(ann, "/board"))


async def test_a_race_rings_at_its_lobby_and_its_start(chat_app):
    room, ann, bob = chat_app.group(), chat_app.user("ann"), chat_app.user("bob")
    assert await rings(room, ann, room.say(ann, "/race")) == 1
    assert not await rings(room, ann, room.say(ann, "/board"))
    assert not await rings(room, ann, room.say(bob, "/join"))
    assert await rings(room, ann, room.say(ann, "/go")) == 1
    assert not await rings(room, ann, room.say(chat_app.user("cat"), "/board"))
    assert not await rings(room, ann, chat_app.advance(HOUR))


async def test_a_racer_who_waits_in_private_hears_the_start(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    await room.say(ann, "/race")
    await room.say(bob, "/join")
    await (alone := telegram.private(bob)).say(bob, "/start race")
    await room.say(ann, "/go")
    await telegram.scheduler.follow_others()
    await telegram.settle()
    assert ringing(alone, bob) == {alone.visible(bob)[-1].id}
    assert not await rings(alone, bob, alone.say(bob, "/board"))


async def test_a_reminder_rings(chat_app):
    room = chat_app.private(ann := chat_app.user("ann"))
    await room.say(ann, "/remind 13")
    assert await rings(room, ann, chat_app.advance(HOUR)) == 1
