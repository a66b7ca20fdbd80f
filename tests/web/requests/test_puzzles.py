"""Puzzles and the rush, through a page's socket."""

import json

from bot.play.rules.rush import SECONDS
from tests.harness.puzzling import move_on_page, put_on_level
from tests.web.serving import room_of, serving


async def finish(server, page, *, well=True):
    """Solve the page's puzzle or miss it, and give the game that is in view after it."""
    first = (game := page.games["own"])["id"]
    while game["id"] == first and game["state"] == "live":
        game = await page.do("move", "own", cells=await move_on_page(server, game["id"], well=well))
    return game


async def test_a_guest_of_a_hosted_board_solves_one_and_rises(database):
    async with serving(database, hosted=True) as server:
        ann = await server.connect(name="Ann", language="ru")
        game = await ann.do("puzzle", "own", mode="twins")
        assert (game["mode"], game["puzzle"]["level"]) == ("twins", 1)
        assert "за 1 ход" in (task := game["puzzle"]["task"])
        assert game["rule"] and task not in game["rule"]
        assert len(game["given"]) > 36 / 2
        assert "1 → 2" in (await finish(server, ann))["result"]["text"]
        assert (await ann.ask("training"))["training"]["level"] == 2


async def test_an_open_puzzle_gives_nothing_away_and_a_miss_shows_a_way(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    await put_on_level(server.database, ann.id, 12)
    game = await ann.do("puzzle", "own")
    assert (await ann.ask("move", game=game["id"], cells=["A1"]))["status"] == "refused"
    game = await ann.do("move", "own", cells=await move_on_page(server, game["id"]))
    assert (game["actions"], game["puzzle"]["wanted"]) == (["hint", "stop"], None)
    for kind in ("undo", "solve", "replay", "way"):
        assert (await ann.ask(kind, game=game["id"]))["status"] == "declined"
    game = await finish(server, ann, well=False)
    assert "12 → 10" in game["result"]["text"] and game["actions"] == ["way"]
    way = (await ann.ask("way", game=game["id"]))["replay"]["moves"]
    assert [move["cells"] for move in way[:2]] == [
        game["moves"][0]["cells"],
        game["puzzle"]["wanted"],
    ]
    assert len({*game["given"]}.union(*(move["cells"] for move in way))) == 36
    assert (await bob.ask("way", game=game["id"]))["status"] == "declined"
    assert json.dumps(game["rows"]) not in json.dumps(bob.received)


async def test_a_chat_s_paused_puzzle_goes_on_on_the_page(server):
    ann = await server.player("ann")
    await server.say("ann", "/puzzle twins")
    puzzle = await ann.game("own")
    await server.say("ann", "/tutorial")
    await ann.game("own", lambda game: game["kind"] == "tutorial")
    assert (await ann.ask("training"))["training"]["open"] == "twins"
    assert "still open" in (await ann.ask("puzzle", mode="sum10"))["text"]
    await ann.game("own", lambda game: (game["id"], game["state"]) == (puzzle["id"], "live"))


async def test_a_group_s_player_rushes_until_the_time_is_up(server):
    ann = await server.player("ann")
    assert (await ann.do("rush", "own"))["actions"] == ["stop"]
    for _ in range(4):
        await finish(server, ann)
    missed = ann.games["own"]
    rush = (await finish(server, ann, well=False))["puzzle"]["rush"]
    assert (rush["solved"], rush["misses"]) == (4, 1)
    server.clock.ahead += SECONDS
    game = await ann.game("own", lambda game: game["result"])
    assert "Solved: 4. A new personal best" in game["result"]["text"]
    [row] = (await ann.ask("leaderboard", table="rush"))["leaderboard"]["rows"]
    assert (row["name"], row["text"]) == ("ann", "4 puzzles")
    again = await ann.do("retry", "own")
    assert (again["rows"], again["given"]) == (missed["rows"], missed["given"])
    assert (await finish(server, ann))["puzzle"]["retries"] == 0
    training = (await ann.ask("training"))["training"]
    assert training == {"level": 1, "top": 30, "open": None, "best": 4, "retries": 0}
