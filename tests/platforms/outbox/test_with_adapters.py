"""Outages and forbidden pictures, through the real Telegram adapter and the loopback Bot API."""

import pytest

from tests.harness.stage import PRACTICE, until

SENDS = ("sendMessage", "sendPhoto", "editMessageMedia")


@pytest.fixture
def blank_pictures():
    """The loopback Bot API takes only real pictures."""


@pytest.fixture
def quick_retries(monkeypatch):
    """The tries of a long outage, in a short time."""
    monkeypatch.setattr("bot.platforms.outbox.lane._LONGEST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr("bot.platforms.outbox.outages.PROBE_SECONDS", 0.005)


@pytest.mark.usefixtures("quick_retries")
@pytest.mark.parametrize("fault", ["502", "dropped connections"])
async def test_a_refusal_a_table_a_challenge_and_a_board_outlast_an_outage(telegram, fault):
    tg, ann = telegram.tg, telegram.user("ann")
    expected = {
        "A1 B2 C3 D4": "not a multiple of 10",
        "/leaderboard": "ann: 4 cells",
        "/duel": "ann challenges",
        "A2 A3 B3 B2": "8/34",
    }
    rooms = {text: telegram.group() for text in expected}
    for text, room in rooms.items():
        if text != "/duel":
            await room.say(ann, PRACTICE)
            await room.say(ann, "F1 F2 F3 F4")
    before = len(tg.calls)
    for method in SENDS:
        if fault == "502":
            tg.fail(method, 502, times=None)
        else:
            tg.drop(method, times=None)
    for text, room in rooms.items():
        room.chat.send(ann, text)

    def tries(room):
        return sum(call.chat_id == room.chat.id for call in tg.calls[before:])

    await until(lambda: min(map(tries, rooms.values())) > 12)
    tg.heal()
    await telegram.settle()
    for text, room in rooms.items():
        assert sum(expected[text] in shown.text for shown in room.visible(ann)) == 1, text


@pytest.mark.parametrize(
    ("method", "kind"), [("sendAnimation", "animations"), ("sendPhoto", "photos")]
)
async def test_a_group_that_forbids_one_kind_of_picture_still_gets_the_other(
    telegram, method, kind
):
    room, ann = telegram.group(), telegram.user("ann")
    words = f"Bad Request: not enough rights to send {kind} to the chat"
    telegram.tg.fail(method, 400, words, times=None, chat=room.chat)
    for text in (PRACTICE, "F1 F2 F3 F4", "/stop"):
        await room.say(ann, text)
    [replay] = await room.say(ann, "/replay")
    await room.say(ann, PRACTICE)
    board = room.visible(ann)[-1]
    assert bool(replay.raw.animation) == (kind == "photos")
    assert bool(board.raw.photo) == (kind == "animations")
    assert ("3 9 8 3 2 8" in " ".join(board.text.split())) == (kind == "photos")
