"""A review on the page, and tries at better moves."""

import asyncio

from bot.engine import Board, Game, Mode, cell_names, legal_groups
from tests.data import EXAMPLE
from tests.web.serving import PATIENCE, room_of, started_race


async def review_of(page, game):
    async with asyncio.timeout(PATIENCE):
        while (reply := await page.ask("review", game=game))["status"] == "wait":
            assert 0 <= reply["share"] <= 1
            await asyncio.sleep(0.02)
    return reply


async def played_out(server, terms, *names):
    await server.say(names[0], f"/newgame {terms} board={EXAMPLE}")
    pages = [await server.player(name) for name in names]
    game = await pages[0].game()
    assert (await pages[0].ask("review", game=game["id"]))["status"] == "declined"
    while game["state"] == "live":
        mover = pages[len(game["moves"]) % len(pages)]
        await mover.game(where=lambda seen, now=game["version"]: seen["version"] >= now)
        game = await mover.move_well()
    return game, pages


def whole_game(moves, mode, step=None):
    game = Game.start(Board.parse(EXAMPLE), mode, step=step)
    for move in moves:
        game = game.play(1, " ".join(move["cells"]))
    assert game.complete
    return game


async def test_a_fixed_step_game_is_reviewed_with_lines_of_that_step(server):
    game, [ann] = await played_out(server, "progression step=1", "ann")
    review = (await review_of(ann, game["id"]))["review"]
    points = game["result"]["points"]
    assert review["game"] == {"id": game["id"], "mode": "progression", "step": 1}
    assert (len(review["outlook"]), review["outlook"][-1]) == (len(game["moves"]) + 1, points)
    assert review["mistakes"]
    for made in review["mistakes"]:
        better = whole_game(game["moves"][: made["move"] - 1] + made["line"], Mode.PROGRESSION, 1)
        assert better.points - points >= made["lost"] > 0


async def test_a_try_is_judged_where_the_mistake_was_made_and_changes_nothing(server):
    game, [ann] = await played_out(server, "sum10", "ann")
    made = (await review_of(ann, game["id"]))["review"]["mistakes"][0]
    *before, played = game["moves"][: made["move"]]

    async def attempt(cells, move=made["move"]):
        return await ann.ask("try", game=game["id"], move=move, cells=cells)

    found = await attempt(made["line"][0]["cells"][::-1])
    assert f"wins back {made['lost']} point" in found["text"]
    assert whole_game(before + found["line"], Mode.SUM10).points > game["result"]["points"]
    assert (await attempt(played["cells"]))["code"] == "no_better"
    assert (await attempt(["A1", "Z9", "B1", "B2"]))["status"] == "refused"
    assert (await attempt(played["cells"], move=999))["status"] == "declined"
    board = Board.parse(EXAMPLE)
    for group in list(legal_groups(board, Mode.SUM10))[:2]:
        reply = await attempt(cell_names(map(board.cell, group)).split())
        assert reply["status"] == ("done" if "line" in reply else "refused")
    assert (await ann.game())["moves"] == game["moves"]


async def test_rivals_each_get_their_own_moves_and_no_outlook(server):
    game, pages = await played_out(server, "sum10", "ann", "bob")
    for page in pages:
        review = (await review_of(page, game["id"]))["review"]
        named = [review["best"], *review["mistakes"]]
        assert {game["moves"][each["move"] - 1]["player"] for each in named} == {page.id}
        assert review["outlook"] == []


async def test_a_race_is_reviewed_from_the_racers_own_copy_once_it_is_over(server):
    ann, bob, cat = await room_of(server, "Ann", "Bob", "Cat")
    race = await started_race(server, ann, bob, seconds=120)
    for racer in (ann, bob):
        await racer.take_copy()
    copy = await ann.move_well("race")
    await ann.do("finish", "race")
    for game in (race["id"], copy["id"]):
        assert (await ann.ask("review", game=game))["status"] == "declined"
        assert (await ann.ask("try", game=game, move=1, cells=["A1"]))["status"] == "declined"
    await bob.do("finish", "race")
    result = await ann.scoreboard(lambda race: race["stage"] == "over")
    reply = await review_of(ann, race["id"])
    assert [move["cells"] for move in reply["replay"]["moves"]] == [copy["moves"][0]["cells"]]
    assert reply["review"]["par"] == result["par"]
    for idle in (bob, cat):
        assert "no move" in (await review_of(idle, race["id"]))["text"]
