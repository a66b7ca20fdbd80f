"""Running races through `bot.play` alone, and in a chat."""

from dataclasses import replace

import pytest

from bot.engine import Mode, cell_names, suggest
from bot.play import moves
from bot.play.contests import entries
from bot.play.context import Purpose, Request
from bot.play.outcomes import Declined, Why
from bot.play.preferences import Variant
from bot.play.races import clock, lobby
from bot.play.races.clock import Attendance
from bot.play.races.views import scoreboard_of
from bot.play.timing import OUTAGE_SECONDS
from bot.storage import games, jobs, places, players
from bot.storage.contests import contests, entrants
from bot.storage.contests.contests import Stage
from bot.storage.jobs import Task
from bot.storage.places import Audience, Scope
from tests.harness.stage import Seen
from tests.harness.wordless import Table

TERMS = lobby.Terms(Variant(Mode.SUM10), 5, 60)


async def why_not(attempt):
    with pytest.raises(Declined) as raised:
        await attempt
    return raised.value.code


def _no_race():
    raise Declined(Why.NO_RACE)


class Track(Table):
    """A place where races are run, with the jobs that a scheduler would do."""

    attendance = Attendance.LISTENING
    race_id = None

    def own_chat(self, name):
        """The same process, in someone's private chat."""
        there = Track(self.service.database, clock=self.clock)
        there.place = replace(self.place, community=name, chat=name, audience=Audience.PLAYER)
        return there

    async def in_race(self, name, action, *arguments):
        async def act(play):
            return await action(play, await lobby.current(play) or _no_race(), *arguments)

        return await self.run(name, act)

    async def open(self, starter, *others, terms=TERMS, at_once=True):
        self.race_id = (await self.run(starter, lobby.open_lobby, terms)).id
        for name in others:
            await self.in_race(name, lobby.join)
        for name in (starter, *others):
            await self.run(name, lobby.route_copy, at_once=at_once)

    async def start(self, starter, *others, **how):
        await self.open(starter, *others, **how)
        await self.in_race(starter, lobby.go, 0)
        await self.wait(0)
        assert (await self.scoreboard()).race.stage is Stage.RUNNING

    async def on_copy(self, name, action, *arguments):
        async def act(play):
            return await action(play, await entries.live_copy(play), *arguments)

        return await self.run(name, act)

    async def score(self, name):
        return await self.on_copy(
            name, lambda play, copy: moves.move(play, copy, suggest(copy.state).cells)
        )

    async def wait(self, seconds, step=10):
        """Let time pass in steps that are too short to look like an outage."""
        while True:
            self.clock.now += (passed := min(step, seconds))
            await self._do_jobs()
            if not (seconds := seconds - passed):
                return

    async def scoreboard(self):
        async def read(play):
            race = await lobby.current(play) or await contests.by_id(play.tx, self.race_id)
            return await scoreboard_of(play.tx, race)

        return await self.unasked(read)

    async def unasked(self, action, *arguments, job=None):
        request = Request(self.place, purpose=Purpose.BACKGROUND, job=job, **self.timing)
        return await self.service.run(request, lambda play: action(play, *arguments))

    async def _do_jobs(self):
        while True:
            async with self.service.database.read() as tx:
                tasks = Task.RACE_PAR, Task.RACE_CLOCK
                due = await jobs.due(tx, Scope(self.place.platform), self.clock(), tasks, 1)
            if not due:
                return
            if (job := due[0]).task is Task.RACE_PAR:
                await self.unasked(clock.find_par, job.key, job=job)
            else:
                await self.unasked(clock.look, job.key, self.attendance, job=job)


async def copy_of(room, user):
    """A racer's live copy, wherever it lies."""
    async with room.stage.database.read() as tx:
        chat = await places.find(tx, room.place)
        player = await players.find(tx, chat, chat.place.platform, room.user_id(user))
        entry = await entrants.entry_of(tx, player.id)
        return await games.by_id(tx, entry and entry.copy_id)


async def good_move(room, user):
    return cell_names(suggest((await copy_of(room, user)).state).cells)


async def pass_time(room, user, seconds):
    """Wait in steps that are too short for an outage, with the scheduler's look for boards."""
    stage, before = room.stage, room.visible(user)
    while True:
        await stage.advance(step := min(seconds, OUTAGE_SECONDS))
        if stage.name != "console":
            await stage.scheduler.follow_others()
            await stage.settle()
        if not (seconds := seconds - step):
            return Seen(message for message in room.visible(user) if message not in before)


async def start(room, starter, *others, words="30s"):
    await room.say(starter, f"/race {words}")
    for user in others:
        await room.say(user, "/join")
    return await room.say(starter, "/go")
