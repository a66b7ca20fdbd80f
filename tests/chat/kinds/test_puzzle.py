"""/puzzle: the task, the levels, and what an open puzzle does not allow."""

import re

import pytest

from bot.chat.kinds import wording_of
from bot.engine import Mode, Refusal, cell_names, parse_cells
from bot.locales.texts import texts_for
from bot.play.snapshot import snapshot
from bot.storage import games
from bot.storage.records import Act
from tests.harness.puzzling import every_move, fewest_moves, next_move, play_puzzle, set_level
from tests.harness.racing import start
from tests.harness.stage import PRACTICE
from tests.harness.steps import MINUTE, leaders, score


async def level(room, user):
    await room.say(user, "/puzzle")
    return room.output["game"]["puzzle"]["level"]


async def shared_only(room, user):
    """Name a move of the shared game that the user's puzzle refuses."""
    own, moves = (await room.game(user)).state, every_move((await room.game()).state)
    return next(cell_names(m.cells) for m in moves if isinstance(own.judge(m.cells), Refusal))


async def test_a_solve_and_then_giving_up(stage):
    ann = stage.user("ann")
    room = stage.private(ann) if stage.name == "telegram" else stage.group()
    assert "in 1 move" in (await room.say(ann, "/puzzle")).board.text
    assert "Your level: 1 → 2" in (await play_puzzle(room, ann)).text
    assert "level 2" in (await room.tap(ann, "Next puzzle")).text
    seen = await room.tap_and_confirm(ann, "Give up")
    assert "One way:" in seen.text
    assert "Your level: 2 → 1" in seen.text
    assert (await room.tap(ann, "Show the way")).pictures


@pytest.mark.parametrize("mode", Mode)
async def test_the_json_tells_the_fewest_moves_and_a_solve_earns_only_a_level(room, ann, mode):
    await set_level(room, ann, 6)
    await room.say(ann, f"/puzzle {mode}")
    told = room.output["game"]
    assert (told["kind"], told["mode"], told["scores"]) == ("puzzle", mode, {})
    assert told["puzzle"] == {"moves": fewest_moves((await room.game(ann)).state), "level": 6}
    assert len(told["used"]) > 36 / 2
    await play_puzzle(room, ann)
    assert room.output["game"]["over"]
    assert "Puzzle level: 7 of 30" in (await room.say(ann, "/stats")).text
    assert await leaders(room, ann) == {}


async def test_a_miss_is_told_at_once_with_a_way_that_works(room, ann):
    await set_level(room, ann, 12)
    await room.say(ann, "/puzzle")
    state = (await room.game(ann)).state
    seen = await play_puzzle(room, ann, well=False)
    assert "cannot be done in 3 moves" in seen.text
    assert len((await room.game(ann)).moves) == 1
    for cells in (way := room.output["game"]["way"]):
        assert cells in seen.text
        state = state.play("ann", cells)
    assert (state.complete, len(way)) == (True, 3)
    assert await level(room, ann) == 10


@pytest.mark.parametrize("start", [2, 6, 12, 18])
async def test_a_miss_names_and_marks_the_cells_out_of_reach(console, room, ann, start):
    await set_level(room, ann, start)
    await room.say(ann, "/puzzle")
    seen = await play_puzzle(room, ann, well=False)
    game = await room.game(ann)
    named = parse_cells(re.search("^(.+) could no longer be reached", seen.text, re.MULTILINE)[1])
    assert room.output["game"]["out_of_reach"] == list(map(str, named))
    async with console.database.read() as tx:
        shot = await snapshot(tx, *await games.locate(tx, game.id))
    view = wording_of(game).picture(texts_for("en"), shot, "dark")
    assert view.marked == set(named) and view.marked & set(view.hint)
    assert view.marked.isdisjoint(game.state.owners)
    assert list(map(set, view.other_lines)) == [set(game.moves[-1].cells)]
    assert view.given == set(game.state.rewound(0).owners)


async def test_a_caption_gives_no_points(room, ann):
    await set_level(room, ann, 12)
    await room.say(ann, "/puzzle")
    seen = await room.say(ann, cells := next_move(await room.game(ann)))
    assert cells in seen.text and "+" not in seen.text


@pytest.mark.parametrize("thought", [0, 10 * MINUTE])
async def test_an_illegal_move_is_only_refused_even_beside_a_shared_game(console, ann, thought):
    room = console.private(ann)
    await room.say(ann, PRACTICE)
    await room.say(ann, "/puzzle")
    before = room.output["game"]
    await console.advance(thought)
    for cells in ("A1 B1 F5", "A1 A2 A9", await shared_only(room, ann)):
        await room.say(ann, cells)
        assert not room.output["verdict"]["legal"]
        assert room.output["game"] == before
    await room.say(ann, "/hint")
    assert (await room.game(ann)).logged(Act.HINT)


