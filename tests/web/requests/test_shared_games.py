"""The place's own game, played from pages and from its chat."""

import asyncio

import pytest

from tests.storage.contents import sql
from tests.web.serving import good_move, room_of, serving

BOARD = "12345/23456/34567/45678/91112"


async def test_a_page_and_its_chat_play_one_game(any_database):
    async with serving(any_database) as server:
        ann, bob = await server.player("ann"), await server.player("bob")
        assert ann.games == {"shared": None, "own": None, "race": None}
        await server.say("cat", f"/newgame sum10 {BOARD}")
        game = await ann.game()
        assert game["rows"] == BOARD.split("/")

        reply = await ann.ask("move", game=game["id"], cells=["A1", "B1", "C1", "D1"])
        assert reply["status"] == "done" and "1+2+3+4" in reply["text"]
        seen = await bob.game(where=lambda game: game["moves"])
        assert seen["moves"] == [reply["move"]] and "ann" in seen["news"]

        await server.say("cat", "A1 A2 A3 A4")
        seen = await ann.game(where=lambda game: len(game["moves"]) == 2)
        assert [(each["name"], each["cells"]) for each in seen["players"]] == [
            ("ann", 4),
            ("cat", 3),
        ]
        assert len({each["colour"] for each in seen["players"]}) == 2
        assert len({each["mark"] for each in seen["players"]}) == 2


async def test_taps_in_any_order_make_a_line(server):
    await server.say("ann", f"/newgame sum10 {BOARD}")
    ann = await server.player("ann")
    game = await ann.do("move", cells=["C1", "A1", "D1", "B1"])
    assert game["moves"][0]["cells"] in (["A1", "B1", "C1", "D1"], ["D1", "C1", "B1", "A1"])


@pytest.mark.parametrize(("language", "word"), [("en", "multiple"), ("ru", "делиться")])
async def test_a_refusal_says_why_and_changes_nothing(server, language, word):
    await server.say("ann", f"/newgame sum10 {BOARD}")
    ann = await server.player("ann", language=language)
    reply = await ann.ask("move", game=ann.games["shared"]["id"], cells=["B1", "C1", "D1", "E1"])
    assert reply["status"] == "refused" and "14" in reply["text"] and word in reply["text"]
    assert (await server.player("bob")).games["shared"]["moves"] == []


@pytest.mark.parametrize("cells", [["Z99"] * 4, ["A0", "A1"], ["A1"], ["A1"] * 144, ["z00"]])
async def test_cells_that_are_no_move_are_turned_down(server, cells):
    await server.say("ann", f"/newgame sum10 {BOARD}")
    ann = await server.player("ann")
    reply = await ann.ask("move", game=ann.games["shared"]["id"], cells=cells)
    assert reply["status"] in ("refused", "declined") and reply["text"]


async def test_a_whole_game_ends_with_par_a_replay_and_a_place_in_the_table(any_database):
    async with serving(any_database) as server:
        ann = await server.player("ann")
        game = await ann.do("new", mode="sum10", size=5)
        assert (await ann.ask("solve", game=game["id"]))["status"] == "declined"
        while game["state"] == "live":
            game = await ann.move_well()
        game = await ann.game(where=lambda game: game["result"]["par"])
        assert game["result"]["winners"] == [ann.id]
        assert game["actions"] == ["invite", "review", "replay", "solve"]

        replay = (await ann.ask("replay", game=game["id"]))["replay"]
        assert [move["cells"] for move in replay["moves"]] == [m["cells"] for m in game["moves"]]
        best = (await ann.ask("solve", game=game["id"]))["replay"]
        assert sum(move["points"] for move in best["moves"]) == game["result"]["par"]["points"]
        [row] = (await ann.ask("leaderboard"))["leaderboard"]["rows"]
        assert (row["name"], row["you"], row["figures"]["cells"]) == ("ann", True, 25)


async def test_a_new_game_asks_before_it_ends_one_under_way(server):
    ann = await server.player("ann")
    await ann.do("new")
    first = await ann.move_well()
    question = await ann.ask("new", size=12)
    assert question["status"] == "confirm" and "/" not in question["text"]
    second = await ann.do("new", size=12, **question["confirm"])
    second = await ann.game(where=lambda game: game["id"] != first["id"])
    assert len(second["rows"]) == 12


async def test_hints_rise_by_grades_for_everyone(server):
    ann, bob = await server.player("ann"), await server.player("bob")
    game = await ann.do("new")
    assert game["hint"] is None
    hints = [(await ann.ask("hint", game=game["id"]))["hint"] for _ in range(3)]
    assert [(hint["grade"], len(hint["cells"])) for hint in hints] == [(1, 1), (2, 1), (3, 4)]
    await bob.game(where=lambda game: game["hint"] == hints[-1])
    assert (await bob.ask("move", game=game["id"], cells=hints[-1]["cells"]))["status"] == "done"


