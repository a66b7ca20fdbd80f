"""Where plain cells cannot arrive, a group is told what works, and that does work."""

from tests.harness.stage import PRACTICE


async def test_every_caption_says_what_works_where_plain_cells_do_not(deaf_app):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    command = deaf_app.platform.move_command
    advice = f"Reply to the board with a line’s cells in order (A1 is top left), or use {command}."
    assert advice in (await room.say(ann, PRACTICE)).text
    assert not await room.say(ann, "F1 F2 F3 F4")
    seen = await room.say(ann, f"{command} F1 F2 F3 F4")
    assert "4/34" in seen.text
    assert advice in seen.text


async def test_a_reply_to_any_of_the_bots_messages_counts(deaf_app):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    board = (await room.say(ann, PRACTICE)).board
    [refusal] = await room.say(ann, "A1 B2 C3 D4", reply_to=board)
    assert "4/34" in (await room.say(ann, "F1 F2 F3 F4", reply_to=refusal)).text


async def test_an_empty_move_asks_for_the_cells_and_the_answer_plays(deaf_app):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    await room.say(ann, PRACTICE)
    asked = await room.say(ann, "/move")
    if deaf_app.name == "telegram":
        assert asked[0].raw.force_reply
        await deaf_app.restart()
        seen = await room.say(ann, "F1 F2 F3 F4", reply_to=asked[0])
    else:
        seen = await room.type_in_form(ann, "F1 F2 F3 F4")
    assert "4/34" in seen.text


async def test_a_poor_answer_to_the_question_is_not_taken_for_talk(deaf_app):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    board = (await room.say(ann, PRACTICE)).board
    typed = {"slash": False} if deaf_app.name == "discord" else {}
    [question] = await room.say(ann, "/move", reply_to=board, **typed)
    assert "Which cells?" in question.text
    assert "“banana” is not a cell" in (await room.say(ann, "F1 banana", reply_to=question)).text


async def test_a_private_chat_takes_plain_cells_all_the_same(deaf_app):
    ann = deaf_app.user("ann")
    room = deaf_app.private(ann)
    assert "cells in order (A1 is top left). Or" in (await room.say(ann, PRACTICE)).text
    assert "4/34" in (await room.say(ann, "F1 F2 F3 F4")).text


async def test_a_mention_carries_a_move(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    me = (
        f"@{chat_app.tg.username}" if chat_app.name == "telegram" else chat_app.env.bot.user.mention
    )
    await room.say(ann, PRACTICE)
    assert "4/34" in (await room.say(ann, f"{me} F1 F2 F3 F4")).text
    assert not await room.say(ann, f"{me} is a fine bot")


async def test_the_greeting_comes_once_and_says_what_works(deaf_app):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    if deaf_app.name == "telegram":
        room.chat.add_bot(ann)
        room.chat.add_bot(ann)
    else:
        await deaf_app.settle()
        for _ in range(2):
            deaf_app.env.bot.dispatch("guild_join", deaf_app.env.bot.get_guild(room.guild.id))
    await deaf_app.settle()
    await deaf_app.restart()
    [greeting] = room.visible(ann)
    for words in ("/newgame", "Reply to the board", "lain cells"):
        assert words in greeting.text
    assert (await room.tap(ann, "New game")).pictures
