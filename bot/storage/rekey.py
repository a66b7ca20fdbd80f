"""Following a Telegram group that has become a supergroup, and so has a new id."""

from sqlalchemy import delete, literal, select, update

from bot.storage import bars, name_index, owner_lists, players, totals
from bot.storage.contests.schema import contest_groups, contests, entrants
from bot.storage.db.transaction import Transaction, upsert
from bot.storage.places import Chat
from bot.storage.schema import (
    challenges,
    chats,
    communities,
    games,
    history,
    jobs,
    members,
    screens,
)


async def rename(tx: Transaction, chat: Chat, new_id: str) -> None:
    """Give a chat and its community a new id. The former one still finds them."""
    await owner_lists.follow_new_id(tx, chat.place.platform, chat.place.chat, new_id)
    community = update(communities).values(external_id=new_id, removed_at=None)
    await tx.run(community.where(communities.c.id == chat.community_id))
    renamed = update(chats).values(external_id=new_id, former_id=chat.place.chat)
    await tx.run(renamed.where(chats.c.id == chat.id))


async def take_in(tx: Transaction, old: Chat, early: Chat) -> None:
    """Move to the old chat all that was played under its new id before the bot knew of it.

    A place has one live shared game, one contest and one own game for each player, so the caller
    first ends those that would clash.
    """
    later = jobs.alias()
    doubled = select(later.c.id).where(
        later.c.chat_id == early.id, later.c.kind == jobs.c.kind, later.c.key == jobs.c.key
    )
    await tx.run(delete(jobs).where(jobs.c.chat_id == old.id, doubled.exists()))
    shown = select(screens.c.subject_id).where(screens.c.chat_id == early.id)
    await tx.run(
        delete(screens).where(screens.c.chat_id == old.id, screens.c.subject_id.in_(shown))
    )
    entered = select(contest_groups.c.contest_id).where(contest_groups.c.chat_id == old.id)
    twice = contest_groups.c.chat_id == early.id, contest_groups.c.contest_id.in_(entered)
    await tx.run(delete(contest_groups).where(*twice))
    for table in (games, contests, contest_groups, entrants, screens, jobs, challenges):
        await tx.run(update(table).where(table.c.chat_id == early.id).values(chat_id=old.id))
    played_there = update(history).where(history.c.community_id == early.community_id)
    await tx.run(played_there.values(community_id=old.community_id))
    await _take_members(tx, old, early)
    await bars.merge(tx, early.community_id, into=old.community_id)
    await totals.merge(tx, early.community_id, into=old.community_id)
    await tx.run(delete(communities).where(communities.c.id == early.community_id))


async def _take_members(tx: Transaction, old: Chat, early: Chat) -> None:
    """Add the members who are known only under the new id, and index their names."""
    kept = [column for column in members.c if column.name != "community_id"]
    people = select(literal(old.community_id), *kept).where(
        members.c.community_id == early.community_id
    )
    await tx.run(
        upsert(
            lambda insert: insert(members).from_select(members.c, people).on_conflict_do_nothing()
        )
    )
    came = [member.player.id for member in await players.all_members(tx, early)]
    for player, handle in await players.among(tx, old, came):
        await name_index.store(tx, old, player.id, player.name or "", handle)
