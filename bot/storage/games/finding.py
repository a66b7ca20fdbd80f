"""Finding games by their place, their players and their time."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, func, literal_column, select, text, union_all

from bot.engine import Board
from bot.storage.contests.schema import pairings
from bot.storage.db.newest import newest_first
from bot.storage.db.transaction import Row, Statement, Transaction
from bot.storage.games.reading import GAMES, Located, parse_board, with_log
from bot.storage.kind_data import Kind
from bot.storage.places import IS_PAIR, IS_PRIVATE, Chat, chat_from
from bot.storage.records import NOBODY, Act, StoredGame
from bot.storage.schema import actions, chats, communities, games, members
from bot.storage.web.access import PLATFORM as WEB

_GAMES_LOOKED_BACK = 100
_TOURNAMENTS_AT_ONCE = 5
_LIVE = text("live")  # in the partial indexes' own words: SQLite does not match them to `live = 1`
_HERE = (games.c.chat_id == bindparam("chat")) & (games.c.thread == bindparam("in_thread"))
_THEIRS = games.c.owner == bindparam("player")
_UNOWNED = games.c.owner == NOBODY
# The sum keeps the planner off the owners' index, where every chat's shared game is nobody's.
_UNOWNED_IN_CHATS = games.c.owner + literal_column("0") == NOBODY
_IS_SHARED = games.c.kind == Kind.SHARED.value
_JOINED = select(actions.c.id).where(
    actions.c.game_id == games.c.id,
    actions.c.kind == Act.JOIN.value,
    # The sum keeps the planner off the index of all that a player has ever done.
    actions.c.player_id + literal_column("0") == bindparam("player"),
)
_LIVE_FOR = select(games).where(
    _LIVE,
    _HERE,
    games.c.owner.in_([NOBODY, bindparam("player")]),
    (games.c.kind != Kind.DUEL.value) | _JOINED.exists(),
)
_LIVE_UNOWNED = select(games).where(_LIVE, _HERE, _UNOWNED)
_LIVE_SHARED = _LIVE_UNOWNED.where(_IS_SHARED)
_LIVE_DUELS = _LIVE_UNOWNED.where(~_IS_SHARED)
_LIVE_OWN = select(games).where(
    text("live AND owner <> 0"), _THEIRS, games.c.kind != Kind.RACE.value
)
_LOCATED = select(games, chats.c.community_id).join(chats)
_DUELS_JOINED = _LOCATED.where(_LIVE, _UNOWNED_IN_CHATS, _JOINED.exists())
_DUEL_IN_COMMUNITY = _DUELS_JOINED.where(chats.c.community_id == bindparam("community"))
_OWN_COMMUNITIES = (
    select(communities.c.id)
    .join(members)
    .where(IS_PRIVATE | IS_PAIR, members.c.player_id == bindparam("player"))
)
_LATEST_PAIRINGS = (
    select(pairings.c.game_id)
    .where(side == bindparam("player"), pairings.c.game_id.is_not(None))
    .order_by(pairings.c.game_id.desc())
    .limit(_TOURNAMENTS_AT_ONCE)
    for side in pairings.c["opener", "other"]
)
_TOURNAMENT_DUELS = [select(each.subquery()) for each in _LATEST_PAIRINGS]
_DUEL_IN_PRIVATE = union_all(
    _DUELS_JOINED.where(chats.c.community_id.in_(_OWN_COMMUNITIES)),
    _LOCATED.where(games.c.id.in_(union_all(*_TOURNAMENT_DUELS)), games.c.ended_at.is_(None)),
)
_OWN_PAIRS = select(chats.c.id).where(chats.c.community_id.in_(_OWN_COMMUNITIES.where(IS_PAIR)))
_LINKED = union_all(
    select(games.c.id).where(games.c.chat_id.in_(_OWN_PAIRS.correlate(None))).correlate(None),
    *_TOURNAMENT_DUELS,
)
_LAST_LINKED = (
    _LOCATED.where(games.c.id.in_(_LINKED), games.c.kind == Kind.DUEL.value)
    .order_by(func.coalesce(games.c.ended_at, games.c.started_at).desc())
    .limit(1)
)
_LIVE_RANKED = select(games.c.id).where(text("live AND ranked"), games.c.kind != Kind.DAILY.value)
_RANKED_AROUND = (
    _LIVE_RANKED.with_only_columns(games.c.digits)
    .join_from(games, chats)
    .join(members, members.c.community_id == chats.c.community_id)
    .where(members.c.player_id == bindparam("player"), _UNOWNED_IN_CHATS)
    .order_by(games.c.id.desc())
    .limit(20)
)
_LIVE_IN_CHAT = select(games).where(_LIVE, games.c.chat_id == bindparam("chat"))
_LIVE_IN_COMMUNITY = GAMES.where(
    _LIVE, _UNOWNED_IN_CHATS, chats.c.community_id == bindparam("community")
)
_SHARED_HERE = select(games).where(_HERE, _UNOWNED, _IS_SHARED).limit(1)
_PREVIOUS = _SHARED_HERE.where(games.c.id < bindparam("game")).order_by(games.c.id.desc())
_NEXT = _SHARED_HERE.where(games.c.id > bindparam("game")).order_by(games.c.id)
_LAST_AT = func.coalesce(games.c.ended_at, games.c.started_at)
_LAST_EVENT = _LAST_AT.desc(), games.c.id.desc()


def _among_recent(history: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Select the games that were begun last, so that no search reads a long history."""
    return select(games).where(games.c.id.in_(select(history.limit(_GAMES_LOOKED_BACK).subquery())))


