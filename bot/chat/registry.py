"""Every command, button and job, with its handler. Menus are made from this."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from bot.chat.commands import (
    confirming,
    export,
    help,
    hints,
    looking_back,
    membership,
    move,
    newgame,
    picker,
    play,
    privacy,
    settings,
    show,
    standings,
    stop,
)
from bot.chat.contests import announcing, organising, planner, tables, teams
from bot.chat.contests import commands as contests
from bot.chat.context import Context
from bot.chat.events import Trigger
from bot.chat.history import commands as history
from bot.chat.history import opening
from bot.chat.kinds import challenge, daily, duel, puzzle, rush, tutorial
from bot.chat.owner import feedback
from bot.chat.personal import delivery, language, reminders
from bot.chat.races import club
from bot.chat.races import commands as races
from bot.chat.reviews import commands as reviews
from bot.chat.seasons.showing import Which
from bot.chat.showing.spreadsheet import FileFormat
from bot.chat.tournaments import commands as tournaments
from bot.engine import SIZES, Deal, Goal, Level, Mode
from bot.play import solving
from bot.play.context import Play, WebBoard
from bot.play.kinds import contest
from bot.play.kinds.duel import bot_turn
from bot.play.kinds.rush import time_up
from bot.play.races import clock
from bot.play.standings import Order, Span, TableKind
from bot.storage.jobs import Task

Handler = Callable[[Context, str], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Option:
    """A named argument, for platforms that have them. Its value becomes a word of the text."""

    name: str
    choices: tuple[str, ...] = ()
    prefix: str = ""
    person: bool = False
    labels: str = ""
    """The prefix of the keys of the choices' labels. Empty if the choices have no labels."""


@dataclass(frozen=True, slots=True)
class Command:
    """A chat command. Its description is the text `command-` and its name."""

    run: Handler
    options: tuple[Option, ...] = ()
    public: bool = False
    """Whether the whole chat sees its answer, where there is a choice."""
    asks: bool = False
    """Whether the command answers with a form when it is given no words."""


@dataclass(frozen=True, slots=True)
class Tap:
    """A button. If it has a subject, its first word is the id of that game or contest."""

    run: Handler
    has_subject: bool = True
    begins: bool = False
    """Whether it may begin a game, for which the player's own has to make way."""
    asks: bool = False


def _one_of(name: str, choices: Iterable[object], labels: str = "") -> Option:
    return Option(name, tuple(map(str, choices)), labels=labels)


def _wordless(job: Callable[[Play, str], Awaitable[None]]) -> Handler:
    """Make a handler of a job that has nothing to say beyond the boards that it changes."""
    return lambda ctx, key: job(ctx.play, key)


_MODE, _SIZE = _one_of("mode", Mode, "mode"), _one_of("size", SIZES)
_STEP = Option("step", settings.CHOICES["step"], prefix="step=", labels="step")
_PAGE = Option("page", prefix="page ")
_BOARD, _TEAMS = Option("board", prefix="board="), Option("teams", prefix="teams=")
_START = Option("start", prefix="start=")
_SCORES = (_one_of("period", Span, "period"), _MODE, _one_of("order", Order, "order"))
_PAST = (_one_of("game", looking_back.Past, "choice"), Option("id"))

