"""Every command, the commonest buttons and every request of the page, on large and small data.

Run as `python -m tests.benchmarks.everything [days] [postgres]`. Two players spend each day alike
on both databases, whose sizes are in `tests.harness.history`. A command counts with the frames that
it draws, and a request with its reply. Pictures and searches do not count, since no stored row
changes their cost. Times are CPU time on SQLite, and elapsed time on TEST_POSTGRES_URL's server.
"""

import asyncio
import gc
import itertools
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from typing import get_args

from bot.chat.adapter import Adapter, Picker
from bot.chat.events import Event, Person, Trigger
from bot.chat.registry import COMMANDS
from bot.chat.replies import Answer, Redraw
from bot.chat.service import ChatService
from bot.engine import cell_names, suggest
from bot.locales.texts import texts_for
from bot.platforms.console.console import Line
from bot.play.ports import Ports
from bot.play.races.lobby import COUNTDOWN_SECONDS
from bot.play.rules.duel import to_play
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.jobs import Task
from bot.storage.kind_data import TURN_SECONDS
from bot.web.sockets.reading import REQUESTS
from tests.harness.databases import postgres_url
from tests.harness.history import (
    ANN,
    BOB,
    DAY,
    GROUP,
    LARGE,
    PRIVATE,
    SMALL,
    newest,
    newest_contest,
    run_due_jobs,
    stock,
)
from tests.harness.puzzling import next_move
from tests.harness.stage import Clock, QuickSearches
from tests.web.serving import good_move, invitation_of, secret_of, serving

TARGET, QUICK_MS, DAYS = 3, 10, 7
TABLES = ("", " week", " sum10", " points", " wins", " duels", " races", " daily", " page 2")
PAGE_TABLES = ("scores", "duels", "races", "daily")
BOBS_CHAT = Line(BOB.id, BOB.id, private=True).place
CAT = Person("cat", "cat", "cat")
OWN_CHATS = {ANN: PRIVATE, BOB: BOBS_CHAT, CAT: Line(CAT.id, CAT.id, private=True).place}
OTHER_GROUP = Line("hall", ANN.id).place
TIMED_JOBS = (Task.CONTEST_STEP, Task.COPY_CLOCK, Task.TOURNAMENT_STEP, Task.TOURNAMENT_NOTICE)

_event_ids = itertools.count()


class AdminsAdapter(Adapter):
    """With Telegram's grid of buttons, the dearest board to make. Everyone is an admin."""

    picker = Picker.ON_BOARD

    async def is_admin(self, place, person):
        return True


class OwnersChat:
    connected = True

    async def send_privately(self, user_id, text):
        return True


class Stopwatch(QuickSearches):
    """Keeps the times of named work, less those of the searches that it ran meanwhile."""

    def __init__(self, timer):
        self.times, self._timer, self._searched = defaultdict(list), timer, 0

    @contextmanager
    def timing(self, name):
        began = self._timer() - self._searched
        yield
        self.times[name].append(self._timer() - self._searched - began)

    async def _apart(self, search):
        began = self._timer()
        found = await search
        self._searched += self._timer() - began
        return found

    def search(self, *question):
        return self._apart(super().search(*question))

    def search_apart(self, *question):
        return self._apart(super().search(*question))

    def solve(self, *question, **more):
        return self._apart(super().solve(*question, **more))

    def review(self, *question):
        return self._apart(super().review(*question))

    def choose_move(self, *question):
        return self._apart(super().choose_move(*question))


