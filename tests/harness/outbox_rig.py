"""The real outbox at Telegram's pace, between a stub game and a stub transport with its limits."""

import asyncio
import itertools
from collections import Counter, defaultdict, deque
from dataclasses import dataclass

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.events import Audience, Place
from bot.chat.replies import Answer, Content, Note, Redraw, Say
from bot.platforms.outbox.outbox import Outbox
from bot.platforms.outbox.transport import (
    NoPicturesError,
    ThrottledError,
    UnansweredError,
    UnavailableError,
)
from bot.platforms.telegram import limits
from bot.storage.screens import Screen
from renderers import BoardView, ReplayView
from tests.fakes.telegram.errors import Flood
from tests.fakes.telegram.faults import Trip
from tests.fakes.telegram.rates import Rates
from tests.harness.virtual_time import now

STILL = BoardView(("1234",) * 4)
ANIMATION = ReplayView((STILL, STILL))


@dataclass(frozen=True)
class Request:
    time: float
    kind: str
    text: str
    message_ids: tuple[str, ...]
    picture: str = ""
    """Its format, if it has one."""

    @property
    def version(self):
        return int(self.text.split()[1]) if self.text.startswith("board") else None


@dataclass(frozen=True)
class StubFrame:
    screen: Screen
    content: Content
    message_id: str
    urgent: bool
    starts_clock: bool
    superseded: bool = False


class Rig:
    """Both stubs. A chat has one game, whose id is the chat's, and `beside` adds more.

    With a `Latency`, boards are pictures and it times every request. Without one, they are text
    and each chat has a latency of its own.
    """

    is_crowded = False

    def __init__(self, pace_of=limits.pace_of, latency=None, per_second=limits.SENDS_PER_SECOND):
        self.latency, self.attempts = latency, []
        self._down_until, self._hang = 0, 0
        self.outbox = Outbox(self, Adapter(), self, pace_of, per_second)
        self._chats, self._rates, self.refused = {}, Rates(per_second), Counter()

    def chat(self, kind="group", latency=0.05):
        chat = Chat(self, len(self._chats) + 1, kind, latency)
        self._chats[chat.id] = chat
        return chat

    def beside(self, chat):
        """Add another game to a chat. It shares the chat's requests and message ids."""
        game = self.chat(chat.kind)
        game.place, game.next_id = chat.place, chat.next_id
        return game

    def go_down(self, seconds, hang=0):
        """Lose each request that begins in the next while. It fails after `hang` seconds more."""
        self._down_until, self._hang = now() + seconds, hang

    async def drained(self):
        async with asyncio.timeout(3600):
            while self.outbox.waiting:  # noqa: ASYNC110 - the outbox has no event for it
                await asyncio.sleep(0.1)

    async def frame(self, adapter, place, subject_id, notes):
        chat = self._chats[subject_id]
        text = Markup(" ").join(["board", chat.version, *(note.short for note in notes)])
        content = Content(text, picture=STILL if self.latency else None)
        screen = Screen(subject_id, chat, chat.board_id, chat.version, 0, False)
        return StubFrame(screen, content, chat.board_id, chat.urgent, chat.timed)

    async def shown(self, frame, message_id):
        chat = self._chats[frame.screen.subject_id]
        chat.board_id, chat.shown_version = message_id, frame.screen.version
        chat.shown_at.append(now())
        chat.captions.append(str(frame.content.text))
        return True

    async def retire_later(self, place, message_ids):
        self._chats[int(place.chat)].put_off += message_ids

    async def send(self, place, message, reply_to=""):
        chat = await self._request(place, "send", message.text, picture=message.picture)
        return chat.next_id()

    async def edit(self, place, message_id, message):
        await self._request(place, "edit", message.text, message_id, picture=message.picture)

    async def delete(self, place, message_ids):
        await self._request(place, "delete", "", *message_ids)

    def is_later(self, message_id, other_id):
        return len(message_id) > len(other_id)

    async def _request(self, place, kind, text, *message_ids, picture=None):
        chat = self._chats[int(place.chat)]
        trip = self.latency.trip(bool(picture)) if self.latency else Trip(chat.latency, 0)
        self.attempts.append(now())
        if now() < self._down_until:
            await asyncio.sleep(self._hang or trip.there + trip.back)
            raise UnavailableError
        await asyncio.sleep(trip.there)
        try:
            suffix = picture.filename.rpartition(".")[2] if picture else ""
            self._take(chat, Request(now(), kind, str(text), message_ids, suffix))
        finally:
            await asyncio.sleep(trip.back)
        return chat

    def _take(self, chat, request):
        if chat.faults[request.kind]:
            raise chat.faults[request.kind].popleft()
        if chat.loses(request):
            raise UnavailableError
        if request.picture in chat.forbids:
            raise NoPicturesError
        try:
            self._rates.spend(chat, now())
        except Flood:
            self.refused[chat.id] += 1
            raise ThrottledError(1) from None
        chat.requests.append(request)
        if chat.times_out(request):
            raise UnansweredError


class Chat:
    def __init__(self, rig, number, kind, latency):
        self.id, self.kind, self.latency = number, kind, latency
        audience = Audience.PLAYER if kind == "private" else Audience.GROUP
        self.place = Place("rig", str(number), str(number), audience=audience)
        self.version, self.shown_version, self.board_id = 0, 0, ""
        self.requests, self.faults, self.moved_at = [], defaultdict(deque), {}
        self.put_off, self.forbids, self.loses = [], set(), lambda _: False
        self.times_out = lambda _: False
        self.urgent, self.timed, self.shown_at, self.captions = False, False, [], []
        self._outbox, self._ids = rig.outbox, itertools.count(1)

    @property
    def boards(self):
        return [request for request in self.requests if request.version]

    @property
    def texts(self):
        return [r.text for r in self.requests if r.text and r.version is None]

    @property
    def worst_delay(self):
        return max(
            next(board.time for board in self.boards if board.version >= version) - moved
            for version, moved in self.moved_at.items()
        )

    def next_id(self):
        """Ids are no numbers here, since only an adapter may take them for that."""
        return "#" * next(self._ids)

    def post(self, *replies):
        self._outbox.post(self.place, replies)

    def talk(self):
        self._outbox.note_message(self.place, self.next_id())

    def move(self):
        self.version += 1
        self.moved_at[self.version] = now()
        self.post(Redraw(self.id))

    def mistake(self, word):
        note = Note(self.id, 1, "ann", Markup(word), Markup(word))
        self.post(Answer(Content(Markup(f"full {word}")), note))

    def answer(self, text, picture=None):
        self.post(Answer(Content(Markup(text), picture=picture)))

    def announce(self, text):
        self.post(Say(Content(Markup(text))))
