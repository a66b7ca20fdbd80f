"""Beating a friend's score: the card, the copy, the table, the news and the secrecy."""

import re

import pytest

from bot.engine import Board
from bot.play.contests.news import DIGEST_SECONDS, REMATCHES_TOLD
from tests.data import EXAMPLE
from tests.harness.on_console import ConsoleStage
from tests.harness.stage import PRACTICE
from tests.harness.steps import DAY


def code_in(seen):
    return re.search(r"/start (\S+)", seen.text)[1]


async def invitation(stage, sender, start="/newgame sum10 5", room=None):
    """Have a player make one move, stop, and invite. Give their chat and the code."""
    room = room or stage.private(sender)
    await room.say(sender, start)
    await room.say(sender, await room.good_move())
    await room.say(sender, "/stop")
    return room, code_in(await room.say(sender, "/invite"))


async def played(stage, name, code, moves=1):
    """Have a new friend open a code, make some moves and finish."""
    friend = stage.user(name)
    room = stage.private(friend)
    await room.say(friend, f"/start {code}")
    for _ in range(moves):
        await room.say(friend, await room.good_move(friend))
    return friend, room, await room.say(friend, "/finish")


async def test_a_friend_plays_their_own_copy_and_sees_both_scores(stage):
    ann, bob = stage.user("Ann"), stage.user("Bob")
    hers, code = await invitation(stage, ann)
    sent, his = await hers.game(), stage.private(bob)

    opened = await his.say(bob, f"/start {code}")
    copy = await his.game(bob)
    assert (copy.kind, copy.board, copy.goal, copy.moves) == ("contest", sent.board, "points", [])
    assert len(opened) == 1
    for words in ("To beat: Ann, 10", "multiple of 10", "For example", "sees your name"):
        assert words in opened.text

    for _ in range(2):
        await his.say(bob, await his.good_move(bob))
    points = (await his.game(bob)).state.points
    assert f"You win! You: {points}. Ann: 10." in (await his.say(bob, "/finish")).text
    table = (await his.say(bob, f"/contest {code}")).text
    assert table.index(f"Bob: {points} points") < table.index("Ann: 10 points")
    assert "Invitation: Sum 10" in (await his.say(bob, "/history")).text


async def test_the_card_has_the_score_and_its_help_but_nothing_of_the_board(stage):
    ann = stage.user("Ann")
    room = stage.private(ann)
    await room.say(ann, PRACTICE)
    await room.say(ann, "/hint")
    await room.say(ann, "F1 F2 F3 F4")
    await room.say(ann, "/stop")
    card = await room.say(ann, "/invite")
    assert "Ann scored 10" in card.text and card.pictures
    assert "had help: hints, a board known beforehand" in card.text
    assert "sees the names and scores" in card.text
    assert "F1" not in card.text and EXAMPLE[:6] not in card.text
    assert code_in(await room.say(ann, f"/invite {(await room.game()).id}")) == code_in(card)


async def test_two_boards_with_one_score_have_the_same_picture(console):
    ann = console.user("Ann")
    room, _ = await invitation(console, ann)
    first = room.visible(ann)[-1].picture
    await invitation(console, ann, room=room)
    assert first and room.visible(ann)[-1].picture == first


async def test_the_json_has_the_code_and_the_table(on_both_databases):
    stage = on_both_databases
    ann = stage.user("ann")
    room, code = await invitation(stage, ann)
    assert room.output["invitation"] == {"code": code, "url": None}
    assert len(code) == 16
    _, his, _ = await played(stage, "bob", code, moves=0)
    assert (his.output["game"]["kind"], his.output["game"]["over"]) == ("contest", True)
    await stage.private(cy := stage.user("cy")).say(cy, f"/start {code}")  # and only looks
    await room.say(ann, "/contest")
    assert room.output["leaderboard"] == [
        {"user": "ann", "points": 10},
        {"user": "bob", "points": 0},
    ]

    stage.service.play.web.address = "https://example.org/"
    await room.say(ann, "/invite")
    assert room.output["invitation"]["url"] == f"https://example.org/#/contest/{code}"


async def test_one_table_spans_the_platforms(telegram):
    ann = telegram.user("Ann")
    room, code = await invitation(telegram, ann)
    assert f"?start={code}" in room.visible(ann)[-1].text
    async with ConsoleStage(telegram.database) as other:
        await played(other, "Bob", code, moves=2)
    await telegram.settle()
    assert "Your invitation has been played" in room.visible(ann)[-1].text
    assert "1. Bob" in (await room.say(ann, "/contest")).text


