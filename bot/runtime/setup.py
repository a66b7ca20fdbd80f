"""`labyrinth setup`: from tokens to a .env with an owner. Each answer is saved once checked."""

import asyncio
import getpass
import os
import re
import secrets
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import SecretStr

from bot.chat.events import Event, Person, Trigger
from bot.envfile import read_env, read_environment, with_value
from bot.locales.texts import texts_for
from bot.plaintext import clean
from bot.platforms.base import SetupError
from bot.platforms.drawing import Drawn
from bot.platforms.outbox.transport import SendError
from bot.platforms.probe import CannotListenError
from bot.runtime.doctor import FAULTS, check_own, describe_bot
from bot.runtime.hearing import check_stopped, note_handled
from bot.runtime.logs import redact, set_up_logs
from bot.runtime.private_file import write_privately
from bot.runtime.serve import idle_platform
from bot.settings import SettingsError, load_settings

CODE_SECONDS = 300
_CODE_LETTERS, _CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 12  # 59 bits, and no look-alikes
_CONNECTING_SECONDS = 30
_LONGEST_ANSWER = 500
_HEADING = b"# Number Labyrinth's settings. .env.example explains these, and the others.\n"
_SOURCES = {
    "telegram": "Send /newbot to https://t.me/BotFather for a token.",
    "discord": "Create an application at https://discord.com/developers/applications. "
    "Its Bot page has the token.",
}
# One platform's token must not be sent to the other.
_SHAPES = {"telegram": r"[0-9]+:[\w-]+", "discord": r"[\w-]+(\.[\w-]+)+"}


