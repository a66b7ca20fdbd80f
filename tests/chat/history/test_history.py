"""/history, and opening a past game by its id."""

import re

import pytest

from tests.data import EXAMPLE
from tests.harness.racing import good_move, start
from tests.harness.stage import PRACTICE
from tests.harness.steps import DAY, score, score_alone

LOOKS = ("history", "review", "replay", "solve", "share")


async def finished(room, *users, command=PRACTICE):
    """Give the id of a shared game in which each user has made a move."""
    await room.say(users[0], command)
    await score(room, *users)
    await room.stage.advance(300 * (len(users) > 1))
    await room.say(users[0], "/stop")
    return (await room.game()).id


async def daily(room, user, *, finish=True):
    await room.say(user, "/daily")
    await score_alone(room, user)
    if finish:
        await room.say(user, "/finish")
    return await room.game(user)


async def race(room, winner, *others):
    """Give the id of the winner's copy."""
    await start(room, winner, *others)
    await room.say(winner, await good_move(room, winner))
    await room.wait(winner, 30)
    return (await room.game(winner)).id


async def listed(room, user, words=""):
    return ids_in(await room.say(user, f"/history {words}"))


def ids_in(seen):
    return [int(each) for each in re.findall(r"^#(\d+) ", seen.text, re.MULTILINE)]


async def opens_nothing(room, user, game_id):
    """Check that an id is answered as one that names no game is."""
    for name in LOOKS:
        seen = await room.say(user, f"/{name} {game_id}")
        assert f"There is no game {game_id} for you" in seen.text, name
        assert not seen.pictures
    for name in ("open", *LOOKS[1:]):
        seen = await room.forge(user, f"{name} {game_id}")
        assert re.search("out of date|someone else’s", seen.text), name


async def test_a_group_lists_its_own_games_and_a_private_chat_all(stage):
    ann, bob = stage.user("ann"), stage.user("bob")
    room, other, alone = stage.group(), stage.group(), stage.private(ann)
    first = await finished(room, ann)
    elsewhere, at_home = await finished(other, ann), await finished(alone, ann)
    await finished(room, bob)
    await room.say(ann, "/newgame")
    await score(room, ann)
    assert await listed(alone, ann) == [at_home, elsewhere, first]
    seen = await room.say(ann, "/history")
    assert ids_in(seen) == [first]
    assert re.search(r"Mar 11 · Sum 10 6×6 · 10 points, \d+% of par", seen.text)
    opened = await room.tap(ann, f"#{first}")
    assert opened.pictures
    assert opened.labels == ["Review", "Replay", "Solver’s game", "Share", "Invite a friend"]
    assert EXAMPLE in (await room.tap(ann, "Share", on=opened.board)).text


async def test_each_command_takes_an_id(stage):
    room, ann = stage.group(), stage.user("ann")
    game_id = await finished(room, ann)
    await finished(room, ann, command="/newgame twins 4")
    for where in (room, stage.private(ann)):
        assert EXAMPLE in (await where.say(ann, f"/share {game_id}")).text
        assert "1 move, 10 points" in (await where.say(ann, f"/replay {game_id}")).text
        assert (await where.say(ann, f"/solve {game_id}")).pictures
        assert "You scored 10" in (await where.say(ann, f"/review {game_id}")).text


async def test_the_console_gives_rows_and_ids(room, ann, bob):
    await room.say(ann, "/history")
    assert room.output["history"] == []
    game_id = await finished(room, ann, bob)
    assert room.output["game"]["id"] == game_id
    par = int(re.search(r"Points: (\d+)", (await room.say(bob, "/solve")).text)[1])
    await room.say(bob, "/history")
    points = room.output["game"]["scores"]["bob"]["points"]
    row = {"id": game_id, "kind": "shared", "mode": "sum10", "points": points, "par": par}
    assert room.output["history"] == [row]


async def test_pages_turn_both_ways_and_new_games_shift_nothing(on_both_databases):
    room, ann = on_both_databases.group(), on_both_databases.user("ann")
    played = [await finished(room, ann) for _ in range(21)][::-1]
    first = await room.say(ann, "/history")
    assert (ids_in(first), "◀" in first.labels) == (played[:10], False)
    newest = await finished(room, ann)
    assert ids_in(await room.tap(ann, "▶")) == played[10:20]
    last = await room.tap(ann, "▶")
    assert (ids_in(last), "▶" in last.labels) == (played[20:], False)
    assert ids_in(await room.tap(ann, "◀")) == played[10:20]
    assert ids_in(await room.tap(ann, "◀")) == played[:10]
    assert ids_in(await room.tap(ann, "◀")) == [newest, *played[:9]]


