"""The `labyrinth` command. Each subcommand imports what it needs, so that all start quickly."""

import asyncio
import io
import json
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from bot import __version__
from bot.engine import STEPS, Board, BoardError, Mode, cell_names
from bot.settings import Settings, SettingsError, env_file_places, find_env_file, load_settings

if TYPE_CHECKING:
    from bot.storage.db.location import Location

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
log = logging.getLogger(__name__)

_Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the data that is there.")]
_Platform = Literal["telegram", "discord", "console", "web"]
_Id = Annotated[
    str, typer.Argument(metavar="ID", help="A player's or a group's, on that platform.")
]
_TAKES_NEGATIVE_IDS = {"ignore_unknown_options": True}  # as Telegram's groups have


def main() -> None:
    """The entry point."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old code page has no emoji
    # A stop is treated as Ctrl-C, so that a backup takes its draft away.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    app()


@app.callback(invoke_without_command=True)
def run(
    context: typer.Context,
    env_file: Annotated[Path | None, typer.Option(help="Read settings from this file.")] = None,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Number Labyrinth. Serves each platform that has a token, or else opens the console."""
    context.obj = env_file
    if show_version:
        typer.echo(__version__)
        raise typer.Exit
    if context.invoked_subcommand:
        return
    from bot.runtime.lifetime import run_until_signal

    with _started(env_file) as (settings, location):
        if settings.is_hosted:
            _serve(settings, location)
        else:
            from bot.runtime.consoles import chat_in_terminal

            typer.echo(
                "No token is set, so the game opens here. To serve chats, run `labyrinth setup`, "
                "or in a clone `make setup`. It asks for TELEGRAM_BOT_TOKEN and DISCORD_BOT_TOKEN."
            )
            run_until_signal(chat_in_terminal(settings, location))


@app.command()
def setup(context: typer.Context) -> None:
    """Ask for the tokens, check them, learn who the owner is, and write .env."""
    from bot.runtime.setup import Setup

    try:
        is_ready = Setup(context.obj or find_env_file() or env_file_places()[0], typer.echo).run()
    except (SettingsError, OSError) as error:
        _fail(str(error))
    except KeyboardInterrupt:
        typer.echo("\nStopped. What was saved is kept. Run this again to go on.")
        raise typer.Exit(130) from None
    if not is_ready:
        raise typer.Exit(1)


@app.command()
def serve(context: typer.Context) -> None:
    """Serve each platform that has a token, and WEB_URL. Fail if none is set. For services."""
    with _started(context.obj) as (settings, location):
        if not settings.is_hosted:
            _fail("Neither TELEGRAM_BOT_TOKEN nor DISCORD_BOT_TOKEN is set, nor is WEB_URL")
        _serve(settings, location)


@app.command()
def web(
    context: typer.Context,
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open a browser.")] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Let your local network in.")] = False,
) -> None:
    """Serve the web board alone, on the same database."""
    from bot.runtime.lifetime import run_until_signal
    from bot.runtime.pages import serve_alone

    with _started(context.obj) as (settings, location):
        run_until_signal(
            serve_alone(settings, location, typer.echo, open_browser=open_browser, lan=lan)
        )


@app.command()
def console(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Read and write JSON lines.")] = False,
    images: Annotated[Path | None, typer.Option(help="Keep the pictures in this folder.")] = None,
    user: Annotated[str, typer.Option(help="Your name, without --json.")] = "",
    chat: Annotated[str, typer.Option(help="Join this group, without --json.")] = "",
) -> None:
    """Play in the terminal, or from a script."""
    from bot.runtime.consoles import chat_in_terminal, chat_with_script
    from bot.runtime.lifetime import run_until_signal

    try:
        if images:
            images.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        _fail(f"Cannot use {images} for --images: {error.strerror}")
    with _started(context.obj) as (settings, location):
        if as_json:
            run_until_signal(chat_with_script(settings, location, images))
        else:
            run_until_signal(chat_in_terminal(settings, location, images, user, chat))


@app.command()
def doctor(
    context: typer.Context,
    live: Annotated[
        bool, typer.Option("--live", help="Also play a short game in the owner's chat.")
    ] = False,
) -> None:
    """Check the settings, the database, each token and WEB_URL, and print the invite links."""
    from bot.runtime.doctor import examine

    settings, file = _settings(context.obj)
    typer.echo(f"Version: {__version__}, on Python {sys.version.split()[0]} and {sys.platform}")
    typer.echo(f"Settings: valid, from {_source(file)}")
    healthy = asyncio.run(examine(settings, typer.echo))
    if live:
        from bot.runtime.live_doctor import examine_live

        logging.getLogger("bot").setLevel(logging.ERROR)  # the report says it all
        healthy &= asyncio.run(examine_live(settings, typer.echo))
    if not healthy:
        raise typer.Exit(1)


