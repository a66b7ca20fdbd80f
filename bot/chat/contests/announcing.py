"""An organised contest's three messages to a group: the opening, the reminder and the podium."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.contests import cards
from bot.chat.context import Context
from bot.chat.races.times import duration
from bot.chat.replies import Content, Say
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import shown_name
from bot.chat.showing.modes import mode_name
from bot.chat.showing.standings import local_time, podium, team_rows
from bot.chat.showing.tables import table_rows
from bot.locales.markup import CAPTION_LENGTH, lines, paragraphs, plain, shown_length
from bot.locales.texts import Texts
from bot.play.contests import timetable
from bot.play.kinds import contest as entering
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.groups import Told
from bot.storage.places import Chat


async def step(ctx: Context, key: str) -> None:
    """Do the job that closes a contest when its time is up, and tells this group what is due."""
    if not (due := await timetable.step(ctx.play, key)):
        return
    began_at_once = due.contest.starts_at == due.contest.opened_at
    if due.told is Told.OPENING and ctx.place.private and began_at_once:
        return  # its organiser has the card
    repeat_key = await timetable.book_again(ctx.play, due) if ctx.adapter.queues_boards else ""
    ctx.reply(Say(await _announcement(ctx, due), repeat_key))


async def again(ctx: Context, key: str) -> None:
    """Do the job that repeats a message, which has not been reported as sent."""
    if due := await timetable.unsent(ctx.play, key):
        ctx.reply(Say(await _announcement(ctx, due), key))


def title(t: Texts, contest: Contest) -> Markup:
    """Say in one line what a contest is played on."""
    parts = [
        t("event-title", mode=mode_name(t, contest.mode, contest.step), size=contest.size),
        t("event-boards", count=contest.terms.boards) if contest.terms.boards > 1 else "",
        t("event-timed", time=duration(t, contest.seconds)) if contest.seconds else "",
    ]
    return Markup(" · ").join(filter(None, parts))


def window(t: Texts, chat: Chat, contest: Contest, now: float) -> Markup:
    """Say when a contest opens and closes, or that it has closed."""
    until = local_time(t, chat, contest.ends_at)
    if contest.stage is Stage.CALLED_OFF:
        return t("event-called-off")
    if not timetable.has_opened(contest, now):
        return t("event-opens", start=local_time(t, chat, contest.starts_at or now), until=until)
    return t("contest-until" if now < contest.ends_at else "contest-ended", at=until)


def card(ctx: Context, contest: Contest, lead: Markup) -> Content:
    """Make the message that gives a contest's terms and the ways into it."""
    t, terms, code = ctx.t, contest.terms, contest.code or ""
    names = ", ".join(shown_name(t, name) for name in terms.teams)
    about = [
        t("event-attempt"),
        t("event-teams", names=names, best=terms.best) if names else "",
        window(t, ctx.play.chat, contest, ctx.play.now),
        t("event-weekly") if terms.weekly else "",
        t("event-seen-by-all" if terms.public else "event-seen-by-members"),
    ]
    head = Content(lines([lead, title(t, contest)]))
    made = cards.with_ways_in(t, ctx.adapter, ctx.play.web, head, code, lines(about))
    return replace(made, buttons=((made.buttons[0][0], button(t, "contest", code)),))


async def _announcement(ctx: Context, due: timetable.Announcement) -> Content:
    if due.told is Told.PODIUM:
        return await _podium(ctx, due.contest)
    if due.told is Told.REMINDER:
        left = duration(ctx.t, timetable.reminder_seconds(due.contest))
        return card(ctx, due.contest, ctx.t("event-reminder", left=left))
    return replace(card(ctx, due.contest, ctx.t("event-opened")), rings=True)


async def _podium(ctx: Context, contest: Contest) -> Content:
    t, code = ctx.t, contest.code
    if contest.stage is Stage.CALLED_OFF:
        return Content(lines([title(t, contest), t("event-called-off")]))
    table = await entering.table(ctx.play, contest)
    scored = [row for row in table.page.rows if row.figures["points"]]
    head = lines([t("event-over" if scored else "event-unplayed"), title(t, contest)])
    teams = team_rows(t, table.teams, contest.terms.best)
    text = paragraphs(head, teams, table_rows(t, table.page, 0))
    steps = (
        (r.place, r.player, t.plain("figure-points", count=r.figures["points"])) for r in scored
    )
    name, _, status = plain(title(t, contest)).partition(" · ")
    picture = podium(name, status, steps, ctx.preferences.theme)
    return Content(
        text,
        ((button(t, "contest", code), button(t, "copies", code)),) if scored else (),
        picture if shown_length(text) <= CAPTION_LENGTH else None,
        alt=t.plain("race-alt", names=", ".join(s.name for s in picture.steps)) if picture else "",
        text_only=ctx.preferences.display == "text",
    )
