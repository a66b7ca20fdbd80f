"""Finding games by their place, their players and their time."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import count
from typing import NamedTuple

from sqlalchemy import bindparam, literal_column, select, text

from bot.engine import Board
from bot.storage.db.transaction import Statement, Transaction
from bot.storage.games.reading import GAMES, Located, by_id, parse_board, with_log
from bot.storage.places import IS_PRIVATE, Chat, chat_from
from bot.storage.records import MAIN_TRACK, NOBODY, Act, Kind, StoredGame
from bot.storage.schema import actions, chats, communities, games, members

_GAMES_LOOKED_BACK = 100
_HERE = select(games).where(
    games.c.chat_id == bindparam("chat"), games.c.thread == bindparam("in_thread")
)
_ON_TRACK = games.c.track == bindparam("on_track")
# In the partial indexes' own words: SQLite does not match them to `live = 1`.
_LIVE_HERE = _HERE.where(text("live"))
_JOINED = select(actions.c.id).where(
    actions.c.game_id == games.c.id,
    actions.c.kind == Act.JOIN.value,
    # The sum keeps the planner off the index of all that a player has ever done.
    actions.c.player_id + literal_column("0") == bindparam("player"),
)
_LIVE_FOR = _LIVE_HERE.where(
    games.c.owner.in_([NOBODY, bindparam("player")]),
    (games.c.track == MAIN_TRACK) | (games.c.owner != NOBODY) | _JOINED.exists(),
)
_LIVE_BESIDE = _LIVE_HERE.where(games.c.owner == NOBODY, games.c.track != MAIN_TRACK)
_TRACKS_TAKEN = _LIVE_BESIDE.with_only_columns(games.c.track)
_JOINED_ANYWHERE = (
    select(games)
    .join(chats)
    .where(text("live"), games.c.kind == bindparam("of_kind"), _JOINED.exists())
)
_LIVE_JOINED = _JOINED_ANYWHERE.where(chats.c.community_id == bindparam("community"))
_OWN_COMMUNITIES = (
    select(communities.c.id)
    .join(members)
    .where(IS_PRIVATE, members.c.player_id == bindparam("player"))
)
_JOINED_IN_PRIVATE = _JOINED_ANYWHERE.where(chats.c.community_id.in_(_OWN_COMMUNITIES))
_LIVE_RANKED = select(games.c.id).where(text("live AND ranked"), games.c.kind != Kind.DAILY.value)
_RANKED_AROUND = (
    _LIVE_RANKED.with_only_columns(games.c.digits)
    .join_from(games, chats)
    .join(members, members.c.community_id == chats.c.community_id)
    .where(members.c.player_id == bindparam("player"), games.c.owner == NOBODY)
    .order_by(games.c.id.desc())
    .limit(20)
)
_THEIRS = _HERE.where(games.c.owner == bindparam("player"))
_LIVE_OF = _THEIRS.where(text("live"), _ON_TRACK)
_LAST = _THEIRS.order_by(games.c.id.desc()).limit(1)
_LIVE_IN_CHAT = select(games).where(text("live"), games.c.chat_id == bindparam("chat"))
_LIVE_IN_COMMUNITY = GAMES.where(
    text("live"), games.c.owner == NOBODY, chats.c.community_id == bindparam("community")
)
_NEWEST_FIRST = _HERE.where(games.c.owner == NOBODY).order_by(games.c.id.desc())
_RECENT = _NEWEST_FIRST.with_only_columns(games.c.id).limit(_GAMES_LOOKED_BACK).correlate(None)
_LAST_JOINED = (
    select(games)
    .where(games.c.id.in_(_RECENT), _JOINED.exists())
    .order_by(games.c.id.desc())
    .limit(1)
)
_LAST_OVER = (
    select(games)
    .where(games.c.id.in_(_RECENT), games.c.ended_at.is_not(None))
    .order_by(games.c.ended_at.desc(), games.c.id.desc())
    .limit(1)
)
_ON_MAIN = games.c.track == MAIN_TRACK
_PREVIOUS = _LAST.where(_ON_MAIN, games.c.id < bindparam("game"))
_NEXT = _THEIRS.where(_ON_MAIN, games.c.id > bindparam("game")).order_by(games.c.id).limit(1)


class LiveGames(NamedTuple):
    """The games that a player could move in, in one place."""

    contest: StoredGame | None
    """Their duel or race."""
    own: StoredGame | None
    shared: StoredGame | None


async def live(
    tx: Transaction, chat: Chat, owner: int, track: int = MAIN_TRACK
) -> StoredGame | None:
    """The live game here with this owner, on one track."""
    where = {"chat": chat.id, "in_thread": chat.place.thread, "player": owner}
    row = await tx.first(_LIVE_OF, on_track=track, **where)
    return await with_log(tx, chat, row) if row else None


async def live_joined(tx: Transaction, chat: Chat, player_id: int, kind: Kind) -> StoredGame | None:
    """Find a live game of one kind that a player has joined, anywhere in the chat's community."""
    where = {"community": chat.community_id, "player": player_id, "of_kind": kind.value}
    row = await tx.first(_LIVE_JOINED, **where)
    return await with_log(tx, chat, row) if row else None


