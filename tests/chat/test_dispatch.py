"""No word is dropped, and nothing said in private goes unanswered."""

import pytest

from bot.chat.commands.settings import ACTIONS, CHOICES
from bot.chat.reading.vocabulary import in_each_language
from bot.chat.registry import COMMANDS
from tests.harness.stage import PRACTICE
from tests.harness.steps import score


@pytest.mark.parametrize("name", [name for name in COMMANDS if name not in ("start", "feedback")])
async def test_every_command_uses_or_refuses_a_strange_word_by_name(room, admin, name):
    await room.say(admin, "/newgame")
    before = await room.game()
    assert "zzyzx" in (await room.say(admin, f"/{name} zzyzx")).text
    assert await room.game() == before


async def test_courtesies_and_keywords_are_not_refused(console, room, ann):
    await room.say(ann, PRACTICE)
    assert "Start from" in (await room.say(ann, "/hint please 🙏")).text
    await room.say(ann, "/stop the game!")
    assert (await room.game()).over
    alone = console.private(ann)
    await alone.say(ann, "/daily сегодня")
    assert (await alone.game(ann)).kind == "daily"
    assert "are gone" in (await alone.say(ann, "/forgetme Confirm.")).text


async def test_an_unknown_payload_is_read_as_a_code(room, ann):
    assert "do not know that code" in (await room.say(ann, "/start from_an_advert")).text


async def test_the_other_tables_take_only_words_that_are_true_of_them(room, ann):
    for words in ("duels all time", "daily today by points", "поле дня за сегодня"):
        await room.say(ann, f"/leaderboard {words}")
        assert room.output["leaderboard"] == [], words
    for words in ("duels twins", "daily wins", "duels месяц", "week games"):
        assert f"“{words.split()[1]}”" in (await room.say(ann, f"/leaderboard {words}")).text


async def test_a_command_by_another_name_is_run(console, room, ann):
    for text, shown in {
        "Rules?": "Pick three or more cells",
        "как играть": "Pick three or more cells",
        "/правила": "Pick three or more cells",
        ".рудз": "/tutorial –",
        "gjvjom": "/tutorial –",
        "/new_game twins 4": "Twins 4×4",
        "новую игру 5х5": "Sum 10 5×5",
        "/топ за месяц": "Leaderboard · Month",
        "/stat": "ann in this chat",
    }.items():
        assert shown in (await console.private(ann).say(ann, text)).text, text


async def test_a_guess_never_ends_or_spends_anything(console, room, ann):
    alone = console.private(ann)
    await alone.say(ann, "/duel bot")
    await score(alone, ann)
    before = await alone.game()
    for text, name in {
        "сдаюсь": "resign",
        "/ыещз": "stop",
        "daily": "daily",
        "pass": "pass",
    }.items():
        assert f"send /{name}." in (await alone.say(ann, text)).text
    assert await alone.game() == before
    assert not await alone.game(ann)


async def test_a_private_chat_is_always_answered(stage):
    alone = stage.private(ann := stage.user("ann"))
    await alone.say(ann, "/newgame 4")
    for text in ("thanks", "👍", "B2", "K10 L11 L12", "/"):
        assert "see /help" in (await alone.say(ann, text)).text, text


async def test_a_sticker_in_private_is_answered(telegram):
    alone = telegram.private(ann := telegram.user("ann"))
    assert "see /help" in (await alone.say(ann, "", media="sticker")).text


async def test_a_scripts_empty_line_is_silent_in_private(console, ann):
    assert not await console.private(ann).say(ann, "")


async def test_a_group_hears_no_guesses_at_talk_or_at_other_bots_commands(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    for text in ("help", "новая игра", "/top", "/помощь"):
        assert not await room.say(ann, text)


def test_other_names_are_listed_only_for_what_exists():
    for table, known in {
        "commands": set(COMMANDS),
        "settings": {*CHOICES, *ACTIONS},
        "choices": set().union(*CHOICES.values()),
    }.items():
        for text in in_each_language(f"phrases-{table}"):
            assert {line.partition(":")[0] for line in text.splitlines()} <= known


async def test_advice_never_leads_to_something_else_than_was_asked(console, ann):
    alone = console.private(ann)
    for text, shown in {
        "/daily someday": "For practice, send /daily yesterday",
        "daily yesterday": "send /daily yesterday.",
        "solve daily": "send /solve daily.",
        "/ыефкс": "Try /start.",
    }.items():
        assert shown in (await alone.say(ann, text)).text, text
    assert not await alone.game(ann)
