"""What the three platforms' stages share."""

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random

from sqlalchemy import bindparam, func, select

from bot.chat.service import ChatService
from bot.engine import cell_names, choose_move, solve, suggest
from bot.engine.review import review
from bot.play.ports import Ports
from bot.storage import games, places, players, schema
from tests.data import EXAMPLE

START = datetime(2026, 3, 11, 12, tzinfo=UTC).timestamp()  # a Wednesday
PRACTICE = f"/newgame sum10 board={EXAMPLE}"
_NEWEST_UNOWNED = select(func.max(schema.games.c.id)).filter_by(
    chat_id=bindparam("chat"), thread=bindparam("thread"), owner=0
)


class Clock:
    def __init__(self, now=START):
        self.now = now

    def __call__(self):
        return self.now


class QuickSearches:
    """The real searches, in this process and with little effort."""

    async def search(self, work, *arguments):
        return work(*arguments)

    search_apart = search

    async def solve(self, board, mode, step=None):
        return solve(board, mode, effort=0.01, step=step)

    async def solve_at_once(self, board, mode, step=None):
        return await self.solve(board, mode, step)

    async def review(self, case, progress):
        return review(case, progress, effort=0.01)

    async def choose_move(self, *question):
        return choose_move(*question)


@dataclass(frozen=True)
class Shown:
    """One of the bot's messages as a person sees it: words without markup, and labels to data."""

    id: object
    text: str
    picture: bytes | None = None
    buttons: tuple[tuple[str, str], ...] = ()
    private: bool = False
    raw: object = field(default=None, compare=False, repr=False)


class Seen(list):
    """The messages that something brought or changed, toasts included."""

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    @property
    def pictures(self):
        return [message.picture for message in self if message.picture]

    @property
    def board(self):
        [board] = [message for message in self if message.picture]
        return board

    @property
    def labels(self):
        return [label for message in self for label, _ in message.buttons]


class Stage:
    """A bot on one platform, with a fake clock, seeded deals and no pacing.

    Each platform's stage has `name`, `user(name, language)`, `group()` and `private(user)`.
    """

    def __init__(self, database):
        self.database, self.clock, self.random = database, Clock(), Random(1)
        self.owners = set()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.stop()

    def new_service(self):
        ports = Ports(QuickSearches(), self.clock, self.random, owners=self.owners)
        self.service = ChatService(self.database, ports)
        return self.service

    async def owner(self, name="olga"):
        """Make a user the bot's owner, and give them with their own chat."""
        user = self.user(name)
        chat = self.private(user)
        self.owners.add((self.name, chat.user_id(user)))
        await chat.say(user, "/start")
        return user, chat

    async def restart(self):
        """Lose everything but the database."""
        await self.stop()
        await self.start()

    async def advance(self, seconds):
        """Let time pass, and run the jobs that fall due."""
        self.clock.now += seconds
        await self.settle()


class Room:
    """A chat. Each platform's has `place`, `admins`, `user_id(user)` and `visible(user)`."""

    async def say(self, user, text, **how):
        """Type something. On Discord a command is sent as the slash command."""
        return await self._watch(user, self._say(user, text, **how))

    async def tap(self, user, label=None, *, data=None, on=None):
        """Press the newest button with a label, or with data that begins so."""
        for message in [on] if on else reversed(self.visible(user)):
            for its_label, its_data in message.buttons:
                if its_label == label or (data and f"{its_data} ".startswith(f"{data} ")):
                    return await self._watch(user, self._tap(user, message, its_data))
        raise LookupError(f"no button {label or data!r} in {self.visible(user)[-2:]}")

    async def tap_and_confirm(self, user, label):
        """Press a button that asks first, and then Yes."""
        assert (await self.tap(user, label)).labels[-2:] == ["Yes", "No"]
        return await self.tap(user, "Yes")

    async def wait(self, user, seconds):
        """Let time pass, and give what the bot said meanwhile."""
        return await self._watch(user, self.stage.advance(seconds))

    async def game(self, owner=None):
        """The last stored game here: the shared one, or a user's own."""
        async with self.stage.database.read() as tx:
            if not (chat := await places.find(tx, self.place)):
                return None
            if not owner:
                here = {"chat": chat.id, "thread": self.place.thread}
                return await games.by_id(tx, await tx.scalar(_NEWEST_UNOWNED, **here))
            player = await players.find(tx, chat, chat.place.platform, self.user_id(owner))
            return await games.last_own(tx, chat, player.id)

    async def good_move(self, owner=None):
        """Cells that would be a legal move now."""
        return cell_names(suggest((await self.game(owner)).state).cells)

    async def play_out(self, *users):
        """Take turns until the shared game ends, and give what the last move brought."""
        while not (game := await self.game()).over:
            seen = await self.say(users[len(game.moves) % len(users)], await self.good_move())
            assert len((await self.game()).moves) > len(game.moves), seen.text
        return seen

    async def _watch(self, user, action):
        before = self.visible(user)
        toast = await action
        await self.stage.settle()
        changed = [message for message in self.visible(user) if message not in before]
        return Seen([*(toast() if toast else ()), *changed])


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 - the condition is anyone's
            await asyncio.sleep(0.002)
