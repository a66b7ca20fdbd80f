"""What a screen should show now, with what the outbox needs in order to place it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.events import Place
from bot.chat.inline.boards import game_shown, inline_content
from bot.chat.language import board_texts
from bot.chat.races import showing as races
from bot.chat.replies import Content, Note
from bot.chat.showing.buttons import web_button
from bot.chat.showing.caption import board_content
from bot.chat.tournaments import showing as tournaments
from bot.play import finding
from bot.play.races.views import scoreboard_of
from bot.play.tournaments.standings import swiss_of
from bot.storage import games, places, screens
from bot.storage.contests.contests import Contest, Subject
from bot.storage.contests.tournaments import unreached
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.records import StoredGame
from bot.storage.screens import Screen


@dataclass(frozen=True, slots=True)
class Frame:
    """One version of a game or a contest as a message."""

    subject: Subject
    screen: Screen | None
    """None for a board that only its owner sees in a group."""
    content: Content
    superseded: bool = False
    """Whether the game has left, or a later one has begun here, so that it is not posted anew."""

    @property
    def message_id(self) -> str:
        """The id of the message that shows the subject so far. Empty if there is none."""
        return self.screen.message_id if self.screen else ""

    @property
    def urgent(self) -> bool:
        """Whether the frame shows a live race, which may have every second send in its chat."""
        return isinstance(self.subject, Contest) and self.subject.live and not self.subject.code

    @property
    def starts_clock(self) -> bool:
        """Whether sending the frame starts a player's clock, as it does for a racer's copy."""
        return isinstance(self.subject, StoredGame) and bool(self.subject.race_id)


async def frame_of(
    tx: Transaction,
    adapter: Adapter,
    place: Place,
    subject_id: int,
    notes: Sequence[Note],
    now: float,
    web_address: str,
) -> Frame | None:
    """Make the message for a game or a contest as it stands, unless it has left a place."""
    if not (subject := await finding.shown_by_id(tx, subject_id)):
        return None
    screen = next((s for s in await screens.of(tx, subject_id) if _is_at(s.chat, place)), None)
    if not (chat := screen.chat if screen else await _hiding_chat(tx, adapter, place, subject)):
        return None
    t, superseded = await board_texts(tx, adapter, chat, subject), False
    seen = screen.shown_version if screen else None
    if adapter.is_inline(place):
        # All that is played there has the one message, which shows no contest and no own game.
        shown = (
            None if isinstance(subject, Contest) or subject.owner else await game_shown(tx, chat)
        )
        if not shown:
            return Frame(subject, screen, Content(Markup()), superseded=True)
        seen = seen if shown.id == subject.id else None
        content = await inline_content(tx, t, adapter, chat, shown, now, seen)
    elif isinstance(subject, Contest) and subject.code:
        is_sent = subject.live and adapter.queues_boards
        unsent = await unreached(tx, subject.id) if is_sent else []
        content = tournaments.message(t, adapter, chat, await swiss_of(tx, subject), now, unsent)
    elif isinstance(subject, Contest):
        board = await scoreboard_of(tx, subject)
        content = races.message(t, adapter, chat, board)
        content = replace(content, rings=races.is_awaited(board, seen or 0))
    else:
        content = await board_content(tx, t, adapter, chat, subject, now, notes, seen)
        followed = subject.over and bool(await games.neighbour(tx, subject, later=True))
        superseded = followed or not (subject.is_linked or subject.place_id == chat.place_id)
    if web_address:
        to_page = web_button(t, adapter, web_address, chat.place, in_private=chat.place.private)
        content = replace(content, buttons=(*content.buttons, (to_page,)))
    return Frame(subject, screen, content, superseded)


async def _hiding_chat(
    tx: Transaction, adapter: Adapter, place: Place, subject: Subject
) -> Chat | None:
    """Find a place's chat, if a game is open there for its owner's eyes alone."""
    if isinstance(subject, Contest) or not (subject.place_id and adapter.hides(place, subject)):
        return None
    chat = await places.by_id(tx, *subject.place_id)
    return chat if chat and _is_at(chat, place) else None


def _is_at(chat: Chat, place: Place) -> bool:
    return (chat.place.chat, chat.place.thread) == (place.chat, place.thread)
