"""Challenges to a duel that wait to be accepted."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from bot.storage import inbox
from bot.storage.db.transaction import Transaction
from bot.storage.kind_data import TURN_SECONDS
from bot.storage.places import CHAT_COLUMNS, Chat, chat_from
from bot.storage.schema import challenges, chats, communities, members


@dataclass(frozen=True, slots=True)
class Challenge:
    """An offer of a duel to a rival known by platform id or by name, or with neither to anyone."""

    challenger: int
    rival_id: str
    rival_name: str
    mode: str
    size: int
    rival_opens: bool
    expires_at: float
    step: int | None = None
    turn_seconds: int = TURN_SECONDS
    code: str | None = None
    """The secret of its link, if it is taken up from another chat."""


class LinkedChallenge(NamedTuple):
    """A challenge that has a code, with the chat in which it was made."""

    id: int
    chat: Chat
    challenge: Challenge


class Nearby(NamedTuple):
    """The rival's name as a challenge has it typed, beside one member's name and handle there."""

    id: int
    typed: str
    name: str
    handle: str


async def add(tx: Transaction, chat: Chat, challenge: Challenge) -> int:
    """Store a challenge, and give its id. Unless it is a link, it replaces its maker's last."""
    if not challenge.code:
        await withdraw(tx, chat, challenge.challenger)
    added = insert(challenges).returning(challenges.c.id)
    values = {"chat_id": chat.id, "thread": chat.place.thread, **asdict(challenge)}
    return int(await tx.scalar(added, **values))


async def waiting(tx: Transaction, chat: Chat, now: float) -> dict[int, Challenge]:
    """The challenges that stand here, newest first, by id."""
    columns = [challenges.c[field.name] for field in fields(Challenge)]
    rows = await tx.run(
        select(challenges.c.id, *columns)
        .where(challenges.c.chat_id == chat.id, challenges.c.thread == chat.place.thread)
        .where(challenges.c.expires_at > now)
        .order_by(challenges.c.id.desc())
    )
    return {row.id: Challenge(*row[1:]) for row in rows}


async def by_code(tx: Transaction, code: str, now: float) -> LinkedChallenge | None:
    """Find the waiting challenge that a code stands for."""
    columns = [challenges.c[field.name] for field in fields(Challenge)]
    found = select(*columns, *challenges.c["id", "thread"], *CHAT_COLUMNS)
    found = found.join_from(challenges, chats).join(communities)
    row = await tx.first(found.where(challenges.c.code == code, challenges.c.expires_at > now))
    if not row:
        return None
    return LinkedChallenge(row.id, chat_from(row, row.thread), Challenge(*row[: len(columns)]))


async def withdraw(tx: Transaction, chat: Chat, challenger: int, *, links: bool = False) -> None:
    """Drop a player's challenge in a chat, or else the links that they made there."""
    theirs = (challenges.c.chat_id == chat.id) & (challenges.c.challenger == challenger)
    chosen = challenges.c.code.is_not(None) if links else challenges.c.code.is_(None)
    await tx.run(delete(challenges).where(theirs, chosen))


async def withdraw_everywhere(tx: Transaction, community_id: int, challenger: int) -> None:
    """Drop a player's challenges in all of a community's chats."""
    here = challenges.c.chat_id.in_(select(chats.c.id).where(chats.c.community_id == community_id))
    await tx.run(delete(challenges).where(here, challenges.c.challenger == challenger))


async def note_declined(tx: Transaction, challenge: Challenge, now: float) -> None:
    """Note why a challenge has gone, for a page that another process serves."""
    await inbox.note(tx, _declined_key(challenge), now)


async def was_declined(tx: Transaction, challenge: Challenge) -> bool:
    """Tell whether a challenge that has gone was turned down by its rival."""
    return await inbox.is_noted(tx, _declined_key(challenge))


def _declined_key(challenge: Challenge) -> str:
    return f"declined:{challenge.challenger}:{challenge.expires_at}"


async def typed_near(tx: Transaction, player_id: int) -> list[Nearby]:
    """List the challenges that know their rival by name alone, in all of a player's communities."""
    rows = await tx.run(
        select(challenges.c.id, challenges.c.rival_name, members.c.name, members.c.handle)
        .join_from(challenges, chats)
        .join(members, members.c.community_id == chats.c.community_id)
        .where(members.c.player_id == player_id, challenges.c.rival_id == "")
    )
    return [Nearby(*row) for row in rows]


async def drop(tx: Transaction, ids: Collection[int]) -> None:
    """Drop challenges by their ids."""
    await tx.run(delete(challenges).where(challenges.c.id.in_(ids)))


async def prune(tx: Transaction, now: float) -> None:
    """Drop the challenges that have expired."""
    await tx.run(delete(challenges).where(challenges.c.expires_at <= now))
