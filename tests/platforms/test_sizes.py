"""Everything fits the platforms' sizes, with many long hostile names, in each language."""

from dataclasses import replace

import pytest
from markupsafe import Markup

from bot.chat.events import Event, Person, Trigger
from bot.chat.replies import Answer
from bot.engine import SIZES, cell_names, suggest
from bot.locales.markup import plain
from bot.locales.texts import LANGUAGES, texts_for
from bot.platforms.discord.messages import markdown
from bot.platforms.drawing import drawn
from tests.harness.picking import tap_move

NAMES = [sign * 64 for sign in ("*", "😀", "_", "<", "`", "&", "|", "\\", "[", "🧩", "~", "#")]


async def crowd_plays(room, size, language):
    """Twelve players move and then lose a race, all between two boards."""
    platform, replies = room.stage.platform, []

    async def say(number, text):
        person = Person(str(number), NAMES[number], language=language, admin=True)
        replies.extend(
            (await platform.handle(Event(room.place, Trigger.TEXT, text, person))).replies
        )

    await say(0, f"/settings language {language}")
    replies.clear()
    # A deal of this size would take longer than the rest of the test.
    await say(0, f"/newgame sum10 board={'/'.join(['5' * size] * size)}")
    for number in range(len(NAMES)):
        state = (await room.game()).state
        move = suggest(state)
        if len(state.owners) + len(move.new_cells) < len(state.reachable):
            await say(number, cell_names(move.cells))
        await say(number, cell_names((await room.game()).moves[-1].cells))
    return replies


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_crowded_board_fits_at_every_size(chat_app, language):
    ann = chat_app.user("ann")
    for size in SIZES:
        room = chat_app.group()
        replies = await crowd_plays(room, size, language)
        notes = [reply.note for reply in replies if isinstance(reply, Answer) and reply.note]
        frame = await chat_app.service.frame(
            chat_app.platform, room.place, (await room.game()).id, notes
        )
        chat_app.platform.outbox.post(room.place, replies)
        await chat_app.settle()
        # Both simulators refuse what is too long, so arriving whole is the test.
        board = room.visible(ann)[-1]
        assert board.picture
        assert "✗" in board.text
        assert board.text.splitlines()[-1] == plain(frame.content.text).splitlines()[-1]
        as_text = await drawn(replace(frame.content, text_only=True))
        assert markdown(as_text.text).endswith(markdown(frame.content.fallback))


def test_escapes_never_push_the_end_of_a_message_out():
    written = markdown(Markup("{}\n<pre>1 2</pre>").format("*_" * 600))
    assert written.endswith("```\n1 2\n```")
    assert len(written) <= 2000
    assert not {"*", "_"} & set(written)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_toast_that_names_three_long_names_fits(telegram, language):
    room, ann = telegram.group(), telegram.user("ann", language)
    await room.say(ann, "/newgame sum10 board=5555/5555/5555/5555")
    for column in "ABC":
        await room.say(telegram.user("😀" * 64), " ".join(f"{column}{row}" for row in "1234"))
    [toast] = (await tap_move(room, ann, "A2 B1 C2 B3"))[-1]
    assert "😀" * 20 in toast.text
    assert room.last_tap.alert


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_is_explained_in_one_discord_message(discord_app, language):
    room, ann, t = discord_app.group(), discord_app.user("ann"), texts_for(language)
    room.admins.add(ann)
    await room.say(ann, f"/settings language {language}")
    await room.say(ann, "/help")
    explained = (await room.tap(ann, t.plain("button-commands"))).text
    assert explained.endswith(t.plain("help-duel")[-12:])
