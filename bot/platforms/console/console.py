"""The console's adapter: a line in, and all of its replies out, with no pacing and no job left."""

from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace

from bot.chat.adapter import Adapter
from bot.chat.dispatch import is_for_the_bot
from bot.chat.events import Audience, Event, Person, Place, Trigger
from bot.chat.reading.cells import split_command
from bot.chat.reading.which_game import current_game
from bot.chat.replies import Answer, Content, Form, Redraw, Reply, Response, Say
from bot.chat.service import ChatService
from bot.locales.texts import Texts
from bot.play import finding
from bot.play.contests import teams
from bot.play.outcomes import IllegalMove, Outcome, Played, TeamTable
from bot.play.snapshot import Snapshot, snapshot_for
from bot.play.watching import Watcher
from bot.storage import games, jobs, places, players, screens
from bot.storage.contests import contests, tournaments
from bot.storage.contests.contests import Contest, Subject
from bot.storage.jobs import Job, Task
from bot.storage.places import Scope
from bot.storage.records import NOBODY, StoredGame

PLATFORM = "console"
_OF_A_TOURNAMENT = Task.TURN_CLOCK, Task.TOURNAMENT_STEP


@dataclass(frozen=True, slots=True)
class Line:
    """What a user says or presses."""

    chat: str
    user: str
    text: str = ""
    button: str = ""
    private: bool = False
    admin: bool = False
    language: str = ""
    id: str = ""
    reply_to: str = ""
    """The data of a button of the message that the text replies to."""

    @property
    def place(self) -> Place:
        """The line's chat."""
        audience = Audience.PLAYER if self.private else Audience.GROUP
        return Place(PLATFORM, self.chat, self.chat, audience=audience)


@dataclass(slots=True)
class Output:
    """The messages that a line brought, in order, and the outcomes that they describe."""

    messages: list[Content] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    boards: dict[int, int] = field(default_factory=dict)
    """The version of each game whose board is among the messages."""
    race_id: int = 0
    """The contest whose screen is among them, if one is."""