_PLACE: dict[str, object] = {"chat_id": bindparam("chat"), "thread": bindparam("in_thread")}
_PAST_UNOWNED = newest_first(games, **_PLACE, owner=NOBODY)
_PAST_OWN = newest_first(games, **_PLACE, owner=bindparam("player"))
_PAST_OWN_IN_NO_CHAT = (
    select(games.c.id)
    .where(games.c.chat_id.is_(None), games.c.thread == "", _THEIRS)
    .order_by(games.c.chat_id.desc(), games.c.id.desc())  # which only the places' index gives
)
_LAST_SHARED = _PAST_UNOWNED.with_only_columns(games).where(_IS_SHARED).limit(1)
_RECENT_UNOWNED = _among_recent(_PAST_UNOWNED)
_LAST_JOINED = _RECENT_UNOWNED.where(_JOINED.exists()).order_by(games.c.id.desc()).limit(1)
_LAST_UNOWNED = _RECENT_UNOWNED.order_by(*_LAST_EVENT).limit(1)


class LiveGames(NamedTuple):
    """The games that a player could move in, in one place."""

    match: StoredGame | None
    """Their quick duel, or their copy in a race."""
    own: StoredGame | None
    shared: StoredGame | None
    slow: tuple[StoredGame, ...] = ()
    """Their slow duels, oldest first."""


async def live_for(tx: Transaction, chat: Chat, player_id: int) -> LiveGames:
    """Find a player's live games here and the chat's. Add their duels by link, if played here."""
    match = own = shared = None
    found, slow = await _here(tx, chat, _LIVE_FOR, player=player_id), []
    if chat.place.private or chat.place.platform == WEB:
        found += [game for game in await duels_in_private(tx, player_id) if game.is_linked]
    for game in found:
        if game.is_slow:
            slow.append(game)
        elif game.is_match:
            match = game
        elif game.owner:
            own = game
        else:
            shared = game
    return LiveGames(match, own, shared, tuple(slow))


async def live_shared(tx: Transaction, chat: Chat) -> StoredGame | None:
    """Find the live shared game here."""
    return _first(await _here(tx, chat, _LIVE_SHARED))


async def live_duels(tx: Transaction, chat: Chat) -> list[StoredGame]:
    """Read the duels that are live here, oldest first."""
    return await _here(tx, chat, _LIVE_DUELS)


async def live_own(tx: Transaction, chat: Chat, player_id: int) -> list[StoredGame]:
    """Read a player's own live games in any place, oldest first, without their copy in a race."""
    return await _read(tx, chat, await tx.run(_LIVE_OWN, player=player_id) if player_id else ())


async def live_own_anywhere(tx: Transaction, player_id: int) -> list[StoredGame]:
    """Read what `live_own` does, with nobody's name."""
    return [await with_log(tx, 0, row) for row in await tx.run(_LIVE_OWN, player=player_id)]


async def duels_in_community(tx: Transaction, chat: Chat, player_id: int) -> list[StoredGame]:
    """Read a player's live duels, anywhere in a chat's community."""
    rows = await tx.run(_DUEL_IN_COMMUNITY, community=chat.community_id, player=player_id)
    return await _read(tx, chat, rows)


async def duels_in_private(tx: Transaction, player_id: int) -> list[StoredGame]:
    """Read the live duels that a player plays in private: with the bot, by link or in a Swiss."""
    rows = sorted(await tx.run(_DUEL_IN_PRIVATE, player=player_id), key=lambda row: row.id)
    return [await with_log(tx, row.community_id, row) for row in rows]


