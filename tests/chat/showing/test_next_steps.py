"""Where a result leads: on to another game, to a friend, and to tomorrow's daily."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.harness.puzzling import play_puzzle
from tests.harness.steps import DAY, score, score_alone

OFFER, INVITE = "📅 Post the daily here every day", "Invite a friend"


def result_labels(seen):
    [*_, board] = (message for message in seen if message.picture)
    assert len(board.buttons) <= 4
    return [label for label, _ in board.buttons]


async def play_shared(room, *users):
    await room.say(users[0], "/newgame 4")
    return result_labels(await room.play_out(*users))


async def play_own(room, user, command, moves=1):
    await room.say(user, command)
    for _ in range(moves):
        await score_alone(room, user)
    return await room.say(user, "/finish")


async def test_a_groups_first_result_offers_the_daily_post_and_no_later_one(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    room.admins.add(ann)
    assert await play_shared(room, ann, bob) == ["Play again", "Review", "Daily board", OFFER]
    assert "admin" in (await room.tap(bob, OFFER)).text
    assert await play_shared(room, ann, bob) == ["Play again", "Review", "Daily board", "Race"]
    assert "Daily" not in (await room.wait(ann, DAY)).text


async def test_one_tap_turns_the_daily_post_on(stage):
    room, ann = stage.group(), stage.user("ann")
    room.admins.add(ann)
    await play_shared(room, ann)
    assert "at 12:00 (UTC)" in (await room.tap(ann, OFFER)).text
    assert "2026-03-12" in (await room.wait(ann, DAY)).text


async def test_peers_are_offered_no_post_and_no_race(discord_app):
    room, ann = discord_app.without_bot(), discord_app.user("ann")
    await room.say(ann, "/newgame 4")
    while not (await room.game()).over:
        await room.say(ann, f"/move {await room.good_move()}")
    assert result_labels(room.visible(ann)) == ["Play again", INVITE, "Review", "Daily board"]


async def test_a_private_game_and_a_friends_copy_of_it_can_be_sent_on(stage):
    ann, bob = stage.user("ann"), stage.user("bob")
    hers, his = stage.private(ann), stage.private(bob)
    assert await play_shared(hers, ann) == ["Play again", INVITE, "Review", "Daily board"]
    code = (await hers.tap(ann, INVITE)).text.split("/start ")[1].split()[0]
    assert INVITE in result_labels(await play_own(his, bob, f"/start {code}"))
    assert f"/start {code}" in (await his.tap(bob, INVITE)).text


async def test_a_daily_and_its_practice_can_be_sent_on(stage):
    room = stage.private(ann := stage.user("ann"))
    for command in ("/daily", "/daily yesterday"):
        assert INVITE in result_labels(await play_own(room, ann, command))
        assert "ann scored" in (await room.tap(ann, INVITE)).text
        await stage.advance(DAY)


async def test_a_puzzle_a_rush_and_a_duel_lead_to_the_daily_and_invite_nobody(stage):
    room = stage.private(ann := stage.user("ann"))
    await room.say(ann, "/puzzle")
    results = [await play_puzzle(room, ann)]
    for begin, end in (("/rush", "/stop"), ("/duel bot easy", "/resign")):
        await room.say(ann, begin)
        results.append(await room.say(ann, end))
    for labels in map(result_labels, results):
        assert "Daily board" in labels
        assert INVITE not in labels


async def test_a_game_that_two_played_invites_nobody(room, ann, bob):
    await room.say(ann, "/newgame")
    await score(room, ann, bob)
    room.admins.add(ann)
    assert INVITE not in (await room.say(ann, "/stop")).labels


@pytest.mark.parametrize(("moves", "told"), [(2, "1 of 5, ahead of 100%."), (1, " of 5")])
async def test_the_daily_compares_with_everyone_once_there_are_five(on_both_databases, moves, told):
    *others, idle, last = map(on_both_databases.user, ["a", "b", "c", "d", "idle", "last"])
    await play_own(on_both_databases.private(idle), idle, "/daily", 0)
    for user in others:
        seen = await play_own(on_both_databases.private(user), user, "/daily")
        assert "Among everyone" not in seen.text
    text = (await play_own(on_both_databases.private(last), last, "/daily", moves)).text
    assert told in text.partition("Among everyone that day: place ")[2].splitlines()[0]


async def test_telegram_shares_the_dailys_line_at_one_tap(telegram):
    room = telegram.private(ann := telegram.user("ann"))
    board = (await play_own(room, ann, "/daily")).board
    share = board.raw.buttons[0][0]
    asked = parse_qs(urlsplit(share.url).query)
    assert share.label == "Share my result"
    assert asked["url"][0].endswith("?start=daily")
    assert asked["text"][0] in board.text.splitlines()


async def test_discord_shares_the_daily_with_the_channel_at_one_tap(discord_app):
    room, ann, bob = discord_app.group(), discord_app.user("ann"), discord_app.user("bob")
    await play_own(room, ann, "/daily")
    await room.tap(ann, INVITE)
    [card] = room.visible(bob)
    assert "ann scored" in card.text
