"""Looking after a community: its settings, its scores, its daily post and its id."""

from dataclasses import replace
from typing import Any

from bot.play import changes, leaving, lifecycle, names
from bot.play.contests.wiping import clear_tables
from bot.play.context import Play
from bot.play.kinds import duel
from bot.play.outcomes import Declined, News, Why
from bot.play.personal import language, reminders
from bot.play.preferences import place_key
from bot.play.races import club, results, wiping
from bot.play.seasons import tables as seasons
from bot.play.tournaments import rounds
from bot.play.web import access
from bot.storage import (
    challenges,
    forgetting,
    games,
    jobs,
    leases,
    places,
    players,
    rekey,
    screens,
    totals,
)
from bot.storage.contests import contests, ratings, tournaments
from bot.storage.endings import Cause
from bot.storage.jobs import Task
from bot.storage.places import Chat
from bot.storage.players import Player
from bot.storage.web import rooms

EVENT_DAYS = 2
"""How long the id of a handled event is kept."""
REMOVED_GROUP_DAYS = 30
"""How long a community's data is kept after it has removed the bot."""


async def change_setting(play: Play, name: str, value: Any) -> None:
    """Set one field of `Preferences` as an admin, and reschedule the jobs that depend on it."""
    play.check_admin()
    changed = replace(play.preferences, **{name: value})
    await play.save_preferences(changed)
    if name == "daily":
        await jobs.cancel_all(play.tx, play.chat, Task.DAILY_POST)
        await book_post(play)
    elif name == "timezone" and changed.daily is not None:  # the post stays in its own channel
        await jobs.postpone_all(play.tx, play.chat, Task.DAILY_POST, play.next_at(changed.daily))
    if name == "timezone":
        await club.follow_time_zone(play)
        await reminders.follow_zone(play)
    elif name == "language" and play.place.private and await language.chosen(play):
        await language.choose(play, "" if value == "auto" else value)  # or it would hide this


def places_with(play: Play, *, here: bool) -> tuple[str, ...]:
    """Give the places where games are allowed, with the request's place added or taken out."""
    others = tuple(place for place in play.preferences.places if place != place_key(play.place))
    if here:
        return (*others, place_key(play.place))
    if not others:
        raise Declined(Why.LAST_PLACE_ALLOWED)
    if replace(play.preferences, places=others).allows(play.place):
        raise Declined(Why.FOLLOWS_CHANNEL)
    return others


async def book_post(play: Play) -> None:
    """Schedule the next daily post in this chat, if the admins want one."""
    if (hour := play.preferences.daily) is not None:
        await jobs.schedule(play.tx, play.chat, Task.DAILY_POST, "", play.next_at(hour))


async def wipe_scores(play: Play, player: Player | None = None) -> None:
    """Wipe the totals, ratings and seasons of all members, or of one, whose web links also end.

    Nothing that began before the wipe is rated after it.
    """
    play.check_admin()
    await wiping.clear_running(play, player)
    await duel.unrate_live(play, player)
    if player:
        await access.end_links(play, player)
        await leaving.step_down(play, player)
    await clear_tables(play, player)
    await totals.reset(play.tx, play.chat, player.id if player else None)
    await ratings.wipe(play.tx, play.chat, player.id if player else None)
    await seasons.wipe(play, player)


async def forget(play: Play) -> None:
    """Remove the name, the totals and the own games of the player who asks, everywhere.

    They resign their duels first, so that no rival is left playing nobody. A guests' room goes
    with its last guest.
    """
    player = play.player
    communities = await players.communities_of(play.tx, player)
    # This one is locked already. If it is new, PostgreSQL gives it another id at every try.
    play.hold(communities - {play.chat.community_id})
    for community_id in sorted(communities):
        await leaving.step_down(play, player, community_id)
    for game_id in await players.live_games_joined(play.tx, player):
        if found := await games.locate(play.tx, game_id):
            there = replace(play, chat=found.chat, member=found.game.players[player.id])
            await duel.resign(there, found.game)
    nearby = await challenges.typed_near(play.tx, player.id)
    theirs = [each.id for each in nearby if names.fit_of(each.typed, each.name, each.handle)]
    await challenges.drop(play.tx, theirs)
    await forgetting.forget(play.tx, player)
    for community_id in sorted(communities):
        await rooms.delete_if_empty(play.tx, community_id)
    await leases.ask_erasure(play.tx)


async def arrive(play: Play) -> bool:
    """Note that the bot has joined, and tell whether the community is still to be greeted."""
    if first := not play.chat.greeted:
        await play.save_chat(replace(play.chat, greeted=True))
    return first


async def leave(play: Play) -> None:
    """Start the time after which the community's data is deleted."""
    await places.mark_removed(play.tx, play.chat.community_id, play.now)


async def change_id(play: Play, new_id: str) -> None:
    """Follow a group to its new id, taking in whatever was already played under that id."""
    early = await places.find(play.tx, replace(play.place, chat=new_id))
    if early and early.id == play.chat.id:
        return
    # The old chat's message ids mean nothing in the new one.
    await jobs.cancel_all(play.tx, play.chat, Task.RETIRE_BOARD)
    await screens.forget_messages(play.tx, [play.chat.id])
    if early:
        await _make_way_for(play, early)
        await rekey.take_in(play.tx, play.chat, early)
    await rekey.rename(play.tx, play.chat, new_id)
    play.chat = await places.enter(play.tx, replace(play.place, chat=new_id, thread=""))
    for game in await games.all_live(play.tx, play.chat):
        await changes.save(play, game, game, News.PLAYED)
    for _, race in await contests.live_in_community(play.tx, play.chat.community_id):
        await changes.publish(play, race)
    for _, tournament in await tournaments.live_in_community(play.tx, play.chat.community_id):
        await changes.publish(play, tournament)


async def _make_way_for(play: Play, early: Chat) -> None:
    """End the old chat's games and races that would clash with one begun under the new id."""
    begun, old = [await games.all_live(play.tx, chat) for chat in (early, play.chat)]
    taken = {(game.thread, game.owner) for game in begun if not game.is_match}
    for game in old:
        if (game.thread, game.owner) in taken and not game.is_match:
            await lifecycle.make_way(play, game)
    newer, older = [
        await contests.live_in_community(play.tx, chat.community_id) for chat in (early, play.chat)
    ]
    for _, race in older:
        if any(race.thread == other.thread for _, other in newer):
            await results.end(play, race, Cause.STOPPED)
    for chat, tournament in await tournaments.live_in_community(play.tx, early.community_id):
        if await tournaments.live_in_community(play.tx, play.chat.community_id):
            await rounds.stop(replace(play, chat=chat), tournament)
