"""The entrants of a contest that is entered by a code. They may come from any chat or platform.

Each row keeps its own name. An invitation stores it only once its player has moved or finished.
"""

from collections.abc import Iterable

from sqlalchemy import bindparam, func, select, union, update

from bot.engine import Board
from bot.storage.contests.groups import OPEN_TO_PLAYER
from bot.storage.contests.schema import contest_boards, contests, entrants
from bot.storage.contests.terms import ContestForm
from bot.storage.db.ranking import Ranking, Table
from bot.storage.db.transaction import Transaction
from bot.storage.games.reading import parse_board
from bot.storage.places import Chat
from bot.storage.players import Player
from bot.storage.records import FOREVER
from bot.storage.schema import games, players

_OF_CONTEST = entrants.c.contest_id == bindparam("contest")
_THEIRS = entrants.c.player_id == bindparam("player")
_IS_LISTED = entrants.c.name.is_not(None)
_IS_OPEN = contests.c.code.is_not(None) & (contests.c.ends_at > bindparam("now"))
_OWN = entrants.alias("own")
_NAME = select(_OWN.c.name).where(
    _OWN.c.contest_id == bindparam("contest"), _OWN.c.player_id == players.c.id
)
_RANKING = Ranking(
    select(*entrants.c["player_id", "points"]).where(_OF_CONTEST, _IS_LISTED),
    _NAME.correlate(players).scalar_subquery(),
)
_SCORE = update(entrants).where(_OF_CONTEST, _THEIRS, ~entrants.c.absent)
_RELIST = update(entrants).where(_OF_CONTEST, _THEIRS)
_PLATFORMS = select(players.c.platform).join_from(entrants, players).where(_OF_CONTEST).distinct()
_SCORE_OF = (
    select(players.c.id, players.c.external_id, *entrants.c["name", "points"])
    .join_from(entrants, players)
    .where(_OF_CONTEST, _THEIRS, _IS_LISTED)
)
_FINISHERS = (
    select(func.count())
    .join_from(entrants, games)
    .where(_OF_CONTEST, ~_THEIRS, games.c.ended_at.is_not(None))
)
_ENTERED = select(contests.c.id).join_from(entrants, contests).where(_THEIRS)
_LAST_ENTERED = _ENTERED.where(contests.c.code.is_not(None))
_LAST_ENTERED = _LAST_ENTERED.order_by(entrants.c.joined_at.desc(), contests.c.id.desc()).limit(1)
_IS_ORGANISED = contests.c.form == ContestForm.ORGANISED.value
_BOARDS = select(contest_boards.c.digits)
_UNFINISHED = union(
    _ENTERED.with_only_columns(games.c.digits)
    .join(games, games.c.id == entrants.c.copy_id)
    .where(_IS_OPEN, ~_IS_ORGANISED, games.c.owner == entrants.c.player_id)
    .where(games.c.ended_at.is_(None)),
    _BOARDS.where(contest_boards.c.contest_id.in_(_ENTERED.where(_IS_OPEN, _IS_ORGANISED))),
    _BOARDS.where(
        contest_boards.c.contest_id.in_(
            OPEN_TO_PLAYER.with_only_columns(contests.c.id).order_by(None)
        )
    ),
)
_HAS_FINISHED = (
    select(entrants.c.player_id)
    .outerjoin(games)
    .where(_OF_CONTEST, _THEIRS, _IS_LISTED)
    .where(games.c.id.is_(None) | games.c.ended_at.is_not(None))
)
_ON_BOARDS = (
    select(contests.c.id, _IS_ORGANISED)
    .join_from(contest_boards, contests)
    .where(contest_boards.c.digits.in_(bindparam("boards", expanding=True)), _IS_OPEN)
    .where(contests.c.opened_at <= bindparam("opened_by"))
)


def table(contest_id: int) -> Table:
    """Give a contest's table, by points."""
    return Table(_RANKING, {"contest": contest_id})


async def score(tx: Transaction, contest_id: int, player: Player, points: int) -> None:
    """Store an entrant's points, and list them under their present name."""
    await tx.run(_SCORE, contest=contest_id, player=player.id, points=points, name=player.name)


async def score_of(tx: Transaction, contest_id: int, player_id: int) -> tuple[Player, int] | None:
    """Read a listed entrant with their points."""
    row = await tx.first(_SCORE_OF, contest=contest_id, player=player_id)
    return (Player(*row[:3]), row.points) if row else None


async def count_finishers(tx: Transaction, contest_id: int, but: int) -> int:
    """Count those who have finished their copies, except one player."""
    return int(await tx.scalar(_FINISHERS, contest=contest_id, player=but))


async def has_finished(tx: Transaction, contest_id: int, player_id: int) -> bool:
    """Tell whether a player's score in a contest is final. A sender's is, and has no copy."""
    return await tx.first(_HAS_FINISHED, contest=contest_id, player=player_id) is not None


async def last_entered(tx: Transaction, player_id: int) -> int | None:
    """Give the id of the last contest that a player has sent, entered or been offered."""
    found: int | None = await tx.scalar(_LAST_ENTERED, player=player_id)
    return found


async def unfinished_boards(tx: Transaction, player_id: int, now: float) -> list[Board]:
    """List the boards of a player's unfinished invitations, and of their organised contests."""
    return [parse_board(row.digits) for row in await tx.run(_UNFINISHED, player=player_id, now=now)]


async def open_on(
    tx: Transaction, boards: Iterable[Board], now: float, opened_by: float = FOREVER
) -> dict[int, bool]:
    """Give the open contests on any of some boards by id, with whether each is organised."""
    rows = await tx.run(_ON_BOARDS, boards=list(map(str, boards)), now=now, opened_by=opened_by)
    return {contest_id: bool(is_organised) for contest_id, is_organised in rows}


async def relist(tx: Transaction, contest_id: int, player: Player) -> None:
    """List an entrant under their present name."""
    await tx.run(_RELIST, contest=contest_id, player=player.id, name=player.name)


async def relist_in(tx: Transaction, chat: Chat, player: Player) -> None:
    """List a player under their present name in every event that they came into by a chat."""
    theirs = entrants.c.player_id == player.id, entrants.c.chat_id == chat.id
    listed = update(entrants).where(*theirs, entrants.c.name.is_not(None))
    await tx.run(listed.values(name=player.name))


async def platforms(tx: Transaction, contest_id: int) -> list[str]:
    """List the platforms from which a contest is played."""
    return [row.platform for row in await tx.run(_PLATFORMS, contest=contest_id)]
