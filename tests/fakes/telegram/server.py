"""The HTTP server, its records, and the controls that a test holds."""

import asyncio
import inspect
import itertools
import math
import time
from collections import Counter
from dataclasses import dataclass

from aiohttp import web

from . import bot_methods, chat_methods, message_methods
from .chat import Chat
from .decoding import read_params
from .errors import ApiError, Flood, Malformed
from .faults import Faults, injected_error
from .inline import InlineMode
from .media import MediaStore
from .people import User
from .rates import Rates
from .taps import OpenTaps
from .updates import UpdateQueue, keep_posting

_METHODS = bot_methods.METHODS | chat_methods.METHODS | message_methods.METHODS
_MAX_REQUEST_BYTES = 60 * 2**20
_RECENT_RECORDS = 10_000


@dataclass(slots=True)
class Call:
    method: str
    params: dict
    time: float
    chat_id: int | None = None
    # None while the call is under way, and when its connection was dropped.
    status: int | None = None
    error: str | None = None


class FakeTelegram:
    """Options:

    privacy        privacy mode; a change reaches a group when the bot is added to it again
    enforce_rates  answer 429 above Telegram's flood limits
    validate       check requests with aiogram's models; sizes and HTML are always checked
    keep_media     keep whole uploads rather than their first 32 bytes
    count_deletes  let deletes use up the flood limits, which Telegram leaves unconfirmed
    keep_calls     keep every call and message; without it, memory stays bounded
    clock          the source of `Call.time`, of the flood limits and of a tap's age
    """

    bot_id = 7_000_000_001
    username = "labyrinth_bot"

    def __init__(
        self,
        privacy=True,
        enforce_rates=False,
        validate=True,
        keep_media=True,
        count_deletes=False,
        keep_calls=True,
        clock=time.monotonic,
    ):
        self.privacy = privacy
        self.enforce_rates = enforce_rates
        self.count_deletes = count_deletes
        self.keep_calls = keep_calls
        self.url = None
        self.has_main_web_app = False
        self.token = f"{self.bot_id}:loopback-token-that-opens-nothing00"
        self.bot = User(self.bot_id, "Number Labyrinth", self.username, is_bot=True)

        self.calls = []
        self.call_counts = Counter()
        self.rejected = []
        # Only the 429s that the bot earned, not those ordered with `fail`.
        self.flood_errors = []
        # {(scope type, language or ""): {command: description}}
        self.commands = {}
        # {("description" or "short_description", language or ""): text}
        self.descriptions = {}
        self.webhook = None
        self.awake = asyncio.Event()
        self.awake.set()

        self._capacity = math.inf if keep_calls else _RECENT_RECORDS
        self.users = {self.bot_id: self.bot}
        self.chats = {}
        self.updates = UpdateQueue()
        self.taps = OpenTaps(self.now)
        self.inline = InlineMode(self)
        self.media = MediaStore(keep_media, check_format=validate, capacity=self._capacity)

        self._validate = validate
        self._check_request = None
        self._clock = clock
        self.wall_clock = time.time
        self._skipped_seconds = 0
        self._serials = itertools.count(1)
        self._rates = Rates()
        self._faults = Faults()
        self._token_revoked = False
        self._handlers = set()
        self._runner = None

    async def __aenter__(self):
        if self._validate:
            # Imported before any client exists, whose timeouts the wait would use up.
            from .schema import check_request

            self._check_request = check_request
        app = web.Application(client_max_size=_MAX_REQUEST_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception):
        for handler in self._handlers:
            handler.cancel()
        await asyncio.gather(*self._handlers, return_exceptions=True)
        await self._runner.cleanup()

    # People and chats. Their ids need more than 32 bits, as real ones do.

    def user(self, name, username=None, language="en"):
        user = User(5_000_000_000 + next(self._serials), name, username, language)
        self.users[user.id] = user
        return user

    def group(self, forum=False, supergroup=True):
        supergroup = supergroup or forum
        kind = "supergroup" if supergroup else "group"
        chat = Chat(self, self.new_group_id(supergroup), kind, forum=forum)
        self.chats[chat.id] = chat
        return chat

    def private(self, user):
        """The user's chat with the bot. Until it is opened, the bot cannot write to them."""
        if user.id not in self.chats:
            self.chats[user.id] = Chat(self, user.id, "private", user=user)
        return self.chats[user.id]

    def chat_without_bot(self):
        """A group that has never had the bot. Only inline mode reaches it."""
        return Chat(self, self.new_group_id(supergroup=True), "supergroup", has_bot=False)

    def new_group_id(self, supergroup):
        return (-1_002_000_000_000 if supergroup else -4_000_000_000) - next(self._serials)

    # Updates, as the dicts that the Bot API sends.

    @property
    def pending_updates(self):
        """The updates that the bot has not confirmed yet."""
        return list(self.updates.pending)

    @property
    def last_update(self):
        return self.updates.last

    def redeliver(self, update):
        """Send an update once more under its old id, whatever the bot has confirmed."""
        self.updates.redeliver(update)

    def restart_update_ids(self):
        """As after a quiet week: pending updates are gone, and ids go on from a lower number."""
        self.updates.restart_ids()

    def start_posting(self):
        """Post updates to the webhook from now on. Until then a test posts them itself."""
        self._handlers.add(asyncio.create_task(keep_posting(self)))

    # Faults. The method "*" is every method, and `times=None` lasts until `heal`.

    def fail(self, method, status, description=None, times=1, chat=None, retry_after=None):
        error = injected_error(status, description, retry_after)
        self._faults.add(method, times, chat=chat, error=error)

    def drop(self, method, times=1, after_effect=False):
        """Close the connection. With `after_effect`, the call works and only its answer is lost."""
        self._faults.add(method, times, after_effect=after_effect)

    def delay(self, method, seconds):
        """Hold each call before it takes effect, which it does even if the client has left."""
        self._faults.delay(method, seconds)

    def hang(self):
        """Hold every request, answer and post, also those under way, until `heal`."""
        self.awake.clear()

    def revoke_token(self):
        self._token_revoked = True
        self.updates.wake(ApiError(401, "Unauthorized"))

    def heal(self):
        self._faults.clear()
        self.awake.set()
        self._token_revoked = False

    # Time.

    def now(self):
        return self._clock() + self._skipped_seconds

    def date(self):
        return int(self.wall_clock() + self._skipped_seconds)

    def advance(self, seconds):
        """Skip time, so that taps expire, flood limits reset and messages grow old."""
        self._skipped_seconds += seconds

    def spend_rate(self, chat):
        if self.enforce_rates:
            self._rates.spend(chat, self.now())

    async def until(self, predicate, timeout=10):  # noqa: ASYNC109
        """Wait for a true value from `predicate`, and return it."""
        deadline = time.monotonic() + timeout
        while not (value := predicate()):
            if time.monotonic() > deadline:
                recent = [(call.method, call.error or call.status) for call in self.calls[-8:]]
                rejected = [(call.method, call.error) for call in self.rejected[-3:]]
                raise TimeoutError(f"still false after {timeout} s; {recent=}, {rejected=}")
            await asyncio.sleep(0.005)
        return value

    # Serving.

    async def _handle(self, request):
        handler = asyncio.current_task()
        self._handlers.add(handler)
        call = Call(request.match_info["method"], {}, self.now())
        try:
            body, status = {"ok": True, "result": await self._serve(request, call)}, 200
            await self.awake.wait()
        except ApiError as error:
            body, status, call.error = error.to_json(), error.status, error.description
        except ConnectionError:
            if request.transport:
                request.transport.abort()
            return web.Response()
        finally:
            self._handlers.discard(handler)
        call.status = status
        return web.json_response(body, status=status)

    async def _serve(self, request, call):
        try:
            params = await read_params(request)
        except Malformed:
            self._note(self.rejected, call)
            raise
        self._record(call, params)
        await self.awake.wait()
        if self._token_revoked or request.match_info["token"] != self.token:
            raise ApiError(401, "Unauthorized")
        if seconds := self._faults.delay_for(call):
            await asyncio.sleep(seconds)
        fault = self._faults.take(call)
        if fault is None:
            return await self._execute(call, params)
        if fault.error:
            raise fault.error.with_traceback(None)
        if fault.after_effect:
            await self._execute(call, params)
        raise ConnectionAbortedError

    async def _execute(self, call, params):
        if call.method not in _METHODS:
            self._note(self.rejected, call)
            raise ApiError(404, "Not Found")
        try:
            if self._check_request:
                self._check_request(call.method, params)
            result = _METHODS[call.method](self, params)
            return await result if inspect.isawaitable(result) else result
        except Flood:
            self._note(self.flood_errors, call)
            raise
        except Malformed:
            self._note(self.rejected, call)
            raise
        except (AttributeError, KeyError, TypeError) as error:
            # Without the models, a missing or mistyped field gets this far.
            self._note(self.rejected, call)
            raise Malformed(f"can't read the parameters: {error!r}") from error

    def _record(self, call, params):
        call.chat_id = params.get("chat_id")
        call.params = {
            name: self.media.retained(value) if isinstance(value, bytes) else value
            for name, value in params.items()
        }
        self.call_counts[call.method] += 1
        if self.keep_calls:
            self.calls.append(call)

    def _note(self, records, call):
        if len(records) < self._capacity:
            records.append(call)
