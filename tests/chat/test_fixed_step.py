"""Progression games with one step, from the words that ask for one to their par."""

import re

from bot.chat.showing.pictures import replay_view
from bot.engine import Board, Game, Mode, cell_names, parse_cells, solve
from bot.locales.texts import texts_for
from tests.data import EXAMPLE
from tests.harness.racing import good_move, pass_time
from tests.harness.steps import score

SMALL = "5551/2143/7135/9152"


async def started(room, user, command):
    await room.say(user, command)
    game = await room.game()
    return game.mode, game.board.size, game.step


async def test_ways_of_fixing_a_step(room, ann):
    for words, (size, step) in {
        "progression": (6, None),
        "progression step=2": (6, 2),
        "progression STEP = 4, 5": (5, 4),
        "5 step 0 progression": (5, 0),
        "progression 4 step:4": (4, 4),
        "прогрессия шаг 2": (6, 2),
        "прогрессию 5 на 5 с шагом 3": (5, 3),
        "разность 1": (6, 1),
        "step3": (6, 3),
        "4-step progression": (6, 4),
        "progression 0": (6, 0),
        "3 progression 5": (5, 3),
        "progression 4": (4, None),
        "progression 2 step 2": (6, 2),
        "progression all steps": (6, None),
        f"progression board={SMALL} 1": (4, 1),
        f"progression 1 {SMALL}": (4, 1),
    }.items():
        assert await started(room, ann, f"/newgame {words}") == (Mode.PROGRESSION, size, step), (
            words
        )
        assert room.output["game"]["step"] == step


async def test_a_step_that_cannot_be_is_explained(console, room, ann):
    russian, ivan = console.group(), console.user("ivan", "ru")
    for words, cause, in_russian in [
        ("progression step=5", "“5” is not a step", "Шаг «5» не подходит"),
        ("progression step=-1", "“-1” is not a step", "Шаг «-1»"),
        ("progression -1", "“-1” is not a step", "Шаг «-1»"),
        ("progression step 1.5", "“1.5” is not a step", "Шаг «1.5»"),
        ("progression step=x", "0, 1, 2, 3 or 4", "0, 1, 2, 3 или 4"),
        ("progression step", "Which step?", "Какой шаг?"),
        ("progression 1 step 2", "either step 2 or step 1", "шаг 2 или шаг 1"),
        ("twins step=0", "Only Progression has a step, and Twins", "в режиме «Близнецы»"),
        ("sum10 2", "write progression step 2", "прогрессия шаг 2"),
        ("progression size 3", "from 4 to 12", "от 4 до 12"),
        ("progression 3x3", "from 4 to 12", "от 4 до 12"),
        (
            f"step 3 board={'1' * 16}",
            "no legal group in Progression (step 3)",
            "Прогрессия (шаг 3)",
        ),
    ]:
        assert cause in (await room.say(ann, f"/newgame {words}")).text, words
        assert in_russian in (await russian.say(ivan, f"/newgame {words}")).text, words
    assert not await room.game()


async def test_a_step_is_played_on_every_platform(stage):
    room, ann = stage.group(), stage.user("ann")
    seen = await room.say(ann, f"/newgame progression board={SMALL} step=0")
    assert "Progression (step 0)" in seen.text
    assert "equal digits in a line: 4 4 4" in seen.text
    assert "takes only step 0" in (await room.say(ann, "/move A2 B2 C2 D2")).text
    await stage.restart()
    await room.say(ann, "/move A1 B1 C1")
    assert (await room.game()).state.points == 4


async def test_the_step_is_an_option_of_discords_commands(discord_app):
    room, ann = discord_app.group(), discord_app.user("ann")
    for name, step in {"newgame": 0, "duel": 4, "race": 2}.items():
        await room.actor(ann).slash(room.channel, name, size=5, step=str(step))
        await discord_app.settle()
        assert f"Progression (step {step})" in room.visible(ann)[-1].text


async def test_each_step_has_its_own_par_solution_and_share_line(console, ann):
    pars = set()
    for step in (None, 0, 2):
        room, words = console.group(), "" if step is None else f"step={step}"
        await room.say(ann, f"/newgame progression {words} board={SMALL}")
        await score(room, ann)
        await room.say(ann, "/stop")
        best = solve(Board.parse(SMALL), Mode.PROGRESSION, effort=0.01, step=step)
        assert f"Points: {best.points}," in (await room.say(ann, "/solve")).text
        pars.add(best.points)
        lines = re.findall("/newgame .*", (await room.say(ann, "/share")).text)
        assert len(lines) == 2
        for line in lines:
            elsewhere = console.private(ann)
            await elsewhere.say(ann, "/settings step 1")
            assert await started(elsewhere, ann, line) == (Mode.PROGRESSION, 4, step)
    assert len(pars) == 3


async def test_the_question_and_playing_again_keep_the_step(room, ann):
    await room.say(ann, f"/newgame board={EXAMPLE}")
    await score(room, ann)
    await room.say(ann, "/newgame progression 4 step 0")
    await room.tap(ann, "End it and start")
    await room.play_out(ann)
    await room.tap(ann, "Play again")
    assert (await room.game()).step == 0


