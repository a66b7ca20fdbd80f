"""The club's calendar, and what came of it."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from tests.benchmarks.club import audit
from tests.benchmarks.club.members import RACE_SECONDS, Club
from tests.benchmarks.club.world import Bot, ClubTelegram
from tests.harness.steps import DAY, HOUR, MINUTE
from tests.harness.virtual_time import in_virtual_time

LAG_TARGET = 10
_SEASON_ENDS = datetime(2026, 3, 16, tzinfo=UTC).timestamp()
_POST_HOUR, _RACE_HOUR = 9, 19


@dataclass(frozen=True)
class Outcome:
    doings: Counter
    """How much was played."""
    floods: list
    lost: list
    unsent: list
    """Stored moves that were late, or are there twice."""
    lags: list[float]
    lag_at_the_kill: float
    """The worst among the moves that were not yet shown at the kill, or came before the restart."""
    catching_up: float
    """The seconds from the restart until all of those were shown."""
    season: dict[str, int]
    season_by_the_log: dict[str, int]
    crownings: list[str]


class Week:
    def __init__(self, club):
        self._club, self._tg, self._bot = club, club.tg, club.bot
        self._admin, self.lags, self.outage = club.members[0], {}, None

    async def set_up(self):
        club = self._club
        club.group.admins.add(self._admin)
        for setting, hour in (("daily", _POST_HOUR), ("race", _RACE_HOUR)):
            asked = club.say(self._admin, f"/settings {setting} {hour}")
            await self._tg.sees(club.group, f"{hour}:00", asked)

    async def day(self, midnight, newcomers, *, killed):
        """Play one day. Newcomers play the daily, but have not come to the group yet."""
        club = self._club
        present = [member for member in club.members if member not in newcomers]
        post = await self._comes(midnight + _POST_HOUR * HOUR, "Daily")
        keen = [member for member in club.members if club.random.random() < 0.8]
        await asyncio.gather(*(club.play_daily(m, None if m in newcomers else post) for m in keen))
        await self._evening(midnight + _RACE_HOUR * HOUR, present, killed)

    async def final_table(self):
        await self._comes(_SEASON_ENDS + _POST_HOUR * HOUR, "Daily")
        asked = self._club.say(self._admin, "/export last season")
        post = await self._tg.sees(self._club.group, ".csv", asked)
        return audit.exported(post.message.document)

    async def _evening(self, start, present, killed):
        """Hold the race. The few who stay out of it duel and share a game in the same chat."""
        club, duels = self._club, 3 if len(present) > 20 else 1
        order = club.random.sample(present, len(present))
        duellists, sharers, racers = (
            order[: 2 * duels],
            order[2 * duels :][:2],
            order[2 * duels + 2 :],
        )
        lobby = await self._comes(start - 10 * MINUTE, "Club race")
        await asyncio.gather(*(club.join(racer, lobby) for racer in racers))
        await self._bot.skip_to(start - 30)
        await asyncio.gather(
            *(club.race(racer, start) for racer in racers),
            *map(club.duel, duellists[::2], duellists[1::2]),
            club.share_a_game(sharers),
            *([self._kill(start + RACE_SECONDS / 2)] if killed else []),
        )
        result = await self._tg.sees(club.group, "wins the race", start)
        self.lags |= audit.scoreboard_lags(club, start, result.time)

    async def _kill(self, moment):
        await asyncio.sleep(moment - self._tg.now())
        await self._bot.kill_and_restart()
        self.outage = moment, self._tg.now()

    async def _comes(self, moment, words):
        await self._bot.skip_to(moment)
        return await self._tg.sees(self._club.group, words, moment)


@in_virtual_time
async def play(folder, members, days, seed=1):
    """Play a season's last days. In the middle one the bot is killed and new members come."""
    first = _SEASON_ENDS - days * DAY
    async with ClubTelegram(first) as tg:
        bot = Bot(tg, folder, seed)
        club = Club(tg, bot, members, Random(seed))
        week, newcomers = Week(club), club.members[-max(1, members // 20) :]
        bot.start()
        try:
            await week.set_up()
            for number in range(days):
                early = newcomers if number < days // 2 else []
                await week.day(first + number * DAY, early, killed=number == days // 2)
            season = await week.final_table()
        finally:
            await bot.stop()
    down, up = week.outage
    at_the_kill = {at: lag for at, lag in week.lags.items() if at <= up and at + lag >= down}
    return Outcome(
        club.doings + Counter({"moves": len(club.log), "requests": tg.call_counts.total()}),
        tg.flood_errors,
        *audit.unmatched_moves(club),
        [lag for at, lag in week.lags.items() if at not in at_the_kill],
        max(at_the_kill.values(), default=0),
        max((at + lag - up for at, lag in at_the_kill.items()), default=0),
        season,
        audit.season(club),
        [post.text for post in tg.posts[club.group.id] if "is over." in post.text],
    )
