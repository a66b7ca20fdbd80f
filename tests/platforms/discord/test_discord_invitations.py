"""From an invitation's card to a newcomer's first move, with and without the bot in the chat."""

import re

import pytest

from tests.fakes.discord_user_install import KINDS
from tests.harness.stage import PRACTICE


@pytest.fixture(params=["with-bot", *KINDS])
def room(request, discord_app):
    with_bot = request.param == "with-bot"
    return discord_app.group() if with_bot else discord_app.without_bot(request.param)


@pytest.fixture
async def card(discord_app, room):
    """Ann finishes a game in the bot's own chat, and invites the room to beat her score."""
    own = discord_app.private(ann := discord_app.user("ann"))
    await own.say(ann, PRACTICE)
    await own.play_out(ann)
    card = (await room.say(ann, "/invite")).board
    assert not card.private
    return card


@pytest.fixture
def bob(discord_app):
    return discord_app.user("bob")


def command_on(card):
    return re.search(r"/start \S+", card.text)[0]


def seen_by_ann(room):
    return room.visible(room.stage.users["ann"])


@pytest.mark.parametrize("way", ["button", "slash"])
async def test_a_newcomer_plays_a_copy_that_nobody_else_sees(room, card, bob, way):
    opening = room.tap(bob, data="enter") if way == "button" else room.say(bob, command_on(card))
    assert (await opening).board.private
    await room.tap(bob, data="pick")
    for row in "1234":
        await room.tap(bob, "F")
        await room.tap(bob, data=f"cell {(await room.game(bob)).id} F{row}")
    assert "10 points" in (await room.tap(bob, data="play")).board.text
    assert len((await room.game(bob)).moves) == 1
    assert seen_by_ann(room) == [card]


async def test_a_newcomer_pastes_the_cards_command_in_the_bots_own_chat(room, card, bob):
    own = room.stage.private(bob)
    assert (await own.say(bob, command_on(card), slash=False)).board
    await own.say(bob, "F1 F2 F3 F4")
    assert len((await own.game(bob)).moves) == 1
    assert seen_by_ann(room) == [card]


async def test_a_card_works_after_a_restart_and_its_copy_stays_unseen(room, card, bob):
    await room.stage.restart()
    await room.tap(bob, data="enter")
    await room.say(bob, "/move F1 F2 F3 F4")
    await room.say(bob, "/finish")
    assert "in a private chat with me" in (await room.tap(bob, data="review")).text
    assert seen_by_ann(room) == [card]
    table = await room.say(bob, "/contest")
    assert "ann" in table.text
    assert "bob" in table.text
