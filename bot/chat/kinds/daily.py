"""The daily in words, with /daily and the daily post."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.context import Context
from bot.chat.kinds import practice
from bot.chat.kinds.shared import Wording
from bot.chat.reading.arguments import meaningful_words
from bot.chat.reading.days import read_day
from bot.chat.reading.vocabulary import is_said
from bot.chat.reading.zones import zone_label
from bot.chat.replies import Ack, Answer, Button, Content, Keyboard, Say
from bot.chat.seasons.news import announce_champion, look_back
from bot.chat.showing.buttons import button, button_that_asks
from bot.chat.showing.days import next_board
from bot.chat.showing.explain import beside_par
from bot.chat.showing.modes import scores_again
from bot.chat.showing.tables import table_rows
from bot.engine import Move, cell_names
from bot.locales.markup import lines, paragraphs, plain, quoted
from bot.locales.texts import Texts
from bot.play import community, hint_prices, standings
from bot.play.credit import WHOLE_MOVE, percent_of
from bot.play.kinds import daily as attempts
from bot.play.outcomes import Hinted
from bot.play.rules import rules_of
from bot.play.rules.daily import Banked, day_of
from bot.play.snapshot import Snapshot
from bot.play.timetable import Timetable
from bot.storage.endings import Cause, Ending
from bot.storage.records import StoredGame

LINK_PAYLOAD = "daily"
_BAR_SQUARES = 5
_FEWEST_TO_COMPARE = 5


class DailyWording(Wording):
    """The daily's wording: it says that there is one attempt, and ends with a line to paste."""

    # Share is left out, since players would expect it to share their result.
    looks_back = ("review", "replay", "solve", "invite")

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        mode, goal = t(f"mode-{game.mode}"), t(f"goal-{game.goal}")
        return [t("heading-daily", day=str(day_of(game)), mode=mode, goal=goal)]

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        terms = t("daily-one-attempt" if game.ranked else "daily-forfeited")
        prices = t("daily-hint-prices") if hint_prices.are_charged(game) else ""
        return lines([super().rule(t, game), scores_again(t, game.mode), terms, prices])

    def hint(self, t: Texts, game: StoredGame, hint: Hinted) -> Markup:
        if not hint_prices.are_charged(game):
            return super().hint(t, game, hint)
        percent = hint_prices.PERCENTS[hint.grade]
        if hint.grade == WHOLE_MOVE:
            cells, shape = cell_names(hint.cells), t(f"shape-{hint.shape}")
            return t("daily-hint-whole", cells=cells, shape=shape)
        more = hint_prices.PERCENTS[hint.grade + 1]
        return super().hint(t, game, hint) + " " + t("daily-hint-costs", percent=percent, more=more)

    def describe(self, t: Texts, game: StoredGame, move: Move) -> Markup:
        what, full = super().describe(t, game, move), hint_prices.full_points(game.state, move)
        if full == move.points:
            return what
        return t("daily-charged", what=what, full=full, cost=full - move.points)

    def result(self, t: Texts, shot: Snapshot, ending: Ending, *, figures: bool = True) -> Markup:
        score = _score(t, shot, figures=figures)
        if shot.is_past or not _ended_on_its_day(shot.game):
            return score
        opens = next_board(t, day_of(shot.game), shot.timezone)
        return lines([score, opens, t("daily-review-later")])

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        finish = button_that_asks(t, "finish", game.id, style="danger")
        hint = button(t, "hint", game.id)
        if percent := hint_prices.next_price(game, rules_of(game).open_hint(game)):
            hint = button_that_asks(t, "hint", game.id)
            hint = replace(hint, label=f"{hint.label} −{percent}%")
        return hint, finish, button(t, "rules")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        own = button(t, "invite", game.id, style="primary"), button(t, "review", game.id)
        remind = (button(t, "remind"),) if _ended_on_its_day(game) else ()
        return own, (*remind, button(t, "duel"), button(t, "leaderboard", "daily"))


async def daily(ctx: Context, text: str) -> None:
    """Open today's attempt or a past day's practice, or say where that can be played."""
    if not all(is_said(word, "day") for word in meaningful_words(text)):
        if not (day := read_day(text, ctx.play.utc_day)):  # no unclear word may spend the attempt
            raise ctx.decline("practice-which-day", words=quoted(text, 40))
        await practice.open_day(ctx, day)
    elif ctx.play.in_private:
        await attempts.begin(ctx.play)
    else:
        await _invite(ctx)


async def start_posts(ctx: Context, _text: str) -> None:
    """Turn the daily post on for an admin, at this hour, when the group is evidently awake."""
    if (hour := ctx.preferences.daily) is None:
        await community.change_setting(ctx.play, "daily", hour := ctx.play.local_time.hour)
    told = ctx.own_t("daily-post-on", hour=hour, zone=zone_label(ctx.preferences.timezone))
    ctx.reply(Answer(Content(told), passing=True))