class Day:
    """What Ann and Bob do in a day. A step that is declined fails the benchmark."""

    def __init__(self, server, stopwatch):
        self.server, self.service, self.timing = server, server.service, stopwatch.timing

    async def spend(self):
        tomorrow = self.server.clock.now + DAY
        in_chat = self.in_group, self.matches, self.in_private, self.invited
        for part in (*in_chat, self.contest, self.tournament, self.on_page, self.as_guests):
            await part()
            await self.wait(600)
        await self.wait(tomorrow - self.server.clock.now)

    async def wait(self, seconds):
        self.server.clock.now += seconds
        await run_due_jobs(self.service, self._timing_job)

    def _timing_job(self, job):
        return self.timing(f"Job {job.task}") if job.task in TIMED_JOBS else nullcontext()

    async def say(self, words, name="", *, by=ANN, place=GROUP, trigger=Trigger.TEXT, notes=()):
        """Time an event, and give its outcomes. A passing answer not in `notes` is a decline."""
        event, frames = Event(place, trigger, words, by, f"bench:{next(_event_ids)}"), []
        with self.timing((name or words) + (", in private" if place.private else "")):
            response = await self.service.handle(AdminsAdapter(), event)
            for reply in response.replies:
                if isinstance(reply, Redraw):
                    frames.append(
                        await self.service.frame(AdminsAdapter(), place, reply.subject_id)
                    )
        passing = [each for each in response.replies if isinstance(each, Answer) and each.passing]
        assert [each.content.text for each in passing] == list(notes), (words, passing)
        for frame in filter(None, frames):
            with self.timing("Noting a board as shown"):
                await self.service.shown(frame, "1")
        await self.wait(1)
        return response.outcomes

    async def tap(self, name, *words, **how):
        data = " ".join(map(str, (name, *words)))
        return await self.say(data, f"Button {name}", trigger=Trigger.TAP, **how)

    async def game(self, kind, owner=None):
        return await newest(self.server.database, kind, owner)

    async def cells(self, kind, owner=None):
        return cell_names(suggest((await self.game(kind, owner)).state).cells)

    async def in_group(self):
        await self.say("/newgame")
        game = (await self.game("shared")).id
        await self.say(f"/move {await self.cells('shared')}", "/move")
        for cell in (await self.cells("shared")).split():
            await self.tap("cell", game, cell)
        await self.tap("play", game)
        await self.tap("hint", game)
        for words in ("/board", "/hint", "/undo confirm", "/stop", "/newgame sum10"):
            await self.say(words)
        while not (game := await self.game("shared")).over:
            await self.say(await self.cells("shared"), "Plain cells")
        for name in ("review", "replay", "solve", "share"):
            await self.say(f"/{name}")
            await self.tap(name, game.id)
        await self.tap("again", game.id)
        await self.tap("stop", (await self.game("shared")).id)
        await self.say("/stop")
        await self.say("/settings daily 9", "/settings daily")
        await self.tap("post", notes=[texts_for()("daily-post-on", hour=9, zone="UTC")])
        await self.say("/settings daily off", "/settings daily")
        for table in TABLES:
            await self.say(f"/leaderboard{table}")
        await self.tap("leaderboard")
        for words in ("/season", "/season last", "/season champions", "/stats", "/stats bob"):
            await self.say(words)
        for words in ("/history", "/history races", f"/history {game.id}"):
            await self.say(words, words.replace(str(game.id), "ID"))
        for name in ("export", "play", "rules", "settings", "language", "privacy", "forgetme"):
            await self.say(f"/{name}")
        await self.say("/feedback thank you", "/feedback")
        for words in ("", " list", " block 1", " unblock 1"):
            await self.say(f"/owner{words}", place=PRIVATE)
        month = f"{datetime.fromtimestamp(self.server.clock.now, UTC):%Y-%m}"
        for words in ("xlsx", month):
            await self.say(f"/export {words}", f"/export {words}".replace(month, "MONTH"))
        await self.tap("export", "xlsx")
        for words in ("bar", "bar @bob", "unbar", "unbar @bob"):
            await self.say(f"/settings {words}")
        await self.say("/rules", by=BOB)  # a bar clears when he was last seen
        for words in ("/help", "/start", "/puzzle", "/stop"):
            await self.say(words)

    async def matches(self):
        await self.say("/duel bob")
        await self.say("/accept", by=BOB)
        opener = to_play(await self.game("duel")).external_id
        await self.say("/pass", by=ANN if opener == ANN.id else BOB)
        await self.say("/resign")
        await self.say("/race")
        await self.say("/join", by=BOB)
        await self.say("/go")
        await self.wait(COUNTDOWN_SECONDS)
        for racer in (ANN, BOB):
            await self.say("/board", "/board, in a race", by=racer)
            await self.say(await self.cells("race", racer), "Plain cells, in a race", by=racer)
            await self.say("/finish", "/finish, in a race", by=racer)
        await self.say(f"/export {(await self.game('race', ANN)).contest_id}", "/export ID")

    async def in_private(self):
        async def say(words, name=""):
            await self.say(words, name, place=PRIVATE)

        await say("/replay daily")
        await say("/daily")
        await say(await self.cells("daily", ANN), "Plain cells")
        for words in ("/board", "/finish", "/stats", "/history daily", "/remind", "/puzzle"):
            await say(words)
        while not (puzzle := await self.game("puzzle", ANN)).over:
            await say(next_move(puzzle), "Plain cells, in a puzzle")
        await self.tap("next", place=PRIVATE)
        for words in ("/stop", "/rush", "/stop", "/tutorial", "/stop"):
            await say(words)

    async def invited(self):
        """Bob invites, so that the friend is Ann, who has the long history."""
        his, hers = {"by": BOB, "place": BOBS_CHAT}, {"place": PRIVATE}
        await self.say("/newgame sum10", **his)
        await self.say(await self.cells("shared"), "Plain cells", **his)
        await self.say("/stop", **his)
        code = (await self.say("/invite", **his))[0].code
        await self.tap("invite", (await self.game("shared")).id, **his)
        await self.say(f"/start {code}", "/start CODE", **hers)
        copy = (await self.game("contest", ANN)).id
        for way_back in (("resume", copy), ("enter", code)):
            await self.say("/puzzle", **hers)
            await self.tap(*way_back, **hers)
        await self.say(await self.cells("contest", ANN), "Plain cells, invited", **hers)
        await self.say("/finish", "/finish, invited", **hers)
        await self.say("/contest", **hers)
        await self.say(f"/contest {code}", "/contest CODE", **hers)
        await self.tap("table", copy, **hers)
        await self.tap("contest", code, **his)
        await self.tap("return", copy, **hers)
        await self.say("/finish", "/finish, invited", **hers)
        await self.say("/invite", **hers)
        await self.tap("hush", code, notes=[texts_for()("invite-hushed")], **his)
        code = (await self.say("/duel", **his))[0].code
        await self.say(f"/start {code}", "/start CODE, of a duel", **hers)
        await self.say("/resign", **hers)

    async def contest(self):
        """Two groups play two timed boards in teams. Ann's time for the second runs out."""
        hers, theirs = {"place": PRIVATE}, {"place": OTHER_GROUP}
        words = "/contest new boards=2 time=1m teams=Red,Blue"
        code = (await self.say(words, "/contest new"))[0].code
        await self.say(f"/contest enter {code}", "/contest enter", **theirs)
        await self.say("/team")
        await self.say("/team Blue", "/team NAME", by=BOB)
        await self.tap("team", code, "#1", **hers)
        await self.say(await self.cells("contest", ANN), "Plain cells, in a contest", **hers)
        await self.say("/finish", "/finish, in a contest", **hers)
        await self.tap("nextboard", (await self.game("contest", ANN)).id, **hers)
        await self.wait(60)
        await self.say("/contest")
        await self.say("/contest end")
        await self.tap("copies", code)
        await self.say("/contest new", **hers)
        await self.tap("plan", "020000000", **hers)
        code = (await self.tap("planned", "020000000", **hers))[0].code
        await self.tap("entergroup", code)
        await self.say("/contest end")
        await self.say("/race teams=Red,Blue", "/race with teams")
        race = await newest_contest(self.server.database)
        await self.tap("side", race, "#2", by=BOB)
        await self.say("/stop", "/stop, of a lobby")

    async def tournament(self):
        """Three play two rounds. In the first one forfeits and comes back."""
        code = (await self.say("/tournament rounds=3", "/tournament new"))[0].code
        await self.say("/join", "/join, a tournament", by=BOB)
        await self.tap("withdraw", code, by=BOB)
        for player in (BOB, CAT):
            words, place = f"/start {code}", OWN_CHATS[player]
            await self.say("/rules", by=player)
            await self.say(words, "/start CODE, of a tournament", by=player, place=place)
        await self.tap("begin", code)
        absent, forfeited = await self.opener(), await self.game("duel")
        await self.wait(TURN_SECONDS)
        await self.tap("comeback", forfeited.id, **absent)
        opener = await self.opener()
        await self.say(await self.cells("duel"), "Plain cells, in a tournament", **opener)
        await self.say("/resign", "/resign, in a tournament", **opener)
        await self.say("/tournament")
        await self.say("/tournament", place=PRIVATE)
        await self.say("/tournament leave", by=BOB)
        await self.say("/tournament stop")

    async def opener(self):
        """Who opens the newest duel, and their own chat."""
        opener = to_play(await self.game("duel")).external_id
        return next({"by": by, "place": own} for by, own in OWN_CHATS.items() if by.id == opener)

    async def connect(self, name, /, **hello):
        with self.timing(name):
            return await self.server.connect(**hello)

    async def ask(self, page, kind, name="", /, *, pane=None, **fields):
        """Time a request until its reply, and until a pane has changed, if one is named."""
        before = page.games.get(pane)
        with self.timing(f"Page: {kind} {name}".strip()):
            reply = await page.ask(kind, **fields)
            assert reply["status"] in ("done", "wait") or kind == "try", (kind, reply)
            game = pane and await page.game(pane, lambda game: game != before)
        await self.wait(1)
        return game or reply

    async def on_page(self):
        secrets = [secret_of(await self.server.link(each.id)) for each in (ANN, BOB)]
        ann = await self.connect("Page: connecting", secret=secrets[0])
        await self.shared_on_page(ann)
        await self.own_on_page(ann)
        for kind in (
            "rules",
            "progress",
            "training",
            "home",
            "places",
            "history",
            "races",
            "calendar",
        ):
            await self.ask(ann, kind)
        for table in PAGE_TABLES:
            await self.ask(ann, "leaderboard", table, table=table)
        for which in ("current", "last", "champions"):
            await self.ask(ann, "season", which, which=which)
        await self.ask(ann, "language", language="en")
        bob = await self.server.connect(secret=secrets[1])
        await self.race_on_page(ann, bob)
        secret = secret_of(await self.server.link(ANN.id, private=True))
        alone = await self.connect("Page: connecting, in private", secret=secret)
        await self.ask(alone, "remind")
        await self.invitation_on_page(alone, bob)
        await self.link_on_page(alone, bob)
        for page in (ann, bob, alone):
            await page.socket.close()

    async def invitation_on_page(self, ann, bob):
        game = await self.ask(ann, "new", "in private", pane="shared")
        await ann.ask("move", game=game["id"], cells=good_move(game))
        await ann.ask("stop", game=game["id"], confirmed=True)
        code = (await self.ask(ann, "invite-friend", game=game["id"]))["card"]["table"]
        copy = (await self.ask(bob, "enter", "an invitation", code=code))["game"]
        await self.ask(bob, "resume", game=copy["id"])
        await self.ask(bob, "move", "in an invitation", game=copy["id"], cells=good_move(copy))
        await bob.ask("finish", game=copy["id"])
        await self.ask(bob, "contest", code=code)
        rematch = (await self.ask(bob, "return", game=copy["id"]))["game"]
        await bob.ask("finish", game=rematch["id"])

    async def link_on_page(self, ann, bob):
        await self.ask(ann, "call-off", code=(await ann.ask("duel-link"))["card"]["duel"])
        code = (await self.ask(ann, "duel-link"))["card"]["duel"]
        duel = (await self.ask(bob, "enter", "a duel", code=code, confirmed=True))["game"]
        await self.ask(bob, "resign", "a duel by link", game=duel["id"])

    async def shared_on_page(self, page):
        async def change(kind, **fields):
            return await self.ask(page, kind, pane="shared", game=game["id"], **fields)

        game = await self.ask(page, "new", pane="shared")
        while game["state"] == "live":
            game = await change("move", cells=good_move(game))
        for kind in ("open", "replay", "solve"):
            await self.ask(page, kind, game=game["id"])
        while (await page.ask("review", game=game["id"]))["status"] == "wait":
            await self.wait(1)
        for made in (await self.ask(page, "review", game=game["id"]))["review"]["mistakes"]:
            cells = made["line"][0]["cells"]
            await self.ask(page, "try", game=game["id"], move=made["move"], cells=cells)
        await page.ask("new")
        game = await page.game(where=lambda game: game["state"] == "live")
        await change("move", cells=good_move(game))
        await change("undo", confirmed=True)
        await self.ask(page, "hint", game=game["id"])
        await self.ask(page, "stop", game=game["id"], confirmed=True)
        await self.ask(page, "duel")
        await self.ask(page, "resign", game=(duel := (await self.game("duel")).id))
        await self.ask(page, "rematch", game=duel)
        await self.ask(page, "pass", game=(duel := (await self.game("duel")).id))
        await page.ask("resign", game=duel)

    async def own_on_page(self, page):
        async def begin(request, kind, name="", **fields):
            await self.ask(page, request, name, **fields)
            return await self.game(kind, ANN)

        await page.ask("stop", game=(await begin("tutorial", "tutorial")).id)
        await page.ask("stop", game=(puzzle := await begin("puzzle", "puzzle")).id)
        await self.ask(page, "way", game=puzzle.id)
        puzzle, wrong = await begin("rush", "rush"), None
        while not wrong or puzzle.moves:  # until one is missed, which is then retried
            cells = next_move(puzzle, sound=False)
            wrong = wrong or cells
            cells = cells or next_move(puzzle) or await self.cells("rush", ANN)
            await page.ask("move", game=puzzle.id, cells=cells.split())
            puzzle = await self.game("rush", ANN)
        await page.ask("stop", game=puzzle.id)
        await page.ask("stop", game=(await begin("retry", "puzzle")).id)
        await self.ask(page, "daily")
        yesterday = self.server.yesterday
        await page.ask("stop", game=(await begin("daily", "practice", "past", day=yesterday)).id)

    async def race_on_page(self, ann, bob):
        await self.ask(ann, "race")
        race = (await ann.scoreboard(lambda race: race["stage"] == "lobby"))["id"]
        for page, kind in ((bob, "join"), (bob, "leave"), (bob, "join"), (ann, "go")):
            await self.ask(page, kind, game=race)
        await self.wait(COUNTDOWN_SECONDS)
        for page in (ann, bob):
            copy = (await self.ask(page, "copy"))["game"]
            await self.ask(page, "move", "in a race", game=copy["id"], cells=good_move(copy))
            await self.ask(page, "finish", game=copy["id"])

    async def as_guests(self):
        host = await self.connect("Page: connecting, as a new guest", name="Host")
        friend = await self.server.connect(name="Friend", invitation=await invitation_of(host))
        await self.ask(host, "invite")
        await self.ask(host, "private-link")
        seen = []
        for answer in ("decline", "accept"):
            await self.ask(host, "challenge", rival=friend.id)
            [offer] = await friend.until(
                lambda: [each["id"] for each in friend.room["challenges"] if each["id"] not in seen]
            )
            seen.append(offer)
            await self.ask(friend, answer, challenge=offer)
        await host.ask("resign", game=(await host.game())["id"])
        await self.organising(host, friend)
        await self.ask(friend, "forget", confirmed=True)
        await self.ask(host, "sign-out", confirmed=True)
        for page in (friend, host):
            await page.socket.close()

    async def organising(self, host, friend):
        third = await self.server.connect(name="Third", invitation=await invitation_of(host))
        other = await self.server.connect(name="Other")
        code = (await self.ask(host, "new-contest", teams="A,B"))["contest"]["code"]
        await self.ask(other, "enter-group", code=code)
        await self.ask(friend, "team", code=code, team="A")
        for kind in ("way-in", "events", "role", "guests", "end", "copies"):
            await self.ask(host, kind, code=code, confirmed=True)
        code = (await self.ask(host, "new-tournament", seconds=90))["contest"]["code"]
        for page, kind in (
            (third, "enter"),
            (third, "withdraw"),
            (third, "enter"),
            (friend, "enter"),
        ):
            await self.ask(page, kind, "a tournament", code=code)
        for kind in ("begin", "contest", "end"):
            await self.ask(host, kind, "a tournament", code=code, confirmed=True)
        await self.ask(host, "rename", guest=third.id, name="Fourth")
        for kind in ("promote", "demote", "remove", "readmit"):
            await self.ask(host, kind, guest=third.id, confirmed=True)
        for page in (third, other):
            await page.socket.close()


