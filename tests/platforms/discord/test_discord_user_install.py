"""Playing where the bot is not a member, and so speaks only through interactions."""

import logging
from time import monotonic

import pytest
from markupsafe import Markup

from bot.chat.replies import Content, Say
from bot.platforms.discord import responder
from tests.fakes.discord_user_install import KINDS
from tests.harness.picking import select, tap_move
from tests.harness.stage import PRACTICE
from tests.storage.contents import sql


@pytest.fixture(autouse=True)
def nothing_logged(caplog):
    caplog.set_level(logging.INFO, "bot.platforms")
    yield
    told = [each.message for each in caplog.get_records("call") if each.name.startswith("bot.")]
    assert not [each for each in told if "connected as" not in each]


@pytest.fixture
def room(discord_app):
    return discord_app.without_bot()


@pytest.fixture
def ann(discord_app):
    return discord_app.user("ann")


@pytest.fixture
def bob(discord_app):
    return discord_app.user("bob")


@pytest.fixture(params=["expiry", "restart"])
def lose_tokens(request, discord_app, monkeypatch):
    async def expire():
        discord_app.env.backend.advance_clock(15 * 60)
        monkeypatch.setattr(responder, "monotonic", lambda: monotonic() + 15 * 60)

    return expire if request.param == "expiry" else discord_app.restart


def public_boards(room, user):
    return [each for each in room.visible(user) if each.picture and not each.private]


async def play_out(room, *users):
    while not (game := await room.game()).over:
        await room.say(users[len(game.moves) % len(users)], f"/move {await room.good_move()}")


async def begin_duel(room, ann, bob):
    """Give the opener, and then the other side."""
    assert not (await room.say(ann, "/duel"))[-1].private
    board = (await room.tap(bob, "Accept")).board
    assert not board.private
    return (ann, bob) if "ann to move" in board.text else (bob, ann)


@pytest.mark.parametrize("kind", KINDS)
async def test_friends_play_on_one_public_board(discord_app, ann, bob, kind):
    room = discord_app.without_bot(kind)
    first = (await room.say(ann, PRACTICE)).board
    assert first.raw.flags.silent
    await tap_move(room, bob, "F1 F2 F3 F4")
    await room.say(ann, "/history")
    await room.tap(ann, data="type")
    await room.type_in_form(ann, await room.good_move())
    [board] = public_boards(room, bob)
    assert board.id == first.id
    assert "8/34" in board.text
    assert not [each for each in discord_app.env.http_requests if "/channels/" in each.path]


async def test_a_slash_move_brings_the_board_down(discord_app, room, ann, bob):
    await room.say(ann, PRACTICE)
    await room.say(bob, "/move F1 F2 F3 F4")
    await discord_app.advance(60)
    [board] = public_boards(room, ann)
    assert "4/34" in board.text


async def test_a_game_outlasts_its_tokens_and_is_in_the_history(room, ann, bob, lose_tokens):
    first = (await room.say(ann, PRACTICE)).board
    await lose_tokens()
    await tap_move(room, bob, "F1 F2 F3 F4")
    [board] = public_boards(room, ann)
    assert (board.id, "4/34" in board.text) == (first.id, True)
    await play_out(room, ann, bob)
    opens = f"open {(await room.game()).id}"
    for chat in (room, room.stage.private(bob)):
        await chat.say(bob, "/history")
        assert (await chat.tap(bob, data=opens)).pictures


async def test_a_picker_that_outlasts_the_boards_token_posts_it_anew(room, ann, bob, lose_tokens):
    await room.say(ann, PRACTICE)
    for cell in ("F1", "F2", "F3", "F4"):
        await select(room, ann, cell)
    await lose_tokens()
    await room.tap(ann, data="play")
    assert "4/34" in public_boards(room, bob)[-1].text


async def test_a_duellist_keeps_a_turn_that_could_not_be_shown(room, ann, bob, lose_tokens):
    stage, (opener, other) = room.stage, await begin_duel(room, ann, bob)
    await lose_tokens()
    requests = len(stage.env.http_requests)
    for _ in range(10):
        assert not await room.wait(other, 91)
        await stage.scheduler.sweep()
    await stage.settle()
    assert len(stage.env.http_requests) == requests

    board = (await room.tap(other, data="pick")).board
    assert f"{opener.name} ran out of time" in board.text
    assert f"{other.name} to move" in board.text
    assert not await room.wait(other, 85)
    await tap_move(room, other, await room.good_move())
    assert len((await room.game()).moves) == 1


