"""/feedback."""

from bot.play.limits import FEEDBACK_A_DAY, FEEDBACK_LENGTH, PLAYER_FEEDBACK_A_DAY
from tests.harness.steps import DAY
from tests.storage.contents import contents


async def test_it_reaches_the_owner_as_text_in_their_language_and_is_not_stored(chat_app):
    (olga, own), room = await chat_app.owner(), chat_app.group()
    await own.say(olga, "/language ru")
    ann = chat_app.user("ann")
    assert "Sent" in (await room.say(ann, "/feedback <b>zebra</b>")).text
    got = own.visible(olga)[-1].text
    assert "<b>zebra</b>" in got
    assert "Отзыв" in got and f"{chat_app.name} {room.user_id(ann)}" in got
    assert "zebra" not in str(await contents(chat_app.database.location))


async def test_a_player_and_everyone_together_have_a_limit_for_a_day(telegram):
    (olga, own), ann = await telegram.owner(), telegram.user("ann")
    chat, before = telegram.private(ann), len(own.visible(olga))
    assert "too long" in (await chat.say(ann, "/feedback " + "x" * (FEEDBACK_LENGTH + 1))).text
    assert "after the command" in (await chat.say(ann, "/feedback")).text
    for _ in range(PLAYER_FEEDBACK_A_DAY):
        await chat.say(ann, "/feedback hello")
    await chat.say(ann, "/forgetme confirm")
    await telegram.restart()
    assert "was not sent" in (await chat.say(ann, "/feedback hello")).text
    for number in range(FEEDBACK_A_DAY):
        user = telegram.user(f"user{number}")
        last = await telegram.private(user).say(user, "/feedback hello")
    assert "too many messages" in last.text
    assert len(own.visible(olga)) - before == FEEDBACK_A_DAY
    await telegram.advance(DAY)
    assert "Sent" in (await chat.say(ann, "/feedback hello")).text


async def test_the_sender_is_told_when_nothing_was_sent(telegram):
    ann = telegram.user("ann")
    chat = telegram.private(ann)
    assert "no owner" in (await chat.say(ann, "/feedback hello")).text
    _, own = await telegram.owner()
    own.chat.block()
    assert "cannot reach" in (await chat.say(ann, "/feedback hello")).text