COMMANDS = {
    "newgame": Command(
        newgame.newgame,
        (
            _MODE,
            _SIZE,
            _one_of("goal", Goal, "goal"),
            _one_of("deal", Deal, "choice"),
            _BOARD,
            _STEP,
        ),
    ),
    "move": Command(move.move, (Option("cells"),), asks=True),
    "board": Command(show.board, (_one_of("format", show.Format, "choice"),)),
    "play": Command(play.play),
    "hint": Command(hints.hint),
    "undo": Command(hints.undo),
    "stop": Command(stop.stop),
    "leaderboard": Command(
        export.leaderboard,
        (*_SCORES, _one_of("table", TableKind, "choice"), _PAGE),
        public=True,
    ),
    "season": Command(
        export.season,
        (_one_of("season", Which, "which-season"), Option("week"), _PAGE),
        public=True,
    ),
    "stats": Command(standings.stats, public=True),
    "daily": Command(daily.daily, (Option("day"),)),
    "remind": Command(reminders.remind, (Option("hour"),)),
    "finish": Command(stop.finish),
    "puzzle": Command(puzzle.puzzle, (_MODE,)),
    "rush": Command(rush.rush, (_one_of("again", rush.Again, "choice"),)),
    "duel": Command(
        challenge.duel,
        (
            Option("player", person=True),
            Option("bot", tuple(Level), prefix="bot ", labels="level"),
            _MODE,
            _SIZE,
            Option("clock"),
            _STEP,
        ),
    ),
    "invite": Command(contests.invite, (Option("id"),), public=True),
    "contest": Command(
        contests.contest,
        (
            _one_of("action", contests.Organise, "choice"),
            Option("code"),
            *(_MODE, _SIZE, Option("length"), Option("boards", prefix="boards="), _BOARD),
            *(Option("limit", prefix="time="), _START, Option("more"), _TEAMS, _PAGE),
        ),
        public=True,
    ),
    "team": Command(teams.team, (Option("name"),)),
    "tournament": Command(
        tournaments.tournament,
        (
            _one_of("action", ("new", "leave", "stop"), "choice"),
            *(_MODE, _SIZE, Option("rounds", prefix="rounds="), Option("clock"), _START, _STEP),
        ),
    ),
    "accept": Command(challenge.accept),
    "pass": Command(duel.pass_),
    "resign": Command(duel.resign),
    "race": Command(
        races.race,
        (
            _MODE,
            _SIZE,
            Option("time"),
            _one_of("exit", races.Exit, "choice"),
            _STEP,
            _BOARD,
            _TEAMS,
        ),
    ),
    "join": Command(contests.join),
    "go": Command(races.go),
    "history": Command(
        history.history,
        (_one_of("list", history.Listing, "choice"), Option("id"), Option("member", person=True)),
    ),
    "review": Command(reviews.review, _PAST, public=True),
    "replay": Command(looking_back.replay, _PAST, public=True),
    "solve": Command(looking_back.solve, _PAST, public=True),
    "share": Command(looking_back.share, _PAST, public=True),
    "tutorial": Command(tutorial.tutorial),
    "rules": Command(help.rules, public=True),
    "settings": Command(
        settings.settings,
        (_one_of("setting", [*settings.CHOICES, *settings.ACTIONS], "setting"), Option("value")),
    ),
    "export": Command(
        export.export,
        (
            _one_of("table", export.TABLES, "choice"),
            *_SCORES,
            Option("dates"),
            Option("id"),
            _one_of("file", FileFormat, "choice"),
        ),
    ),
    "language": Command(
        language.language, (_one_of("language", settings.CHOICES["language"], "choice"),)
    ),
    "feedback": Command(feedback.feedback, (Option("message"),)),
    "privacy": Command(privacy.privacy),
    "forgetme": Command(privacy.forgetme),
    "help": Command(help.help_),
    "start": Command(help.start, (Option("code"),)),
}

