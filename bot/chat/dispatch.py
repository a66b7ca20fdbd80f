"""Finding and running the handler of a message, a tap or a notice."""

import re

from bot.chat.commands import confirming, move
from bot.chat.contests.commands import is_organising
from bot.chat.context import Context
from bot.chat.events import Event, Trigger
from bot.chat.owner import commands as owner
from bot.chat.owner.shutting import command_name
from bot.chat.reading.arguments import meaningful_words, read_id, split, unwanted
from bot.chat.reading.cells import is_digits, might_be_move, needs_help, split_command
from bot.chat.reading.languages import per_language, reading_in
from bot.chat.reading.vocabulary import Phrases, is_said, listed_phrases, nearest
from bot.chat.registry import COMMANDS, NOTICES, PLAIN_MESSAGE, TAPS
from bot.chat.showing.buttons import BOARD_MARK
from bot.locales.markup import quoted
from bot.locales.texts import LANGUAGES
from bot.play import bars, finding, starting
from bot.play.limits import PLAYER_EVENTS
from bot.play.outcomes import Declined, Why
from bot.storage.records import StoredGame

_COMMAND_NAMES = per_language(
    lambda: Phrases({name: [name, *listed_phrases("commands", name)] for name in COMMANDS})
)
_DIGIT = re.compile(r"\d")
_KEYWORDS = {"undo": "confirm", "forgetme": "confirm"}
_READ_THEIR_WORDS = ("stats",)
_HARMLESS = {"newgame", "board", "leaderboard", "season", "stats", "settings", "history"}
_HARMLESS |= {"rules", "privacy", "help", "start"}


async def dispatch(ctx: Context, text: str) -> None:
    """Run the handler of a message, a tap or a notice."""
    event = ctx.event
    ctx.replied_id = _subject_of_button(event.replied_button)
    if event.trigger in NOTICES:
        await NOTICES[event.trigger](ctx, text)
    elif excess := ctx.play.count_event():
        if excess == 1 or not event.public:  # answering a flood in the open would double it
            raise PLAYER_EVENTS.exceeded()
    elif owner.is_asked(ctx):
        await owner.owner(ctx, "".join(text.split(maxsplit=1)[1:]))
    elif ctx.play.member and ctx.play.member.barred and not _is_open_to_the_barred(ctx):
        await _turn_away(ctx)
    elif ctx.tapped:
        await _tap(ctx, BOARD_MARK.sub("", text))
    elif not (command := split_command(text)):
        await (_private_message if event.place.private else _group_message)(ctx, text)
    elif command.name in COMMANDS:
        await _run(ctx, command.name, command.words)
    # A command that is not addressed to this bot may be another's.
    elif event.addressed and not await _guess(ctx, f"{command.name} {command.words}"):
        near = nearest(command.name, _COMMAND_NAMES().single_words)
        name = _COMMAND_NAMES().single_words[near] if near else "help"
        raise ctx.decline("unknown-command", name=quoted(command.name), near=name)


def may_ask(event: Event) -> bool:
    """Whether the answer may be a form, which on Discord has to be the very first answer."""
    name, _, words = event.text.removeprefix("/").partition(" ")
    if event.trigger is Trigger.TAP:
        return name in TAPS and TAPS[name].asks
    return name in COMMANDS and COMMANDS[name].asks and not words.strip()


def is_public(event: Event) -> bool:
    """Whether the whole chat should see the answer to a command, where there is a choice."""
    command = split_command(event.text) if event.trigger is Trigger.TEXT else None
    if not (command and command.name in COMMANDS and COMMANDS[command.name].public):
        return False
    with reading_in(*LANGUAGES):
        return not is_organising(command.name, command.words)


def may_be_move(event: Event) -> bool:
    """Whether an event is a tap, plain cells or /move, rather than another command or a notice."""
    command = split_command(event.text) if event.trigger is Trigger.TEXT else None
    return command.name == "move" if command else event.trigger in (Trigger.TEXT, Trigger.TAP)


