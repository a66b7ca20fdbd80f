"""The words of /newgame, and boards given by their digits."""

import asyncio
import re

from bot.play.limits import CHAT_GAMES
from tests.data import EXAMPLE
from tests.harness.stage import PRACTICE
from tests.harness.steps import leaders, score


async def test_words_in_any_order_case_and_language(room, ann):
    for words, expected in {
        "": "sum10 6 cells friendly",
        "CLASSIC points 5 Twins": "twins 5 points classic",
        "8x8": "sum10 8 cells friendly",
        "progression, 4×4!": "progression 4 cells friendly",
        "sum 10 5 x 5": "sum10 5 cells friendly",
        "[twins] <4>": "twins 4 cells friendly",
        "mode:twins size=4": "twins 4 cells friendly",
        "size 5 with most points": "sum10 5 points friendly",
        "близнецы 5х5 на очки классика": "twins 5 points classic",
        "с близнецами размером 5 на 5": "twins 5 cells friendly",
        "прогрессией, классическую, 4by4": "progression 4 cells classic",
        "sums of ten": "sum10 6 cells friendly",
        "СУММУ10 5*5": "sum10 5 cells friendly",
        "сумма до 10 ❤️ :D": "sum10 6 cells friendly",
        "sum_10 10": "sum10 10 cells friendly",
        "sum size 10": "sum10 10 cells friendly",
        "sum 10 x 10": "sum10 10 cells friendly",
        "ецшты 4": "twins 4 cells friendly",
        "twins twins 12": "twins 12 cells friendly",
    }.items():
        await room.say(ann, f"/newgame {words}")
        game = await room.game()
        assert f"{game.mode} {game.board.size} {game.goal} {game.deal}" == expected, words
        assert game.ranked


async def test_bad_words_and_boards_name_the_cause_and_start_nothing(console, room, ann):
    russian, ivan = console.group(), console.user("ivan", "ru")
    for words, cause, in_russian in [
        ("sum1o", "Did you mean sum10?", "Может быть, sum10?"),
        ("progresion", "Did you mean progression?", "Может быть, progression?"),
        ("блезнецы", "Did you mean близнецы?", "Может быть, близнецы?"),
        ("клеткм", "Did you mean клетк", "Может быть, клетк"),
        ("паочкам", "Did you mean очкам?", "Может быть, очкам?"),
        ("6на8", "A board is square", "Поле квадратное"),
        ("qqq", "You can use: sum10, progression, twins", "Подойдут: сумма"),
        ("twins sum10", "either twins or sum10", "twins или sum10"),
        ("5 6x6", "either 5 or 6x6", "5 или 6x6"),
        ("3", "from 4 to 12", "от 4 до 12"),
        ("13x13", "from 4 to 12", "от 4 до 12"),
        ("6x8", "A board is square", "Поле квадратное"),
        ("board=", "Put the digits after board=", "Укажите цифры"),
        ("board=1234/5678/9123", "not square", "не квадратное"),
        ("board=1234/5678/9123/456", "4, 4, 4, 3", "4, 4, 4, 3"),
        ("board=1234/5678/9023/4567", "never 0", "без нуля"),
        ("board=1234/56x8/9123/4567", "“x” is not one", "«x»"),
        ("board=123/456/789", "4 to 12 cells wide, not 3", "а не 3"),
        ("board=" + "1" * 169, "not 13", "а не 13"),
        ("board=1111/1111/1111/1111", "no legal group in Sum 10", "нет ни одного хода"),
        (f"8 board={EXAMPLE}", "6×6 board, not 8×8", "6×6, а не 8×8"),
    ]:
        assert cause in (await room.say(ann, f"/newgame {words}")).text
        assert in_russian in (await russian.say(ivan, f"/newgame {words}")).text
    assert not await room.game()


async def test_ways_of_giving_a_board(room, ann):
    for words in (
        f"board={EXAMPLE} sum10",
        f"BOARD = {EXAMPLE}",
        f"board {EXAMPLE}",
        f'board="{EXAMPLE}" 6',
        f"board={EXAMPLE.replace('/', ' ')}",
        "board=" + EXAMPLE.replace("/", "\n"),
        EXAMPLE.replace("/", ""),
    ):
        assert "unranked" in (await room.say(ann, f"/newgame {words}")).text, words
        assert room.output["game"]["board"] == EXAMPLE


async def test_a_given_board_earns_nothing(room, ann, bob):
    await room.say(ann, PRACTICE)
    await room.play_out(ann, bob)
    assert not await leaders(room, ann)


async def test_the_caption_has_the_rule_and_no_sample_move(room, ann):
    rules = {"sum10": "multiple of 10", "progression": "rise evenly", "twins": "equal digits"}
    for mode, rule in rules.items():
        caption = (await room.say(ann, f"/newgame {mode} 4")).text
        assert rule in caption
        assert re.findall(r"\b[A-D][1-4]\b", caption) == ["A1"]


async def test_a_given_board_waits_out_the_question_and_a_restart(console, room, ann, bob):
    await room.say(ann, "/newgame 4")
    await score(room, ann)
    assert "no legal group" in (await room.say(ann, "/newgame board=" + "1" * 16)).text
    await room.say(ann, PRACTICE)
    await console.restart()
    assert "can be ended by" in (await room.tap(bob, "End it and start")).text
    await room.tap(ann, "End it and start")
    assert room.output["game"]["board"] == EXAMPLE
    assert "is over" in (await room.tap(ann, "End it and start")).text


async def test_asking_in_vain_does_not_use_up_the_chats_games(console, room, ann, bob):
    console.console.limits_floods = True
    await room.say(ann, "/newgame 4")
    await score(room, ann)
    for _ in range(20):
        await room.say(bob, "/newgame 4")
    await room.say(ann, "/stop")
    await room.say(ann, "/newgame 4")
    assert (await room.game()).live


async def test_buttons_choose_the_mode_and_the_size(room, ann):
    await room.say(ann, "/start")
    for label in ("New game", "Other modes", "Twins", "Other modes", "5×5"):
        await room.tap(ann, label)
    game = await room.game()
    assert (game.mode, game.board.size, game.live) == ("twins", 5, True)


async def test_new_chats_that_begin_at_once_each_have_their_own_limit(console, room, ann):
    console.console.limits_floods = True
    rooms = [console.group() for _ in range(CHAT_GAMES.allowed + 5)]
    await asyncio.gather(*(each.enter(ann, text="/newgame 4") for each in rooms))
    assert all(each.output["game"] for each in rooms)
