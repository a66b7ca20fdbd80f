"""What a new group meets: learning in private, one tap to play, help, and the last cells."""

import pytest

from bot.engine import Board, Game, Goal, Mode, Move, cell_names, parse_cells
from bot.play.preferences import Preferences
from bot.play.rules.lessons import LESSONS
from bot.play.rules.shared import IDLE_MINUTES, last_cells
from tests.benchmarks.first_minutes import record
from tests.harness.puzzling import play_puzzle
from tests.harness.stage import PRACTICE
from tests.harness.steps import MINUTE, score, score_alone

FIRST_ANSWER = LESSONS[0].exercises[0].example


async def follow(group, user):
    """Go where the last tap leads, and give that chat."""
    if group.stage.name != "telegram":
        return group
    alone = group.stage.private(user)
    await alone.say(user, "/start " + group.last_tap.url.partition("?start=")[2])
    return alone


async def play_to_last_cells(room, *users):
    await room.say(users[0], "/newgame")
    while not last_cells(game := await room.game()):
        seen = await score(room, users[len(game.moves) % len(users)])
        is_late = bool(last_cells(await room.game()))
        assert ("Still free" in seen.text) == ("Stop" in seen.labels) == is_late
    return seen


async def test_five_learners_post_nothing_and_the_first_game_is_silent(telegram):
    film = await record(telegram)
    moves = len((await film.group.game()).moves)
    assert (film.counts["pictures"], film.counts["ringing"]) == (1 + moves, 0)


@pytest.mark.parametrize(
    ("label", "kind"), [("Learn in a minute", "tutorial"), ("Puzzle", "puzzle")]
)
async def test_one_tap_opens_a_game_that_the_group_does_not_see(chat_app, label, kind):
    group, ann, bob = chat_app.group(), chat_app.user("ann"), chat_app.user("bob")
    await group.say(ann, "/help", **({"slash": False} if chat_app.name == "discord" else {}))
    before = group.visible(bob)
    await group.tap(ann, label)
    room = await follow(group, ann)
    assert (await room.game(ann)).kind == kind
    assert room.visible(ann)[-1].picture
    assert group.visible(bob) == before


@pytest.mark.parametrize("command", ["/tutorial", "/puzzle twins", "/rush"])
async def test_a_command_typed_in_the_open_gets_one_button_that_leads_away(chat_app, command):
    group, ann, bob = chat_app.group(), chat_app.user("ann"), chat_app.user("bob")
    typed = {"slash": False} if chat_app.name == "discord" else {}
    [label] = (await group.say(ann, command, **typed)).labels
    await group.tap(ann, label)
    game = await (await follow(group, ann)).game(ann)
    assert command.startswith(f"/{game.kind}")
    assert "twins" not in command or game.mode is Mode.TWINS
    assert [message.picture for message in group.visible(bob)] == [None]


async def test_the_console_opens_them_in_the_group(room, ann):
    for kind in ("tutorial", "puzzle"):
        await room.say(ann, f"/{kind}")
        assert room.output["game"]["kind"] == kind


async def test_a_move_in_the_group_never_lands_on_an_open_tutorial(chat_app):
    group, ann = chat_app.group(), chat_app.user("ann")
    await group.say(ann, "/help")
    await group.tap(ann, "Learn in a minute")
    room = await follow(group, ann)
    lesson = await room.game(ann)
    await group.say(ann, FIRST_ANSWER)
    await group.say(chat_app.user("bob"), PRACTICE)
    assert "not a multiple of 10" in (await group.say(ann, FIRST_ANSWER)).text
    await score(group, ann)
    after = await room.game(ann)
    assert (after.id, after.moves) == (lesson.id, lesson.moves)


async def test_a_reply_to_a_finished_puzzle_does_not_score_on_the_shared_board(telegram):
    room = telegram.private(ann := telegram.user("ann"))
    await room.say(ann, "/puzzle")
    solved = (await play_puzzle(room, ann)).board
    await room.say(ann, PRACTICE)
    assert "is over" in (await room.say(ann, "F1 F2 F3 F4", reply_to=solved)).text
    assert not (await room.game()).moves


async def test_a_reply_to_a_paused_board_does_not_score_on_the_shared_board(telegram):
    room = telegram.private(ann := telegram.user("ann"))
    await room.say(ann, "/daily")
    await score_alone(room, ann)
    await room.say(ann, PRACTICE)
    [paused] = [message for message in room.visible(ann) if "/daily" in message.text]
    assert "/daily" in (await room.say(ann, "F1 F2 F3 F4", reply_to=paused)).text
    assert not (await room.game()).moves


