"""The daily's days and its reminder, by a chat's own clock."""

from datetime import date

from markupsafe import Markup

from bot.chat.reading.zones import zone_label
from bot.locales.texts import Texts
from bot.play.context import day_end
from bot.play.personal.reminders import Reminder
from bot.play.preferences import zone_named


def next_board(t: Texts, day: date, timezone: str) -> Markup:
    """Say at what time the board after a day's opens."""
    opens = day_end(day).astimezone(zone_named(timezone))
    return t("daily-next", time=f"{opens:%H:%M}", zone=zone_label(timezone))


def describe_reminder(t: Texts, reminder: Reminder) -> Markup:
    """Say whether a player is reminded, and when."""
    if reminder.hour is None:
        return t("remind-off")
    return t("remind-on", hour=reminder.hour, zone=zone_label(reminder.timezone))
