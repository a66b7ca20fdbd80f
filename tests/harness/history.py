"""A year of play, stored quickly: one game of each kind is really played, and its rows are copied.

Ann and Bob are members of `GROUP`. Ann's own games are nearly all in `PRIVATE`, her own chat.
"""

import json
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from sqlalchemy import case, func, insert, select, text

from bot.chat.adapter import Adapter
from bot.chat.events import Event, Person, Trigger
from bot.chat.service import ChatService
from bot.engine import Mode, cell_names, suggest
from bot.platforms.console.console import Line
from bot.play.ports import Ports
from bot.storage import games, jobs, schema
from bot.storage.contests.schema import contests, entrants, race_ratings
from bot.storage.jobs import Task
from bot.storage.places import Scope
from bot.storage.puzzles.schema import rushes
from bot.storage.totals import ALL_MODES, Period
from tests.harness.roster import enrol, people
from tests.harness.stage import START, Clock, QuickSearches

DAY = 24 * 60 * 60
ANN, BOB = Person("ann", "ann", "ann"), Person("bob", "bob", "bob")
GROUP, PRIVATE = Line("room", "ann").place, Line("ann", "ann", private=True).place


@dataclass(frozen=True)
class Size:
    members: int
    """Of the group. Each has totals, ratings and some of the last two weeks' dailies."""
    group_games: int
    own_games: int
    """Ann's: a daily for each of the `days`, and puzzles."""
    days: int
    races: int
    racers: int
    other_chats: int
    """Each has a live shared game, and a live puzzle of some member's."""
    other_games: int


SMALL = Size(20, 10, 10, 3, 2, 3, 2, 10)
LARGE = Size(2_000, 10_000, 10_000, 365, 300, 20, 3_000, 18_000)


async def run_due_jobs(service, around=nullcontext):
    while True:
        async with service.database.read() as tx:
            due = await jobs.due(tx, Scope(GROUP.platform), service.ports.clock(), tuple(Task), 1)
        if not due:
            return
        with around(due[0]):
            await service.run_job(Adapter(), due[0])


async def newest_contest(database):
    async with database.read() as tx:
        return await tx.scalar(select(func.max(contests.c.id)))


async def newest(database, kind, owner=None):
    """The newest game of a kind, or the newest that a person owns."""
    found = select(func.max(schema.games.c.id)).where(schema.games.c.kind == kind)
    if owner:
        theirs = select(schema.players.c.id).filter_by(external_id=owner.id)
        found = found.where(schema.games.c.owner.in_(theirs))
    async with database.read() as tx:
        return await games.by_id(tx, await tx.scalar(found))


async def stock(database, size):
    """Fill an empty database with what was played until `START`."""
    await _play_originals(database, START - (size.days + 1) * DAY)
    await enrol(database, GROUP, people(size.members - 2))
    async with database.location.connect() as connection:
        if database.location.file:
            await connection.exec_driver_sql("BEGIN")
        await connection.run_sync(lambda plain: _Copier(plain, size).copy_all())
        await connection.commit()


async def _play_originals(database, when):
    service = ChatService(database, Ports(QuickSearches(), clock := Clock(when), Random(1)))

    async def say(person, words, place=GROUP):
        await service.handle(Adapter(), Event(place, Trigger.TEXT, words, person))
        await run_due_jobs(service)

    async def play_out(kind, place):
        while not (game := await newest(database, kind)).over:
            await say(ANN, f"/move {cell_names(suggest(game.state).cells)}", place)

    for kind, words in (("daily", "/daily"), ("puzzle", "/puzzle")):
        await say(ANN, words, PRIVATE)
        await play_out(kind, PRIVATE)
    await say(ANN, "/newgame")
    await play_out("shared", GROUP)
    for person, words in ((ANN, "/race"), (BOB, "/join"), (ANN, "/go")):
        await say(person, words)
    clock.now += 10
    await run_due_jobs(service)
    for person in (ANN, BOB):
        await say(person, "/board")
        copy = await newest(database, "race", person)
        await say(person, cell_names(suggest(copy.state).cells))
        await say(person, "/finish")
    clock.now += 10
    await run_due_jobs(service)