TAPS = {
    "pick": Tap(picker.pick),
    "cell": Tap(picker.cell),
    "column": Tap(picker.column),
    "row": Tap(picker.row),
    "back": Tap(picker.back),
    "clear": Tap(picker.clear),
    "play": Tap(picker.play),
    "type": Tap(move.move, asks=True),
    "move": Tap(move.from_form),
    "hint": Tap(hints.hint),
    "undo": Tap(hints.undo),
    "finish": Tap(stop.finish),
    "giveup": Tap(stop.stop),
    "endrush": Tap(stop.stop),
    "way": Tap(puzzle.show_way),
    "pass": Tap(duel.pass_),
    "resign": Tap(duel.resign),
    "rematch": Tap(challenge.rematch, begins=True),
    "join": Tap(races.join),
    "leave": Tap(races.leave),
    "go": Tap(races.go),
    "myboard": Tap(races.my_board),
    "raceagain": Tap(races.again),
    "winner": Tap(looking_back.replay),
    "results": Tap(races.all_results),
    "review": Tap(reviews.review),
    "replay": Tap(looking_back.replay),
    "solve": Tap(looking_back.solve),
    "share": Tap(looking_back.share),
    "invite": Tap(contests.invite),
    "return": Tap(contests.rematch, begins=True),
    "table": Tap(contests.table_of_copy),
    "resume": Tap(contests.resume, begins=True),
    "enter": Tap(help.start, has_subject=False, begins=True),
    "contest": Tap(contests.contest, has_subject=False),
    "nextboard": Tap(contests.next_board, begins=True),
    "comeback": Tap(contests.next_board),
    "team": Tap(contests.enter_as, has_subject=False, begins=True),
    "side": Tap(races.side),
    "copies": Tap(tables.copies, has_subject=False),
    "plan": Tap(planner.show, has_subject=False),
    "planned": Tap(organising.open_planned, has_subject=False),
    "entergroup": Tap(organising.enter_group, has_subject=False),
    "begin": Tap(tournaments.go, has_subject=False),
    "withdraw": Tap(tournaments.withdraw, has_subject=False),
    "hush": Tap(contests.stop_news, has_subject=False),
    "duel": Tap(challenge.challenge_anyone, has_subject=False),
    "stop": Tap(stop.stop_if_sure),
    "race": Tap(races.race, has_subject=False),
    "again": Tap(newgame.again, begins=True),
    "replace": Tap(newgame.replace),
    "keep": Tap(newgame.keep),
    "menu": Tap(newgame.menu, has_subject=False),
    "new": Tap(newgame.start, has_subject=False, begins=True),
    "accept": Tap(challenge.accept, has_subject=False),
    "decline": Tap(challenge.decline, has_subject=False),
    "leaderboard": Tap(standings.leaderboard, has_subject=False),
    "season": Tap(export.season, has_subject=False),
    "page": Tap(standings.page, has_subject=False),
    "daily": Tap(daily.daily, has_subject=False, begins=True),
    "post": Tap(daily.start_posts, has_subject=False),
    "puzzle": Tap(puzzle.puzzle, has_subject=False, begins=True),
    "next": Tap(puzzle.puzzle, has_subject=False, begins=True),
    "rush": Tap(rush.rush, has_subject=False, begins=True),
    "retry": Tap(rush.retry, has_subject=False, begins=True),
    "remind": Tap(reminders.remind, has_subject=False),
    "language": Tap(language.language, has_subject=False),
    "tutorial": Tap(tutorial.tutorial, has_subject=False, begins=True),
    "web": Tap(play.play, has_subject=False),
    "commands": Tap(help.other_commands, has_subject=False),
    "rules": Tap(help.rules, has_subject=False),
    "settings": Tap(settings.settings, has_subject=False),
    "export": Tap(export.export, has_subject=False),
    "forgetme": Tap(privacy.forgetme, has_subject=False),
    "ask": Tap(confirming.ask),
    "no": Tap(confirming.cancel, has_subject=False),
    "open": Tap(opening.open_),
    "games": Tap(history.games, has_subject=False),
    "races": Tap(history.races, has_subject=False),
    "dailies": Tap(history.dailies, has_subject=False),
    "stats": Tap(standings.stats, has_subject=False),
}

JOBS: dict[Task, Handler] = {
    Task.PAR: _wordless(solving.find_par),
    Task.DAILY_PAR: _wordless(solving.find_par),
    Task.SOLUTION: looking_back.show_solution,
    Task.REVIEW: reviews.show_review,
    Task.TURN_CLOCK: duel.time_out,
    Task.BOT_TURN: _wordless(bot_turn),
    Task.RACE_PAR: _wordless(clock.find_par),
    Task.RACE_CLOCK: races.look,
    Task.RUSH_CLOCK: _wordless(time_up),
    Task.COPY_CLOCK: _wordless(contest.time_up),
    Task.CONTEST_STEP: announcing.step,
    Task.ANNOUNCE_AGAIN: announcing.again,
    Task.TOURNAMENT_STEP: tournaments.step,
    Task.TOURNAMENT_NOTICE: tournaments.tell_player,
    Task.DAILY_POST: daily.post_if_due,
    Task.REMINDER: reminders.send,
    Task.CLUB_RACE: club.open_lobby,
    Task.CHALLENGE_POST: challenge.post_challenge,
    Task.CALL_OFF_POST: challenge.post_call_off,
    Task.TURN_NOTICE: duel.tell_turn,
    Task.LINKED_CHALLENGE: challenge.post_rematch,
    Task.INVITATION_NEWS: contests.tell_finishes,
    Task.REMATCH_OFFER: contests.offer_rematch,
    Task.RETIRE_BOARD: membership.retire_board,
}

NOTICES: dict[Trigger, Handler] = {
    Trigger.JOINED: membership.joined,
    Trigger.REMOVED: membership.removed,
    Trigger.DEPARTED: membership.departed,
    Trigger.REKEYED: membership.rekeyed,
    Trigger.BLOCKED: delivery.blocked,
    Trigger.ALLOWED: delivery.allowed,
}

PLAIN_MESSAGE: Handler = move.plain_message


def offered(web: WebBoard) -> tuple[str, ...]:
    """Name the commands to list, a newcomer's first. With no web board, /play only says so."""
    names = dict.fromkeys((*help.FIRST, "help", *COMMANDS))
    return tuple(name for name in names if name != "play" or web.address)
