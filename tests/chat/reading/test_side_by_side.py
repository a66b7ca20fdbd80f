"""A shared game and several duels in one chat, and which of them a message means."""

import pytest

from bot.engine import cell_names, suggest
from bot.storage import games, screens
from tests.harness.stage import PRACTICE


class Club:
    """A room with a shared game under way, Ann's duel with Bob, and Cy's with Dan."""

    def __init__(self, stage):
        self.stage, self.room = stage, stage.group()
        names = "ann", "bob", "cy", "dan", "eve"
        self.ann, self.bob, self.cy, self.dan, self.eve = map(stage.user, names)
        self.boards = {}

    async def begin(self, *, shared=True):
        if shared:
            await self.room.say(self.eve, PRACTICE)
            self.shared = await self._newest(await self.room.say(self.eve, "F1 F2 F3 F4"))
        self.first = await self.duel(self.ann, self.bob)
        self.second = await self.duel(self.cy, self.dan)
        return self

    async def duel(self, opener, rival):
        await self.room.say(opener, "/duel")
        return await self._newest(await self.room.say(rival, "/accept"))

    async def _newest(self, seen):
        game = await self.room.game()
        self.boards[game.id] = seen.board
        return game.id

    async def game(self, game_id):
        async with self.stage.database.read() as tx:
            return await games.by_id(tx, game_id)

    async def move(self, user, game_id, **how):
        cells = cell_names(suggest((await self.game(game_id)).state).cells)
        return await self.room.say(user, cells, **how)

    async def each(self, read):
        return [read(await self.game(game_id)) for game_id in self.boards]

    async def messages(self):
        async with self.room.stage.database.read() as tx:
            return [(await screens.of(tx, game_id))[0].message_id for game_id in self.boards]

    async def moves(self):
        return await self.each(lambda game: len(game.moves))

    async def live(self):
        return await self.each(lambda game: game.live)


@pytest.fixture
async def club(console):
    return await Club(console).begin()


async def test_a_move_goes_to_the_board_replied_to_else_the_own_duel_else_the_shared_game(stage):
    club = await Club(stage).begin()
    assert await club.live() == [True, True, True]
    await club.move(club.ann, club.first)
    await club.move(club.cy, club.second)
    await club.move(club.eve, club.shared)
    assert await club.moves() == [2, 1, 1]
    # That board has been posted again since, under another id.
    await club.move(club.bob, club.shared, reply_to=club.boards[club.shared])
    seen = await club.move(club.bob, club.second, reply_to=club.boards[club.second])
    assert "duel between cy and dan" in seen.text
    assert await club.moves() == [3, 1, 1]


async def test_tapped_boards_do_not_push_each_other_down(stage):
    club = await Club(stage).begin()

    async def hand_over(*openers):
        for user, game_id in zip(openers, (club.first, club.second), strict=True):
            await club.room.forge(user, f"pass {game_id}")

    await club.move(club.ann, club.first)
    await club.move(club.cy, club.second)
    await hand_over(club.bob, club.dan)
    posts = await club.messages()
    await hand_over(club.ann, club.cy)
    assert await club.live() == [True, False, False]
    assert await club.messages() == posts


async def test_commands_mean_the_senders_duel_or_else_the_shared_game(club):
    room = club.room
    assert "no hints" in (await room.say(club.ann, "/hint")).text
    assert "/resign" in (await room.say(club.ann, "/stop")).text
    assert "not in a duel" in (await room.say(club.eve, "/resign")).text
    await room.say(club.eve, "/hint")
    assert room.output["hint"]["grade"] == 1
    for user, game_id in [(club.bob, club.first), (club.dan, club.second), (club.eve, club.shared)]:
        seen = await room.say(user, "/board")
        assert seen[0].buttons == club.boards[game_id].buttons
        assert room.output["game"]["board"] == str((await club.game(game_id)).board)
    await room.say(club.bob, "/resign", reply_to=club.boards[club.shared])
    assert await club.live() == [True, False, True]
    await room.say(club.eve, "/stop")
    assert await club.live() == [False, False, True]