async def test_undo_takes_a_move_back_and_unranks_the_game(server):
    ann = await server.player("ann")
    await ann.do("new")
    assert (await ann.move_well())["ranked"]
    game = await ann.do("undo")
    assert (game["moves"], game["ranked"]) == ([], False)


async def test_a_late_undo_takes_back_no_later_move(server):
    ann = await server.player("ann")
    await ann.do("new")
    earlier, latest = await ann.move_well(), await ann.move_well()
    assert (await ann.ask("hint", game=latest["id"]))["status"] == "done"
    late = await ann.ask("undo", game=earlier["id"], version=earlier["version"])
    assert late["code"] == "site-moved-on"
    assert (await ann.ask("undo", game=latest["id"], version=latest["version"]))["status"] == "done"


@pytest.mark.parametrize("kind", ["new", "daily"])
async def test_asking_again_for_a_solution_leaves_its_job_alone(server, monkeypatch, kind):
    searches, may_finish = server.service.ports.searches, asyncio.Event()

    async def slowly(*question, solve=searches.solve):
        await may_finish.wait()
        return await solve(*question)

    monkeypatch.setattr(searches, "solve", slowly)
    ann = await server.connect(name="Ann")
    slot, end = ("shared", "stop") if kind == "new" else ("own", "finish")
    await ann.do(kind, slot)
    await ann.move_well(slot)
    game = await ann.do(end, slot, confirmed=True)
    if kind == "daily":
        server.clock.ahead = 24 * 3600  # its solution is secret until its day ends
    [job] = await sql(server.database.location, "SELECT * FROM jobs")
    assert (await ann.ask("solve", game=game["id"]))["status"] == "wait"
    assert await sql(server.database.location, "SELECT * FROM jobs") == [job]
    may_finish.set()
    await ann.game(slot, lambda game: game["result"]["par"])
    assert (await ann.ask("solve", game=game["id"]))["replay"]["moves"]


async def test_a_link_carries_no_admins_power(server):
    await server.say("ann", "/newgame")
    ann = await server.player("ann")
    game = await ann.move_well()
    await server.say("boss", "/help", admin=True)
    boss = await server.player("boss")
    assert (await boss.ask("stop", game=game["id"]))["code"] == "may-not-stop"
    await server.say("boss", "/stop", admin=True)
    await ann.game(where=lambda game: game["state"] == "over")


async def test_only_a_rooms_creator_may_end_a_game_that_others_scored_in(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    await bob.do("new")
    game = await bob.move_well()
    await ann.game(where=lambda game: game["moves"])
    await ann.move_well()
    for kind in ("stop", "new"):
        assert (await bob.ask(kind, game=game["id"]))["code"] == "may-not-stop"
        assert (await ann.ask(kind, game=game["id"]))["status"] == "confirm"
    assert (await ann.ask("stop", game=game["id"], confirmed=True))["status"] == "done"
    await bob.game(where=lambda game: game["state"] == "over")


async def test_the_next_guest_is_the_host_while_the_creator_is_away(server):
    ann, bob, cat = await room_of(server, "Ann", "Bob", "Cat")
    await cat.do("new")
    game = await cat.move_well()
    await ann.socket.close()
    await cat.until(lambda: cat.room["host"] == bob.id)
    assert (await bob.ask("stop", game=game["id"]))["status"] == "confirm"
    await server.connect(secret=ann.welcome["secret"])
    await cat.until(lambda: cat.room["host"] == ann.id)
    assert (await bob.ask("stop", game=game["id"]))["code"] == "may-not-stop"


async def test_a_link_opens_no_other_chats_game(server):
    await server.say("ann", "/newgame", chat="other")
    game = (await server.player("ann", "other")).games["shared"]
    ann = await server.player("ann")
    for kind in ("move", "hint", "undo", "stop", "replay", "solve", "resign", "rematch", "finish"):
        reply = await ann.ask(kind, game=game["id"], cells=good_move(game))
        assert reply["code"] == "stale-button", kind


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_rules_and_empty_tables_name_no_command(server, language):
    ann = await server.connect(name="Ann", language=language)
    rules = (await ann.ask("rules"))["rules"]
    tables = [await ann.ask("leaderboard", table=name) for name in ("scores", "duels", "daily")]
    assert len(rules["shapes"]) == 5 and rules["paragraphs"]
    for text in (*rules["paragraphs"], *(each["leaderboard"]["empty"] for each in tables)):
        assert text and " /" not in text and "<" not in text
