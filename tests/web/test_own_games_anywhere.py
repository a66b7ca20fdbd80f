"""A player's own games are theirs wherever they open them: on any page, and in any chat."""

import pytest

from bot.play.context import Person
from bot.play.limits import CHAT_PUZZLES
from bot.play.rules.rush import SECONDS
from bot.play.web import access
from bot.storage.places import Place
from tests.harness.steps import DAY
from tests.storage.contents import sql
from tests.web.serving import good_move, secret_of, serving


@pytest.fixture
async def server(any_database):
    async with serving(any_database) as running:
        yield running


async def in_private(server, text):
    return await server.say("ann", text, "~ann", private=True)


async def live_kinds(server):
    rows = await sql(server.database.location, "SELECT kind FROM games WHERE live ORDER BY id")
    return [kind for (kind,) in rows]


async def begin_on_page(server, kind):
    if kind != "practice":
        return await (await server.player("ann")).do(kind, "own")
    await server.say("bob", "/daily", "~bob", private=True)
    server.clock.ahead += DAY
    page = await server.player("ann")
    return await page.do("daily", "own", day=server.yesterday)


@pytest.mark.parametrize(
    ("kind", "command"),
    [
        ("daily", "/daily"),
        ("practice", "/daily yesterday"),
        ("puzzle", "/puzzle"),
        ("rush", "/rush"),
    ],
)
async def test_a_game_goes_from_a_groups_page_to_a_chat_and_to_another_page(server, kind, command):
    begun = await begin_on_page(server, kind)
    assert not (await server.say("ann", "")).boards  # the group is shown nothing
    assert (await (await server.player("ann", "other")).game("own"))["id"] == begun["id"]

    assert list((await in_private(server, command)).boards) == [begun["id"]]
    page = await server.player("ann")
    assert page.games["own"]["id"] == begun["id"]

    day = {"day": server.yesterday} if kind == "practice" else {}
    assert (await page.do("daily" if day else kind, "own", **day))["id"] == begun["id"]
    assert await sql(server.database.location, "SELECT id FROM chats WHERE platform = 'web'") == []


async def test_cells_typed_in_private_reach_the_game_that_is_open_on_the_page(server):
    page = await server.player("ann")
    daily = await page.do("daily", "own")
    assert not (await server.say("ann", " ".join(good_move(daily)))).outcomes  # not in the group
    typed = await in_private(server, " ".join(good_move(daily)))
    assert [outcome.game.id for outcome in typed.outcomes] == list(typed.boards) == [daily["id"]]


async def test_a_rush_ends_on_time_in_the_chat_that_it_has_moved_to(server):
    page = await server.player("ann")
    await page.do("rush", "own")
    await in_private(server, "/rush")
    alone = await server.player("ann", "~ann", private=True)
    server.clock.ahead += SECONDS
    assert "Time is up" in (await alone.game("own", lambda game: game["result"]))["result"]["text"]


async def test_a_dailys_result_is_shown_also_after_a_newer_puzzle(server):
    page = await server.player("ann")
    daily = await page.do("daily", "own")
    await page.do("puzzle", "own")
    await page.do("stop", "own")
    await page.do("daily", "own")
    server.clock.ahead += 1
    assert (await page.do("finish", "own"))["id"] == daily["id"]
    await page.do("puzzle", "own")
    again = (await page.ask("daily"))["game"]
    assert (again["id"], again["state"]) == (daily["id"], "over")


async def test_puzzles_on_a_groups_page_do_not_use_up_the_groups_limit(server, monkeypatch):
    monkeypatch.setattr("bot.play.kinds.puzzle.CHAT_PUZZLES", CHAT_PUZZLES._replace(allowed=1))
    for name in ("ann", "bob"):
        await (page := await server.player(name)).do("puzzle", "own")
    await page.do("stop", "own")
    assert (await page.ask("puzzle"))["code"] == "limit-puzzles"


@pytest.mark.parametrize("kind", ["daily", "puzzle", "rush"])
async def test_a_page_moves_by_id_in_a_game_that_a_chat_has_opened_since(server, kind):
    page = await server.player("ann")
    game = await page.do(kind, "own")
    await in_private(server, f"/{kind}")
    assert (await page.ask("move", game=game["id"], cells=good_move(game)))["status"] == "done"


@pytest.mark.parametrize("lines", [["/stop"], ["/newgame", "/stop"], ["/resign"]])
async def test_a_private_chat_does_not_give_up_the_puzzle_on_a_page(server, lines):
    await begin_on_page(server, "puzzle")
    for line in lines:
        await in_private(server, line)
    assert await live_kinds(server) == ["puzzle"]


@pytest.mark.parametrize("command", ["/newgame", "/tutorial", "/puzzle", "/duel bot easy"])
async def test_a_game_begun_in_private_spares_the_rush_on_a_page(server, command):
    await begin_on_page(server, "rush")
    await in_private(server, command)
    assert (await live_kinds(server))[:-1] == ["rush"]


async def test_finish_in_private_ends_and_shows_the_daily_on_a_page(server):
    await in_private(server, "/puzzle")
    daily = await begin_on_page(server, "daily")
    assert list((await in_private(server, "/finish")).boards) == [daily["id"]]
    assert await live_kinds(server) == ["puzzle"]


async def test_a_groups_page_has_its_clock_and_par_while_the_bot_is_down(server):
    group, ann = Place("telegram", "-1", "-1"), Person("7", "ann", "ann")
    page = await server.connect(
        secret=secret_of(await server.run(group, ann, access.personal_link))
    )
    await page.do("daily", "own")
    await page.move_well("own")
    await page.do("finish", "own")
    await page.game("own", lambda game: game["result"]["par"])
    await page.do("rush", "own")
    await page.game("own", lambda game: game["kind"] == "rush")
    server.clock.ahead += SECONDS
    assert "Time is up" in (await page.game("own", lambda game: game["result"]))["result"]["text"]