class Console(Adapter):
    """Hands lines to the service, and runs their chat's jobs itself."""

    def __init__(self, service: ChatService) -> None:
        self._service = service

    async def enter(self, line: Line, *, finish_work: bool = True) -> Output:
        """Handle a line, after the chat's overdue jobs and before those that it starts."""
        responses = await self._due_jobs(line)
        addressed = line.private or bool(line.reply_to or split_command(line.text))
        # An empty text only collects what has fallen due, also in a private chat.
        if (
            line.button
            or (line.private and line.text)
            or is_for_the_bot(line.text, addressed=addressed)
        ):
            event = Event(
                line.place,
                Trigger.TAP if line.button else Trigger.TEXT,
                line.button or line.text,
                Person(line.user, line.user, line.user, line.language, line.admin),
                f"{PLATFORM}:{line.id}" if line.id else "",
                replied_button="" if line.button else line.reply_to,
                addressed=addressed,
            )
            responses.append(await self._service.handle(self, event))
            responses += await self._due_jobs(line) if finish_work else []
        return await self._collect([await self._untold(line, responses), *responses])

    async def game_after(self, line: Line, result: Output) -> Snapshot | None:
        """Take a snapshot of the game that judged a line's move, or else of the user's own."""
        judged = [
            each.game.id for each in result.outcomes if isinstance(each, Played | IllegalMove)
        ]
        now = self._service.ports.clock()
        async with self._service.database.read() as tx:
            if not (chat := await places.find(tx, line.place)):
                return None
            player = await players.find(tx, chat, PLATFORM, line.user)
            viewer = player.id if player else NOBODY
            # A finished lesson is gone by now, and the next one stands in its place.
            game = await games.by_id(tx, max(judged, default=None))
            game = game or await current_game(tx, chat, viewer, now, result.boards)
            return await snapshot_for(tx, chat, game, viewer, now) if game else None

    async def teams_after(self, result: Output, shot: Snapshot | None) -> list[Outcome]:
        """Read the teams of a race whose scoreboard a line has brought, or else of the user's."""
        if not (race_id := result.race_id or (shot and shot.game.race_id)):
            return []
        async with self._service.database.read() as tx:
            race = await contests.race_by_id(tx, race_id)
            return [TeamTable(await teams.table(tx, race))] if race and race.terms.teams else []

    def watch(self, line: Line) -> AbstractAsyncContextManager[Watcher]:
        """Watch the shared game of a line's chat, whichever process changes it."""
        return self._service.play.watchers.watch(line.place)

    async def board(self, line: Line, subject_id: int) -> Output:
        """Give a game's latest board to someone who is only watching it."""
        return await self._collect([Response(line.place, [Redraw(subject_id)])])

    async def catch_up(self, line: Line) -> Output:
        """Run what has fallen due in a line's chat, and tell what was done there meanwhile."""
        return await self.enter(replace(line, text="", button=""))

    def texts(self, line: Line) -> Texts:
        """The language of a line's chat."""
        return self._service.texts(Event(line.place, Trigger.TEXT))

    async def _due_jobs(self, line: Line) -> list[Response]:
        service = self._service
        responses: list[Response] = []
        async with service.database.read() as tx:
            pairs = await places.pairs_of(tx, PLATFORM, line.user) if line.private else []
            rounds = await tournaments.chats_of(tx, PLATFORM, line.user) if line.private else []
        # The clocks of their duels by link and of their tournaments are in those other places.
        places_due = [
            *((chat, _OF_A_TOURNAMENT) for chat in rounds),
            *((chat, Task) for chat in pairs),
        ]
        for chat, tasks in (*places_due, (line.chat, Task)):
            while job := await self._next_job(chat, tasks):
                responses.append(await service.run_job(self, job))
        return responses

    async def _next_job(self, chat: str, tasks: Iterable[Task]) -> Job | None:
        async with self._service.database.read() as tx:
            due = await jobs.due(tx, Scope(PLATFORM), self._service.ports.clock(), tasks, 1, chat)
        return due[0] if due else None

    async def _untold(self, line: Line, responses: list[Response]) -> Response:
        """Ask for the boards that changed elsewhere, as by a page's move or a clock that it ran.

        Of a player's own games, such as a row of puzzles, only the last is shown.
        """
        async with self._service.database.read() as tx:
            chat = await places.find(tx, line.place)
            behind = await screens.behind_in(tx, chat) if chat else []
            found = [(await finding.shown_by_id(tx, each.subject_id), each) for each in behind]
        asked = {r.subject_id for each in responses for r in each.replies if isinstance(r, Redraw)}
        in_order = sorted(((s, screen) for s, screen in found if s), key=lambda e: e[0].recency)
        last, untold = {_row_of(subject): subject.id for subject, _ in in_order}, list[Reply]()
        for subject, screen in in_order:
            if subject.id in asked:
                continue
            if last[_row_of(subject)] == subject.id:
                untold.append(Redraw(subject.id))
            else:
                async with self._service.database.write() as tx:
                    await screens.mark_shown(tx, screen, screen.version, "")
        return Response(line.place, untold)

    async def _collect(self, responses: list[Response]) -> Output:
        place = responses[0].place
        result = Output(outcomes=[each for response in responses for each in response.outcomes])
        replies = [reply for response in responses for reply in response.replies]
        last_redraw = {r.subject_id: at for at, r in enumerate(replies) if isinstance(r, Redraw)}
        for at, reply in enumerate(replies):
            match reply:
                case Answer(content) | Say(content):
                    result.messages.append(content)
                case Form(prompt):
                    result.messages.append(Content(prompt))
                case Redraw(subject_id) if last_redraw[subject_id] == at:
                    if frame := await self._service.frame(self, place, subject_id):
                        result.messages.append(frame.content)
                        result.boards[subject_id] = frame.subject.version
                        if isinstance(frame.subject, Contest):
                            result.race_id = subject_id
                        await self._service.shown(frame, "")
        return result


def _row_of(subject: Subject) -> tuple[int, int]:
    """Give the same key to all of one player's own games, and another to everything else."""
    is_own = isinstance(subject, StoredGame) and subject.owner and not subject.race_id
    return (subject.starter, 0) if is_own else (NOBODY, subject.id)
