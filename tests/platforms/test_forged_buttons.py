"""A stale or forged button gets a short answer and changes nothing."""

from random import Random

from sqlalchemy import select

from bot.chat.registry import TAPS
from bot.storage import schema
from tests.harness.stage import PRACTICE

NONSENSE = ("-1", "9" * 30, "2147483648", "²", "٣", "1e3", "<b>", "@everyone", "%s{0}", "a\x00b")
NONSENSE += ("Z99", "A0", "💥💥💥", "' OR 1=1", "999 999 999")
# These only show something, or begin a game of the tapper's own, whatever their words.
WORDLESS = ("rules", "commands", "daily", "tutorial")
TABLES = ("leaderboard", "season")
# What is no nonsense to a button: emoji are passed over, and a number is a page or a list's key.
MEANINGFUL = {
    "💥💥💥": (*TABLES, "race", "rush", "menu", "puzzle", "next", "language", "stats"),
    "-1": TABLES,
    "²": TABLES,
    "2147483648": ("page", "games", "races"),
    "999 999 999": ("games",),
}


async def stored(stage):
    tables = schema.games, schema.actions, schema.totals, schema.communities, schema.jobs
    async with stage.database.read() as tx:
        return [list(await tx.run(select(table))) for table in tables]


async def assert_shrugged_off(room, user, data):
    before = await stored(room.stage)
    [answer] = await room.forge(user, data)
    assert answer.private, data
    assert len(answer.text) <= 200, data
    assert await stored(room.stage) == before, data


async def test_nonsense_in_any_buttons_data(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    game = await room.game()
    for name in ["", "nosuch", "CELL", *TAPS]:
        nonsense = [words for words in NONSENSE if name not in MEANINGFUL.get(words, ())]
        for words in Random(name).sample(nonsense, 2):  # so a new button changes no other's
            if name in WORDLESS:
                await room.forge(ann, f"{name} {words}")
            else:
                await assert_shrugged_off(room, ann, f"{name} {words}".strip())
    assert await room.game() == game


async def test_the_duel_button_names_no_rival(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    await assert_shrugged_off(room, ann, "duel Bob")
    assert "challenges anyone" in (await room.forge(ann, "duel")).text


async def test_buttons_that_name_another_chats_game(chat_app):
    here, there, ann = chat_app.group(), chat_app.group(), chat_app.user("ann")
    await here.say(ann, PRACTICE)
    await there.say(ann, PRACTICE)
    foreign = (await there.game()).id
    for name in (name for name, tap in TAPS.items() if tap.has_subject):
        await assert_shrugged_off(here, ann, f"{name} {foreign} F1 F2 F3 F4")


async def test_nonsense_after_a_live_games_id(telegram):
    room, ann = telegram.group(), telegram.user("ann")
    await room.say(ann, PRACTICE)
    game = await room.game()
    for name in ("cell", "column", "row", "replace"):
        for words in NONSENSE:
            await assert_shrugged_off(room, ann, f"{name} {game.id} {words}")


async def test_a_button_on_an_old_board_gets_an_answer(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    old = (await room.say(ann, PRACTICE)).board
    await room.say(ann, "F1 F2 F3 F4")
    await room.say(ann, "/stop")
    await room.say(ann, "/newgame")
    await chat_app.restart()
    before = await stored(chat_app)
    about_it = [data for _, data in old.buttons if TAPS[data.split()[0]].has_subject]
    assert about_it
    for data in about_it[-5:]:
        [answer] = await room.tap(ann, data=data, on=old)
        assert "That game is over" in answer.text
    assert await stored(chat_app) == before
