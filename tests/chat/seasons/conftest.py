"""A club on the console. Its clock starts at noon on Wednesday 11 March 2026."""

import pytest

from tests.harness.steps import DAY, score_alone


class Club:
    def __init__(self, stage, room):
        self.stage, self.room, self._alone = stage, room, {}

    async def join(self, *users):
        for user in users:
            await self.room.say(user, "/help")

    async def play(self, user, moves=1):
        """Play some moves of today's daily in private, and give their share of par."""
        if user not in self._alone:
            self._alone[user] = self.stage.private(user)
        alone = self._alone[user]
        await alone.say(user, "/daily")
        for _ in range(moves):
            await score_alone(alone, user)
        await alone.say(user, "/leaderboard daily")
        return alone.output["leaderboard"][0]["percent"]

    async def table(self, user, words=""):
        await self.room.say(user, f"/season {words}")
        return [(row["user"], row["score"]) for row in self.room.output["leaderboard"]]

    async def days_pass(self, count=1):
        await self.stage.advance(count * DAY)


@pytest.fixture
def club(console, room):
    return Club(console, room)