async def test_a_slow_duellist_keeps_a_turn_that_could_not_be_shown(room, ann, bob, lose_tokens):
    await room.say(ann, "/duel 1h")
    await room.tap(bob, "Accept")
    await lose_tokens()
    for seconds in (3601, 3700):
        assert not await room.wait(bob, seconds)
    assert "bob to move" in (await room.tap(bob, data="pick")).board.text
    await room.wait(bob, 3000)
    await tap_move(room, bob, await room.good_move())
    assert len((await room.game()).moves) == 1


async def test_an_abandoned_duel_ends_and_a_press_shows_how(room, ann, bob, lose_tokens):
    stage = room.stage
    await begin_duel(room, ann, bob)
    await lose_tokens()
    for _ in range(5):
        assert not await room.wait(ann, 4000)
    assert (await room.game()).over
    assert not await stage.service.unshown(stage.platform.scope)
    assert "Rematch" in (await room.tap(ann, data="pick")).labels


async def test_the_bot_takes_its_turn(room, ann, bob):
    await room.say(ann, "/duel bot easy")
    await tap_move(room, ann, await room.good_move())
    await room.stage.advance(10)
    game = await room.game()
    assert len(game.moves) > 1
    assert f"{len(game.state.owners)}/" in public_boards(room, bob)[-1].text


async def test_someone_in_none_of_the_bots_servers_plays_in_its_own_chat(discord_app, ann):
    room = discord_app.private(ann)
    discord_app.user_install.strangers_chats.add(room.channel.id)
    assert "0/34" in (await room.say(ann, PRACTICE)).board.text
    await tap_move(room, ann, "F1 F2 F3 F4")
    assert "4/34" in public_boards(room, ann)[-1].text
    assert not (await room.say(ann, "/duel bot easy")).board.private


async def test_one_interaction_adds_five_messages_at_most(discord_app, room, ann, bob):
    await room.say(ann, "/help")
    for number in range(7):
        with discord_app.env.time_context():
            discord_app.platform.outbox.post(room.place, [Say(Content(Markup(str(number))))])
        await discord_app.settle()
    assert [each.text for each in room.visible(bob)] == list("01234")
    assert not (await room.say(ann, PRACTICE)).board.private


async def test_without_external_apps_a_player_is_told_and_plays_alone(room, ann, bob):
    room.stage.user_install.without_external_apps.add(ann.id)
    seen = await room.say(ann, PRACTICE)
    assert "Use External Apps" in seen.text
    assert seen.board.private
    assert "4/34" in (await room.say(ann, "/move F1 F2 F3 F4")).board.text
    assert not room.visible(bob)


async def test_without_external_apps_a_player_takes_no_board_from_the_others(room, ann, bob):
    room.stage.user_install.without_external_apps.add(ann.id)
    await room.say(bob, PRACTICE)
    await room.say(ann, "/move F1 F2 F3 F4")
    await room.stage.advance(60)
    [board] = public_boards(room, bob)
    assert "4/34" in board.text


async def test_a_slow_review_reaches_its_asker_alone(discord_app, room, ann, bob):
    await room.say(ann, PRACTICE)
    await play_out(room, ann, bob)
    result = public_boards(room, ann)[-1]
    review = next(data for _, data in result.buttons if data.startswith("review"))
    for user in (ann, bob):  # both ask before either job runs
        await room._tap(user, result, review)
    await discord_app.settle()
    for user, other in ((ann, bob), (bob, ann)):
        [shown] = [each for each in room.visible(user) if each.picture and each.private]
        assert user.name in shown.text
        assert other.name not in shown.text
    assert public_boards(room, ann)[-1].id == result.id


async def test_a_slow_solution_reaches_its_asker_alone(discord_app, room, ann, bob):
    await room.say(ann, PRACTICE)
    await room.say(ann, "/move F1 F2 F3 F4")
    await room.say(ann, "/stop")
    await sql(discord_app.database.location, "DELETE FROM pars")
    await room.say(ann, f"/history {(await room.game()).id}")
    seen = await room.tap(ann, data="solve")
    [animation] = [each for each in seen if each.picture and each.picture.startswith(b"GIF")]
    assert animation.private
    assert len(seen) > 1
    assert not any(each.picture.startswith(b"GIF") for each in public_boards(room, bob))
