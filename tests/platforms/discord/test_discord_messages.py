"""Which messages reach the service: forwards, captions, edits and direct messages."""

import pytest
from markupsafe import Markup
from simcord.backend.serializers import message_payload

from bot.chat.replies import Button, Content, Say
from tests.harness.stage import PRACTICE

MOVE, PHOTO = "F1 F2 F3 F4", [("photo.png", b"not drawn")]


@pytest.fixture
def events(discord_app, monkeypatch):
    """The events that the service is handed."""
    handed, handle = [], discord_app.service.handle

    async def noting(adapter, event, inbox_id=None):
        handed.append(event)
        return await handle(adapter, event, inbox_id)

    monkeypatch.setattr(discord_app.service, "handle", noting)
    return handed


@pytest.fixture
async def game(discord_app, events):
    room, ann = discord_app.group(), discord_app.user("ann")
    await room.say(ann, PRACTICE)
    events.clear()
    return room, ann


async def update_without_edit(stage, message):
    """Send the update that a link's preview or a pin brings."""
    backend = stage.env.backend
    stored = backend.get_message(message.channel.id, message.id)
    backend.emit("MESSAGE_UPDATE", message_payload(backend, stored))
    await stage.settle()


@pytest.mark.parametrize("text", ["/stop", MOVE])
async def test_a_forward_is_talk(discord_app, game, events, text):
    room, ann = game
    elsewhere = room.beside(room.guild.create_text_channel("other"))
    await elsewhere.say(ann, text, slash=False)
    events.clear()
    forward = await room.actor(ann).forward(elsewhere.last_sent, room.channel)
    forward.content = text  # Discord leaves it empty today
    await discord_app.platform.on_message(forward)
    assert not events


async def test_a_forwarded_board_is_no_reply_to_it(discord_app, game, events):
    room, ann = game
    before = room.visible(ann)
    forward = await room.actor(ann).forward(before[-1].raw, room.channel)
    forward.reference.resolved = before[-1].raw
    await discord_app.platform.on_message(forward)
    await discord_app.settle()
    assert (events, room.visible(ann)) == ([], before)


async def test_a_move_or_command_counts_beside_an_attachment(discord_app, game):
    room, ann = game
    for text in (MOVE, "/leaderboard", "look at this"):
        await room.actor(ann).send(room.channel, text, attachments=PHOTO)
        await discord_app.settle()
    assert len((await room.game()).moves) == 1
    assert room.visible(ann)[-1].raw.reference


@pytest.mark.parametrize("text", [MOVE, f"/move {MOVE}"])
async def test_a_quick_edit_into_a_move_is_passed_on(game, events, text):
    room, ann = game
    await room.say(ann, "F1 F2 F3 F")
    sent = room.last_sent
    await room.edit(ann, sent, "A1 B2 C3 D4")
    await room.edit(ann, sent, text, after=118)
    assert [(each.text, each.message_id, each.edited) for each in events] == [
        ("A1 B2 C3 D4", str(sent.id), True),
        (text, str(sent.id), True),
    ]
    assert len({f"discord:{sent.id}", *(each.id for each in events)}) == 3
    assert events[-1].sender.id == str(ann.id)


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize(
    ("text", "after"),
    [(MOVE, 121), ("hello again", 1), ("/stop", 1), ("/move", 1), (f"/newgame {MOVE}", 1)],
)
async def test_other_edits_are_dropped(discord_app, events, private, text, after):
    ann = discord_app.user("ann")
    room = discord_app.private(ann) if private else discord_app.group()
    await room.say(ann, "hello")
    events.clear()
    assert not await room.edit(ann, room.last_sent, text, after)
    assert not events


async def test_a_preview_or_a_pin_is_no_edit(discord_app, game, events):
    room, ann = game
    await room.say(ann, "A1 B2 C3 D4")
    await update_without_edit(discord_app, room.last_sent)
    assert [each.edited for each in events] == [False]
    await room.edit(ann, room.last_sent, "A1 B2 C3 D5")
    await update_without_edit(discord_app, room.last_sent)
    discord_app.platform._edits.clear()  # as time or a restart does
    discord_app.env.backend.advance_clock(3600)
    await update_without_edit(discord_app, room.last_sent)
    assert [each.edited for each in events] == [False, True]


async def test_every_direct_message_is_passed_on(discord_app, events):
    ann, backend = discord_app.user("ann"), discord_app.env.backend
    await ann.send_dm("good morning")
    await ann.send_dm(attachments=backend.store_attachments(ann.dm_channel.id, PHOTO))
    command = await ann.send_dm("/stop")
    origin = {"type": 1, "channel_id": str(ann.dm_channel.id), "message_id": str(command.id)}
    await ann.send_dm(reference=origin)
    await discord_app.settle()
    assert [each.text for each in events] == ["good morning", "", "/stop", ""]
    assert all(each.addressed and not each.public for each in events)


@pytest.mark.parametrize("rings", [False, True])
async def test_a_message_is_silent_unless_it_rings(discord_app, rings):
    room, ann = discord_app.group(), discord_app.user("ann")
    discord_app.platform.outbox.post(room.place, [Say(Content(Markup("Hi"), rings=rings))])
    await discord_app.settle()
    assert room.visible(ann)[-1].raw.flags.silent is not rings


async def test_a_button_can_open_the_link_that_adds_the_bot_to_a_server(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    link = discord_app.platform.group_link()
    assert f"client_id={discord_app.env.backend.application_id}&scope=bot" in link
    keys = (Button("Add", "add", "primary", url=link), Button("Rules", "rules"))
    discord_app.platform.outbox.post(room.place, [Say(Content(Markup("Hi"), (keys,)))])
    await discord_app.settle()
    assert room.visible(ann)[-1].buttons == (("Add", link), ("Rules", "rules"))
    assert "multiple of 10" in (await room.tap(ann, "Rules")).text