async def test_an_admin_stops_the_duel_that_they_reply_to(console):
    club = await Club(console).begin(shared=False)
    room, eve = club.room, club.eve
    room.admins.add(eve)
    assert "No game for everyone" in (await room.say(eve, "A1 A2 A3 A4")).text
    assert (await room.say(eve, "/board"))[0].buttons == club.boards[club.second].buttons
    assert "Several games" in (await room.say(eve, "/stop")).text
    for _ in range(2):
        await room.say(eve, "/stop", reply_to=club.boards[club.first])
        assert await club.live() == [False, True]
    await room.say(eve, "/stop")
    assert await club.live() == [False, False]


async def test_a_reply_names_the_duel_to_stop_where_plain_messages_are_not_heard(deaf_app):
    club = await Club(deaf_app).begin(shared=False)
    club.room.admins.add(club.eve)
    typed = {"slash": False} if deaf_app.name == "discord" else {}
    await club.room.say(club.eve, "/stop", reply_to=club.boards[club.first], **typed)
    assert await club.live() == [False, True]


async def test_a_new_shared_game_leaves_the_duels_alone(console):
    club = await Club(console).begin(shared=False)
    await club.room.say(club.ann, "/newgame")
    assert (await club.room.game()).kind == "shared"
    assert await club.live() == [True, True]
    assert "your duel’s board" in (await club.room.say(club.ann, "A1 A2 B5 C1")).text


async def test_a_reply_to_a_finished_duel_lands_on_no_other_board(club):
    await club.room.say(club.bob, "/resign")
    seen = await club.move(club.ann, club.shared, reply_to=club.boards[club.first])
    assert "game is over" in seen.text
    assert await club.moves() == [1, 0, 0]


async def test_a_player_is_in_one_duel_at_a_time(club):
    room = club.room
    for line in ("/duel", "/duel bot"):
        assert "already in a duel" in (await room.say(club.ann, line)).text
    await room.say(club.eve, "/duel")
    assert "already in a duel" in (await room.say(club.ann, "/accept")).text
    await room.say(club.ann, "/resign")
    await room.say(club.ann, "/accept")
    assert {side.name for side in (await room.game()).players.values()} == {"ann", "eve"}


async def test_the_bot_plays_several_people_at_once(console):
    room, players = console.group(), [console.user(name) for name in ("ann", "bob")]
    for user in players:
        await room.say(user, "/duel bot easy")
        await room.say(user, await room.good_move())
    for user in players:
        await room.say(user, "/board")
        assert room.output["game"]["scores"].keys() == {user.name, "labyrinth-bot"}


async def test_accept_takes_the_challenge_replied_to(console):
    room, (ann, bob, cy) = console.group(), map(console.user, ("ann", "bob", "cy"))
    [hers] = await room.say(ann, "/duel")
    await room.say(bob, "/duel")
    await room.say(cy, "/accept", reply_to=hers)
    assert {side.name for side in (await room.game()).players.values()} == {"ann", "cy"}


async def test_looking_back_means_ones_own_duel_until_one_plays_on(club):
    room = club.room
    await room.say(club.bob, "/resign")
    await room.say(club.dan, "/resign")
    assert str((await club.game(club.first)).board) in (await room.say(club.ann, "/share")).text
    assert "ann challenges bob" in (await room.say(club.ann, "/duel rematch")).text
    await club.stage.advance(1)
    await club.move(club.ann, club.shared)
    assert "/newgame" not in (await room.say(club.ann, "/share")).text


async def test_each_duel_has_its_own_clock(club):
    await club.stage.advance(60)
    await club.move(club.ann, club.first)
    await club.room.wait(club.ann, 31)
    await club.room.say(club.ann, "/board")
    assert await club.each(lambda game: game.actions[-1].kind) == ["move", "move", "timeout"]
