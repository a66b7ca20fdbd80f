"""A player's own games are theirs wherever they open them: on any page, and in any chat."""

import pytest

from bot.play.limits import CHAT_PUZZLES
from bot.play.rules.rush import SECONDS
from tests.harness.steps import DAY
from tests.storage.contents import sql
from tests.web.serving import good_move, serving


@pytest.fixture
async def server(any_database):
    async with serving(any_database) as running:
        yield running


async def in_private(server, text):
    return await server.say("ann", text, "~ann", private=True)


async def begin_on_page(server, kind):
    if kind != "practice":
        return await (await server.player("ann")).do(kind, "own")
    await server.say("bob", "/daily", "~bob", private=True)
    server.clock.ahead += DAY
    page = await server.player("ann")
    return await page.do("daily", "own", day=(await page.ask("days"))["yesterday"])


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
    assert page.games["own"] is None

    day = {"day": (await page.ask("days"))["yesterday"]} if kind == "practice" else {}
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
