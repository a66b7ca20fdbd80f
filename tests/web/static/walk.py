"""Two players who take turns to do whatever their pages offer, at random.

A step begins only when both pages agree with the database, and the server's clock moves only as a
step of its own. So no refusal is due to a race, and each one is a fault.
"""

import asyncio
import json
import time
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from math import sqrt
from random import Random

from playwright.async_api import Error

from bot.engine import suggest
from bot.play import limits
from bot.play.outcomes import Why
from bot.play.races.views import scoreboard_of
from bot.play.rules import duel
from bot.play.rules.tutorial import exercise_of
from bot.play.web import rivals
from bot.storage import games, jobs, places
from bot.storage.contests import contests
from bot.storage.jobs import CLOCKS, Task
from bot.storage.kind_data import Kind
from bot.storage.places import Scope
from bot.storage.records import Act
from bot.storage.web import access
from tests.web.serving import PATIENCE
from tests.web.static.visitor import DOUBLE_TAP_SECONDS

TICK = 3
"""The clock moves by multiples of this, since a page's runs on for 1.5 s between its pings."""
WAITS = [TICK] * 4 + [15] * 4 + [63] * 3 + [660, 1800]
START = datetime(2027, 1, 31, 23, 30, tzinfo=UTC).timestamp()
"""Most walks see the end of a day, and with it of a week and a month."""
REDRAW_SECONDS = 0.3
RATE_LIMITS = {each.why for each in vars(limits).values() if isinstance(each, limits.Limit)}

