"""A chat's player who turns from their link's place to another of theirs."""

import pytest

from bot.play.web import access
from bot.runtime.link_holders import check_link_holders
from tests.harness.fixtures import open_stage
from tests.storage.contents import sql
from tests.web.entry.test_discord_doors import hide
from tests.web.entry.ways import assert_ended, assert_open, board_beside, page_of
from tests.web.serving import init_data, places_of, secret_of, serving, started_race


async def played_in(room, user):
    """Begin a game in a chat and move in it, and give its id."""
    await room.say(user, "/newgame")
    await room.say(user, await room.good_move())
    return (await room.game()).id


async def turned(board, page, **asked):
    """Open another page by the same link, and give it if it is in another place."""
    other = await board.connect(**page.hello | asked)
    return other if other.welcome["place"] != page.welcome["place"] else None


async def test_one_link_lists_and_opens_its_players_other_chats(stage):
    ann, bob = stage.user("ann"), stage.user("bob")
    first, second, bobs = stage.group(), stage.group(), stage.group()
    games = [await played_in(each, ann) for each in (stage.private(ann), first, second)]
    await played_in(bobs, bob)
    async with board_beside(stage) as board:
        page = await page_of(board, first, ann)
        places = (await page.ask("places"))["places"]
        assert [each["here"] for each in places] == [False, True, False]
        assert places[0]["name"] == "Your chat with the bot"
        for place, game in zip(places, games, strict=True):
            for asked in ({"at": place["key"]}, {"wanted": game, "at": places[0]["key"]}):
                other = await board.connect(**page.hello | asked)
                assert other.games["shared"]["id"] == game
                await other.socket.close()
        assert not await turned(board, page, wanted=(await bobs.game()).id)
        assert not await turned(board, page, at=(await page_of(board, bobs, bob)).welcome["place"])
        for key in ("", "1", "9" * 40 + ":", "1:\0"):
            assert not await turned(board, page, at=key)


async def test_a_race_and_a_copy_open_in_the_races_place_and_an_own_game_anywhere(any_database):
    async with serving(any_database) as server:
        there, here = await server.player("ann", "there"), await server.player("ann")
        puzzle = await there.do("puzzle", "own")
        race = await started_race(server, there)
        for wanted in (race["id"], (await there.take_copy())["id"]):
            assert (await turned(server, here, wanted=wanted)).race["race"]["id"] == race["id"]
        assert not await turned(server, here, wanted=puzzle["id"])


async def test_turning_makes_no_link_last_longer(stage):
    ann, first, second = stage.user("ann"), stage.group(), stage.group()
    async with board_beside(stage) as board:
        page = await page_of(board, first, ann)
        stage.clock.now += access.LINK_SECONDS - 600
        other = await turned(board, page, wanted=await played_in(second, ann))
        await assert_open(other)
        stage.clock.now += 600
        await assert_ended(board, other)


@pytest.mark.parametrize("how", ["leaves unannounced", "is banned", "is barred", "bot is removed"])
async def test_a_group_that_is_closed_to_its_player_is_neither_listed_nor_opened(any_database, how):
    async with open_stage("telegram", any_database) as stage, board_beside(stage) as board:
        ann, first, second = stage.user("ann"), stage.group(), stage.group()
        second.chat.promote_bot()
        game, page = await played_in(second, ann), await page_of(board, first, ann)
        assert await places_of(page) == ["Your chat with the bot", "Puzzle club", "Puzzle club"]
        other = await turned(board, page, wanted=game)
        if how == "leaves unannounced":
            second.chat.leave(ann, notice=False)
            await check_link_holders(stage.platform, pause=0)
        elif how == "is barred":
            second.admins.add(admin := stage.user("admin"))
            await second.say(admin, "/settings bar ann")
            await second.say(ann, "/play")  # which counts as being seen there again
        else:
            second.chat.ban(ann) if how == "is banned" else second.chat.kick_bot()
        await stage.settle()
        assert await other.closed() == "ended"
        assert not await turned(board, page, wanted=game)
        assert len(await places_of(page)) == 2


async def test_where_members_are_hidden_only_a_group_of_late_opens(telegram):
    ann, first, second = telegram.user("ann"), telegram.group(), telegram.group()
    second.chat.members_hidden = True
    game = await played_in(second, ann)
    async with board_beside(telegram) as board:
        assert await turned(board, await page_of(board, first, ann), wanted=game)
        telegram.clock.now += access.LATELY_HOURS * 3600 + 1
        page = await page_of(board, first, ann)
        assert not await turned(board, page, wanted=game)
        assert len(await places_of(page)) == 2


@pytest.mark.parametrize("how", ["from the player", "from the bot", "with no answer"])
async def test_a_hidden_channel_is_neither_listed_nor_opened(discord_app, how):
    ann, room = discord_app.user("ann"), discord_app.group()
    other = room.beside(room.guild.create_text_channel("staff"))
    game = await played_in(other, ann)
    async with board_beside(discord_app) as board:
        page = await page_of(board, room, ann)
        assert await places_of(page) == ["Test Guild · #staff", "Test Guild · #games"]
        if how == "with no answer":
            discord_app.service.play.web.confirm_member.clear()
        else:
            hide(other, ann.id if how == "from the player" else discord_app.env.bot.user.id)
        await discord_app.settle()
        assert not await turned(board, page, wanted=game)
        discord_app.clock.now += 61
        assert len(await places_of(page)) == 1


async def test_a_group_with_no_title_is_named_by_its_members(server):
    await server.link("bob", "there")
    await server.link("ann", "there")
    assert await places_of(await server.player("ann")) == ["Group with bob", "Your group"]


async def test_listing_asks_the_platform_once_a_minute(telegram):
    async with board_beside(telegram) as board:
        page = await page_of(board, telegram.group(), telegram.user("ann"))
        assert await places_of(page) == await places_of(page)
        assert telegram.tg.call_counts["getChat"] == 1


async def test_signing_out_ends_a_players_personal_links_but_not_the_mini_app(telegram):
    ann, bob, room = telegram.user("ann"), telegram.user("bob"), telegram.group()
    async with board_beside(telegram) as board:
        anns = [await page_of(board, each, ann) for each in (room, telegram.group())]
        signed = init_data(ann.id, ann.name, telegram.clock(), telegram.tg.token)
        kept = [await page_of(board, room, bob), await board.connect(initData=signed)]
        kept.append(await turned(board, kept[-1], at=anns[0].welcome["place"]))
        assert (await anns[0].ask("sign-out"))["status"] == "confirm"
        await anns[0].ask("sign-out", confirmed=True)
        for page in anns:
            await assert_ended(board, page)
        for page in kept:
            await assert_open(page)


async def test_an_outsider_is_told_which_bots_give_links(database):
    bots = "INSERT INTO bots VALUES ('telegram', '1', '@maze_bot'), ('discord', '2', 'Maze#7')"
    await sql(database.location, bots)
    async with serving(database, guests=False) as server:
        for hello in ({}, {"secret": secret_of(await server.link("ann"))[:-1]}):
            assert (await server.connect(**hello)).denied["bots"] == [
                {"name": "Telegram: @maze_bot", "url": "https://t.me/maze_bot"},
                {"name": "Discord: Maze#7", "url": "https://discord.com/users/2"},
            ]
