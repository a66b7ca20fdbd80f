"""/review in a chat, for each kind of game."""

import asyncio
import re

import pytest

from bot.engine import Board, Game, Mode, cell_names, parse_cells
from bot.play.races.clock import FETCH_SECONDS
from bot.play.rules import rules_of
from bot.play.rules.duel import turns_left
from bot.runtime.workers import WorkerError
from tests.data import EXAMPLE
from tests.harness.racing import good_move, pass_time, start
from tests.harness.stage import PRACTICE, QuickSearches, until
from tests.harness.steps import DAY, score, score_alone

WASTEFUL = ("F1 F2 F3 F4", "A2 A3 B3 B2")


def points_of(moves):
    game = Game.start(Board.parse(EXAMPLE), Mode.SUM10)
    for cells in moves:
        game = game.play(1, parse_cells(cells))
    assert game.complete
    return game.points


async def finished(room, *users):
    await room.say(users[0], PRACTICE)
    await room.play_out(*users)
    return await room.game()


async def test_a_results_button_brings_pictures_and_reasons(stage):
    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, PRACTICE)
    for cells in WASTEFUL:
        await room.say(ann, cells)
    await room.play_out(ann)
    seen = await room.tap(ann, "Review")
    assert re.search(
        r"Move \d+ cost \d+ points? by the end\.\nPlayed .+, better .+\n\w+", seen.text
    )
    assert "Your best was move" in seen.text
    [picture] = seen.pictures
    assert picture.startswith(b"\x89PNG")
    again = await room.say(ann, "/review")
    assert (again.pictures, "Going through" in again.text) == ([picture], False)


async def test_each_row_is_backed_by_a_whole_game(room, ann):
    game = await finished(room, ann)
    moves = [cell_names(move.cells) for move in game.moves]
    await room.say(ann, "/review")
    assert room.output["review"]
    for row in room.output["review"]:
        assert set(row) == {"move", "played", "lost", "unit", "line"}
        assert row["unit"] == "points"
        assert row["played"] == moves[row["move"] - 1]
        better = points_of(moves[: row["move"] - 1] + row["line"])
        assert better - game.state.points >= row["lost"] > 0


async def test_a_private_chat_gets_a_picture_for_each_move_in_its_language(console):
    olga = console.user("olga", "ru")
    room = console.private(olga)
    await finished(room, olga)
    seen = await room.say(olga, "/review")
    assert len(seen.pictures) == len(room.output["review"]) + 1 > 1
    assert "Ваш лучший ход" in seen.text


async def test_a_chat_without_pictures_gets_the_boards_as_text(room, ann):
    room.admins.add(ann)
    await room.say(ann, "/settings display text")
    await finished(room, ann)
    seen = await room.say(ann, "/review")
    assert not seen.pictures
    assert seen.text.count("Better: +") == len(room.output["review"]) > 0


async def test_it_needs_a_game_that_is_over_and_a_move_in_it(room, ann, bob):
    assert "No game has been played" in (await room.say(ann, "/review")).text
    await room.say(ann, PRACTICE)
    await score(room, ann)
    game = await room.game()
    assert "still running" in (await room.say(ann, "/review")).text
    assert "still running" in (await room.forge(ann, f"review {game.id}")).text
    await room.say(ann, "/stop")
    assert "You made no move" in (await room.say(bob, "/review")).text
    assert "review" not in room.output
    assert "Finished well from where it stopped" in (await room.say(ann, "/review")).text


async def test_in_a_shared_game_each_hears_of_their_own_moves(room, ann, bob):
    game = await finished(room, ann, bob)
    for parity, (user, taken) in enumerate(
        zip((ann, bob), game.state.scores.values(), strict=True)
    ):
        assert f"You took {taken.cells} cells." in (await room.say(user, "/review")).text
        assert {row["unit"] for row in room.output["review"]} == {"cells"}
        assert all((row["move"] - 1) % 2 == parity for row in room.output["review"])


