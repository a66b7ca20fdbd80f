"""What a contest has only if it is an invitation: its sender, their help, and their news."""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import bindparam, delete, func, insert, select, update

from bot.storage.contests.schema import contests, invitations
from bot.storage.db.transaction import Row, Transaction
from bot.storage.schema import players


class Aid(StrEnum):
    """The kinds of help that a score may have had."""

    HINTS = "hints"
    UNDO = "undo"
    KNOWN_BOARD = "known"


class NewsState(StrEnum):
    """Whether a sender is about to hear who has finished, or wants to hear no more."""

    NONE = "none"
    BOOKED = "booked"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class Invitation:
    """A contest that one player has opened for friends to beat their score."""

    contest_id: int
    sender: int
    source_id: int
    """The game whose score is to be beaten or, for a rematch, the invitation that it answers."""
    aids: tuple[Aid, ...] = ()
    news: NewsState = NewsState.NONE
    told_at: float = 0
    told_of: int = 0
    """How many had finished when the sender was last told."""


_THIS = invitations.c.contest_id == bindparam("contest")
_OF_SOURCE = invitations.c.source_id == bindparam("source")
_SENT_BY = invitations.c.sender == bindparam("player")
_ADD = insert(invitations)
_READ = select(invitations).where(_THIS)
_LOCK = _READ.with_for_update()
_FROM_SOURCE = select(invitations).where(_OF_SOURCE, _SENT_BY)
_FROM_SOURCE = _FROM_SOURCE.order_by(invitations.c.contest_id.desc()).limit(1)
_COUNT_FROM_SOURCE = select(func.count()).select_from(invitations).where(_OF_SOURCE)
_OPEN_FROM_SOURCE = (
    select(contests.c.id)
    .join_from(invitations, contests)
    .where(_OF_SOURCE, contests.c.ends_at > bindparam("now"))
)
_LAST_OF_PERSON = (
    select(func.max(invitations.c.contest_id))
    .join_from(players, invitations)
    .where(players.c.platform == bindparam("platform"))
    .where(players.c.external_id == bindparam("person"))
)
_CHANGE = update(invitations).where(_THIS)
_FORGET = delete(contests).where(
    contests.c.id.in_(select(invitations.c.contest_id).where(_SENT_BY))
)


async def add(tx: Transaction, new: Invitation) -> None:
    """Store an invitation. Its contest must be stored."""
    named = {"contest_id": new.contest_id, "sender": new.sender, "source_id": new.source_id}
    await tx.run(_ADD, **named, aids=" ".join(new.aids), **_news(new))


async def of(tx: Transaction, contest_id: int, *, lock: bool = False) -> Invitation | None:
    """Read a contest's invitation. A lock orders its friends' finishes and its sender's news."""
    row = await tx.first(_LOCK if lock else _READ, contest=contest_id)
    return _invitation(row) if row else None


async def made_from(tx: Transaction, source_id: int, sender: int) -> int | None:
    """Give the id of the last contest that a player has made of a game or as a rematch."""
    row = await tx.first(_FROM_SOURCE, source=source_id, player=sender)
    return row.contest_id if row else None


async def count_made_from(tx: Transaction, source_id: int) -> int:
    """Count the rematches that answer an invitation."""
    return int(await tx.scalar(_COUNT_FROM_SOURCE, source=source_id))


async def open_from(tx: Transaction, game_id: int, now: float) -> int | None:
    """Give the id of an open contest in which a game's score is the one to beat."""
    found: int | None = await tx.scalar(_OPEN_FROM_SOURCE, source=game_id, now=now)
    return found


async def last_sent(tx: Transaction, platform: str, external_id: str) -> int | None:
    """Give the id of a person's newest invitation, by their platform's id."""
    found: int | None = await tx.scalar(_LAST_OF_PERSON, platform=platform, person=external_id)
    return found


async def save_news(tx: Transaction, changed: Invitation) -> None:
    """Store what a sender has been told, and whether they will be told more."""
    await tx.run(_CHANGE, contest=changed.contest_id, **_news(changed))


async def forget(tx: Transaction, player_id: int) -> None:
    """Delete a player's invitations. Their friends keep their own copies."""
    await tx.run(_FORGET, player=player_id)


def _news(invitation: Invitation) -> dict[str, object]:
    told = {"told_at": invitation.told_at, "told_of": invitation.told_of}
    return {"news": invitation.news.value, **told}


def _invitation(row: Row) -> Invitation:
    aids, news = tuple(map(Aid, row.aids.split())), NewsState(row.news)
    return Invitation(
        row.contest_id, row.sender, row.source_id, aids, news, row.told_at, row.told_of
    )
