"""What an admin's wipe does to organised contests and tournaments."""

from dataclasses import replace

from bot.play.contests import admitting, timetable
from bot.play.context import Play
from bot.play.tournaments import rounds
from bot.storage.contests import contests, groups, tournaments, unlisting
from bot.storage.players import Player


async def clear_tables(play: Play, player: Player | None) -> None:
    """Take one member or all out of the community's tables. With all, call off what is live.

    A contest goes on if other groups are in it.
    """
    community_id = play.chat.community_id
    if not player:
        for chat, tournament in await tournaments.live_in_community(play.tx, community_id):
            await rounds.stop(replace(play, chat=chat), tournament)
        for contest in await groups.live_contests(play.tx, community_id):
            locked = await contests.lock(play.tx, contest.id)
            if locked and locked.live and len(await admitting.entered_groups(play, locked)) < 2:
                await timetable.close(play, locked, called_off=True)
    await unlisting.wipe(play.tx, community_id, player.id if player else None, play.now)
