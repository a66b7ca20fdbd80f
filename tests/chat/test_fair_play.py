"""Nobody gains, or costs another player, by the bot's own commands."""

import pytest

from bot.engine import Board
from tests.harness.stage import PRACTICE
from tests.harness.steps import leaders, score


async def duel(room, challenger, rival):
    await room.say(challenger, "/duel")
    await room.say(rival, "/accept")


async def whole_hint(room, user):
    for _ in range(3):
        seen = await room.say(user, "/hint")
    return seen


async def test_an_onlooker_cannot_give_a_lone_players_move_away(console, room, ann, bob):
    await room.say(ann, "/newgame")
    await score(room, ann)
    assert "unlocks after" in (await whole_hint(room, bob)).text
    await score(room, ann)
    assert await leaders(room, ann) == {"ann": len((await room.game()).state.owners)}


async def test_no_win_goes_to_someone_who_was_not_announced(console, room, ann, bob, admin):
    await room.say(ann, "/newgame 8")
    while len((await room.game()).state.owners) <= 32:
        await whole_hint(room, ann)
        await score(room, ann)
    await score(room, bob, bob, admin)
    ending = (await room.say(admin, "/stop")).text
    assert "ann wins" in ending
    assert "A win counts with" in ending
    assert not any((await leaders(room, ann, "wins", "wins")).values())


DISGUISES = {
    "times three": lambda rows: ["".join(str(int(d) * 3 % 10) for d in row) for row in rows],
    "padded": lambda rows: [*(f"{row}1" for row in rows), "1" * (len(rows) + 1)],
    "cut": lambda rows: [row[1:] for row in rows[1:]],
    "a digit changed": lambda rows: [str(int(rows[0][0]) % 9 + 1) + rows[0][1:], *rows[1:]],
}


@pytest.mark.parametrize("disguise", DISGUISES)
async def test_a_board_in_play_is_refused_in_disguise(console, room, ann, disguise):
    alone = console.private(ann)
    await room.say(ann, "/newgame")
    await alone.say(ann, "/daily")
    for game in (await room.game(), await alone.game(ann)):
        copy = Board.parse("/".join(DISGUISES[disguise](game.board.rows)))
        assert "for a ranking" in (await alone.say(ann, f"/newgame board={copy}")).text
    assert "unranked" in (await alone.say(ann, PRACTICE)).text


async def test_a_duellist_cannot_void_the_duel(room, ann, admin):
    await duel(room, admin, ann)
    for user in (admin, ann):
        assert "/resign" in (await room.say(user, "/stop")).text
        await room.say(user, "/newgame")
        assert (room.output["game"]["kind"], room.output["game"]["over"]) == ("duel", False)


async def test_a_challenge_ends_when_its_maker_joins_a_duel(room, ann, bob):
    await room.say(ann, "/duel")
    await duel(room, bob, ann)
    await room.say(ann, "/resign")
    assert "No such challenge" in (await room.say(bob, "/accept")).text


async def test_a_rematch_starts_on_the_terms_that_were_offered(room, ann, bob):
    await duel(room, ann, bob)
    await room.say(ann, "/resign")
    await room.say(ann, "/duel @bob twins 5")
    await room.tap(bob, "Rematch")
    game = await room.game()
    assert (game.mode, game.board.size, game.live) == ("twins", 5, True)


async def test_words_of_a_duel_are_not_taken_for_rivals(room, ann):
    assert "Did you mean progression" in (await room.say(ann, "/duel progresion")).text
    assert "challenges Harry" in (await room.say(ann, "/duel Harry points")).text
    assert "called the challenge off" in (await room.say(ann, "/duel отмена")).text


async def test_a_duellists_moves_go_past_their_daily(discord_app):
    room, ann, bob = discord_app.group(), discord_app.user("ann"), discord_app.user("bob")
    await room.say(ann, "/daily")
    await duel(room, ann, bob)
    assert "duel here first" in (await room.say(ann, "/daily")).text
    await room.say(ann, f"/move {await room.good_move()}")
    assert (len((await room.game()).moves), len((await room.game(ann)).moves)) == (1, 0)


async def test_an_old_button_wipes_nothing(console, room, ann, admin):
    await room.say(admin, "/settings reset")
    await room.say(ann, "/newgame")
    await score(room, ann)
    await console.advance(3600)
    assert "out of date" in (await room.tap(admin, "Yes, wipe")).text
    assert await leaders(room, ann) == {"ann": 4}


async def test_a_name_cannot_pose_as_a_number_or_a_confirmation(console, room, ann, admin):
    await room.say(ann, "/newgame")
    await score(room, ann, console.user("#1"), console.user("ann confirm"))
    assert "Wipe the scores" in (await room.say(admin, "/settings remove ann confirm")).text
    await room.say(admin, "/settings remove #1 confirm")
    assert set(await leaders(room, admin)) == {"#1", "ann confirm"}
