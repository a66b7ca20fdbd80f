"""The latest games that a player finished alone, each with its par."""

from typing import NamedTuple

from sqlalchemy import Text, and_, bindparam, cast, func, or_, select

from bot.storage.contests.contests import Stage
from bot.storage.contests.schema import contests, entrants
from bot.storage.db.transaction import Transaction
from bot.storage.kind_data import Kind
from bot.storage.places import Chat
from bot.storage.records import Act
from bot.storage.schema import actions, attempts, chats, games, members, pars

_ACTIONS_SEARCHED = 2000  # about 100 games, which bounds the cost for the keenest player


class SoloGame(NamedTuple):
    """The result of a game that one player played alone."""

    id: int
    is_daily: bool
    ended_at: float
    points: int
    """For a daily, what it banked."""
    par: int | None
    """None while its board is unsolved."""
    hinted: bool


_PLAYER = bindparam("player", type_=members.c.player_id.type)
_COMMUNITY = bindparam("community", type_=members.c.community_id.type)
_WIPED_UP_TO = select(members.c.counted_after).where(
    members.c.community_id == _COMMUNITY, members.c.player_id == _PLAYER
)
_LATELY = (
    select(actions.c.game_id)
    .where(actions.c.player_id == _PLAYER, actions.c.id > _WIPED_UP_TO.scalar_subquery())
    .order_by(actions.c.id.desc())
    .limit(_ACTIONS_SEARCHED)
)
_ITS, _IS_MOVE = actions.c.game_id == games.c.id, actions.c.kind == Act.MOVE.value
_POINTS = select(func.sum(actions.c.points)).where(_ITS, _IS_MOVE).scalar_subquery()
_SCORED = func.coalesce(attempts.c.points, _POINTS)
_HELPED = select(actions.c.id).where(
    _ITS, or_(actions.c.kind == Act.UNDO.value, _IS_MOVE & (actions.c.player_id != _PLAYER))
)
_WIPED = select(actions.c.id).where(_ITS, _IS_MOVE, actions.c.id <= _WIPED_UP_TO.scalar_subquery())
_HINTED = select(actions.c.id).where(_ITS, actions.c.kind == Act.HINT.value).exists()
_CHATS_HERE = select(chats.c.id).where(chats.c.community_id == _COMMUNITY)
_VARIANT = games.c.mode + func.coalesce(" " + cast(games.c.step, Text), "")
_LATEST = (
    select(*games.c["id", "kind", "ended_at"], _SCORED, pars.c.points, _HINTED)
    .select_from(games)
    .outerjoin(pars, and_(pars.c.digits == games.c.digits, pars.c.mode == _VARIANT))
    .outerjoin(attempts, attempts.c.game_id == games.c.id)
    .outerjoin(entrants, entrants.c.copy_id == games.c.id)
    .outerjoin(contests, contests.c.id == entrants.c.contest_id)
    .where(
        games.c.id.in_(_LATELY),
        games.c.ended_at.is_not(None),
        or_(
            games.c.kind.in_([Kind.DAILY.value, Kind.PRACTICE.value, Kind.CONTEST.value]),
            (games.c.kind == Kind.SHARED.value) & games.c.chat_id.in_(_CHATS_HERE),
            (games.c.kind == Kind.RACE.value)
            & (contests.c.stage == Stage.OVER.value)
            & or_(games.c.chat_id.in_(_CHATS_HERE), contests.c.chat_id.in_(_CHATS_HERE)),
        ),
        _POINTS.is_not(None),
        ~_HELPED.exists(),
        ~_WIPED.exists(),
    )
    .order_by(games.c.ended_at.desc(), games.c.id.desc())
    .limit(bindparam("most"))
)


async def latest(tx: Transaction, chat: Chat, player_id: int, most: int) -> list[SoloGame]:
    """List a member's dailies, practice, and games and races here since a reset, oldest first.

    A game with an undo is left out, since its share of par says little of the player.
    """
    rows = await tx.run(_LATEST, community=chat.community_id, player=player_id, most=most)
    return [
        SoloGame(game_id, kind == Kind.DAILY, ended_at, int(points), par, bool(hinted))
        for game_id, kind, ended_at, points, par, hinted in reversed(rows)
    ]