async def post_if_due(ctx: Context, _key: str) -> None:
    """Announce today's board, unless that is done or its hour is still to come. Book the next."""
    play, settings = ctx.play, ctx.preferences
    if settings.daily is None:
        return
    is_due = Timetable(settings.daily, settings.zone, settings.announced_day).is_due(play.now)
    if is_due:
        await play.save_preferences(replace(settings, announced_day=str(play.utc_day)))
    await community.book_post(play)
    if is_due and not play.chat.removed:
        await _post(ctx)


async def _post(ctx: Context) -> None:
    """Announce the day's board, with yesterday's results and any new champion."""
    await announce_champion(ctx)
    text = paragraphs(_announcement(ctx), await look_back(ctx.t, ctx.play))
    season = () if ctx.place.private else (button(ctx.t, "season"),)
    ctx.reply(Say(Content(text, ((button(ctx.t, "daily", style="primary"), *season),))))


def result_line(t: Texts, shot: Snapshot) -> Markup:
    """Give the line to paste, if the game is a ranked attempt that has its result."""
    if not (isinstance(banked := shot.details, Banked) and shot.par):
        return Markup()
    percent, day = percent_of(banked.points, shot.par.points), str(day_of(shot.game))
    return t("daily-line", day=day, percent=percent, marks=_marks(banked, percent))


def share_buttons(t: Texts, adapter: Adapter, shot: Snapshot) -> tuple[Button, ...]:
    """Make the button that sends a daily's line to any chat, where the platform has a way."""
    line = plain(result_line(t, shot))
    url = line and adapter.share_link(adapter.private_link(LINK_PAYLOAD), line)
    return (
        (replace(button(t, "invite", shot.game.id), label=t.plain("daily-share"), url=url),)
        if url
        else ()
    )


async def _invite(ctx: Context) -> None:
    t, link = ctx.t, ctx.adapter.private_link(LINK_PAYLOAD)
    # A tap, unlike a plain link, tells the bot that this person plays in this group.
    if ctx.tapped and link:
        ctx.reply(Ack(ctx.own_t("daily-privately"), link))
        return
    results = table_rows(t, await standings.daily_table(ctx.play), ctx.play.player_id)
    table = lines([t("table-daily"), results or t("empty-daily")])
    play = ((button(t, "daily", style="primary"),),)
    ctx.answer(paragraphs(_announcement(ctx), table), play)


def _announcement(ctx: Context) -> Markup:
    t, link, day = ctx.t, ctx.adapter.private_link(LINK_PAYLOAD), ctx.play.utc_day
    if ctx.place.private:
        where = Markup()
    elif link:
        where = t("daily-link", link=link)
    else:
        where = t("daily-unseen" if ctx.adapter.private_boards else "daily-privately")
    mode = t(f"mode-{attempts.mode_of(day)}")
    opens = next_board(t, day, ctx.preferences.timezone)
    return lines([t("daily-announced", day=str(day), mode=mode), where, opens])


def _ended_on_its_day(game: StoredGame) -> bool:
    return bool(game.ending and game.ending.cause is not Cause.EXPIRED)


def _score(t: Texts, shot: Snapshot, *, figures: bool) -> Markup:
    banked, scored = shot.details, shot.game.state.points
    if not isinstance(banked, Banked):
        return t("daily-unranked", points=scored)
    given = t("daily-given-away") if banked.points < scored else ""
    among = _among_everyone(t, banked)
    if not shot.par:
        return lines([t("daily-awaits-par", points=banked.points), given, among])
    streak = t("daily-result", streak=banked.streak)
    if figures:
        streak += " " + t("daily-to-paste", line=result_line(t, shot))
    par = beside_par(t, banked.points, shot.par) if figures else ""
    return lines([par, given, among, streak])


def _among_everyone(t: Texts, banked: Banked) -> Markup:
    above, _, below = banked.field
    if not banked.points or (count := sum(banked.field)) < _FEWEST_TO_COMPARE:
        return Markup()
    return t("daily-among", place=above + 1, count=count, percent=100 * below // (count - 1))


def _marks(banked: Banked, percent: int) -> str:
    """Show a share of par as coloured squares, then any hints and streak."""
    fifths = min(percent, 100) * _BAR_SQUARES / 100
    bar = ("🟩" * int(fifths) + "🟨" * (fifths % 1 >= 0.5)).ljust(_BAR_SQUARES, "⬜")
    counts = (("💡", banked.hints), ("🔥", banked.streak))
    return " ".join([bar, *(f"{sign}{count}" for sign, count in counts if count)])
