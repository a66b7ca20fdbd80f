"""A tournament and a contest on the far Bot API, each with a kill. The clock is fake."""

import asyncio
import re
from collections import Counter

from tests.faults.events import MONDAY, Swiss, ask, code_of, exported, far_club, play_board, soon
from tests.harness.steps import DAY, HOUR
from tests.harness.virtual_time import in_virtual_time


@in_virtual_time
async def test_a_tournament_of_64_with_no_shows_a_late_entry_and_a_kill(tmp_path):
    async with far_club(tmp_path, 64) as club:
        tg, group, swiss = club.tg, club.group, Swiss(club)
        *early, late = club.members
        admin, stranger, sleeper, tired = early[:4]
        group.admins.add(admin)
        code = code_of(await ask(club, admin, "/tournament sum10 4 10s rounds=3", "start=", group))

        async def join(user):
            await asyncio.sleep(club.random.uniform(0, 20))
            club.say(user, "/join")
            if user is not stranger:  # who never opens the bot's own chat
                await asyncio.sleep(1)
                await ask(club, user, f"/start {code}", "will come here", tg.private(user))

        async def kill_among_the_first_boards():
            def shown():
                return sum("round 2" in posts[-1].text for posts in tg.posts.values() if posts)

            await soon(lambda: shown() > 10)
            assert shown() < 50
            await club.bot.kill_and_restart()

        await asyncio.gather(*map(join, early))
        began = await ask(club, admin, "/go", "round 1 of 3", group)
        assert began.text.endswith(f"cannot write in private to: {stranger.name}")
        await asyncio.gather(swiss.play_round(1, early, {stranger, sleeper}), join(late))
        present = set(club.members) - {stranger, sleeper}
        await asyncio.gather(swiss.play_round(2, present, {tired}), kill_among_the_first_boards())
        await swiss.play_round(3, present - {tired})

        podium, table = await tg.sees(group, "🥇", began.time), swiss.table()
        rows = await exported(club, admin, group, "tournament")
        merits = [
            (float(r["score"]), float(r["buchholz"]), float(r["sonneborn_berger"])) for r in rows
        ]
        assert dict(zip((row["name"] for row in rows), merits, strict=True)) == table
        assert len(table) == 64 and merits == sorted(merits, reverse=True)
        assert len(set(map(frozenset, swiss.results))) == len(swiss.results) == 92
        assert table[re.search(r"🥇 (\w+)", podium.text)[1]] == max(table.values())
        assert club.bot.rows("SELECT count(*) FROM actions WHERE kind = 'timeout'") == [(3,)]


@in_virtual_time
async def test_a_weeks_contest_of_three_groups_with_a_kill_at_its_podium(tmp_path):
    async with far_club(tmp_path, 36) as club:
        tg, bot, points = club.tg, club.bot, Counter()
        groups = {"Red": club.group, "Green": tg.group(), "Blue": tg.group()}
        teams = {name: club.members[at::3] for at, name in enumerate(groups)}
        code = None
        for name, group in groups.items():
            group.admins.add(admin := teams[name][0])
            words = f"enter {code} {name}" if code else "new sum10 6 boards=2 best=5 7d"
            code = code_of(await ask(club, admin, f"/contest {words}", "is open", group))
            for user in teams[name]:
                group.send(user, "/contest")
            await asyncio.sleep(60)

        async def play(user, *, finishes):
            points[user.name] += await play_board(club, user, code, club.random.randint(0, 4))
            if finishes:
                club.say(user, "/finish", tg.private(user))

        players = club.members[:-3]
        for day in range(7):
            await bot.skip_to(MONDAY + day * DAY + HOUR)
            firsts, seconds = (players[day::4], []) if day < 4 else ([], players[day - 4 :: 4])
            await asyncio.gather(
                *(play(user, finishes=True) for user in firsts),
                *(play(user, finishes=False) for user in seconds),
            )
        [(end,)] = bot.rows("SELECT ends_at FROM contests")
        await bot.skip_to(end - 1)
        await soon(lambda: bot.rows("SELECT 1 FROM contest_groups WHERE told = 3"))
        await bot.kill_and_restart()
        await bot.skip_to(end + 2 * HOUR)

        best = {
            name: sum(sorted(points[user.name] for user in team)[-5:])
            for name, team in teams.items()
        }
        # Only a message that was on its way at the kill may come twice.
        podiums = [sum("is over" in p.text for p in tg.posts[each.id]) for each in groups.values()]
        assert sorted(podiums) in ([1, 1, 1], [1, 1, 2])
        for name, group in groups.items():
            texts = [post.text for post in tg.posts[group.id]]
            for words in ("is open", "1 day left"):
                assert sum(words in text for text in texts) == 1, (words, texts)
            assert all(f": {best[team]} ·" in texts[-1] for team in teams), texts[-1]
            rows = await exported(club, teams[name][0], group, "contest")
            assert {row["name"]: int(row["points"]) for row in rows} == {
                user.name: points[user.name] for user in players
            }