async def test_the_chats_step_is_for_progressions_that_name_none(console, ann):
    room = console.private(ann)
    assert "Step: any" in (await room.say(ann, "/settings")).text
    assert "“7” is not a step" in (await room.say(ann, "/settings step 7")).text
    assert "Step: 0" in (await room.say(ann, "/settings шаг 0")).text
    for words, step in {"progression": 0, "progression 3": 3, "step any": None, "": None}.items():
        assert (await started(room, ann, f"/newgame 4 {words}"))[2] == step
    await score(room, ann)
    await room.say(ann, "/newgame 4 progression step any")
    await room.tap(ann, "End it and start")
    assert (await room.game()).step is None
    assert "Step: any" in (await room.say(ann, "/settings step any")).text


async def test_a_duel_and_its_rematch_keep_the_step(room, ann, bob):
    assert "Progression (step 4)" in (await room.say(ann, "/duel bob progression 4 step 4")).text
    assert "Duel: Progression (step 4)" in (await room.say(bob, "/accept")).text
    await room.say(bob, "/resign")
    assert "Progression (step 4)" in (await room.say(bob, "/duel rematch")).text
    await room.say(ann, "/accept")
    assert set("".join(room.output["game"]["board"].split("/"))) == set("159")


async def test_the_bot_duels_by_the_step(room, ann):
    await room.say(ann, "/duel bot easy progression 5 2")
    await score(room, ann)
    await room.wait(ann, 5)
    state = (await room.game()).state
    assert len(state.scores) == 2
    for _, move in state.history:
        digits = sorted(state.board[cell] for cell in move.cells)
        assert digits == list(range(digits[0], digits[-1] + 1, 2))
    await room.say(ann, "/resign")
    await room.say(ann, "/duel rematch")
    assert room.output["game"]["step"] == 2


async def test_a_rival_may_be_called_step(room, ann):
    assert "Step" in (await room.say(ann, "/duel Step twins")).text


async def test_a_member_called_step_is_still_challenged_on_a_size(console, room, ann):
    await room.say(console.user("Step"), "/daily")
    assert "Step: Sum 10, 5×5" in (await room.say(ann, "/duel Step 5")).text


async def test_a_race_and_its_rematch_keep_the_step(room, ann):
    lobby = await room.say(ann, "/race прогрессия 10 с шагом 4 1 мин")
    assert "Race: Progression (step 4) 10×10 · 1:00" in lobby.text
    await room.say(ann, "/race stop")
    assert "Progression (step 0) 4×4" in (await room.say(ann, "/race progression 0 4")).text
    await room.say(ann, "/go")
    await room.say(ann, await good_move(room, ann))
    assert room.output["game"]["step"] == 0
    board = Board.parse(room.output["game"]["board"])
    await room.say(ann, "/finish")
    await pass_time(room, ann, 1)
    par = solve(board, Mode.PROGRESSION, effort=0.01, step=0).points
    assert f"Points: {par}," in (await room.say(ann, "/solve")).text
    assert "Progression (step 0)" in (await room.tap(ann, "Rematch")).text


async def test_a_races_minutes_are_not_its_step(room, ann):
    assert "Race: Progression 6×6 · 2:00" in (await room.say(ann, "/race progression 2 min")).text


async def test_the_club_race_has_the_chats_step(room, ann):
    room.admins.add(ann)
    for words in ("mode progression", "step 3", "race wed 13"):
        await room.say(ann, f"/settings {words}")
    assert "Club race: Progression (step 3)" in (await room.wait(ann, 50 * 60)).text


async def test_hints_and_the_pictures_header_know_the_step(room, ann):
    await room.say(ann, f"/newgame progression board={SMALL} step=4")
    for _ in range(3):
        await room.say(ann, "/hint")
    await room.say(ann, " ".join(room.output["hint"]["cells"]))
    game = await room.game()
    assert sorted(game.board[cell] for cell in game.state.owners) == [1, 5, 9]
    [*_, view] = replay_view(texts_for("ru"), game.state, {game.starter: 0}, "dark").frames
    assert view.title == "Прогрессия (шаг 4)"


async def test_a_reviews_lines_keep_to_the_step(room, ann):
    await room.say(ann, "/newgame progression step=2 points board=1337/7752/8163/6488")
    await room.play_out(ann)
    game = await room.game()
    await room.say(ann, "/review")
    assert room.output["review"]
    for row in room.output["review"]:
        better = Game.start(game.board, Mode.PROGRESSION, step=2)
        before = [cell_names(move.cells) for move in game.moves[: row["move"] - 1]]
        for cells in [*before, *row["line"]]:
            better = better.play(1, parse_cells(cells))
        assert better.points - game.state.points >= row["lost"] > 0


async def test_the_rules_mention_it(console):
    for language, words in (("en", "fix one step"), ("ru", "один шаг")):
        user = console.user(language, language)
        assert words in (await console.private(user).say(user, "/rules")).text
