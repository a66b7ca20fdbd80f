"""Games in a chat that the bot is not in, by way of inline mode."""

import pytest

from bot.chat.adapter import MessageAccess
from bot.chat.inline.taps import SECOND_TAP_SECONDS
from bot.chat.replies import Redraw
from bot.platforms.telegram import limits
from bot.web.entry.place_keys import read_place_key
from tests.fakes.telegram.formatting import Content
from tests.harness.picking import tap_move
from tests.harness.stage import PRACTICE, until
from tests.storage.contents import contents, sql
from tests.web.entry.ways import LABEL, board_beside, link_in, parameter
from tests.web.serving import init_data, secret_of

DEAL, ENTER = "▶ Deal the board", "⚔️ I’m in"


@pytest.fixture
def ann(telegram):
    return telegram.user("ann")


@pytest.fixture
def bob(telegram):
    return telegram.user("bob")


@pytest.fixture
async def shared(telegram, ann):
    room = await telegram.inline(ann, "Shared", "4")
    await room.tap(ann, DEAL)
    return room


@pytest.fixture
async def duel(telegram, ann, bob):
    room = await telegram.inline(ann, "Duel", "5")
    await room.tap(ann, ENTER)
    await room.tap(bob, ENTER)
    return room


def cell_keys(room):
    keys = (key for row in room.message.buttons for key in row)
    return {key.data.split()[-1]: key for key in keys if (key.data or "").startswith("cell ")}


async def move(room, user):
    cells = await room.good_move()
    await tap_move(room, user, cells)
    return cells.split()


async def finish(room, user):
    while not (await room.game()).over:
        await move(room, user)


async def count(stage, table):
    [(found,)] = await sql(stage.database.location, f"SELECT count(*) FROM {table}")
    return found


@pytest.mark.parametrize(
    ("query", "board"),
    [
        ("", "Sum 10 6×6"),
        ("twins 5", "Twins 5×5"),
        ("7 x 7 Прогрессия", "Progression 7×7"),
        ("sum 10", "Sum 10 6×6"),
        ("twins 12", "Twins 8×8"),
        ("0", "Sum 10 4×4"),
        ("twi <b>& 🎲 ²٣ \x00 99999999999", "Sum 10 6×6"),
        ("я" * 256, "Sum 10 6×6"),
    ],
)
async def test_the_query_chooses_mode_and_size(telegram, ann, query, board):
    asked = await telegram.offers(telegram.tg.chat_without_bot(), ann, query)
    assert [each.title for each in asked.results] == [f"Shared board: {board}", f"Duel: {board}"]


async def test_asking_and_choosing_store_nothing(telegram, ann):
    telegram.tg.inline.feedback = True
    before = await contents(telegram.database.location)
    await telegram.inline(ann, "Duel")
    assert await contents(telegram.database.location) == before


async def test_each_asker_is_answered_in_their_own_language(telegram, ann):
    chat, boris = telegram.tg.chat_without_bot(), telegram.user("boris", "ru")
    assert (await telegram.offers(chat, ann)).results[0].title.startswith("Shared")
    assert (await telegram.offers(chat, boris)).results[0].title.startswith("Общее")
    await telegram.private(ann).say(ann, "/language ru")
    assert (await telegram.offers(chat, ann)).results[0].title.startswith("Общее")


async def test_the_latest_invitation_is_offered_to_its_sender_and_opens_for_a_friend(
    telegram, ann, bob
):
    own, chat = telegram.private(ann), telegram.tg.chat_without_bot()
    await own.say(ann, "/newgame 4")
    await own.play_out(ann)
    assert len((await telegram.offers(chat, ann)).results) == 2
    await own.say(ann, "/invite")
    card = (await telegram.inline(ann, "Beat my score", chat=chat)).message
    assert len((await telegram.offers(chat, bob)).results) == 2
    assert "ann" in card.text and f"scored {(await own.game()).state.points}" in card.text
    enter, *_ = telegram.tg.chat_without_bot().forward(bob, card).buttons[0]
    theirs = telegram.private(bob)
    await theirs.say(bob, f"/start {parameter(enter.url, 'start')}")
    assert (await theirs.game(bob)).board == (await own.game()).board
    await telegram.advance(8 * 24 * 3600)
    assert len((await telegram.offers(chat, ann)).results) == 2


async def test_an_expired_query_does_not_stop_the_next(telegram, ann):
    chat = telegram.tg.chat_without_bot()
    late = chat.ask_inline(ann)
    telegram.tg.advance(11)
    assert (await telegram.offers(chat, ann, "5")).results
    assert late.results is None


async def test_a_game_is_played_by_either_way_of_getting_updates(either):
    ann = either.user("ann")
    room = await either.inline(ann, "Shared", "twins 8")
    await room.tap(ann, DEAL)
    game = await room.game()
    assert (game.mode, game.size, len(cell_keys(room))) == ("twins", 8, 64)
    await move(room, ann)
    assert len((await room.game()).moves) == 1


