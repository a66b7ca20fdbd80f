"""The table of a contest that is entered by a code, and its games to review."""

from markupsafe import Markup

from bot.chat.contests import announcing, cards
from bot.chat.context import Context
from bot.chat.reading.pages import take_page
from bot.chat.replies import Button, Keyboard
from bot.chat.reviews import commands as reviews
from bot.chat.showing.buttons import button, in_rows
from bot.chat.showing.explain import name_of, shown_name
from bot.chat.showing.modes import mode_name
from bot.chat.showing.standings import team_rows
from bot.chat.showing.tables import page_line, paging, table_rows
from bot.locales.markup import lines, paragraphs
from bot.locales.texts import Texts
from bot.play import finding
from bot.play.contests import timetable
from bot.play.kinds import contest as entering
from bot.play.kinds.contest import AttemptState, ContestTable
from bot.play.outcomes import Declined, TeamTable, Why
from bot.storage.contests.contests import Contest

_GAMES_A_PAGE = 12


async def show_table(
    ctx: Context, found: Contest, number: int = 0, *, lead: str = "", turning: bool = False
) -> None:
    """Answer with a page of a contest's table."""
    t, play = ctx.t, ctx.play
    table = await entering.table(play, found, number)
    ctx.outcomes += [table.page, *([TeamTable(table.teams)] if table.teams else [])]
    if table.invitation:
        key = "contest-until" if play.now < found.ends_at else "contest-ended"
        when = t(key, at=cards.closing_time(found.ends_at))
    else:
        ctx.outcomes.append(cards.invited(ctx.adapter, play.web, found.code or ""))
        when = announcing.window(t, play.chat, found, play.now)
        when = lines([when, t("event-code", code=found.code)])
    text = lines([table_text(t, table, play.player_id), when])
    ctx.answer(paragraphs(lead, text), _buttons(ctx, table), replace=turning)


def table_text(t: Texts, table: ContestTable, viewer: int) -> Markup:
    """Write a page of a contest's table under its title."""
    contest, page = table.contest, table.page
    rows = lines([table_rows(t, page, viewer), page_line(t, page.number, page.pages)])
    if not (invitation := table.invitation):
        teams = team_rows(t, table.teams, contest.terms.best)
        return paragraphs(announcing.title(t, contest), teams, rows or t("event-nobody"))
    title = t("contest-title", name=name_of(t, invitation.sender), board=board_name(t, contest))
    return lines([title, cards.aided(t, invitation.aids), rows])


def board_name(t: Texts, found: Contest) -> Markup:
    """Give a contest's mode and size."""
    return t("card-board", mode=mode_name(t, found.mode, found.step), size=found.size)


async def copies(ctx: Context, text: str) -> None:
    """Offer the games of an ended contest that the sender may review. A lone one is reviewed."""
    t, (page, code) = ctx.t, take_page(ctx, text)
    found, number = await entering.by_code(ctx.play, code), page or 0
    listed = await entering.games_to_review(
        ctx.play, found, _GAMES_A_PAGE + 1, number * _GAMES_A_PAGE
    )
    if not listed:
        raise Declined(Why.NOTHING_TO_REVIEW)
    if len(listed) == 1 and not number:
        ctx.named = await finding.named(ctx.play, listed[0].id)
        await reviews.review(ctx, f"#{ctx.named.owner}")
        return
    keys = (
        Button(
            t.plain(
                "event-game",
                name=shown_name(t, each.name),
                board=each.number + 1,
                boards=found.terms.boards,
                points=each.points,
            ),
            f"review {each.id} #{each.player_id}",
        )
        for each in listed[:_GAMES_A_PAGE]
    )
    pages = number + 1 + (len(listed) > _GAMES_A_PAGE)
    turns = paging(number, pages, lambda to: f"copies {found.code} page {to + 1}")
    ctx.answer(t("event-which-game"), (*in_rows(keys, 3), *turns), replace=page is not None)


def _buttons(ctx: Context, table: ContestTable) -> Keyboard:
    t, contest, page, now = ctx.t, table.contest, table.page, ctx.play.now
    pages = paging(page.number, page.pages, lambda to: f"contest {contest.code} page {to + 1}")
    is_for_all = not (table.invitation or ctx.play.in_private)
    if now >= contest.ends_at:
        looks_back = page.rows and not table.invitation
        return ((button(t, "copies", contest.code),), *pages) if looks_back else pages
    if timetable.has_opened(contest, now) and (
        is_for_all or table.attempt is not AttemptState.OVER
    ):
        return (button(t, "enter", contest.code, style="success"),), *pages
    return pages
