"""Screens: the chats' messages that show a game or a contest, and how up to date each is.

A game or a contest, here called the subject, has any number of them. A board that only its owner
sees in a group has none, since the bot can send it only in answer to that player.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import BigInteger, Select, bindparam, delete, false, func, select, text, update

from bot.storage.db.listing import listed, on_listed
from bot.storage.db.transaction import Row, Statement, Transaction, upsert
from bot.storage.places import CHAT_COLUMNS, Chat, Scope, chat_from
from bot.storage.schema import chats, communities, games, screens


class Screen(NamedTuple):
    """One message that the bot keeps up to date. Its audience is its chat's."""

    subject_id: int
    chat: Chat
    message_id: str
    """The platform's id for the message. Empty until the message is posted."""
    version: int
    """The version of the subject that the message should show."""
    shown_version: int
    timed: bool
    """Whether its subject is played against a clock, so that it is drawn before others."""


_OF_SUBJECT = screens.c.subject_id == bindparam("subject")
_IN_CHAT = screens.c.chat_id == bindparam("chat")
_THIS = _OF_SUBJECT, _IN_CHAT, screens.c.thread == bindparam("in_thread")
# In the partial index's own words, which SQLite needs in order to use it.
_BEHIND = text("screens.shown_version < screens.version")
_SCREENS = select(screens, *CHAT_COLUMNS).join_from(screens, chats).join(communities)
_OF = _SCREENS.where(_OF_SUBJECT)
_BEHIND_IN = _SCREENS.where(_BEHIND, _IN_CHAT)
_ADD = upsert(lambda insert: insert(screens).on_conflict_do_nothing())
_CHANGE_ALL = update(screens).where(_OF_SUBJECT)
_CHANGE_IN_CHAT = _CHANGE_ALL.where(_IN_CHAT)
_SHOWN = update(screens).where(*_THIS).returning(screens.c.subject_id)
_CLOSE_ALL = delete(screens).where(_OF_SUBJECT)
_VERSION_OF_GAME = select(games.c.version).where(games.c.id == screens.c.subject_id)
_OUTDATE_GAMES = on_listed(
    lambda changed: (
        update(screens)
        .where(screens.c.subject_id.in_(select(changed.c.id)))
        .values(version=_VERSION_OF_GAME.scalar_subquery())
    ),
    id=BigInteger,
)


async def add(tx: Transaction, chat: Chat, subject_id: int, version: int, *, timed: bool) -> None:
    """Have a subject shown in a chat, unless it has a screen there already."""
    where = {"subject_id": subject_id, "chat_id": chat.id, "thread": chat.place.thread}
    await tx.run(_ADD, **where, message_id="", version=version, shown_version=0, timed=timed)


async def of(tx: Transaction, subject_id: int) -> list[Screen]:
    """List a subject's screens."""
    return _screens(await tx.run(_OF, subject=subject_id))


async def outdate(
    tx: Transaction, subject_id: int, version: int, *, only_in: int | None = None
) -> None:
    """Note that a subject's screens should show a new version: all, or those in one chat."""
    if only_in:
        await tx.run(_CHANGE_IN_CHAT, subject=subject_id, chat=only_in, version=version)
    else:
        await tx.run(_CHANGE_ALL, subject=subject_id, version=version)


async def outdate_games(tx: Transaction, game_ids: Sequence[int]) -> None:
    """Note that some games' screens should show their latest versions. The games must be locked."""
    if game_ids:
        await tx.run(_OUTDATE_GAMES, rows=listed([each] for each in game_ids))


async def pass_on(tx: Transaction, subject_id: int, successor_id: int) -> None:
    """Give a subject's screens to a new one, which is then shown in the same messages."""
    await tx.run(
        _CHANGE_ALL, subject=subject_id, subject_id=successor_id, version=1, shown_version=0
    )


async def close_all(tx: Transaction, subject_id: int) -> None:
    """Stop updating a subject's messages."""
    await tx.run(_CLOSE_ALL, subject=subject_id)


async def mark_shown(tx: Transaction, screen: Screen, version: int, message_id: str) -> bool:
    """Record which version a chat has seen, and where. False means that the screen is closed."""
    chat_id, thread = screen.chat.place_id
    this = {"subject": screen.subject_id, "chat": chat_id, "in_thread": thread}
    return await tx.first(_SHOWN, **this, shown_version=version, message_id=message_id) is not None


async def behind(tx: Transaction, scope: Scope, limit: int) -> list[Screen]:
    """List the screens that do not show their latest version, the timed ones first."""
    return _screens(await tx.run(_behind(scope, limit)))


async def behind_in(tx: Transaction, chat: Chat) -> list[Screen]:
    """List one chat's screens that do not show their latest version."""
    return _screens(await tx.run(_BEHIND_IN, chat=chat.id))


async def forget_messages(tx: Transaction, chat_ids: Select[int] | Sequence[int]) -> None:
    """Forget the messages of some chats' screens, so that each is posted anew when it changes."""
    await tx.run(update(screens).where(screens.c.chat_id.in_(chat_ids)).values(message_id=""))


@cache
def _behind(scope: Scope, limit: int) -> Statement:
    # With inner joins, either database would begin with every chat of the platform.
    found = select(screens, *CHAT_COLUMNS).outerjoin_from(screens, chats).outerjoin(communities)
    in_scope = func.coalesce(scope.condition, false())
    return found.where(in_scope, _BEHIND).order_by(screens.c.timed.desc()).limit(limit)


def _screens(rows: Sequence[Row]) -> list[Screen]:
    return [
        Screen(
            row.subject_id,
            chat_from(row, row.thread),
            row.message_id,
            row.version,
            row.shown_version,
            row.timed,
        )
        for row in rows
    ]