async def last_linked(tx: Transaction, player_id: int) -> StoredGame | None:
    """Find a player's duel by link that began or ended last."""
    row = await tx.first(_LAST_LINKED, player=player_id)
    return await with_log(tx, row.community_id, row) if row else None


async def all_live(tx: Transaction, chat: Chat) -> list[StoredGame]:
    """Read every live game of a chat, in all of its threads, oldest first."""
    return await _read(tx, chat, await tx.run(_LIVE_IN_CHAT, chat=chat.id))


async def live_in_community(tx: Transaction, community_id: int) -> list[Located]:
    """Read the live shared games and duels of all of a community's chats, oldest first."""
    rows = sorted(await tx.run(_LIVE_IN_COMMUNITY, community=community_id), key=lambda row: row.id)
    return [
        Located(chat_from(row, row.thread), await with_log(tx, community_id, row)) for row in rows
    ]


async def last_shared(tx: Transaction, chat: Chat) -> StoredGame | None:
    """Find the newest shared game here, live or not."""
    return _first(await _here(tx, chat, _LAST_SHARED))


async def current_shared(tx: Transaction, chat: Chat) -> StoredGame | None:
    """Find the live shared game here, or else the newest. A change of id can leave them apart."""
    return await live_shared(tx, chat) or await last_shared(tx, chat)


async def last_joined(tx: Transaction, chat: Chat, player_id: int) -> StoredGame | None:
    """Find a player's newest duel, among the recent games here."""
    return _first(await _here(tx, chat, _LAST_JOINED, player=player_id))


async def last_unowned(tx: Transaction, chat: Chat) -> StoredGame | None:
    """Find the shared game or duel here that began or ended last."""
    return _first(await _here(tx, chat, _LAST_UNOWNED))


async def last_own(
    tx: Transaction,
    chat: Chat,
    player_id: int,
    kinds: Collection[Kind] = tuple(Kind),
    *,
    in_no_chat_too: bool = False,
) -> StoredGame | None:
    """Find a player's own game of some kinds here that is live, or else began or ended last."""
    statement = _last_own(frozenset(kinds), in_no_chat_too)
    return _first(await _here(tx, chat, statement, player=player_id)) if player_id else None


@cache
def _last_own(kinds: frozenset[Kind], in_no_chat_too: bool) -> Statement:
    histories = [_PAST_OWN, _PAST_OWN_IN_NO_CHAT] if in_no_chat_too else [_PAST_OWN]
    of_kinds = games.c.kind.in_(sorted(map(str, kinds)))
    # Sorted without a join, for which PostgreSQL might read the whole table.
    keyed = (each.add_columns(games.c.live, _LAST_AT.label("at")) for each in histories)
    parts = (select(each.where(of_kinds).limit(_GAMES_LOOKED_BACK).subquery()) for each in keyed)
    recent = union_all(*parts).subquery()
    last = select(recent.c.id).order_by(*(each.desc() for each in recent.c["live", "at", "id"]))
    return select(games).where(games.c.id == last.limit(1).scalar_subquery())


async def neighbour(tx: Transaction, game: StoredGame, *, later: bool) -> int | None:
    """Give the id of the shared game just after or before another. Other kinds have none."""
    if not game.is_shared:
        return None
    where = {"chat": game.chat_id, "in_thread": game.thread, "game": game.id}
    found: int | None = await tx.scalar(_NEXT if later else _PREVIOUS, **where)
    return found


async def is_being_ranked(tx: Transaction, boards: Iterable[Board]) -> bool:
    """Tell whether a live ranked game, other than a daily, is on one of these boards."""
    digits = [str(board) for board in boards]
    return await tx.first(_LIVE_RANKED.where(games.c.digits.in_(digits))) is not None


async def ranked_boards_of(tx: Transaction, player_id: int) -> list[Board]:
    """List the newest live ranked boards of shared games and duels in a player's communities."""
    return [parse_board(row.digits) for row in await tx.run(_RANKED_AROUND, player=player_id)]


async def _here(tx: Transaction, chat: Chat, query: Statement, **more: int) -> list[StoredGame]:
    rows = await tx.run(query, chat=chat.id, in_thread=chat.place.thread, **more)
    return await _read(tx, chat, rows)


async def _read(tx: Transaction, chat: Chat, rows: Sequence[Row]) -> list[StoredGame]:
    in_order = sorted(rows, key=lambda row: row.id)
    return [await with_log(tx, chat.community_id, row) for row in in_order]


def _first(found: list[StoredGame]) -> StoredGame | None:
    return found[0] if found else None
