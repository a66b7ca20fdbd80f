"""Steps in organised contests and tournaments."""

import re

from sqlalchemy import select

from bot.engine import cell_names, suggest
from bot.play.rules.duel import sides, to_play
from bot.storage import games
from bot.storage.contests.schema import pairings


class Club:
    """A group with an admin and some members, each of whom has spoken there."""

    def __init__(self, stage, *names):
        self.stage, self.room = stage, stage.group()
        self.users = [stage.user(name) for name in names]
        self.admin, self._own = self.users[0], {}
        self.room.admins.add(self.admin)

    async def gather(self):
        for user in self.users:
            await self.room.say(user, "/stats")
        return self

    def own(self, user):
        if user not in self._own:
            self._own[user] = self.stage.private(user)
        return self._own[user]

    async def contest(self, words=""):
        return code_in(await self.room.say(self.admin, f"/contest new {words}"))

    async def play(self, user, code, moves=1, *, finish=True):
        """Open the user's next board, make some moves, and give its points."""
        room = self.own(user)
        await room.say(user, f"/start {code}")
        for _ in range(moves):
            await room.say(user, await room.good_move(user))
        points = (await room.game(user)).state.points
        if finish:
            await room.say(user, "/finish")
        return points

    async def tournament(self, words="4", players=None):
        """Open a tournament, have some members or all join it, and start it."""
        await self.room.say(self.admin, f"/tournament {words}")
        for user in players or self.users:
            await self.room.say(user, "/join")
        return await self.room.say(self.admin, "/go")

    async def duels(self):
        """The live duels of its tournaments."""
        async with self.stage.database.read() as tx:
            rows = await tx.run(select(pairings.c.game_id).order_by(pairings.c.game_id))
            found = [await games.by_id(tx, row.game_id) for row in rows]
        return [game for game in found if game and game.live]

    def sides(self, duel):
        return [self.user_of(side) for side in sides(duel)]

    def user_of(self, player):
        return next(u for u in self.users if self.room.user_id(u) == player.external_id)

    async def move_in(self, duel, *, in_group=False):
        user = self.user_of(to_play(duel))
        room = self.room if in_group else self.own(user)
        return await room.say(user, cell_names(suggest(duel.state).cells))

    async def play_round(self, *, in_group=False):
        """Play the duels that are live now to their ends."""
        ids = {duel.id for duel in await self.duels()}
        while live := [duel for duel in await self.duels() if duel.id in ids]:
            seen = await self.move_in(live[0], in_group=in_group)
            assert live[0] not in await self.duels(), seen.text


def code_in(seen):
    return re.search(r"(?:/start |enter |start=)(\w{16})", seen.text)[1]


async def follow(stage):
    """Have the boards drawn that changed by a request from another chat."""
    if stage.name != "console":
        await stage.scheduler.follow_others()
    await stage.advance(0)