async def test_there_is_one_attempt_with_no_help_which_waits_while_others_are_played(stage):
    _, code = await invitation(stage, stage.user("Ann"))
    room = stage.private(bob := stage.user("Bob"))
    await room.say(bob, f"/start {code}")
    await room.say(bob, await room.good_move(bob))
    copy = await room.game(bob)
    for command, answer in (("/hint", "no hints"), ("/undo", "no undo"), ("/stop", "/finish")):
        assert answer in (await room.say(bob, command)).text
    await room.say(bob, "/daily")
    await stage.restart()
    await room.say(bob, f"/start {code.upper()}")
    again = await room.game(bob)
    assert (again.id, again.live, len(again.moves)) == (copy.id, True, 1)
    await room.say(bob, "/puzzle")
    await room.tap(bob, "Go on")
    assert (await room.game(bob)).id == copy.id
    await room.say(bob, "/finish")
    assert "each player has one attempt" in (await room.say(bob, f"/start {code}")).text


async def test_the_sender_gets_the_table_and_no_copy(console):
    room, code = await invitation(console, ann := console.user("ann"))
    assert "one attempt" in (await room.say(ann, f"/start {code}")).text
    assert await room.game(ann) is None


async def test_a_damaged_or_old_code_says_so_and_points_stay_banked(console):
    _, code = await invitation(console, console.user("ann"))
    room = console.private(bob := console.user("bob"))
    for damaged in (code[:-1], code[:5], code + "x", "'; --"):
        assert "may be damaged" in (await room.say(bob, f"/start {damaged}")).text
    await room.say(bob, f"/start {code}")
    await room.say(bob, await room.good_move(bob))
    late = await room.good_move(bob)
    await console.advance(7 * DAY)
    assert "too old" in (await room.say(bob, late)).text
    assert "too old" in (await room.say(bob, f"/start {code}")).text
    assert {"user": "bob", "points": 10} in room.output["leaderboard"]


async def test_nothing_of_the_board_is_shown_before_finishing(on_both_databases):
    stage = on_both_databases
    ann, bob, cy = map(stage.user, ("ann", "bob", "cy"))
    group, code = await invitation(stage, ann, room=stage.group())
    source, his = await group.game(), stage.private(bob)
    turned = Board.parse("/".join(row[::-1] for row in source.board.rows))
    kept = "belongs to an open invitation"
    for user in (bob, cy):  # whether or not they have entered
        await his.say(bob, f"/start {code}")
        for command in ("/solve", "/replay", "/share", "/history"):
            assert kept in (await group.say(user, f"{command} {source.id}")).text
        for board in (source.board, turned):
            assert kept in (await stage.group().say(user, f"/newgame board={board}")).text
    assert kept in (await group.say(ann, f"/newgame board={source.board}")).text

    await his.say(bob, await his.good_move(bob))
    copy = await his.game(bob)
    assert "solution" not in (await his.say(bob, f"/solve {copy.id}"), his.output)[1]
    await his.say(bob, "/finish")
    await his.say(bob, "/solve")
    assert his.output["solution"]
    for room, user in ((group, bob), (group, ann), (stage.private(cy), cy)):
        for command in ("/replay", "/solve", "/review"):
            assert not (await room.say(user, f"{command} {copy.id}")).pictures
            assert not {"solution", "review"} & set(room.output)
    await his.say(bob, f"/newgame board={source.board}")
    assert his.output["game"]["kind"] == "shared"


async def test_a_game_on_the_same_board_gives_an_entrant_no_hint(console):
    room = console.private(bob := console.user("bob"))
    await room.say(bob, PRACTICE)
    _, code = await invitation(console, console.user("ann"), PRACTICE)
    await room.say(bob, f"/start {code}")
    shared = await room.game()
    assert "open invitation" in (await room.forge(bob, f"hint {shared.id}")).text


async def test_the_sender_hears_of_the_first_and_then_once_a_day_until_they_stop_it(
    on_both_databases,
):
    stage = on_both_databases
    room, code = await invitation(stage, ann := stage.user("ann"))
    await played(stage, "bob", code)
    assert "has been played" in (await room.wait(ann, 1)).text
    for name in ("cy", "di"):
        await played(stage, name, code)
    assert not await room.wait(ann, DIGEST_SECONDS - 60)
    [digest] = await room.wait(ann, 60)
    assert "2 more friends" in digest.text and "di: 10" in digest.text
    assert not await room.wait(ann, DIGEST_SECONDS)

    assert "Only the sender" in (await room.forge(stage.user("eve"), f"hush {code}")).text
    await room.tap(ann, "Stop these")
    await played(stage, "fay", code)
    assert not await room.wait(ann, DIGEST_SECONDS)


