"""Opening the console on the owner's database."""

import getpass
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from bot.locales.texts import terminal_language
from bot.plaintext import clean
from bot.platforms.console import script
from bot.platforms.console.console import Console, Line
from bot.platforms.console.stdin import TerminalInput
from bot.platforms.console.terminal import Terminal
from bot.runtime.lifetime import open_service
from bot.settings import Settings
from bot.storage.db.location import Location


async def chat_with_script(settings: Settings, location: Location, images: Path | None) -> None:
    """Answer JSON lines from standard input until it ends."""
    async with open_service(location, settings.web_url, settings.owners) as service:
        await script.serve(Console(service), _input(), sys.stdout, images)


async def chat_in_terminal(
    settings: Settings,
    location: Location,
    images: Path | None = None,
    user: str = "",
    group: str = "",
) -> None:
    """Serve the person at the terminal, who is an admin, in their own chat or a named group."""
    user, group = (clean(name)[: script.MAX_NAME_LENGTH - 1] for name in (user or _login(), group))
    language = terminal_language()
    me = Line(group or f"~{user}", user, private=not group, admin=True, language=language)
    async with open_service(location, settings.web_url, settings.owners) as service:
        typing = sys.stdin.isatty() and sys.stdout.isatty()
        await Terminal(Console(service), me, images).serve(TerminalInput() if typing else _input())


def _login() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return "player"


def _input() -> BinaryIO:
    """Open standard input anew, since Python aborts at exit if a thread is inside `sys.stdin`."""
    return open(sys.stdin.fileno(), "rb", closefd=False)
