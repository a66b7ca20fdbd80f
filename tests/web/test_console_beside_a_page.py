"""The console is told what a page's moves, and the clocks that the web board runs, have done."""

from bot.locales.markup import plain
from bot.play.rules.rush import SECONDS
from bot.storage.kind_data import TURN_SECONDS
from tests.platforms.console.test_terminal import terminal
from tests.web.serving import good_move


async def told(server, user="bob", **fields):
    result = await server.say(user, "", **fields)
    return "\n".join(plain(message.text) for message in result.messages)


async def test_a_races_result_comes_once_with_the_next_line(server):
    ann = await server.player("ann")
    for user, text in (("ann", "/race 30s"), ("bob", "/join"), ("ann", "/go")):
        await server.say(user, text)
    await ann.take_copy()
    await ann.move_well("race")
    server.clock.ahead += 30
    await ann.scoreboard(lambda race: race["stage"] == "over")
    [result] = (await server.say("bob", "")).messages
    assert "ann wins the race" in plain(result.text)
    assert not await told(server)


async def test_so_does_that_of_a_duel_which_the_clock_or_the_page_ends(server):
    ann = await server.player("ann")
    for ends_on_time in (True, False):
        await server.say("ann", "/duel")
        await server.say("bob", "/accept")
        await ann.game(where=lambda game: game["state"] == "live")
        if ends_on_time:
            while ann.games["shared"]["state"] == "live":
                version = ann.games["shared"]["version"]
                server.clock.ahead += TURN_SECONDS
                await ann.game(where=lambda game, seen=version: game["version"] > seen)
            assert "ran out of time" in await told(server)
        else:
            await ann.ask("resign", game=ann.games["shared"]["id"], confirmed=True)
            first, *_ = (await server.say("bob", "/rules")).messages
            assert "bob wins" in plain(first.text)


async def test_so_does_the_end_of_a_rush(server):
    ann = await server.player("ann", "~ann", private=True)
    await server.say("ann", "/rush", "~ann", private=True)
    await ann.game("own")
    server.clock.ahead += SECONDS
    await ann.game("own", lambda game: game["state"] == "over")
    assert "Time is up" in await told(server, "ann", chat="~ann", private=True)


async def test_a_terminal_is_told_of_its_own_game_unasked(server, database):
    page = await server.player("ann", "~ann", private=True)
    async with terminal(database.location, "ann", "~ann", private=True) as ann:
        ann.type("/daily")
        move = good_move(await page.game("own"))
        await page.do("move", "own", cells=move)
        await ann.sees("ann: " + " ".join(move))