async def test_new_game_starts_at_one_tap_and_an_untouched_board_can_be_swapped(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    await room.say(ann, "/start")
    assert (await room.tap(ann, "New game")).pictures
    first = await room.game()
    await room.tap(ann, "New game")
    assert (await room.game()).id == first.id
    await room.tap(ann, "Other modes")
    await room.tap(ann, "Twins")
    assert (second := await room.game()).mode is Mode.TWINS
    await score(room, bob)
    assert "already running" in (await room.tap(ann, "8×8")).text
    assert (await room.game()).id == second.id


def test_the_first_lessons_move_is_legal_in_the_default_mode():
    board = Board.parse(LESSONS[0].board)
    game = Game(board, Mode(Preferences().mode), Goal.CELLS, frozenset(board))
    assert isinstance(game.judge(parse_cells(FIRST_ANSWER)), Move)


async def test_the_rules_show_a_plain_row_and_a_small_square(room, admin):
    await room.say(admin, "/settings display text")
    text = (await room.say(admin, "/rules")).text
    assert "straight line: A3 B3 C3 D3" in text
    assert "square: B2 C2 C3 B3" in text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("4 8 7 1", "The 8 at the top left is A1"),
        ("4+8+7+1 = 20", "Name cells, not digits"),
        ("how do I play", "Find four cells"),
        ("what is this?", "Find four cells"),
        ("как играть", "Find four cells"),
        ("nice one", ""),
    ],
)
async def test_a_reply_with_digits_or_a_question_gets_help(deaf_app, text, answer):
    room, ann = deaf_app.group(), deaf_app.user("ann")
    board = (await room.say(ann, PRACTICE)).board
    seen = await room.say(ann, text, reply_to=board)
    assert answer in seen.text if answer else not seen


async def test_digits_and_questions_among_people_are_left_alone(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    await room.say(ann, PRACTICE)
    assert not await room.say(ann, "4 8 7 1")
    assert not await room.say(ann, "how do I play?")


async def test_the_last_cells_are_marked_and_stop_keeps_its_rule(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    seen = await play_to_last_cells(room, ann, bob)
    game = await room.game()
    left = sorted(game.reachable - game.state.owners.keys())
    assert f"Still free: {cell_names(left)}." in seen.text
    assert "can be ended by an admin" in (await room.tap(bob, "Stop")).text
    await stage.advance(IDLE_MINUTES * MINUTE)
    await room.tap_and_confirm(bob, "Stop")
    assert (await room.game()).over


async def test_the_text_board_marks_the_last_cells_too(room, ann):
    await play_to_last_cells(room, ann)
    game, text = await room.game(), (await room.say(ann, "/board text")).text
    assert all(f"({game.board[cell]})" in text for cell in last_cells(game))


async def test_start_offers_to_add_the_bot_to_a_group_but_not_in_one(chat_app):
    ann = chat_app.user("ann")
    assert "Add me to a group" in (await chat_app.private(ann).say(ann, "/start")).labels
    assert "Add me to a group" not in (await chat_app.group().say(ann, "/start")).labels


async def test_help_among_peers_names_only_commands_that_work_there(discord_app):
    room, ann = discord_app.without_bot(), discord_app.user("ann")
    brief = (await room.say(ann, "/help")).text
    for text in (brief, (await room.tap(ann, "More commands")).text):
        assert "/duel" in text
        assert not any(name in text for name in ("/daily", "/race", "/pass", "/settings", "Type"))


async def test_a_duel_that_hears_no_messages_does_not_ask_for_any(telegram):
    ann, bob = telegram.user("ann"), telegram.user("bob")
    room = await telegram.inline(ann, "Duel")
    for user in (ann, bob):
        if not await room.game():
            await room.tap(user, room.visible(user)[0].buttons[0][0])
    [board] = room.visible(ann)
    assert "to move" in board.text
    assert not any(words in board.text for words in ("Type", "/pass", "/resign", "/move"))


async def test_an_inline_board_is_stopped_by_taps_alone(telegram):
    ann = telegram.user("ann")
    room = await telegram.inline(ann, "Shared", "4")
    await room.tap(ann, room.visible(ann)[0].buttons[0][0])
    while not last_cells(game := await room.game()):
        for cell in (await room.good_move()).split():
            await room.tap(ann, data=f"cell {game.id} {cell}")
        if (await room.game()).version == game.version:
            await room.tap(ann, "✔ Play")
    assert "press the same button again" in (await room.tap(ann, "Stop")).text
    assert (await room.game()).live
    await room.tap(ann, "Stop")
    assert (await room.game()).over