class Setup:
    """The questions, on standard input. A fault of the file raises `SettingsError`."""

    def __init__(self, file: Path, report: Callable[[str], None]) -> None:
        self._file, self._report = file.absolute(), report
        if file.exists() and not file.is_file():
            raise SettingsError(f"{file} is no ordinary file, so settings cannot be saved in it")
        self._load()

    def run(self) -> bool:
        """Ask everything, and tell whether a bot is ready to start."""
        self._say(f"Settings go to {self._file}. A token is not shown as you paste it.")
        working = [platform for platform in _SOURCES if self._ask_token(platform)]
        if self._settings.tokens and self._is_public():
            self._write(self._read())
        for platform in working:
            self._ask_owner(platform)
        if not working:
            self._say("\nNo bot is ready. Run this again with a token that works.")
            return False
        self._say("\nStart the bot with `labyrinth`, or in a clone `make run`.")
        if any(platform in working for platform, _ in self._settings.owners):
            self._say("To test it in your chat first: `labyrinth doctor --live`, or `make live`.")
        return True

    def _ask_token(self, platform: str) -> bool:
        """Ask until a token works or the owner moves on, and tell whether the bot has one."""
        name, kept = f"{platform.upper()}_BOT_TOKEN", self._settings.tokens.get(platform, "")
        self._say(f"\n{platform.title()}: {'a token is set.' if kept else _SOURCES[platform]}")
        while answer := _ask(f"Token (Enter to {'keep it' if kept else 'skip'}): ", hidden=True):
            if not (token := _token_in(answer, platform)):
                self._say(
                    f"  That is no {platform.title()} token. Copy all of it, and nothing else"
                )
            elif self._works(platform, token):
                self._save(name, token)
                break
        else:
            if not (kept and self._works(platform, kept)):
                return False
        try:
            asyncio.run(check_own(platform, self._settings))  # once saved, as switch-bot needs
        except FAULTS as error:
            self._say(f"  {error}")
            return False
        return True

    def _works(self, platform: str, token: str) -> bool:
        settings = self._settings.model_copy(update={f"{platform}_bot_token": SecretStr(token)})
        set_up_logs(settings.model_copy(update={"log_level": "warning"}))
        try:
            lines = asyncio.run(describe_bot(platform, settings))
        except FAULTS as error:
            self._say(redact(f"  {error}", settings.secrets))
            return False
        self._say("\n".join(f"  {line}" for line in lines))
        return True

    def _ask_owner(self, platform: str) -> None:
        title = platform.title()
        if any(known == platform for known, _ in self._settings.owners):
            self._say(f"\n{title} has its owner. To change that, edit OWNER.")
            return
        self._say("\nThe bot's owner gets its alerts, and can use /owner.")
        answer = _ask(f"Become the owner on {title}, by sending the bot a code? [Y/n] ")
        if answer is None or answer.lower() not in ("", "y", "yes"):
            self._say("  Skipped. Run this again whenever you like")
            return
        try:
            asyncio.run(self._learn_owner(platform))
        except CannotListenError as error:
            self._say(f"  {error}, and run this again. Or add {platform}:YOUR_ID to OWNER")
        except FAULTS as error:
            self._say(f"  {error}")

    async def _learn_owner(self, name: str) -> None:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))

        def has_code(event: Event) -> bool:
            words = event.text.upper().removeprefix("/START").strip().encode(errors="replace")
            return event.trigger is Trigger.TEXT and secrets.compare_digest(words, code.encode())

        async with idle_platform(name, self._settings) as platform:
            await check_stopped(platform)
            async with platform.probe() as probe, probe.listening(has_code, _CONNECTING_SECONDS):
                self._say(f"  {probe.how_to_send(code)}")
                self._say(
                    f"  Waiting for {CODE_SECONDS // 60} minutes. Ctrl-C stops, and loses nothing"
                )
                if not (event := await probe.next_event(CODE_SECONDS)) or not event.sender:
                    raise SetupError("The code has expired. Run this again for a new one")
                self._add_owner(name, event.sender)
                await note_handled(platform, event)
                with suppress(SendError):
                    words = texts_for(event.sender.language)("live-owner")
                    await probe.transport.send(event.place, Drawn(words))

    def _add_owner(self, platform: str, person: Person) -> None:
        self._say(f"  The owner is {clean(person.name)}, with the id {person.id}")
        in_file = read_env(self._read(), ["owner"]).get("owner", "").strip(", ")
        self._save("OWNER", f"{in_file},{platform}:{person.id}".lstrip(","))

    def _save(self, name: str, value: str) -> None:
        try:
            self._write(with_value(self._read(), name, value))
        except ValueError as error:
            raise SettingsError(f"In {self._file}, {error}") from None
        self._say(f"  Saved {name}")
        if read_environment(os.environ, [name.lower()]).get(name.lower(), value) != value:
            self._say(f"  But the environment has another {name}, which wins. Unset it")
        self._load()

    def _load(self) -> None:
        """Read the settings. Without the file, they are the environment's alone."""
        self._settings, _ = load_settings(self._file if self._file.exists() else Path(os.devnull))

    def _read(self) -> bytes:
        return self._file.read_bytes() if self._file.exists() else _HEADING

    def _write(self, data: bytes) -> None:
        was_public = self._is_public()
        try:
            write_privately(self._file, data)
        except OSError as error:
            raise SettingsError(f"Cannot write {self._file}: {error.strerror}") from None
        if was_public:
            self._say("  From now on only the file's owner can read it")

    def _is_public(self) -> bool:
        has_mode = sys.platform != "win32" and self._file.exists()
        return has_mode and bool(self._file.stat().st_mode & stat.S_IROTH)

    def _say(self, text: str) -> None:
        self._report(redact(text, self._settings.secrets))


def _ask(question: str, *, hidden: bool = False) -> str | None:
    """Read one answer. None means that the input has ended."""
    try:
        if sys.stdin.isatty():
            return (getpass.getpass if hidden else input)(question).strip()
        print(question, flush=True)
        line = sys.stdin.buffer.readline()
        return line.decode("utf-8-sig", "replace").strip() if line else None
    except EOFError:
        print()
        return None
    except UnicodeDecodeError:
        return "?"


def _token_in(answer: str, platform: str) -> str:
    """Take a token out of what was pasted, which may be quoted, or a whole line of a .env."""
    with suppress(ValueError):
        value = read_environment({"token": answer.rpartition("=")[2]}, ["token"]).get("token", "")
        if len(answer) <= _LONGEST_ANSWER and re.fullmatch(_SHAPES[platform], value, re.ASCII):
            return value
    return ""