@app.command()
def solve(
    board: Annotated[str, typer.Argument(help="Rows of digits joined by /.")],
    mode: Annotated[Mode, typer.Option(case_sensitive=False)] = Mode.SUM10,
    as_json: Annotated[bool, typer.Option("--json", help="Write the result as JSON.")] = False,
    step: Annotated[
        int | None, typer.Option(min=STEPS[0], max=STEPS[-1], help="A progression's fixed step.")
    ] = None,
) -> None:
    """Find a board's par, and the game that scores it."""
    from bot.engine import solve as find_best
    from bot.runtime.progress import progress_bar

    try:
        parsed = Board.parse(board.removeprefix("board="))
    except BoardError as error:
        _fail(f"That is no board: {error}")
    if step is not None and mode is not Mode.PROGRESSION:
        _fail("Only a progression has a step: add --mode progression")
    with progress_bar("Solving") as report:
        best = find_best(parsed, mode, progress=report, step=step)
    if not best.moves:
        with_step = "" if step is None else f" with step {step}"
        _fail(f"That board has no legal group in {mode}{with_step}")
    moves = list(map(cell_names, best.moves))
    if as_json:
        typer.echo(json.dumps({"points": best.points, "proven": best.proven, "solution": moves}))
    else:
        claim = "proven best" if best.proven else "best found"
        typer.echo("\n".join([*moves, f"Par: {best.points} points ({claim})"]))


@app.command()
def backup(context: typer.Context, file: Path, overwrite: _Overwrite = False) -> None:
    """Copy the database to a SQLite file. Safe while the bot runs."""
    from bot.runtime.progress import progress_bar
    from bot.storage.db.backup import back_up

    with _started(context.obj) as (_, location), progress_bar("Backing up") as report:
        rows = asyncio.run(back_up(location, file, overwrite=overwrite, progress=report))
    typer.echo(f"Backed up {rows} rows to {file}, and checked the copy.")


@app.command()
def restore(context: typer.Context, file: Path, overwrite: _Overwrite = False) -> None:
    """Copy a backup into the database, which may be PostgreSQL. Stop the bot first."""
    from bot.runtime.progress import progress_bar
    from bot.storage.db.backup import restore as restore_backup

    notes: list[str] = []
    with _started(context.obj) as (_, location), progress_bar("Restoring") as report:
        rows = asyncio.run(
            restore_backup(file, location, overwrite=overwrite, progress=report, say=notes.append)
        )
    typer.echo("\n".join([f"Restored {rows} rows to {location}, and checked the copy.", *notes]))


@app.command()
def stats(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Write the figures as JSON.")] = False,
) -> None:
    """Count groups, players and games, and show the last 30 days."""
    from bot.runtime.owners_commands import stats as write_stats

    with _started(context.obj) as (_, location):
        typer.echo(asyncio.run(write_stats(location, as_json=as_json)))


@app.command(context_settings=_TAKES_NEGATIVE_IDS)
def block(context: typer.Context, platform: _Platform, whom: _Id) -> None:
    """Keep a player or a group from the bot. Running processes follow within seconds."""
    _set_blocked(context.obj, platform, whom, blocked=True)
    typer.echo(f"Blocked {platform} {whom}.")


@app.command(context_settings=_TAKES_NEGATIVE_IDS)
def unblock(context: typer.Context, platform: _Platform, whom: _Id) -> None:
    """Lift a block."""
    was_blocked = _set_blocked(context.obj, platform, whom, blocked=False)
    typer.echo(f"Unblocked {platform} {whom}." if was_blocked else "That id was not blocked.")


@app.command()
def switch_bot(context: typer.Context, platform: Literal["telegram", "discord"]) -> None:
    """Give a platform's games and scores to the bot whose token is now set. Stop the bot first."""
    from bot.runtime.own_bots import switch
    from bot.runtime.serve import idle_platform

    async def move_over(settings: Settings) -> str:
        async with idle_platform(platform, settings) as adapter:
            return await switch(adapter)

    with _started(context.obj) as (settings, _):
        typer.echo(asyncio.run(move_over(settings)))


def _set_blocked(env_file: Path | None, platform: str, whom: str, *, blocked: bool) -> bool:
    from bot.play.owner.gate import is_id
    from bot.runtime.owners_commands import set_blocked

    if not is_id(platform, whom):
        _fail(f"That is no id on {platform}. `labyrinth stats` and players' /feedback show ids")
    with _started(env_file) as (settings, location):
        if blocked and (platform, whom) in settings.owners:
            _fail("That is an owner. Take them out of OWNER first")
        return asyncio.run(set_blocked(location, platform, whom, blocked=blocked))
    return False


def _serve(settings: Settings, location: "Location") -> None:
    from bot.runtime.lifetime import run_until_signal
    from bot.runtime.serve import serve

    run_until_signal(serve(settings, location))
    log.info("Stopped")


@contextmanager
def _started(env_file: Path | None) -> Iterator[tuple[Settings, "Location"]]:
    """Say which settings and database are in use, and turn their faults into one line."""
    from bot.platforms.base import SetupError, UnreachableError
    from bot.runtime.logs import redact
    from bot.storage.db.errors import OutageError, UnusableDatabaseError
    from bot.storage.db.location import Location

    settings, file = _settings(env_file)
    try:
        location = Location.parse(settings.database)
        log.info("Settings from %s. Database: %s", _source(file), location)
        for note in location.notes:
            log.warning("%s", note)
        yield settings, location
    except (UnusableDatabaseError, OutageError, SetupError, UnreachableError) as error:
        if settings.log_format == "json":
            log.error("%s", error)
            raise typer.Exit(1) from None
        _fail(redact(str(error), settings.secrets))
    except BrokenPipeError:  # the script that read the output has ended
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _settings(env_file: Path | None) -> tuple[Settings, Path | None]:
    from bot.runtime.logs import set_up_logs

    try:
        settings, file = load_settings(env_file)
    except SettingsError as error:
        _fail(str(error))
    set_up_logs(settings)
    return settings, file


def _source(file: Path | None) -> str:
    return str(file or f"the environment, with no {env_file_places()[0]}")


def _fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)
