"""Races in teams, and on a board of the starter's own."""

from tests.data import EXAMPLE
from tests.harness.events import Club


async def test_teams_are_chosen_in_the_lobby_filled_at_the_start_and_summed(on_both_databases):
    club = Club(on_both_databases, "ann", "bob", "cy", "di")
    room, (ann, bob, cy, di) = club.room, club.users
    await room.say(ann, f"/race teams=Red,Blue best=1 board={EXAMPLE}")
    await room.say(ann, "/team Blue")
    await room.say(ann, "/team Red")
    await room.tap(bob, "Red")
    await room.say(cy, "/join")
    assert "Red 2, Blue 1" in (await room.say(di, "/team blue")).text
    await room.say(ann, "/go")
    assert "you stay in Blue" in (await room.say(cy, "/team Red")).text
    for user, moves in ((ann, 1), (bob, 1), (cy, 2)):
        for _ in range(moves):
            await room.say(user, await room.good_move(user))
    rows = [
        {"team": "Blue", "points": (await room.game(cy)).state.points},
        {"team": "Red", "points": 10},
    ]
    assert room.output["teams"] == rows
    result = await room.wait(ann, 200)
    assert "1. Blue" in result.text and room.output["teams"] == rows
    await room.say(di, "/team")
    assert room.output["teams"] == rows
    assert "Red 0, Blue 0" in (await room.tap(ann, "Rematch")).text


async def test_a_team_is_chosen_by_its_button(chat_app):
    club = Club(chat_app, "ann", "bob")
    ann, bob = club.users
    await club.room.say(ann, "/race teams=Red,Blue")
    assert "Your team: Blue" in (await club.room.tap(bob, "Blue")).text


async def test_an_own_board_is_unrated_and_cannot_be_practised_meanwhile(console):
    club = Club(console, "ann", "bob")
    room, (ann, bob) = club.room, club.users
    assert "Unrated" in (await room.say(ann, f"/race board={EXAMPLE}")).text
    await room.say(bob, "/join")
    await room.say(ann, "/go")
    await room.say(bob, "F1 F2 F3 F4")
    assert (room.output["game"]["board"], room.output["game"]["ranked"]) == (EXAMPLE, False)
    await club.own(bob).say(bob, f"/newgame board={EXAMPLE}")
    assert await club.own(bob).game() is None
    assert "Unrated, since its starter" in (await room.wait(ann, 200)).text
    await room.say(ann, "/leaderboard races")
    assert room.output["leaderboard"] == []


async def test_a_race_and_a_contest_refuse_the_daily(console):
    club = Club(console, "ann")
    own = club.own(ann := club.admin)
    await own.say(ann, "/daily")
    daily = own.output["game"]
    refusal = (await club.room.say(ann, f"/newgame {daily['mode']} board={daily['board']}")).text
    for command in ("/race", "/contest new"):
        said = await club.room.say(ann, f"{command} {daily['mode']} board={daily['board']}")
        assert said.text == refusal and not said.labels