async def test_the_keyboard_shows_used_and_hinted_cells(telegram, ann):
    room = await telegram.inline(ann, "Shared")
    await room.tap(ann, DEAL)
    used = await move(room, ann)
    assert {cell: key.style for cell, key in cell_keys(room).items() if key.style} == dict.fromkeys(
        used, "success"
    )
    toast, _ = await room.tap(ann, data="hint")
    [hinted] = (cell for cell, key in cell_keys(room).items() if key.style == "primary")
    assert hinted in toast.text
    assert "/" not in room.message.text.partition("\n")[2]  # no command could reach the bot


async def test_taps_at_once_make_one_game(telegram, ann, bob):
    room = await telegram.inline(ann, "Shared")
    taps = [room.chat.tap(user, room.message, DEAL) for user in (ann, bob, ann)]
    await telegram.settle()
    assert await count(telegram, "games") == 1
    assert ["has begun" in tap.text for tap in taps] == [False, True, True]
    assert len(cell_keys(room)) == 36


async def test_the_first_two_of_three_at_once_get_the_duel(telegram, ann, bob):
    room = await telegram.inline(ann, "Duel")
    taps = [room.chat.tap(user, room.message, ENTER) for user in (bob, ann, telegram.user("cat"))]
    await telegram.settle()
    assert {each.name for each in (await room.game()).players.values()} == {"ann", "bob"}
    assert "has begun" in taps[-1].text
    assert len(cell_keys(room)) == 36


async def test_a_delayed_word_of_who_waits_never_replaces_the_board(telegram, ann, bob):
    room = await telegram.inline(ann, "Duel")
    telegram.tg.fail("editMessageText", 429, retry_after=1)
    room.chat.tap(ann, room.message, ENTER)
    await until(lambda: telegram.tg.call_counts["editMessageText"])
    await room.tap(bob, ENTER)
    assert len(cell_keys(room)) == 36


async def test_a_duel_waits_for_someone_else(telegram, ann, bob):
    room = await telegram.inline(ann, "Duel")
    assert "ann is waiting for a rival" in (await room.tap(ann, ENTER)).text
    assert "someone else" in (await room.tap(ann, ENTER)).text
    await room.wait(ann, 3600)
    await room.tap(bob, ENTER)  # ann may be long gone, so her clock does not start
    assert not await room.game()
    assert "bob is waiting" in room.visible(bob)[0].text
    await room.tap(ann, ENTER)
    assert (await room.game()).live


@pytest.mark.parametrize(
    "data", ["daily", "puzzle", "leaderboard", "new sum10 12", "forgetme", "é"]
)
async def test_a_button_that_is_not_there_changes_nothing(telegram, shared, ann, data):
    [toast] = await shared.forge(ann, data)
    assert toast.id == "toast"
    assert await count(telegram, "games") == 1


async def test_altered_terms_make_no_game(telegram, ann):
    room = await telegram.inline(ann, "Shared", "8")
    [[key]] = room.message.buttons
    for data in (key.data.replace(" 8 ", " 12 "), key.data[:-1], "inline", "inline é é"):
        [toast] = await room.forge(ann, data)
        assert toast.id == "toast"
    assert not await count(telegram, "games")


async def test_rules_and_refusals_are_toasts(shared, ann):
    [rules] = await shared.tap(ann, "Rules")
    assert "zigzag" in rules.text and rules.text.endswith(".")
    [refusal] = (await tap_move(shared, ann, "A1 B1 D4"))[-1]
    assert refusal.id == "toast" and "A1 B1 D4" in refusal.text


async def test_resigning_takes_a_second_tap_by_the_same_player_soon(duel, ann, bob):
    for user, wait in ((ann, 0), (bob, 0), (bob, 2 * SECOND_TAP_SECONDS)):
        await duel.wait(user, wait)
        toast, *_ = await duel.tap(user, "Resign")
        assert "Resign, and lose this duel?" in toast.text
        assert (await duel.game()).live
    await duel.tap(bob, "Resign")
    assert "bob resigned" in duel.visible(ann)[0].text


async def test_a_rematch_keeps_the_result_until_it_begins(duel, ann, bob):
    for _ in range(2):
        await duel.tap(bob, "Resign")
    assert "Rating" not in duel.message.text
    await duel.tap(bob, "Rematch")
    assert "wins the duel" in duel.message.text and "is waiting" in duel.message.text
    await duel.tap(ann, "Rematch")
    assert (await duel.game()).live and len(cell_keys(duel)) == 25


async def test_a_duels_clock_runs_through_a_restart(telegram, duel, ann):
    await telegram.restart()
    assert "ran out of time" in (await duel.wait(ann, 600)).text


async def test_a_game_survives_a_restart_and_enters_the_history(telegram, ann, bob):
    room = await telegram.inline(ann, "Shared", "twins 4")
    await telegram.restart()
    await room.tap(bob, DEAL)
    await telegram.restart()
    await finish(room, bob)
    assert "complete" in room.message.text
    listed = await telegram.private(bob).say(bob, "/history")
    assert "Twins 4×4" in listed.text + " ".join(listed.labels)


