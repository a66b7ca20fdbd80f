"""Which messages reach the game: forwards, captions, edits, and all that is said in private."""

import pytest

from tests.harness.stage import PRACTICE

MOVE = "F1 F2 F3 F4"


@pytest.fixture
def events(telegram, monkeypatch):
    """What the adapter hands to the service."""
    handed, handle = [], telegram.service.handle

    async def noting(adapter, event, inbox_id):
        handed.append(event)
        return await handle(adapter, event, inbox_id)

    monkeypatch.setattr(telegram.service, "handle", noting)
    return handed


async def test_a_forwarded_message_is_talk(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    await room.say(ann, "/duel")
    await room.say(bob, "/accept")
    for text in ("/resign", "/resign@labyrinth_bot", await room.good_move()):
        assert not await room.say(ann, text, forward_of=bob)
        assert not await room.say(ann, text, forward_of=ann, media="photo")
    game = await room.game()
    assert game.live
    assert not game.moves


async def test_a_caption_counts(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("Bob Lee")
    assert (await room.say(ann, PRACTICE, media="photo")).pictures
    assert "4/34" in (await room.say(ann, MOVE, media="animation")).text
    assert not await room.say(ann, "my cat", media="photo")
    assert not await room.say(ann, "/stop@chess_bot", media="photo")
    other = telegram.group()
    await other.say(ann, "/duel Bob Lee", media="photo", mention=bob)
    assert not (await other.say(telegram.user("Bob Lee"), "/accept")).pictures
    assert (await other.say(bob, "/accept")).pictures


@pytest.mark.parametrize("text", [MOVE, f"/move {MOVE}", f"/move@labyrinth_bot {MOVE}"])
async def test_a_prompt_edit_into_a_move_is_passed_on(telegram, events, text):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, "F1 F2 F3 F5")
    telegram.tg.advance(110)
    room.chat.edit(room.last_sent, text)
    await telegram.settle()
    first, edit = events
    assert (first.edited, edit.edited, edit.text) == (False, True, text)
    assert edit.message_id == first.message_id == str(room.last_sent.id)
    assert edit.id not in ("", first.id)


@pytest.mark.parametrize("private", [False, True])
async def test_other_edits_are_dropped(telegram, events, private):
    ann = telegram.user("ann")
    chat = (telegram.private(ann) if private else telegram.group()).chat
    message, forward = chat.send(ann, "hello"), chat.send(ann, "hello", forward_of=ann)
    await telegram.settle()
    events.clear()
    for text in ("hello again", "/stop", "/newgame", "/move"):
        assert chat.edit(message, text).update
    chat.edit(forward, MOVE)
    telegram.tg.advance(121)
    chat.edit(message, MOVE)
    await telegram.settle()
    assert not events


async def test_every_text_of_a_private_chat_is_passed_on(telegram, events):
    ann = telegram.user("ann")
    texts = ["hello", "👍", "/weather", "/help@chess_bot"]
    for text in texts:
        await telegram.private(ann).say(ann, text)
    assert [(event.text, event.addressed) for event in events] == [(text, True) for text in texts]


async def test_a_private_message_without_words_of_its_own_is_passed_on_empty(telegram, events):
    ann = telegram.user("ann")
    for room in (telegram.group(), telegram.private(ann)):
        for media in ("sticker", "photo", "voice"):
            await room.say(ann, "", media=media)
        await room.say(ann, "/newgame", forward_of=ann)
    assert [(event.text, event.addressed) for event in events] == [("", True)] * 4
    assert len({event.id for event in events}) == 4


async def test_an_album_is_one_event_and_a_notice_is_none(telegram, events):
    ann = telegram.user("ann")
    room = telegram.private(ann)
    for _ in range(3):
        await room.say(ann, "", media="photo", album="7")
    notice = {"message_id": 9, "date": 1, "chat": room.chat.to_json(), "from": ann.to_json()}
    telegram.tg.updates.push(
        "message",
        notice | {"connected_website": "example.org"},
    )
    await telegram.settle()
    assert len({event.id for event in events}) == 1