async def live_in_private(tx: Transaction, player_id: int, kind: Kind) -> StoredGame | None:
    """Find a live game of one kind that a player has joined in their private chat."""
    row = await tx.first(_JOINED_IN_PRIVATE, player=player_id, of_kind=kind.value)
    return await by_id(tx, row.id) if row else None


async def free_track(tx: Transaction, chat: Chat) -> int:
    """Give the first track beside the main one on which no game is live here."""
    rows = await tx.run(_TRACKS_TAKEN, chat=chat.id, in_thread=chat.place.thread)
    taken = {row.track for row in rows}
    return next(track for track in count(MAIN_TRACK + 1) if track not in taken)


async def live_for(tx: Transaction, chat: Chat, player_id: int) -> LiveGames:
    """Find a player's live games here and the chat's, in one statement."""
    contest = own = shared = None
    for row in await tx.run(_LIVE_FOR, chat=chat.id, in_thread=chat.place.thread, player=player_id):
        game = await with_log(tx, chat, row)
        if game.track != MAIN_TRACK:
            contest = game
        elif game.owner:
            own = game
        else:
            shared = game
    return LiveGames(contest, own, shared)


async def live_beside(tx: Transaction, chat: Chat) -> list[StoredGame]:
    """Read the duels and races that are live here, oldest first."""
    rows = await tx.run(_LIVE_BESIDE, chat=chat.id, in_thread=chat.place.thread)
    return [await with_log(tx, chat, row) for row in sorted(rows, key=lambda row: row.id)]


async def last_joined(tx: Transaction, chat: Chat, player_id: int) -> StoredGame | None:
    """Find the newest game that a player joined, among the recent ones here."""
    row = await tx.first(_LAST_JOINED, chat=chat.id, in_thread=chat.place.thread, player=player_id)
    return await with_log(tx, chat, row) if row else None


async def last_over(tx: Transaction, chat: Chat) -> StoredGame | None:
    """Find the game that ended last, among the recent ones here that have no owner."""
    row = await tx.first(_LAST_OVER, chat=chat.id, in_thread=chat.place.thread)
    return await with_log(tx, chat, row) if row else None


async def all_live(tx: Transaction, chat: Chat) -> list[StoredGame]:
    """Read every live game of a chat, in all of its threads, oldest first."""
    rows = sorted(await tx.run(_LIVE_IN_CHAT, chat=chat.id), key=lambda row: row.id)
    return [await with_log(tx, chat, row) for row in rows]


async def live_in_community(tx: Transaction, community_id: int) -> list[Located]:
    """Read the live games that have no owner in all of a community's chats, oldest first."""
    rows = sorted(await tx.run(_LIVE_IN_COMMUNITY, community=community_id), key=lambda row: row.id)
    places = [(chat_from(row, row.thread), row) for row in rows]
    return [Located(chat, await with_log(tx, chat, row)) for chat, row in places]


async def last(
    tx: Transaction,
    chat: Chat,
    owner: int,
    kinds: Collection[Kind] = tuple(Kind),
    track: int | None = None,
) -> StoredGame | None:
    """Find the newest game here with this owner, live or not. Kinds and a track narrow it."""
    newest = _last_of(frozenset(kinds), track)
    row = await tx.first(newest, chat=chat.id, in_thread=chat.place.thread, player=owner)
    return await with_log(tx, chat, row) if row else None


@cache
def _last_of(kinds: frozenset[Kind], track: int | None) -> Statement:
    newest = _LAST.where(games.c.kind.in_(sorted(map(str, kinds))))
    return newest if track is None else newest.where(games.c.track == track)


async def neighbour(tx: Transaction, game: StoredGame, *, later: bool) -> int | None:
    """The id of the game just after or before this one, in its place and with its owner.

    A duel or a race has none, since the next game on its track has nothing to do with it.
    """
    if game.track != MAIN_TRACK:
        return None
    where = {"chat": game.chat_id, "in_thread": game.thread, "player": game.owner}
    found: int | None = await tx.scalar(_NEXT if later else _PREVIOUS, game=game.id, **where)
    return found


async def is_being_ranked(tx: Transaction, boards: Iterable[Board]) -> bool:
    """Whether a live ranked game, other than a daily, is on one of these boards."""
    digits = [str(board) for board in boards]
    return await tx.first(_LIVE_RANKED.where(games.c.digits.in_(digits))) is not None


async def ranked_boards_of(tx: Transaction, player_id: int) -> list[Board]:
    """The newest live ranked boards that have no owner, in a player's communities."""
    return [parse_board(row.digits) for row in await tx.run(_RANKED_AROUND, player=player_id)]
