"""A reminder of the daily, in a player's private chat and at an hour of that chat's time zone."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.play.context import Play, utc_day
from bot.play.outcomes import Declined, Why
from bot.play.preferences import Preferences, preferences_of
from bot.play.timetable import Timetable
from bot.storage import dailies, games, jobs, personal
from bot.storage.db.transaction import Transaction
from bot.storage.delivery import Delivery
from bot.storage.jobs import Task
from bot.storage.personal import PrivateChat

LAPSE_DAYS = 14
"""Reminders stop after this long away, so that nobody is nagged for ever."""


class Reminder(NamedTuple):
    """When a player is reminded."""

    hour: int | None
    """None means never."""
    timezone: str


class Due(NamedTuple):
    """What a due reminder says: the player's streak, and whether reminders stop after this one."""

    streak: int
    is_last: bool


async def current(play: Play) -> Reminder:
    """Give the player's reminder, or the time zone that a new one would have."""
    chats = await _private_chats(play)
    if reminded := next((each for each in chats if each.reminder is not None), None):
        return Reminder(reminded.reminder, preferences_of(reminded.chat).timezone)
    return Reminder(None, _zone_for(play, chats[0]))


async def start(play: Play, hour: int, timezone: str = "") -> Reminder:
    """Remind the player each day. A time zone becomes that of their private chat."""
    private = (await _private_chats(play))[0]
    await stop(play)
    there = play if private.chat.id == play.chat.id else replace(play, chat=private.chat)
    changed = replace(there.preferences, timezone=timezone or _zone_for(play, private))
    await personal.set_reminder(play.tx, there.chat, play.player.id, hour)
    await there.save_preferences(changed)
    await follow_zone(there)
    return Reminder(hour, changed.timezone)


async def stop(play: Play) -> None:
    """Send the player no more reminders. The job that is left finds nothing to do."""
    chats = await personal.private_chats(play.tx, play.player.id)
    play.hold({each.chat.community_id for each in chats})
    for each in chats:
        await personal.set_reminder(play.tx, each.chat, play.player.id, None)


async def follow_zone(play: Play) -> None:
    """Book the chat's reminders by its present time zone."""
    for player_id, hour in (await personal.reminders(play.tx, play.chat)).items():
        await _book(play, player_id, hour)


async def fall_due(play: Play, key: str) -> Due | None:
    """Give the reminder due to the player whose id is `key`, if any, and schedule their next."""
    player_id, today = int(key), play.utc_day
    if (hour := (await personal.reminders(play.tx, play.chat)).get(player_id)) is None:
        return None
    if not (await _timetable(play, player_id, hour)).is_due(play.now):
        await _book(play, player_id, hour)
        return None
    await personal.note_reminded(play.tx, play.chat, player_id, today)
    attempt = await dailies.latest_attempt(play.tx, player_id, today)
    seen = utc_day(await personal.last_seen(play.tx, player_id))
    played_on = date.fromisoformat(attempt.day) if attempt else date.min
    if is_last := (today - max(seen, played_on)).days >= LAPSE_DAYS:
        await personal.set_reminder(play.tx, play.chat, player_id, None)
    else:
        await _book(play, player_id, hour)
    if attempt and played_on == today:
        game = await games.by_id(play.tx, attempt.game_id)
        if not game or game.over or game.moves:  # a board that was only opened is not played
            return None
    return Due(await dailies.streak(play.tx, player_id, today), is_last)


async def _timetable(play: Play, player_id: int, hour: int) -> Timetable:
    return Timetable(hour, play.preferences.zone, await personal.reminded_day(play.tx, player_id))


async def _book(play: Play, player_id: int, hour: int) -> None:
    due = (await _timetable(play, player_id, hour)).next_moment(play.now)
    await jobs.schedule(play.tx, play.chat, Task.REMINDER, player_id, due)


async def open_chats(tx: Transaction, player_id: int) -> list[PrivateChat]:
    """List a player's private chats that take messages."""
    stored = await personal.private_chats(tx, player_id)
    return [each for each in stored if each.delivery is Delivery.OPEN]


async def _private_chats(play: Play) -> list[PrivateChat]:
    """List the player's private chats that take messages, this one first. A bot can open none."""
    if not (chats := await open_chats(play.tx, play.player.id)):
        raise Declined(Why.NO_PRIVATE_CHAT)
    return sorted(chats, key=lambda each: each.chat.id != play.chat.id)


def _zone_for(play: Play, private: PrivateChat) -> str:
    """Give the private chat's time zone if it has one, and else that of the chat that asks."""
    own = preferences_of(private.chat).timezone
    return play.preferences.timezone if own == Preferences().timezone else own
