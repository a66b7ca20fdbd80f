"""The console for people: a coloured board, and buttons as numbers to type."""

import asyncio
import html
import logging
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

import rich.console
from cachetools import LRUCache
from markupsafe import Markup
from rich.columns import Columns
from rich.text import Text

from bot.chat.replies import Button, Content
from bot.platforms.console.console import Console, Line, Output
from bot.platforms.console.pictures import keep
from bot.platforms.console.stdin import MAX_LINE_BYTES, LineSource, half_typed, read_lines
from bot.platforms.drawing import drawn
from bot.platforms.tasks import together
from bot.play.watching import Watcher
from bot.storage.db.errors import OutageError
from renderers import BoardView, Point, seat_colour, seat_mark

_QUIT = ("/quit", "/exit", "quit", "exit")
_STYLES = {"b": "bold", "code": "cyan", "pre": ""}
_SPAN = re.compile(r"<(b|code|pre)>(.*?)</\1>|([^<]+)", re.DOTALL)
_CLOCK_SECONDS = 1
_GAMES_REMEMBERED = 16

log = logging.getLogger(__name__)


class Terminal:
    """One person's chat with the bot."""

    def __init__(self, console: Console, me: Line, images: Path | None) -> None:
        self._console, self._me, self._images = console, me, images
        self._screen = rich.console.Console(highlight=False)
        self._buttons: list[Button] = []
        self._buttons_are_a_menu = False
        self._turn = asyncio.Lock()
        self._versions_shown = LRUCache[int, int](_GAMES_REMEMBERED)

    async def serve(self, source: LineSource) -> None:
        """Chat until the input ends, or the person quits."""
        await self._enter("/start")
        async with self._console.watch(self._me) as watcher:
            with suppress(TimeoutError):  # the database may be away
                async with asyncio.timeout(_CLOCK_SECONDS):
                    await anext(watcher)
            for subject in watcher.subjects:  # the games as they stood before are no news
                self._versions_shown[subject.id] = subject.version
            self._remark("terminal-keys")
            await together(self._listen(source), self._watch_the_clock(), self._follow(watcher))

    async def _listen(self, source: LineSource) -> None:
        self._prompt()
        async for raw in read_lines(source):
            text = raw.decode("utf-8-sig", "replace").strip() if raw else ""
            if text.lower() in _QUIT:
                return
            if raw is None:
                self._remark("terminal-too-long", kilobytes=MAX_LINE_BYTES // 1024)
            elif text:
                await self._enter(text)
            self._prompt()
        self._screen.print()

    async def _watch_the_clock(self) -> None:
        while True:
            await asyncio.sleep(_CLOCK_SECONDS)
            with suppress(OutageError):
                async with self._turn:
                    await self._interrupt(await self._console.catch_up(self._me))

    async def _follow(self, watcher: Watcher) -> None:
        """Show what the chat's other terminals do to its games."""
        async for _ in watcher:
            with suppress(OutageError):
                async with self._turn:
                    for game in watcher.subjects:
                        if self._versions_shown.get(game.id, 0) < game.version:
                            await self._interrupt(await self._console.board(self._me, game.id))

    async def _interrupt(self, result: Output) -> None:
        """Show messages that nobody here asked for, and then the line that was being typed."""
        if not result.messages:
            return
        # A number that is being typed, or chosen from a menu, must keep its meaning.
        if half_typed() or self._buttons_are_a_menu:
            result = replace(
                result, messages=[replace(each, buttons=()) for each in result.messages]
            )
        await self._show(result)
        self._prompt()
        self._screen.print(Text(half_typed()), end="")

    async def _enter(self, text: str) -> None:
        numbered = {str(number): key.data for number, key in enumerate(self._buttons, 1)}
        line = replace(self._me, text=text, button=numbered.get(text, ""))
        async with self._turn:
            try:
                # The answer comes first, since the solver may take seconds.
                await self._show(result := await self._console.enter(line, finish_work=False))
                await self._show(await self._console.catch_up(line))
            except OutageError as error:
                log.warning("The database is unavailable: %s", error)
                self._remark("sorry-again")
                return
        if not result.messages:
            self._remark("terminal-talk")

    def _remark(self, key: str, **arguments: object) -> None:
        self._screen.print(Text(self._console.texts(self._me).plain(key, **arguments), "dim"))

    async def _show(self, result: Output) -> None:
        self._versions_shown.update(result.boards)
        for content in result.messages:
            self._screen.print()
            await self._show_message(content)

    async def _show_message(self, content: Content) -> None:
        screen, view = self._screen, content.picture
        coloured = screen.color_system and not screen.no_color and not content.text_only
        if coloured and isinstance(view, BoardView):
            screen.print(_coloured_board(view), "", _styled(content.text), sep="\n")
        else:
            message = await drawn(content, pictures=bool(content.document))
            screen.print(_styled(message.text), soft_wrap=True)
        folder = self._images or (Path.cwd() if content.document else None)
        if folder and (picture := (await drawn(content)).picture):
            screen.print(Text(str(keep(picture, folder) or ""), "dim"), soft_wrap=True)
        if content.buttons:
            self._buttons = [key for row in content.buttons for key in row]
            self._buttons_are_a_menu = not isinstance(view, BoardView)
            labels = (f"[{number}] {key.label}" for number, key in enumerate(self._buttons, 1))
            screen.print(Columns([Text(label, "dim") for label in labels], padding=(0, 2)))

    def _prompt(self) -> None:
        self._screen.print("> ", end="", style="bold")


def _styled(text: Markup) -> Text:
    spans = _SPAN.findall(text)
    return Text.assemble(
        *((html.unescape(inner or bare), _STYLES.get(tag, "")) for tag, inner, bare in spans)
    )


def _coloured_board(view: BoardView) -> Text:
    letters = "".join(f" {letter}  " for letter in ascii_uppercase[: len(view.rows)])
    board = Text.assemble((f"   {letters}", "dim"))
    for row, digits in enumerate(view.rows):
        board.append(f"\n{row + 1:>2} ", "dim")
        for column, digit in enumerate(digits):
            board.append(_cell(view, (column, row), digit)).append(" ")
    return board


def _cell(view: BoardView, point: Point, digit: str) -> Text:
    red = " red" if point in view.marked else ""
    if point in view.hint:
        return Text(f"«{digit}»", f"bold reverse{red}")
    if point in view.given:
        return Text(f"[{digit}]", "dim underline" if point in view.line else "dim")
    if (seat := view.owners.get(point)) is not None:
        last = " underline" if point in view.line else ""
        return Text(f" {digit}{seat_mark(seat)}", f"bold black on {seat_colour(seat)}{last}")
    return Text(f" {digit} ", "dim" if point in view.unreachable else f"bold{red}")