async def test_a_rematch_is_a_new_board_that_the_sender_is_offered(stage):
    hers, code = await invitation(stage, ann := stage.user("Ann"))
    bob, his, _ = await played(stage, "Bob", code)
    first = await his.game(bob)
    await his.tap(bob, "Rematch")
    second = await his.game(bob)
    assert second.live and second.board != first.board and second.size == first.size
    await hers.wait(ann, 1)
    assert "Bob offers you a rematch" in hers.visible(ann)[-1].text
    assert "Bob is playing this board too" in (await hers.tap(ann, "▶ Play")).text
    assert (await hers.game(ann)).board == second.board
    await his.say(bob, await his.good_move(bob))
    await his.say(bob, "/finish")
    assert "Bob stays ahead. You: 0. Bob: 10." in (await hers.say(ann, "/finish")).text


async def test_a_popular_sender_is_offered_only_a_few_rematches(console):
    room, code = await invitation(console, ann := console.user("ann"))
    for number in range(REMATCHES_TOLD + 2):
        friend, theirs, _ = await played(console, f"friend{number}", code)
        await theirs.tap(friend, "Rematch")
    assert (await room.wait(ann, 1)).text.count("offers you a rematch") == REMATCHES_TOLD


async def test_an_invitation_earns_nothing_and_is_passed_on_as_it_is(console):
    _, code = await invitation(console, console.user("ann"))
    bob, room, _ = await played(console, "bob", code, moves=3)
    assert code_in(await room.tap(bob, "Invite a friend")) == code
    for command in ("/leaderboard", "/season"):
        await room.say(bob, command)
        assert not room.output.get("leaderboard")


async def test_the_dailys_card_leads_to_the_daily(telegram):
    room = telegram.private(ann := telegram.user("Ann"))
    await room.say(ann, "/daily")
    await room.say(ann, await room.good_move(ann))
    assert "Finish a game" in (await room.say(ann, "/invite")).text
    await room.say(ann, "/finish")
    card = await room.say(ann, "/invite")
    assert "?start=daily\n" in card.text and "Daily 2026-03-11" in card.text


@pytest.mark.parametrize("asker", ["ann", "cy"])
async def test_only_a_solo_game_of_ones_own_makes_an_invitation(console, asker):
    room, ann, bob = console.group(), console.user("ann"), console.user("bob")
    await room.say(ann, "/newgame 4")
    await room.play_out(ann, bob)
    said = await room.say(console.user(asker), f"/invite {(await room.game()).id}")
    assert "you alone scored" in said.text and "invitation" not in room.output


async def test_a_group_never_sees_a_copy(console):
    group, code = await invitation(console, console.user("ann"), room=console.group())
    said = await group.say(bob := console.user("bob"), f"/start {code}")
    assert "for your eyes only" in said.text
    assert await group.game(bob) is None


@pytest.mark.parametrize("in_group", [False, True])
async def test_forgetting_takes_names_off_the_table_and_leaves_friends_their_games(
    on_both_databases, in_group
):
    stage = on_both_databases
    ann = stage.user("ann")
    hers, code = await invitation(stage, ann, room=stage.group() if in_group else None)
    bob, his, _ = await played(stage, "bob", code)
    await his.say(bob, "/forgetme confirm")
    assert "bob" not in (await hers.say(ann, f"/contest {code}")).text

    theirs = stage.private(cy := stage.user("cy"))
    await theirs.say(cy, f"/start {code}")
    await hers.say(ann, "/forgetme confirm")
    assert "withdrawn" in (await theirs.say(cy, await theirs.good_move(cy))).text
    assert "ann" not in (await theirs.say(cy, "/finish")).text
    assert "withdrawn" in (await theirs.say(cy, f"/contest {code}")).text


async def test_an_invitation_is_no_race(console):
    room, code = await invitation(console, ann := console.user("ann"), room=console.group())
    await console.private(bob := console.user("bob")).say(bob, f"/start {code}")
    assert (
        "There is no game" in (await room.say(ann, f"/history {(await room.game()).id + 1}")).text
    )
    await room.say(ann, "/race")
    await room.say(bob, "/join")
    assert "bob" in room.visible(ann)[-1].text


@pytest.mark.parametrize("command", ["/solve", "/replay", "/review", "/share"])
async def test_a_sender_cannot_spoil_their_invitation_for_a_group(console, command):
    ann = console.user("ann")
    group, _ = await invitation(console, ann, room=console.group())
    asked = f"{command} {(await group.game()).id}"
    assert "open invitation" in (await group.say(ann, asked)).text
    assert "open invitation" not in (await console.private(ann).say(ann, asked)).text