async def test_the_last_game_never_draws_over_the_next(telegram, shared, ann):
    await finish(shared, ann)
    last = await shared.game()
    await shared.tap(ann, "Play again")
    telegram.platform.outbox.post(shared.place, [Redraw(last.id)])  # as when its par comes late
    await telegram.settle()
    live = await shared.game()
    assert live.id != last.id and cell_keys(shared)["A1"].data == f"cell {live.id} A1"


async def test_a_chats_messages_are_separate_games_within_one_limit(telegram, shared, ann):
    other = await telegram.inline(ann, "Shared", "5", shared.chat)
    telegram.tg.enforce_rates = True
    outbox = telegram.platform.outbox
    outbox._pace_of = limits.pace_of
    outbox._lanes.clear()
    other.chat.tap(ann, other.message, DEAL)
    shared.chat.tap(ann, shared.message, "💡 Hint")
    await telegram.settle()
    assert (len(cell_keys(shared)), len(cell_keys(other))) == (16, 25)
    assert "Start from" in shared.message.text
    assert not telegram.tg.flood_errors


async def test_a_deleted_message_is_given_up(telegram, duel, ann):
    duel.chat.delete(duel.message)
    for _ in range(4):
        await duel.wait(ann, 600)
    assert (await duel.game()).over
    assert not await telegram.service.unshown(telegram.platform.scope)


async def test_in_a_group_with_the_bot_an_inline_message_is_never_a_move(telegram, ann):
    telegram.tg.privacy = True
    await telegram.restart()
    group = telegram.group()
    await group.say(ann, PRACTICE)
    cells = await group.good_move()
    asked = await telegram.offers(group.chat, ann)
    result = asked.results[0]
    sent = group.chat.choose(asked, result._replace(content=Content(cells, cells, [])))
    assert sent.update
    assert not await group.say(ann, cells, reply_to=sent)
    assert not (await group.game()).moves
    assert telegram.platform.message_access(group.place) is MessageAccess.REPLIES


async def test_the_page_opens_only_for_those_who_tapped_there(telegram, ann, bob):
    async with board_beside(telegram) as board:
        room = await telegram.inline(ann, "Shared")
        await room.tap(ann, DEAL)
        await room.tap(ann, LABEL)
        start = f"/start {parameter(room.last_tap.url, 'start')}"
        assert "for the people in that game" in (await telegram.private(bob).say(bob, start)).text
        link = link_in(await telegram.private(ann).say(ann, start))
        page = await board.connect(secret=secret_of(link))
        [place] = [each for each in (await page.ask("places"))["places"] if each["here"]]
        assert read_place_key(place["key"]).thread == room.place.thread
        assert room.place.thread not in place["name"]
        await page.move_well()
        await telegram.scheduler.sweep()
        await telegram.settle()
        assert any(key.style == "success" for key in cell_keys(room).values())
        assert "#key" not in str(room.message.to_json())


async def test_the_mini_app_opens_only_for_those_who_tapped_there(telegram, ann, bob):
    telegram.tg.has_main_web_app = True
    await telegram.restart()
    async with board_beside(telegram) as board:
        telegram.service.play.web.address = "https://play.example.org/"  # only written on buttons
        room = await telegram.inline(ann, "Shared")
        await room.tap(ann, DEAL)
        await room.tap(ann, LABEL)
        start = f"/start {parameter(room.last_tap.url, 'start')}"
        [[key]] = (await telegram.private(ann).say(ann, start))[0].raw.buttons
        own, others = [
            await board.connect(
                initData=init_data(user.id, user.name, telegram.clock(), telegram.tg.token),
                place=parameter(key.web_app, "place"),
            )
            for user in (ann, bob)
        ]
        assert (await own.game())["id"] == (await room.game()).id
        assert others.denied["code"] == "member"


async def test_a_duel_begun_on_the_page_waits_its_turn_for_the_message(telegram, shared, ann):
    async with board_beside(telegram) as board:
        await move(shared, ann)
        await shared.tap(ann, LABEL)
        start = f"/start {parameter(shared.last_tap.url, 'start')}"
        link = link_in(await telegram.private(ann).say(ann, start))
        page, first = await board.connect(secret=secret_of(link)), await shared.game()
        assert (await page.ask("duel"))["status"] == "done"
        await telegram.scheduler.sweep()
        await telegram.settle()
        assert (await shared.game()).id != first.id
        assert cell_keys(shared)["A1"].data == f"cell {first.id} A1"


async def test_telegram_is_never_asked_about_an_inline_chat(telegram, shared):
    telegram.tg.call_counts.clear()
    assert await telegram.platform.check_removals()
    assert await telegram.service.play.web.title_of["telegram"](shared.place) == ""
    assert set(telegram.tg.call_counts) <= {"getUpdates"}
