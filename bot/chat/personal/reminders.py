"""/remind, and the reminders that it asks for."""

from bot.chat.commands.settings import read_value
from bot.chat.context import Context
from bot.chat.reading.arguments import split
from bot.chat.reading.hours import read_hour
from bot.chat.reading.vocabulary import is_said, said
from bot.chat.reading.zones import read_zone, zone_label
from bot.chat.replies import Answer, Button, Content, Say
from bot.chat.showing.buttons import button, in_rows
from bot.chat.showing.days import describe_reminder, next_board
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.plaintext import normal
from bot.play.kinds.daily import mode_of
from bot.play.outcomes import Declined, Why
from bot.play.personal import reminders
from bot.play.personal.reminders import LAPSE_DAYS, Reminder

LINK_PAYLOAD = "remind"
_USUAL_HOURS = (7, 8, 9, 10, 12, 15, 18, 19, 20, 21)
_HOUR_WORDS = 5  # as in "at 9 in the morning"


async def remind(ctx: Context, text: str) -> None:
    """Show the sender's reminder, set it, or stop it."""
    try:
        await (_change(ctx, normal(text)) if split(text) else _offer(ctx))
    except Declined as declined:
        if declined.code is Why.NO_PRIVATE_CHAT and (
            link := ctx.adapter.private_link(LINK_PAYLOAD)
        ):
            raise ctx.decline("remind-link", link=link) from None
        raise


async def send(ctx: Context, key: str) -> None:
    """Remind the player whose id is `key` of today's daily, unless they have played it."""
    if not (due := await reminders.fall_due(ctx.play, key)):
        return
    t, day = ctx.t, ctx.play.utc_day
    text = [
        t("reminder", day=str(day), mode=t(f"mode-{mode_of(day)}")),
        t("stats-streak", days=due.streak) if due.streak else "",
        next_board(t, day, ctx.preferences.timezone),
        t("reminder-last", days=LAPSE_DAYS) if due.is_last else "",
    ]
    keys = button(t, "daily", style="primary"), button(t, "remind") if due.is_last else _stop(t)
    ctx.reply(Say(Content(lines(text), (keys,), rings=True)))


async def _offer(ctx: Context) -> None:
    t, reminder = ctx.t, await reminders.current(ctx.play)
    hours = in_rows(Button(f"{hour}:00", f"remind {hour}") for hour in _USUAL_HOURS)
    stop = () if reminder.hour is None else ((_stop(t),),)
    how = t("remind-how", zone=zone_label(reminder.timezone))
    ctx.answer(lines([describe_reminder(t, reminder), how]), (*hours, *stop))


async def _change(ctx: Context, text: str) -> None:
    words = [word for word in text.replace(",", " ").split() if word not in said("me")]
    if (asked := _read(ctx, words)).hour is None:
        await reminders.stop(ctx.play)
        reminder = asked
    else:
        reminder = await reminders.start(ctx.play, asked.hour, asked.timezone)
    # In a group the tapped message is everyone's, so the tapper gets a toast.
    content, in_private = Content(describe_reminder(ctx.own_t, reminder)), ctx.place.private
    ctx.reply(Answer(content, replace=ctx.tapped and in_private, passing=True))


def _read(ctx: Context, words: list[str]) -> Reminder:
    """Read an hour with a time zone or without, or a word for off."""
    for length in range(min(len(words), _HOUR_WORDS), 0, -1):
        if (hour := read_hour(" ".join(words[:length]))) is not None:
            zone = " ".join(words[length:])
            command = f"/remind {hour}"
            return Reminder(hour, read_zone(ctx, zone, command) if split(zone) else "")
    is_stop = len(words) == 1 and is_said(words[0], "stop")
    return Reminder(None if is_stop else read_value(ctx, "daily", " ".join(words)), "")


def _stop(t: Texts) -> Button:
    return Button(t.plain("remind-stop"), "remind off")