WATCH_SOCKET = """
window.unanswered = new Set();
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.socket = this;
    this.addEventListener("message", ({ data }) => unanswered.delete(JSON.parse(data).id));
  }
  send(text) {
    const { id } = JSON.parse(text);
    if (id) unanswered.add(id);
    super.send(text);
  }
};
"""
LOOK = """() => {
  if (!window.socket) return null;
  const { state, shownGame } = modules["state.js"];
  if (socket.readyState !== WebSocket.OPEN || !state.isSettled || unanswered.size) return null;
  const { t } = modules["common/texts.js"];
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const label = (node) => (node.ariaLabel ?? node.innerText).replace(/\\s+/g, " ").trim();
  const sheet = document.querySelector("dialog[open]");
  const endsAWalker = ["sign-out", "forget", "remove"].map((each) => t(`web-do-${each}`));
  window.offered = all("button:enabled, select, summary, label:has(:enabled)", sheet ?? document)
    .filter((node) => !endsAWalker.includes(label(node)));
  const WEIGHTS = [
    ["#alerts .primary", 30],
    [`label:nth-last-child(-n + 3):has([name="${t("web-rival")}"])`, 30], // any but the bot
    ["#controls *, #alerts *, #page .tiles:not(.more) *", 12],
    [".primary, #menu *", 8],
    ["label, summary", 2],
    ["*", 4],
  ];
  const brief = (game) => game && { id: game.id, version: game.version, state: game.state };
  return {
    you: state.welcome.you.id,
    now: modules["server/requests.js"].connection.now(),
    address: state.route.address,
    bar: location.hash.slice(2),
    depth: history.state?.depth ?? 0,
    missing: state.missing,
    sheet: Boolean(sheet),
    replay: Boolean(state.review),
    shown: brief(shownGame()),
    panes: [state.games.shared, state.games.own].filter(Boolean).map(brief),
    boards: state.boards.map(({ id }) => id),
    race: state.race,
    room: state.room,
    rows: all("#stage > .board [role=row]").map((row) => row.textContent),
    used: all("#stage > .board :is([data-seat], [data-given])").map((cell) => cell.dataset.cell),
    playable: all("#stage > .board [aria-readonly=false]").length > 0,
    called: all(":is(.alert, .turn)[data-yours]", sheet ?? document).length > 0,
    titled: document.title.startsWith(t("web-your-turn")),
    offered: offered.map((node) => ({
      label: node.matches("select") ? "a list" : label(node),
      options: node.options?.length ?? 0,
      weight: WEIGHTS.find(([selector]) => node.matches(selector))[1],
    })),
  };
}"""
AIM = """(at) => {
  offered[at].scrollIntoView({ block: "center", inline: "center" });
  const { x, y, width, height } = offered[at].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
SELECT = """([at, option]) => {
  offered[at].selectedIndex = option;
  offered[at].dispatchEvent(new Event("change", { bubbles: true }));
}"""


@dataclass
class StillClock:
    """A clock that moves only when it is put forward."""

    ahead: int = 0

    def __call__(self):
        return START + self.ahead


class Walker:
    """One of the players, with what their page showed when it was last looked at."""

    def __init__(self, name, visitor):
        self.name, self.visitor, self.page = name, visitor, visitor.page
        self.view, self.game, self.refusals, self.tapped = None, None, [], 0
        self.links = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))

    @classmethod
    async def of(cls, name, visitor):
        await visitor.page.add_init_script(WATCH_SOCKET)
        return cls(name, visitor)

    def _note_frame(self, frame):
        reply = json.loads(frame)
        if card := reply.get("card"):
            self.links.append(card["link"]["url"])
        if reply.get("status") not in ("declined", "refused") or reply["code"] in RATE_LIMITS:
            return
        request = next(each for each in self.visitor.sent if each.get("id") == reply["id"])
        # A game in which nothing happened is not kept, though its address is in the history.
        is_gone = (request["type"], reply["code"]) == ("open", Why.NO_SUCH_GAME)
        # A link is no button: it may be used up, or be opened in the middle of a race.
        is_link = request["type"] == "enter" and "#/contest/" in self.page.url
        if not (is_gone or is_link):
            self.refusals.append((request["type"], reply["code"], reply["text"]))

    async def look(self):
        """None while the page reloads itself, as it does to seek a game in another place."""
        try:
            return await self.page.evaluate(LOOK)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return None

    async def tap(self, at, times):
        """Taps are dated, so a busy machine cannot stretch a double tap into two."""
        x, y = await self.page.evaluate(AIM, at)
        await asyncio.sleep(self.tapped + DOUBLE_TAP_SECONDS - time.time())
        self.tapped = time.time()
        for count in range(1, times + 1):
            click = {"x": x, "y": y, "button": "left", "clickCount": count}
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "timestamp": self.tapped, **click}
                await self.visitor.devtools.send("Input.dispatchMouseEvent", event)


class Walk:
    def __init__(self, server, walkers, seed):
        self.server, self.walkers, self.random = server, walkers, Random(seed)
        self.steps, self._taps = [], Counter()

    async def step(self):
        walker = self.random.choice(self.walkers)
        view = walker.view
        weights = {
            self._tap: 70 * bool(view["offered"]),
            self._move: 35 * self._may_move(walker),
            self._wait: 7,
            self._back: 4 * bool(view["depth"]),
            self._forward: 2,
            self._reload: 2,
            self._drop: 2,
            self._follow_link: 25 * bool(self._links_for(walker)),
        }
        [act] = self.random.choices(list(weights), list(weights.values()))
        self.steps.append(f"{walker.name} at #/{view['address']}: {act.__name__[1:]}")
        await act(walker)
        await self.settle()
        if act == self._tap and walker.view["address"] != view["address"]:
            assert not walker.view["missing"]

    def _note(self, detail):
        self.steps[-1] += f" {detail}"

    async def _tap(self, walker):
        offered = walker.view["offered"]
        # What has often been tapped gives way to what has not.
        weights = [each["weight"] / sqrt(1 + self._taps[each["label"]]) for each in offered]
        [at] = self.random.choices(range(len(offered)), weights)
        self._taps[offered[at]["label"]] += 1
        self._note(f"“{offered[at]['label']}”")
        if options := offered[at]["options"]:
            self._note(option := self.random.randrange(options))
            await walker.page.evaluate(SELECT, [at, option])
        elif self.random.random() < 0.15:
            self._note("twice")
            await walker.tap(at, 2)
        else:
            await walker.tap(at, 1)

    def _may_move(self, walker):
        view, game = walker.view, walker.game
        if view["sheet"] or view["replay"] or not view["playable"]:
            return False
        return game.kind is not Kind.DUEL or duel.to_play(game).id == view["you"]

    async def _move(self, walker):
        if (game := walker.game).kind is Kind.TUTORIAL:
            cells = exercise_of(game).example.split()
        else:
            cells = list(map(str, suggest(game.state).cells))
        self._note(" ".join(cells))
        await walker.visitor["#stage [role=grid]"].scroll_into_view_if_needed()
        await walker.visitor.drag(cells, events=1)

    async def _wait(self, _):
        self._note(seconds := self.random.choice(WAITS))
        self.server.clock.ahead += seconds
        for walker in self.walkers:  # as on waking, a page asks the time at once
            await walker.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await asyncio.sleep(REDRAW_SECONDS)

    def _links_for(self, walker):
        return next(each.links for each in self.walkers if each is not walker)

    async def _follow_link(self, walker):
        """Open the last link that the other player was given to send."""
        self._note(link := self._links_for(walker).pop())
        await walker.page.evaluate("link => { location.href = link }", link)

    async def _back(self, walker):
        await walker.page.go_back()

    async def _forward(self, walker):
        await walker.page.go_forward()

    async def _reload(self, walker):
        await walker.page.reload()

    async def _drop(self, walker):
        """Drop the connection, and half of the time tap something before it is back."""
        await walker.page.evaluate("socket.close()")
        if walker.view["offered"] and self.random.random() < 0.5:
            self._note("and tap")
            await self._tap(walker)

    async def settle(self):
        """Wait until both pages agree with the database twice running, and have not changed."""
        loop, before = asyncio.get_running_loop(), None
        began = loop.time()
        while True:
            self.server.site.roster.wake()
            views = await asyncio.gather(*(each.look() for each in self.walkers))
            for walker, view in zip(self.walkers, views, strict=True):
                walker.view = view
                assert not walker.refusals, f"{walker.name} was refused: {walker.refusals}"
                assert not walker.visitor.faults
            try:
                await self._check()
            except AssertionError:
                if loop.time() > began + PATIENCE:
                    raise
                views = None
            if views and views == before:
                return
            before = views
            await asyncio.sleep(0.02)

    async def _check(self):
        now = self.server.clock()
        async with self.server.database.read() as tx:
            [place] = self.server.site.roster.places() or [None]
            assert place and all(each.view for each in self.walkers), "a page is away, or waits"
            chat = await places.find(tx, place)
            due = await jobs.due(tx, Scope(place.platform), now, [*CLOCKS, Task.BOT_TURN], 1)
            assert not due, f"the server has yet to do {due}"
            live = await games.all_live(tx, chat)
            waiting = await access.waiting_challenges(tx, now)
            ids = {each.view["you"] for each in self.walkers}
            engaged = await rivals.read_engagements(tx, ids, now)
            linked = [game for game in engaged.games.values() if game.is_linked]
            for walker in self.walkers:
                view = walker.view
                assert abs(view.pop("now") - now) < TICK
                assert view["address"] == view["bar"]
                assert view["room"]["engaged"] == engaged.of(view["you"], chat)
                assert {each["id"] for each in view["room"]["challenges"]} == {
                    each.id
                    for each in waiting
                    if not each.challenge.code or each.paired_with == view["you"]
                }
                await _check_panes(tx, view, live)
                await _check_race(tx, view)
                walker.game = await _check_board(tx, view, now)
                _check_turn(view, {game.id: game for game in (*live, *linked)}.values())


def _state_of(game):
    return "over" if game.over else "live" if game.live else "paused"


async def _check_panes(tx, view, live):
    """The page knows of each live game of the place, and holds none as it was earlier."""
    known = {*view["boards"], *(each["id"] for each in view["panes"] if each["state"] == "live")}
    assert {game.id for game in live if not game.owner} <= known
    for held in view["panes"]:
        game = await games.by_id(tx, held["id"])
        assert game, f"game {held['id']} is gone"
        assert (held["version"], held["state"]) == (game.version, _state_of(game))


async def _check_race(tx, view):
    if told := view["race"]:
        race = await contests.by_id(tx, told["id"])
        assert bool(race and race.live) == (told["stage"] in ("lobby", "running"))
        if race and race.live:
            board = await scoreboard_of(tx, race)
            assert (told["stage"], told["starts"]) == (race.stage, race.starts_at)
            assert told["count"] == len(board.racers)


async def _check_board(tx, view, now):
    """The board is that of the address, as it now stands. Gives its game."""
    screen, number, look_back, *_ = [*view["address"].split("/"), "", ""]
    assert view["replay"] == (screen in ("game", "race") and bool(look_back))
    if screen == "game" and not view["missing"]:
        assert view["rows"], "no board is shown"
    if view["replay"] or not view["rows"]:
        return None
    game = await games.by_id(tx, view["shown"]["id"])
    assert game, "the game in view is gone"
    assert int(number) == (game.contest_id if screen == "race" else game.id)
    assert view["rows"] == list(game.board.rows)
    has_lapsed = game.kind is Kind.DAILY and game.has_expired(now)
    assert view["shown"]["state"] == ("over" if has_lapsed else _state_of(game))
    used = set(map(str, game.state.owners))
    if game.logged(Act.WAY):  # a missed puzzle is shown as it was before the miss
        assert set(view["used"]) <= used
    else:
        assert set(view["used"]) == used
    return game


def _check_turn(view, live):
    """A player's turn is told by a banner or beside the board, and in the tab's title."""
    movers = [duel.to_play(game).id for game in live if game.kind is Kind.DUEL]
    assert view["titled"] == (view["you"] in movers)
    assert view["called"] or view["you"] not in movers