def left_out(names):
    """List the commands and the page's requests that are not among the names of what was timed."""
    kinds = (get_args(each.model_fields["type"].annotation) for each in REQUESTS)
    wanted = [f"/{name}" for name in COMMANDS]
    wanted += [f"Page: {kind}" for kind in itertools.chain(["connecting"], *kinds)]
    wanted += [f"Job {task}" for task in TIMED_JOBS]
    timed = [f"{name.replace(',', '')} " for name in names]
    return [each for each in wanted if not any(name.startswith(f"{each} ") for name in timed)]


async def open_day(stack, database, size, timer=time.process_time):
    """Stock a database and serve it. Gives its day, and the times that days will fill."""
    await stock(database, size)
    stopwatch = Stopwatch(timer)
    owners = frozenset([(PRIVATE.platform, ANN.id)])
    service = ChatService(database, Ports(stopwatch, Clock(), Random(1), owners=owners))
    service.to_owners.senders[PRIVATE.platform] = OwnersChat()
    server = await stack.enter_async_context(serving(database, service))
    return Day(server, stopwatch), stopwatch.times


def report(small, large):
    rows = [(median(large[name]) * 1e3, median(small[name]) * 1e3, name) for name in large]
    missed = left_out(large)
    for name in missed:
        print(f"{name} has no entry: MISSED")
    print(f"{'':40}{'Small':>8}{'Large':>8}{'Ratio':>7}{'Worst':>8}")
    for slow, quick, name in sorted(rows):
        met = slow < QUICK_MS or slow / quick <= TARGET
        missed += [] if met else [name]
        figures = f"{quick:8.1f}{slow:8.1f}{slow / quick:7.2f}{max(large[name]) * 1e3:8.1f}"
        print(f"{name:40}{figures}{'' if met else '  MISSED'}")
    verdict = "MISSED" if missed else "met"
    print(f"Medians in ms. Target: a ratio of at most {TARGET}, or under {QUICK_MS} ms: {verdict}")
    return not missed


async def main(day_count=DAYS, kind="sqlite"):
    async with AsyncExitStack() as stack:
        folder, sides = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for size in (SMALL, LARGE):
            location, timer = Location.of_file(folder / f"{size.members}.db"), time.process_time
            if kind == "postgres":
                url = await stack.enter_async_context(postgres_url())
                location, timer = Location.parse(url), time.perf_counter
            database = await stack.enter_async_context(Database.open(location))
            sides.append(await open_day(stack, database, size, timer))
        for day, times in sides:  # fills the caches
            await day.spend()
            times.clear()
        gc.collect()
        gc.freeze()  # as the bot does once it has started
        for number in range(int(day_count)):
            for day, _ in sides if number % 2 else reversed(sides):
                await day.spend()
    return report(*(times for _, times in sides))


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(*sys.argv[1:])))
