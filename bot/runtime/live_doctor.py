"""`labyrinth doctor --live`: a short game in the owner's chat, with every kind of request.

The game is the real service's, on a database that is thrown away. Its messages go straight to the
adapter's transport, since the outbox would work round a refusal and so hide it.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory

from bot.chat.events import Event, Person, Place, Trigger
from bot.chat.replies import Ack, Answer, Content, Document, Redraw, Say
from bot.locales.texts import terminal_language, texts_for
from bot.platforms.base import Platform, SetupError
from bot.platforms.drawing import drawn
from bot.platforms.outbox.transport import PROMPT_MARK, SendError, ThrottledError
from bot.platforms.probe import CannotListenError, Probe
from bot.runtime.doctor import FAULTS
from bot.runtime.hearing import check_stopped, note_handled
from bot.runtime.lifetime import open_service
from bot.runtime.logs import redact
from bot.runtime.serve import idle_platform, make_platforms
from bot.settings import Settings
from bot.storage.db.location import Location

TAP_SECONDS = 120
_CONNECTING_SECONDS = 30
_LONGEST_THROTTLE = 15
_BOARD, _MOVE = "898894/398328/532917/831921/144186/849458", "F1 F2 F3 F4"
_FIRST_CONTACT = {
    "telegram": "Check OWNER, and open the bot's chat and press Start or unblock it",
    "discord": "Check OWNER, share a server with the bot, and allow direct messages from it",
}


async def examine_live(settings: Settings, report: Callable[[str], None]) -> bool:
    """Play on each platform that has a token, and tell whether every step passed."""

    def say(line: str) -> None:
        report(redact(line, settings.secrets))

    if not settings.tokens:
        say("Live check: FAILED. No token is set. Run `labyrinth setup`")
    healthy = bool(settings.tokens)
    for name in settings.tokens:
        say(f"{name.title()}, live:")
        try:
            healthy &= await _examine(name, settings, lambda line: say(f"  {line}"))
        except FAULTS as error:
            say(f"  FAILED. {error}")
            healthy = False
    return healthy


async def _examine(name: str, settings: Settings, say: Callable[[str], None]) -> bool:
    if not (owners := [user for platform, user in settings.owner if platform == name]):
        raise SetupError(f"OWNER names nobody on {name.title()}. `labyrinth setup` finds your id")
    if len(owners) > 1:
        say("The game goes to the first owner in OWNER")
    async with AsyncExitStack() as stack:
        real = await stack.enter_async_context(idle_platform(name, settings))
        scratch = Location.parse(f"sqlite:///{stack.enter_context(TemporaryDirectory())}/live.db")
        service = await stack.enter_async_context(open_service(scratch, settings.web_url))
        [platform] = make_platforms(settings, service, only=name)
        probe = await stack.enter_async_context(platform.probe())
        return await _LiveGame(real, platform, probe, owners[0], say).play()


class _StepError(Exception):
    """A step failed for a reason that is no platform's refusal."""