class _Copier:
    def __init__(self, connection, size):
        self.connection, self.size, self.random = connection, size, Random(1)
        self.originals = {game["kind"]: game for game in self.rows(schema.games)}
        self.ann, self.private = (self.originals["daily"][key] for key in ("owner", "chat_id"))
        self.group = self.originals["shared"]["chat_id"]
        self.chat = next(chat for chat in self.rows(schema.chats) if chat["id"] == self.group)
        self.members = [player["id"] for player in self.rows(schema.players)]
        self.last_id = self.last_original = max(game["id"] for game in self.originals.values())
        self.new = {table: [] for table in schema.metadata.sorted_tables}

    def rows(self, table):
        ordered = select(table).order_by(*table.primary_key)
        return [dict(row) for row in self.connection.execute(ordered).mappings()]

    def copy_all(self):
        size, others = self.size, self.add_chats()
        for day in range(size.days, 0, -1):
            self.add_day(START - day * DAY, day, others)
        for chat in others:
            self.add_game("shared", START, chat, live=True)
            self.add_game("puzzle", START, chat, self.random.choice(self.members[2:]), live=True)
        self.add_standings()
        for table in (schema.totals, race_ratings):
            self.connection.execute(table.delete())
        for table, rows in self.new.items():
            if rows:
                self.connection.execute(insert(table), rows)
        self.copy_actions()
        if self.connection.dialect.name == "postgresql":
            for name in ("communities", "chats", "games"):
                sequence = f"pg_get_serial_sequence('{name}', 'id')"
                self.connection.execute(text(f"SELECT setval({sequence}, max(id)) FROM {name}"))
            self.connection.execute(text("ANALYZE"))

    def add_chats(self):
        community = self.rows(schema.communities)[-1]
        ids = range(100, 100 + self.size.other_chats)
        for each in ids:
            named = {"id": each, "external_id": f"other{each}"}
            self.new[schema.communities].append(community | named)
            self.new[schema.chats].append(self.chat | named | {"community_id": each})
        return ids

    def add_day(self, now, days_ago, others):
        size, day = self.size, str(datetime.fromtimestamp(now, UTC).date())

        def share_of(count):
            return range(count * (days_ago - 1) // size.days, count * days_ago // size.days)

        data = json.dumps({"day": day})
        daily = self.add_game("daily", now, self.private, self.ann, data=data)
        others_too = self.members[2:] if days_ago <= 14 else []
        for player in (self.ann, *self.random.sample(others_too, len(others_too) // 2)):
            game = daily if player == self.ann else None
            score = {"points": self.random.randrange(1, 40), "hints": 0}
            self.new[schema.attempts].append(dict(player_id=player, day=day, game_id=game, **score))
        [original] = self.rows(schema.dailies)
        self.new[schema.dailies].append(original | {"day": day})
        rush = {"started_at": now, "solved": 2, "trail": "++", "to_retry": []}
        self.new[rushes].append({"player_id": self.ann, **rush})
        for _ in share_of(size.own_games - size.days):
            self.add_game("puzzle", now, self.private, self.ann)
        for _ in share_of(size.group_games):
            self.add_game("shared", now, self.group)
        for _ in share_of(size.other_games):
            self.add_game("shared", now, self.random.choice(others))
        for _ in share_of(size.races):
            self.add_race(now)

    def add_game(self, kind, now, chat, owner=0, *, live=False, **more):
        self.last_id += 1
        starter = owner or self.random.choice([self.ann, *self.random.sample(self.members, 9)])
        game = self.originals[kind] | more
        game |= {"id": self.last_id, "chat_id": chat, "owner": owner, "starter": starter}
        game |= {"started_at": now, "ended_at": now + 60}
        if live:
            game |= {"live": True, "ended_at": None, "ending": None}
        self.new[schema.games].append(game)
        versions = dict.fromkeys(("version", "shown_version"), game["version"])
        where = {"subject_id": self.last_id, "chat_id": chat, "thread": ""}
        self.new[schema.screens].append(where | versions | {"message_id": "1", "timed": False})
        return self.last_id

    def add_race(self, now):
        [race], [entrant, _] = self.rows(contests), self.rows(entrants)
        contest = self.last_id = self.last_id + 1
        self.new[contests].append(race | {"id": contest, "opened_at": now, "ended_at": now + 60})
        racers = self.ann, *self.random.sample(self.members[1:], self.size.racers - 1)
        for place, player in enumerate(racers, 1):
            copy = self.add_game("race", now, self.group, player, contest_id=contest)
            theirs = {"contest_id": contest, "player_id": player, "copy_id": copy, "place": place}
            self.new[entrants].append(entrant | theirs)

    def add_standings(self):
        days = [datetime.fromtimestamp(START - ago * DAY, UTC).date() for ago in range(3)]
        periods = {period.key(day) for period in Period for day in days}
        for player in self.members:
            member = {"community_id": self.chat["community_id"], "player_id": player}
            merit = self.random.randrange(2, 500)
            figures = {"cells": merit, "points": 2 * merit, "games": 1, "wins": merit // 50}
            self.new[schema.totals] += [
                member | figures | {"period": period, "mode": mode}
                for period in sorted(periods)
                for mode in (Mode.SUM10.value, ALL_MODES)
            ]
            rating = {"mu": 20 + merit / 50, "sigma": 5, "rating": 1_000 + merit, "races": 3}
            self.new[race_ratings].append(member | rating)
        rated = {"duels": 1, "mu": 20 + schema.members.c.player_id % 97 / 10, "sigma": 5}
        self.connection.execute(schema.members.update().values(rated))

    def copy_actions(self):
        """Give each finished copy the log of its original, as played by its starter."""
        game, action = schema.games.c, schema.actions.c
        changed = {"game_id": game.id, "player_id": game.starter, "at": game.started_at}
        columns = {each.name: each for each in action if each is not action.id} | changed
        originals = {kind: original["id"] for kind, original in self.originals.items()}
        logs = (
            select(*columns.values())
            .join_from(
                schema.games, schema.actions, action.game_id == case(originals, value=game.kind)
            )
            .where(game.id > self.last_original, ~game.live)
            .order_by(game.id, action.version)
        )
        self.connection.execute(insert(schema.actions).from_select(list(columns), logs))
