"""/tutorial, alone and beside a group's game."""

from bot.play.rules.lessons import LESSONS
from tests.harness.stage import PRACTICE
from tests.harness.steps import MINUTE, leaders

ANSWERS = [exercise.example for lesson in LESSONS for exercise in lesson.exercises]


async def test_by_typing(stage):
    room = stage.private(ann := stage.user("ann"))
    await room.say(ann, "/start")
    told = [(await room.tap(ann, "Learn in a minute")).text]
    told += [(await room.say(ann, cells)).text for cells in ANSWERS]
    ideas = (
        "add up",
        "straight",
        "corner",
        "square",
        "not touch",
        "zigzag",
        "last idea",
        "reuse",
    )
    for idea, text in zip([*ideas, "That is the whole game"], told, strict=True):
        assert idea in text
    assert "No ranked cells" in (await room.say(ann, "/leaderboard")).text


async def test_by_taps(chat_app):
    ann = chat_app.user("ann")
    room = chat_app.private(ann) if chat_app.name == "telegram" else chat_app.group()
    await room.say(ann, "/tutorial")
    for cells in ANSWERS:
        game = await room.game(ann)
        if chat_app.name == "discord":
            await room.tap(ann, "Play")
        for cell in cells.split():
            if chat_app.name == "discord" and game.board.size > 4:
                await room.tap(ann, cell[0])
            await room.tap(ann, data=f"cell {game.id} {cell}")
        seen = await room.tap(ann, "✔ Play")
    assert "That is the whole game" in seen.text


async def test_a_legal_move_that_misses_the_idea_is_not_played(room, ann):
    await room.say(ann, "/tutorial")
    for cells in ANSWERS[:2]:
        await room.say(ann, cells)
    seen = await room.say(ann, "C3 D3 D4 C4")
    assert "would count in a game" in seen.text
    assert not room.output["game"]["used"]
    assert "Try A1 B1 B2" in (await room.tap(ann, "💡 Hint")).text


async def test_it_can_be_stopped_and_taken_again(room, ann):
    await room.say(ann, "/tutorial")
    await room.say(ann, ANSWERS[0])
    assert "take it again" in (await room.say(ann, "/stop")).text
    assert "Tutorial 1/5" in (await room.say(ann, "/tutorial")).text


async def test_each_learner_has_their_own_beside_the_shared_game(console, room, ann, bob):
    await room.say(ann, PRACTICE)
    await room.say(ann, "/tutorial")
    assert "someone else’s" in (await room.tap(bob, "💡 Hint")).text
    await room.say(bob, "/tutorial")
    assert "Tutorial 2/5" in (await room.say(ann, ANSWERS[0])).text
    assert "Tutorial 1/5" in (await room.say(bob, "/board")).text
    await room.say(console.user("cy"), "F1 F2 F3 F4")
    await room.say(ann, "/stop")
    await room.say(ann, "A2 A3 B3 B2")
    assert list(room.output["game"]["scores"]) == ["cy", "ann"]
    assert not await leaders(room, ann)


async def test_a_forgotten_one_stops_taking_moves_from_the_shared_game(console, room, ann, bob):
    await room.say(ann, "/tutorial")
    await room.say(bob, PRACTICE)
    await console.advance(5 * MINUTE)
    await room.say(ann, "F1 F2 F3 F4")
    assert (await room.game()).moves


async def test_a_reply_goes_to_the_board_that_it_answers(telegram):
    room = telegram.private(ann := telegram.user("ann"))
    (shared,) = await room.say(ann, PRACTICE)
    (own,) = await room.say(ann, "/tutorial")
    assert "4/34" in (await room.say(ann, "F1 F2 F3 F4", reply_to=shared)).text
    await telegram.advance(5 * MINUTE)
    assert "Tutorial 2/5" in (await room.say(ann, ANSWERS[0], reply_to=own)).text


async def test_the_lesson_of_equal_digits_refuses_in_its_own_terms(room, ann):
    await room.say(ann, "/tutorial")
    await room.say(ann, ANSWERS[0])
    for cells in ("A1 B1 C1", "A1 B1 C1 D1", "A1 A2 B2 B1", "C1 C2 C3 C4"):
        seen = await room.say(ann, cells)
        assert "this lesson needs equal digits" in seen.text
        assert "twin" not in seen.text
    assert "equally long" in (await room.say(ann, "/move A1 B1 C2")).text