async def test_hints_lead_to_a_solve_that_keeps_the_level(room, ann):
    await set_level(room, ann, 10)
    await room.say(ann, "/puzzle")
    for _ in range(2):
        for _ in range(3):
            await room.say(ann, "/hint")
        seen = await room.say(ann, " ".join(room.output["hint"]["cells"]))
    assert "Solved in 2 moves" in seen.text
    assert await level(room, ann) == 10


async def test_levels_stay_between_1_and_30(room, ann):
    await room.say(ann, "/puzzle")
    assert "stays at 1" in (await room.say(ann, "/stop")).text
    await set_level(room, ann, 30)
    await room.say(ann, "/puzzle")
    assert "stays at 30" in (await play_puzzle(room, ann)).text


@pytest.mark.parametrize("command", ["/stop", "/resign"])
async def test_giving_up_costs_two_levels_and_leaves_the_shared_game(room, ann, command):
    await room.say(ann, PRACTICE)
    await set_level(room, ann, 5)
    await room.say(ann, "/puzzle")
    await room.say(ann, command)
    assert (await room.game()).live
    assert await level(room, ann) == 3


@pytest.mark.parametrize("command", ["/stop", "/resign"])
async def test_a_racer_does_not_give_up_a_puzzle_by_mistake(room, ann, bob, command):
    await room.say(ann, "/puzzle")
    await start(room, bob, ann)
    assert "gave this puzzle up" not in (await room.say(ann, command)).text


async def test_stop_means_the_shared_game_to_one_who_went_on_to_it(console, room, ann, bob):
    room.admins.add(ann)
    await room.say(ann, "/puzzle")
    await console.advance(10 * MINUTE)
    await room.say(bob, PRACTICE)
    await room.say(ann, await shared_only(room, ann))
    await room.say(ann, "/stop")
    assert ((await room.game()).over, (await room.game(ann)).over) == (True, False)


async def test_an_open_puzzle_allows_no_undo_solve_or_copy(room, ann, bob):
    await room.say(ann, PRACTICE)
    await room.say(ann, "/stop")
    await set_level(room, ann, 5)
    await room.say(ann, "/puzzle")
    await room.say(ann, next_move(await room.game(ann)))
    before = room.output["game"]
    assert "cannot be taken back" in (await room.say(ann, "/undo confirm")).text
    for command in ("/solve", "/share", "/replay"):
        assert "A puzzle has no solver" in (await room.say(ann, command)).text
    for user in (bob, ann):
        await room.say(user, f"/newgame board={before['board']}")
        assert (await room.game()).over
    assert room.output["game"] == before
    await room.say(ann, "/tutorial")  # a paused puzzle is still open
    await room.say(ann, f"/newgame board={before['board']}")
    assert (await room.game()).over


async def test_it_is_resumed_after_another_game_a_restart_and_in_another_chat(console, room, ann):
    await set_level(room, ann, 5)
    await room.say(ann, "/puzzle sum10")
    await room.say(ann, next_move(await room.game(ann)))
    before = room.output["game"]
    await room.say(ann, PRACTICE)
    await console.restart()
    for place in (room, console.private(ann)):
        assert "is still open" in (await place.say(ann, "/puzzle twins")).text
        assert place.output["game"] == before
    assert "5 → 6" in (await play_puzzle(place, ann)).text


async def test_long_thought_beside_a_shared_game_does_not_lose_the_puzzle(console, room, ann, bob):
    await room.say(bob, PRACTICE)
    await set_level(room, ann, 5)
    await room.say(ann, "/puzzle")
    await console.advance(10 * MINUTE)
    await score(room, bob)
    await room.say(ann, next_move(await room.game(ann)))
    assert len((await room.game(ann)).moves) == 1
    await console.advance(10 * MINUTE)
    await score(room, bob)
    await room.say(ann, "/board")
    assert room.output["game"]["kind"] == "shared"
    await room.say(ann, "/puzzle")
    await room.say(ann, "/hint")
    assert room.output["game"]["kind"] == "puzzle"


async def test_in_russian(console):
    boris = console.user("Борис", "ru")
    room = console.private(boris)
    assert "за 1 ход" in (await room.say(boris, "/puzzle")).text
    assert "Можно было так" in (await room.say(boris, "/resign")).text


async def test_a_move_that_misses_gets_no_tick(discord_app):
    ann = discord_app.user("ann")
    room = discord_app.private(ann)
    await set_level(room, ann, 12)
    await room.say(ann, "/puzzle")
    seen = await play_puzzle(room, ann, well=False)
    assert ("Missed" in seen.text, "You played" in seen.text, "✓" in seen.text) == (
        True,
        True,
        False,
    )