class _LiveGame:
    """The script. `real` is the adapter on the owner's database, which gets no game."""

    def __init__(
        self,
        real: Platform,
        platform: Platform,
        probe: Probe,
        owner: str,
        say: Callable[[str], None],
    ) -> None:
        self._real, self._platform, self._probe, self._say = real, platform, probe, say
        language = terminal_language()
        self._t = texts_for(language)
        self._owner = Person(owner, self._t.plain("live-player"), language=language)
        self._place: Place
        # The real bot knows no button with this mark, so a stray tap cannot touch a real game.
        self._mark = f"~{secrets.token_hex(3)} "
        self._sent: list[str] = []
        self._board_id = ""
        self._failed: list[str] = []

    async def play(self) -> bool:
        """Take every step that the earlier ones allow, and delete what was sent."""
        await self._step("Menus", self._menus)
        try:
            if await self._step("Message", self._greet):
                await self._play_in_chat()
            else:
                self._say(f"Nothing more can be tried. {_FIRST_CONTACT[self._real.scope.platform]}")
        finally:
            if self._sent:
                delete = partial(self._probe.transport.delete, self._place, self._sent)
                if not await self._step("Delete", partial(_patiently, delete)):
                    self._say("Delete the check's messages yourself. Their buttons do nothing")
        self._say(f"Not passed: {', '.join(self._failed)}" if self._failed else "All steps passed")
        return not self._failed

    async def _play_in_chat(self) -> None:
        t, greeting = self._t, self._sent[0]
        await self._step(
            "Edit of a message", partial(self._put, Content(t("live-going")), greeting)
        )
        if await self._step(
            "Picture with buttons", partial(self._type, f"/newgame sum10 board={_BOARD}")
        ):
            await self._step("Edit of a picture", partial(self._type, _MOVE))
            await self._step("Tap", self._tap)
        else:
            self._say("Edit of a picture, Tap: skipped, since there is no board")
            await self._platform.handle(self._event(_MOVE))
        await self._platform.handle(self._event("/stop"))
        await self._step("Animation", partial(self._type, "/replay"))
        sheet = Document("live-check.csv", f"board,move\r\n{_BOARD},{_MOVE}\r\n".encode())
        await self._step("File", partial(self._put, Content(t("live-file"), document=sheet)))
        prompt = Content(f"{PROMPT_MARK} " + t("live-reply"))
        await self._step("Reply", partial(self._put, prompt, reply_to=greeting))

    async def _step(self, name: str, work: Callable[[], Awaitable[object]]) -> bool:
        refusals: tuple[type[Exception], ...] = (SendError, *self._probe.refusals)
        try:
            await work()
        except CannotListenError as error:
            outcome = f"NOT TRIED. {error}, and run this again"
        except (_StepError, *FAULTS) as error:
            outcome = f"FAILED. {error}"
        except refusals as error:
            outcome = f"FAILED. {_own_words(error)}"
        else:
            self._say(f"{name}: ok")
            return True
        self._say(f"{name}: {outcome}")
        self._failed.append(name)
        return False

    async def _menus(self) -> None:
        if refused := await self._probe.publish_menus():
            raise _StepError("; ".join(dict.fromkeys(map(_own_words, refused))))

    async def _greet(self) -> None:
        self._place = await self._probe.chat_with(self._owner.id)
        await self._put(Content(self._t("live-begins"), rings=True))

    async def _tap(self) -> None:
        await check_stopped(self._real)
        async with self._probe.listening(self._is_owners_tap, _CONNECTING_SECONDS):
            self._say(f"Press any button under the board in the bot's chat, within {TAP_SECONDS} s")
            await self._put(Content(self._t("live-tap"), rings=True))
            if not (tap := await self._probe.next_event(TAP_SECONDS)):
                raise _StepError("No tap arrived")
            await note_handled(self._real, tap)
            await self._step(
                "Answer to a tap", partial(self._probe.answer, tap, Ack(self._t("live-tapped")))
            )
        await self._handle(replace(tap, text=tap.text.removeprefix(self._mark)))

    def _is_owners_tap(self, event: Event) -> bool:
        is_owners = event.sender is not None and event.sender.id == self._owner.id
        return is_owners and event.trigger is Trigger.TAP and event.text.startswith(self._mark)

    def _event(self, text: str) -> Event:
        return Event(self._place, Trigger.TEXT, text, self._owner, addressed=True)

    async def _type(self, text: str) -> None:
        """Send the answer to some words of the owner's, which has to hold a picture."""
        if not any(content.picture for content in await self._handle(self._event(text))):
            raise _StepError(f"The game gave no picture for {text}")

    async def _handle(self, event: Event) -> list[Content]:
        shown, service = [], self._platform.service
        for reply in (await self._platform.handle(event)).replies:
            if isinstance(reply, Answer | Say):
                await self._put(reply.content)
                shown.append(reply.content)
            elif isinstance(reply, Redraw) and (
                frame := await service.frame(self._platform, self._place, reply.subject_id)
            ):
                self._board_id = await self._put(frame.content, self._board_id)
                shown.append(frame.content)
        return shown

    async def _put(self, content: Content, edits: str = "", reply_to: str = "") -> str:
        """Send a message, or replace the one that `edits` names, and give its id."""
        marked = tuple(
            tuple(replace(key, data=self._mark + key.data) for key in row)
            for row in content.buttons
        )
        message, transport = await drawn(replace(content, buttons=marked)), self._probe.transport
        if edits:
            await _patiently(partial(transport.edit, self._place, edits, message))
            return edits

        async def send() -> None:
            self._sent.append(await transport.send(self._place, message, reply_to))

        sending = asyncio.create_task(_patiently(send))
        try:
            await asyncio.shield(sending)
        finally:
            await asyncio.wait([sending])  # after Ctrl+C too, so that the message can be deleted
        return self._sent[-1]


async def _patiently(request: Callable[[], Awaitable[None]]) -> None:
    """Make a request, and once more after a short wait that the platform asks for."""
    try:
        await request()
    except ThrottledError as error:
        if error.seconds > _LONGEST_THROTTLE:
            raise
        await asyncio.sleep(error.seconds)
        await request()


def _own_words(error: BaseException) -> str:
    """Give a refusal as the platform worded it, on one line. A `SendError` keeps only its gist."""
    while isinstance(error, SendError) and error.__context__:
        error = error.__context__
    return " ".join(str(error).split())[:500] or type(error).__name__