async def test_a_page_is_turned_in_place_and_a_stranger_gets_their_own(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    for _ in range(11):
        await finished(room, ann)
        await telegram.advance(60)
    [first] = await room.say(ann, "/history")
    assert "No finished games" in (await room.tap(bob, "▶")).text
    [second] = await room.tap(ann, "▶")
    assert second.id == first.id


async def test_every_kind_says_how_it_went(on_both_databases):
    stage = on_both_databases
    ann, bob = stage.user("ann"), stage.user("bob", "ru")
    room, alone = stage.group(), stage.private(ann)
    await room.say(ann, "/duel")
    await room.say(bob, "/accept")
    await room.say(bob, "/resign")
    await race(room, ann, bob)
    await stage.advance(600)
    for command in ("/tutorial", "/puzzle", "/rush"):
        await alone.say(ann, command)
        await alone.say(ann, "/stop")
    await daily(alone, ann)
    rows = re.findall(
        r"Mar 11 · (.*?)(?:, \d+% of par)?$", (await alone.say(ann, "/history")).text, re.M
    )
    assert rows == [
        "Daily: Sum 10 · 10 points",
        "Rush · 0 puzzles",
        "Puzzle: Sum 10 · given up",
        "Race: Sum 10 · place 1 · 10 points",
        "Duel: Sum 10 · won · 0 points",
    ]
    theirs = (await stage.private(bob).say(bob, "/history")).text
    assert "Гонка: Сумма 10 · 2-е место" in theirs
    assert "Дуэль: Сумма 10 · поражение" in theirs


async def test_a_daily_that_was_left_is_listed_once_its_day_ends(console, ann):
    alone = console.private(ann)
    left = await daily(alone, ann, finish=False)
    assert await listed(alone, ann) == []
    await console.advance(DAY)
    assert await listed(alone, ann) == [left.id]
    opened = await alone.tap(ann, f"#{left.id}")
    assert opened.labels == ["Review", "Replay", "Solver’s game", "Invite a friend", "Practise"]
    later = await finished(alone, ann)
    await console.advance(60)
    await alone.say(ann, "/daily")
    assert await listed(alone, ann) == [later, left.id]


async def test_a_past_daily_does_not_speak_of_the_next_board(console, ann):
    alone = console.private(ann)
    game = await daily(alone, ann)
    assert "The next board opens" in (await alone.say(ann, f"/history {game.id}")).text
    await console.advance(DAY)
    assert "UTC" not in (await alone.say(ann, f"/history {game.id}")).text


async def test_a_group_is_shown_nothing_from_elsewhere(stage):
    ann, eve = stage.user("ann"), stage.user("eve")
    room, other, alone = stage.group(), stage.group(), stage.private(ann)
    await finished(room, ann)
    elsewhere, at_home = await finished(other, ann), await finished(alone, ann)
    for where, user, game_id in (
        (room, ann, elsewhere),
        (room, ann, at_home),
        (stage.private(eve), eve, elsewhere),
        (stage.private(eve), eve, at_home),
    ):
        await stage.advance(60)
        await opens_nothing(where, user, game_id)


async def test_a_live_game_is_not_shown_from_elsewhere(console, room, ann):
    alone = console.private(ann)
    await daily(alone, ann)
    await console.advance(DAY)
    await alone.say(ann, "/daily yesterday")
    await score_alone(alone, ann)
    await opens_nothing(room, ann, (await alone.game(ann)).id)
    await room.say(ann, "/newgame")
    await opens_nothing(alone, ann, live := (await room.game()).id)
    assert "still running" in (await room.say(ann, f"/history {live}")).text


async def test_a_member_opens_the_groups_games_in_private_until_they_leave(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    theirs, together = await finished(room, ann), await finished(room, ann, bob)
    alone = telegram.private(bob)
    assert EXAMPLE in (await alone.say(bob, f"/share {theirs}")).text
    assert "You made no move" in (await alone.say(bob, f"/review {theirs}")).text
    assert "Only a group’s admins" in (await alone.say(bob, f"/review {together} ann")).text
    room.chat.leave(bob)
    await telegram.advance(60)
    await opens_nothing(alone, bob, theirs)
    assert EXAMPLE in (await alone.say(bob, f"/share {together}")).text


async def test_secrets_hold(console, room, ann, admin):
    alone = console.private(ann)
    game = await daily(alone, ann)
    for name in LOOKS[1:]:
        assert "unlock when its day ends" in (await alone.say(ann, f"/{name} {game.id}")).text
    await room.say(ann, "/puzzle")
    await room.say(ann, "/stop")
    puzzle = await room.game(ann)
    assert not (await room.say(ann, "/history")).labels
    assert "only for its player" in (await room.say(ann, f"/history {puzzle.id}")).text
    assert (await alone.say(ann, f"/history {puzzle.id}")).labels == ["Show the way"]
    await console.advance(DAY)
    for game_id in (game.id, puzzle.id):
        await opens_nothing(room, admin, game_id)
    await opens_nothing(room, ann, game.id)


async def test_a_finished_copy_is_secret_while_others_race(room, ann, bob, admin):
    await start(room, ann, bob)
    await room.say(ann, await good_move(room, ann))
    await room.say(ann, "/finish")
    copy = await room.game(ann)
    assert await listed(room, ann) == []
    assert "only for its player" in (await room.say(ann, f"/history {copy.id}")).text
    for user in (bob, admin):
        await opens_nothing(room, user, copy.id)


async def test_an_admin_reviews_a_members_games_of_that_group(stage):
    room, other = stage.group(), stage.group()
    ann, bob, admin = stage.user("ann"), stage.user("bob"), stage.user("boss")
    room.admins.add(admin)
    solo, together = await finished(room, ann), await finished(room, ann, bob)
    await opens_nothing(room, admin, await finished(other, ann))
    await stage.advance(60)
    assert "Review · ann" in (await room.say(admin, f"/review {solo}")).text
    assert (await room.say(admin, f"/review {together}")).labels == ["ann", "bob"]
    assert "Review · bob" in (await room.tap(admin, "bob")).text
    assert "You made no move" in (await room.say(bob, f"/review {solo}")).text
    await room.say(admin, f"/review {together}")
    [player] = (await room.game()).state.scores.keys() - {(await room.game()).starter}
    assert "admins" in (await room.forge(ann, f"review {together} #{player}")).text


async def test_only_an_admin_lists_a_members_games(console, room, ann, bob, admin):
    together = await finished(room, ann, bob)
    await finished(console.private(bob), bob)
    assert "Only a group’s admins" in (await room.say(ann, "/history bob")).text
    assert await listed(room, admin, "bob") == [together]
    await room.tap(admin, f"#{together}")
    assert "Review · bob" in (await room.tap(admin, "Review")).text
    assert "Review · ann" in (await room.say(admin, f"/review #{together} ann")).text
    assert "Nobody called “cy”" in (await room.say(admin, f"/review {together} cy")).text


async def test_a_discord_servers_admin_alone_opens_a_members_past_daily(discord_app):
    room = discord_app.group()
    ann, bob, admin = map(discord_app.user, ("ann", "bob", "boss"))
    room.admins.add(admin)
    game = await daily(room, ann)
    await opens_nothing(room, admin, game.id)
    await discord_app.advance(DAY)
    await opens_nothing(room, bob, game.id)
    assert "Review · ann" in (await room.say(admin, f"/review {game.id}")).text


@pytest.mark.parametrize("name", LOOKS)
async def test_a_bad_id_is_answered_plainly(room, ann, name):
    await finished(room, ann)
    for word in ("-1", "9" * 16, "9" * 5000):
        assert "is not a game’s number" in (await room.say(ann, f"/{name} {word}")).text
    for word in ("0", "9" * 15):
        assert f"no game {word} for you" in (await room.say(ann, f"/{name} {word}")).text


async def test_peoples_words_stay_text(chat_app):
    room, user = chat_app.group(), chat_app.user("<b>x</b> *y*")
    assert "<b>x</b> *y*: games" in (await room.say(user, "/history")).text


async def test_a_forgotten_player_has_no_history(room, ann, bob, admin):
    together = await finished(room, ann, bob)
    await room.say(bob, "/forgetme confirm")
    assert await listed(room, bob) == []
    assert await listed(room, ann) == [together]
    assert "Review · ann" in (await room.say(admin, f"/review {together}")).text


async def test_any_past_race_opens_its_standings(console, room, ann, bob):
    cy = console.user("cy")
    assert "No race has been run" in (await room.say(cy, "/history races")).text
    copies = [await race(room, *racers) for racers in [(bob, ann), *[(ann, bob)] * 5]]
    assert "🥇 bob" in (await console.private(bob).say(bob, f"/history {copies[0]}")).text
    await room.say(cy, "/history")
    assert len(ids_in(await room.tap(cy, "Past races"))) == 5
    [oldest] = ids_in(await room.tap(cy, "▶"))
    opened = await room.tap(cy, f"#{oldest}")
    assert "🥇 bob" in opened.text
    assert opened.labels == ["Winner’s replay", "Solver’s game"]
    assert len(ids_in(await room.tap(cy, "◀"))) == 5
    await opens_nothing(console.group(), ann, oldest)
    assert "out of date" in (await console.private(ann).forge(ann, f"raceagain {oldest}")).text


async def test_the_calendar_has_each_board_with_the_players_result(stage):
    ann, bob = stage.user("ann"), stage.user("bob")
    alone = stage.private(ann)
    await daily(alone, ann)
    await stage.advance(12 * DAY)
    await daily(stage.private(bob), bob)
    await stage.advance(2 * DAY)
    seen = await alone.say(ann, "/history daily")
    assert seen.labels == ["Mar 25", "Mar 23", "▶"]
    assert seen.text.count("not played") == 2
    assert "Practice 2026-03-23" in (await alone.tap(ann, "Mar 23")).text
    earlier = await alone.tap(ann, "▶")
    assert re.search(r"Mar 11 · Sum 10 · 10 points, \d+% of par", earlier.text)
    assert earlier.labels == ["Mar 11", "◀"]
    assert "Daily 2026-03-11" in (await alone.tap(ann, "Mar 11")).text


async def test_the_calendar_is_kept_from_a_group(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    assert "start=dailies" in (await room.say(ann, "/history daily")).text
    assert "Daily boards" in (await telegram.private(ann).say(ann, "/start dailies")).text


async def test_the_calendar_takes_any_day(console, ann):
    alone = console.private(ann)
    assert "No daily board was dealt" in (await alone.say(ann, "/history daily 0001-01-01")).text
    assert (await alone.say(ann, "/history daily 9999-12-31")).labels == ["Mar 11"]
    assert "cannot read “soon”" in (await alone.say(ann, "/history daily soon")).text


async def test_any_past_season_opens(on_both_databases):
    stage = on_both_databases
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    for user in (ann, bob):
        await room.say(user, "/season")
        await daily(stage.private(user), user)
        await stage.advance(14 * DAY)
    assert "Champion: ann" in (await room.say(bob, "/season 11 March")).text
    assert "Champion: bob" in (await room.tap(bob, "Mar 23 – 29 ▶")).text
    assert "Champion: ann" in (await room.tap(bob, "◀ Mar 9 – 15")).text
    assert "◀ Mar 23 – 29" in (await room.say(bob, "/season last")).labels
    assert "days left" in (await room.say(bob, "/season 2026-04-06")).text
    assert "no page 2" in (await room.say(bob, "/season 2026-03-09 page 2")).text
    assert "Nobody scored" in (await room.say(bob, "/season 0001-01-01")).text
    assert "still to come" in (await room.say(bob, "/season 9999-12-31")).text


async def test_stats_lead_with_what_was_done(console, room, ann, bob, admin):
    await race(room, ann, bob)
    for _ in range(3):
        await daily(console.private(ann), ann)
        await console.advance(DAY)
    await console.advance(3 * DAY)
    seen = await room.say(ann, "/stats")
    assert seen.text.splitlines()[1:5] == [
        "🏆 Season titles: 1",
        "🥇 Races won: 1",
        "Race rating: 1138, after 1 race",
        "Dailies played: 3",
    ]
    assert "Games: 0" not in seen.text
    assert "Races won" not in (await room.say(bob, "/stats")).text
    await room.say(admin, "/settings reset confirm")
    assert "Races won" not in (await room.say(ann, "/stats")).text


async def test_a_page_can_be_typed(on_both_databases):
    room, (ann, bob) = on_both_databases.group(), map(on_both_databases.user, ("ann", "bob"))
    played = [await finished(room, ann) for _ in range(11)][::-1]
    assert await listed(room, ann, "page 1") == played[:10]
    assert await listed(room, ann, "page 2") == played[10:]
    assert "ends on page 2" in (await room.say(ann, "/history page 999999999")).text
    assert "a number from 1" in (await room.say(ann, "/history page 0")).text
    assert "ends on page 1" in (await room.say(bob, "/history races page 2")).text
    assert "Only a group’s admins" in (await room.say(bob, "/history ann page 9")).text


async def test_a_game_that_nobody_played_is_neither_won_nor_drawn(console, room, ann, bob):
    await start(room, ann, bob)
    await console.advance(600)
    await room.say(ann, "/duel")
    await room.say(bob, "/accept")
    for _ in range(10):
        await console.advance(300)
    text = (await room.say(ann, "/history")).text
    assert "Duel: Sum 10 · not played" in text
    assert "Race: Sum 10 · 0 points" in text