def is_for_the_bot(text: str, *, addressed: bool) -> bool:
    """Whether a message needs handling. An adapter drops the rest unstored."""
    if command := split_command(text):
        return addressed or command.name in COMMANDS
    if _may_be_meant(text, addressed=addressed):
        return True
    with reading_in(*LANGUAGES):  # the chat's own is not known yet
        return (addressed or bool(_DIGIT.search(text))) and _may_be_meant(text, addressed=addressed)


def _may_be_meant(text: str, *, addressed: bool) -> bool:
    return might_be_move(text, addressed=addressed) or (addressed and needs_help(text))


def _is_open_to_the_barred(ctx: Context) -> bool:
    """Whether a barred player may ask this. An admin keeps /settings, so no group is locked out."""
    name = command_name(ctx.event)
    return name in ("privacy", "forgetme") or (name == "settings" and ctx.play.is_admin())


async def _turn_away(ctx: Context) -> None:
    """Tell a barred player so. Where others would see that, they are told only once."""
    if ctx.tapped or not ctx.event.public or await bars.claim_telling(ctx.play):
        raise Declined(Why.BARRED)


def _subject_of_button(data: str) -> int | None:
    """Give the id of the game or the contest that a button's data names, if it names one."""
    if marked := BOARD_MARK.search(data):
        return int(marked[1])
    found = re.match(r"(\w+) ([0-9]{1,15})(?: |$)", data)
    return int(found[2]) if found and found[1] in TAPS and TAPS[found[1]].has_subject else None


async def _run(ctx: Context, name: str, text: str) -> None:
    await COMMANDS[name].run(ctx, _usable(ctx, name, text))


def _usable(ctx: Context, name: str, text: str) -> str:
    """Give the words for a command's handler. Decline any word that the command cannot use."""
    if COMMANDS[name].options or name in _READ_THEIR_WORDS:
        return text
    words, keyword = meaningful_words(text), _KEYWORDS.get(name, "")
    for word in words:
        if not (keyword and is_said(word, keyword)):
            raise unwanted(ctx, name, word)
    return keyword if words else ""


async def _guess(ctx: Context, text: str) -> bool:
    """Run or suggest the command whose name or synonym begins a text. False means there is none."""
    if not (found := _COMMAND_NAMES().opening(text)):
        return False
    if found.name in _HARMLESS:
        await _run(ctx, found.name, found.rest)
        return True
    if split(words := _usable(ctx, found.name, found.rest)) and COMMANDS[found.name].options:
        raise ctx.decline("command-meant-with", name=found.name, words=quoted(words, 60))
    raise ctx.decline("command-meant", name=found.name)


async def _group_message(ctx: Context, text: str) -> None:
    await (move.explain if ctx.event.addressed and needs_help(text) else PLAIN_MESSAGE)(ctx, text)


async def _private_message(ctx: Context, text: str) -> None:
    """Answer whatever is said in a private chat, since it can be meant for nobody else."""
    if might_be_move(text, addressed=True):
        await PLAIN_MESSAGE(ctx, text)
    elif is_digits(text) or (ctx.replied_id and needs_help(text)):
        await move.explain(ctx, text)
    if not ctx.replies and not ctx.event.edited and not await _guess(ctx, text):
        raise ctx.decline("not-understood")


async def _tap(ctx: Context, data: str) -> None:
    name, _, words = data.partition(" ")
    if name == "yes" and not ctx.confirmed:
        ctx.confirmed = True
        await _tap(ctx, confirming.confirmed_tap(ctx, words))
        confirming.close_question(ctx)
        return
    if not (tap := TAPS.get(name)):
        raise ctx.decline("stale-button")
    if tap.has_subject:
        subject_id, _, words = words.partition(" ")
        ctx.named = await finding.named(ctx.play, read_id(ctx, subject_id))
        if isinstance(ctx.named, StoredGame):
            ctx.named = await starting.opened_here(ctx.play, ctx.named)
    if tap.begins and not ctx.confirmed and await confirming.ask_before_ending_own_game(ctx, data):
        return
    await tap.run(ctx, words.strip())
