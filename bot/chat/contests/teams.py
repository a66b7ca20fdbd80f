"""/team, and the buttons that choose one."""

from bot.chat.context import Context, WordedDecline
from bot.chat.races import commands as races
from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import in_rows
from bot.chat.showing.explain import shown_name
from bot.chat.showing.standings import team_rows
from bot.locales.markup import lines, paragraphs, quoted
from bot.play.contests import admitting, entries, teams
from bot.play.kinds import contest as entering
from bot.play.outcomes import Declined, TeamTable
from bot.storage.contests import contests
from bot.storage.contests.contests import Contest


async def team(ctx: Context, name: str) -> None:
    """Choose a team in the race or contest that has teams. With no name, show the teams."""
    t, play = ctx.t, ctx.play
    if not (contest := await _meant(ctx, live_only=bool(name.strip()))):
        unknown = t("team-not-here", name=quoted(name)) if name.strip() else ""
        raise WordedDecline(lines([unknown, t("team-none")]))
    if not name.strip():
        if contest.code:
            await admitting.check_may_see(play, contest)
        ctx.outcomes.append(TeamTable(scores := await teams.table(play.tx, contest)))
        keys = team_buttons(ctx, contest) if contest.live else ()
        how = t("team-how") if contest.live else ""
        ctx.answer(paragraphs(team_rows(t, scores, contest.terms.best), how), keys)
    elif contest.code:
        chosen = await entering.choose_team(play, contest, name)
        ctx.outcomes.append(TeamTable(await teams.table(play.tx, contest)))
        ctx.answer(t("team-chosen", team=shown_name(t, chosen), code=contest.code))
    else:
        await races.join_team(ctx, contest, name)


def team_buttons(ctx: Context, contest: Contest) -> Keyboard:
    """Make a button for each named team."""
    tap = f"team {contest.code}" if contest.code else f"side {contest.id}"
    named = enumerate(contest.terms.teams, 1)
    return in_rows((Button(shown_name(ctx.t, name), f"{tap} #{at}") for at, name in named), 3)


async def _meant(ctx: Context, *, live_only: bool) -> Contest | None:
    """Find the sender's race, else this chat's, else a contest here, whichever first has teams."""
    play = ctx.play
    entry, race = await entries.current(play), await contests.latest(play.tx, play.chat)
    try:
        last = await entering.latest(play)
    except Declined:
        last = None
    raced = await contests.by_id(play.tx, entry.contest_id if entry else None)
    found = [each for each in (raced, race, last, *await entering.live_here(play)) if each]
    for contest in sorted(found, key=lambda each: (not each.live, -(each.ended_at or 0))):
        if (contest.live or not live_only) and await teams.table(play.tx, contest):
            return contest
    return None