async def test_a_duel_is_reviewed_by_its_double_turns(room, ann, bob):
    await room.say(bob, "/help")
    await room.say(ann, "/duel bob")
    await room.say(bob, "/accept")
    game = await room.game()
    opener = game.players[rules_of(game).turn(game).player_id].name
    first, second = (ann, bob) if opener == "ann" else (bob, ann)
    await score(room, first, second)
    await room.say(second, "/pass")
    await score(room, first, first)
    await room.say(second, "/resign")
    game = await room.game()
    assert turns_left(game) == (1, 2, 2, 1)
    assert "Your best was move 2" in (await room.tap(second, "Review")).text


async def test_a_daily_is_reviewed_once_its_day_is_over(console, ann):
    room = console.private(ann)
    await room.say(ann, "/daily")
    await score_alone(room, ann)
    await room.say(ann, "/finish")
    assert "unlock when its day ends" in (await room.say(ann, "/review")).text
    await console.advance(DAY)
    assert "Your best was move 1" in (await room.say(ann, "/review daily")).text


async def test_a_racer_reviews_their_own_copy_once_the_race_is_over(room, ann, bob):
    await start(room, ann, bob)
    await room.say(bob, "/board")
    await room.say(ann, cells := await good_move(room, ann))
    await room.say(ann, "/finish")
    assert "Your best" not in (await room.say(ann, "/review")).text
    await pass_time(room, ann, 30 + FETCH_SECONDS)
    assert f"Your best was move 1: {cells}" in (await room.say(ann, "/review")).text
    assert f"Your best was move 1: {cells}" in (await room.tap(ann, "Review")).text
    assert "You made no move" in (await room.say(bob, "/review")).text


async def test_play_goes_on_while_a_review_is_worked_out(console, room, ann, monkeypatch):
    begun, may_end, review = asyncio.Event(), asyncio.Event(), QuickSearches.review

    async def held(*question):
        begun.set()
        await may_end.wait()
        return await review(*question)

    monkeypatch.setattr(QuickSearches, "review", held)
    await finished(room, ann)
    asking = asyncio.create_task(room.say(ann, "/review"))
    await begun.wait()
    other = console.group()
    await other.say(ann, PRACTICE)
    await score(other, ann)
    may_end.set()
    assert "Your best" in (await asking).text


async def test_a_named_mistake_is_not_also_praised(room, ann):
    await room.say(ann, "/newgame progression board=1234/1357/1111/2468")
    await room.say(ann, "A3 B3 C3 D3")
    await room.say(ann, "/stop")
    seen = await room.say(ann, "/review")
    assert [row["move"] for row in room.output["review"]] == [1]
    assert "Your best" not in seen.text
    assert "Puzzle: Progression" in (await room.tap(ann, "Puzzle")).text


async def test_the_waiting_message_counts_up(chat_app, monkeypatch):
    ann, review, counted = chat_app.user("ann"), QuickSearches.review, []
    room = chat_app.private(ann)

    async def in_stages(searches, case, progress):
        await until(lambda: "Going through" in room.visible(ann)[-1].text)
        await until(lambda: not chat_app.platform.outbox.waiting)
        for share in (0.4, 1):
            progress(share)
            await until(lambda share=share: f"{share:.0%}" in room.visible(ann)[-1].text)
            counted.append(room.visible(ann)[-1])
        return await review(searches, case, None)

    monkeypatch.setattr(QuickSearches, "review", in_stages)
    await room.say(ann, PRACTICE)
    await room.say(ann, f"/move {WASTEFUL[0]}")
    await room.say(ann, "/stop")
    assert "You scored 10" in (await room.tap(ann, "Review")).text
    assert [each.text for each in counted] == [f"Going through your moves… {n}%" for n in (40, 100)]
    assert counted[0].id == counted[1].id


@pytest.mark.logs_errors
async def test_a_chat_is_told_when_its_review_fails_and_may_ask_again(stage, monkeypatch):
    async def dies(*_question):
        raise WorkerError

    room, ann = stage.group(), stage.user("ann")
    await room.say(ann, PRACTICE)
    await score(room, ann)
    await room.say(ann, "/stop")
    with monkeypatch.context() as patch:
        patch.setattr(QuickSearches, "review", dies)
        await room.say(ann, "/review")
        assert "did not work out" in (await room.wait(ann, 10)).text
    assert "You scored" in (await room.say(ann, "/review")).text
